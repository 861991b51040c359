#include "tests/support/font_writer.h"

#include "core/formats/png/png.h"
#include "tests/support/scratch.h"

#include <QRegularExpression>

namespace wolf::test {
namespace {

QByteArray bigWords(std::initializer_list<int> words) {
    QByteArray bytes;
    for (const int word : words)
        bytes.append(static_cast<char>(word >> 8)).append(static_cast<char>(word));
    return bytes;
}

QByteArray bigLong(qint64 number) {
    return bigWords({static_cast<int>(number >> 16), static_cast<int>(number & 0xFFFF)});
}

Size sizeOfLetter(const QStringList& rows) {
    return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

QByteArray outlineOfLetter(const QStringList& rows, int unitsPerEm) {
    const auto units = [&](int halves) { return halves * unitsPerEm / (2 * SampleFont::size); };
    const Size size = sizeOfLetter(rows);
    QByteArray ends, across, up;
    Point pen;
    int points = 0;
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            if (rows[row][column] != 'w')
                continue;
            for (const Point half : {Point{0, 0}, Point{0, 2}, Point{1, 2}, Point{2, 2}, Point{2, 0}}) {
                const Point to{units(2 * column + half.x), units(2 * (size.height - 1 - row) + half.y)};
                across += bigWords({to.x - pen.x});
                up += bigWords({to.y - pen.y});
                pen = to;
            }
            points += 5;
            ends += bigWords({points - 1});
        }
    }
    if (points == 0)
        return {};
    return bigWords({points / 5, 0, 0, units(2 * size.width), units(2 * size.height)}) + ends + bigWords({0}) +
           QByteArray(points, 1) + across + up + QByteArray(points % 2, 0);
}

} // namespace

SampleFont sampleFont() {
    return {{{U' ', {".."}},
             {U'A', {".w.", "w.w", "www", "w.w"}},
             {U'V', {"w.w", "w.w", "w.w", ".w."}},
             {U'i', {"w", ".", "w", "w", "w"}},
             {U'Ж', {"w.w.w", ".www.", "w.w.w"}},
             {U'狼', {"w..www", ".w.w.w", "ww.www", ".w.ww.", "w..w.w"}}},
            {{U'A', U'V', -1}}};
}

QByteArray writeTtf(const SampleFont& font, int unitsPerEm) {
    const auto units = [&](int pixels) { return pixels * unitsPerEm / SampleFont::size; };
    const int glyphs = static_cast<int>(font.letters.size()) + 1;
    std::map<QByteArray, QByteArray> tables{{"loca", bigLong(0) + bigLong(0)}, {"hmtx", bigWords({0, 0})}};
    std::map<char32_t, int> indices;
    QByteArray groups;
    for (const auto& [character, rows] : font.letters) {
        const int index = static_cast<int>(indices.size()) + 1;
        indices[character] = index;
        groups += bigLong(character) + bigLong(character) + bigLong(index);
        tables["glyf"] += outlineOfLetter(rows, unitsPerEm);
        tables["loca"] += bigLong(tables["glyf"].size());
        tables["hmtx"] += bigWords({units(sizeOfLetter(rows).width + 1), 0});
    }
    tables["cmap"] =
        bigWords({0, 1, 3, 10, 0, 12, 12, 0}) + bigLong(16 + groups.size()) + bigLong(0) + bigLong(glyphs - 1) + groups;
    tables["head"] = bigWords({1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 0, unitsPerEm}) + QByteArray(16, 0) +
                     bigWords({0, 0, unitsPerEm, unitsPerEm, 0, 8, 2, 1, 0});
    tables["hhea"] = bigWords({1, 0, units(SampleFont::baseline), units(SampleFont::baseline - SampleFont::size)}) +
                     QByteArray(26, 0) + bigWords({glyphs});
    tables["maxp"] = bigWords({1, 0, glyphs, 400, 80, 0, 0, 2}) + QByteArray(16, 0);
    const int pairs = static_cast<int>(font.kerning.size());
    tables["kern"] = bigWords({0, 1, 0, 14 + 6 * pairs, 1, pairs, 0, 0, 0});
    for (const KerningPair& pair : font.kerning)
        tables["kern"] += bigWords({indices[pair.left], indices[pair.right], units(pair.amount)});

    QByteArray directory = bigWords({1, 0, static_cast<int>(tables.size()), 0, 0, 0});
    QByteArray body;
    for (const auto& [tag, table] : tables) {
        directory += tag + bigLong(0) + bigLong(12 + 16 * std::ssize(tables) + body.size()) + bigLong(table.size());
        body += table + QByteArray(-table.size() & 3, 0);
    }
    return directory + body;
}

QByteArray writeBdf(const SampleFont& font) {
    QString text = QString("STARTFONT 2.1\nFONT sample\nSIZE 8 72 72\nFONTBOUNDINGBOX 8 8 0 -2\nSTARTPROPERTIES 5\n"
                           "PIXEL_SIZE 8\nFONT_ASCENT 6\nFONT_DESCENT 2\nCHARSET_REGISTRY \"ISO10646\"\n"
                           "CHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS %1\n")
                       .arg(font.letters.size());
    for (const auto& [character, rows] : font.letters) {
        const Size size = sizeOfLetter(rows);
        text += QString::asprintf("STARTCHAR u%u\nENCODING %u\nSWIDTH 500 0\nDWIDTH %d 0\nBBX %d %d 0 0\nBITMAP\n",
                                  unsigned{character}, unsigned{character}, size.width + 1, size.width, size.height);
        for (const QString& row : rows)
            text +=
                QString::asprintf("%02X\n", row.leftJustified(8, '.').replace('w', '1').replace('.', '0').toInt({}, 2));
        text += "ENDCHAR\n";
    }
    return (text + "ENDFONT\n").toUtf8();
}

BmFontFiles writeBmFont(const SampleFont& font) {
    QStringList records{"info face=\"A sample\" size=8", "common lineHeight=8 base=6 pages=2",
                        "page id=0 file=\"page0.png\"", "page id=1 file=\"page1.png\"",
                        QString("chars count=%1").arg(font.letters.size())};
    std::vector<Picture> pages(2, blankPicture({8 * static_cast<int>(font.letters.size()), 8}));
    int number = 0;
    for (const auto& [character, rows] : font.letters) {
        const Size size = sizeOfLetter(rows);
        overwrite(pages[number % 2], drawing(rows), {number * 8, 1});
        records << QString::asprintf("char id=%u x=%d y=1 width=%d height=%d xoffset=0 yoffset=%d xadvance=%d page=%d",
                                     unsigned{character}, number * 8, size.width, size.height,
                                     SampleFont::baseline - size.height, size.width + 1, number % 2);
        ++number;
    }
    for (const KerningPair& pair : font.kerning) {
        records << QString::asprintf("kerning first=%u second=%u amount=%d", unsigned{pair.left}, unsigned{pair.right},
                                     pair.amount);
    }
    const QString elements = records.join("/>\n<").replace(QRegularExpression(R"(=(-?\d+))"), R"(="\1")");
    return {(records.join('\n') + '\n').toUtf8(),
            ("<?xml version=\"1.0\"?>\n<font>\n<" + elements + "/>\n</font>\n").toUtf8(),
            {{"page0.png", writePng(pages[0])}, {"page1.png", writePng(pages[1])}}};
}

} // namespace wolf::test
