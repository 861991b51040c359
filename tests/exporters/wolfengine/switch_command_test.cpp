#include "core/base/text.h"
#include "exporters/wolfengine/switching/line_diff.h"
#include "tests/support/desktop_checkout.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

class SwitchCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theDiffIsWhatIsWrittenOnce() {
        const Scratch project;
        const Scratch patched;
        addConverterBuildFiles(project);
        addConverterBuildFiles(patched);
        const Outcome dry = project.exporter({"switch", "--dry-run"});
        QCOMPARE(dry.status, 0);
        QVERIFY(dry.out.contains("\n8 files would be changed\n\nNext, run the same") &&
                project.contents() == patched.contents());
        patched.write("edits", dry.out.toUtf8());
        QCOMPARE(run("git", {"apply", "edits"}, patched.root()).err, "");
        patched.remove("edits");

        QCOMPARE(project.exporter({"switch"}).status, 0);
        QVERIFY(project.contents() == patched.contents());
        for (const auto& [path, text] : project.contents())
            QVERIFY2(!text.contains("asset_converter") && !text.contains("Pillow"), qPrintable(path));
        QCOMPARE(project.read("platformio.ini").count("pre:tools/wolfasset_hook.py"), 2);
        QVERIFY(project.read("tools/wolfasset_hook.py").contains("WOLFASSET_HOOK"));

        QCOMPARE(project.exporter({"switch", "--dry-run"}).out, "Nothing to change: the builds use WolfAsset\n");
        QVERIFY(project.exporter({"switch"}).out.startsWith("Nothing"));
        QVERIFY(project.contents() == patched.contents());
    }

    void itNamesTheFilesAndTheNextStep() {
        const Scratch project;
        addDesktopCheckout(project);
        const QString first = project.exporter({"switch"}).out;
        QVERIFY2(first.startsWith("changed .gitignore\n") && first.contains("\ncreated tools/wolfasset_hook.py\n") &&
                     !first.contains("@@") && first.endsWith("wolfasset-export switch --desktop\n"),
                 qPrintable(first));
        QCOMPARE(project.read("desktop/main_desktop.cpp"), desktopMain);
        const QString second = project.exporter({"switch", "--desktop"}).out;
        QVERIFY2(second.contains("\n10 files changed\n") && second.endsWith("desktop/build/WolfEngine_Desktop\n"),
                 qPrintable(second));

        const Scratch atOnce;
        addDesktopCheckout(atOnce);
        QCOMPARE(atOnce.exporter({"switch", "--desktop", "--quiet"}).out, "");
        QCOMPARE(atOnce.read("desktop/CMakeLists.txt").simplified(),
                 project.read("desktop/CMakeLists.txt").simplified());
        QVERIFY(atOnce.exporter({"switch", "--desktop"}).out.startsWith("Nothing"));
    }

    void aDesktopBuildThatWasMendedByHandStays() {
        const Scratch project;
        addDesktopCheckout(project);
        const QString palettes = "src/WolfEngine/Graphics/ColorPalettes/";
        project.remove(palettes + "WE_Palette_Gameboy.hpp");
        const std::map<QString, QByteArray> own = {
            {palettes + "WE_Palettes.hpp", project.read(palettes + "WE_Palettes.hpp")},
            {"desktop/stubs/driver/i2c_master.h", "// mine\n"},
            {"desktop/main_desktop.cpp", project.read("desktop/main_desktop.cpp").replace("3.0f", "1.5f")},
            {"desktop/CMakeLists.txt", "add_executable(g ../src/GameCode/a.cpp)\nwolfasset_add_assets(g)\n"}};
        for (const auto& [path, text] : own)
            project.write(path, text);
        QCOMPARE(project.exporter({"switch", "--desktop"}).status, 0);
        for (const auto& [path, text] : own)
            QCOMPARE(project.read(path), text);
    }

    void aStrangeDesktopBuildIsLeftAlone() {
        const Scratch project;
        addDesktopCheckout(project);
        const QString debug = "src/WolfEngine/Utilities/Debug/WE_Debug.hpp";
        const QByteArray own = project.read(debug).replace("PLATFORM\n", "PLATFORM\nint mine;\n");
        project.write(debug, own);
        const Outcome outcome = project.exporter({"switch", "--desktop"});
        QVERIFY2(outcome.status == 1 && outcome.err.startsWith(debug + " is left alone"), qPrintable(outcome.err));
        QCOMPARE(project.read(debug), own);

        const Scratch none;
        addConverterBuildFiles(none);
        none.remove("desktop");
        const auto before = none.contents();
        QVERIFY(none.exporter({"switch", "--desktop"}).err.contains("has no desktop build"));
        QVERIFY(none.contents() == before);
    }

    void encodingsAndLineEndsStay() {
        const Scratch plain;
        addDesktopCheckout(plain);
        plain.exporter({"switch", "--desktop"});
        for (const TextEncoding encoding : {TextEncoding::Utf8WithMark, TextEncoding::Utf16LeWithMark}) {
            const auto saved = [&](const QByteArray& text) {
                return encodeText({QString::fromUtf8(text).replace("\n", "\r\n"), encoding});
            };
            const Scratch project;
            for (const auto& [path, text] : desktopCheckoutFiles())
                project.write(path, saved(text));
            QCOMPARE(project.exporter({"switch", "--desktop"}).status, 0);
            for (const auto& [path, text] : desktopCheckoutFiles())
                QCOMPARE(project.read(path), saved(plain.read(path)));
        }
        QCOMPARE(withLineEndsOf("a\r\nb\nc\r\nd", "a\nb\nnew\nd\ne"), "a\r\nb\nnew\r\nd\r\ne");
    }

    void gitThenKeepsTheSources() {
        const Scratch project;
        addConverterBuildFiles(project);
        project.exporter({"switch"});
        run("git", {"init"}, project.root());
        const Outcome ignored = run("git",
                                    {"check-ignore", "Images/a.png", "Images/b/c.png", "Images/private/d.png",
                                     "tools/palettes/p.toml", "tools/wolfasset_hook.py", "wolfasset.toml", "other",
                                     "src/GameCode/a/b.cpp", "src/GeneratedAssets/wa_draw.h"},
                                    project.root());
        QCOMPARE(ignored.out, "Images/private/d.png\nother\nsrc/GeneratedAssets/wa_draw.h\n");
    }

    void whatTheUserIgnoredStaysIgnored_data() {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("ignored");
        const QByteArray engines = converterBuildFiles().at(".gitignore");
        const auto row = [](const char* name, const QByteArray& rules, const QString& ignored) {
            QTest::newRow(name) << rules << ignored;
        };
        const QString all = "Images/a.png Images/b.psd Images/paid/c.png";
        row("own file", "build/\n# paid for\nImages/**\n!Images/assets.toml\n", all);
        row("own reason", QByteArray(engines).replace("\nImages/**", "\n# paid for\nImages/**"), all);
        row("said again", engines + "Images/**\n", all);
        row("own exception", engines + "!Images/a.png\n", "Images/b.psd Images/paid/c.png");
        row("own game code", QByteArray(engines).replace("\nsrc/GameCode", "\n# secret\nsrc/GameCode"),
            "src/GameCode/d.cpp");
        row("some game code", engines + "!src/GameCode/e.cpp\n", "src/GameCode/d.cpp");
        row("earlier rules", "*.psd\n" + QByteArray(engines).replace("!Images/\n", "!Images/\n/Images/paid/\n"),
            "Images/b.psd Images/paid/c.png");
    }

    void whatTheUserIgnoredStaysIgnored() {
        QFETCH(QByteArray, rules);
        QFETCH(QString, ignored);
        const Scratch project;
        addConverterBuildFiles(project);
        project.write(".gitignore", rules);
        QCOMPARE(project.exporter({"switch"}).status, 0);
        run("git", {"init"}, project.root());
        QCOMPARE(run("git",
                     {"check-ignore", "Images/a.png", "Images/b.psd", "Images/paid/c.png", "wolfasset.toml",
                      "src/GameCode/d.cpp"},
                     project.root())
                     .out.simplified(),
                 ignored);
        QVERIFY(project.exporter({"switch"}).out.startsWith("Nothing"));
    }

    void aStrangeFileIsLeftAlone_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* name, const QString& path, const QByteArray& from, const QByteArray& to) {
            QTest::newRow(name) << path << from << to;
        };
        row("own command", "CMakeLists.txt", "if(TARGET", "set(MINE 1)\nif(TARGET");
        row("own step", "CMakeLists.txt", " ALL", " ALL COMMAND mine");
        row("other art", "CMakeLists.txt", "/Images", "/Images2");
        row("not ESP-IDF", "CMakeLists.txt", "project.cmake", "other.cmake");
        row("Latin-1", "CMakeLists.txt", "sorry", "d\xE9sol\xE9");
        row("long", "CMakeLists.txt", "sorry", QByteArray(4000, '\n'));
        row("no component", "src/CMakeLists.txt", "idf_component_register", "mine");
        row("two programs", "desktop/CMakeLists.txt", "add_ex", "add_executable(b b.c)\nadd_ex");
        row("moved script", "platformio.ini", "pre:tools/", "pre:scripts/");
        row("own launcher", "WEAP.py", "\n\n", "\nupload()\n");
        row("own watcher", "tools/watch_and_run.py", "CONVERTER]", "CONVERTER, 1]");
        row("own hook", "tools/wolfasset_hook.py", "", "mine()");
        row("CR", ".gitignore", "\n", "\r");
        row("own rules", ".gitignore", "!tools/**", "!tools/mine.py");
        row("own use of Pillow", "CMakeLists.txt", "if(TARGET", "execute_process(COMMAND fonts --with PIL)\nif(TARGET");
        row("own message", "CMakeLists.txt", "if(TARGET", "message(STATUS \"Fonts need Pillow\")\nif(TARGET");
        row("own main", "WEAP.py", "\n\n", "\nif __name__ == '__main__': upload()\n");
        row("own print", "WEAP.py", "\n\n", "\nprint(\"Plug the board in\")\n");
        row("indented options", "platformio.ini", "\nextends = base_desktop", "\n  extends = base_desktop");
    }

    void aStrangeFileIsLeftAlone() {
        QFETCH(QString, path);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const Scratch project;
        addConverterBuildFiles(project);
        const QByteArray text = from.isEmpty() ? to : project.read(path).replace(from, to);
        project.write(path, text);
        const Outcome outcome = project.exporter({"switch"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.startsWith(path + " is left alone: "), qPrintable(outcome.err));
        QVERIFY(outcome.out.contains("\n7 files changed, and 1 file left to you\n\nNext, change"));
        QCOMPARE(project.read(path), text);
    }

    void ownLinesAreKept_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const QString hook = "pre:tools/wolfasset_hook.py";
        QTest::newRow("Python") << "CMakeLists.txt"
                                << QString(converterBuildFiles().at("CMakeLists.txt")) + "mine(${Python3_EXECUTABLE})"
                                << "find_package(Python3 REQUIRED)\n# All of the art (every time)\n\nmessage(";
        QTest::newRow("comments") << "CMakeLists.txt"
                                  << QString(converterBuildFiles().at("CMakeLists.txt"))
                                         .replace("if(TARGET app)", "# set(MINE ON)\nif(TARGET app) #[[a\nb]]")
                                  << "\n# All of the art (every time)\n# set(MINE ON)\n#[[a\nb]]\n\nmessage(";
        QTest::newRow("colon") << "platformio.ini"
                               << "[a]\nextra_scripts = " + hook + "\n[env:desktop]\nExtra_Scripts: b.py\n"
                               << "[env:desktop]\nExtra_Scripts: b.py\n    " + hook + '\n';
        QTest::newRow("export")
            << "CMakeLists.txt"
            << "include(a/project.cmake)\nset(EXTRA_COMPONENT_DIRS src)\n"
               "find_package(WolfAsset REQUIRED)\nwolfasset_export_now(STRICT)\nproject(G)\n"
            << "HOOK})\n    find_package(WolfAsset REQUIRED)\n    wolfasset_export_now(STRICT)\nendif";
        QTest::newRow("assets") << "src/CMakeLists.txt"
                                << "idf_component_register()\nwolfasset_add_assets(x STRICT)"
                                << "if(COMMAND wolfasset_add_assets)\n    wolfasset_add_assets(x STRICT)\nendif()\n";
        QTest::newRow("scripts") << "platformio.ini"
                                 << "[a]\nextra_scripts = " + hook + "\n[env:desktop]\nextra_scripts =\n  b.py\n\nc = 1"
                                 << "b.py\n    " + hook + "\n\nc = 1";
    }

    void ownLinesAreKept() {
        QFETCH(QString, path);
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Scratch project;
        addConverterBuildFiles(project);
        project.write(path, before.toUtf8());
        QCOMPARE(project.exporter({"switch"}).err, "");
        QVERIFY2(project.read(path).contains(after.toUtf8()), project.read(path));
        QVERIFY(project.exporter({"switch"}).out.startsWith("Nothing"));
    }

    void theLauncherRunsTheExporter() {
        if (qEnvironmentVariableIsSet("WINEPREFIX"))
            QSKIP("this machine's Python cannot start a Windows program");
        const Scratch project;
        addConverterBuildFiles(project);
        project.exporter({"switch"});
        qputenv("WOLFASSET_EXPORT", exporterPath().toUtf8());
        const Outcome outcome = run("python3", {project.path("WEAP.py"), "--palettes", "none"});
        QVERIFY2(outcome.status == 1 && outcome.err.startsWith("none: error"), qPrintable(outcome.err));
    }

    void otherFoldersAreRefused() {
        const Scratch project;
        project.write(".gitignore", "Images/**\n");
        QVERIFY(project.exporter({"switch"}).err.contains("top folder"));
        QCOMPARE(project.read(".gitignore"), "Images/**\n");
        QCOMPARE(project.exporter({"switch", "--images", "art"}).status, 2);
    }
};

WOLF_TEST(SwitchCommandTest)
#include "switch_command_test.moc"
