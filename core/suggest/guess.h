#pragma once

#include "core/model/settings.h"

#include <vector>

namespace wolf {

/// What a file may be, and the settings that would make it so.
struct Guess {
    static constexpr int sureFrom = 75;
    static constexpr int worthSaying = 40;

    QString words;          ///< "8 frames of 32x32, drawn at 4x"
    QString reason;         ///< "its name says 32x32"
    int confidence = 0;     ///< up to 99; a rank, not a probability
    AssetSettings settings; ///< the defaults, but for what the guess sets
    double scale = 1;       ///< what its `resize` leaves of each side

    bool isSure() const { return confidence >= sureFrom; }
    bool operator==(const Guess&) const = default;
};

/// The guesses about one file, or about numbered files that may be one animation.
struct Suggestion {
    std::vector<QString> files; ///< relative to the project's root
    QString table;              ///< the key of assets.toml that takes the settings
    std::vector<Guess> guesses; ///< the likeliest first; at least one, and only the first can be sure

    bool isSure() const { return guesses.front().isSure(); }
    bool operator==(const Suggestion&) const = default;
};

} // namespace wolf
