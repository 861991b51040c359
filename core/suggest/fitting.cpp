#include "core/suggest/fitting.h"

#include "core/convert/cut/scale.h"
#include "core/model/bounds.h"
#include "core/model/device.h"
#include "core/suggest/picture_guesses.h"
#include "core/suggest/weights.h"

#include <QHash>

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

/// Whether it is cut out, and so is drawn among others, as opposed to a backdrop for them.
bool isFigure(const Survey& survey, const Preparation& preparation) {
    return !survey.hints.background && !survey.hints.showcase && (!survey.opaque || preparation.transparent);
}

const QString resizeWords = QStringLiteral("resized to fit ");

/// A figure that is one picture, and fits only by being resized or by passing for a background.
struct LargeFigure {
    std::vector<Guess>* guesses;
    const Survey* survey;
    const Preparation* preparation;

    Size size() const { return preparation->shrunk(survey->size); }
    double scaleAsASprite() const {
        return static_cast<double>(usualSpriteSide) / std::max(size().width, size().height);
    }
};

void offerScaleOf(const LargeFigure& largest, const LargeFigure& figure) {
    const auto scaled = [&](int side) {
        return std::max(static_cast<int>(std::lround(side * largest.scaleAsASprite())), 1);
    };
    std::vector<Guess>& guesses = *figure.guesses;
    Guess guess = prepared(
        {"one sprite", "that is the scale of " + largest.survey->path.section('/', -1), guesses.front().confidence},
        *figure.preparation);
    resizeToFit(guess, figure.survey->size, {scaled(figure.size().width), scaled(figure.size().height)});
    doubtScaling(guess, figure.survey->finish);
    guesses.insert(guesses.begin(), std::move(guess));
    rankGuesses(guesses);
}

bool differInScale(double smaller, double larger) {
    return smaller < larger * (1 - weights::finish::oneScale);
}

/// Each figure follows the largest one that does not cost it too much of its size.
void shareScales(std::vector<LargeFigure> figures) {
    std::ranges::stable_sort(figures, {}, &LargeFigure::scaleAsASprite);
    const LargeFigure* largest = nullptr;
    for (const LargeFigure& figure : figures) {
        const Guess& first = figure.guesses->front();
        if (largest && largest->scaleAsASprite() >= figure.scaleAsASprite() * weights::finish::mostSharedLoss) {
            if (differInScale(largest->scaleAsASprite(), first.scale))
                offerScaleOf(*largest, figure);
        } else if (first.settings.resize && !first.settings.kind) {
            largest = &figure;
        }
    }
}

} // namespace

void makeFramesFit(Guess& guess, Size frame, Rect drawn) {
    const int factor = guess.settings.shrink;
    const Size small{frame.width / factor, frame.height / factor};
    if (fitsSprite(small))
        return;
    drawn = {drawn.x / factor, drawn.y / factor, drawn.width / factor, drawn.height / factor};
    if (!fitsSprite(drawn.size())) {
        resizeToFit(guess, frame, {usualSpriteSide, usualSpriteSide});
        return;
    }
    guess.settings.trim = true;
    addToGuess(guess, "trimmed to fit", {});
    // Trimming stops at the anchor.
    if (!fitsSprite(grownToHold(drawn, {small.width / 2, small.height / 2}).size())) {
        guess.settings.anchor = Point{drawn.x + drawn.width / 2, drawn.y + drawn.height / 2};
        addToGuess(guess, "anchored in the middle of the art", {});
    }
}

void resizeToFit(Guess& guess, Size frame, Size bounds) {
    const Size small{frame.width / guess.settings.shrink, frame.height / guess.settings.shrink};
    const Size fitted = fittedSize(small, bounds);
    if (fitted == small)
        return;
    guess.settings.resize = bounds;
    guess.scale = static_cast<double>(fitted.width + fitted.height) / (small.width + small.height);
    addToGuess(guess, resizeWords + sizeText(bounds), {});
}

void keepSizesThatFit(std::vector<Guess>& guesses, const Device& device) {
    static const QRegularExpression doubtAboutScale("; but .*\\bscal.*");
    const int longest = std::min(device.maxSpriteSide, std::max(device.screen.width, device.screen.height));
    std::vector<Guess> kept;
    for (Guess& guess : guesses) {
        const std::optional<Size> bounds = guess.settings.resize;
        if (bounds && guess.settings.kind != AssetKind::Background && device.maxSpriteSide > usualSpriteSide &&
            std::max(bounds->width, bounds->height) <= longest * guess.scale) {
            guess.settings.resize.reset();
            guess.settings.alpha = defaultAlpha;
            guess.scale = 1;
            guess.words = guess.words.section(", " + resizeWords, 0, 0);
            guess.reason.remove(doubtAboutScale);
            if (std::ranges::count(kept, guess.settings, &Guess::settings) > 0)
                continue;
        }
        kept.push_back(std::move(guess));
    }
    guesses = std::move(kept);
}

void doubtScaling(Guess& guess, const Finish& finish) {
    if (!guess.settings.resize)
        return;
    const double scale = guess.scale / guess.settings.shrink;
    if (finish.stroke && *finish.stroke * scale < weights::finish::thinnestKept) {
        // A line may fall across two pixels of the result, and so give each half of its cover.
        const double cover = std::min(*finish.stroke * scale, 1.0) / 2;
        guess.settings.alpha = std::max(static_cast<int>(defaultAlpha * cover), 1);
        addToGuess(guess, "keeping faint pixels", {});
        doubt(guess, "its lines are too thin for that scale");
    }
    if (finish.pixelArt)
        doubt(guess, "scaling down blurs pixel art");
}

void agreeOnScale(std::vector<Suggestion>& suggestions, const std::vector<Survey>& folder,
                  const std::vector<Preparations>& preparations) {
    QHash<QString, std::size_t> places;
    QHash<QString, double> scales; // of the figures
    for (std::size_t at = 0; at < folder.size(); ++at) {
        places.insert(folder[at].path, at);
        if (isFigure(folder[at], preparations[at].sure))
            scales.insert(folder[at].path, 1);
    }
    std::vector<Guess*> fitted;
    std::vector<LargeFigure> large;
    for (auto& [files, table, guesses] : suggestions) {
        Guess& first = guesses.front();
        const bool surveyed = places.contains(files.front());
        if ((surveyed && !scales.contains(files.front())) || !first.settings.declared.runtime)
            continue;
        for (const QString& file : files)
            scales.insert(file, first.scale);
        if (!first.settings.resize && first.settings.kind != AssetKind::Background)
            continue;
        fitted.push_back(&first);
        if (const std::size_t at = places.value(files.front());
            surveyed && files.size() == 1 && !first.settings.declared.size)
            large.push_back({&guesses, &folder[at], &preparations[at].sure});
    }
    if (fitted.empty() || !differInScale(std::ranges::min(scales), std::ranges::max(scales)))
        return;
    for (Guess* guess : fitted)
        doubt(*guess, "other pictures of its folder would get another scale");
    shareScales(std::move(large));
}

} // namespace wolf
