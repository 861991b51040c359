#include "core/formats/fonts/bmfont.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/xml/xml_reader.h"
#include "core/formats/xml/xml_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

constexpr int lastCharacter = 0x10FFFF;

/// A line of the text form, or an element of the XML.
struct BmRecord {
    QString tag;
    std::map<QString, QString> values; ///< by key, in lower case
    int line = 0;
    qsizetype start = 0; ///< of its text; the XML's may start earlier
    qsizetype end = 0;

    QString text(const QString& key) const {
        const auto found = values.find(key.toLower());
        return found == values.end() ? QString() : found->second;
    }

    /// Some programs write fractions.
    int number(const QString& key, int least, int most, std::optional<int> usual = {}) const {
        const QString written = text(key).trimmed();
        if (usual && written.isEmpty())
            return *usual;
        bool isNumber = false;
        const double value = std::round(written.toDouble(&isNumber));
        if (!isNumber || !(value >= least && value <= most)) {
            throw Failure(QString("\"%1\" must be a number from %2 to %3; correct it, or export the font again")
                              .arg(key, QString::number(least), QString::number(most)),
                          line);
        }
        return static_cast<int>(value);
    }
};

using BmVisitor = std::function<void(const BmRecord&)>;

bool isXmlText(const QString& text) {
    return QStringView(text).trimmed().startsWith('<');
}

void visitTextRecords(const QString& text, const BmVisitor& visit) {
    static const QRegularExpression lines(R"(([^\r\n]*+)(?:\r\n?|\n|$))");
    static const QRegularExpression tag(R"(^\s*+(\w++))");
    static const QRegularExpression pair(R"re((?<!\w)(\w++)\s*+=(?:\s*+"([^"]*+)"|(\S*+)))re");
    int number = 0;
    for (const QRegularExpressionMatch& line : lines.globalMatch(text)) {
        const QString words = line.captured(1);
        BmRecord record{
            tag.match(words).captured(1).toLower(), {}, ++number, line.capturedStart(), line.capturedEnd(1)};
        for (const QRegularExpressionMatch& found : pair.globalMatch(words))
            record.values.emplace(found.captured(1).toLower(), found.captured(2) + found.captured(3));
        visit(record);
    }
}

void visitXmlRecords(const QString& text, const BmVisitor& visit) {
    XmlReader xml(text, "a font");
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const qsizetype end = xml.characterOffset();
        BmRecord record{xml.name().toString().toLower(),
                        {},
                        static_cast<int>(xml.lineNumber()),
                        text.lastIndexOf('<', end - 1),
                        end};
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            record.values.emplace(attribute.name().toString().toLower(), attribute.value().toString());
        visit(record);
    }
    xml.requireValid("export the font again");
}

void visitBmRecords(const QString& text, const BmVisitor& visit) {
    (isXmlText(text) ? visitXmlRecords : visitTextRecords)(text, visit);
}

QString otherFntFormat(const QByteArray& bytes) {
    if (bytes.startsWith("BMF"))
        return "a binary BMFont file";
    if (bytes.startsWith("MZ") || bytes.startsWith(QByteArrayView("\0\2", 2)) ||
        bytes.startsWith(QByteArrayView("\0\3", 2)))
        return "a Windows bitmap font";
    return bytes.trimmed().startsWith('{') ? "a font in JSON" : "not a BMFont file";
}

BmGlyph bmGlyphOf(const BmRecord& record, bool isPacked) {
    const auto shift = [&](const QString& key, std::optional<int> usual) {
        return record.number(key, -limits::canvasSide, limits::canvasSide, usual);
    };
    const auto side = [&](const QString& key) { return record.number(key, 0, limits::canvasSide); };
    const int channel = isPacked ? record.number("chnl", 0, 15, 15) : 0;
    return {{side("x"), side("y"), side("width"), side("height")},
            {shift("xoffset", 0), shift("yoffset", 0)},
            shift("xadvance", {}),
            record.number("page", 0, limits::pages - 1, 0),
            channel == 1 || channel == 2 || channel == 4 || channel == 8 ? channel : 0,
            record.line};
}

/// BMFont saves a font with no alpha channel as greys on black.
bool isGreyOnBlack(const Picture& page) {
    const auto isGrey = [](Rgba pixel) { return pixel.a == 255 && pixel.r == pixel.g && pixel.g == pixel.b; };
    return std::ranges::all_of(page.pixels, isGrey) &&
           std::ranges::count(page.pixels, Rgba{0, 0, 0, 255}) * 4 > std::ssize(page.pixels);
}

Picture whiteFromChannel(Picture picture, int channel) {
    for (Rgba& pixel : picture.pixels)
        pixel = {255, 255, 255, channel == 1 ? pixel.b : channel == 2 ? pixel.g : channel == 4 ? pixel.r : pixel.a};
    picture.indices.clear();
    return picture;
}

} // namespace

bool looksLikeBmFont(const QByteArray& bytes) {
    static const QRegularExpression common(R"((?:^|[\r\n<])[ \t]*+common\s[^<>]{0,400}?\blineHeight\s*+=)",
                                           QRegularExpression::CaseInsensitiveOption);
    return common.match(decodeLossily(bytes.left(8192))).hasMatch();
}

BmFont readBmFont(const QByteArray& bytes) {
    requireTextSize(bytes);
    if (!looksLikeBmFont(bytes)) {
        throw Failure("this is " + otherFntFormat(bytes) +
                      "; only BMFont's text and XML forms are read, so export the font as one of those");
    }
    BmFont font;
    std::map<int, int> pageOfId;
    bool isPacked = false;
    int declaredGlyphs = 0;
    int listedGlyphs = 0;
    const QString text = decodeAsDeclared(bytes);
    visitBmRecords(text, [&](const BmRecord& record) {
        if (record.tag == u"common") {
            font.lineHeight = record.number("lineHeight", 1, limits::glyphSide);
            font.baseline = record.number("base", -limits::canvasSide, limits::canvasSide, font.lineHeight);
            isPacked = record.text("packed") == u"1";
        } else if (record.tag == u"page") {
            const int id = record.number("id", 0, limits::pages - 1, 0);
            if (record.text("file").isEmpty() || !pageOfId.emplace(id, static_cast<int>(font.pages.size())).second)
                throw Failure("each page needs an \"id\" of its own and a \"file\"; correct this one", record.line);
            font.pages << record.text("file");
        } else if (record.tag == u"chars") {
            declaredGlyphs = record.text("count").toInt();
        } else if (record.tag == u"char") {
            ++listedGlyphs;
            // The id -1 is BMFont's own box.
            if (const int id = record.number("id", -1, lastCharacter); id >= 0)
                font.glyphs.emplace(static_cast<char32_t>(id), bmGlyphOf(record, isPacked));
        } else if (record.tag == u"kerning") {
            font.kerning.push_back({static_cast<char32_t>(record.number("first", -1, lastCharacter)),
                                    static_cast<char32_t>(record.number("second", -1, lastCharacter)),
                                    record.number("amount", -limits::glyphOffset, limits::glyphOffset)});
        }
    });
    // A wrong count is common in files that are whole, so it alone proves nothing.
    const bool stopsInALine = !isXmlText(text) && !text.endsWith('\n') && listedGlyphs + 1 < declaredGlyphs;
    if (font.glyphs.empty() || font.lineHeight == 0 || stopsInALine)
        throw Failure("the font is cut short, after " + counted(listedGlyphs, "character") + "; export it again");
    for (auto& [character, glyph] : font.glyphs) {
        const auto page = pageOfId.find(glyph.page);
        if (page == pageOfId.end()) {
            throw Failure(QString("the character lies on page %1, which the file does not name; export the font again")
                              .arg(glyph.page),
                          glyph.line);
        }
        glyph.page = page->second;
    }
    return font;
}

QByteArray withBmFontPages(const QByteArray& bytes, const QStringList& names) {
    static const QRegularExpression value(R"re((?<!\w)file\s*+=\s*+("[^"]*+"|'[^']*+'|\S++))re",
                                          QRegularExpression::CaseInsensitiveOption);
    const BmFont font = readBmFont(bytes);
    const QString old = decodeAsDeclared(bytes);
    const bool isXml = isXmlText(old);
    QString text;
    qsizetype copied = 0;
    qsizetype page = 0;
    visitBmRecords(old, [&](const BmRecord& record) {
        if (record.tag != u"page" || page >= names.size())
            return;
        const QString& name = names[page];
        const QRegularExpressionMatch found = value.match(old.mid(record.start, record.end - record.start));
        if (name == font.pages[page++] || !found.hasMatch())
            return;
        text += QStringView(old).mid(copied, record.start + found.capturedStart(1) - copied);
        text += '"' + (isXml ? name.toHtmlEscaped() : name) + '"';
        copied = record.start + found.capturedEnd(1);
    });
    QByteArray renamed = encodeLike(bytes, text + old.mid(copied));
    if (readBmFont(renamed).pages != names)
        throw Failure("the font cannot be made to name \"" + names.join("\", \"") + "\"; choose a plainer name");
    return renamed;
}

Typeface typefaceOf(const BmFont& font, const Characters& wanted, const std::function<Picture(int)>& loadPage) {
    Typeface typeface{font.lineHeight, font.baseline};
    std::int64_t pixels = 0;
    // Page by page, so that only one is in memory.
    for (int number = 0; number < font.pages.size(); ++number) {
        std::optional<Picture> page;
        for (const auto& [character, glyph] : font.glyphs) {
            if (glyph.page != number || !wanted.contains(character))
                continue;
            DrawnGlyph& drawn = typeface.glyphs.emplace_back(DrawnGlyph{character, {}, glyph.offset, glyph.advance});
            if (glyph.area.size().area() == 0)
                continue;
            if (!page) {
                page = loadPage(number);
                if (glyph.channel == 0 && isGreyOnBlack(*page))
                    page = whiteFromChannel(std::move(*page), 1);
            }
            if (!glyph.area.fitsIn(page->size)) {
                throw Failure(
                    QString("the character lies outside %1, which is %2x%3; export the font again")
                        .arg(font.pages[number], QString::number(page->size.width), QString::number(page->size.height)),
                    glyph.line);
            }
            requireFewGlyphPixels(pixels += static_cast<std::int64_t>(glyph.area.size().area()));
            drawn.picture = cropped(*page, glyph.area);
            if (glyph.channel != 0)
                drawn.picture = whiteFromChannel(std::move(drawn.picture), glyph.channel);
        }
    }
    std::ranges::sort(typeface.glyphs, {}, &DrawnGlyph::character);
    const auto isKept = [&](char32_t character) {
        return wanted.contains(character) && font.glyphs.contains(character);
    };
    std::ranges::copy_if(font.kerning, std::back_inserter(typeface.kerning),
                         [&](KerningPair pair) { return pair.amount != 0 && isKept(pair.left) && isKept(pair.right); });
    return typeface;
}

} // namespace wolf
