#include "core/suggest/preparation.h"

#include "core/base/file_roles.h"
#include "core/model/device.h"
#include "core/model/hex_text.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <map>

namespace wolf {
namespace {

constexpr int tellingChanges = Enlargement::tellingChanges;

/// One figure that stands free on its backdrop, as opposed to a tile or a framed portrait.
bool standsFree(const Survey& survey) {
    return survey.backdrop && survey.backdrop->corners >= 3 &&
           survey.backdrop->border >= weights::backdrop::figureBorder && (!survey.boxy || survey.hints.action);
}

bool isScenery(const Survey& survey) {
    return survey.hints.background || survey.hints.showcase;
}

struct FolderHabits {
    int pictures = 0;
    int candidates = 0; ///< pictures that are no scenery
    int opaque = 0;     ///< of the candidates
    std::map<Rgb, int> backdrops;
    std::map<Rgb, int> figures; ///< those that stand free
    std::map<int, int> factors; ///< 1 too

    explicit FolderHabits(const std::vector<Survey>& folder) : pictures(static_cast<int>(folder.size())) {
        for (const Survey& survey : folder) {
            if (!isScenery(survey)) {
                ++candidates;
                opaque += survey.opaque;
                if (survey.backdrop) {
                    backdrops[survey.backdrop->colour] += survey.backdrop->corners >= 2;
                    figures[survey.backdrop->colour] += standsFree(survey);
                }
            }
            if (survey.enlargement.factor == 1 || survey.enlargement.changes >= tellingChanges)
                ++factors[survey.enlargement.factor];
        }
    }

    /// Whether most pictures were enlarged this many times.
    bool enlarges(int factor) const {
        const auto found = factors.find(factor);
        return factor > 1 && found != factors.end() && found->second >= 2 && found->second * 2 > pictures;
    }
};

bool isSureBackdrop(const Survey& survey, const FolderHabits& habits) {
    using namespace weights::backdrop;
    const Backdrop& backdrop = *survey.backdrop;
    if (backdrop.garish && backdrop.coverage < nearlyAll)
        return backdrop.corners >= 2 || backdrop.colour.g < 128 || !fitsSprite(survey.size);
    // Black and white are the usual keys of those who use no garish one.
    const bool usual = backdrop.colour == Rgb{} || backdrop.colour == Rgb{255, 255, 255};
    if (isScenery(survey) || (!usual && backdrop.stroke < leastStroke))
        return false;
    if (!survey.layouts.empty() && survey.layouts.front().cutting.score >= clearSheet &&
        backdrop.border >= sheetBorder) {
        const auto& [cutting, cells, witness] = survey.layouts.front();
        // A colour that only fills the gaps is cut away in any case.
        if (cutting.sign != Cutting::Sign::Seams && cutting.sign != Cutting::Sign::Told &&
            cells.solid < weights::cells::allSolid && !cells.repeat() &&
            (!fitsSprite(survey.size) || cells.drawnCount() > 2))
            return true;
    }
    if (!standsFree(survey) || !fitsSprite(survey.size))
        return false;
    if (extensionOf(survey.path) == u"bmp")
        return true;
    // An artist who uses transparency in some files would have used it in these too.
    if (survey.hints.framed || habits.opaque < habits.candidates)
        return false;
    const int alike = habits.backdrops.at(backdrop.colour);
    const int figures = habits.figures.at(backdrop.colour);
    if (!survey.hints.variants && alike * 4 >= habits.candidates * 3 && (alike >= 3 || survey.hints.action))
        return true;
    return usual && figures >= 2 && figures * 2 >= habits.candidates;
}

int sureFactor(const Survey& survey, const FolderHabits& habits) {
    const auto [factor, changes] = survey.enlargement;
    for (int part = factor; part > 1; --part)
        if (factor % part == 0 && habits.enlarges(part) && (part == factor || changes < 3 * tellingChanges))
            return part;
    const bool telling = changes >= tellingChanges;
    // Among art of its own size, a small sprite was enlarged to fit in.
    const auto plain = habits.factors.find(1);
    const bool odd = plain != habits.factors.end() && plain->second * 2 > habits.pictures;
    return telling && (!fitsSprite(survey.size) || !odd || (factor > 2 && changes >= 2 * tellingChanges)) ? factor : 1;
}

} // namespace

std::vector<Preparations> preparationsOf(const std::vector<Survey>& folder) {
    const FolderHabits habits(folder);
    std::vector<Preparations> all;
    all.reserve(folder.size());
    for (const Survey& survey : folder) {
        Preparation sure{.shrink = sureFactor(survey, habits)};
        if (survey.key) {
            sure.transparent = survey.key->colour;
            sure.keyWitness = survey.key->witness;
        } else if (survey.backdrop && isSureBackdrop(survey, habits)) {
            sure.transparent = survey.backdrop->colour;
        }
        Preparation possible = sure;
        if (sure.shrink == 1 && survey.enlargement.changes >= tellingChanges)
            possible.shrink = survey.enlargement.factor;
        if (!sure.transparent && survey.backdrop && survey.backdrop->corners >= 3 &&
            survey.backdrop->coverage >= weights::backdrop::leastForAChoice && !survey.boxy && !survey.hints.background)
            possible.transparent = survey.backdrop->colour;
        all.push_back({sure, possible});
    }
    return all;
}

std::vector<std::optional<Rgb>> keysFromSiblings(const std::vector<Survey>& folder) {
    const std::vector<Preparations> preparations = preparationsOf(folder);
    std::map<Rgb, int> votes;
    for (std::size_t at = 0; at < folder.size(); ++at)
        if (const std::optional<Rgb> key = preparations[at].sure.transparent)
            votes[*key] += folder[at].backdrop && folder[at].backdrop->garish ? 2 : 1;
    std::vector<std::optional<Rgb>> keys(folder.size());
    for (std::size_t at = 0; at < folder.size(); ++at) {
        if (preparations[at].sure.transparent || isScenery(folder[at]))
            continue;
        int most = 1; // One file is no habit, unless its key is garish.
        for (const Rgb colour : folder[at].possibleKeys) {
            if (votes[colour] > most) {
                most = votes[colour];
                keys[at] = colour;
            }
        }
    }
    return keys;
}

Guess prepared(Guess guess, const Preparation& preparation) {
    if (const int factor = preparation.shrink; factor > 1) {
        guess.settings.shrink = factor;
        addToGuess(guess, QString("drawn at %1x").arg(factor),
                   QString("its pixels come in blocks of %1x%1").arg(factor));
    }
    if (const std::optional<Rgb> colour = preparation.transparent) {
        guess.settings.transparent = colour;
        addToGuess(guess, (colour == Rgb{255, 0, 255} ? QString("magenta") : hexText(*colour)) + " is its background",
                   preparation.keyWitness.isEmpty() ? "that colour surrounds the art, and nothing is transparent"
                                                    : preparation.keyWitness);
    }
    return guess;
}

void addToGuess(Guess& guess, const QString& words, const QString& reason) {
    guess.words += guess.words.isEmpty() || words.isEmpty() ? words : ", " + words;
    guess.reason += guess.reason.isEmpty() || reason.isEmpty() ? reason : "; " + reason;
}

void doubt(Guess& guess, const QString& reason) {
    if (!guess.isSure())
        return;
    guess.confidence = Guess::sureFrom - 1;
    addToGuess(guess, {}, "but " + reason);
}

bool fitsSprite(Size size) {
    return std::max(size.width, size.height) <= usualSpriteSide;
}

} // namespace wolf
