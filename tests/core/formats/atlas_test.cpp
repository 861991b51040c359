#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/atlas/atlas.h"
#include "core/formats/png/png.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The first entry stands on line 2.
QByteArray atlasXml(const QByteArray& entries) {
    return "<TextureAtlas imagePath='a.png'>\n" + entries + "\n</TextureAtlas>\n";
}

QByteArray atlasJson(const QByteArray& frames) {
    return "{\"frames\": " + QByteArray(frames).replace('\'', '"') + R"(, "meta": {"image": "a.png"}})";
}

/// Each entry of an atlas over "rg/by", or its problem.
QStringList restoredEntries(const std::optional<Atlas>& atlas) {
    const Picture picture = drawing({"rg", "by"});
    QStringList entries;
    for (const AtlasEntry& entry : atlas.value().entries) {
        const QString fault = refusal(restoredEntry, entry, picture);
        entries << entry.name + '=' + (fault == "accepted" ? sketch({{{restoredEntry(entry, picture)}}}) : fault);
    }
    return entries;
}

} // namespace

class AtlasTest : public QObject {
    Q_OBJECT

private slots:
    void everyDialectIsRestored() {
        const QStringList expected = {"top.png=rg", "trimmed=../.b", "turned=.gy", "whole=gy/rb"};
        QCOMPARE(restoredEntries(readXmlAtlas(atlasXml(R"(
            <SubTexture name="top.png" x="0" y="0" width="2.0" height="1"/>
            <SubTexture name="trimmed" x="0" y="1" width="1" height="1" frameX="-1" frameY="-1" frameWidth="2" frameHeight="2"/>
            <SubTexture name="turned" x="1" y="0" width="1" height="2" rotated="true" frameX="-1" frameY="0" frameWidth="3" frameHeight="1"/>
            <subtexture name="whole" x="0" y="0" width="2" height="2" rotated="true"></subtexture>)"))),
                 expected);
        QCOMPARE(restoredEntries(readXmlAtlas(atlasXml(R"(
            <sprite n="top.png" x="0" y="0" w="2" h="1"/>
            <sprite n="trimmed" x="0" y="1" w="1" h="1" oX="1" oY="1" oW="2" oH="2"/>
            <sprite n="turned" x="1" y="0" w="1" h="2" r="y" oX="1" oY="0" oW="3" oH="1"/>
            <sprite n="whole" x="0" y="0" w="2" h="2" r="y"/>)"))),
                 expected);
        QCOMPARE(restoredEntries(readJsonAtlas(atlasJson(R"({
            'top.png': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}},
            'trimmed': {'frame': {'x': 0, 'y': 1, 'w': 1, 'h': 1}, 'spriteSourceSize': {'x': 1, 'y': 1, 'w': 1, 'h': 1},
                        'sourceSize': {'w': 2, 'h': 2}},
            'turned': {'frame': {'x': 1, 'y': 0, 'w': 2, 'h': 1}, 'rotated': true,
                       'spriteSourceSize': {'x': 1, 'y': 0, 'w': 2, 'h': 1}, 'sourceSize': {'w': 3, 'h': 1}},
            'whole': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'rotated': true}})"))),
                 expected);
    }

    void pivotsAndIndicesComeAlong() {
        const auto pivotOf = [](const std::optional<Atlas>& atlas) { return atlas.value().entries.at(0).pivot; };
        const std::optional<Point> foot = Point{2, 3};
        QCOMPARE(pivotOf(readXmlAtlas(
                     atlasXml("<SubTexture name='a' x='0' y='0' width='4' height='4' pivotX='2.5' pivotY='4'/>"))),
                 foot);
        QCOMPARE(pivotOf(readXmlAtlas(atlasXml("<sprite n='a' x='0' y='0' w='4' h='4' pX='0.5' pY='1'/>"))), foot);
        QCOMPARE(pivotOf(readJsonAtlas(atlasJson(
                     "[{'filename': 'a', 'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'pivot': {'x': 0.5, 'y': 1}}]"))),
                 foot);
        Picture picture = drawing({"r", "g"});
        picture.indices = {7, 9};
        QCOMPARE(restoredEntry({"a", {0, 0, 1, 2}, {1, 0}, {3, 1}, 1}, picture).indices,
                 (std::vector<std::uint8_t>{0, 7, 9}));
    }

    void libGdxTurnsTheOtherWayAndCountsFromBelow() {
        const QStringList expected = {"top=rg", "trimmed=.b/..", "turned=.yg", "run_3=br/yg"};
        QCOMPARE(
            restoredEntries(readGdxAtlas(
                "\r\na.png\r\nsize: 2,2\r\nformat: RGBA8888\r\nrepeat: none\r\n"
                "top\r\n  rotate: false\r\n  xy: 0, 0\r\n  size: 2, 1\r\n  index: -1\r\n"
                "trimmed\r\n  xy: 0, 1\r\n  size: 1, 1\r\n  split: 1, 1, 1, 1\r\n  orig: 2, 2\r\n  offset: 1, 1\r\n"
                "turned\r\n  rotate: true\r\n  xy: 1, 0\r\n  size: 2, 1\r\n  orig: 3, 1\r\n  offset: 1, 0\r\n"
                "run\r\n  rotate: true\r\n  xy: 0, 0\r\n  size: 2, 2\r\n  index: 3\r\n")),
            expected);
        QCOMPARE(restoredEntries(readGdxAtlas("a.png\nsize:2,2\ntop\nbounds:0,0,2,1\ntrimmed\nbounds:0,1,1,1\n"
                                              "offsets:1,1,2,2\nturned\nbounds:1,0,2,1\noffsets:1,0,3,1\nrotate:90\n"
                                              "run\nindex:3\nbounds:0,0,2,2\nrotate:true")),
                 expected);
        QCOMPARE(restoredEntries(readGdxAtlas("a.png\na\nbounds:0,0,2,2\nrotate:180\nb\nbounds:0,0,2,2\nrotate:270")),
                 (QStringList{"a=yb/gr", "b=gy/rb"}));
        const AtlasEntry dim = readGdxAtlas("a.png\npma:true\na\nbounds:0,0,1,1").value().entries.at(0);
        QCOMPARE(restoredEntry(dim, blankPicture({1, 1}, {200, 0, 0, 200})).pixels.at(0), (Rgba{255, 0, 0, 200}));
    }

    void libGdxFaultsHaveTheirPlace() {
        const QStringList entries =
            restoredEntries(readGdxAtlas("a.png\na\nbounds:0,0,1\nb\nbounds:0,0,1,1\nrotate:45\nc\nsize:1,1"));
        VERIFY_HOLDS(entries.at(0), "a=f:3: error: \"bounds\" must be 4 whole numbers");
        VERIFY_HOLDS(entries.at(1), "b=f:6: error: \"rotate\" must be");
        VERIFY_HOLDS(entries.at(2), "c=f:7: error: this region needs");
        QVERIFY(!readGdxAtlas("just\nwords"));
        QByteArray pages;
        for (int page = 0; page <= limits::pages; ++page)
            pages += QByteArray::number(page) + ".png\na\nbounds:0,0,1,1\n\n";
        VERIFY_HOLDS(refusal(readGdxAtlas, pages), "over 64 pages");
        QCOMPARE(withGdxPages("\r\na.png \r\nsize: 1,1\r\na.png\r\n xy: 0,0\r\n\r\nb.png\r\n", {"c.png", "d.png"}),
                 "\r\nc.png \r\nsize: 1,1\r\na.png\r\n xy: 0,0\r\n\r\nd.png\r\n");
    }

    void packersHabitsLoseNoArt() {
        QCOMPARE(restoredEntries(readXmlAtlas(atlasXml(
                     "<SubTexture name='over' x='0' y='0' width='2' height='1' frameX='-1' frameY='0' frameWidth='2' "
                     "frameHeight='1'/><SubTexture name='none' x='0' y='0' width='0' height='0' frameWidth='2' "
                     "frameHeight='1'/><SubTexture name='v1' x='0' y='1' w='2' h='1'/>"))),
                 (QStringList{"over=.rg", "none=..", "v1=by"}));
        QCOMPARE(restoredEntries(readXmlAtlas("<!-- Created with Free texture packer -->\n<?xml version='1.0'?>" +
                                              atlasXml("<sprite n='a' x='1' y='0' w='2' h='1' r='y'/>"))),
                 QStringList{"a=gy"});
        QCOMPARE(restoredEntries(readJsonAtlas(atlasJson(
                     "{'kept': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'trimmed': false, 'spriteSourceSize': "
                     "{'x': 1, 'y': 5, 'w': 2, 'h': 1}, 'sourceSize': {'w': 2, 'h': 1}}}"))),
                 QStringList{"kept=rg"});
    }

    void aSparrowPivotCarriesOnThroughItsAnimation() {
        QByteArray entries;
        for (const char* start : {"'walk0000' pivotX='1' pivotY='3'", "'post' pivotY='2'", "'walk0001'", "'run0000'"})
            entries += QByteArray("<SubTexture name=") + start + " x='0' y='0' width='4' height='4'/>";
        const Atlas atlas = readXmlAtlas(atlasXml(entries)).value();
        QCOMPARE(atlas.entries.at(1).pivot, std::optional(Point{0, 2}));
        QCOMPARE(atlas.entries.at(2).pivot, std::optional(Point{1, 3}));
        QVERIFY(!atlas.entries.at(3).pivot);
        QCOMPARE(atlas.animations, (std::vector<AtlasAnimation>{{"walk", {0, 2}}}));
    }

    void theDeclaredEncodingCounts() {
        const QString text = atlasXml("<sprite n='épée' x='0' y='0' w='1' h='1'/>");
        const QString declared = "<?xml version='1.0' encoding='ISO-8859-1'?>" + text;
        for (const QByteArray& bytes : {declared.toLatin1(), declared.toUtf8()})
            QCOMPARE(readXmlAtlas(bytes).value().entries.at(0).name, "épée");
        VERIFY_HOLDS(readXmlAtlas(text.toLatin1()).value().problems.at(0).message, "save the file as UTF-8");
    }

    void aBadEntryCostsOnlyItself() {
        const QStringList entries =
            restoredEntries(readXmlAtlas(atlasXml("<sprite n='a' x='0' y='0' w='one' h='1'/>\n"
                                                  "<sprite n='b' x='2' y='0' w='1' h='1'/>\n"
                                                  "<sprite x='0' y='0' w='1' h='1'/>\n"
                                                  "<sprite n='d' x='0' y='0' w='1' h='1' oX='5' oW='2' oH='2'/>\n"
                                                  "<sprite n='e' x='0' y='0' w='1' h='1' oW='60000' oH='2'/>\n"
                                                  "<sprite n='f' x='0' y='0' w='1' h='1'/>")));
        VERIFY_HOLDS(entries.at(0), "a=f:2: error: \"w\" must be a whole number");
        VERIFY_HOLDS(entries.at(1), "b=f:3: error: \"b\", 1x1 at 2,0, leaves the 2x2 picture");
        VERIFY_HOLDS(entries.at(2), "=f:4: error: this entry has no name");
        VERIFY_HOLDS(entries.at(3), "d=f:5: error: this frame leaves its 2x2 canvas");
        VERIFY_HOLDS(entries.at(4), "[too-large]");
        QCOMPARE(entries.at(5), "f=r");
        const QStringList json =
            restoredEntries(readJsonAtlas(atlasJson("{'a': 3,\n'b': {'frame': {'x': 1, 'y': 1, 'w': 1, 'h': 1}}}")));
        VERIFY_HOLDS(json.at(0), "a=f:1:18: error: \"frame\" is missing");
        QCOMPARE(json.at(1), "b=y");
    }

    void aCommentMayComeBeforeTheDeclaration() {
        const QByteArray clean = atlasXml("<sprite n='a' x='0' y='0' w='1' h='1'/>");
        for (const char* comment : {" <!-- packed -->", "<!-- <?xml old -->"})
            QCOMPARE(readXmlAtlas(comment + ("<?xml version='1.0'?>" + clean)), readXmlAtlas(clean));
    }

    void anyEncodingWorks() {
        const QString text = "<?xml version='1.0' encoding='UTF-8'?>\r\n<!-- packed -->\r\n" +
                             QString(atlasXml("<sprite n='ö &amp; x' x='0' y='0' w='1' h='1'/>"));
        for (const auto encoding : {TextEncoding::Utf8WithMark, TextEncoding::Utf16LeWithMark, TextEncoding::Utf16Be})
            QCOMPARE(
                readXmlAtlas(encodeText({text, encoding})),
                (Atlas{"a.png", {{.name = "ö & x", .area = {0, 0, 1, 1}, .canvas = {1, 1}, .line = 4}}, {"a.png"}}));
    }

    void otherFilesAreNoAtlas() {
        for (const char* text : {"x", "<map/>", "<broken", "<map><TextureAtlas/></map>", "[1]"})
            QVERIFY2(!readXmlAtlas(text) && !readJsonAtlas(text), text);
    }

    void brokenXmlIsRefusedWithItsPlace() {
        const QByteArray whole = atlasXml("<sprite n='a' x='0' y='0' w='1' h='1'/>").trimmed();
        for (qsizetype length = whole.indexOf(' '); length < whole.size(); ++length)
            VERIFY_HOLDS(refusal(readXmlAtlas, whole.left(length)), "the XML is broken");
        VERIFY_HOLDS(refusal(readXmlAtlas, atlasXml("<sprite n=a/>")), "f:2:");
        VERIFY_HOLDS(refusal(readXmlAtlas, atlasXml("")), "no entries");
    }

    void limitsHold() {
        VERIFY_HOLDS(refusal(readXmlAtlas, atlasXml(QByteArray("<sprite/>").repeated(limits::frames + 1))),
                     "over 4096 entries");
        VERIFY_HOLDS(
            refusal(readXmlAtlas, atlasXml(QByteArray("<sprite n='a' x='0' y='0' w='4096' h='4096'/>").repeated(17))),
            "[too-large]");
        VERIFY_HOLDS(refusal(readXmlAtlas, "<!DOCTYPE a [<!ENTITY b 'c'>]>" + atlasXml("")), "entities");
    }

    void realEntriesEqualTheirLoosePictures() {
        SKIP_WITHOUT_CORPUS();
        std::multimap<QString, Picture> loose;
        for (QDirIterator file(corpusPath("packs/pixel-cars/PNG"), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const Picture picture = readPng(readFile(file.next()));
            loose.emplace(file.fileName(), picture);
        }
        int equal = 0;
        for (const char* name : {"cars", "characters", "complete", "props"}) {
            const QString stem = corpusPath("packs/pixel-cars/Spritesheet/spritesheet_") + name;
            const Picture picture = readPng(readFile(stem + ".png"));
            const Atlas atlas = readXmlAtlas(readFile(stem + ".xml")).value();
            for (const AtlasEntry& entry : atlas.entries) {
                const auto [first, last] = loose.equal_range(entry.name);
                equal += std::any_of(first, last, [&](const auto& named) {
                    return differingPixels(named.second, restoredEntry(entry, picture)) == 0;
                });
            }
        }
        QCOMPARE(equal, 150);
        const Atlas flash = readJsonAtlas(readFile(corpusPath("packs/flash-json/p3_walk.json"))).value();
        QCOMPARE(flash.entries.size(), 11U);
        for (const AtlasEntry& entry : flash.entries)
            QCOMPARE(restoredEntry(entry, readPng(readFile(corpusPath("packs/flash-json/p3_walk.png")))).size,
                     (Size{73, 97}));
    }
};

WOLF_TEST(AtlasTest)
#include "atlas_test.moc"
