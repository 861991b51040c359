#include "app/shell/shell.h"
#include "app/widgets/images.h"
#include "app/widgets/pixel_view.h"
#include "app/workspace/workspace.h"
#include "tests/core/painting/painted_project.h"
#include "tests/driver/editor.h"
#include "tests/support/font_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QSpinBox>
#include <QTreeView>

using namespace wolf;
using namespace wolf::test;

namespace {

void pressInTargetChooser(QDialog& form, Qt::Key key) {
    auto* chooser = form.findChild<QComboBox*>("project.target");
    QTest::keyClick(chooser, key);
    QTest::keyClick(chooser, Qt::Key_Return);
}

} // namespace

class CProjectTest : public QObject {
    Q_OBJECT

private slots:
    void projectSettingsChangeTheTarget() {
        const Scratch game;
        game.write("Images/hero.png", drawing({"kr"}));
        game.write("Images/wide.png", blankPicture({200, 2}, opaque({255, 0, 0})));
        game.write("wolfasset.toml", "[engine] # mine\ntick_us = 40000\n");
        Editor editor(game);
        editor.select("Images/hero.png");
        const auto black = [&] { return editor.workspace().view().currentBuilt().converted->colours[1]; };
        QCOMPARE(black(), 0x0020);

        editor.onDialog([](QDialog& form) { pressInTargetChooser(form, Qt::Key_Down); });
        editor.trigger("file.projectSettings");
        editor.waitForIdle();
        QCOMPARE(black(), 0x0000);
        QVERIFY(editor.workspace().builds().built("Images/wide.png")->converted);
        QCOMPARE(editor.find<QAction>("sprite.copyCode")->text(), "Copy as &C");
        editor.trigger("sprite.copyCode");
        QCOMPARE(QApplication::clipboard()->text().trimmed(), "wa::drawImage(tft, &ASSET_HERO, x, y);");
        editor.trigger("file.save");
        QCOMPARE(game.read("wolfasset.toml"), "[engine] # mine\ntarget = \"c\"\n");

        editor.trigger("edit.undo");
        editor.waitForIdle();
        QCOMPARE(black(), 0x0020);
        QCOMPARE(editor.find<QAction>("sprite.copyCode")->text(), "Copy as &C++");
    }

    void mapsAndFontsAreCopiedForEveryTarget() {
        const std::map<QString, QStringList> expected{
            {"wolfengine",
             {"Assets::CAVE", "wa::MapView view(&Assets::CAVE);", "Assets::TINY",
              "wa::Text text{&Assets::TINY, 2, 2, \"Text\"};"}},
            {"c",
             {"ASSET_CAVE", "wa_draw_map(&screen, &ASSET_CAVE, camera_x, camera_y, ms);", "ASSET_TINY",
              "wa_draw_text(&screen, &ASSET_TINY, x, y, \"Text\", 0xFFFF);"}}};
        for (const QString& target : targetNames()) {
            const SmallPaintedMap game;
            game.write("wolfasset.toml", "[engine]\ntarget = '" + target.toUtf8() + "'\n");
            game.write("Images/tiny.ttf", writeTtf(sampleFont()));
            game.write("Images/assets.toml", game.read("Images/assets.toml") + "[tiny]\nkind = 'font'\n");
            const Editor editor(game);
            QStringList copied;
            for (const char* path : {"Images/cave.tmx", "Images/tiny.ttf"}) {
                editor.select(path);
                for (const char* command : {"sprite.copySymbol", "sprite.copyCode"}) {
                    editor.trigger(command);
                    copied << QApplication::clipboard()->text();
                }
            }
            QCOMPARE(copied, expected.at(target));
        }
    }

    // A new C project has a screen of 320x240, which is larger than the panels under the tree.
    void theSmallPreviewsShowAllOfALargeScreen() {
        const SmallPaintedMap game;
        game.write("Images/mark.png", blankPicture({16, 16}, opaque({255, 0, 0})));
        game.write(
            "wolfasset.toml",
            "[engine]\ntarget = 'c'\nscreen = '320x240'\n[scenes.a]\nitems = [{sprite = 'MARK', at = [312, 232]}]\n");
        const Editor editor(game);
        editor.trigger("view.scene");
        editor.waitForIdle();
        QWidget* real = editor.find("scene.realSize");
        QTRY_VERIFY(real->isVisible());
        QTRY_VERIFY(std::ranges::count(pictureOf(real->grab().toImage()).pixels, opaque({255, 0, 0})) > 0);

        editor.select(game.mapPath);
        const auto* screen = editor.find<PixelView>("map.game");
        QTRY_VERIFY(screen->isVisible() && !screen->image().isNull());
        QTRY_VERIFY(
            screen->rect().contains(screen->deviceRect({0, 0, screen->image().width(), screen->image().height()})));
    }

    void newProjectAsksForTheTarget() {
        const Scratch game;
        Editor editor;
        editor.onDialog([&](QDialog& dialog) {
            dynamic_cast<QFileDialog&>(dialog).setDirectory(game.root());
            dialog.accept();
        });
        editor.onDialog([](QDialog& form) { pressInTargetChooser(form, Qt::Key_Down); });
        editor.trigger("file.new");
        editor.waitForIdle();
        QCOMPARE(editor.workspace().project().target().name(), "c");
        QVERIFY(game.read("wolfasset.toml").contains("320x240"));
    }

    void theWelcomePageMakesTheExampleAndSaysHowToPlay() {
        const Scratch documents;
        documents.write("my games/game.cpp", QByteArray("// mine"));
        Editor editor;
        editor.answerText(documents.path("my games"));
        click(editor.find("welcome.example.button"));
        editor.waitForIdle();
        QCOMPARE(editor.shell().documentPath(), documents.path("my games/wolf-trail"));
        QCOMPARE(editor.workspace().project().target().name(), "c");
        QCOMPARE(documents.read("my games/game.cpp"), "// mine");
        const auto* tree = editor.find<QTreeView>("tree");
        QTRY_VERIFY(tree->viewport()->rect().contains(tree->visualRect(tree->currentIndex()).center()));
        click(editor.find("example.copy"));
        QCOMPARE(QGuiApplication::clipboard()->text().replace('"', '\''),
                 "cmake -P '" + documents.path("my games/wolf-trail/play.cmake'"));

        QVERIFY(editor.find("example")->isVisible());
        editor.trigger("file.close");
        QVERIFY(!editor.find("example")->isVisible());
        editor.answerText(documents.path("my games"));
        click(editor.find("welcome.example.button"));
        QTRY_VERIFY(editor.errors().join(' ').contains("new or empty folder"));
    }
};

WOLF_TEST(CProjectTest)
#include "c_project_test.moc"
