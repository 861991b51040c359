#include "core/formats/atlas/atlas.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/atlas/atlas_entries.h"
#include "core/model/declaration.h"

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

Picture turnedBack(const Picture& stored) {
    Picture upright = blankPicture({stored.size.height, stored.size.width});
    upright.indices.resize(stored.indices.size());
    for (int y = 0; y < upright.size.height; ++y) {
        for (int x = 0; x < upright.size.width; ++x) {
            const std::size_t from = stored.size.offsetOf({stored.size.width - 1 - y, x});
            upright.at({x, y}) = stored.pixels[from];
            if (stored.indexed())
                upright.indices[upright.size.offsetOf({x, y})] = stored.indices[from];
        }
    }
    return upright;
}

void divideByAlpha(Picture& picture) {
    for (Rgba& pixel : picture.pixels) {
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
            if (pixel.a != 0)
                *channel = static_cast<std::uint8_t>(std::min(255, (*channel * 255 + pixel.a / 2) / pixel.a));
        }
    }
}

} // namespace

Size uprightSize(Rect area, int turns) {
    return turns % 2 != 0 ? Size{area.height, area.width} : area.size();
}

Picture uprightPart(const Picture& picture, Rect area, int turns) {
    Picture part = cropped(picture, area);
    for (; turns > 0; --turns)
        part = turnedBack(part);
    return part;
}

void requireOnCanvas(const AtlasEntry& entry) {
    const Size size = uprightSize(entry.area, entry.turns);
    const Point at = entry.offset;
    if (size.area() > 0 && (at.x >= entry.canvas.width || at.y >= entry.canvas.height || at.x + size.width <= 0 ||
                            at.y + size.height <= 0))
        throw Failure("this frame leaves its " + sizeText(entry.canvas) + " canvas; export the file again", entry.line);
}

AtlasEntry withOverhang(AtlasEntry entry) {
    requireOnCanvas(entry);
    const Size size = uprightSize(entry.area, entry.turns);
    const Point at = entry.offset;
    const Size was = entry.canvas;
    if (size.area() == 0 || Rect{at.x, at.y, size.width, size.height}.fitsIn(was))
        return entry;
    const Point added{std::max(0, -at.x), std::max(0, -at.y)};
    const Point pivot = entry.pivot.value_or(Point{was.width / 2, was.height / 2});
    entry.canvas = {added.x + std::max(was.width, at.x + size.width),
                    added.y + std::max(was.height, at.y + size.height)};
    entry.offset = {at.x + added.x, at.y + added.y};
    entry.pivot = Point{pivot.x + added.x, pivot.y + added.y};
    return entry;
}

Point pixelAt(double x, double y, Size canvas) {
    const auto pixel = [](double position, int side) {
        const auto whole =
            static_cast<int>(std::clamp<double>(std::floor(position), -largestAtlasNumber, largestAtlasNumber));
        return whole == side ? side - 1 : whole;
    };
    return {pixel(x, canvas.width), pixel(y, canvas.height)};
}

int addPage(Atlas& atlas, const QString& name, int line) {
    if (!atlas.pages.contains(name))
        atlas.pages << name;
    atlas.image = atlas.pages.front();
    if (atlas.pages.size() > limits::pages) {
        throw Failure(error(Code::TooLarge, {{}, line},
                            QString("the atlas has over %1 pages, which is the limit; split it").arg(limits::pages)));
    }
    return static_cast<int>(atlas.pages.indexOf(name));
}

void requireNameForEachPage(const QStringList& old, const QStringList& names) {
    if (old.size() != names.size())
        throw Failure(error(Code::MissingFile, {}, "one of the atlas's pictures is missing; put it back first"));
}

void addEntry(Atlas& atlas, const QString& name, int line, const std::function<AtlasEntry()>& read) {
    if (std::ssize(atlas.entries) == limits::frames) {
        throw Failure(
            error(Code::TooLarge, {{}, line},
                  QString("the atlas has over %1 entries, which is the limit; split it").arg(limits::frames)));
    }
    AtlasEntry entry;
    try {
        if (name.trimmed().isEmpty())
            throw Failure("this entry has no name; give it one");
        entry = read();
        if (entry.area.size().area() == 0) { // A packer trims a blank picture to nothing.
            entry.area = {};
            entry.canvas = {std::max(entry.canvas.width, 1), std::max(entry.canvas.height, 1)};
        }
        requireWithinLimits(entry.canvas);
        requireOnCanvas(entry);
    } catch (const Failure& failure) {
        Diagnostic problem = failure.diagnostic();
        if (problem.location.line == 0)
            problem.location.line = line;
        entry = {.problem = std::move(problem)};
    }
    if (name.contains(QChar::ReplacementCharacter) && atlas.problems.empty()) {
        atlas.problems.push_back(warning(Code::InvalidValue, {{}, line},
                                         "some letters of the name \"" + name +
                                             "\" cannot be read, so its symbol lacks them; save the file as UTF-8"));
    }
    entry.name = name;
    entry.line = line;
    atlas.entries.push_back(std::move(entry));
}

void requireUsable(const Atlas& atlas) {
    if (atlas.entries.empty())
        throw Failure("the atlas has no entries; export it again");
    std::int64_t pixels = 0;
    for (const AtlasEntry& entry : atlas.entries) {
        // A larger area leaves any picture, which costs only its entry.
        const auto area = static_cast<std::int64_t>(entry.area.size().area());
        pixels += std::max(area > limits::pixels ? 0 : area, static_cast<std::int64_t>(entry.canvas.area()));
    }
    if (pixels > limits::layerPixels) {
        throw Failure(error(Code::TooLarge, {},
                            "the atlas's entries have over " + counted(limits::layerPixels, "pixel") +
                                " together, which is the limit; split it"));
    }
}

std::optional<Atlas> readAtlas(const QString& extension, const QByteArray& bytes) {
    if (extension == u"xml")
        return readXmlAtlas(bytes);
    if (extension == u"json")
        return readJsonAtlas(bytes);
    return extension == u"atlas" ? readGdxAtlas(bytes) : std::nullopt;
}

Picture restoredEntry(const AtlasEntry& entry, const Picture& picture) {
    if (entry.problem)
        throw Failure(*entry.problem);
    if (entry.area != Rect{} && !entry.area.fitsIn(picture.size)) {
        throw Failure(QString("\"%1\", %2 at %3,%4, leaves the %5 picture; correct it, or export both files again")
                          .arg(entry.name, sizeText(entry.area.size()), QString::number(entry.area.x),
                               QString::number(entry.area.y), sizeText(picture.size)),
                      entry.line);
    }
    Picture restored = blankPicture(entry.canvas);
    restored.indices.resize(picture.indexed() ? entry.canvas.area() : 0);
    overwrite(restored, uprightPart(picture, entry.area, entry.turns), entry.offset);
    if (entry.premultiplied)
        divideByAlpha(restored);
    return restored;
}

} // namespace wolf
