#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "tests/driver/editor.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QSpinBox>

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
