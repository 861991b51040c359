#include "tests/driver/editor.h"
#include "tests/support/desktop_checkout.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QDialog>
#include <QPlainTextEdit>

using namespace wolf;
using namespace wolf::test;

class SwitchingTest : public QObject {
    Q_OBJECT

private slots:
    void theBannerShowsTheEditsAndMakesThem() {
        const Scratch project;
        addConverterBuildFiles(project);
        const auto before = project.contents();
        Editor editor(project);
        QString shown;
        editor.onDialog([&](QDialog& dialog) {
            shown = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        click(editor.find("switch.show"));
        QVERIFY(shown.contains("+++ b/platformio.ini"));
        QVERIFY(project.contents() == before && editor.find("switch")->isVisible());

        editor.answer("Switch");
        click(editor.find("switch.show"));
        QVERIFY(!editor.find("switch")->isVisible());
        QVERIFY(project.exporter({"switch"}).out.startsWith("Nothing"));
    }

    void theDesktopBuildIsMendedOnRequest() {
        const Scratch project;
        addDesktopCheckout(project);
        const QString display = "desktop/stubs/WE_Display_SDL3.hpp";
        project.write(display, QByteArray("  SDL_UnlockTexture(m_texture);\n\n  SDL_RenderTexture();\n"));
        Editor editor(project);
        QStringList shown;
        editor.onDialog([&](QDialog& dialog) {
            shown << dialog.findChild<QPlainTextEdit*>()->toPlainText();
            QTest::keyClick(dialog.findChild<QCheckBox*>("switch.desktop"), Qt::Key_Space);
            shown << dialog.findChild<QPlainTextEdit*>()->toPlainText();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        click(editor.find("switch.show"));
        QVERIFY(!shown.value(0).contains("i2c_master.h") && shown.value(1).contains("i2c_master.h"));
        QVERIFY(project.read(display).endsWith(
            "\n  SDL_SetTextureScaleMode(m_texture, SDL_SCALEMODE_NEAREST);\n  SDL_RenderTexture();\n"));
        QVERIFY(project.exporter({"switch", "--desktop"}).out.startsWith("Nothing"));
    }

    void aFileThatChangesMeanwhileStopsIt() {
        const Scratch project;
        addConverterBuildFiles(project);
        Editor editor(project);
        editor.onDialog([&](QDialog& dialog) {
            project.write("WEAP.py", "mine()");
            dialog.accept();
        });
        click(editor.find("switch.show"));
        QTRY_VERIFY(editor.errors().join(' ').contains("WEAP.py"));
        QCOMPARE(project.read("WEAP.py"), "mine()");
        QVERIFY(!project.exists("tools/wolfasset_hook.py"));
        click(editor.find("switch.later"));
        QVERIFY(!editor.find("switch")->isVisible());
    }

    void otherProjectsHaveNoBanner() {
        const Scratch project;
        project.write("CMakeLists.txt", "# once asset_converter\nproject(Game)\n");
        QVERIFY(!Editor(project).find("switch")->isVisible());
    }
};

WOLF_TEST(SwitchingTest)
#include "switching_test.moc"
