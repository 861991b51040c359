#include "core/suggest/sheet_guesses.h"

#include "core/base/text.h"
#include "core/model/device.h"
#include "core/suggest/fitting.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <utility>

namespace wolf {
namespace {

using Sign = Cutting::Sign;

/// Whether the rows are one long movement, wrapped.
bool runsOn(const Cells& cells) {
    const double along = cells.across.overlay.likeness();
    return cells.drawnCount() == cells.usedCount() && along > cells.down.overlay.likeness() &&
           cells.wrapped.overlay.likeness() >
               std::max(along * weights::cells::wrapsOn, cells.down.overlay.likeness() + weights::cells::likenessLead);
}

bool looksAnimated(const Survey& survey, const Layout& layout) {
    using namespace weights::cells;
    const Cells& cells = layout.cells;
    if (layout.cutting.sign == Sign::Told || (survey.hints.tiles && !survey.hints.action))
        return false;
    if (cells.isStrip())
        return survey.hints.action || survey.hints.frames ||
               (cells.runsDown ? cells.down : cells.across).colours >
                   (cells.solid > allSolid ? solidStripColours : stripColours);
    if (cells.solid > someSolid || cells.count.area() > 1024)
        return survey.hints.action;
    const double colours = std::min(cells.across.colours, cells.down.colours);
    return survey.hints.action ||
           (layout.cutting.sign != Sign::Seams ? colours > gridColours : colours > closeColours && cells.solid == 0);
}

QString reasonFor(const Layout& layout) {
    if (!layout.witness.isEmpty())
        return layout.cutting.sign == Sign::Told ? layout.witness + " so" : layout.witness;
    if (layout.cutting.sign == Sign::Gaps)
        return "even gaps lie between the cells";
    return layout.cutting.sign == Sign::Seams ? "the colours change along that grid"
                                              : "figures stand at that distance from each other";
}

Guess cutGuess(const Layout& layout, const QString& noun, int count) {
    const Cutting& cutting = layout.cutting;
    Guess guess{counted(count, noun) + " of " + sizeText(cutting.cell), reasonFor(layout)};
    if (cutting.spacing > 0)
        guess.words += " with a gap of " + QString::number(cutting.spacing);
    if (cutting.margin > 0)
        guess.words += (cutting.spacing > 0 ? " and" : " with") + QString(" a margin of %1").arg(cutting.margin);
    guess.settings.declared.size = cutting.cell;
    guess.settings.margin = cutting.margin;
    guess.settings.spacing = cutting.spacing;
    return guess;
}

/// `opaque`: the picture has no holes, so that the export takes even a blank leftover for art.
Guess tilesetGuess(const Layout& layout, bool opaque) {
    Guess guess = cutGuess(layout, "tile", static_cast<int>(layout.cells.count.area()));
    guess.settings.kind = AssetKind::Tileset;
    const Cells& cells = layout.cells;
    if (cells.leftover == Cells::Leftover::Drawn || (opaque && cells.leftover == Cells::Leftover::Blank)) {
        const Rect last = layout.cutting.cellAt({cells.count.width - 1, cells.count.height - 1});
        guess.settings.rect = Rect{0, 0, last.x + last.width, last.y + last.height};
        addToGuess(guess, "without what lies beyond them", {});
    }
    return guess;
}

/// A clip for each row, or each column, up to its last drawn cell.
Guess clipsGuess(const Layout& layout) {
    const Cells& cells = layout.cells;
    // If some rows end early, each row is a clip, so columns count only in a full grid.
    const bool down = cells.runsDown && cells.drawnCount() == std::ssize(cells.drawn);
    const QString noun = down ? "column" : "row";
    Guess guess = cutGuess(layout, "frame", cells.drawnCount());
    for (int line = 0; line < (down ? cells.count.width : cells.count.height); ++line) {
        std::vector<int> frames;
        for (int step = 0; step < (down ? cells.count.height : cells.count.width); ++step)
            if (const Point place = down ? Point{line, step} : Point{step, line}; cells.isDrawn(place))
                frames.push_back(static_cast<int>(cells.count.offsetOf(place)));
        if (!frames.empty())
            guess.settings.clips.push_back({.name = noun + QString::number(line + 1), .frames = std::move(frames)});
    }
    addToGuess(guess, "a clip in each " + noun, {});
    return guess;
}

Guess animationGuess(const Survey& survey, const Layout& layout) {
    const auto& [cutting, cells, witness] = layout;
    const int columns = cells.count.width;
    int count = cells.usedCount();
    const bool oneLine = count <= columns || columns == 1;
    if (!oneLine && !runsOn(cells))
        return clipsGuess(layout);
    // An effect may end on an empty frame; more than that is padding.
    const int whole = columns == 1 ? cells.count.height : columns;
    if (oneLine && (count + 1 == whole || survey.hints.frames == whole) && survey.size.width % cutting.cell.width == 0)
        count = whole;
    count = std::max(count, 1);
    Guess guess = cutGuess(layout, "frame", count);
    guess.settings.declared.frames = count;
    const Rect last = cutting.cellAt({std::min(count, columns) - 1, (count - 1) / columns});
    const Size used{last.x + last.width, last.y + last.height};
    if (used != survey.size || count != static_cast<int>(cells.count.area()))
        guess.settings.rect = Rect{0, 0, used.width, used.height};
    return guess;
}

int thinnestSide(const Survey& survey, const Layout& layout) {
    return std::min(layout.cutting.cell.width, layout.cutting.cell.height) / survey.enlargement.factor;
}

bool isNamedSize(const Survey& survey, const Layout& layout) {
    return (survey.hints.size || survey.hints.frames) && !layout.witness.isEmpty();
}

bool isNamedSheet(const NameHints& hints) {
    return hints.action || hints.sheet || hints.tiles;
}

/// The score that a layout needs to be sure, in a picture that is too large for a sprite.
double scoreNeededWhenLarge(const Survey& survey, const Layout& layout, const Preparation& preparation) {
    using namespace weights::large;
    const auto& [cutting, cells, witness] = layout;
    const NameHints& hints = survey.hints;
    const int thinnest = thinnestSide(survey, layout);
    const bool named = isNamedSize(survey, layout);
    const bool sheet = isNamedSheet(hints);
    const bool texture = cells.repeat() && !named;
    const bool isBand = cells.count.height == 1 && cells.solid < weights::cells::mostlySolid &&
                        cutting.cell.height <= usualSpriteSide * survey.enlargement.factor;
    if (hints.showcase || hints.background)
        return (named && !hints.background) || (isBand && !texture) ? namedScenery : scenery;
    if (isBand && cells.drawnCount() > 3 && survey.size.width % cutting.cell.width == 0 && thinnest >= 8)
        return band + forTexture * (texture && !sheet);
    const bool onlySeams = cutting.sign == Sign::Seams && !sheet;
    if (onlySeams && !fitsSprite(preparation.shrunk(cutting.cell)))
        return hugeTiles;
    return usual + forTexture * (texture && !sheet) + forThinCells * (thinnest < 8) - forSheetWord * sheet +
           forOpaqueSeams * (onlySeams && survey.opaque) + forFewSeams * (onlySeams && cells.count.area() < 12);
}

/// The same in a picture that exports as it is.
double scoreNeededWhenSmall(const Survey& survey, const Layout& layout) {
    using namespace weights::little;
    if (isNamedSize(survey, layout))
        return named;
    const auto& [cutting, cells, witness] = layout;
    const auto [width, height] = survey.size;
    const int thinnest = thinnestSide(survey, layout);
    const bool square = width < height * 3 / 2 && height < width * 3 / 2;
    const bool solid = cells.solid > weights::cells::mostlySolid;
    const CellLikeness& along = cells.runsDown ? cells.down : cells.across;
    const bool kindred = cells.isStrip() && along.colours > weights::cells::closeColours && !solid && !square;
    const int count = cells.drawnCount();
    return (kindred ? (count > 3 ? longStrip : shortStrip) : usual) +
           forTexture * (cells.repeat() || survey.hints.background) + forThinCells * (thinnest < 8) +
           forTinyCells * (thinnest < 6) - forSheetWord * isNamedSheet(survey.hints) +
           forSquareStrip * (square && cells.isStrip()) + forPair * (count == 2) +
           (cutting.sign == Sign::Seams || solid
                ? (thinnest < 16 && square && !survey.hints.tiles ? forBricks : forSolid)
                : 0) +
           forIconSize * (square && std::max(width, height) <= 32 * survey.enlargement.factor);
}

} // namespace

int confidenceIn(const Survey& survey, const Layout& layout, const Preparation& preparation) {
    using namespace weights::confidence;
    if (layout.cutting.sign == Sign::Told)
        return told;
    const double spare = layout.cutting.score - (fitsSprite(preparation.shrunk(survey.size))
                                                     ? scoreNeededWhenSmall(survey, layout)
                                                     : scoreNeededWhenLarge(survey, layout, preparation));
    return std::clamp(static_cast<int>(Guess::sureFrom + spare * (spare < 0 ? perShortfall : perSurplus)), 0, told);
}

std::vector<Guess> sheetGuesses(const Survey& survey, const Layout& layout, Preparation preparation) {
    // A transparent colour that occurs only between the cells would change no frame.
    if (!layout.cells.hasHoles)
        preparation.transparent.reset();
    std::vector<Guess> guesses{animationGuess(survey, layout),
                               tilesetGuess(layout, survey.opaque && !preparation.transparent)};
    if (!looksAnimated(survey, layout) || guesses.front().settings.declared.frames > usualClipSteps)
        std::swap(guesses.front(), guesses.back());
    int confidence = confidenceIn(survey, layout, preparation);
    for (Guess& guess : guesses) {
        guess = prepared(std::move(guess), preparation);
        guess.confidence = std::exchange(confidence, confidence - weights::confidence::otherKind);
        makeFramesFit(guess, layout.cutting.cell, layout.cells.bounds);
    }
    return guesses;
}

} // namespace wolf
