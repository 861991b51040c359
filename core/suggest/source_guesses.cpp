#include "core/suggest/source_guesses.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/convert/cut/transparency.h"
#include "core/formats/any_picture.h"
#include "core/formats/atlas/atlas.h"
#include "core/formats/sheet/sheet.h"
#include "core/model/bounds.h"
#include "core/model/device.h"
#include "core/sources/decode.h"
#include "core/suggest/fitting.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace wolf {
namespace {

bool haveOneSize(const std::vector<AtlasEntry>& entries) {
    return std::ranges::adjacent_find(entries, std::not_equal_to(), &AtlasEntry::canvas) == entries.end();
}

/// Trims the entries where that is enough for all of them, and otherwise resizes those that are too large.
void makeEntriesFit(Guess& guess, const Atlas& atlas, const Picture& picture) {
    Size largest;
    bool trimmingSuffices = true;
    for (const AtlasEntry& entry : atlas.entries) {
        if (entry.problem || !entry.area.fitsIn(picture.size) || fitsSprite(entry.canvas))
            continue;
        largest = {std::max(largest.width, entry.canvas.width), std::max(largest.height, entry.canvas.height)};
        const Point anchor = entry.pivot.value_or(Point{entry.canvas.width / 2, entry.canvas.height / 2});
        trimmingSuffices = trimmingSuffices &&
                           fitsSprite(trimmedBounds(std::array{Frame{restoredEntry(entry, picture)}}, anchor).size());
    }
    if (largest.area() == 0)
        return;
    if (trimmingSuffices) {
        guess.settings.trim = true;
        addToGuess(guess, "trimmed to fit", {});
        return;
    }
    resizeToFit(guess, largest, {usualSpriteSide, usualSpriteSide});
    doubtScaling(guess, finishOf(picture));
    if (!haveOneSize(atlas.entries))
        doubt(guess, "its sprites would get different scales");
}

/// `picture` is read only when some entry is too large.
Guess atlasGuess(const FileFinder& files, const Atlas& atlas, const QString& picture, const QString& reason,
                 int confidence) {
    Guess guess{"an atlas of " + counted(std::ssize(atlas.entries), "sprite"), reason, confidence};
    guess.settings.kind = AssetKind::Atlas;
    if (sourceFormatOf(picture) && !std::ranges::all_of(atlas.entries, fitsSprite, &AtlasEntry::canvas))
        makeEntriesFit(guess, atlas, artworkOfFile(files, picture).frames.front().picture);
    return guess;
}

/// "run_1.png" and "run_2.png", but not "1_1" and "2_1", "360_up" and "360_down", or "icon1" and "icon2".
bool areFramesOfOne(const std::vector<AtlasEntry>& entries) {
    const auto familyOf = [](const AtlasEntry& entry) {
        const std::optional<NumberedName> name = numberedName(entry.name);
        return name ? std::pair(name->before, name->after) : std::pair(entry.name, QString());
    };
    return (entries.size() == 1 || !hintsOf(entries.front().name).variants) &&
           std::ranges::all_of(entries,
                               [&](const AtlasEntry& entry) { return familyOf(entry) == familyOf(entries.front()); });
}

std::vector<int> stepsOfTag(const Tag& tag) {
    std::vector<int> steps(tag.to - tag.from + 1);
    std::iota(steps.begin(), steps.end(), tag.from);
    if (tag.direction == Direction::Reverse || tag.direction == Direction::PingPongReverse)
        std::ranges::reverse(steps);
    if (tag.direction == Direction::PingPong || tag.direction == Direction::PingPongReverse)
        for (std::ptrdiff_t back = std::ssize(steps) - 2; back > 0; --back)
            steps.push_back(steps[back]);
    return steps;
}

} // namespace

Artwork artworkOfFile(const FileFinder& files, const QString& path) {
    Asset asset{.id = path, .format = sourceFormatOf(path), .path = path, .inputs = {path}};
    if (extensionOf(path) == u"png")
        return readAllFrames(files.snapshot().read(path), FileFormat::Png);
    Diagnostics ignored;
    if (asset.format->recognise && !asset.format->recognise(asset, files, ignored))
        throw Failure("it holds no art");
    return decodeSource(files.snapshot(), sourceFileOf(asset));
}

std::vector<Guess> atlasGuesses(const FileFinder& files, const QString& path) {
    const QString extension = extensionOf(path);
    if (const QString xml = files.findBeside(path, "xml"); extension == u"png" && !xml.isEmpty()) {
        if (const std::optional<Atlas> atlas = readXmlAtlas(files.snapshot().read(xml)))
            return {atlasGuess(files, *atlas, path, xml.section('/', -1) + " names them", weights::confidence::told)};
    }
    const QByteArray bytes = extension == u"json" || extension == u"atlas" ? files.snapshot().read(path) : QByteArray();
    const std::optional<Atlas> atlas = bytes.isEmpty() ? std::nullopt : readAtlas(extension, bytes);
    if (!atlas)
        return {};
    const std::vector<AtlasEntry>& entries = atlas->entries;
    const QString picture = files.find(pathOfPicture(path, atlas->image));
    if (!haveOneSize(entries))
        return {atlasGuess(files, *atlas, picture, "its pictures differ in size", weights::confidence::told)};
    // Aseprite gives durations, and writes animations.
    if (isSheet(bytes) && (areFramesOfOne(entries) || bytes.contains("\"duration\"")))
        return {};
    return {atlasGuess(files, *atlas, picture,
                       isSheet(bytes) ? "its pictures are not named as the frames of one animation" : "it names them",
                       weights::confidence::seen)};
}

std::vector<Guess> framedGuesses(const QString& path, const Artwork& artwork) {
    if (artwork.frames.size() == 1) {
        Guess guess{"an atlas of " + counted(std::ssize(artwork.slices), "sprite"), "it has that many slices",
                    fitsSprite(artwork.size()) ? weights::confidence::likely : weights::confidence::named};
        guess.settings.kind = AssetKind::Atlas;
        return {guess};
    }
    Guess guess{"an animation of " + counted(std::ssize(artwork.frames), "frame"), {}, weights::confidence::named};
    if (extensionOf(path).endsWith(u"png")) {
        guess.settings.kind = AssetKind::Animation;
        guess.reason = "it is an animated PNG";
    }
    int factor = 0;
    int changes = 0;
    Rect drawn;
    for (const Frame& frame : artwork.frames) {
        const Plane plane = planeOf(frame.picture);
        const Rect bounds = drawnBounds(plane, plane.whole());
        drawn = joinedAreas(drawn, bounds);
        if (bounds.width > 0 && factor != 1) {
            const Enlargement enlargement = findEnlargement(frame.picture);
            factor = std::gcd(factor, enlargement.factor);
            changes = std::max(changes, enlargement.changes);
        }
    }
    const Preparation preparation{.shrink = changes >= Enlargement::tellingChanges ? factor : 1};
    guess = prepared(std::move(guess), preparation);
    makeFramesFit(guess, artwork.size(), drawn);
    if (guess.reason.isEmpty())
        guess.reason = "its frames are larger than a sprite may be";
    if (guess.settings.resize)
        doubtScaling(guess, finishOf(artwork.frames.front().picture));
    return guess.settings == AssetSettings{} ? std::vector<Guess>() : std::vector{guess};
}

std::optional<Twin> twinOf(const FileFinder& files, const QString& path, Size size) {
    for (const char* extension : {".aseprite", ".ase", ".gif"}) {
        const QString other = files.find(withoutExtension(path) + extension);
        if (other.isEmpty() || extensionOf(path) != u"png")
            continue;
        try {
            Artwork artwork = artworkOfFile(files, other);
            const Size canvas = artwork.size();
            if (artwork.frames.size() < 2 || size.area() < canvas.area() * 2)
                continue;
            for (Frame& frame : artwork.frames)
                frame.picture = {};
            return Twin{other, {canvas, other.section('/', -1) + " has frames of that size"}, std::move(artwork)};
        } catch (const Failure&) {
            // Then the pixels must speak for themselves.
        }
    }
    return std::nullopt;
}

void followTwin(Guess& guess, const Twin& twin) {
    AssetSettings& settings = guess.settings;
    const std::vector<Frame>& frames = twin.timing.frames;
    const int count = static_cast<int>(frames.size());
    if (settings.declared.size != twin.cell.size || settings.declared.frames != count)
        return;
    std::vector<int> durations(frames.size());
    std::ranges::transform(frames, durations.begin(),
                           [](const Frame& frame) { return std::max(frame.milliseconds, 1); });
    if (std::ranges::count(durations, durations.front()) != count)
        settings.frameMs = durations;
    else if (durations.front() != defaultFrameMs)
        settings.declared.msPerFrame = durations.front();
    for (const Tag& tag : twin.timing.tags) {
        const bool repeated = std::ranges::count(settings.clips, tag.name, &ClipSettings::name) > 0;
        if (tag.from >= 0 && tag.from <= tag.to && tag.to < count && !tag.name.isEmpty() && !repeated)
            settings.clips.push_back({.name = tag.name,
                                      .frames = stepsOfTag(tag),
                                      .style = tag.repeat > 0 ? std::optional(PlayStyle::OneShot) : std::nullopt});
    }
    if (!settings.clips.empty())
        addToGuess(guess, counted(std::ssize(settings.clips), "clip") + " from its tags", {});
}

} // namespace wolf
