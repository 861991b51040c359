#include "app/features/palette/slot_grid.h"
#include "app/widgets/colour_text.h"
#include "core/changes/palettes/palette_files.h"
#include "tests/driver/editor.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QTreeWidget>

using namespace wolf;
using namespace wolf::test;

namespace {

const QString seaPath = "tools/palettes/sea.toml";
const QString heroPath = "Images/hero.png";
const QByteArray settingsText = "[hero] # him\r\npalette = 'PALETTE_SEA'\r\n[fish]\r\npalette = 'PALETTE_SEA'\r\n";
const QByteArray seaText = "meta.name = 'PALETTE_SEA'\ncolor = [\n"
                           "  {index = 1, name = 'Red', enum = 'S_Red', rgb = [255, 0, 0]},\n"
                           "  {index = 2, name = 'Green', enum = 'S_Green', rgb = [0, 255, 0]}, # weed\n"
                           "  {index = 3, name = 'Blue', enum = 'S_Blue', rgb = [0, 0, 255]},\n"
                           "  {index = 7, name = 'Twin', enum = 'S_Twin', rgb = [0, 0, 250]},\n]\n";

/// hero and fish share PALETTE_SEA; coin has an auto palette.
struct SeaProject : Scratch {
    SeaProject() {
        addBuiltinPalettes();
        write(seaPath, seaText);
        write("Images/assets.toml", settingsText);
        write(heroPath, drawing({"rgg."}));
        write("Images/fish.png", drawing({"gb"}));
        write("Images/coin.png", drawing({"ykw"}));
    }
};

} // namespace

class PaletteInspectorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SeaProject> m_project;
    std::unique_ptr<Editor> m_editor;

    Workspace& workspace() const { return m_editor->workspace(); }
    Palette sea() const { return paletteAt(workspace().project(), seaPath)->palette; }
    Slot seaSlot(int slot) const { return sea().entries[slot].value_or(Slot()); }
    ConvertedAsset shown() const { return *workspace().view().currentBuilt().converted; }
    QString facts() const { return m_editor->find<QLabel>("slotFacts")->text(); }
    SlotGrid* grid() const { return m_editor->find<SlotGrid>("slotGrid"); }
    void clickOn(const QString& name) const { click(m_editor->find(name)); }
    void clickSlot(int slot, Qt::KeyboardModifiers keys = {}) const {
        click(grid(), grid()->cellOf(slot).center(), keys);
    }
    void dragSlot(int from, int to) const {
        drag(grid(), {grid()->cellOf(from).center(), grid()->cellOf(to).center()});
    }

    template <class T = QWidget>
    T* inPicker(const QString& name) const {
        return m_editor->find("colourPicker")->findChild<T*>(name);
    }

    static void enter(QWidget* field, const QString& text) {
        typeInto(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void choose(const QString& name) const {
        auto* chooser = m_editor->find<QComboBox>("paletteChooser");
        click(chooser);
        QTest::keyClick(chooser->view(), Qt::Key_Home);
        for (int row = 0; row < chooser->findData(name); ++row)
            QTest::keyClick(chooser->view(), Qt::Key_Down);
        QTest::keyClick(chooser->view(), Qt::Key_Return);
    }

private slots:
    void init() {
        m_project = std::make_unique<SeaProject>();
        m_editor = std::make_unique<Editor>(*m_project);
        m_editor->select(heroPath);
        m_editor->shell().showDock("slot");
    }

    void cleanup() { m_editor.reset(); }

    void choosingAPaletteShowsUndoesAndSaves() {
        choose("PALETTE_WARM");
        QTRY_COMPARE(shown().palette, "PALETTE_WARM");
        workspace().document().undo();
        QCOMPARE(m_editor->find<QComboBox>("paletteChooser")->currentText(), "PALETTE_SEA");
        workspace().document().redo();
        QVERIFY(workspace().document().save());
        QCOMPARE(m_project->read("Images/assets.toml"),
                 "[hero] # him\r\npalette = \"PALETTE_WARM\"\r\n[fish]\r\npalette = 'PALETTE_SEA'\r\n");
    }

    void goingBackToAutoDropsKeptIndices() {
        workspace().document().apply("Keep", test::anyChange,
                                     {{"Images/assets.toml", "hero = {palette = 'PALETTE_SEA', keep_indices = true}"}});
        choose("");
        QVERIFY(!workspace().view().currentAsset()->settings().keepIndices);
        m_editor->waitForIdle();
        QVERIFY(workspace().view().currentBuilt().converted);
        QCOMPARE(shown().palette, "");
    }

    void severalSlotsAreClearedAtOnce() {
        clickSlot(1);
        clickSlot(3, Qt::ShiftModifier);
        clickSlot(7, Qt::ControlModifier);
        clickSlot(2, Qt::ControlModifier);
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(colourCount(sea()), 1);
        QCOMPARE(seaSlot(2).name, "Green");
    }

    void slotsTellTheirUse() {
        clickSlot(2);
        QTRY_COMPARE(facts(), "Slot 2 · RGB 0, 255, 0 · 0x07E0\n2 pixels here · in 2 sprites");
        QTest::keyClick(grid(), Qt::Key_Down);
        QCOMPARE(workspace().view().selectedSlot(), 10);
        clickSlot(7);
        QVERIFY(facts().endsWith("Unused · same RGB565 as 3"));
        clickSlot(0);
        QVERIFY(!inPicker("colourSquare")->isEnabled());
        QTest::keyClick(grid(), Qt::Key_Delete);
        QVERIFY(!workspace().document().isModified());

        clickOn("palette.list.button");
        auto* list = m_editor->find<QTreeWidget>("slotList");
        QCOMPARE(list->topLevelItem(3)->text(2), "0x001F =");
        click(list->viewport(), QPoint(10, list->visualItemRect(list->topLevelItem(1)).center().y()));
        QCOMPARE(m_editor->find<QLineEdit>("slotEnumerator")->text(), "S_Red");
    }

    void aDragRecoloursEveryUserInOneStep() {
        const ConvertedAsset before = shown();
        clickSlot(2);
        QWidget* hue = inPicker("hueBar");
        QTest::mousePress(hue, Qt::LeftButton, {}, {5, hue->height() / 2});
        QTRY_VERIFY(shown().colours[2] != before.colours[2]);
        QTRY_COMPARE(workspace().builds().built("Images/fish.png")->converted->colours, shown().colours);
        QTest::mouseMove(hue, {5, hue->height() / 10});
        QTest::mouseRelease(hue, Qt::LeftButton, {}, {5, hue->height() / 10});
        QTRY_COMPARE(expand(shown().colours[2]).r, 255);
        QCOMPARE(shown().images, before.images);
        QCOMPARE(seaSlot(2).key(), (Rgb{0, 255, 0}));
        QCOMPARE(workspace().document().undoSteps(), 1);
        workspace().document().undo();
        QTRY_COMPARE(shown(), before);
        QCOMPARE(inPicker<QLineEdit>("hexRgb565")->text(), "0x07E0");
    }

    void everyControlSetsADeviceColour() {
        clickSlot(1);
        enter(inPicker("hexRgb"), "#3a6129");
        QCOMPARE(inPicker<QLineEdit>("hexRgb565")->text(), "0x3B05");
        QCOMPARE(seaSlot(1).rgb, expand(0x3B05));
        enter(inPicker("hexRgb565"), "0x001e");
        enter(inPicker("hexRgb565"), "teal");
        QTest::keyClick(inPicker("redSlider"), Qt::Key_Right);
        QCOMPARE(seaSlot(1).rgb, expand(0x081E));

        QWidget* slider = inPicker("greenSlider");
        const int y = slider->height() / 2;
        drag(slider, {{5, y}, {40, y}, {slider->width(), y}});
        QCOMPARE(seaSlot(1).rgb, expand(0x0FFE));
        drag(inPicker("colourSquare"), {{20, 20}, {-5, -5}});
        QCOMPARE(seaSlot(1).rgb, (Rgb{255, 255, 255}));
        QCOMPARE(workspace().document().undoSteps(), 5);
        click(inPicker("oldColour"));
        QVERIFY(!workspace().document().isModified());
    }

    void readsColoursInBothForms() {
        QCOMPARE(parseColour(" f80 "), pack({255, 136, 0}));
        QCOMPARE(parseColour("0x1F"), Rgb565{31});
        QCOMPARE(parseColour("F800"), Rgb565{0xF800});
        for (const char* text : {"", "#12345", "-123", "0x", "#1234567"})
            QVERIFY2(!parseColour(text), text);
    }

    void theEyedropperRecoloursOnlyWhenArmed() {
        clickSlot(1);
        workspace().view().pickColour({8, 8, 8});
        QVERIFY(!workspace().document().isModified());
        clickOn("colour.eyedropper.button");
        workspace().view().pickColour({8, 8, 8});
        QCOMPARE(seaSlot(1).rgb, (Rgb{8, 8, 8}));
        clickOn("slot.restore.button");
        QVERIFY(!workspace().document().isModified());
    }

    void theSwitchRematches() {
        clickSlot(1);
        click(inPicker("recolourSwitch"), QPoint(6, inPicker("recolourSwitch")->height() / 2));
        enter(inPicker("hexRgb"), "00ffff");
        QVERIFY(!seaSlot(1).artRgb);
        QTRY_VERIFY(shown().images[0][0] != 1);
    }

    void addsRenamesAndClearsSlots() {
        clickOn("slot.add.button");
        enter(inPicker("hexRgb"), "ffffff");
        enter(m_editor->find("slotName"), "Sea foam");
        QCOMPARE(seaSlot(4), (Slot{"Sea foam", "PL_Sea_SeaFoam", {255, 255, 255}, {}}));
        clickSlot(1);
        enter(m_editor->find("slotName"), "Coral");
        enter(m_editor->find("slotEnumerator"), "S_Blue");
        QCOMPARE(facts(), "S_Blue is used twice in this palette.");
        QCOMPARE(seaSlot(1).enumerator, "S_Red");
        enter(m_editor->find("slotEnumerator"), "S_Coral");
        QCOMPARE(seaSlot(1), (Slot{"Coral", "S_Coral", {255, 0, 0}, {}}));
        clickSlot(4);
        m_editor->press(Qt::Key_Delete);
        QVERIFY(!sea().entries[4]);
    }

    void savingTakesANameThatIsStillBeingTyped() {
        clickSlot(1);
        m_editor->press(Qt::Key_F2);
        QTest::keyClicks(m_editor->find("slotName"), "Coral");
        m_editor->press(QKeySequence::Save);
        QCOMPARE(m_project->read(seaPath), QByteArray(seaText).replace("'Red'", "\"Coral\""));
    }

    void undoKeysWorkFromAFieldOnceItIsEntered() {
        clickSlot(1);
        for (const char* name : {"hexRgb565", "greenLevel"}) {
            inPicker(name)->setFocus();
            m_editor->press(QKeySequence::SelectAll);
            QTest::keyClicks(inPicker(name), name[0] == 'h' ? "0x1234" : "9");
            m_editor->press(Qt::Key_Return);
            QVERIFY(workspace().document().isModified());
            m_editor->press(QKeySequence("Ctrl+Z"));
            QVERIFY(!workspace().document().isModified());
            m_editor->press(QKeySequence("Ctrl+Y"));
            QVERIFY(workspace().document().isModified());
            workspace().document().undo();
        }
    }

    void mendingAColourLeavesNoArtColour() {
        workspace().document().apply("Break", test::anyChange,
                                     {{seaPath, QByteArray(seaText).replace("[255,", "[300,")}});
        clickSlot(1);
        enter(inPicker("hexRgb"), "ff8000");
        enter(inPicker("hexRgb"), "ff0000");
        QCOMPARE(workspace().project().snapshot.read(seaPath), seaText);
    }

    void fillsARamp() {
        clickSlot(3);
        clickSlot(7, Qt::ShiftModifier);
        clickOn("slot.ramp.button");
        QCOMPARE(colourCount(sea()), 7);
        QCOMPARE(workspace().document().undoSteps(), 1);
    }

    void reorderingKeepsThePictureOrAsks() {
        const Picture before = devicePicture(shown(), 0);
        dragSlot(1, 3);
        QCOMPARE(seaSlot(3).name, "Red");
        m_editor->press(QKeySequence("Alt+Left"));
        QCOMPARE(seaSlot(2).name, "Red");
        m_editor->waitForIdle();
        QCOMPARE(devicePicture(shown(), 0), before);

        m_editor->select("Images/coin.png");
        choose("PALETTE_SEA");
        m_editor->answer("Cancel");
        dragSlot(2, 1);
        QVERIFY(m_editor->dialogText().contains("COIN would have other colours"));
        QCOMPARE(seaSlot(1).name, "Green");
        m_editor->answer("Change Anyway");
        dragSlot(2, 1);
        QCOMPARE(seaSlot(1).name, "Red");
    }

    void anUnmanagedPaletteIsDuplicatedToEdit() {
        choose("PALETTE_WARM");
        clickSlot(3);
        QVERIFY(!inPicker("colourSquare")->isEnabled());
        QVERIFY(m_editor->find<QLineEdit>("slotName")->isReadOnly());
        QTest::keyClick(grid(), Qt::Key_Delete);
        dragSlot(3, 5);
        QCOMPARE(workspace().document().undoSteps(), 1);
        m_editor->answerText("embers");
        clickOn("paletteNoticeButton");
        QTRY_COMPARE(shown().palette, "PALETTE_EMBERS");
        QVERIFY(inPicker("colourSquare")->isEnabled());
    }

    void anAutoPaletteBecomesANamedOne() {
        m_editor->select("Images/coin.png");
        const ConvertedAsset before = shown();
        enter(inPicker("hexRgb"), "ff00ff");
        QCOMPARE(workspace().view().paint().colour.rgb(), (Rgb{255, 0, 255}));
        QVERIFY(!workspace().document().isModified());
        m_editor->answerText("gold");
        clickOn("paletteNoticeButton");
        QTRY_COMPARE(shown().palette, "PALETTE_GOLD");
        QCOMPARE(shown().images, before.images);
        QCOMPARE(shown().colours, before.colours);
    }

    void aNewPaletteStartsFromTheSelection() {
        workspace().view().select({heroPath, "Images/coin.png"});
        m_editor->answerText("party");
        clickOn("palette.new.button");
        QCOMPARE(std::ssize(usersOf(workspace().project(), "PALETTE_PARTY")), 2);
        QCOMPARE(colourCount(workspace().project().findPalette("PALETTE_PARTY")->palette), 5);
        QCOMPARE(workspace().document().undoSteps(), 1);
    }

    void renamesAndDeletesAPalette() {
        m_editor->answerText("lake");
        m_editor->trigger("palette.rename");
        QCOMPARE(workspace().view().inspectedPalette(), "PALETTE_LAKE");
        QCOMPARE(std::ssize(usersOf(workspace().project(), "PALETTE_LAKE")), 2);
        m_editor->answer("Delete");
        m_editor->trigger("palette.delete");
        QVERIFY(m_editor->dialogText().contains("Images/fish.png\nImages/hero.png"));
        QVERIFY(!paletteAt(workspace().project(), seaPath));
        QTRY_COMPARE(shown().palette, "");
    }

    void propertiesAreValidated() {
        QString complaint;
        m_editor->onDialog([&](QDialog& dialog) {
            enter(dialog.findChild<QLineEdit*>("paletteHeader"), "../sea.hpp");
            complaint = dialog.isVisible() ? dialog.findChild<QLabel*>("formMessage")->text() : QString();
            typeInto(dialog.findChild<QLineEdit*>("paletteDescription"), "<b>Wet");
            enter(dialog.findChild<QLineEdit*>("paletteHeader"), "sea.hpp");
        });
        m_editor->trigger("palette.properties");
        QVERIFY(complaint.contains("plain file name"));
        QCOMPARE(sea().header, "sea.hpp");
        QCOMPARE(sea().description, "<b>Wet");
    }

    void theInspectorFollowsANameChangedInProperties() {
        m_editor->select("Images/coin.png");
        workspace().view().inspectPalette("PALETTE_SEA");
        m_editor->answerText("PALETTE_LAKE");
        m_editor->trigger("palette.properties");
        QCOMPARE(workspace().view().inspectedPalette(), "PALETTE_LAKE");
        workspace().document().undo();
        QCOMPARE(workspace().view().inspectedPalette(), "PALETTE_SEA");
        workspace().document().redo();
        QCOMPARE(workspace().view().inspectedPalette(), "PALETTE_LAKE");
    }

    void aPaletteWithAnEnumOfTheEngineStaysEditable() {
        workspace().document().apply("Clash", test::anyChange, {{seaPath, "meta.enum = 'Camera'\n" + seaText}});
        m_editor->onDialog([](QDialog& dialog) { enter(dialog.findChild<QLineEdit*>("paletteDescription"), "Wet"); });
        m_editor->trigger("palette.properties");
        QCOMPARE(sea().description, "Wet");
    }

    void aBrokenPaletteOffersNoEdit() {
        m_project->write(seaPath, QByteArray("[meta"));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->find<QLabel>("paletteNotice")->text().contains("broken"), 30000);
        QVERIFY(!m_editor->find<QAction>("slot.add")->isEnabled());
    }

    void severalSlotsAreAdjustedTogetherInOneStep() {
        const Palette before = sea();
        const std::vector<SlotMap> images = shown().images;
        clickSlot(1);
        clickSlot(2, Qt::ShiftModifier);
        auto* hue = inPicker<QSlider>("slots.hueSlider");
        QVERIFY(hue->isVisible());
        const QPoint middle = hue->rect().center();
        drag(hue, {middle, middle + QPoint(20, 0), middle + QPoint(40, 0)});
        QVERIFY(seaSlot(1).rgb != before.entries[1]->rgb && seaSlot(2).rgb != before.entries[2]->rgb);
        QVERIFY(seaSlot(3) == before.entries[3]);
        QVERIFY(shown().images == images);
        QCOMPARE(workspace().document().undoSteps(), 1);
        enter(inPicker("slots.hueLevel"), "0");
        QVERIFY(sea() == before);
        enter(inPicker("slots.lightnessLevel"), "-50");
        QVERIFY(seaSlot(1).rgb.r < 128 && seaSlot(2).rgb.g < 128);
        m_editor->trigger("edit.undo");
        QVERIFY(sea() == before);
        QCOMPARE(inPicker<QSlider>("slots.lightnessSlider")->value(), 0);
    }

    void slotsAreCopiedFromAnAutoPaletteIntoAnother() {
        m_editor->select("Images/coin.png");
        const DeviceColours coin = shown().colours;
        clickSlot(1);
        clickSlot(3, Qt::ShiftModifier);
        m_editor->press(QKeySequence::Copy);
        m_editor->select(heroPath);
        clickSlot(3);
        m_editor->press(QKeySequence::Paste);
        for (int place = 0; place < 3; ++place)
            QCOMPARE(shown().colours[3 + place], coin[1 + place]);
        QCOMPARE(seaSlot(3).name, "Blue");
        QCOMPARE(workspace().document().undoSteps(), 1);
        m_editor->press(Qt::Key_Escape);
        m_editor->trigger("slot.paste");
        QCOMPARE(grid()->selection(), QList({6, 8, 9}));
    }
};

WOLF_TEST(PaletteInspectorTest)
#include "palette_inspector_test.moc"
