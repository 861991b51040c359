#include "core/pipeline/artwork.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/convert/convert.h"
#include "core/convert/cut/left_out.h"
#include "core/convert/cut/scale.h"
#include "core/convert/pivots.h"
#include "core/model/grid.h"
#include "core/pipeline/atlas_colours.h"
#include "core/pipeline/idle_settings.h"
#include "core/settings/settings_table.h"
#include "core/sources/atlas_entries.h"
#include "core/sources/decode.h"

#include <algorithm>

namespace wolf {
namespace {

void requireFits(const Asset& asset, Size frame, const QString& what, const QString& cure = "make it smaller") {
    std::optional<Diagnostic> problem = sizeProblem(frame, asset.settings(), asset.device, what, cure);
    if (!problem || !asset.settings().declared.runtime)
        return;
    if (!asset.hasFile())
        problem->location = asset.table.locationOf("size");
    throw Failure(*problem);
}

Artwork placeholder(const Asset& asset) {
    const Declaration& declared = asset.settings().declared;
    if (!declared.size)
        throw Failure(
            note(Code::Undrawn, asset.table.location, "still to draw; with a \"size\" it gets a placeholder"));
    if (!hasSettingThat(Setting::Resizes, asset.settings()))
        requireFits(asset, *declared.size, "the task");
    int shown = 0;
    for (const ClipSettings& clip : asset.settings().clips)
        shown = std::max(shown, clip.frames.empty() ? 0 : std::ranges::max(clip.frames) + 1);
    const int count = declared.frames.value_or(std::max({1, shown, static_cast<int>(asset.settings().frameMs.size())}));
    requireWithinLimits(*declared.size, count);
    const int square = std::clamp(std::min(declared.size->width, declared.size->height) / 2, 1, 4);
    Artwork artwork{.kind = declared.frames || count > 1 ? AssetKind::Animation : AssetKind::Sprite};
    for (int number = 0; number < count; ++number) {
        // The squares march, so that the game shows that the animation plays.
        Picture picture = blankPicture(*declared.size);
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x)
                picture.at({x, y}) =
                    opaque(((x + number) / square + y / square) % 2 == 0 ? Rgb{255, 0, 255} : Rgb{48, 16, 48});
        }
        artwork.frames.push_back({std::move(picture)});
    }
    return artwork;
}

Framing framingOf(const Asset& asset) {
    if (asset.origin == Asset::Origin::Entry)
        return Framing::OnePicture;
    return asset.sequence.size() <= 1 && sourceFileOf(asset).companion.isEmpty() ? asset.format->framing
                                                                                 : Framing::OwnFrames;
}

/// Refuses a file that is too large as it stands, before it is decoded.
void requireFileFits(const ProjectSnapshot& snapshot, const Asset& asset, const SourceFile& file) {
    const AssetSettings& settings = asset.settings();
    const bool onePicture = framingOf(asset) == Framing::OnePicture;
    if (!file.format->size || !file.companion.isEmpty() || isCut(asset) || settings.trim ||
        (onePicture && settings.declared.frames))
        return;
    const Size size = file.format->size(snapshot.read(file.path));
    if (onePicture)
        requireFits(asset, size, "the picture", "make it smaller, cut a strip with \"frames\" in assets.toml");
    else
        requireFits(asset, size, "the canvas");
}

Artwork loadSequence(const ProjectSnapshot& snapshot, const Asset& asset) {
    std::vector<Frame> frames;
    Diagnostics problems;
    Size largest;
    for (const SourceFile& listed : asset.sequence) {
        const SourceFile file = withLayersOf(asset, listed);
        Artwork one = asset.sharesInput ? *decodeShared(snapshot, file) : decodeSource(snapshot, file);
        largest = {std::max(largest.width, one.size().width), std::max(largest.height, one.size().height)};
        std::ranges::move(one.frames, std::back_inserter(frames));
        requireWithinLimits(largest, std::ssize(frames));
        append(problems, one.problems);
    }
    Artwork artwork = joinedFrames(std::move(frames), asset.settings().shrink);
    artwork.problems = std::move(problems);
    return artwork;
}

/// What is amiss between the settings and the file, which only the uncut artwork shows.
Diagnostics cutProblems(const Artwork& whole, const Asset& asset) {
    Diagnostics problems = idleCutSettings(whole, asset.settings(), framingOf(asset));
    append(problems, idleLayerSetting(asset));
    if (auto lost = artLeftOut(whole, asset.settings(), framingOf(asset), giverOfGrid(asset))) {
        lost->message = asset.path + ": " + lost->message;
        problems.push_back(std::move(*lost));
    }
    return problems;
}

/// `whole` is moved from when it may be, and is otherwise copied only if nothing is cut.
template <class Whole>
Artwork cutWhole(Whole&& whole, const Asset& asset, FramesWanted wanted) {
    std::optional<Artwork> cut = cutUp(whole, asset.settings(), framingOf(asset), wanted);
    const Diagnostics problems = cutProblems(whole, asset);
    if (!cut)
        cut = std::forward<Whole>(whole);
    append(cut->problems, problems);
    return std::move(*cut);
}

Artwork loadCut(const ProjectSnapshot& snapshot, const Asset& asset, FramesWanted wanted) {
    if (asset.origin == Asset::Origin::Entry) {
        const OpenAtlas atlas(snapshot, asset);
        Artwork artwork = cutWhole(atlas.artworkOf(asset), asset, wanted);
        if (asset.settings().palette.isEmpty())
            artwork.atlasColours = coloursOfAtlas(snapshot, asset, atlas);
        return artwork;
    }
    if (!asset.sequence.empty())
        return cutWhole(loadSequence(snapshot, asset), asset, wanted);
    const SourceFile file = sourceFileOf(asset);
    requireFileFits(snapshot, asset, file);
    return asset.sharesInput ? cutWhole(*decodeShared(snapshot, file), asset, wanted)
                             : cutWhole(decodeSource(snapshot, file), asset, wanted);
}

void settleKind(Artwork& artwork, const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    asset.kind().settle(artwork, asset);
    if (kindOf(artwork.kind).plays)
        addClips(artwork, settings);
    else if (hasClips(settings) && !asset.table.givenBy.contains("clips"))
        throw Failure(
            error(Code::InvalidValue, {.setting = "kind"}, "only an animation has clips; remove \"kind\" or them"));
}

Artwork loadSteps(const ProjectSnapshot& snapshot, const Asset& asset, FramesWanted wanted) {
    if (asset.givesProduct())
        throw Failure(
            error(Code::InvalidValue, {}, asset.symbol + " is a " + asset.kind().name + ", and has no frames"));
    if (asset.isAtlas() && asset.hasFile()) {
        Artwork whole = *loadUncut(snapshot, asset);
        whole.kind = AssetKind::Sprite;
        return whole;
    }
    Artwork artwork = asset.hasFile() ? loadCut(snapshot, asset, wanted) : placeholder(asset);
    keyAndScale(artwork, asset.settings());
    if (!asset.settings().trim) {
        const bool isPart = asset.origin != Asset::Origin::File;
        requireFits(asset, artwork.size(),
                    (artwork.kind == AssetKind::Sprite ? "the picture" : "a frame") +
                        (isPart ? " of " + asset.symbol : ""));
    }
    if (asset.givesSprites())
        settleKind(artwork, asset);
    alignPivots(artwork, asset.settings(), asset.device);
    return artwork;
}

/// Gives a problem with a setting its line, and names the file that does not suit it.
template <class Work>
auto withSettingsOf(const Asset& asset, const Work& work) {
    try {
        return work();
    } catch (const Failure& failure) {
        Diagnostic problem = failure.diagnostic();
        if (problem.location.file.isEmpty() && !problem.location.setting.isEmpty()) {
            problem.location = asset.table.locationOf(problem.location.setting);
            problem.message = asset.path + ": " + problem.message;
        }
        throw Failure(Failure(problem).diagnostic(asset.path));
    }
}

[[noreturn]] void refuseAreas(const Asset& asset, const QString& reason) {
    throw Failure(error(Code::NotDrawable, {asset.path}, reason + "; draw on a copy, or edit the file in its editor"));
}

} // namespace

Artwork loadArtwork(const ProjectSnapshot& snapshot, const Asset& asset, FramesWanted wanted) {
    return withSettingsOf(asset, [&] { return loadSteps(snapshot, asset, wanted); });
}

std::shared_ptr<const Artwork> loadUncut(const ProjectSnapshot& snapshot, const Asset& asset) {
    return inFile(asset.path, [&] { return decodeShared(snapshot, pictureFileOf(snapshot, asset)); });
}

QString giverOfGrid(const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    const auto giver = [&](const char* key, bool isSet) {
        const auto found = isSet ? asset.table.givenBy.find(key) : asset.table.givenBy.end();
        return found != asset.table.givenBy.end() ? found->second : QString();
    };
    const QString ofSize = giver("size", settings.declared.size.has_value());
    return ofSize.isEmpty() ? giver("frames", settings.declared.frames.has_value()) : ofSize;
}

bool isCut(const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    const bool bySize = settings.declared.size && settings.kind == AssetKind::Animation && !settings.declared.frames;
    return asset.origin != Asset::Origin::File || !asset.givesSprites() || asset.kind().hasCells || bySize ||
           hasSettingThat(Setting::Cuts, settings);
}

std::vector<Rect> areasInFile(const ProjectSnapshot& snapshot, const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    if (!asset.hasFile() || asset.sequence.size() > 1)
        refuseAreas(asset, "its frames do not lie in one file");
    if (!asset.steps.empty())
        refuseAreas(asset, "its frames are entries of the atlas, which are drawn on one by one");
    return withSettingsOf(asset, [&] {
        const std::shared_ptr<const Artwork> whole = loadUncut(snapshot, asset);
        const SourceFile file = sourceFileOf(asset);
        const bool isEntry = asset.origin == Asset::Origin::Entry;
        if (pictureFileOf(snapshot, asset).format->framing != Framing::OnePicture ||
            (asset.format->picturesNamed && !isEntry && !asset.isAtlas()))
            refuseAreas(asset, "its frames are put together from the file's layers or pieces");
        std::vector<Rect> pictures{{0, 0, whole->size().width, whole->size().height}};
        if (!asset.givesSprites())
            return pictures;
        if (isEntry) {
            const AtlasEntry entry = atlasEntries(snapshot, asset)->at(asset.entry);
            if (entry.turns != 0 || entry.premultiplied || entry.area.size() != entry.canvas ||
                !entry.area.fitsIn(whole->size()))
                refuseAreas(asset, "the atlas stores this entry turned or trimmed");
            pictures = {entry.area};
        } else if (!file.companion.isEmpty()) {
            pictures = listedFrames(snapshot, file.companion, whole->size());
        }
        Artwork framed;
        for (const Rect& picture : pictures)
            framed.frames.push_back({cropped(whole->frames.front().picture, picture)});
        const Size size = framed.size();
        const std::vector<Rect> cells =
            cutAreas(framed, settings, framingOf(asset)).value_or(std::vector{Rect{0, 0, size.width, size.height}});
        const Size cell = cells.front().size();
        if (settings.shrink > 1 || fittedSize(cell, settings.resize.value_or(cell)) != cell)
            refuseAreas(asset, "it is scaled down, so its pixels are not the file's");
        std::vector<Rect> areas;
        areas.reserve(pictures.size() * cells.size());
        for (const Rect& picture : pictures) {
            for (const Rect& area : cells)
                areas.push_back({picture.x + area.x, picture.y + area.y, area.width, area.height});
        }
        return areas;
    });
}

} // namespace wolf
