#pragma once

#include "app/widgets/pixel_view.h"
#include "app/widgets/swatch_view.h"
#include "core/changes/palettes/palette_files.h"
#include "core/edit/shapes.h"
#include "core/edit/slot_ops.h"
#include "core/formats/png/png.h"
#include "tests/driver/editor.h"

namespace wolf::test {

constexpr auto heroPath = "Images/hero.png";
constexpr auto withPalette = "palette = \"PALETTE_TEST\"\n";

/// Images/hero.png and PALETTE_TEST, whose slots 1 to 4 are red, green, blue and yellow.
struct HeroProject : Scratch {
    HeroProject(const QByteArray& png, const QByteArray& settings) {
        const NamedColour colours[] = {{{255, 0, 0}}, {{0, 255, 0}}, {{0, 0, 255}}, {{255, 255, 0}}};
        write("tools/palettes/test.toml", paletteText(makePalette("PALETTE_TEST", colours, {}, defaultTarget())));
        write("Images/assets.toml", "[hero]\n" + settings);
        write(heroPath, png);
    }
};

/// The letters of drawing(), with rows joined by slashes; `?` is any other colour.
inline QString lettersOf(const Picture& picture) {
    const QString letters = ".kwrgby";
    const std::vector<Rgba> colours = drawing({letters}).pixels;
    QString text;
    for (const Point point : rectanglePoints({0, 0, picture.size.width, picture.size.height}, true)) {
        if (point.x == 0 && point.y > 0)
            text += '/';
        const Rgba pixel = picture.at(point).a == 0 ? Rgba{} : picture.at(point);
        text += (letters + '?').at(std::find(colours.begin(), colours.end(), pixel) - colours.begin());
    }
    return text;
}

/// The window with the hero on the canvas, and the pencil in hand.
struct Easel {
    explicit Easel(const QByteArray& png, const QByteArray& settings = withPalette) : project(png, settings) {
        editor.select(heroPath);
        editor.trigger("draw.pencil");
        QCoreApplication::processEvents(); // Lays the page out.
    }
    explicit Easel(const char* rows, const QByteArray& settings = withPalette)
        : Easel(writePng(drawing(QString(rows).split('/'))), settings) {}

    QPoint at(Point pixel) const { return canvas->positionOf(pixel).toPoint(); }
    void press(const char* keys) const { editor.press(QKeySequence(keys)); }

    void stroke(const Points& pixels, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) const {
        QList<QPoint> points;
        for (const Point pixel : pixels)
            points << at(pixel);
        drag(canvas, points, button, keys);
    }

    void clickSwatch(int position, Qt::MouseButton button = Qt::LeftButton) const {
        editor.find("palette")->hide();
        auto* swatches = editor.find<SwatchView>("draw.swatches");
        QTRY_VERIFY(swatches->isVisible());
        QTest::mouseClick(swatches, button, {}, swatches->cellOf(position).center());
    }

    /// The current asset's file, with its unsaved changes.
    Picture sheet() const { return readPng(workspace.project().snapshot.read(workspace.view().currentAsset()->path)); }
    QString pixels() const { return lettersOf(sheet()); }
    const ConvertedAsset& exported() const {
        editor.waitForIdle();
        if (!workspace.view().currentBuilt().converted)
            throw std::runtime_error("The sprite does not convert");
        return *workspace.view().currentBuilt().converted;
    }

    HeroProject project;
    Editor editor{project};
    Workspace& workspace = editor.workspace();
    PixelView* canvas = editor.find<PixelView>("canvas");
};

} // namespace wolf::test
