#include "core/changes/check/compare_assets.h"

#include "core/base/symbols.h"
#include "core/changes/check/frame_pairs.h"
#include "core/model/renderer.h"
#include "core/model/target.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace wolf {
namespace {

/// Positions in two lists of names.
struct NameMatch {
    std::vector<std::pair<qsizetype, qsizetype>> pairs;
    std::vector<qsizetype> lost;
    std::vector<qsizetype> gained;
};

/// Equal names pair up. After a rename, so do the others, in their order.
NameMatch matchNames(const QStringList& before, const QStringList& after, bool renamed) {
    NameMatch match;
    for (qsizetype old = 0; old < before.size(); ++old) {
        if (const qsizetype now = after.indexOf(before[old]); now >= 0)
            match.pairs.emplace_back(old, now);
        else
            match.lost.push_back(old);
    }
    for (qsizetype now = 0; now < after.size(); ++now) {
        if (!before.contains(after[now]))
            match.gained.push_back(now);
    }
    if (renamed && match.lost.size() == match.gained.size()) {
        for (std::size_t at = 0; at < match.lost.size(); ++at)
            match.pairs.emplace_back(match.lost[at], match.gained[at]);
        match.lost.clear();
        match.gained.clear();
    }
    return match;
}

template <class Items, class Name>
QStringList symbolNames(const Items& items, const Name& nameOf) {
    QStringList names;
    for (const auto& item : items)
        names << symbolFromName('_' + std::invoke(nameOf, item));
    return names;
}

/// The frames that one symbol shows: a clip's steps, a tileset's tiles, or a sprite's only frame.
struct Showing {
    QString symbol;
    QString key; ///< the same while only the asset's name changes
    std::vector<int> frames;
    const Clip* clip = nullptr;
};

std::vector<Showing> showingsOf(const QString& symbol, const ConvertedAsset& art) {
    std::vector<Showing> showings;
    showings.reserve(art.clips.size());
    for (const Clip& clip : art.clips)
        showings.push_back({clip.symbol, "clip" + clip.symbol.mid(symbol.size()), clip.steps, &clip});
    if (art.kind != AssetKind::Animation) {
        showings.push_back({symbol, art.kind == AssetKind::Tileset ? "tiles" : "sprite"});
        showings.back().frames.resize(art.imageOfFrame.size());
        std::iota(showings.back().frames.begin(), showings.back().frames.end(), 0);
    }
    return showings;
}

/// How many ticks each picture of the timed clip stays.
std::vector<int> tickRuns(const Clip& clip) {
    std::vector<int> runs;
    for (std::size_t step = 0; step < clip.timedSteps.size(); ++step) {
        if (step == 0 || clip.timedSteps[step] != clip.timedSteps[step - 1])
            runs.push_back(0);
        runs.back() += clip.ticksPerStep;
    }
    return runs;
}

/// How many pixels the frame draws in each colour.
std::map<Rgb565, int> drawnCount(const ConvertedAsset& art, int frame) {
    std::array<int, slotCount> bySlot{};
    for (const std::uint8_t slot : art.frame(frame))
        ++bySlot[slot];
    std::map<Rgb565, int> byColour;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (bySlot[slot] > 0)
            byColour[art.coloursOf(frame)[slot]] += bySlot[slot];
    }
    return byColour;
}

Point placeOfAnchor(const ComparedAsset& asset, Rotation rotation) {
    const ConvertedAsset& art = asset.art;
    const Point corner = asset.target->renderer(false).cornerOf(art.size, art.anchor, rotation);
    const Point pixel = drawnPixel(art.anchor, art.size, rotation);
    return {corner.x + pixel.x, corner.y + pixel.y};
}

class AssetComparison {
public:
    using Kind = UnmeantChange::Kind;

    AssetComparison(const ComparedAsset& before, const ComparedAsset& after, Aspects meant, std::optional<QString> clip)
        : m_before(before), m_after(after), m_meant(meant), m_clip(std::move(clip)) {
        if (m_meant.testFlag(Aspect::Turn))
            m_meant |= Aspect::Pixels | Aspect::Boxes;
        if (m_meant.testFlag(Aspect::Pixels))
            m_meant |= Aspect::Colours | Aspect::Canvas;
    }

    UnmeantChanges run() {
        matchBoxes();
        compareShowings();
        compareTurning();
        compareEffects();
        compareVariants();
        return std::move(m_changes);
    }

private:
    bool means(Aspect aspect) const { return m_meant.testFlag(aspect); }

    void report(Kind kind, const QString& text, Picture before, Picture after) {
        m_changes.push_back({kind, text, std::move(before), std::move(after)});
    }
    void reportFrames(Kind kind, const QString& text, const std::vector<int>& before, const std::vector<int>& after) {
        report(kind, text, filmOf(m_before.art, before, m_after.art), filmOf(m_after.art, after, m_before.art));
    }

    void matchBoxes() {
        if (means(Aspect::Boxes))
            return;
        const NameMatch match = matchNames(symbolNames(m_before.art.boxes, &HitBox::name),
                                           symbolNames(m_after.art.boxes, &HitBox::name), means(Aspect::Names));
        for (const qsizetype box : match.lost)
            report(Kind::Box, m_before.symbol + " would lose its box \"" + m_before.art.boxes[box].name + '"',
                   sampleOf(m_before.art), {});
        for (const qsizetype box : match.gained)
            report(Kind::Box, m_after.symbol + " would gain a box \"" + m_after.art.boxes[box].name + '"', {},
                   sampleOf(m_after.art));
        for (const auto& [old, now] : match.pairs) {
            const HitBox& box = m_before.art.boxes[old];
            if (!means(Aspect::Pixels) || !m_before.autoBoxes.contains(box.name))
                m_boxes.emplace_back(&box, &m_after.art.boxes[now]);
        }
    }

    void compareShowings() {
        const std::vector<Showing> before = showingsOf(m_before.symbol, m_before.art);
        const std::vector<Showing> after = showingsOf(m_after.symbol, m_after.art);
        const NameMatch match =
            matchNames(symbolNames(before, &Showing::key), symbolNames(after, &Showing::key), means(Aspect::Names));
        // A still that gains a frame becomes an animation under its own symbol, and the other way round.
        const bool changesKind = means(Aspect::Frames) && before.size() == 1 && after.size() == 1;
        if (!means(Aspect::Symbols) && !changesKind) {
            for (const qsizetype lost : match.lost)
                reportFrames(Kind::Symbol, before[lost].symbol + " would no longer be exported as it is",
                             before[lost].frames, {});
            for (const qsizetype gained : match.gained)
                reportFrames(Kind::Symbol, after[gained].symbol + " would be new", {}, after[gained].frames);
            if (m_before.art.mirror != m_after.art.mirror)
                report(Kind::Symbol,
                       m_before.symbol + (m_after.art.mirror ? " would gain" : " would lose") + " its mirror",
                       sampleOf(m_before.art), sampleOf(m_after.art));
        }
        for (const auto& [old, now] : match.pairs)
            compareShowing(before[old], after[now]);
    }

    void compareShowing(const Showing& before, const Showing& after) {
        const bool isMeantClip = !m_clip || (before.clip ? before.clip->tag : QString()) == *m_clip;
        const bool reframed = isMeantClip && means(Aspect::Frames);
        const bool reordered = isMeantClip && means(Aspect::Order);
        if (!reframed && before.frames.size() != after.frames.size()) {
            reportFrames(
                Kind::Pixels,
                QString("%1 would have %2 frames in place of %3")
                    .arg(before.symbol, QString::number(after.frames.size()), QString::number(before.frames.size())),
                before.frames, after.frames);
            return;
        }
        if (reframed || reordered)
            pairByLooks(before, after, reframed);
        else
            pairByPosition(before, after);
        if (!before.clip || !after.clip || (isMeantClip && means(Aspect::Timing)))
            return;
        if (before.clip->looping != after.clip->looping)
            reportFrames(Kind::Timing, before.symbol + (after.clip->looping ? " would loop" : " would no longer loop"),
                         before.frames, after.frames);
        else if (!reframed && !reordered && tickRuns(*before.clip) != tickRuns(*after.clip))
            reportFrames(Kind::Timing, before.symbol + " would play at another pace", before.frames, after.frames);
    }

    bool hasSameColours(FramePair frames, const FrameOverlay& overlay) const {
        for (int old = 1; old < slotCount; ++old) {
            for (int now = 1; overlay.slotsAfter[old].any() && now < slotCount; ++now) {
                if (overlay.slotsAfter[old][now] &&
                    m_before.art.coloursOf(frames.before)[old] != m_after.art.coloursOf(frames.after)[now])
                    return false;
            }
        }
        return true;
    }

    const FrameOverlay& overlayAt(FramePair frames) {
        const auto [overlay, isNew] = m_overlays.try_emplace(frames);
        if (isNew)
            overlay->second = overlayOf(m_before.art, m_after.art, frames);
        return overlay->second;
    }

    using BoxPair = std::pair<const HitBox*, const HitBox*>;

    const BoxPair* movedBox(FramePair frames) const {
        for (const BoxPair& box : m_boxes) {
            if (box.first->at(frames.before) != box.second->at(frames.after))
                return &box;
        }
        return nullptr;
    }

    void reportBox(const QString& symbol, const BoxPair& box, FramePair frames) {
        report(Kind::Box, "The box \"" + box.first->name + "\" of " + symbol + " would lie elsewhere",
               filmOf(m_before.art, {frames.before}, m_after.art, {}, {box.first->at(frames.before)}),
               filmOf(m_after.art, {frames.after}, m_before.art, {}, {box.second->at(frames.after)}));
    }

    void pairByPosition(const Showing& before, const Showing& after) {
        std::vector<int> differing[2];
        bool sameShapes = true;
        std::optional<FramePair> boxMoves;
        // Pixels that are meant to change are looked at only for the effects' sake.
        const bool looks = !means(Aspect::Pixels) || !m_before.effects.empty();
        for (std::size_t step = 0; step < before.frames.size(); ++step) {
            const FramePair frames{before.frames[step], after.frames[step]};
            if (!boxMoves && movedBox(frames))
                boxMoves = frames;
            if (means(Aspect::Turn) &&
                drawnCount(m_before.art, frames.before) != drawnCount(m_after.art, frames.after)) {
                sameShapes = false;
                differing[0].push_back(frames.before);
                differing[1].push_back(frames.after);
            }
            if (!looks)
                continue;
            const FrameOverlay& overlay = overlayAt(frames);
            if (means(Aspect::Pixels) ||
                (overlay.sameShape && (means(Aspect::Colours) || hasSameColours(frames, overlay))))
                continue;
            sameShapes = sameShapes && overlay.sameShape;
            differing[0].push_back(frames.before);
            differing[1].push_back(frames.after);
        }
        if (!differing[0].empty())
            reportFrames(Kind::Pixels,
                         before.symbol + (sameShapes ? " would have other colours" : " would look different"),
                         differing[0], differing[1]);
        else if (boxMoves)
            reportBox(before.symbol, *movedBox(*boxMoves), *boxMoves);
    }

    /// For frames that have changed places: each is compared with those that looked the same.
    void pairByLooks(const Showing& before, const Showing& after, bool reframed) {
        std::multimap<std::size_t, int> framesByLook;
        for (const int frame : before.frames)
            framesByLook.emplace(fingerprintOf(m_before.art, frame), frame);
        bool allKept = true;
        for (const int frame : after.frames) {
            const std::size_t look = fingerprintOf(m_after.art, frame);
            const auto [first, last] = framesByLook.equal_range(look);
            allKept = allKept && first != last;
            if (first == last || (look == 0 && reframed))
                continue;
            const auto twin = std::find_if(first, last, [&](const auto& old) {
                return !movedBox({old.second, frame});
            });
            if (twin == last) {
                reportBox(before.symbol, *movedBox({first->second, frame}), {first->second, frame});
                return;
            }
            overlayAt({twin->second, frame});
            if (!reframed)
                framesByLook.erase(twin);
        }
        if (!allKept && !reframed && !means(Aspect::Colours))
            reportFrames(Kind::Pixels, before.symbol + " would show other frames", before.frames, after.frames);
    }

    void compareTurning() {
        if (means(Aspect::Canvas) || means(Aspect::Frames) || means(Aspect::Symbols) || !m_changes.empty())
            return;
        for (const Rotation rotation : {Rotation::R90, Rotation::R270}) {
            if (placeOfAnchor(m_before, rotation) != placeOfAnchor(m_after, rotation)) {
                report(Kind::Pixels, m_before.symbol + " would be drawn elsewhere when it is turned by 90 degrees",
                       sampleOf(m_before.art), sampleOf(m_after.art));
                return;
            }
        }
    }

    /// Whether the effect does to a pixel that has gone from one slot to another what it did before.
    bool keepsEffect(const ComparedEffect& before, const ComparedEffect& after, int old, int now) const {
        const bool sameColour = m_before.art.colours[old] == m_after.art.colours[now];
        const bool samePalette = !m_before.art.palette.isEmpty() && m_before.art.palette == m_after.art.palette;
        const bool painted = means(Aspect::Pixels) && (!sameColour || (samePalette && old != now));
        if (painted)
            return true;
        // A cycle shows each pixel in the colours of other slots, and those may be meant to change.
        if (!sameColour || (before.colours.cycles && means(Aspect::Colours)))
            return before.reach[old] == after.reach[now];
        return std::ranges::equal(before.colours.steps, after.colours.steps,
                                  [&](const DeviceColours& a, const DeviceColours& b) { return a[old] == b[now]; });
    }

    std::optional<FramePair> framesWithOtherEffect(const ComparedEffect& before, const ComparedEffect& after) const {
        const bool samePace = before.colours.ticksPerStep == after.colours.ticksPerStep || means(Aspect::Timing);
        const bool sameLength =
            before.colours.steps.size() == after.colours.steps.size() || means(Aspect::Pixels) || means(Aspect::Frames);
        for (const auto& [frames, overlay] : m_overlays) {
            if (!samePace || !sameLength)
                return frames;
            for (int old = 1; old < slotCount; ++old) {
                for (int now = 1; overlay.slotsAfter[old].any() && now < slotCount; ++now) {
                    if (overlay.slotsAfter[old][now] && !keepsEffect(before, after, old, now))
                        return frames;
                }
            }
        }
        return std::nullopt;
    }

    static Picture filmOfEffect(const ConvertedAsset& art, int frame, const ConvertedAsset& other,
                                const EffectColours& effect) {
        const std::vector<DeviceColours> steps = effect.cycles ? effect.steps : std::vector{effect.steps.back()};
        return filmOf(art, std::vector(steps.size(), frame), other, steps);
    }

    void compareEffects() {
        if (means(Aspect::Effects))
            return;
        const auto nameOf = [](const ComparedEffect& effect) { return effect.colours.name; };
        const NameMatch match = matchNames(symbolNames(m_before.effects, nameOf), symbolNames(m_after.effects, nameOf),
                                           means(Aspect::Names));
        for (const qsizetype lost : match.lost) {
            const EffectColours& effect = m_before.effects[lost].colours;
            const std::vector<Showing> showings = showingsOf(m_before.symbol, m_before.art);
            report(Kind::Effect, m_before.symbol + " would lose the effect \"" + effect.name + '"',
                   filmOfEffect(m_before.art, showings.front().frames.front(), m_before.art, effect), {});
        }
        for (const auto& [old, now] : match.pairs) {
            const ComparedEffect& before = m_before.effects[old];
            const ComparedEffect& after = m_after.effects[now];
            if (const std::optional<FramePair> frames = framesWithOtherEffect(before, after))
                report(Kind::Effect, m_before.symbol + " would look different under \"" + before.colours.name + '"',
                       filmOfEffect(m_before.art, frames->before, m_after.art, before.colours),
                       filmOfEffect(m_after.art, frames->after, m_before.art, after.colours));
        }
    }

    void compareVariants() {
        if (means(Aspect::Effects))
            return;
        const NameMatch match =
            matchNames(symbolNames(m_before.art.variants, &EffectColours::name),
                       symbolNames(m_after.art.variants, &EffectColours::name), means(Aspect::Names));
        const auto film = [](const ComparedAsset& side, const EffectColours& variant) {
            return filmOfEffect(side.art, showingsOf(side.symbol, side.art).front().frames.front(), side.art, variant);
        };
        for (const qsizetype lost : match.lost) {
            const EffectColours& variant = m_before.art.variants[lost];
            report(Kind::Effect, m_before.symbol + " would lose the variant \"" + variant.name + '"',
                   film(m_before, variant), {});
        }
        for (const qsizetype gained : match.gained) {
            const EffectColours& variant = m_after.art.variants[gained];
            report(Kind::Effect, m_after.symbol + " would gain a variant \"" + variant.name + '"', {},
                   film(m_after, variant));
        }
    }

    const ComparedAsset& m_before;
    const ComparedAsset& m_after;
    Aspects m_meant;
    std::optional<QString> m_clip;
    std::vector<BoxPair> m_boxes; ///< those that must stay in place
    std::map<FramePair, FrameOverlay> m_overlays;
    UnmeantChanges m_changes;
};

} // namespace

ComparedEffect comparedEffect(EffectColours colours, const Effect& recipe, const EffectBase& base) {
    SlotSet reach;
    for (const SlotName& name : recipe.chosen)
        reach |= slotsNamed(name, base);
    for (const auto& [name, colour] : recipe.set)
        reach |= slotsNamed(name, base);
    const bool changesAll =
        recipe.hue != 0 || recipe.saturation != 0 || recipe.lightness != 0 || recipe.tint || recipe.cycle;
    if (recipe.chosen.empty() && changesAll)
        reach.set();
    return {std::move(colours), reach};
}

UnmeantChanges compareAssets(const ComparedAsset& before, const ComparedAsset& after, Aspects meant,
                             const std::optional<QString>& clip) {
    return AssetComparison(before, after, meant, clip).run();
}

Picture sampleOf(const ConvertedAsset& art) {
    const std::vector<Showing> showings = showingsOf({}, art);
    return showings.empty() ? Picture() : filmOf(art, showings.front().frames, art);
}

} // namespace wolf
