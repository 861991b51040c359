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

/// Of a frame at this place among the player's holds, or else at none.
Card cardOf(const ViewState& view, const Player& player, Cue cue, std::ptrdiff_t place, const Device& device) {
    const int frame = cue.frame;
    const BuiltAsset& built = view.currentBuilt();
    Card card;
    card.picture = [&view, artwork = built.artwork, converted = built.converted, frame] {
        return imageOf(converted ? view.shownPicture(*converted, frame) : artwork->frames[frame].picture);
    };
    card.title = QString::number(showsCells(built) ? frame : frame + 1);
    card.tip = (showsCells(built) ? "Tile " : "Frame ") + card.title;
    if (player.cues().empty())
        return card;
    const bool isPlayed = place < std::ssize(player.cues());
    const int asked = cue.milliseconds;
    const bool isTimed = isPlayed && !player.showsAllFrames() && !player.clip().timedSteps.empty();
    const int ticks = isTimed ? player.holds()[place].ticks : 0;
    const int real = isTimed ? device.millisecondsOf(ticks) : asked;
    card.detail = asked == real ? QString::asprintf("%d ms", real) : QString::asprintf("%d→%d ms", asked, real);
    card.tip += QString::asprintf(" asks for %d ms.", asked);
    if (!isTimed)
        card.tip += '\n' + clipsWithFrame(*built.converted, frame);
    else if (ticks == 0)
        card.tip += "\nThe engine leaves it out, since the clip has more frames than ticks.";
    else if (device.hasGameLoop)
        card.tip += QString::asprintf("\nThe engine shows it for %d ms: ", real) + counted(ticks, "tick") + '.';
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
    const ViewState& view = workspace.view();
    const BuiltAsset& built = view.currentBuilt();
    const Device& device = workspace.project().device;
    const std::vector<Hold>& holds = player.holds();
    const std::vector<Cue> ofFile = player.frameCues();
    FrameCards cards;
    std::int64_t ticks = 0;
    for (int frame = 0; built.artwork && !holds.empty() && frame < std::ssize(built.artwork->frames); ++frame)
        cards.frames.push_back(cardOf(view, player, frame < std::ssize(ofFile) ? ofFile[frame] : Cue{frame},
                                      std::ranges::find(holds, frame, &Hold::frame) - holds.begin(), device));
    for (const Hold& hold : holds) {
        if (player.showsNamedClip())
            cards.steps.push_back(
                cardOf(view, player, player.cues()[cards.steps.size()], std::ssize(cards.steps), device));
        ticks += hold.ticks;
    }
    const std::optional<EffectColours>& effect = player.effect();
    const bool showsEffect = effect && built.converted && player.stepsThroughEffect();
    for (int step = 0; showsEffect && step < std::ssize(effect->steps); ++step) {
        cards.frames.push_back(cardOfStep(built, *effect, step, device));
        ticks += effect->ticksPerStep;
    }
    cards.summary = counted(player.positionCount(), showsEffect         ? "step"
                                                    : showsCells(built) ? "tile"
                                                                        : "frame") +
                    (ticks > 0 ? QString::asprintf("  ·  %d ms", device.millisecondsOf(ticks)) : QString());
    return cards;
}

} // namespace wolf
