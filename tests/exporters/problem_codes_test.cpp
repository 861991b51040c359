#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/changes/drawing/drawing_edits.h"
#include "core/commit/commit.h"
#include "core/formats/png/png.h"
#include "core/project/scan.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/font_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/sheet_writer.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// Added to a project that has Images/a.png.
struct CodeCase {
    std::map<QString, QByteArray> files;
    QStringList arguments;
    void (*edit)(const Scratch&, const Project&) = nullptr; ///< for what only an edit can meet
};

CodeCase withTable(const QByteArray& keys) {
    return {{{"Images/assets.toml", "[a]\n" + keys}}};
}

CodeCase withArt(const QString& name, const QByteArray& bytes) {
    return {{{"Images/" + name, bytes}}};
}

CodeCase withFrames(const std::vector<int>& durations, const std::vector<Tag>& tags = {}) {
    std::vector<Frame> frames;
    frames.reserve(durations.size());
    for (const int milliseconds : durations)
        frames.push_back({drawing({"r"}), milliseconds});
    return withArt("b.ase", asepriteFile(frames, tags));
}

CodeCase withEntries(const QByteArray& entries) {
    const QByteArray index = "{'adventure': 'x', 'assets_root': 'assets', 'tasks': [" + entries + "]}";
    return {
        {{"assets/index.json", QByteArray(index).replace('\'', '"')}, {"assets/d/stray.png", writePng(drawing({"r"}))}},
        {"manifest", "assets/index.json", "--out", "x.h"}};
}

QByteArray imageEntry(const QByteArray& name, const QByteArray& more = {}) {
    return "{'type': 'image', 'dir': 'd', 'name': '" + name + "', 'size': '1x1'" + more + '}';
}

std::map<Code, CodeCase> codeCases() {
    using enum Code;
    const QString paletteFile = "tools/palettes/x.toml";
    const QByteArray meta = "[meta]\nname = 'X'\nenum = 'XSlot'\nheader = 'x.h'\n";
    Picture colourful = blankPicture({32, 2});
    QByteArray hexList;
    for (std::size_t at = 0; at < colourful.pixels.size(); ++at) {
        colourful.pixels[at] = {static_cast<std::uint8_t>(at % 32 * 8), static_cast<std::uint8_t>(at * 4), 99, 255};
        hexList += QByteArray::number(0x100000 + at * 0x20408, 16) + '\n';
    }
    const auto dot = [](Rgba colour) { return writePng(blankPicture({1, 1}, colour)); };
    const QByteArray gif = gifFile({1, 1}, {{drawing({"r"})}});
    const QStringList import = {"palette", "import", "x.hex", "--name", "X"};
    return {
        {AdobeSwatches, withArt("b.ase", "ASEF....")},
        {AmbiguousSheet, withArt("b.json", sheetJson(stripSheet("b.png", {1, 1}, 2, {{"x"}})).replace("hero", "b #x"))},
        {ArtLeftOut,
         {{{"Images/b.png", writePng(drawing({"rgb"}))},
           {"Images/assets.toml", "[b]\nkind = 'tileset'\nsize = '2x1'"}}}},
        {BrokenScene, {{{"wolfasset.toml", "scenes.s.items = [{sprite = 'B'}]"}}}},
        {ChangedOnDisk,
         {.edit =
              [](const Scratch& folder, const Project& project) {
                  folder.write("Images/a.png", drawing({"g"}));
                  commitChanges(project.snapshot, {{"Images/a.png", QByteArray("mine")}});
              }}},
        {ColoursLost, withArt("b.png", writePng(colourful))},
        {ColoursMerged, withArt("b.png", writePng({{2, 1}, {{255, 0, 0, 255}, {254, 0, 0, 255}}}))},
        {DuplicateKey, withEntries(imageEntry("a", ", 'size': '1x1'"))},
        {DuplicateSymbol, withEntries(imageEntry("a") + ',' + imageEntry("A"))},
        {EmptySprite, withArt("b.png", dot({}))},
        {ExportedFileUsed, withArt("a.ase", asepriteFile({{drawing({"r"})}}))},
        {ForeignFile, {{{"src/GeneratedAssets/sprites/a.cpp", "// mine"}}}},
        {FrameCount, withTable("frames = 7")},
        {FramesSkipped, withFrames({10, 10, 10, 10})},
        {InvalidAnim, withArt("a.anim", "0,0")},
        {InvalidIdentifier,
         {{{"i.json", R"({"adventure": "x", "prefix": "1 x", "tasks": []})"}}, {"manifest", "i.json", "--out", "x.h"}}},
        {InvalidJson, withArt("b.json", R"({"frames": [)")},
        {InvalidTag, withFrames({100}, {{"x", 0, 5}})},
        {InvalidToml, withTable("=")},
        {InvalidValue, withTable("dither = 3")},
        {MissingCharacter,
         {{{"Images/b.bdf", writeBdf(sampleFont())}, {"Images/assets.toml", "[b]\nkind = 'font'\ncharacters = 'Az'"}}}},
        {MissingFile, withTable("source = 'a.gif'")},
        {MissingKey, withEntries("{'type': 'image'}")},
        {NoEffect, withTable("margin = 1")},
        {NotDrawable,
         {{{"Images/b.gif", gif}},
          {},
          [](const Scratch&, const Project& project) { loadDrawing(project, *project.find("Images/b.gif")); }}},
        {OrphanKey, withTable("[gone]")},
        {OutOfDate, {{}, {"--check"}}},
        {OutsideAssets, withEntries(imageEntry("../../a"))},
        {OverBudget, {{}, {"--budget", "1"}}},
        {PaletteExists, {{{paletteFile, meta}, {"x.hex", "102030"}}, import}},
        {PaletteUnusable, {{{paletteFile, meta + "managed = 3"}, {"Images/assets.toml", "a.palette = 'X'"}}}},
        {PartialAlpha, withArt("b.png", dot({255, 0, 0, 200}))},
        {ReservedSymbol, withArt("eof.gif", gif)},
        {SizeMismatch, withTable("size = '5x5'")},
        {SymbolConflict, withArt("a.gif", gif)},
        {TimingApproximated, withFrames({33, 10'000})},
        {TooLarge, withArt("b.png", writePng(blankPicture({97, 1})))},
        {TooManyColours, {{{"x.hex", hexList}}, import}},
        {TooManyFrames, withFrames(std::vector(256, 100))},
        {TruncatedFile, withArt("b.gif", gif.chopped(1))},
        {Undrawn, withTable("[later]\ntask = true")},
        {UnknownAsset, {{}, {"preview", "nobody", "--out", "x.png"}}},
        {UnknownKey, withTable("colour = 1")},
        {UnknownPalette, withTable("palette = 'X'")},
        {UnlistedFile, withEntries(imageEntry("a"))},
        {UnmanagedDrift,
         {{{paletteFile, meta + "managed = false"}, {"src/WolfEngine/Graphics/ColorPalettes/x.h", "int y;"}}}},
        {UnmanagedPalette, {{{paletteFile, meta + "managed = false"}}}},
        {UnmeantChange,
         {{{paletteFile, meta + "[[color]]\nindex = 1\nname = 'R'\nrgb = [255, 0, 0]\n[[color]]\nindex = 2\nname = "
                                "'G'\nrgb = [0, 255, 0]"},
           {"Images/b.png", writePng(drawing({"rg"}))},
           {"Images/assets.toml", "[b]\npalette = 'X'\neffects.e = {slots = [1], lightness = 50}"},
           {"x.hex", "102030"}},
          import + QStringList{"--replace"}}},
        {UnportableName, withTable("[aux]\nsource = 'a.png'")},
        {Unreadable, withArt("b.png", "")},
        {UnsafeScene, {{{"wolfasset.toml", "scenes.s.items = [{sprite = 'A', at = [0, -1]}]"}}}},
        {UnusedFile, withArt("b.jpg", "\xFF\xD8\xFF\xE0")},
        {WouldOverwrite, {{}, {"preview", "--out", "Images/a.png"}}},
        {WriteFailed, {{{"src", "a file in the folder's place"}}}},
    };
}

} // namespace

class ProblemCodesTest : public QObject {
    Q_OBJECT

    const std::map<Code, CodeCase>& cases() {
        if (m_cases.empty())
            m_cases = codeCases();
        return m_cases;
    }

    std::map<Code, CodeCase> m_cases;

private slots:
    void theManualListsEveryCodeAndNoOther() {
        static const QRegularExpression quoted("`([^`]+)`");
        QStringList listed;
        for (const QString& line : QString(readFile(sourcePath("docs/problems.md"))).split('\n')) {
            for (const QRegularExpressionMatch& match : quoted.globalMatch(line.section('|', 1, 1)))
                listed << match.captured(1);
        }
        listed.removeDuplicates();
        for (const Code code : allCodes())
            QVERIFY2(listed.removeOne(codeName(code)), qPrintable(codeName(code) + " has no row"));
        QCOMPARE(listed, QStringList());
    }

    void everyCodeIsProduced_data() {
        QTest::addColumn<int>("number");
        for (const Code code : allCodes())
            QTest::newRow(qPrintable(codeName(code))) << static_cast<int>(code);
    }

    void everyCodeIsProduced() {
        QFETCH(int, number);
        const auto code = static_cast<Code>(number);
        QVERIFY2(cases().contains(code), "add a case to codeCases()");
        const CodeCase& chosen = cases().at(code);
        const Scratch folder;
        folder.write("Images/a.png", drawing({"r"}));
        for (const auto& [path, bytes] : chosen.files)
            folder.write(path, bytes);
        QString said;
        try {
            if (chosen.edit)
                chosen.edit(folder, resolveProject(scanProject(projectAt(folder.root()), ScanDepth::Full)));
            else
                said = folder.exporter(chosen.arguments + QStringList{"--verbose"}).err;
        } catch (const Failure& failure) {
            said = formatDiagnostic(failure.diagnostic());
        }
        QVERIFY2(said.contains('[' + codeName(code) + ']'), qPrintable(said));
    }
};

WOLF_TEST(ProblemCodesTest)
#include "problem_codes_test.moc"
