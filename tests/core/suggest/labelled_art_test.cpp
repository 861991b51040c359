// The cases that core/suggest/weights.h is tuned against. A label says what a file is:
//   plain               it needs no settings
//   picture             one picture that must be made to fit; it is "scaled" as well when that takes `resize`
//   16x16, 16x16+1+2    cells of this size, with a margin and a spacing
//   4 frames            one of that many numbered files
//   atlas
// " key #ff00ff" follows for a transparent colour, and "maybe " goes before a first guess that is not sure.
#include "core/base/file_roles.h"
#include "core/formats/maps/read_map.h"
#include "core/model/hex_text.h"
#include "core/pipeline/build.h"
#include "core/project/scan.h"
#include "core/sources/source_format.h"
#include "core/suggest/suggest.h"
#include "tests/support/paths.h"
#include "tests/support/sample_art.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QTest>

#include <random>

using namespace wolf;
using namespace wolf::test;

namespace {

QString labelOf(const Suggestion& suggestion) {
    const AssetSettings& settings = suggestion.guesses.front().settings;
    QString label = "plain";
    if (suggestion.files.size() > 1)
        label = QString("%1 frames").arg(suggestion.files.size());
    else if (settings.kind == AssetKind::Atlas)
        label = "atlas";
    else if (settings.declared.size)
        label = sizeText(*settings.declared.size);
    else if (settings.kind == AssetKind::Background || settings.trim || settings.resize || settings.shrink > 1)
        label = "picture";
    if (settings.margin > 0 || settings.spacing > 0)
        label += QString("+%1+%2").arg(settings.margin).arg(settings.spacing);
    if (settings.resize)
        label += " scaled";
    if (settings.transparent)
        label += " key " + hexText(*settings.transparent).toLower();
    return suggestion.isSure() ? label : "maybe " + label;
}

/// By the path under Images/. A file that is only offered a choice, and exports as it is, is plain.
std::map<QString, QString> labelsIn(const Scratch& scratch) {
    const Project project = resolveProject(scanProject(projectAt(scratch.root()), ScanDepth::Settings));
    std::map<QString, QString> labels;
    // A map that is asked about takes its pictures, and a JPEG that is asked about gets a guess.
    std::vector<QString> asked;
    for (const auto& [path, file] : project.snapshot.files) {
        labels[project.snapshot.paths.underImages(path)] = "plain";
        const SourceFormat* format = sourceFormatOf(path);
        if (!(format && format->needsExtension) && !looksLikeMap(project.snapshot.read(path)))
            asked.push_back(path);
    }
    for (const Suggestion& suggestion : suggest(project, asked)) {
        const Asset* asset = project.find(suggestion.files.front());
        if (suggestion.isSure() || !asset || !buildAsset(project.snapshot, *asset, nullptr).converted)
            for (const QString& file : suggestion.files)
                labels[project.snapshot.paths.underImages(file)] = labelOf(suggestion);
    }
    return labels;
}

struct DrawnFile {
    QString name;
    Picture picture;
    QString label;
};

using DrawnFolder = std::vector<DrawnFile>;

constexpr Rgb blackKey{0, 0, 0};

/// A disc with a hole, in the middle of its canvas.
Picture ringOf(int canvas, int radius, int hole, Rgb colour) {
    Picture picture = blankPicture({canvas, canvas});
    for (int y = 0; y < canvas; ++y) {
        for (int x = 0; x < canvas; ++x) {
            const int distance = (x - canvas / 2) * (x - canvas / 2) + (y - canvas / 2) * (y - canvas / 2);
            if (distance <= radius * radius && distance >= hole * hole)
                picture.at({x, y}) = opaque(colour);
        }
    }
    return picture;
}

/// Each frame is cut to its own size.
DrawnFolder growingRings(const QString& name, bool hollow, bool cooling, const QString& label) {
    DrawnFolder files;
    for (int step = 0; step < 5; ++step) {
        const int radius = 4 + 4 * step;
        files.push_back(
            {name.arg(step),
             ringOf(2 * radius + 1, radius, hollow ? 9 * step / 2 : 0, rgbOf(255, cooling ? 240 - 56 * step : 200, 40)),
             label});
    }
    return files;
}

/// White on black: scattered dots, and in some tiles a flat fill.
Picture twoColourTiles(int side, int columns, int rows) {
    std::mt19937 random(side);
    std::vector<Picture> tiles;
    for (int count = 0; count < columns * rows; ++count) {
        const bool light = random() % 2 == 0;
        Picture& tile = tiles.emplace_back(blankPicture({side, side}));
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const bool dotted = x > 0 && y > 0 && x < side - 1 && y < side - 1 && random() % 3 == 0;
                tile.at({x, y}) = light != dotted ? Rgba{255, 255, 255, 255} : Rgba{20, 20, 30, 255};
            }
        }
    }
    return sheetOf(tiles, columns);
}

Picture withCorner(Picture picture, Rgb colour) {
    overwrite(picture, blankPicture({3, 3}, opaque(colour)), {0, 0});
    return picture;
}

/// Four frames of a flat colour, with a few dashes that drift.
Picture ripples() {
    std::vector frames(4, blankPicture({16, 16}, {60, 120, 200, 255}));
    for (int frame = 0; frame < 4; ++frame)
        for (const Point dash : {Point{3, 3}, Point{8, 7}, Point{5, 12}})
            overwrite(frames[frame], blankPicture({3 + frame % 2, 1}, {220, 240, 255, 255}), dash);
    return sheetOf(frames, 4);
}

Picture roomyFigure(int kind) {
    Picture picture = blankPicture({20, 28});
    overwrite(picture, walker({16, 24}, kind, kind), {2, 2});
    return picture;
}

std::map<QString, DrawnFolder> drawnFolders() {
    const auto figureOn = [](Rgb colour, int kind) { return onBackdrop(roomyFigure(kind), colour); };
    const Rgb green{0, 255, 0};
    DrawnFolder fading = growingRings("burst%1.png", true, false, "6 frames");
    fading.push_back({"burst5.png", blankPicture({1, 1}), "6 frames"});
    DrawnFolder specks = growingRings("particle%1.png", false, false, "plain");
    specks.resize(3);
    return {
        {"a key that most of a folder shows",
         {{"ann.png", figureOn(blackKey, 0), "plain key #000000"},
          {"bob.png", figureOn(blackKey, 1), "plain key #000000"},
          {"cid.png", figureOn(blackKey, 2), "plain key #000000"},
          {"crate.png", withCorner(groundTile(16, 1), blackKey), "plain key #000000"},
          {"sand.png", groundTile(16, 2), "plain"},
          {"sky.png", withCorner(groundTile(64, 3), blackKey), "plain"}}},
        {"a garish key inside a sibling",
         {{"ann.png", figureOn(green, 0), "plain key #00ff00"},
          {"window.png", onBackdrop(ringOf(17, 17, 4, {90, 60, 30}), green), "plain key #00ff00"}}},
        {"a key on numbered scenery",
         {{"tree1.png", figureOn(blackKey, 0), "plain key #000000"},
          {"tree2.png", figureOn(blackKey, 3), "plain key #000000"}}},
        {"portraits on black",
         {{"face1.png", figureOn(blackKey, 0), "plain"},
          {"face2.png", figureOn(blackKey, 1), "plain"},
          {"face3.png", figureOn(blackKey, 2), "plain"}}},
        {"black among files with real transparency",
         {{"ann.png", figureOn(blackKey, 0), "plain"},
          {"bob.png", figureOn(blackKey, 1), "plain"},
          {"cid.png", roomyFigure(2), "plain"}}},
        {"specks on water", {{"idle.png", ripples(), "16x16"}}},
        {"an effect that changes size and colour", growingRings("smoke%1.png", false, true, "5 frames")},
        {"an effect with no telling name", growingRings("k%1.png", true, false, "5 frames")},
        {"an effect that ends in nothing", fading},
        {"three sizes of a particle", specks},
        {"things sorted by size", growingRings("planet%1.png", false, false, "plain")},
        {"tiles of two colours", {{"art.png", twoColourTiles(16, 14, 10), "16x16"}}},
        {"small tiles of two colours", {{"art.png", twoColourTiles(8, 16, 16), "8x8"}}},
        {"one large disc, whose flat sides lie on a grid",
         {{"art.png", onBackdrop(ringOf(256, 68, 0, {0, 0, 255}), {255, 255, 255}), "maybe picture scaled"}}},
        {"large pixel art", {{"art.png", groundTile(301, 1), "maybe picture scaled"}}},
        {"a large painting", {{"art.png", painting({301, 301}), "picture scaled"}}},
    };
}

} // namespace

class LabelledArtTest : public QObject {
    Q_OBJECT

private slots:
    void drawnArtIsWhatItsLabelSays() {
        const Scratch scratch;
        std::map<QString, QString> expected;
        int number = 0;
        QStringList titles;
        for (const auto& [title, files] : drawnFolders()) {
            for (const DrawnFile& file : files) {
                const QString path = QString("%1/%2").arg(number).arg(file.name); // Words in a path are evidence.
                scratch.write("Images/" + path, file.picture);
                expected[path] = file.label;
            }
            titles << title;
            ++number;
        }
        const std::map<QString, QString> found = labelsIn(scratch);
        QStringList wrong;
        for (const auto& [path, label] : expected)
            if (found.at(path) != label)
                wrong << titles[path.section('/', 0, 0).toInt()] + ": " + path + " is " + found.at(path);
        QVERIFY2(wrong.empty(), qPrintable(wrong.join('\n')));
    }

    void corpusArtIsWhatItsLabelSays_data() {
        QTest::addColumn<bool>("withMaps");
        QTest::newRow("as it comes") << true;
        QTest::newRow("with no map beside it") << false;
    }

    /// The table is model-labelled, from the maps and from contact sheets. `without_maps` is "same", "-" for a file
    /// that is not tried so, or the wrong answer that is given today.
    void corpusArtIsWhatItsLabelSays() {
        SKIP_WITHOUT_CORPUS();
        QFETCH(const bool, withMaps);
        const Scratch scratch;
        const QDir corpus(corpusPath());
        std::map<QString, QString> expected;
        for (const auto& row : readTable(sourcePath("tests/core/suggest/corpus_labels.tsv"))) {
            const QString label =
                withMaps || row.at("without_maps") == u"same" ? row.at("label") : row.at("without_maps");
            if (label == u"-")
                continue;
            const QString folder = row.at("files").section('/', 0, -2);
            const QStringList names = QDir(corpus.filePath(folder)).entryList({row.at("files").section('/', -1)});
            QVERIFY2(!names.empty(), qPrintable(row.at("files")));
            // The first row that names a file counts.
            for (const QString& name : names)
                if (expected.emplace(folder + '/' + name, label).second)
                    scratch.copy(corpus.filePath(folder + '/' + name), "Images/" + folder + '/' + name);
        }
        QDirIterator descriptions(corpus.path(), {"*.tmx", "*.tsx", "*.tmj", "*.tsj", "*.ldtk", "*.xml", "*.json"},
                                  QDir::Files, QDirIterator::Subdirectories);
        while (withMaps && descriptions.hasNext()) {
            const QString path = corpus.relativeFilePath(descriptions.next());
            if (path.startsWith("maps/") || extensionOf(path) == u"xml")
                scratch.copy(corpus.filePath(path), "Images/" + path);
        }
        const std::map<QString, QString> found = labelsIn(scratch);
        QStringList wrong;
        for (const auto& [path, label] : expected)
            if (found.at(path) != label)
                wrong << path + " is " + found.at(path) + ", not " + label;
        QVERIFY2(wrong.empty(), qPrintable(wrong.join('\n')));
    }
};

WOLF_TEST(LabelledArtTest)
#include "labelled_art_test.moc"
