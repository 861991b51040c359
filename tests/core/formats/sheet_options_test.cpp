#include "tests/core/formats/reader_checks.h"
#include "tests/support/sheet_writer.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The sheet with these names, which get Aseprite's extension, and more members of "meta".
QByteArray exportedAs(const Sheet& sheet, const QString& names, const QByteArray& meta = {}) {
    QByteArray json = sheetJson(sheet);
    int number = 0;
    for (const QString& name : names.split(',')) {
        json.replace("\"hero " + QByteArray::number(number++) + ".aseprite\"",
                     '"' + name.toUtf8() + (name.contains('.') ? "\"" : ".ase\""));
    }
    return json.replace("\"image\"", QByteArray(meta).replace('\'', '"') + "\"image\"");
}

/// What each tag shows, or all frames, a `!` for each note and a `?` for each warning.
QString clipsShown(const QByteArray& json, const Picture& picture) {
    const Artwork artwork = cutSheet(readSheet(json).value(), picture);
    const QStringList frames = sketch(artwork).split(' ');
    QStringList clips = artwork.tags.empty() ? frames : QStringList();
    for (const Tag& tag : artwork.tags)
        clips << tag.name + '=' + frames.mid(tag.from, tag.to - tag.from + 1).join("");
    return clips.join(' ') + QString(countOf(artwork.problems, Severity::Note), '!') +
           QString(countOf(artwork.problems, Severity::Warning), '?');
}

QByteArray dotSheet(const QString& names, const std::vector<Tag>& tags, const QByteArray& meta = {}) {
    return exportedAs(stripSheet("a.png", {1, 1}, static_cast<int>(names.count(',')) + 1, tags), names, meta);
}

/// The entries are red, green, blue, yellow, white and black.
QString dotsShown(const QString& names, const std::vector<Tag>& tags, const QByteArray& meta = {}) {
    return clipsShown(dotSheet(names, tags, meta), drawing({"rgbywk"}));
}

} // namespace

/// The options of Aseprite's Export Sprite Sheet.
class SheetOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void severalFiles() {
        QCOMPARE(dotsShown("cat 0,cat 1,dog 0,dog 1", {{"purr", 0, 1}, {"bark", 0, 1}}), "purr=rg bark=by?");
        QCOMPARE(dotsShown("cat 0,cat 1,dog 0,dog 1,dog 2", {{"sit", 0, 0}, {"go", 1, 1}, {"run", 0, 2}}),
                 "sit=r go=g run=byw");
        QCOMPARE(dotsShown("cat,dog 0,dog 1", {{"bark", 0, 1}}), "bark=gb");
        QCOMPARE(dotsShown("cat 0,cat 1,dog 0,dog 1", {{"dog_bark", 0, 1}}), "dog_bark=by");
        QCOMPARE(dotsShown("cat 0,cat 1,dog 0,dog 1", {}), "r g b y");
    }

    void doubtNamesTheOption() {
        const QString said =
            refusal(readSheet, dotSheet("a 0,a 1,b 0,b 1,c 0,c 1", {{"x", 0, 0}, {"y", 1, 1}, {"z", 0, 1}}));
        VERIFY_HOLDS(said, "Item Tagname");
        VERIFY_HOLDS(said, "[ambiguous-sheet]");
        VERIFY_HOLDS(refusal(readSheet, dotSheet("a #x 0,a #x 2", {{"x", 0, 1}})), "Split Tags off");
        VERIFY_HOLDS(readSheet(dotSheet("a 0,a 1", {{"x", 0, 4}})).value().problems.at(0).message, "Ignore Empty off");
    }

    void ignoreEmpty() {
        QCOMPARE(dotsShown("a 0,a 2,a 3", {{"blink", 0, 2}, {"end", 3, 4}}), "blink=r.g end=b.!");
        QCOMPARE(dotsShown("a 1,a 2", {{"rise", 0, 2}}), "rise=.rg!");
        QCOMPARE(dotsShown("a 0,a 2", {}), "r . g!?");
        const QByteArray sorted = QJsonDocument::fromJson(dotSheet("a 0,a 2,a 10", {{"x", 9, 10}})).toJson();
        QCOMPARE(clipsShown(sorted, drawing({"rgb"})), "x=.b!");
    }

    void namesOfFilesAreNoEvidence() {
        for (const char* names : {"run (1),run (2),run (3)", "run,run (copy),run (other copy)", "a 0,a 50,a 100"})
            QCOMPARE(dotsShown(names, {}), "r g b");
        QCOMPARE(dotsShown("a 0,a 50,a 100", {{"x", 0, 2}}), "x=rgb?");
    }

    void splitTags() {
        QCOMPARE(dotsShown("a #x 0,a #x 1,a #hit 1,a #y 0,a #y 1", {{"x", 1, 2}, {"hit 1", 4, 4}, {"y", 6, 7}}),
                 "x=rg hit 1=b y=yw");
        QCOMPARE(dotsShown("a #x 0,a #x 1,a #x 0,a #x 1", {{"x", 0, 1}, {"x", 5, 6}}), "x=rg x=by");
        QCOMPARE(dotsShown("cat #x 0,cat #x 1,dog #x 0,dog #x 1", {{"x", 0, 1}, {"x", 0, 1}}), "x=rg x=by");
        QCOMPARE(dotsShown("x_0.png,x_1.png,y_0.png,y_1.png", {{"x", 1, 2}, {"y", 4, 5}}), "x=rg y=by");
    }

    void oneTagsFrames() {
        QCOMPARE(dotsShown("a #run 0,a #run 1,a #run 2", {{"idle", 0, 1}, {"run", 2, 4}, {"step", 3, 4}}),
                 "run=rgb step=gb!");
    }

    void splitLayers() {
        const Sheet sheet = stripSheet("a.png", {2, 1}, 4, {{"idle", 0, 1}});
        const QString names = "a (body) 0,a (body) 1,a (hat) 0,a (hat) 1";
        const Picture picture = drawing({"rrgg.bw."});
        QCOMPARE(clipsShown(exportedAs(sheet, names), picture), "idle=rbwg?");
        QCOMPARE(clipsShown(exportedAs(sheet, names, "'layers': [{'name': 'hat'}, {'name': 'body'}],"), picture),
                 "idle=rrgg!");
        QCOMPARE(clipsShown(exportedAs(sheet, names,
                                       "'layers': [{'name': 'body'}, {'name': 'hat', 'blendMode': 'multiply'}],"),
                            picture),
                 "idle=rkgg!");
        QCOMPARE(clipsShown(exportedAs(sheet, "a (L) 0,a (L) 1,a (L) 0,a (L) 1"), picture), "idle=rbwg?");
        VERIFY_HOLDS(
            refusal(readSheet, exportedAs(sheet, names,
                                          "'layers': [{'name': 'body', 'cels': [{'zIndex': 1}]}, {'name': 'hat'}],")),
            "turn off Split Layers");
    }

    void trimByGrid() {
        const QByteArray json = sheetJson({"a.png", {2, 1}, {{{0, 0, 4, 1}, {-1, 0}}}});
        QCOMPARE(clipsShown(json, drawing({".rg."})), "rg");
        VERIFY_HOLDS(refusal(clipsShown, json, drawing({".rgb"})), "Trim By Grid off");
    }

    void splitGrid() {
        Sheet sheet = stripSheet("a.png", {1, 1}, 4);
        sheet.frames[1].offset = sheet.frames[3].offset = {1, 0};
        QCOMPARE(clipsShown(exportedAs(sheet, "a 0,a 0,a 1,a 1"), drawing({"rgby"})), "rg by!");
        sheet.frames[2].offset = {0, 1};
        sheet.frames[3].offset = {1, 1};
        QCOMPARE(clipsShown(exportedAs(sheet, "a,a,a,a"), drawing({"rgby"})), "r g b y!");
    }

    void sheetsWhoseTagsCountTheirEntriesStaySo() {
        const std::vector<Tag> tags = {{"idle", 0, 1}, {"walk", 2, 3}};
        for (const char* names : {"idle 0,idle 1,walk 0,walk 1", "a #idle 0,a #idle 1,a #walk 0,a #walk 1",
                                  "p 0,p 1,q 2,q 3", "p 0,p 1,q 0,q 1", "a (2) 0,a (2) 1,a (2) 2,a (2) 3", "a,b,c,d"})
            QCOMPARE(dotsShown(names, tags), "idle=rg walk=by");
        QCOMPARE(dotsShown("1.png,5.png,6.png,9.png", tags), "idle=rg walk=by?");
        QCOMPARE(dotsShown("a 1,a 2,a 3,a 4", tags), "idle=rg walk=by?");
        QCOMPARE(dotsShown("1.png,2.png,3.png,4.png", tags), "idle=rg walk=by?");
        QCOMPARE(dotsShown("a 0,a 2,a 3,a 5", tags, "'version': '1.2.25-x64',"), "idle=rg walk=by");
    }

    void slicesFollowTheFrames() {
        const QByteArray slices =
            "'slices': [{'name': 'bad', 'keys': [{}]}, {'name': 'hit', 'keys': ["
            "{'frame': 0, 'bounds': {'x': -1, 'y': 2, 'w': 3, 'h': 4}, 'pivot': {'x': 1, 'y': 0}},"
            "{'frame': 3, 'bounds': {'x': 0, 'y': 0, 'w': 0, 'h': 0}}]}],";
        const Artwork artwork =
            cutSheet(readSheet(dotSheet("a #x 0,a #x 1", {{"x", 2, 3}}, slices)).value(), drawing({"rg"}));
        QCOMPARE(artwork.slices, (std::vector<Slice>{{"hit", {{0, {-1, 2, 3, 4}, Point{1, 0}}, {1}}}}));
        VERIFY_HOLDS(formatDiagnostic(artwork.problems.at(0)), "note: this slice is left out");
    }

    void gapsAreBounded() {
        VERIFY_HOLDS(refusal(readSheet, dotSheet("a 0,a 60000", {{"x", 0, 60000}})), "[too-large]");
    }
};

WOLF_TEST(SheetOptionsTest)
#include "sheet_options_test.moc"
