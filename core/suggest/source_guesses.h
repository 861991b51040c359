#pragma once

#include "core/model/artwork.h"
#include "core/sources/source_format.h"
#include "core/suggest/guess.h"
#include "core/suggest/survey.h"

/// What a file's format, and the files of its name, say about it.
namespace wolf {

/// All frames of a file as it is, whatever its settings. Throws Failure.
Artwork artworkOfFile(const FileFinder& files, const QString& path);

/// For a JSON sheet, or a PNG with a TextureAtlas beside it; none for any other file. Throws Failure.
std::vector<Guess> atlasGuesses(const FileFinder& files, const QString& path);

/// For a file that has frames or slices of its own.
std::vector<Guess> framedGuesses(const QString& path, const Artwork& artwork);

/// An Aseprite file or a GIF that a PNG of the same name holds the frames of.
struct Twin {
    QString path;
    KnownCell cell;
    Artwork timing; ///< its frames have no pixels
};

std::optional<Twin> twinOf(const FileFinder& files, const QString& path, Size size);

/// Gives a guess with the twin's frames their durations and tags.
void followTwin(Guess& guess, const Twin& twin);

} // namespace wolf
