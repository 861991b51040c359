#include "core/suggest/product_guesses.h"

#include <algorithm>

namespace wolf {

bool isAskedAbout(const std::vector<QString>& paths, const QString& file) {
    const auto holdsIt = [&](const QString& path) { return file == path || file.startsWith(path + '/'); };
    return paths.empty() || std::ranges::any_of(paths, holdsIt);
}

QString symbolForProduct(const Project& project, QString symbol, const QString& ending, const QSet<QString>& absorbed) {
    for (const Asset* owner = project.findBySymbol(symbol); owner && !absorbed.contains(owner->id);
         owner = project.findBySymbol(symbol))
        symbol += ending;
    return symbol;
}

void dropAbsorbed(std::vector<Suggestion>& suggestions, const QSet<QString>& absorbed) {
    std::erase_if(suggestions, [&](const Suggestion& suggestion) {
        return std::ranges::any_of(suggestion.files, [&](const QString& file) { return absorbed.contains(file); });
    });
    std::ranges::stable_sort(suggestions, {}, [](const Suggestion& suggestion) { return suggestion.files.front(); });
}

} // namespace wolf
