#include "core/kinds/kind.h"
#include "core/settings/settings_table.h"
#include "tests/app/preview/preview_support.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

using namespace wolf;
using namespace wolf::test;

namespace {

struct TwoSprites : Scratch {
    explicit TwoSprites(const QByteArray& settings = "[a]\n") {
        write("Images/a.png", drawing({"rrgb", "r.gb"}));
        write("Images/b.png", drawing({"rg"}));
        write("Images/assets.toml", settings);
        write("tools/palettes/grey.toml", paletteFile("PALETTE_GREY", {"128, 128, 128"}));
    }
};

struct SettingsEditor : Editor {
    explicit SettingsEditor(const Scratch& project) : Editor(project) {
        select("Images/a.png");
        shell().showDock("sprite");
    }

    /// Chooses, types or toggles, as the setting's control needs.
    void enter(const QString& key, const QString& value) const {
        QWidget* control = find("settings." + key);
        if (auto* box = qobject_cast<QComboBox*>(control)) {
            click(box);
            QTest::keyClick(box->view(), Qt::Key_Home);
            for (int row = 0; row < box->findText(value); ++row)
                QTest::keyClick(box->view(), Qt::Key_Down);
            QTest::keyClick(box->view(), Qt::Key_Return);
        } else if (qobject_cast<QLineEdit*>(control)) {
            typeInto(control, value);
            press(Qt::Key_Return);
        } else {
            QTest::keyClick(control, Qt::Key_Space);
        }
    }

    QByteArray toml() const { return workspace().project().snapshot.read("Images/assets.toml"); }
};

} // namespace

class SettingsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void writesEachSetting_data() {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* key, const char* value, const char* written) {
            QTest::newRow(key) << value << written;
        };
        row("palette", "PALETTE_GREY", "\"PALETTE_GREY\"");
        row("distance", "Oklab (perceptual)", "\"oklab\"");
        row("dither", "Floyd–Steinberg", "\"floyd-steinberg\"");
        row("keep_indices", "", "true");
        row("anchor", " 3 ,1", "[3, 1]");
        row("runtime", "", "false");
        row("frames", "2", "2");
        row("size", "4 X 2", "\"4x2\"");
        row("ms_per_frame", "250", "250");
        row("style", "Once", "\"one_shot\"");
        row("kind", "Sprite", "\"sprite\"");
        row("source", "a.png", "\"a.png\"");
        row("transparent", "#FF00FF", "\"#FF00FF\"");
        row("rect", "1, 0, 2, 2", "[1, 0, 2, 2]");
        row("margin", "1", "1");
        row("spacing", "2", "2");
        row("shrink", "2", "2");
        row("resize", "2x2", "\"2x2\"");
        row("alpha", "dither", "\"dither\"");
        row("trim", "Even", "\"even\"");
        row("task", "", "true");
        row("group", "<b>Cave</b>", "\"<b>Cave</b>\"");
        row("description", "A bat", "\"A bat\"");
    }

    void writesEachSetting() {
        QFETCH(QString, value);
        QFETCH(QString, written);
        const QString key = QTest::currentDataTag();
        const TwoSprites project;
        const SettingsEditor editor(project);
        editor.enter(key, value);
        QCOMPARE(QString(editor.toml()), "[a]\n" + key + " = " + written + '\n');
        editor.workspace().document().undo();
        QCOMPARE(editor.toml(), "[a]\n");
    }

    void showsWhereSpritesDifferAndChangesAllAtOnce() {
        const TwoSprites project("[a]\ndither = \"ordered\"\nruntime = false\nanchor = [1, 0]\n");
        const SettingsEditor editor(project);
        editor.workspace().view().select({"Images/a.png", "Images/b.png"});
        QCOMPARE(textOf(editor, "settings.title"), "2 sprites selected");
        QCOMPARE(editor.find<QComboBox>("settings.dither")->currentIndex(), -1);
        QCOMPARE(editor.find<QComboBox>("settings.distance")->currentText(), "RGB");
        QCOMPARE(editor.find<QCheckBox>("settings.runtime")->checkState(), Qt::PartiallyChecked);
        auto* anchor = editor.find<QLineEdit>("settings.anchor");
        QCOMPARE(anchor->placeholderText(), "Mixed");
        QTest::keyClick(anchor, Qt::Key_Return);
        QCOMPARE(editor.workspace().document().undoSteps(), 0);

        editor.enter("runtime", {});
        editor.enter("palette", "PALETTE_GREY");
        QCOMPARE(editor.workspace().document().undoSteps(), 2);
        for (const Asset& asset : editor.workspace().project().assets) {
            QCOMPARE(asset.settings().palette, "PALETTE_GREY");
            QVERIFY(asset.settings().declared.runtime);
            QCOMPARE(asset.settings().dither, asset.symbol == "A" ? Dither::Ordered : Dither::None);
        }
        editor.workspace().document().undo();
        QCOMPARE(editor.find<QComboBox>("settings.palette")->currentText(), "Auto (its own colours)");
    }

    void refusesWhatIsNoValue() {
        const TwoSprites project("[a]\nanchor = [1, 0]\n");
        const SettingsEditor editor(project);
        editor.enter("size", "wide");
        QVERIFY(textOf(editor, "settings.objection").contains("such as 16x24"));
        editor.enter("anchor", "4, 0");
        QVERIFY(editor.find("settings.objection")->isVisible());
        QVERIFY(textOf(editor, "settings.objection").contains("outside A, which is 4x2"));
        QCOMPARE(editor.find<QLineEdit>("settings.anchor")->text(), "1, 0");
        QCOMPARE(editor.workspace().document().undoSteps(), 0);

        editor.enter("anchor", "");
        QVERIFY(!editor.find("settings.objection")->isVisible());
        QVERIFY(!editor.toml().contains("anchor"));
    }

    void aSourceSettlesAConflict() {
        const TwoSprites project("");
        project.write("Images/a/b.png", drawing({"r"}));
        project.write("Images/a_b.png", drawing({"g"}));
        const SettingsEditor editor(project);
        editor.select("Images/a_b.png");
        editor.enter("source", "a/b.png");
        editor.waitForIdle();
        QCOMPARE(editor.workspace().view().currentId(), "Images/a/b.png");
        QVERIFY(editor.workspace().view().currentBuilt().converted);
    }

    void saysWhatComesFromAPattern() {
        const TwoSprites project("[\"*.png\"]\ntrim = true\n");
        const SettingsEditor editor(project);
        QCOMPARE(textOf(editor, "settings.trim.origin"), "from *.png");
        QVERIFY(editor.find("settings.trim.origin")->isVisible() &&
                !editor.find("settings.dither.origin")->isVisible());
        editor.enter("trim", "None");
        QVERIFY(editor.toml().contains("[a]\ntrim = false"));
        QVERIFY(!editor.find("settings.trim.origin")->isVisible());
        editor.workspace().view().select({"Images/a.png", "Images/b.png"});
        QCOMPARE(textOf(editor, "settings.trim.origin"), "partly from *.png");
    }

    void hasEveryKeyAndFindsOne() {
        const TwoSprites project;
        const SettingsEditor editor(project);
        const auto* area = editor.find<QScrollArea>("inspector.sprite");
        for (const Setting& setting : allSettings()) {
            const bool applies = kindOf({}).takes(setting) && setting.key != "layers";
            QVERIFY2(editor.find("settings." + setting.key)->isVisible() == applies, qPrintable(setting.key));
        }
        QCOMPARE(area->horizontalScrollBar()->maximum(), 0);
        typeInto(editor.find("settings.filter"), "SHRINK");
        QVERIFY(editor.find("settings.shrink")->isVisible() && !editor.find("settings.palette")->isVisible());
        QTRY_COMPARE(area->verticalScrollBar()->maximum(), 0);
    }

    void theProjectsFiguresAreEdited() {
        const TwoSprites project;
        project.write("WolfAsset.toml", "# Ours\r\n[engine]\r\ntick_us = 5\r\n");
        SettingsEditor editor(project);
        editor.onDialog([](QDialog& dialog) {
            typeInto(dialog.findChild<QWidget*>("project.width"), "240");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        editor.trigger("file.projectSettings");
        QCOMPARE(editor.workspace().project().device.screen, (Size{240, 160}));
        editor.press(QKeySequence::Save);
        QCOMPARE(project.read("WolfAsset.toml"), "# Ours\r\n[engine]\r\ntick_us = 33333\r\nscreen = \"240x160\"\r\n");
    }

    void isLockedWhileTheFileIsBroken() {
        const TwoSprites project("[a\n");
        const SettingsEditor editor(project);
        QVERIFY(!editor.find("settings.palette")->isEnabled());
        QVERIFY(textOf(editor, "settings.title").contains("assets.toml"));
    }
};

WOLF_TEST(SettingsPanelTest)
#include "settings_panel_test.moc"
