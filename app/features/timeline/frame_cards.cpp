#include "app/features/timeline/frame_cards.h"

#include "app/features/timeline/player.h"
#include "app/widgets/images.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

namespace wolf {
namespace {

bool showsCells(const BuiltAsset& built) {
    return built.converted && built.converted->kind == AssetKind::Tileset;
}

QString clipsWithFrame(const ConvertedAsset& converted, int frame) {
    QStringList names;
    for (const Clip& clip : converted.clips) {
        if (std::ranges::count(clip.steps, frame) > 0)
            names << clip.tag;
    }
    return names.isEmpty() ? "It is in no clip, so it is not exported." : "It is in " + names.join(", ") + '.';
}

Card cardOf(const ViewState& view, const Player& player, std::size_t place, const Device& device) {
    const Hold& hold = player.holds()[place];
    const BuiltAsset& built = view.currentBuilt();
    Card card;
    card.picture = [&view, artwork = built.artwork, converted = built.converted, frame = hold.frame] {
        return imageOf(converted ? view.shownPicture(*converted, frame) : artwork->frames[frame].picture);
    };
    card.title = card.tip = QString::asprintf("Frame %d", hold.frame + 1);
    if (showsCells(built)) {
        card.title = card.tip = QString::asprintf("Cell %d", hold.frame);
    } else if (!player.cues().empty()) {
        const int asked = player.cues()[place].milliseconds;
        const int real = player.clip().timedSteps.empty() ? asked : device.millisecondsOf(hold.ticks);
        card.detail = asked == real ? QString::asprintf("%d ms", real) : QString::asprintf("%d→%d ms", asked, real);
        card.tip += QString::asprintf(" asks for %d ms.", asked);
        if (player.showsAllFrames())
            card.tip += '\n' + clipsWithFrame(*built.converted, hold.frame);
        else if (hold.ticks == 0)
            card.tip += "\nThe engine leaves it out, since the clip has more frames than ticks.";
        else if (device.hasGameLoop)
            card.tip +=
                QString::asprintf("\nThe engine shows it for %d ms: ", real) + counted(hold.ticks, "tick") + '.';
    }
    return card;
}

Card cardOfStep(const BuiltAsset& built, const EffectColours& effect, int step, const Device& device) {
    Card card;
    card.picture = [converted = built.converted, colours = effect.steps[step]] {
        return imageOf(devicePicture(*converted, 0, colours));
    };
    card.title = QString::asprintf("Step %d", step);
    card.detail = QString::asprintf("%d ms", device.millisecondsOf(effect.ticksPerStep));
    card.tip = device.target->inMessage(effect.symbol, SymbolGroup::Effect) + QString::asprintf("[%d]", step);
    return card;
}

} // namespace

FrameCards frameCardsOf(const Workspace& workspace, const Player& player) {
    const BuiltAsset& built = workspace.view().currentBuilt();
    const Device& device = workspace.project().device;
    std::vector<Card> cards;
    std::int64_t ticks = 0;
    for (const Hold& hold : player.holds()) {
        cards.push_back(cardOf(workspace.view(), player, cards.size(), device));
        ticks += hold.ticks;
    }
    const std::optional<EffectColours>& effect = player.effect();
    const bool showsSteps = effect && built.converted && player.stepsThroughEffect();
    for (int step = 0; showsSteps && step < std::ssize(effect->steps); ++step) {
        cards.push_back(cardOfStep(built, *effect, step, device));
        ticks += effect->ticksPerStep;
    }
    const QString summary = counted(std::ssize(cards), showsSteps          ? "step"
                                                       : showsCells(built) ? "cell"
                                                                           : "frame") +
                            (ticks > 0 ? QString::asprintf("  ·  %d ms", device.millisecondsOf(ticks)) : QString());
    return {std::move(cards), summary};
}

} // namespace wolf
