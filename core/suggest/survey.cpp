#include "core/suggest/survey.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/declaration.h"
#include "core/model/device.h"
#include "core/suggest/pixels/islands.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <numeric>

namespace wolf {
namespace {

constexpr int largestLoneTile = 128;

Rect timesOver(Rect area, int factor) {
    return {area.x * factor, area.y * factor, area.width * factor, area.height * factor};
}

/// Strengthens the layouts with this cell, or adds one where it divides the picture.
void testify(std::vector<Layout>& layouts, Size picture, Size cell, const QString& witness, double weight) {
    bool found = false;
    for (Layout& layout : layouts) {
        if (layout.cutting.cell == cell) {
            layout.cutting.score = std::max(layout.cutting.score, 0.0) + weight;
            layout.witness = witness;
            found = true;
        }
    }
    if (!found && cell != picture && picture.width % cell.width == 0 && picture.height % cell.height == 0)
        layouts.push_back({{.cell = cell, .score = weight}, {}, witness});
}

/// `size` is the plane's, which is `factor` times smaller than the file.
void hearWitnesses(std::vector<Layout>& layouts, Size size, int factor, const NameHints& hints,
                   const std::optional<KnownCell>& known) {
    const auto hear = [&](Size cell, const QString& witness, double weight) {
        if (cell == Size{size.width * factor, size.height * factor})
            layouts.clear();
        else if (cell.width % factor == 0 && cell.height % factor == 0)
            testify(layouts, size, {cell.width / factor, cell.height / factor}, witness, weight);
    };
    if (const std::optional<Size> named = hints.size) {
        const QString witness = "its name says " + sizeText(*named);
        // Small numbers count columns and rows.
        const bool counts = std::min(named->width, named->height) < 6;
        if (counts && size.width % named->width == 0 && size.height % named->height == 0)
            testify(layouts, size, {size.width / named->width, size.height / named->height}, witness,
                    weights::witness::counts);
        if (!counts)
            hear(*named, witness, weights::witness::size);
        // Art is often enlarged after it was named.
        if (!counts && factor > 1)
            testify(layouts, size, *named, witness, weights::witness::sizeBeforeEnlarging);
    }
    if (hints.frames && size.width % *hints.frames == 0)
        hear({size.width / *hints.frames * factor, size.height * factor},
             "its name says " + counted(*hints.frames, "frame"), weights::witness::frames);
    if (known)
        hear(known->size, known->witness, weights::witness::twin);
}

/// In the plane's pixels, and with no cells yet.
std::vector<Layout> seenLayouts(const Plane& plane, int factor, const NameHints& hints,
                                const std::optional<KnownCell>& known) {
    constexpr std::size_t mostLayouts = 5;
    const PictureLines lines = linesOf(plane);
    std::vector<Layout> layouts;
    for (const auto& cuttings : {cuttingsByGaps(lines), cuttingsByFigures(plane, lines), cuttingsBySeams(lines)}) {
        for (Cutting cutting : cuttings) {
            if (hints.tiles && cutting.sign != Cutting::Sign::Figures)
                cutting.score += weights::witness::tileWord;
            const auto same =
                std::ranges::find_if(layouts, [&](const Layout& layout) { return layout.cutting.cutsAs(cutting); });
            if (same == layouts.end()) {
                layouts.push_back({cutting});
                continue;
            }
            const double second = std::min(cutting.score, same->cutting.score);
            if (cutting.score > same->cutting.score + weights::witness::clearerSign)
                same->cutting.sign = cutting.sign;
            same->cutting.score = std::max(cutting.score, same->cutting.score) + weights::witness::secondSign * second;
        }
    }
    hearWitnesses(layouts, plane.size, factor, hints, known);
    std::erase_if(layouts, [&](const Layout& layout) {
        const std::size_t count = layout.cutting.countIn(plane.size).area();
        return count < 2 || count > 4 * limits::frames || layout.cutting.score < weights::witness::leastScore;
    });
    rankLayouts(layouts);
    layouts.resize(std::min(layouts.size(), mostLayouts));
    return layouts;
}

/// The same for the grids that maps give. A grid of one tile says that the picture is not cut.
std::vector<Layout> toldLayouts(Size plane, int factor, const std::vector<KnownGrid>& grids) {
    std::vector<Layout> layouts;
    for (const auto& [told, witness] : grids) {
        const Cutting cutting{{told.cell.width / factor, told.cell.height / factor},
                              told.margin / factor,
                              told.spacing / factor,
                              Cutting::Sign::Told,
                              weights::witness::map};
        if (const std::size_t count = cutting.countIn(plane).area(); count >= 2 && count <= 4 * limits::frames)
            layouts.push_back({cutting, {}, witness});
    }
    return layouts;
}

std::vector<Layout> layoutsOf(const Plane& plane, int factor, const NameHints& hints, const Testimony& testimony) {
    std::vector<Layout> layouts = testimony.grids.empty() ? seenLayouts(plane, factor, hints, testimony.cell)
                                                          : toldLayouts(plane.size, factor, testimony.grids);
    for (auto& [cutting, cells, witness] : layouts) {
        cells = cellsOf(plane, cutting);
        cells.bounds = timesOver(cells.bounds, factor);
        cutting.cell = {cutting.cell.width * factor, cutting.cell.height * factor};
        cutting.margin *= factor;
        cutting.spacing *= factor;
    }
    std::erase_if(layouts,
                  [](const Layout& layout) { return layout.cells.drawnCount() < 2 && layout.witness.isEmpty(); });
    return layouts;
}

bool isBoxy(const Plane& plane) {
    const Rect bounds = drawnBounds(plane, plane.whole());
    std::size_t filled = 0;
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y)
        filled += drawnBounds(plane, {0, y, plane.size.width, 1}).size().area();
    return static_cast<double>(filled) >= static_cast<double>(bounds.size().area()) * weights::backdrop::boxy;
}

bool showsColour(const Picture& picture, Rgb colour) {
    return std::ranges::any_of(picture.pixels, [&](Rgba pixel) { return pixel.visible() && pixel.rgb() == colour; });
}

bool isOnePiece(const Picture& picture) {
    std::int64_t all = 0;
    std::int64_t largest = 0;
    for (const Island& island : findIslands(picture)) {
        all += island.pixels;
        largest = std::max<std::int64_t>(largest, island.pixels);
    }
    return static_cast<double>(largest) >= static_cast<double>(all) * weights::witness::onePiece;
}

} // namespace

Surveyed surveyPicture(const Picture& picture, const NameHints& hints, const Testimony& testimony) {
    Survey survey{.hints = hints, .size = picture.size};
    survey.hints.tiles =
        hints.tiles || (hints.tile && std::max(picture.size.width, picture.size.height) > largestLoneTile);
    if (testimony.cell) {
        survey.hints.size = testimony.cell->size;
        survey.hints.action = true;
    }
    survey.opaque = std::ranges::all_of(picture.pixels, &Rgba::visible);
    survey.backdrop = findBackdrop(picture);
    survey.possibleKeys = possibleKeys(picture);
    std::optional<Rgb> hole = survey.backdrop ? std::optional(survey.backdrop->colour) : std::nullopt;
    if (const std::optional<KnownKey>& key = testimony.key; key && showsColour(picture, key->colour)) {
        survey.key = key;
        hole = key->colour;
    }
    survey.enlargement = findEnlargement(picture);
    int& factor = survey.enlargement.factor;
    for (const auto& [cutting, witness] : testimony.grids)
        for (const int length : {cutting.cell.width, cutting.cell.height, cutting.margin, cutting.spacing})
            factor = std::gcd(factor, length);
    if (std::max(picture.size.width, picture.size.height) > usualSpriteSide) {
        survey.finish =
            finishOf(picture, survey.key || (survey.backdrop && survey.backdrop->garish) ? hole : std::nullopt);
        survey.finish.pixelArt = survey.finish.pixelArt || factor > 1;
    }
    Plane plane = planeOf(picture, hole, factor);
    survey.drawn = timesOver(drawnBounds(plane, plane.whole()), factor);
    survey.boxy = isBoxy(plane);
    survey.colours = colourShares(plane, plane.whole());
    survey.coverage = survey.colours.pixels / static_cast<double>(plane.size.area());
    survey.layouts = layoutsOf(plane, factor, survey.hints, testimony);
    const bool isClearlyCut =
        !survey.layouts.empty() && survey.layouts.front().cutting.score > weights::witness::clearlyCut;
    survey.onePiece = survey.opaque || !isClearlyCut;
    if (!survey.opaque && std::max(picture.size.width, picture.size.height) > usualSpriteSide && !isClearlyCut) {
        survey.onePiece = isOnePiece(picture);
        if (factor == 1 && survey.drawn.width > 0)
            survey.drawnEnlargement = findEnlargement(cropped(picture, survey.drawn));
    }
    return {std::move(survey), std::move(plane)};
}

CellLikeness cellLikenessOf(const Surveyed& one, const Surveyed& other) {
    const Size a = one.plane.size;
    const Size b = other.plane.size;
    const Size common{std::min(a.width, b.width), std::min(a.height, b.height)};
    const Rect middle{(a.width - common.width) / 2, (a.height - common.height) / 2, common.width, common.height};
    return {sharedColours(one.survey.colours, other.survey.colours),
            overlay(one.plane, middle, other.plane, {(b.width - common.width) / 2, (b.height - common.height) / 2}), 1};
}

void rankLayouts(std::vector<Layout>& layouts) {
    std::ranges::stable_sort(layouts, std::greater(), [](const Layout& layout) { return layout.cutting.score; });
}

} // namespace wolf
