#include "core/formats/sheet/sheet_json.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/atlas/atlas_entries.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace wolf::sheet {
namespace {

using Type = JsonNode::Type;

int signedNumber(const JsonNode& object, const QString& name) {
    return number(object, name, -largestAtlasNumber, largestAtlasNumber);
}

Point pointIn(const JsonNode& object) {
    return {signedNumber(object, "x"), signedNumber(object, "y")};
}

Size sizeIn(const JsonNode& object, int least = 1) {
    return {number(object, "w", least, largestAtlasNumber), number(object, "h", least, largestAtlasNumber)};
}

Tag readTag(const JsonNode& entry) {
    static const std::map<QString, Direction> directions = {{"forward", Direction::Forward},
                                                            {"reverse", Direction::Reverse},
                                                            {"pingpong", Direction::PingPong},
                                                            {"pingpong_reverse", Direction::PingPongReverse}};
    Tag tag{text(entry, "name"), signedNumber(entry, "from"), signedNumber(entry, "to")};
    if (const JsonNode* direction = entry.find("direction")) {
        const auto found = directions.find(direction->string.trimmed().toLower());
        if (found == directions.end())
            refuse(*direction, "\"direction\" must be forward, reverse, pingpong or pingpong_reverse");
        tag.direction = found->second;
    }
    if (entry.find("repeat"))
        tag.repeat = number(entry, "repeat", 0, largestAtlasNumber);
    return tag;
}

Slice readSlice(const JsonNode& entry) {
    Slice slice{text(entry, "name")};
    if (!entry.find("keys"))
        return slice;
    for (const JsonNode& key : member(entry, "keys").children) {
        const Point corner = pointIn(member(key, "bounds"));
        const Size size = sizeIn(member(key, "bounds"), 0);
        const JsonNode* pivot = key.find("pivot");
        slice.keys.push_back({number(key, "frame", 0, largestAtlasNumber),
                              {corner.x, corner.y, size.width, size.height},
                              pivot ? std::optional(pointIn(*pivot)) : std::nullopt});
    }
    std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
    return slice;
}

/// A sheet that is cut short has lost its "meta", which comes last.
bool looksLikeSheet(const QByteArray& bytes) {
    static const QRegularExpression framesKey(R"("frames"\s*+:\s*+[\[{]|"spriteSourceSize")");
    QString text = decodeLossily(bytes.left(limits::textBytes));
    return text.contains(framesKey) ||
           QString(R"({"frames":)").startsWith(text.removeIf([](QChar c) { return c.isSpace(); }));
}

bool hasFrameAreas(const JsonNode& frames) {
    return std::ranges::any_of(frames.children, [](const JsonNode& entry) {
        const JsonNode* area = entry.find("frame");
        return area && area->find("w");
    });
}

} // namespace

std::optional<JsonNode> parseAnyJson(const QByteArray& bytes) {
    try {
        return parseJson(decodeText(bytes).text);
    } catch (const Failure&) {
        if (looksLikeSheet(bytes))
            throw;
        return std::nullopt;
    }
}

std::vector<Page> pagesOf(const JsonNode& root) {
    const JsonNode* meta = root.find("meta");
    const JsonNode* image = meta ? meta->find("image") : nullptr;
    if (const JsonNode* frames = root.find("frames"); frames && (image || hasFrameAreas(*frames)))
        return {{image, frames}};
    std::vector<Page> pages;
    const JsonNode* textures = root.find("textures");
    for (std::size_t at = 0; textures && at < textures->children.size(); ++at) {
        const JsonNode& texture = textures->children[at];
        if (const JsonNode* frames = texture.find("frames"); frames && hasFrameAreas(*frames))
            pages.push_back({texture.find("image"), frames});
    }
    return pages;
}

std::optional<JsonNode> parse(const QByteArray& bytes) {
    std::optional<JsonNode> root = parseAnyJson(bytes);
    const JsonNode* frames = root ? root->find("frames") : nullptr;
    const JsonNode* meta = root ? root->find("meta") : nullptr;
    if (!frames || !meta || !meta->find("image"))
        return std::nullopt;
    if (frames->children.empty())
        refuse(*frames, "the sheet has no frames");
    return root;
}

void refuse(const JsonNode& at, const QString& fault) {
    throw Failure(fault + "; export the sheet again", at.span.line, at.span.column);
}

const JsonNode& member(const JsonNode& object, const QString& name) {
    const JsonNode* found = object.find(name);
    if (!found)
        refuse(object, '"' + name + "\" is missing here");
    return *found;
}

/// Aseprite writes some numbers in quotes.
int number(const JsonNode& object, const QString& name, int least, int most) {
    const JsonNode& node = member(object, name);
    bool isNumber = node.type == Type::Integer || node.type == Type::Real;
    const double value = node.type == Type::String ? node.string.toInt(&isNumber) : node.real;
    if (!isNumber || value < least || value > most || value != static_cast<int>(value))
        refuse(node, QString("\"%1\" must be a whole number from %2 to %3").arg(name).arg(least).arg(most));
    return static_cast<int>(value);
}

const QString& text(const JsonNode& object, const QString& name) {
    const JsonNode& node = member(object, name);
    if (node.type != Type::String)
        refuse(node, '"' + name + "\" must be text in quotes");
    return node.string;
}

QString nameOf(const JsonNode& entry) {
    const JsonNode* name = entry.find("filename");
    return entry.key.isEmpty() && name ? name->string : entry.key;
}

AtlasEntry readEntry(const JsonNode& entry) {
    const JsonNode& frame = member(entry, "frame");
    Size size = sizeIn(frame, 0); // upright, also when it is stored rotated
    Point corner{number(frame, "x", 0, largestAtlasNumber), number(frame, "y", 0, largestAtlasNumber)};
    const JsonNode* source = entry.find("sourceSize");
    const JsonNode* rotated = entry.find("rotated");
    AtlasEntry read{.name = nameOf(entry),
                    .canvas = source ? sizeIn(*source) : size,
                    .turns = rotated && rotated->boolean ? 1 : 0,
                    .line = entry.span.line};
    if (const JsonNode* trimmed = entry.find("spriteSourceSize")) {
        read.offset = pointIn(*trimmed);
        // "Inner padding" is counted in the frame's rectangle, and is no part of the art.
        const Size kept = sizeIn(*trimmed, 0);
        const int padding = (size.width - kept.width) / 2;
        if (padding > 0 && size == Size{kept.width + 2 * padding, kept.height + 2 * padding}) {
            corner = {corner.x + padding, corner.y + padding};
            size = kept;
        }
    }
    // A packer's "crop, keep position" leaves the old offset beside the new size, and engines ignore it. Aseprite,
    // which writes durations, gives the cells of Split Grid such offsets.
    if (const JsonNode* trimmed = entry.find("trimmed");
        trimmed && trimmed->type == Type::Boolean && !trimmed->boolean && !entry.find("duration") &&
        !Rect{read.offset.x, read.offset.y, size.width, size.height}.fitsIn(read.canvas) && size.area() > 0) {
        read.canvas = size;
        read.offset = {};
    }
    if (read.turns != 0)
        std::swap(size.width, size.height);
    if (size.area() > 0)
        read.area = {corner.x, corner.y, size.width, size.height};
    const JsonNode* pivot = entry.find("anchor") ? entry.find("anchor") : entry.find("pivot");
    if (pivot && pivot->find("x") && pivot->find("y") && read.canvas.area() > 0) {
        read.pivot = pixelAt(member(*pivot, "x").real * read.canvas.width,
                             member(*pivot, "y").real * read.canvas.height, read.canvas);
    }
    return read;
}

bool isSplitByGrid(const std::vector<JsonNode>& entries) {
    if (entries.size() < 2 || nameOf(entries[0]) != nameOf(entries[1]))
        return false;
    try {
        const AtlasEntry first = readEntry(entries[0]);
        const AtlasEntry second = readEntry(entries[1]);
        return first.area.size() == first.canvas && second.area.size() == first.canvas &&
               (second.offset == Point{first.offset.x + first.canvas.width, first.offset.y} ||
                second.offset == Point{first.offset.x, first.offset.y + first.canvas.height});
    } catch (const Failure&) {
        return false; // Reading the entries reports it.
    }
}

std::vector<Tag> readTags(const JsonNode& meta) {
    const JsonNode* list = meta.find("frameTags");
    if (!list)
        return {};
    if (list->type != Type::Array || std::ssize(list->children) > limits::tags)
        refuse(*list, QString("\"frameTags\" must be a list of at most %1 tags").arg(limits::tags));
    std::vector<Tag> tags(list->children.size());
    std::ranges::transform(list->children, tags.begin(), readTag);
    return tags;
}

std::vector<AtlasAnimation> readAnimations(const JsonNode& root, const std::vector<QString>& names,
                                           Diagnostics& problems) {
    const JsonNode* list = root.find("animations");
    if (!list || list->type != Type::Object)
        return {};
    if (std::ssize(list->children) > limits::tags)
        refuse(*list, QString("there may be at most %1 \"animations\"").arg(limits::tags));
    std::map<QString, int> positions;
    for (int at = 0; at < std::ssize(names); ++at)
        positions[names[at]] = at;
    std::vector<AtlasAnimation> animations;
    for (const JsonNode& node : list->children) {
        if (node.type != Type::Array || node.children.empty() || node.children.front().type != Type::String)
            continue;
        const auto unknown =
            std::ranges::find_if(node.children, [&](const JsonNode& step) { return !positions.contains(step.string); });
        if (unknown != node.children.end()) {
            problems.push_back(warning(Code::InvalidValue, {{}, unknown->span.line, unknown->span.column},
                                       QString("the animation \"%1\" is left out, since this file has no frame "
                                               "\"%2\"; pack all of its frames on one sheet")
                                           .arg(node.key, unknown->string)));
            continue;
        }
        animations.push_back({node.key});
        for (const JsonNode& step : node.children)
            animations.back().steps.push_back(positions[step.string]);
    }
    return animations;
}

std::vector<Slice> readSlices(const JsonNode& meta, Diagnostics& problems) {
    const JsonNode* list = meta.find("slices");
    std::vector<Slice> slices;
    for (std::size_t at = 0; list && at < list->children.size(); ++at) {
        try {
            if (at == limits::frames)
                refuse(list->children[at], QString("only the first %1 slices are read").arg(limits::frames));
            slices.push_back(readSlice(list->children[at]));
        } catch (const Failure& failure) {
            const Diagnostic fault = failure.diagnostic();
            problems.push_back(note(fault.code, fault.location, "this slice is left out: " + fault.message));
            if (at == limits::frames)
                break;
        }
    }
    return slices;
}

} // namespace wolf::sheet
