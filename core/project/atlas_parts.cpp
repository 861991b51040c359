#include "core/project/atlas_parts.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/formats/atlas/entry_names.h"
#include "core/project/inheritance.h"
#include "core/sources/atlas_entries.h"

#include <algorithm>

namespace wolf {
namespace {

class PartMaker {
public:
    PartMaker(const Asset& asset, const Atlas& atlas)
        : m_asset(asset), m_entries(atlas.entries), m_list(entryListOf(asset)), m_inherited(tableForEntries(asset)) {}

    AtlasPart entry(int number, const QString& name) const {
        const AtlasEntry& entry = m_entries[number];
        AtlasPart part = partShowing({number}, symbolFromName(m_asset.symbol + '_' + name));
        part.title = "the entry \"" + entry.name + "\" of " + m_list;
        if (entry.problem)
            part.problem = Failure(*entry.problem).diagnostic(m_list);
        return part;
    }

    AtlasPart animation(const AtlasAnimation& animation, AtlasPart::Need need) const {
        AtlasPart part = animated(animation.steps, symbolFromName(m_asset.symbol + '_' + animation.name));
        part.title = "the animation \"" + animation.name + "\" of " + m_list;
        part.need = need;
        return part;
    }

    AtlasPart clip(const ClipSettings& clip, int position) const {
        const QString symbol = m_asset.symbol + '_' + symbolFromTag(clip.name, position);
        const QString key = "clips." + clip.name + ".frames";
        const int last = std::ranges::max(clip.frames);
        AtlasPart part =
            last < std::ssize(m_entries) ? animated(clip.frames, symbol) : AtlasPart{.asset = {.symbol = symbol}};
        part.title = "the clip \"" + clip.name + "\" of " + m_asset.symbol;
        part.location = m_asset.table.locationOf(key);
        part.need = m_asset.table.givenBy.contains(key) ? AtlasPart::Need::Implied : AtlasPart::Need::Stated;
        if (last >= std::ssize(m_entries)) {
            part.problem =
                error(Code::InvalidValue, part.location,
                      QString("the clip \"%1\" shows entry %2, but %3 has only entries 0 to %4; correct it")
                          .arg(clip.name, QString::number(last), m_list, QString::number(m_entries.size() - 1)));
        }
        AssetSettings& settings = part.asset.table.settings;
        if (clip.style)
            settings.declared.style = clip.style;
        if (clip.msPerFrame || !clip.frameMs.empty()) {
            settings.declared.msPerFrame = clip.msPerFrame;
            settings.frameMs = clip.frameMs;
        }
        return part;
    }

    bool timesFitEntries() const { return m_asset.settings().frameMs.size() == m_entries.size(); }

    /// Whether these entries, on their pivots, surely fit in a sprite. Scaled art is left to its build.
    bool fitInSprite(const std::vector<int>& steps) const {
        Point before;
        Point after;
        for (const int step : steps) {
            const Size size = m_entries[step].canvas;
            const Point pivot = m_entries[step].pivot.value_or(Point{size.width / 2, size.height / 2});
            before = {std::max(before.x, pivot.x), std::max(before.y, pivot.y)};
            after = {std::max(after.x, size.width - pivot.x), std::max(after.y, size.height - pivot.y)};
        }
        const AssetSettings& settings = m_asset.settings();
        return settings.resize || settings.trim ||
               std::max(before.x + after.x, before.y + after.y) <= m_asset.device.maxSpriteSide * settings.shrink;
    }

private:
    AtlasPart partShowing(const std::vector<int>& steps, const QString& symbol) const {
        const AtlasEntry& first = m_entries[steps.front()];
        const bool isOnLaterPage = first.page > 0 && first.page + 1 < std::ssize(m_asset.inputs);
        AtlasPart part{.location = {m_list, first.line},
                       .asset = {.id = m_asset.path + '/' + symbol.toLower(),
                                 .symbol = symbol,
                                 .format = m_asset.format,
                                 .path = m_asset.path,
                                 .inputs = withPageFirst(m_asset.inputs, first.page),
                                 .companion = isOnLaterPage ? m_asset.inputs[first.page + 1] : m_asset.companion,
                                 .table = m_inherited,
                                 .origin = Asset::Origin::Entry,
                                 .entry = steps.front(),
                                 .atlas = m_asset.id}};
        if (!m_inherited.valueLocations.contains("anchor") &&
            std::ranges::any_of(steps, [&](int step) { return m_entries[step].pivot.has_value(); }))
            part.asset.table.settings.namedAnchor = NamedAnchor::Pivot;
        return part;
    }

    AtlasPart animated(const std::vector<int>& steps, const QString& symbol) const {
        AtlasPart part = partShowing(steps, symbol);
        part.asset.steps = steps;
        AssetSettings& settings = part.asset.table.settings;
        settings.declared.msPerFrame = m_asset.settings().declared.msPerFrame;
        for (std::size_t at = 0; timesFitEntries() && at < steps.size(); ++at)
            settings.frameMs.push_back(m_asset.settings().frameMs[steps[at]]);
        return part;
    }

    const Asset& m_asset;
    const std::vector<AtlasEntry>& m_entries;
    QString m_list;
    AssetTable m_inherited;
};

} // namespace

std::vector<AtlasPart> partsOfAtlas(const Asset& asset, const Atlas& atlas, Diagnostics& problems) {
    const PartMaker maker(asset, atlas);
    const AssetSettings& settings = asset.settings();
    const QString list = entryListOf(asset);
    for (const Diagnostic& problem : atlas.problems)
        problems.push_back(Failure(problem).diagnostic(list));
    if (!settings.frameMs.empty() && !maker.timesFitEntries() && !asset.table.givenBy.contains("ms_per_frame")) {
        problems.push_back(warning(Code::NoEffect, asset.table.locationOf("ms_per_frame"),
                                   "\"ms_per_frame\" is ignored: it lists " +
                                       counted(std::ssize(settings.frameMs), "time") +
                                       "; give one for each entry of the atlas, or one number"));
    }

    std::vector<AtlasPart> parts;
    const std::vector<QString> titles = entryTitles(atlas.entries);
    for (int number = 0; number < std::ssize(titles); ++number) {
        if (!atlas.entries[number].holdsSlices || maker.fitInSprite({number}))
            parts.push_back(maker.entry(number, titles[number]));
    }
    for (int position = 0; position < std::ssize(settings.clips); ++position) {
        if (!settings.clips[position].frames.empty())
            parts.push_back(maker.clip(settings.clips[position], position));
    }
    // A clip of the same name replaces an animation, and one with no frames removes it.
    const auto isReplaced = [&](const AtlasAnimation& animation) {
        return std::ranges::count(settings.clips, symbolFromName(animation.name),
                                  [](const ClipSettings& clip) { return symbolFromName(clip.name); }) > 0;
    };
    for (const AtlasAnimation& animation : atlas.animations) {
        if (isReplaced(animation))
            continue;
        const bool plays = std::ssize(animation.steps) <= asset.device.maxSteps && maker.fitInSprite(animation.steps);
        parts.push_back(maker.animation(animation, plays ? AtlasPart::Need::Implied : AtlasPart::Need::Offered));
    }
    for (const AtlasAnimation& animation : numberedAnimations(atlas.entries))
        parts.push_back(maker.animation(animation, AtlasPart::Need::Offered));
    return parts;
}

} // namespace wolf
