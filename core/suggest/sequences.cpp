#include "core/suggest/sequences.h"

#include "core/model/bounds.h"
#include "core/model/device.h"
#include "core/suggest/fitting.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <map>

namespace wolf {
namespace {

/// What most frames need, where all of them can have it.
Preparation sharedPreparation(std::span<const Survey> run, std::span<const Preparations> preparations) {
    Preparation shared;
    for (const auto& [sure, possible] : preparations) {
        const auto allows = [factor = sure.shrink](const Survey& frame) {
            return frame.enlargement.factor % factor == 0 ||
                   (frame.colours.groups.size() <= 1 && frame.size.width % factor == 0 &&
                    frame.size.height % factor == 0);
        };
        if (sure.shrink > shared.shrink && std::ranges::all_of(run, allows))
            shared.shrink = sure.shrink;
        if (sure.transparent && !shared.transparent && std::ranges::all_of(run, &Survey::opaque)) {
            shared.transparent = sure.transparent;
            shared.keyWitness = sure.keyWitness;
        }
    }
    return shared;
}

/// How alike each drawn frame is to the one before it.
struct Likeness {
    double colours = 0;
    double leastColours = 1;
    double shape = 0;
    double same = 0;
};

bool isBlank(const Survey& frame) {
    return frame.colours.pixels == 0;
}

Likeness likenessIn(std::span<const Survey> run) {
    Likeness sum;
    int steps = 0;
    for (std::size_t at = 1; at < run.size(); ++at) {
        if (isBlank(run[at]) || isBlank(run[at - 1]))
            continue;
        const CellLikeness& kin = run[at].withPrevious;
        sum = {sum.colours + kin.colours, std::min(sum.leastColours, kin.colours), sum.shape + kin.overlay.shape,
               sum.same + kin.overlay.same};
        ++steps;
    }
    return steps == 0 ? Likeness{.leastColours = 0}
                      : Likeness{sum.colours / steps, sum.leastColours, sum.shape / steps, sum.same / steps};
}

/// Whether the art grows from frame to frame, and then at most dies away. Its frames need not be alike.
bool unfoldsAsAnEffect(std::span<const Survey> run, const Likeness& likeness) {
    using namespace weights::frames;
    while (!run.empty() && isBlank(run.back()))
        run = run.first(run.size() - 1);
    // Three pictures on canvases of different sizes are more likely a set to choose from than an animation.
    const bool oneCanvas = !run.empty() && run.front().size == run.back().size;
    if (run.size() < (oneCanvas ? 3U : 4U))
        return false;
    const auto extentOf = [](const Survey& frame) { return frame.drawn.width + frame.drawn.height; };
    if (run.front().hints.effect && extentOf(run[0]) < extentOf(run[1]) && extentOf(run[1]) < extentOf(run[2]) &&
        extentOf(run[2]) >= burst * extentOf(run[0]))
        return true;
    const auto peak = std::ranges::max_element(run, {}, extentOf);
    const int least = std::min(extentOf(run.front()), extentOf(run.back()));
    for (auto frame = run.begin() + 1; frame != run.end(); ++frame) {
        const int change = extentOf(*frame) - extentOf(frame[-1]);
        if ((frame <= peak ? -change : change) > steady * extentOf(*peak) ||
            change > mostInOneStep * (extentOf(*peak) - least))
            return false;
    }
    if (extentOf(*peak) < growth * least)
        return false;
    if (run.front().hints.effect)
        return oneCanvas ? run.size() > 3 || peak + 1 == run.end() : peak != run.begin();
    // Things that are merely sorted by size keep their density, while a burst thins out as it ends.
    const auto densityOf = [](const Survey& frame) {
        const int factor = frame.enlargement.factor;
        return frame.colours.pixels * factor * factor / std::max(static_cast<double>(frame.drawn.size().area()), 1.0);
    };
    const auto [narrow, wide] = std::minmax(peak->drawn.width, peak->drawn.height);
    return run.size() > 3 && peak - run.begin() >= 2 && likeness.colours > effectColours &&
           wide <= narrow * mostSlimness && densityOf(run.back()) < densityOf(run.front()) * thinnedOut;
}

/// The confidence, and the reason for it.
std::pair<int, QString> judgeSequence(std::span<const Survey> run, bool keyed) {
    namespace confidence = weights::confidence;
    namespace needed = weights::frames;
    const Survey& first = run.front();
    const Likeness likeness = likenessIn(run);
    const auto [colours, leastColours, shape, same] = likeness;
    const QString reason = first.hints.action ? "they are numbered, and named after a movement"
                                              : "they are numbered, and each is like the one before";
    const bool oneSize = std::ranges::all_of(run, [&](const Survey& frame) { return frame.size == first.size; });
    const bool solid = std::ranges::all_of(
        run, [&](const Survey& frame) { return (frame.opaque && !keyed) || frame.coverage > needed::solid; });
    if (run.size() > usualClipSteps)
        return {};
    const NumberedName name = numberedName(first.path).value_or(NumberedName{});
    const bool bare = name.before.isEmpty() || name.before.endsWith('/');
    // Files with the same outline in other colours are recolourings, not frames.
    if (shape > needed::oneOutline && leastColours < needed::recoloured)
        return {confidence::unlikely, reason};
    // jump0 and jump1 are mostly the way up and the way down, and the game chooses between them.
    if (first.hints.action && !first.hints.loop && run.size() == 2)
        return {confidence::likely, reason};
    if (first.hints.action &&
        (colours > needed::namedColours || (!solid && run.size() > (oneSize ? 2U : 3U) && (oneSize || !bare))))
        return {confidence::named, reason};
    if (!solid && !first.hints.variants && unfoldsAsAnEffect(run, likeness))
        return {confidence::seen, "they are numbered, and grow or fade as an effect does"};
    if (first.hints.action)
        return {confidence::likely, reason};
    const bool digits = name.number == 0 && run.size() == 10 && bare && !oneSize;
    // Recoloured twins share an outline, and portraits a frame; frames share their colours.
    const bool alike =
        oneSize ? (colours > needed::colours && leastColours > needed::leastColours && shape > needed::shape) ||
                      (first.hints.namesake && colours > needed::namedColours)
                : colours > needed::trimmedColours && leastColours > needed::trimmedLeastColours &&
                      shape > needed::trimmedShape && same > needed::trimmedSame && run.size() > 4;
    if (!alike && first.hints.effect && !solid)
        return {confidence::possible, "they are numbered, and named after an effect"};
    if (!alike || first.hints.variants || digits)
        return {alike && oneSize && !solid ? confidence::unlikely : 0, reason};
    const bool enough = run.size() > (leastColours > needed::sameColours || first.hints.namesake ? 2U : 3U);
    return {solid ? confidence::unlikely : enough ? confidence::seen : confidence::likely, reason};
}

} // namespace

std::vector<std::vector<QString>> numberedRuns(const std::vector<QString>& paths) {
    std::vector<std::vector<QString>> runs;
    std::map<std::pair<QString, QString>, std::multimap<int, QString>> families;
    for (const QString& path : paths) {
        if (const std::optional<NumberedName> name = numberedName(path))
            families[{name->before, name->after}].emplace(name->number, path);
        else
            runs.push_back({path});
    }
    for (const auto& [name, family] : families) {
        int last = -2;
        for (const auto& [number, path] : family) {
            if (number != last + 1)
                runs.emplace_back();
            runs.back().push_back(path);
            last = number;
        }
    }
    return runs;
}

Guess sequenceGuess(std::span<const Survey> run, std::span<const Preparations> preparations) {
    const auto numberOf = [](const Survey& frame) { return numberedName(frame.path).value_or(NumberedName{}).number; };
    const Preparation preparation = sharedPreparation(run, preparations);
    const auto [confidence, reason] = judgeSequence(run, preparation.transparent.has_value());
    Guess guess =
        prepared({QString("frames %1 to %2 of one animation").arg(numberOf(run.front())).arg(numberOf(run.back())),
                  reason, confidence},
                 preparation);
    Size canvas;
    for (const Survey& frame : run)
        canvas = {std::max(canvas.width, frame.size.width), std::max(canvas.height, frame.size.height)};
    Rect drawn;
    for (const Survey& frame : run) {
        Rect own =
            frame.opaque && !preparation.transparent ? Rect{0, 0, frame.size.width, frame.size.height} : frame.drawn;
        own.x += (canvas.width - frame.size.width) / 2;
        own.y += (canvas.height - frame.size.height) / 2;
        drawn = joinedAreas(drawn, own);
    }
    makeFramesFit(guess, canvas, drawn);
    return guess;
}

} // namespace wolf
