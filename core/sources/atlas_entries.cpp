#include "core/sources/atlas_entries.h"

#include "core/base/failure.h"
#include "core/base/file_memo.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/sources/decode.h"

#include <algorithm>

namespace wolf {
namespace {

bool isOfSlices(const Asset& asset) {
    return asset.format->original;
}

Atlas atlasOfSlices(const Artwork& artwork) {
    if (artwork.slices.empty())
        throw Failure(error(Code::InvalidValue, {}, "an atlas needs slices; add some in Aseprite, or remove \"kind\""));
    Atlas atlas;
    for (const Slice& slice : artwork.slices) {
        const SliceKey key = firstShownKey(slice);
        AtlasEntry entry{.name = slice.name, .area = key.bounds, .canvas = key.bounds.size()};
        if (key.pivot)
            entry.pivot = pixelAt(key.pivot->x, key.pivot->y, entry.canvas);
        if (!key.bounds.fitsIn(artwork.size())) {
            entry.problem = error(Code::InvalidValue, {},
                                  "the slice \"" + slice.name + "\" is empty or leaves the canvas; resize it");
        }
        atlas.entries.push_back(std::move(entry));
    }
    return atlas;
}

void requireAllPages(const Atlas& atlas, const Asset& asset) {
    if (atlas.pages.size() < 2 || std::ssize(asset.inputs) > atlas.pages.size())
        return;
    const auto fileName = [](QString path) { return foldedPath(path.replace('\\', '/').section('/', -1)); };
    QStringList missing = atlas.pages;
    missing.removeIf(
        [&](const QString& page) { return std::ranges::count(asset.inputs, fileName(page), fileName) > 0; });
    throw Failure(error(Code::MissingFile, {asset.path},
                        "the atlas's picture \"" + missing.value(0, atlas.pages.back()) +
                            "\" is missing; put it beside this file, as a PNG"));
}

} // namespace

SliceKey firstShownKey(const Slice& slice) {
    const auto shown = std::ranges::find_if(slice.keys, &SliceKey::isShown);
    return shown == slice.keys.end() ? SliceKey{} : *shown;
}

QString entryListOf(const Asset& asset) {
    return extensionOf(asset.companion) == u"xml" ? asset.companion : asset.path;
}

std::shared_ptr<const Atlas> atlasOf(const ProjectSnapshot& snapshot, const Asset& asset) {
    static FileMemo<Atlas> memo;
    const QString list = entryListOf(asset);
    if (!asset.sequence.empty() || (list == asset.path && !isOfSlices(asset) && !asset.format->picturesNamed)) {
        throw Failure(error(Code::InvalidValue, asset.table.locationOf("kind"),
                            "an atlas is one JSON sheet, .atlas file, Aseprite file, or picture with a TextureAtlas "
                            "beside it; add " +
                                withoutExtension(asset.path) + ".xml, or change \"kind\""));
    }
    const QByteArray bytes = snapshot.read(list);
    const auto read = [&] {
        if (isOfSlices(asset))
            return atlasOfSlices(*decodeShared(snapshot, {asset.format, asset.path}));
        std::optional<Atlas> atlas = readAtlas(extensionOf(list), bytes);
        if (!atlas) {
            throw Failure("the file lists no atlas; export it again as a TextureAtlas, a JSON array or hash, or a "
                          "libGDX atlas");
        }
        return std::move(*atlas);
    };
    std::shared_ptr<const Atlas> atlas = inFile(list, [&] { return memo.get(list, {bytes}, read); });
    requireAllPages(*atlas, asset);
    return atlas;
}

std::shared_ptr<const std::vector<AtlasEntry>> atlasEntries(const ProjectSnapshot& snapshot, const Asset& asset) {
    const std::shared_ptr<const Atlas> atlas = atlasOf(snapshot, asset);
    return {atlas, &atlas->entries};
}

std::vector<QString> withPageFirst(std::vector<QString> inputs, int page) {
    if (page > 0 && page + 1 < std::ssize(inputs))
        std::swap(inputs[1], inputs[page + 1]);
    return inputs;
}

OpenAtlas::OpenAtlas(const ProjectSnapshot& snapshot, const Asset& asset)
    : m_snapshot(snapshot), m_list(entryListOf(asset)), m_ofSlices(isOfSlices(asset)),
      m_atlas(atlasOf(snapshot, asset)) {
    inFile(asset.path, [&] {
        if (m_atlas->pages.size() < 2)
            return m_pages.push_back(pictureFileOf(snapshot, asset));
        const bool isEntry = asset.origin == Asset::Origin::Entry && asset.entry < std::ssize(entries());
        const std::vector<QString> inputs = withPageFirst(asset.inputs, isEntry ? entries()[asset.entry].page : 0);
        for (std::size_t at = 1; at < inputs.size(); ++at)
            m_pages.push_back(pictureOfSheet(snapshot, {asset.format, asset.path, inputs[at]}));
    });
}

const Artwork& OpenAtlas::page(int number) const {
    if (number != m_openPage) {
        m_picture = decodeShared(m_snapshot, m_pages[number]);
        m_openPage = number;
    }
    return *m_picture;
}

Artwork OpenAtlas::entry(std::size_t number) const {
    if (number >= entries().size() || (m_ofSlices && number >= page(0).slices.size()))
        throw Failure(error(Code::Unreadable, {m_list}, "the file changed while it was read; export again"));
    const AtlasEntry& entry = entries()[number];
    const Artwork& whole = page(entry.page);
    const int last = static_cast<int>(whole.frames.size()) - 1;
    const int frame = m_ofSlices ? std::clamp(firstShownKey(whole.slices[number]).frame, 0, last) : 0;
    Artwork artwork;
    artwork.frames.push_back({inFile(m_list, [&] { return restoredEntry(entry, whole.frames[frame].picture); })});
    artwork.slices.push_back({entry.name, {{0, {0, 0, entry.canvas.width, entry.canvas.height}, entry.pivot}}});
    return artwork;
}

Artwork OpenAtlas::artworkOf(const Asset& part) const {
    if (part.steps.empty())
        return entry(part.entry);
    Artwork artwork{.kind = AssetKind::Animation, .slices = {{}}};
    Size size;
    for (const int step : part.steps) {
        Picture picture = std::move(entry(step).frames.front().picture);
        size = {std::max(size.width, picture.size.width), std::max(size.height, picture.size.height)};
        requireWithinLimits(size, std::ssize(part.steps));
        artwork.frames.push_back({std::move(picture)});
    }
    const bool hasPivots = std::ranges::any_of(part.steps, [&](int step) { return entries()[step].pivot.has_value(); });
    const int shrink = part.settings().shrink;
    for (int frame = 0; frame < std::ssize(part.steps); ++frame) {
        Picture& picture = artwork.frames[frame].picture;
        const Size own = picture.size;
        // In whole blocks, so that `shrink` still finds the art's pixels.
        const Point corner{(size.width - own.width) / shrink / 2 * shrink,
                           (size.height - own.height) / shrink / 2 * shrink};
        picture = cropped(picture, {-corner.x, -corner.y, size.width, size.height});
        const Point pivot = entries()[part.steps[frame]].pivot.value_or(Point{own.width / 2, own.height / 2});
        artwork.slices.front().keys.push_back(
            {frame, {corner.x, corner.y, own.width, own.height}, hasPivots ? std::optional(pivot) : std::nullopt});
    }
    return artwork;
}

} // namespace wolf
