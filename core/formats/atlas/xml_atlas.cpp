#include "core/base/text.h"
#include "core/formats/atlas/atlas_entries.h"
#include "core/formats/atlas/entry_names.h"
#include "core/formats/xml/xml_reader.h"
#include "core/formats/xml/xml_text.h"

#include <QPointF>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace wolf {
namespace {

/// The attributes' names in one dialect.
struct XmlSpelling {
    QStringView element, name, width, height, offsetX, offsetY, canvasWidth, canvasHeight, rotated, pivotX, pivotY;
    int offsetSign;
    bool pivotInPixels; ///< otherwise in parts of the canvas
};

/// Sparrow's and Starling's, which Kenney's packs follow. Their offset is the canvas's, seen from the area.
constexpr XmlSpelling starlingSpelling{u"SubTexture", u"name",        u"width",   u"height", u"frameX", u"frameY",
                                       u"frameWidth", u"frameHeight", u"rotated", u"pivotX", u"pivotY", -1,
                                       true};
constexpr XmlSpelling texturePackerSpelling{u"sprite", u"n", u"w",  u"h",  u"oX", u"oY", u"oW",
                                            u"oH",     u"r", u"pX", u"pY", 1,     false};

QStringView attributeOf(const QXmlStreamAttributes& attributes, QStringView name) {
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name().compare(name, Qt::CaseInsensitive) == 0)
            return attribute.value().trimmed();
    }
    return {};
}

/// The facts from earlier in the file that an entry's meaning depends on.
struct XmlContext {
    bool sidesAreUpright = false;      ///< Free Texture Packer gives a turned sprite's sides as they were before
    std::map<QString, QPointF> pivots; ///< by animation: Adobe Animate writes a pivot only with the first frame
};

AtlasEntry readXmlEntry(const QXmlStreamAttributes& attributes, const XmlSpelling& spelling, XmlContext& context) {
    // Some programs write "16.0".
    const auto real = [&](QStringView name) {
        bool isNumber = false;
        const double value = attributeOf(attributes, name).toDouble(&isNumber);
        return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
    };
    const auto whole = [&](QStringView name, int least, std::optional<int> usual = {}) {
        if (usual && attributeOf(attributes, name).isEmpty())
            return *usual;
        const std::optional<double> value = real(name);
        if (!value || *value < least || *value > largestAtlasNumber || *value != std::floor(*value)) {
            throw Failure(QString("\"%1\" must be a whole number from %2 to %3; correct it, or export the atlas again")
                              .arg(name)
                              .arg(least)
                              .arg(largestAtlasNumber));
        }
        return static_cast<int>(*value);
    };
    // The first version of Sparrow's format has "w" and "h".
    const auto side = [&](QStringView name) {
        const bool isShort = attributeOf(attributes, name).isEmpty() && real(name.first(1));
        return whole(isShort ? name.first(1) : name, 0);
    };
    AtlasEntry entry{.area = {whole(u"x", 0), whole(u"y", 0), side(spelling.width), side(spelling.height)}};
    const QString rotated = attributeOf(attributes, spelling.rotated).toString().toLower();
    entry.turns = rotated == u"true" || rotated == u"y" || rotated == u"1" ? 1 : 0;
    if (entry.turns != 0 && context.sidesAreUpright && &spelling == &texturePackerSpelling)
        std::swap(entry.area.width, entry.area.height);
    entry.offset = {spelling.offsetSign * whole(spelling.offsetX, -largestAtlasNumber, 0),
                    spelling.offsetSign * whole(spelling.offsetY, -largestAtlasNumber, 0)};
    entry.canvas = {whole(spelling.canvasWidth, 0, 0), whole(spelling.canvasHeight, 0, 0)};
    if (entry.canvas.area() == 0) { // Not trimmed.
        entry.canvas = uprightSize(entry.area, entry.turns);
        entry.offset = {};
    }
    const auto x = real(spelling.pivotX);
    const auto y = real(spelling.pivotY);
    if (!spelling.pivotInPixels) {
        if (x && y)
            entry.pivot = pixelAt(*x * entry.canvas.width, *y * entry.canvas.height, entry.canvas);
        return withOverhang(entry);
    }
    const QStringView name = attributeOf(attributes, spelling.name);
    const auto numbered = splitFrameNumber(name, 4);
    const QString animation = numbered ? numbered->first + '#' : name.toString();
    if (x || y)
        context.pivots[animation] = {x.value_or(0), y.value_or(0)};
    if (const auto pivot = context.pivots.find(animation); pivot != context.pivots.end())
        entry.pivot = pixelAt(pivot->second.x(), pivot->second.y(), entry.canvas);
    return withOverhang(entry);
}

} // namespace

std::optional<Atlas> readXmlAtlas(const QByteArray& bytes) {
    const QString text = decodeAsDeclared(bytes);
    if (!text.contains(u"<TextureAtlas", Qt::CaseInsensitive))
        return std::nullopt;
    requireTextSize(bytes);
    XmlReader xml(text, "an atlas");
    const auto isAt = [&](QStringView element) { return xml.name().compare(element, Qt::CaseInsensitive) == 0; };
    if (xml.readNextStartElement() && !isAt(u"TextureAtlas"))
        return std::nullopt;
    const QXmlStreamAttributes root = xml.attributes();
    Atlas atlas;
    addPage(atlas, attributeOf(root, u"imagePath").toString(), 0);
    XmlContext context{text.contains(u"Created with Free texture packer", Qt::CaseInsensitive) ||
                       (root.hasAttribute("scale") && root.hasAttribute("format"))};
    bool isSparrows = false;
    while (!xml.atEnd()) {
        const auto line = static_cast<int>(xml.lineNumber()); // where the next token starts
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        for (const XmlSpelling* spelling : {&starlingSpelling, &texturePackerSpelling}) {
            if (!isAt(spelling->element))
                continue;
            isSparrows = spelling == &starlingSpelling;
            const QXmlStreamAttributes attributes = xml.attributes();
            addEntry(atlas, attributeOf(attributes, spelling->name).toString(), line,
                     [&] { return readXmlEntry(attributes, *spelling, context); });
        }
    }
    xml.requireValid("export the atlas again");
    requireUsable(atlas);
    if (isSparrows)
        atlas.animations = sparrowAnimations(atlas.entries);
    return atlas;
}

} // namespace wolf
