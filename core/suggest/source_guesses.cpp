#include "core/suggest/source_guesses.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/formats/any_picture.h"
#include "core/formats/atlas/atlas.h"
#include "core/formats/sheet/sheet.h"
#include "core/project/file_roles.h"
#include "core/project/sources/decode.h"
#include "core/suggest/sheet_guesses.h"

#include <algorithm>
#include <numeric>

namespace wolf {
namespace {

Guess atlasGuess(const Atlas& atlas, const QString& reason, int confidence) {
    Guess guess{"an atlas of " + counted(std::ssize(atlas.entries), "sprite"), reason, confidence};
    guess.settings.kind = AssetKind::Atlas;
    Size largest;
    for (const AtlasEntry& entry : atlas.entries)
        largest = {std::max(largest.width, entry.canvas.width), std::max(largest.height, entry.canvas.height)};
    makeFramesFit(guess, largest, largest);
    return guess;
}

/// "run_1.png" and "run_2.png", but not "1_1" and "2_1".
bool areFramesOfOne(const std::vector<AtlasEntry>& entries) {
    const auto familyOf = [](const AtlasEntry& entry) {
        const std::optional<NumberedName> name = numberedName(entry.name);
        return name ? name->before : entry.name;
    };
    return std::ranges::all_of(entries,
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
    if (const QString xml = files.find(withoutExtension(path) + ".xml"); extension == u"png" && !xml.isEmpty()) {
        if (const std::optional<Atlas> atlas = readXmlAtlas(files.snapshot().read(xml)))
            return {atlasGuess(*atlas, xml.section('/', -1) + " names them", 99)};
    }
    const QByteArray bytes = extension == u"json" || extension == u"atlas" ? files.snapshot().read(path) : QByteArray();
    const std::optional<Atlas> atlas = bytes.isEmpty() ? std::nullopt : readAtlas(extension, bytes);
    if (!atlas)
        return {};
    const std::vector<AtlasEntry>& entries = atlas->entries;
    if (!std::ranges::all_of(entries, [&](const AtlasEntry& entry) { return entry.canvas == entries.front().canvas; }))
        return {atlasGuess(*atlas, "its pictures differ in size", 99)};
    // Aseprite gives durations, and writes animations.
    if (isSheet(bytes) && (areFramesOfOne(entries) || bytes.contains("\"duration\"")))
        return {};
    return {atlasGuess(
        *atlas, isSheet(bytes) ? "its pictures are not named as the frames of one animation" : "it names them", 80)};
}

std::vector<Guess> framedGuesses(const QString& path, const Artwork& artwork) {
    if (artwork.frames.size() == 1) {
        Guess guess{"an atlas of " + counted(std::ssize(artwork.slices), "sprite"), "it has that many slices",
                    fitsSprite(artwork.size()) ? 60 : 90};
        guess.settings.kind = AssetKind::Atlas;
        return {guess};
    }
    Guess guess{"an animation of " + counted(std::ssize(artwork.frames), "frame"), {}, 90};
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
        drawn = joinedBounds(drawn, bounds);
        if (bounds.width > 0 && factor != 1) {
            const Enlargement enlargement = findEnlargement(frame.picture);
            factor = std::gcd(factor, enlargement.factor);
            changes = std::max(changes, enlargement.changes);
        }
    }
    const Preparation preparation{.shrink = changes >= Enlargement::tellingChanges ? factor : 1};
    guess = prepared(std::move(guess), preparation);
    makeFramesFit(guess, preparation.shrunk(artwork.size()), preparation.shrunk(drawn.size()));
    if (guess.reason.isEmpty())
        guess.reason = "its frames are larger than a sprite may be";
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
