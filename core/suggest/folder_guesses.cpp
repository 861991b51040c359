#include "core/suggest/folder_guesses.h"

#include "core/suggest/fitting.h"
#include "core/suggest/picture_guesses.h"
#include "core/suggest/sequences.h"
#include "core/suggest/sheet_guesses.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace wolf {
namespace {

/// The sheets of a folder tend to share a frame size, which its single poses have too.
void hearSiblings(std::vector<Survey>& folder, const std::vector<Preparations>& preparations) {
    using namespace weights::siblings;
    using Key = std::pair<int, int>;
    const auto keyOf = [](Size size) { return Key(size.width, size.height); };
    std::map<Key, int> sheets;
    std::map<Key, int> poses;
    std::set<Key> mapped;
    std::vector<std::optional<Key>> votes(folder.size());
    for (std::size_t at = 0; at < folder.size(); ++at) {
        const Survey& survey = folder[at];
        if (!survey.layouts.empty() &&
            confidenceIn(survey, survey.layouts.front(), preparations[at].sure) >= Guess::sureFrom)
            ++sheets[*(votes[at] = keyOf(survey.layouts.front().cutting.cell))];
        else
            ++poses[keyOf(survey.size)];
        if (!survey.layouts.empty() && survey.layouts.front().cutting.sign == Cutting::Sign::Told)
            mapped.insert(keyOf(survey.layouts.front().cutting.cell));
    }
    for (std::size_t at = 0; at < folder.size(); ++at) {
        Survey& survey = folder[at];
        const bool isPose = sheets[keyOf(survey.size)] > 0;
        const Cutting best = survey.layouts.empty() ? Cutting{} : survey.layouts.front().cutting;
        for (Layout& layout : survey.layouts) {
            const Key cell = keyOf(layout.cutting.cell);
            const int others = sheets[cell] - (votes[at] == cell);
            const bool strip = layout.cells.count.height == 1 && layout.cutting.cell.height == survey.size.height;
            const bool doubles = std::any_of(survey.layouts.data(), &layout, [&](const Layout& likelier) {
                return cell.first % likelier.cutting.cell.width == 0 &&
                       cell.second % likelier.cutting.cell.height == 0 && likelier.cutting.score > clearPart;
            });
            double support = others > 0 ? firstSheet + perSheet * std::min(others, mostSheets) : 0;
            if (strip && poses[cell] > 0)
                support += pose;
            const Size size = layout.cutting.cell;
            const bool fits = strip || layout.cutting.spacing > 0 ||
                              (survey.size.width % size.width == 0 && survey.size.height % size.height == 0);
            if (doubles || !fits || layout.cutting.score < leastScore || layout.cutting.score < best.score - mostLag)
                support = 0;
            if (mapped.contains(cell) && !mapped.contains(keyOf(best.cell)) && best.sign == Cutting::Sign::Seams &&
                best.cell.width % size.width == 0 && best.cell.height % size.height == 0)
                support += mappedTile;
            if (support > 0 && layout.witness.isEmpty() && layout.cutting.score < ownEvidence)
                layout.witness = "other files of its folder have frames of that size";
            layout.cutting.score += support - beingAPose * isPose;
        }
        rankLayouts(survey.layouts);
    }
}

/// Grids of one shape in one folder are laid out alike.
void agreeOnDirection(std::vector<Survey>& folder) {
    std::map<std::array<int, 4>, std::vector<Cells*>> shapes;
    for (Survey& survey : folder) {
        if (survey.layouts.empty() || survey.layouts.front().cells.isStrip())
            continue;
        auto& [cutting, cells, witness] = survey.layouts.front();
        shapes[{cutting.cell.width, cutting.cell.height, cells.count.width, cells.count.height}].push_back(&cells);
    }
    for (const auto& [shape, grids] : shapes) {
        const auto lead = 2 * std::ranges::count(grids, true, &Cells::runsDown) - std::ssize(grids);
        for (Cells* cells : grids)
            cells->runsDown = lead == 0 ? cells->runsDown : lead > 0;
    }
}

} // namespace

std::vector<Suggestion> folderSuggestions(std::vector<Survey> folder, Size screen, std::vector<Suggestion> described) {
    hearSiblings(folder, preparationsOf(folder));
    agreeOnDirection(folder);
    const std::vector<Preparations> preparations = preparationsOf(folder);
    std::vector<Suggestion> suggestions = std::move(described);
    for (std::size_t first = 0, end = 0; first < folder.size(); first = end) {
        std::vector<Suggestion> singles;
        Suggestion run;
        std::size_t sheets = 0;
        for (end = first; end < folder.size() && (end == first || folder[end].withPrevious.pairs > 0); ++end) {
            run.files.push_back(folder[end].path);
            std::vector<Guess> guesses = pictureGuesses(folder[end], preparations[end], screen);
            if (guesses.empty())
                continue;
            sheets += guesses.front().isSure() && guesses.front().settings.declared.size;
            for (Guess& guess : guesses)
                doubtScaling(guess, folder[end].finish);
            singles.push_back({{folder[end].path}, {}, std::move(guesses)});
        }
        // Numbered strips are each an animation of their own.
        if (const std::size_t count = end - first; count > 1 && sheets * 2 < count) {
            run.guesses = {
                sequenceGuess(std::span(folder).subspan(first, count), std::span(preparations).subspan(first, count))};
            if (run.isSure())
                singles.clear();
            const auto frames = std::span(folder).subspan(first, count);
            const auto longestSide = [](const Survey& frame) { return std::max(frame.size.width, frame.size.height); };
            doubtScaling(run.guesses.front(), std::ranges::max_element(frames, {}, longestSide)->finish);
            if (run.guesses.front().confidence >= Guess::worthSaying)
                suggestions.push_back(std::move(run));
        }
        std::ranges::move(singles, std::back_inserter(suggestions));
    }
    agreeOnScale(suggestions, folder, preparations);
    return suggestions;
}

} // namespace wolf
