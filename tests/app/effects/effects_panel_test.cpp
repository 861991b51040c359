#include "app/widgets/swatch_view.h"
#include "core/changes/assets/asset_edits.h"
#include "tests/app/preview/preview_support.h"
#include "tests/driver/editor.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListView>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

using namespace wolf;
using namespace wolf::test;

namespace {

const QString pondPath = "tools/palettes/pond.toml";
const QString frogPath = "Images/frog.png";

/// Two greens, an outline, and two blues.
Picture frogPicture() {
    Picture picture = blankPicture({6, 1});
    const std::array<std::uint32_t, 6> colours{0x216121, 0x63C363, 0x000000, 0x2149A5, 0x639EF7, 0x63C363};
    std::ranges::transform(colours, picture.pixels.begin(), [](std::uint32_t hex) { return opaque(rgbFromHex(hex)); });
    return picture;
}

struct PondProject : Scratch {
    explicit PondProject(const QByteArray& settings) {
        addBuiltinPalettes();
        write(pondPath,
              paletteFile("PALETTE_POND", {"33, 97, 33", "99, 195, 99", "0, 0, 0", "33, 73, 165", "99, 158, 247"}));
        write(frogPath, frogPicture());
        write("Images/toad.png", frogPicture());
        write("Images/assets.toml", settings);
    }
};

} // namespace

class EffectsPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<PondProject> m_project;
    std::unique_ptr<Editor> m_editor;

    void open(const QByteArray& settings) {
        m_editor.reset();
        m_project = std::make_unique<PondProject>(settings);
        m_editor = std::make_unique<Editor>(*m_project);
        m_editor->select(frogPath);
        m_editor->shell().showDock("effects");
        m_editor->waitForIdle();
    }
    Workspace& workspace() const { return m_editor->workspace(); }
    ShownEffect& shown() const { return workspace().view().effect(); }
    AssetSettings settingsOf(const QString& id = frogPath) const { return workspace().project().find(id)->settings(); }
    ConvertedAsset converted() const { return *workspace().view().currentBuilt().converted; }
    PixelView* game() const { return m_editor->find<PixelView>("preview.game"); }
    QRgb pixel(int x) const { return game()->image().pixel(x, 0) & 0xffffff; }
    void press(const QString& command) const {
        click(m_editor->find("effects." + command + ".button"));
        m_editor->waitForIdle();
    }
    void choose(const QString& box, const QString& text) const {
        auto* list = m_editor->find<QComboBox>(box);
        for (int tries = 0; tries < 8 && list->currentText() != text; ++tries)
            QTest::keyClick(list, list->findText(text) > list->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
        QCOMPARE(list->currentText(), text);
    }
    QString copied() const {
        press("copy");
        return QGuiApplication::clipboard()->text();
    }
    bool hasErrors() const {
        m_editor->waitForIdle();
        return std::ranges::count(workspace().builds().problems(), Severity::Error, &Diagnostic::severity) > 0;
    }

private slots:
    void cleanup() {
        const QStringList errors = m_editor->errors();
        m_editor.reset();
        QCOMPARE(errors, QStringList());
    }

    void thePageScrollsOnlyDownwards() {
        open("");
        press("add.recolour");
        const auto* page = m_editor->find<QScrollArea>("inspector.effects");
        QTRY_VERIFY(page->verticalScrollBar()->isVisible());
        QTRY_COMPARE(page->horizontalScrollBar()->maximum(), 0);
    }

    void aRecolourIsAVariantThatFollowsItsSlider_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("managed") << QByteArray("[frog] # green\r\npalette = 'PALETTE_POND'\r\n");
        QTest::newRow("built-in") << QByteArray("[frog]\npalette = 'PALETTE_GAMEBOY'\n");
        QTest::newRow("auto") << QByteArray("# nothing\n");
    }
    void aRecolourIsAVariantThatFollowsItsSlider() {
        QFETCH(QByteArray, settings);
        open(settings);
        const QRgb plain = pixel(1);
        press("add.recolour");
        QCOMPARE(settingsOf().variants, QStringList{shown().name()});
        const QRgb first = pixel(1);
        QVERIFY(first != plain);

        auto* slider = m_editor->find<QSlider>("effects.lightnessSlider");
        const QPoint middle = slider->rect().center();
        QTest::mousePress(slider, Qt::LeftButton, {}, middle);
        QTest::mouseMove(slider, middle - QPoint(10, 0));
        QTest::mouseMove(slider, middle - QPoint(25, 0));
        const QRgb dragged = pixel(1);
        QVERIFY(dragged != first);
        QVERIFY(workspace().builds().isIdle());
        QTest::mouseRelease(slider, Qt::LeftButton, {}, middle - QPoint(25, 0));
        QCOMPARE(workspace().document().undoSteps(), 2);
        QCOMPARE(pixel(1), dragged);
        QCOMPARE(hexOf(expand(converted().variants.at(0).steps[0][converted().frame(0)[1]])), dragged);
        QCOMPARE(copied(), "renderer.setSprite(&Assets::FROG_" + shown().name().toUpper() + ");");
        QVERIFY(!hasErrors());

        m_editor->trigger("edit.undo");
        QCOMPARE(pixel(1), first);
        m_editor->trigger("edit.undo");
        QCOMPARE(pixel(1), plain);
        QVERIFY(!workspace().document().isModified());
    }

    void variantsStandSideBySideAndFlash() {
        open("");
        press("add.recolour");
        press("add.recolour");
        QCOMPARE(settingsOf().variants, QStringList({"red", "blue"}));
        press("add.flash");
        QCOMPARE(copied(), "renderer.setPaletteOverrideForTicks(4, Assets::Effects::FROG_HIT);");
        auto* strip = m_editor->find<QListView>("preview.variants");
        QCOMPARE(strip->model()->rowCount(), 3);
        click(strip->viewport(), strip->visualRect(strip->model()->index(1, 0)).center());
        const QRgb red = pixel(1);
        QVERIFY(qRed(red) > qGreen(red));
        m_editor->trigger("effects.try");
        QCOMPARE(pixel(1), 0xffffffU);
        QTRY_COMPARE(pixel(1), red);
    }

    void aVariantStaysUnderTheEffectsThatFollow() {
        open("[frog]\nvariants = ['red']\neffects.red.set = { '#63C363' = '#FF0000' }\n"
             "effects.dim = { tint = '#000000', amount = 50 }\n");
        auto* strip = m_editor->find<QListView>("preview.variants");
        click(strip->viewport(), strip->visualRect(strip->model()->index(1, 0)).center());
        m_editor->trigger("view.night");
        QVERIFY(pixel(1) != 0xff0000U && qRed(pixel(1)) > qGreen(pixel(1)));
        m_editor->trigger("view.night");
        QCOMPARE(pixel(1), 0xff0000U);

        choose("effects.chooser", "dim");
        QCOMPARE(pixel(1), hexOf(expand(converted().variantEffects.at(0).steps[0][converted().frame(0)[1]])));
        QVERIFY(qRed(pixel(1)) < 140 && qGreen(pixel(1)) == 0);
        QCOMPARE(copied(), "renderer.setPaletteOverride(Assets::Effects::FROG_RED_DIM);");
        click(strip->viewport(), strip->visualRect(strip->model()->index(0, 0)).center());
        choose("effects.chooser", "dim");
        QCOMPARE(copied(), "renderer.setPaletteOverride(Assets::Effects::FROG_DIM);");
    }

    void anEffectIsLaidOverAnother() {
        open("[frog.effects.dim]\nlightness = -50\n[frog.effects.flow]\nslots = [1, 2]\ncycle = true\n");
        choose("effects.chooser", "dim");
        choose("effects.over", "Over flow");
        m_editor->waitForIdle();
        QVERIFY(workspace().project().snapshot.read("Images/assets.toml").contains("over = \"flow\""));
        QVERIFY(copied().contains("FROG_DIM[tick / Assets::Effects::FROG_DIM_TICKS % 2]"));
        QVERIFY(!m_editor->find("effects.variant")->isEnabled());
        choose("effects.chooser", "flow");
        QCOMPARE(m_editor->find<QComboBox>("effects.over")->findText("Over dim"), -1); // It would be a loop.
        QVERIFY(!hasErrors());
    }

    void slotsAreChosenInThePictureAndAsRamps() {
        open("[frog]\npalette = 'PALETTE_POND'\n[frog.effects.pale]\ntint = '#FFFFFF'\n");
        choose("effects.chooser", "pale");
        const auto whites = [this] {
            QString marks;
            for (int x = 0; x < 5; ++x)
                marks += pixel(x) == 0xffffff ? 'w' : '-';
            return marks;
        };
        QCOMPARE(whites(), "wwwww");
        click(game(), at(game(), {2, 0}));
        QCOMPARE(whites(), "--w--");
        click(game(), at(game(), {3, 0}), Qt::ShiftModifier);
        QCOMPARE(whites(), "--www");
        auto* cells = m_editor->find<SwatchView>("effects.slots");
        click(cells, cells->cellOf(2).center());
        click(cells, cells->cellOf(0).center(), Qt::ShiftModifier);
        QCOMPARE(whites(), "ww-ww");
        click(m_editor->find("effects.allSlots"));
        QVERIFY(settingsOf().effects[0].chosen.empty());

        m_editor->shell().showDock("sprite");
        m_editor->waitForIdle();
        click(game(), at(game(), {3, 0}));
        QVERIFY(settingsOf().effects[0].chosen.empty());
        QCOMPARE(workspace().view().selectedSlot(), 4);
    }

    void thePickerTintsAndSetsExactColours() {
        open("[frog]\npalette = 'PALETTE_POND'\n[frog.effects.odd]\nhue = 10\n");
        choose("effects.chooser", "odd");
        auto* cells = m_editor->find<SwatchView>("effects.slots");
        QTest::mouseClick(cells, Qt::RightButton, {}, cells->cellOf(2).center());
        QWidget* field = m_editor->find("effects.picker")->findChild<QWidget*>("hexRgb");
        typeInto(field, "#FF0000");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(pixel(2), 0xff0000U);
        click(m_editor->find("effects.noColour"));
        QVERIFY(settingsOf().effects[0].set.empty());
        QTRY_VERIFY(!m_editor->shell().findChild<QWidget*>("effects.picker"));

        const int steps = workspace().document().undoSteps();
        click(m_editor->find("effects.tint"));
        QWidget* square = m_editor->find("effects.picker")->findChild<QWidget*>("colourSquare");
        drag(square, {{20, 20}, {40, 30}, {90, 10}});
        QVERIFY(settingsOf().effects[0].tint.has_value());
        QCOMPARE(workspace().document().undoSteps(), steps + 1);
        m_editor->find("effects.picker")->close();
    }

    void variantsFollowARenameAMoveAndADelete() {
        open("['*']\npalette = 'PALETTE_POND'\n");
        press("add.recolour");
        const QRgb red = pixel(1);
        choose("effects.place", "For PALETTE_POND");
        QVERIFY(settingsOf().effects.empty());
        QCOMPARE(pixel(1), red);
        m_editor->select("Images/toad.png");
        QCOMPARE(shown().name(), "");
        choose("effects.chooser", "red");
        click(m_editor->find("effects.variant"), QPoint(8, 10));
        m_editor->answerText("angry");
        press("rename");
        QCOMPARE(shown().name(), "angry");
        QCOMPARE(settingsOf().variants + settingsOf("Images/toad.png").variants, QStringList({"angry", "angry"}));
        QVERIFY(!hasErrors());
        m_editor->trigger("edit.undo");
        m_editor->select("Images/toad.png");
        choose("effects.chooser", "red");
        choose("effects.place", "For this sprite");
        QCOMPARE(settingsOf().variants + settingsOf("Images/toad.png").variants, QStringList{"red"});
        press("delete");
        QVERIFY(!hasErrors());
        QCOMPARE(workspace().project().snapshot.read("Images/assets.toml").trimmed(),
                 m_project->read("Images/assets.toml").trimmed());
    }

    void aMoveReplacesNoEffectOfTheSameName() {
        open("['**'.effects.hit]\ntint = '#FFFFFF'\n[frog.effects.hit]\ntint = '#FF0000'\n");
        choose("effects.chooser", "hit");
        QTest::keyClick(m_editor->find("effects.place"), Qt::Key_Down);
        QTRY_VERIFY(m_editor->errors().join(' ').contains("already"));
        QVERIFY(!workspace().document().isModified());
        QCOMPARE(m_editor->find<QComboBox>("effects.place")->currentText(), "For this sprite");
        open("");
    }

    void aRenamedSpriteKeepsItsShownEffect() {
        open("");
        press("add.recolour");
        const QRgb red = pixel(1);
        workspace().document().edit("Rename", test::anyChange, [](const Project& project) {
            return moveAssets(project, {{frogPath, "Images/newt.png"}});
        });
        m_editor->waitForIdle();
        QCOMPARE(pixel(1), red);
        QCOMPARE(copied(), "renderer.setSprite(&Assets::NEWT_RED);");
    }

    void aPatternsEffectIsEditedInThePattern() {
        open("['**']\nvariants = ['dim']\n['**'.effects.dim]\nlightness = -20\n");
        choose("effects.chooser", "dim");
        QTest::keyClick(m_editor->find("effects.lightnessSlider"), Qt::Key_Left);
        m_editor->answerText("dark");
        press("rename");
        QCOMPARE(settingsOf("Images/toad.png").effects.at(0).lightness, -21);
        QCOMPARE(settingsOf("Images/toad.png").variants, QStringList{"dark"});
        QVERIFY(!workspace().project().snapshot.read("Images/assets.toml").contains("frog"));
        choose("effects.kind", "Fade");
        QCOMPARE(settingsOf().variants, QStringList());
        QVERIFY(!hasErrors());
    }

    void oneSwitchShowsEverythingAtNight_data() { aRecolourIsAVariantThatFollowsItsSlider_data(); }
    void oneSwitchShowsEverythingAtNight() {
        QFETCH(QByteArray, settings);
        open(settings);
        const QRgb day = pixel(1);
        m_editor->trigger("view.night");
        const QRgb night = pixel(1);
        QVERIFY(qGray(night) < qGray(day));
        QVERIFY(!workspace().document().isModified());
        press("add.night");
        QCOMPARE(pixel(1), night);
        QCOMPARE(settingsOf().effects.empty(), !settingsOf().palette.isEmpty());
        QVERIFY(textOf(*m_editor, "canvas.status").endsWith("_NIGHT"));
        QVERIFY(!hasErrors());
        m_editor->select("Images/toad.png");
        QVERIFY(qGray(pixel(1)) < qGray(0x63C363));
        m_editor->trigger("view.night");
        QCOMPARE(pixel(1), 0x63C363U);
    }

    void aFadePlaysAndItsStepsAreInTheTimeline() {
        open("");
        m_editor->trigger("effects.add.black");
        QTRY_COMPARE(pixel(1), hexOf(expand(visibleBlack)));
        auto* steps = m_editor->find<QListView>("timeline.frames");
        QCOMPARE(steps->model()->rowCount(), 8);
        click(steps->viewport(), steps->visualRect(steps->model()->index(3, 0)).center());
        QCOMPARE(pixel(1), hexOf(expand(converted().effects.at(0).steps[3][converted().frame(0)[1]])));
        QVERIFY(copied().contains("FROG_OUT[std::min<uint32_t>(tick / Assets::Effects::FROG_OUT_TICKS, 7)]"));
        m_editor->trigger("tool.anchor");
        const QImage& screen = m_editor->find<PixelView>("device.screen")->image();
        const QImage third = screen;
        m_editor->trigger("animation.next");
        QVERIFY(screen != third);
    }

    void aCyclePlaysWithTheAnimation() {
        open("[frog]\nframes = 2\n");
        m_editor->trigger("effects.add.cycle");
        QCOMPARE(converted().effects.at(0).steps.size(), 2U);
        QTRY_COMPARE(workspace().view().currentFrame(), 1);
        QTRY_VERIFY(shown().coloursOf(frogPath, converted()) != converted().colours);
        m_editor->trigger("animation.play");
        const std::int64_t paused = shown().tick();
        QTest::qWait(80);
        QCOMPARE(shown().tick(), paused);
    }

    void theCellsOfATilesetCanBeChosenWhileItCycles() {
        open("[frog]\nkind = 'tileset'\nsize = '3x1'\n");
        press("add.cycle");
        auto* cells = m_editor->find<QListView>("timeline.frames");
        click(cells->viewport(), cells->visualRect(cells->model()->index(1, 0)).center());
        QCOMPARE(pixel(0), 0x2149A5U);
        click(game(), at(game(), {0, 0}), Qt::ShiftModifier);
        m_editor->trigger("animation.play");
        QTRY_COMPARE(pixel(0), 0x639EF7U);
        QCOMPARE(workspace().view().currentFrame(), 1);
    }

    void aFaultyEffectSaysWhyAndIsMendedByChoosing() {
        open("[frog.effects.odd]\nslots = [29]\nhue = 90\n");
        choose("effects.chooser", "odd");
        QVERIFY(textOf(*m_editor, "effects.fault").contains("29"));
        click(game(), at(game(), {1, 0}));
        QVERIFY(!hasErrors());
        QVERIFY(pixel(1) != 0x63C363);
    }
};

WOLF_TEST(EffectsPanelTest)
#include "effects_panel_test.moc"
