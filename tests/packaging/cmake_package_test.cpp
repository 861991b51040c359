#include "core/base/text.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/engine_checkout.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QThread>

using namespace wolf;
using namespace wolf::test;

namespace {

/// A game's checkout, in a folder with an awkward name, built against the package in our build tree.
class GameBuild {
public:
    explicit GameBuild(const QString& lists) {
        write("CMakeLists.txt", ("cmake_minimum_required(VERSION 3.16)\n" + lists).toUtf8());
    }

    template <typename Content>
    void write(const QString& path, const Content& content) const {
        // File times are coarse, and a build tool must see this one as newer than its last output.
        QThread::msleep(20);
        m_folder.write(m_game + path, content);
    }

    void write(const QString& path, const char* text) const { write(path, QByteArray(text)); }
    void remove(const QString& path) const { m_folder.remove(m_game + path); }
    void copy(const QString& from, const QString& path) const { m_folder.copy(from, m_game + path); }
    QByteArray read(const QString& path) const { return m_folder.read(m_game + path); }

    Outcome switchBuilds() const {
        for (const auto& [path, text] : converterBuildFiles())
            write(path, text);
        return m_folder.exporter({"switch", "--project", m_game});
    }

    Outcome configure(const QStringList& more, const QString& folder = {}) const {
        return cmake(QStringList{"-S", m_game + folder, "-B", "build", "-DWolfAsset_DIR=" + buildPath("package"),
                                 "-DCMAKE_CXX_FLAGS=-I\"" + sourcePath("tests/engine") + '"'} +
                     more);
    }

    Outcome build() const { return cmake({"--build", "build"}); }
    Outcome clean() const { return cmake({"--build", "build", "--target", "clean"}); }
    QByteArray compileCommands() const { return m_folder.read("build/compile_commands.json"); }
    Outcome play() const { return run(m_folder.path("build/game"), {}); }

private:
    /// With both streams in `out`.
    Outcome cmake(const QStringList& arguments) const {
        Outcome outcome = run("cmake", arguments, m_folder.root());
        outcome.out += outcome.err;
        return outcome;
    }

    Scratch m_folder;
    QString m_game = "my g\u00E4me/";
};

constexpr auto returnsWidth = "#include \"GeneratedAssets/WE_Assets.hpp\"\nint main() { return Assets::A.width; }\n";

QByteArray slicedFile(const QStringList& names) {
    AsepriteWriter file(1, 1);
    file.frame().layer().cel(drawing({"r"}));
    for (const QString& name : names)
        file.slice({name, {{0, {0, 0, 1, 1}}}});
    return file.bytes();
}

void addGenerators() {
    QTest::addColumn<QString>("generator");
    QTest::newRow("Ninja") << "Ninja";
    QTest::newRow("Make") << "Unix Makefiles";
}

#define SUCCEEDS(step)                                                                                                 \
    do {                                                                                                               \
        last = (step);                                                                                                 \
        QVERIFY2(last.status == 0, qPrintable(last.out));                                                              \
    } while (false)

} // namespace

class CmakePackageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("IDF_PATH", sourcePath("tests/packaging/idf").toUtf8()); }

    void theCTargetBuildsAsCOrAsCpp_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("more");
        QTest::newRow("C") << "C"
                           << "main.c"
                           << "";
        QTest::newRow("C++, in the build folder") << "CXX"
                                                  << "main.cpp"
                                                  << "OUT art";
    }

    void theCTargetBuildsAsCOrAsCpp() {
        QFETCH(QString, language);
        QFETCH(QString, source);
        QFETCH(QString, more);
        const GameBuild game(QString("project(Game %1)\nfind_package(WolfAsset REQUIRED)\nadd_executable(game %2)\n"
                                     "wolfasset_add_assets(game STRICT %3)\n")
                                 .arg(language, source, more));
        Outcome last;
        game.write("wolfasset.toml", "[engine]\ntarget = \"c\"\n");
        game.write(source, "#include \"assets.h\"\n#include \"GeneratedAssets/assets.h\"\n"
                           "int main(void) { return wa_image_box(&ASSET_A, 0).w; }\n");
        game.write("Images/a.png", drawing({"rr"}));
        SUCCEEDS(game.configure({"-G", "Ninja"}));
        SUCCEEDS(game.build());
        QCOMPARE(game.play().status, 2);
        game.write("Images/a.png", drawing({"rrr"}));
        SUCCEEDS(game.build());
        QCOMPARE(last.out.count("Building C"), 1);
        QCOMPARE(game.play().status, 3);
    }

    void assetsFollowTheArt_data() { addGenerators(); }

    void assetsFollowTheArt() {
        QFETCH(QString, generator);
        const GameBuild game("project(Game CXX)\nfind_package(WolfAsset REQUIRED)\nadd_executable(game main.cpp)\n"
                             "wolfasset_add_assets(game STRICT BUDGET 1000)\n");
        Outcome last;
        game.write("main.cpp", returnsWidth);
        game.write("Images/a.png", drawing({"rr"}));
        game.write("Images/other.png", drawing({"r"}));
        SUCCEEDS(game.configure({"-G", generator}));
        SUCCEEDS(game.build());
        QCOMPARE(game.play().status, 2);
        SUCCEEDS(game.build());
        QCOMPARE(last.out.count("Building CXX"), 0);

        game.write("Images/a.png", drawing({"rrr"}));
        SUCCEEDS(game.build());
        QCOMPARE(last.out.count("Building CXX"), 1);
        QCOMPARE(game.play().status, 3);

        const QByteArray committed = game.read("src/GeneratedAssets/sprites/a.cpp");
        SUCCEEDS(game.clean());
        QCOMPARE(game.read("src/GeneratedAssets/sprites/a.cpp"), committed);
        SUCCEEDS(game.build());

        game.write("Images/new/b.png", drawing({"g"}));
        SUCCEEDS(game.build());
        QVERIFY2(last.out.contains("new_b.cpp.o") && !last.out.contains("other.cpp.o"), qPrintable(last.out));

        game.remove("Images/a.png");
        game.write("Images/assets.toml", "a = {task = true, size = '5x1'}");
        SUCCEEDS(game.build());
        QCOMPARE(game.play().status, 5);

        game.remove("Images/other.png");
        game.write("Images/assets.toml", "a = {task = true, size = '5x1'}\nnew_b.runtime = false");
        SUCCEEDS(game.build());

        for (const auto& [settings, code] :
             {std::pair{"[typo]", "[orphan-key]"}, {"a = {task = true, size = '96x96'}", "[over-budget]"}}) {
            game.write("Images/assets.toml", settings);
            last = game.build();
            QVERIFY2(last.status != 0 && last.out.contains(code), qPrintable(last.out));
        }
    }

    void oddNamesAndEncodingsHideNoChange_data() { addGenerators(); }

    void oddNamesAndEncodingsHideNoChange() {
        QFETCH(QString, generator);
        const GameBuild game("project(Game CXX)\nfind_package(WolfAsset REQUIRED)\nadd_library(game STATIC)\n"
                             "wolfasset_add_assets(game)\n");
        const auto utf16 = [](const QString& text) { return encodeText({text, TextEncoding::Utf16LeWithMark}); };
        const QString atlas = "ui__old.kind = 'atlas'\n";
        Outcome last;
        game.write("Images/a[1.png", drawing({"r"}));
        game.write("Images/a;b.png", drawing({"r"}));
        game.write("Images/ui [old.aseprite", slicedFile({"ok"}));
        game.write("Images/assets.toml", utf16(atlas));
        SUCCEEDS(game.configure({"-G", generator}));
        SUCCEEDS(game.build());

        game.write("Images/assets.toml", utf16(atlas + "b = {task = true, size = '5x1'}"));
        SUCCEEDS(game.build());
        QVERIFY2(last.out.contains("/b.cpp.o"), qPrintable(last.out));
        game.write("Images/ui [old.aseprite", slicedFile({"ok", "no"}));
        SUCCEEDS(game.build());
        QVERIFY2(last.out.contains("ui__old_no.cpp.o"), qPrintable(last.out));
        game.write("Images/c.png", drawing({"g"}));
        SUCCEEDS(game.build());
        QVERIFY2(last.out.contains("/c.cpp.o"), qPrintable(last.out));
    }

    void aManifestThatDriftsStopsTheBuild_data() { addGenerators(); }

    void aManifestThatDriftsStopsTheBuild() {
        QFETCH(QString, generator);
        const GameBuild game(
            "project(Game C)\nfind_package(WolfAsset REQUIRED)\nadd_executable(game a/scene.c)\n"
            "wolfasset_add_manifest(game a/assets/index.json gen/lighthouse_assets.h ALLOW_UNDRAWN)\n");
        Outcome last;
        game.copy(sourcePath("tests/adventure"), "a");
        SUCCEEDS(game.configure({"-G", generator}));
        SUCCEEDS(game.build());
        QVERIFY(game.play().out.contains("gull.png: 3 frames"));
        SUCCEEDS(game.build());
        QCOMPARE(last.out.count("Building C"), 0);
        const QString anim = "a/assets/common/shore/gull.anim";
        game.write(anim, game.read(anim).trimmed() + '\n' + game.read(anim).split('\n').front());
        last = game.build();
        QVERIFY2(last.status != 0 && last.out.contains("gull.anim has 4 frames"), qPrintable(last.out));
    }

    void aCrossBuildRunsTheHostsExporter() {
        const GameBuild game("project(Game CXX)\nfind_package(WolfAsset REQUIRED)\nadd_library(game main.cpp)\n"
                             "wolfasset_add_assets(game OUT elsewhere)\n");
        Outcome last;
        game.write("main.cpp", returnsWidth);
        game.write("Images/a.png", drawing({"r"}));
        SUCCEEDS(game.configure({"-GNinja", "-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_CXX_FLAGS_RELEASE=-ffreestanding",
                                 "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_CXX_COMPILER=" + crossTool("g++"),
                                 "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"}));
        SUCCEEDS(game.build());
        QVERIFY(last.out.contains("sprites/a.cpp.obj"));
    }

    void aChangedHeaderIsCompiledInTheSameBuild() {
        const GameBuild game("project(Game CXX)\nfind_package(WolfAsset REQUIRED)\nadd_subdirectory(art)\n"
                             "add_executable(game main.cpp)\ntarget_link_libraries(game art)\n"
                             "wolfasset_add_assets(art)\n");
        Outcome last;
        const auto palette = [](const QByteArray& blue) {
            return "[meta]\nname = 'P'\nheader = 'P.hpp'\nmanaged = true\n[[color]]\nindex = 1\nrgb = [0, 0, " + blue +
                   "]\n";
        };
        game.write("art/CMakeLists.txt", "add_library(art STATIC)\n");
        game.write("main.cpp", "#include \"GeneratedAssets/palettes/P.hpp\"\nint main() { return P[1]; }\n");
        game.write("Images/a.png", drawing({"r"}));
        game.write("tools/palettes/p.toml", palette("16"));
        SUCCEEDS(game.configure({"-GNinja"}));
        SUCCEEDS(game.build());
        QCOMPARE(game.play().status, 2);
        game.write("tools/palettes/p.toml", palette("24"));
        SUCCEEDS(game.build());
        QCOMPARE(game.play().status, 3);
    }

    void theGamesOrderOfIncludeFoldersStays() {
        const GameBuild game("project(Game CXX)\nfind_package(WolfAsset REQUIRED)\nadd_executable(game main.cpp)\n"
                             "target_include_directories(game PRIVATE stubs stubs/../src)\n"
                             "wolfasset_add_assets(game)\n");
        Outcome last;
        game.write("main.cpp", "#include \"bus.h\"\nint main() { return bus; }\n");
        game.write("stubs/bus.h", "constexpr int bus = 1;\n");
        game.write("src/bus.h", "constexpr int bus = 2;\n");
        game.write("Images/a.png", drawing({"r"}));
        SUCCEEDS(game.configure({"-GNinja"}));
        SUCCEEDS(game.build());
        QCOMPARE(game.play().status, 1);
    }

    void theCompilerGetsTheFlagsThatItNeeds() {
        const GameBuild game("project(Game CXX)\nfind_package(WolfAsset REQUIRED)\nset(CMAKE_CXX_COMPILER_ID ${ID})\n"
                             "add_compile_options(${FLAG})\nadd_library(game STATIC)\nwolfasset_add_assets(game)\n");
        Outcome last;
        game.write("Images/a.png", drawing({"r"}));
        SUCCEEDS(game.configure({"-GNinja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DID=GNU", "-DFLAG=-std=c++23"}));
        QCOMPARE(game.compileCommands().count("-std="), 1);
        QVERIFY(!game.compileCommands().contains("/utf-8"));
        SUCCEEDS(game.configure({"-DID=MSVC", "-DFLAG="}));
        QVERIFY(game.compileCommands().contains(" /utf-8 /Zc:externConstexpr"));
    }

    void aSwitchedCheckoutBuilds_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QByteArray>("standard");
        QTest::newRow("ESP-IDF") << "" << QByteArray("static_assert(__cplusplus > 202002);\n");
        QTest::newRow("desktop") << "desktop" << QByteArray("static_assert(__cplusplus == 202002);\n");
    }

    void aSwitchedCheckoutBuilds() {
        QFETCH(QString, folder);
        QFETCH(QByteArray, standard);
        const GameBuild game("");
        Outcome last;
        SUCCEEDS(game.switchBuilds());
        game.write("src/main.cpp", standard + returnsWidth);
        game.write("Images/a.png", drawing({"rr"}));
        game.write("Images/b.png", drawing({"r"}));
        SUCCEEDS(game.configure({"-GNinja"}, folder));
        SUCCEEDS(game.build());
        game.remove("Images/b.png");
        game.write("Images/a.png", drawing({"rrrr"}));
        SUCCEEDS(game.build());
        QCOMPARE(game.play().status, 4);
    }

    void underPlatformIoTheExportIsLeftToTheHook() {
        const GameBuild game("");
        Outcome last;
        SUCCEEDS(game.switchBuilds());
        game.write("src/main.cpp", "int main() {}\n");
        game.write("Images/a.png", drawing({"r"}));
        qputenv("WOLFASSET_HOOK", "1");
        last = game.configure({"-GNinja", "-DEXTRA_COMPONENT_DIRS=src", "-DCMAKE_DISABLE_FIND_PACKAGE_WolfAsset=ON"});
        qunsetenv("WOLFASSET_HOOK");
        QVERIFY2(last.status == 0 && last.out.contains("the game's own line"), qPrintable(last.out));
        QCOMPARE(game.read("src/GeneratedAssets/WE_Assets.hpp"), "");
    }
};

WOLF_TEST(CmakePackageTest)
#include "cmake_package_test.moc"
