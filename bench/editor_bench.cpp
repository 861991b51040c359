// Times the real window. `editor_bench [sprites] [stroke] [layers] [map] [manifest]` runs only those parts.
#include "app/widgets/pixel_view.h"
#include "bench/timing.h"
#include "core/formats/png/png.h"
#include "core/layers/layer_ops.h"
#include "tests/driver/editor.h"
#include "tests/support/sample_art.h"

#include <QAbstractItemView>
#include <QDir>
#include <QLabel>
#include <QScrollBar>
#include <QSlider>

#include <random>

namespace {

using namespace wolf;
using namespace wolf::bench;

constexpr int spriteCount = 5000;
constexpr int dragSteps = 120;
constexpr int frameMs = 16;
constexpr const char* oneFrame = "16.7 ms";

QString spritePath(int number) {
    return QString::asprintf("Images/set%02d/sprite%04d.png", number / 100, number);
}

Rgb slotColour(int slot) {
    return rgbOf(slot * 8, 250 - slot * 7, 40 + slot * 53 % 200);
}

void writeSharedPalette(const test::Scratch& project) {
    QString palette = "[meta]\nname = \"PALETTE_SHARED\"\n";
    for (int slot = 1; slot < slotCount; ++slot) {
        const Rgb colour = slotColour(slot);
        palette += QString::asprintf("\n[[color]]\nindex = %d\nname = \"Colour %d\"\nrgb = [%d, %d, %d]\n", slot, slot,
                                     colour.r, colour.g, colour.b);
    }
    project.write("tools/palettes/shared.toml", palette.toUtf8());
}

void writeProject(const test::Scratch& project) {
    writeSharedPalette(project);
    std::mt19937 random(565);
    QString settings;
    QString scene = "[scenes.crowd]\nitems = [\n";
    for (int number = 0; number < spriteCount; ++number) {
        const int side = number % 50 == 0 ? usualSpriteSide : 16 + number % 3 * 8;
        Picture picture = blankPicture({side, side});
        for (Rgba& pixel : picture.pixels)
            if (const int slot = static_cast<int>(random() % slotCount); slot > 0)
                pixel = opaque(slotColour(slot));
        // Not Scratch::write, which waits for the disk.
        QFile file(project.path(spritePath(number)));
        require(QDir().mkpath(QFileInfo(file).path()) && file.open(QFile::WriteOnly) &&
                    file.write(writePng(picture)) > 0,
                "cannot write the sprites");
        settings += QString::asprintf("[set%02d_sprite%04d]\npalette = \"PALETTE_SHARED\"\n", number / 100, number);
        // 128 of the smallest are animations of two frames, and stand in a scene.
        if (const int place = number / 6; side == 16 && number % 2 == 1 && place < 128) {
            settings += "frames = 2\n";
            scene += QString::asprintf("{ sprite = \"SET%02d_SPRITE%04d\", at = [%d, %d] },\n", number / 100, number,
                                       8 + place % 8 * 16, 8 + place / 8 * 9);
        }
    }
    project.write("Images/assets.toml", settings.toUtf8());
    project.write("wolfasset.toml", scene.toUtf8() + "]\n");
}

/// From the input until the window is painted again.
Duration timeToPaint(const test::Editor& editor, const std::function<void()>& input) {
    const Stopwatch clock;
    input();
    QApplication::sendPostedEvents(&editor.shell(), QEvent::UpdateRequest);
    return clock.read();
}

void measureOpening(WatchedApplication& application, const test::Editor& editor, const test::Scratch& project) {
    const Stopwatch clock;
    const Heartbeat heartbeat;
    QTimer::singleShot(0, [&] { editor.shell().openPath(project.root()); });
    runUntil([&] { return editor.workspace().project().assets.size() == spriteCount; });
    editor.workspace().view().select({spritePath(0)});
    editor.shell().showView("sprite");
    const auto* preview = editor.find<PixelView>("preview.game");
    runUntil([&] { return preview->isVisible() && preview->image().width() == usualSpriteSide; });
    printRow("Opening 5,000 sprites, until the tree and a preview are usable", clock.read(), "before the thumbnails");
    printRow("Longest time between two turns of the event loop until then", heartbeat.longestGap(), "50 ms");
    application.takeLongestStall();

    runUntil([&] { return editor.workspace().builds().isIdle(); });
    printRow("Opening, until every thumbnail is converted", clock.read());
    printRow("Longest stall of the GUI thread meanwhile", application.takeLongestStall(), oneFrame);
}

void measurePickerDrag(WatchedApplication& application, const test::Editor& editor) {
    editor.workspace().view().selectSlot(5);
    editor.shell().showDock("palette");
    editor.waitForIdle();
    QWidget* square = editor.find("colourSquare");
    auto* preview = editor.find<PixelView>("preview.game");
    const auto pointAt = [&](int step) {
        return QPoint(square->width() * (2 + step % 16) / 20, square->height() * (1 + step % 7) / 10);
    };

    std::vector<Duration> times;
    application.takeLongestStall();
    QTest::mousePress(square, Qt::LeftButton, {}, pointAt(0));
    for (int step = 1; step <= dragSteps; ++step) {
        const QImage before = preview->image();
        const Stopwatch frame;
        times.push_back(timeToPaint(editor, [&] { QTest::mouseMove(square, pointAt(step)); }));
        require(preview->image() != before, "a step of the drag did not change the preview");
        runUntil([&] { return frame.read().passed >= frameMs; });
    }
    QTest::mouseRelease(square, Qt::LeftButton, {}, pointAt(dragSteps));
    const Stopwatch clock;
    runUntil([&] { return editor.workspace().builds().isIdle(); });

    printRow("A step of a picker drag, until a 96x96 preview is painted: median", percentile(times, 50), oneFrame);
    printRow("The same: 95th percentile", percentile(times, 95), oneFrame);
    printRow("After the drag, until all 5,000 thumbnails follow", clock.read());
    printRow("Longest stall of the GUI thread during and after the drag", application.takeLongestStall(), oneFrame);
}

void measureEffectDrag(WatchedApplication& application, const test::Editor& editor) {
    const ViewState& view = editor.workspace().view();
    editor.trigger("effects.add.night");
    editor.trigger("effects.everywhere");
    editor.waitForIdle();
    auto* slider = editor.find<QSlider>("effects.hueSlider");
    auto* preview = editor.find<PixelView>("preview.game");
    const auto pointAt = [&](int step) {
        return QPoint(slider->width() * (2 + step % 7 * 2) / 16, slider->height() / 2);
    };
    const auto converted = view.currentBuilt().converted;

    std::vector<Duration> times;
    QTest::mousePress(slider, Qt::LeftButton, {}, slider->rect().center());
    application.takeLongestStall();
    for (int step = 1; step <= dragSteps; ++step) {
        const QImage before = preview->image();
        const Stopwatch frame;
        times.push_back(timeToPaint(editor, [&] { QTest::mouseMove(slider, pointAt(step)); }));
        require(preview->image() != before, "a step of the effect's slider did not change the preview");
        require(editor.workspace().builds().isIdle() && view.currentBuilt().converted == converted,
                "a step started a build");
        runUntil([&] { return frame.read().passed >= frameMs; });
    }
    printRow("A step of an effect's slider, shown on all 5,000 sprites: median", percentile(times, 50), oneFrame);
    printRow("The same: 95th percentile of the effect's steps", percentile(times, 95), oneFrame);
    printRow("Letting go of it",
             timeToPaint(editor, [&] { QTest::mouseRelease(slider, Qt::LeftButton, {}, pointAt(dragSteps)); }));
    editor.trigger("effects.everywhere");
    editor.waitForIdle();
}

void measureScene(const test::Editor& editor) {
    auto* screen = editor.find<PixelView>("scene.screen");
    editor.trigger("view.scene");
    editor.shell().showDock("palette");
    editor.waitForIdle();
    require(editor.find<QLabel>("scene.commands")->text().startsWith("128 of"), "the scene is not full");
    QWidget* square = editor.find("colourSquare");
    const auto pointAt = [&](int step) { return QPoint(square->width() * (2 + step % 16) / 20, square->height() / 4); };
    std::vector<Duration> times;
    QTest::mousePress(square, Qt::LeftButton, {}, pointAt(0));
    for (int step = 1; step <= dragSteps; ++step) {
        const QImage before = screen->image();
        const Stopwatch frame;
        times.push_back(timeToPaint(editor, [&] {
            QTest::mouseMove(square, pointAt(step));
            QApplication::processEvents();
        }));
        require(screen->image() != before, "a step of the drag did not change the scene");
        runUntil([&] { return frame.read().passed >= frameMs; });
    }
    QTest::mouseRelease(square, Qt::LeftButton, {}, pointAt(dragSteps));
    printRow("A step of a picker drag, until a scene of 128 playing sprites is painted: median", percentile(times, 50),
             oneFrame);
    printRow("The same: 95th percentile of the scene's steps", percentile(times, 95), oneFrame);
    editor.trigger("view.sprite");
    editor.waitForIdle();
}

void measureEverydayActions(const test::Editor& editor) {
    printRow("Selecting another sprite",
             timeToPaint(editor, [&] { editor.workspace().view().select({spritePath(50)}); }));
    for (const char* tool : {"draw.pencil", "tool.box", "tool.inspect"})
        printRow(qPrintable(QString("Taking the tool %1").arg(tool)),
                 timeToPaint(editor, [&] { editor.trigger(tool); }), oneFrame);
    editor.shell().showDock("sprite");
    editor.waitForIdle();
    QWidget* dither = editor.find("settings.dither");
    auto* undo = editor.find<QAction>("edit.undo");
    std::vector<Duration> changes;
    std::vector<Duration> undos;
    // Each change is to another sprite, so that it gives an assets.toml that has not been seen yet.
    for (int number = 50; number < 500; number += 50) {
        editor.select(spritePath(number));
        changes.push_back(timeToPaint(editor, [&] { QTest::keyClick(dither, Qt::Key_Down); }));
        require(editor.workspace().view().currentAsset()->settings().dither == Dither::Ordered,
                "the setting did not change");
        editor.waitForIdle();
        undos.push_back(timeToPaint(editor, [&] { undo->trigger(); }));
        editor.waitForIdle();
    }
    printRow("Changing a setting of one sprite, with 5,000 tables", percentile(changes, 50), oneFrame);
    printRow("Undoing it", percentile(undos, 50), oneFrame);
}

void measureOverview(WatchedApplication& application, const test::Editor& editor) {
    auto* grid = editor.find<QAbstractItemView>("overview.grid");
    editor.waitForIdle();
    const Stopwatch clock;
    printRow("Showing the Library of 5,000 sprites", timeToPaint(editor, [&] { editor.trigger("view.library"); }));
    application.takeLongestStall();
    std::vector<Duration> times;
    QScrollBar* bar = grid->verticalScrollBar();
    for (int step = 1; step <= dragSteps; ++step) {
        const Stopwatch frame;
        times.push_back(timeToPaint(editor, [&] { bar->setValue(bar->maximum() / dragSteps * step); }));
        runUntil([&] { return frame.read().passed >= frameMs; });
    }
    require(bar->value() > dragSteps * grid->height(), "a step did not scroll to new cards");
    runUntil([&] { return editor.find<QLabel>("overview.summary")->text().contains("damaged"); });
    printRow("Scrolling it to a page of new cards, while it fills: median", percentile(times, 50), oneFrame);
    printRow("The same scrolling: 95th percentile", percentile(times, 95), oneFrame);
    printRow("Until it has every sprite's damage", clock.read());
    printRow("Longest stall of the GUI thread while it fills", application.takeLongestStall(), oneFrame);
}

void measureSprites(WatchedApplication& application) {
    const test::Scratch project;
    writeProject(project);
    const test::Editor editor;
    measureOpening(application, editor, project);
    measurePickerDrag(application, editor);
    measureScene(editor);
    measureEffectDrag(application, editor);
    measureEverydayActions(editor);
    measureOverview(application, editor);
}

void writeLargeMap(const test::Scratch& project) {
    constexpr int side = 1000;
    std::vector<Picture> tiles(64);
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        tiles[tile] = test::groundTile(16, static_cast<int>(tile));
    project.write("Images/tiles.png", test::sheetOf(tiles, 8));
    std::mt19937 random(565);
    QByteArray cells;
    for (int cell = 0; cell < side * side; ++cell)
        cells += QByteArray::number(static_cast<int>(2 + random() % 63)) + (cell % side == side - 1 ? ",\n" : ",");
    project.write(
        "Images/world.tmx",
        "<map orientation='orthogonal' width='1000' height='1000' tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>\n"
        "<layer name='Ground' width='1000' height='1000'><data encoding='csv'>\n" +
            cells.chopped(2) + "\n</data></layer></map>\n");
    project.write("Images/assets.toml", "[world]\nkind = \"map\"\n");
}

void measureMap() {
    const test::Scratch project;
    writeLargeMap(project);
    const test::Editor editor(project);
    editor.select("Images/world.tmx");
    auto* canvas = editor.find<PixelView>("map.canvas");
    canvas->setFocus();
    canvas->zoomTo(1);
    std::vector<Duration> scrolls;
    for (int step = 0; step < dragSteps; ++step) {
        const Point before = canvas->pixelAt({});
        scrolls.push_back(timeToPaint(
            editor, [&] { QTest::keyClick(canvas, step % 2 ? Qt::Key_Down : Qt::Key_Right, Qt::ShiftModifier); }));
        require(canvas->pixelAt({}) != before, "a step did not scroll the map");
    }
    std::vector<Duration> steps;
    std::vector<Duration> ends;
    for (int y = 40; y < 200; y += 32) {
        QTest::mousePress(canvas, Qt::LeftButton, {}, {20, y});
        for (int x = 36; x < 420; x += 16)
            steps.push_back(timeToPaint(editor, [&] { QTest::mouseMove(canvas, {x, y}); }));
        ends.push_back(timeToPaint(editor, [&] { QTest::mouseRelease(canvas, Qt::LeftButton, {}, {404, y}); }));
        editor.waitForIdle();
    }
    require(editor.workspace().document().undoSteps() == std::ssize(ends), "a stroke changed nothing");
    printRow("Scrolling a map of 1,000x1,000 cells by 8 cells: 95th percentile", percentile(scrolls, 95), oneFrame);
    printRow("A step of a stroke on that map: 95th percentile", percentile(steps, 95), oneFrame);
    printRow("The end of that stroke, which writes the map's 3 MB anew: median", percentile(ends, 50), oneFrame);
}

void measureManifest() {
    const test::Scratch game;
    QByteArrayList entries;
    for (int number = 0; number < 10'000; ++number) {
        entries << QString(R"({"group": "Room %1", "type": "image", "dir": "common/room%1", "name": "thing%2"})")
                       .arg(number / 50)
                       .arg(number)
                       .toUtf8();
    }
    game.write("assets/index.json",
               R"({"adventure": "large", "assets_root": "assets", "tasks": [)" + entries.join(",\n") + "]}");
    const test::Editor editor;
    const auto* list = editor.find<QAbstractItemView>("adventure.entries");
    const Stopwatch clock;
    const Heartbeat heartbeat;
    QTimer::singleShot(0, [&] { editor.shell().openPath(game.path("assets/index.json")); });
    runUntil([&] { return list->model()->rowCount() > 0; });
    const Duration listed = clock.read();
    runUntil([&] { return clock.read().passed > listed.passed + 200; });
    printRow("Opening an index.json of 10,000 entries, until they are listed", listed);
    printRow("Longest time between two turns of the event loop meanwhile", heartbeat.longestGap(), "50 ms");
}

/// `more` is added to the strip's table.
void measureStroke(const char* title, int frames, const QByteArray& more = {}) {
    const test::Scratch project;
    writeSharedPalette(project);
    Picture strip = blankPicture({frames * usualSpriteSide, usualSpriteSide});
    std::mt19937 random(565);
    for (std::size_t at = 0; at < strip.pixels.size(); at += 4)
        std::fill_n(&strip.pixels[at], 4, opaque(slotColour(2 + static_cast<int>(random() % 8))));
    project.write("Images/strip.png", strip);
    project.write("Images/assets.toml",
                  "[strip]\npalette = \"PALETTE_SHARED\"\nframes = " + QByteArray::number(frames) + '\n' + more);
    const test::Editor editor(project);
    editor.select("Images/strip.png");
    editor.trigger("draw.pencil");
    editor.waitForIdle();
    auto* canvas = editor.find<PixelView>("canvas");
    std::vector<Duration> times;
    for (int row = 40; row < 49; ++row) {
        const QList<QPoint> points{canvas->positionOf({40, row}).toPoint(), canvas->positionOf({56, row}).toPoint()};
        times.push_back(timeToPaint(editor, [&] { test::drag(canvas, points); }));
        editor.waitForIdle();
    }
    require(editor.workspace().document().undoSteps() == std::ssize(times), "a stroke changed nothing");
    printRow(title, percentile(times, 50), oneFrame);
}

/// Every layer has a patch of 48x48 speckled pixels in every frame.
QByteArray manyLayers(int layers, int frames) {
    aseprite::Sprite sprite =
        aseprite::spriteOfFrames(std::vector(frames, Frame{blankPicture({usualSpriteSide, usualSpriteSide})}));
    std::mt19937 random(565);
    Picture patch = blankPicture({48, 48});
    for (int layer = 0; layer < layers; ++layer) {
        if (layer > 0)
            addLayer(sprite, layer - 1, freeLayerName(sprite, "Layer"));
        for (int frame = 0; frame < frames; ++frame) {
            for (std::size_t at = 0; at < patch.pixels.size(); at += 4)
                std::fill_n(&patch.pixels[at], 4, opaque(slotColour(2 + static_cast<int>(random() % 8))));
            paintCel(sprite, layer, frame, patch, {layer % 5 * 12, layer / 5 % 4 * 16});
        }
    }
    return write(sprite);
}

void measureLayeredStroke(WatchedApplication& application) {
    const test::Scratch project;
    writeSharedPalette(project);
    project.write("Images/layers.aseprite", manyLayers(20, 100));
    project.write("Images/assets.toml", "[layers]\npalette = \"PALETTE_SHARED\"\n");
    const test::Editor editor(project);
    editor.select("Images/layers.aseprite");
    editor.trigger("draw.pencil");
    editor.waitForIdle();
    auto* canvas = editor.find<PixelView>("canvas");
    std::vector<Duration> strokes;
    std::vector<Duration> stalls;
    std::vector<Duration> undos;
    for (int row = 40; row < 49; ++row) {
        const QList<QPoint> points{canvas->positionOf({40, row}).toPoint(), canvas->positionOf({56, row}).toPoint()};
        strokes.push_back(timeToPaint(editor, [&] { test::drag(canvas, points); }));
        application.takeLongestStall();
        editor.waitForIdle();
        stalls.push_back(application.takeLongestStall());
    }
    require(editor.workspace().document().undoSteps() == std::ssize(strokes), "a stroke changed nothing");
    while (editor.workspace().document().undoSteps() > 0) {
        undos.push_back(timeToPaint(editor, [&] { editor.trigger("edit.undo"); }));
        editor.waitForIdle();
    }
    printRow("A stroke on 20 layers and 100 frames of 96x96: median", percentile(strokes, 50), oneFrame);
    printRow("Longest stall while it is built and checked: median", percentile(stalls, 50), oneFrame);
    printRow("Undoing such a stroke: median", percentile(undos, 50), oneFrame);
}

} // namespace

int main(int argc, char** argv) {
    WatchedApplication application(argc, argv);
    try {
        const QStringList parts = QApplication::arguments().mid(1);
        if (parts.isEmpty() || parts.contains("sprites"))
            measureSprites(application);
        if (parts.isEmpty() || parts.contains("layers"))
            measureLayeredStroke(application);
        if (parts.isEmpty() || parts.contains("stroke")) {
            measureStroke("A stroke on a strip of 250 frames of 96x96: median", 250);
            measureStroke("A checked stroke on 4 frames of 96x96 with a variant and a box: median", 4,
                          "variants = ['ice']\neffects.ice = { slots = [2, 3], hue = 180 }\nboxes.body = 'auto'\n");
        }
        if (parts.isEmpty() || parts.contains("map"))
            measureMap();
        if (parts.isEmpty() || parts.contains("manifest"))
            measureManifest();
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "editor_bench: %s\n", failure.what());
        return 1;
    }
    return 0;
}
