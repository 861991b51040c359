#include "core/suggest/take_guesses.h"

#include "core/changes/toml_file_edit.h"
#include "core/formats/toml/toml_edit.h"
#include "core/settings/settings_table.h"

#include <QSet>

#include <algorithm>

namespace wolf {

TakenGuess takenGuess(const Suggestion& suggestion, std::size_t rank) {
    return {suggestion.files, suggestion.table, suggestion.guesses.at(rank).settings};
}

std::vector<TakenGuess> sureGuesses(const std::vector<Suggestion>& suggestions) {
    std::vector<TakenGuess> taken;
    for (const Suggestion& suggestion : suggestions)
        if (suggestion.isSure())
            taken.push_back(takenGuess(suggestion));
    return taken;
}

Edit takeGuesses(const Project& project, std::vector<TakenGuess> guesses) {
    QSet<QString> frames;
    for (const TakenGuess& guess : guesses)
        if (guess.files.size() > 1)
            frames.unite({guess.files.begin(), guess.files.end()});
    std::erase_if(guesses, [&](const TakenGuess& guess) {
        return guess.files.size() == 1 && frames.contains(guess.files.front());
    });
    return editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
        QSet<QString> written; // sources in conflict share a table
        for (const TakenGuess& guess : guesses) {
            if (!written.contains(guess.table))
                writeSettings(editor, guess.table, {}, guess.settings);
            written << guess.table;
        }
    });
}

} // namespace wolf
