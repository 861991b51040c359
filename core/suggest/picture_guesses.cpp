#include "core/suggest/picture_guesses.h"

#include "core/model/device.h"
#include "core/sources/source_format.h"
#include "core/suggest/fitting.h"
#include "core/suggest/sheet_guesses.h"
#include "core/suggest/weights.h"

#include <algorithm>

namespace wolf {
namespace {

Guess backgroundGuess(Size size, Size screen, const Preparation& preparation) {
    Guess guess = prepared({"a background", "it is one picture, larger than a sprite may be"}, preparation);
    guess.settings.kind = AssetKind::Background;
    resizeToFit(guess, size, screen);
    return guess;
}

/// For a picture that is too large for a sprite, if it is no sheet. `ceiling` keeps them below a likely sheet.
std::vector<Guess> largePictureGuesses(const Survey& survey, const Preparation& preparation, Size screen, int ceiling) {
    const Size size = preparation.shrunk(survey.size);
    const Rect drawn =
        survey.opaque && !preparation.transparent ? Rect{0, 0, survey.size.width, survey.size.height} : survey.drawn;
    const NameHints& hints = survey.hints;
    const bool repeats = std::ranges::any_of(survey.layouts, [](const Layout& layout) {
        return layout.cells.count.height == 1 && layout.cells.across.pairs > 1 &&
               layout.cells.across.overlay.same > weights::cells::similar && !layout.cells.repeat();
    });
    const bool likeAStrip =
        size.width >= 4 * size.height && !survey.opaque && (size.width % size.height == 0 || repeats);
    const bool onePicture = hints.background || (survey.onePiece && !hints.tiles && !hints.sheet && !likeAStrip);
    const bool scenery = hints.background || (survey.opaque && !preparation.transparent) ||
                         (drawn.width == survey.size.width && size.width > 2 * usualSpriteSide);
    const bool onScreen = size.width <= screen.width && size.height <= screen.height;

    Guess sprite = prepared({"one sprite", "it is one picture, larger than a sprite may be"}, preparation);
    makeFramesFit(sprite, survey.size, drawn);
    Guess background = backgroundGuess(survey.size, screen, preparation);
    const bool asSprite = !hints.background && (sprite.settings.trim || (!scenery && !onScreen));
    const int likelier = std::min(onePicture || (onScreen && survey.coverage < weights::large::nearlyEmpty) ||
                                          (survey.onePiece && sprite.settings.trim)
                                      ? weights::confidence::seen
                                      : weights::confidence::possible,
                                  ceiling);
    sprite.confidence = asSprite ? likelier : weights::confidence::lastResort;
    background.confidence = asSprite ? weights::confidence::lastResort : likelier;

    Guess unused{"not for the game", hints.showcase ? "its name says that it shows the art off" : "it is too large"};
    unused.settings.declared.runtime = false;
    unused.confidence = hints.showcase ? weights::confidence::named : Guess::worthSaying;
    std::vector<Guess> guesses{sprite, background, unused};
    if (const Preparation inner{.shrink = survey.drawnEnlargement.factor};
        survey.drawnEnlargement.changes >= Enlargement::tellingChanges &&
        fitsSprite(inner.shrunk(survey.drawn.size()))) {
        guesses.push_back(prepared({"one sprite", {}, likelier + (likelier >= Guess::sureFrom)}, inner));
        guesses.back().settings.rect = survey.drawn;
    }
    return guesses;
}

/// For a guess that follows the first of the layouts.
void doubtLayout(Guess& guess, const std::vector<Layout>& layouts) {
    const bool told = layouts.front().cutting.sign == Cutting::Sign::Told;
    if (!told && layouts.front().cells.leftover == Cells::Leftover::Drawn)
        doubt(guess, "some of the art lies beyond the last whole cell");
    if (told && layouts.size() > 1)
        doubt(guess, layouts[1].witness + " in another way");
}

} // namespace

std::vector<Guess> pictureGuesses(const Survey& survey, const Preparations& preparations, Size screen) {
    const auto& [sure, possible] = preparations;
    std::vector<Guess> guesses;
    int sheet = 0;
    for (const Layout& layout : survey.layouts) {
        // A second reading is only ever a choice, and a distant one is not worth that.
        const double behind = survey.layouts.front().cutting.score - layout.cutting.score;
        for (Guess& guess : sheetGuesses(survey, layout, sure)) {
            if (&layout != survey.layouts.data())
                guess.confidence =
                    std::min(guess.confidence, sheet - 1 - static_cast<int>(behind * weights::confidence::perLag));
            sheet = std::max(sheet, guess.confidence);
            guesses.push_back(std::move(guess));
        }
    }
    // Tiles fill a rectangle, while the straight edges of one round figure only happen to lie on a grid.
    const bool mayBeTiles =
        sheet >= weights::confidence::rivalSheet &&
        (!survey.opaque || (survey.finish.pixelArt && !guesses.front().settings.resize &&
                            (survey.boxy || survey.layouts.front().cutting.sign != Cutting::Sign::Seams)));
    const int ceiling = sheet >= Guess::sureFrom ? weights::confidence::unlikely
                        : mayBeTiles             ? sheet - 1
                                                 : weights::confidence::told;
    if (!fitsSprite(sure.shrunk(survey.size))) {
        const std::vector<Guess> whole = largePictureGuesses(survey, sure, screen, ceiling);
        guesses.insert(guesses.end(), whole.begin(), whole.end());
    } else if (const SourceFormat* format = sourceFormatOf(survey.path); !sure.isEmpty() || (format && format->optIn)) {
        Guess sprite =
            prepared({"one sprite", sure.isEmpty() ? "such a file is exported only when it is named" : ""}, sure);
        sprite.confidence = sheet >= Guess::sureFrom ? weights::confidence::unlikely : weights::confidence::prepared;
        if (sure.isEmpty())
            sprite.settings.kind = AssetKind::Sprite;
        guesses.push_back(std::move(sprite));
    }
    rankGuesses(guesses);
    if (possible != sure) {
        Guess doubtful = prepared(guesses.empty() ? Guess{"one sprite"} : guesses.front(),
                                  {possible.transparent == sure.transparent ? std::nullopt : possible.transparent,
                                   possible.shrink == sure.shrink ? 1 : possible.shrink});
        doubtful.confidence = guesses.empty() ? weights::confidence::possible
                                              : std::min(guesses.front().confidence - 1, weights::confidence::possible);
        guesses.push_back(std::move(doubtful));
        rankGuesses(guesses);
    }
    if (!guesses.empty() && guesses.front().settings.declared.size)
        doubtLayout(guesses.front(), survey.layouts);
    return guesses;
}

void rankGuesses(std::vector<Guess>& guesses) {
    constexpr std::size_t mostGuesses = 5;
    std::ranges::stable_sort(guesses, std::greater(), &Guess::confidence);
    std::erase_if(guesses, [](const Guess& guess) { return guess.confidence < Guess::worthSaying; });
    guesses.resize(std::min(guesses.size(), mostGuesses));
    for (std::size_t rank = 1; rank < guesses.size(); ++rank)
        guesses[rank].confidence = std::min(guesses[rank].confidence, Guess::sureFrom - 1);
}

} // namespace wolf
