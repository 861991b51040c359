#pragma once

#include "core/suggest/guess.h"
#include "core/suggest/survey.h"

namespace wolf {

/// What comes before any cutting: a transparent colour, and shrinking.
struct Preparation {
    std::optional<Rgb> transparent;
    int shrink = 1;
    QString keyWitness; ///< what speaks for the colour besides the pixels

    bool isEmpty() const { return !transparent && shrink == 1; }
    Size shrunk(Size size) const { return {size.width / shrink, size.height / shrink}; }
    bool operator==(const Preparation&) const = default;
};

struct Preparations {
    Preparation sure;
    Preparation possible; ///< with what the picture shows, but might be meant
};

/// Returns the preparations of each picture of a folder. The pictures serve as evidence for each other.
std::vector<Preparations> preparationsOf(const std::vector<Survey>& folder);

/// For each of those pictures, the key that it lacks and its siblings have. It must be surveyed again with that key.
std::vector<std::optional<Rgb>> keysFromSiblings(const std::vector<Survey>& folder);

/// Adds the settings, the words and the reasons.
Guess prepared(Guess guess, const Preparation& preparation);

/// Adds to the words and to the reason; either may be empty.
void addToGuess(Guess& guess, const QString& words, const QString& reason);

/// Makes a sure guess a choice, and says why: "but ...".
void doubt(Guess& guess, const QString& reason);

bool fitsSprite(Size size);

} // namespace wolf
