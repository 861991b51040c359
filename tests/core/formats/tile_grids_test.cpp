#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/maps/tile_grids.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

const TileGrid caveGrid{"../art/cave.png", {40, 28}, {8, 12}, 1, 2, Rgb{255, 0, 255}};

const QString caveTsx = "<tileset tilewidth='8' tileheight='12' margin='1' spacing='2'>\n<tileoffset x='1' y='1'/>\n"
                        "<image source='../art/cave.png' trans='ff00ff' width='40' height='28'/>\n</tileset>\n";

const QString caveTsj = "{\"image\": \"..\\/art\\/cave.png\", \"imagewidth\": 40, \"imageheight\": 28, \"margin\": 1,\n"
                        "\"spacing\": 2, \"tilewidth\": 8, \"tileheight\": 12, \"transparentcolor\": \"#ff00ff\"}\n";

} // namespace

class TileGridsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTiledsFilesHoweverTheyAreSaved() {
        const QString tmx = "<?xml version='1.0' encoding='UTF-8'?>\n<map tilewidth='4' tileheight='4'>"
                            "<tileset firstgid='1' source='other.tsx'/>" +
                            caveTsx + "</map>";
        const QString tmj =
            "{\"tilewidth\": 4, \"tileheight\": 4, \"tilesets\": [{\"source\": \"a.tsj\"}, " + caveTsj + "]}";
        for (QString text : {caveTsx, caveTsj, tmx, tmj}) {
            QVERIFY2(readTileGrids(text.toUtf8()) == std::vector{caveGrid}, qPrintable(text));
            text.replace("\n", "\r\n");
            for (const TextEncoding encoding : {TextEncoding::Utf8WithMark, TextEncoding::Utf16LeWithMark})
                QVERIFY2(readTileGrids(encodeText({text, encoding})) == std::vector{caveGrid}, qPrintable(text));
        }
    }

    void readsAnLdtkProjectWithManyCells() {
        const QByteArray project =
            "{\"defs\": {\"tilesets\": [{\"relPath\": null, \"tileGridSize\": 16}, {\"relPath\": \"a.png\", "
            "\"tileGridSize\": 8, \"padding\": 1, \"spacing\": 2, \"pxWid\": 40, \"pxHei\": 20}]}, \"levels\": [" +
            QByteArray("0,").repeated(limits::jsonValues) + "0]}";
        QVERIFY((readTileGrids(project) == std::vector<TileGrid>{{"a.png", {40, 20}, {8, 8}, 1, 2}}));
    }

    void findsNoneWhereNoPictureIsCut() {
        const auto changed = [](const char* from, const char* to) { return QString(caveTsx).replace(from, to); };
        const QStringList texts{
            "<tileset tilewidth='8' tileheight='8'><tile id='0'><image source='a.png'/></tile></tileset>",
            changed("'8'", "'0'"),
            changed("'12'", "'99999999'"),
            changed("margin='1'", "margin='-1'"),
            "<!DOCTYPE a [<!ENTITY b 'c'>]>" + caveTsx,
            caveTsj.chopped(5),
            "export const tilewidth = <Tile/>;"};
        for (const QString& text : texts)
            QVERIFY2(readTileGrids(text.toUtf8()).empty(), qPrintable(text.left(200)));
    }
};

WOLF_TEST(TileGridsTest)
#include "tile_grids_test.moc"
