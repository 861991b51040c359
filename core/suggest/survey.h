#pragma once

#include "core/suggest/name_hints.h"
#include "core/suggest/pixels/backdrop.h"
#include "core/suggest/pixels/cells.h"
#include "core/suggest/pixels/enlargement.h"
#include "core/suggest/pixels/finish.h"

namespace wolf {

/// A cutting, in the file's pixels, with what it gives.
struct Layout {
    Cutting cutting;
    Cells cells;
    QString witness; ///< what speaks for it besides the pixels: "its name says 32x32"
};

/// A frame size that a neighbour gives, such as the Aseprite file that a strip was exported from.
struct KnownCell {
    Size size;
    QString witness;
};

/// How a map or an atlas cuts a picture.
struct KnownGrid {
    Cutting cutting;
    QString witness;
};

/// A transparent colour that a map gives, or that the other files of the folder have.
struct KnownKey {
    Rgb colour;
    QString witness;
};

/// What other files say about a picture.
struct Testimony {
    std::optional<KnownCell> cell;
    std::vector<KnownGrid> grids; ///< several when the maps disagree
    std::optional<KnownKey> key;
};

/// All that guessing needs of one picture, which it then need not keep.
struct Survey {
    QString path;
    NameHints hints;
    Size size;
    bool opaque = false;
    std::optional<Backdrop> backdrop;
    std::vector<Rgb> possibleKeys;
    std::optional<KnownKey> key; ///< only one that the picture has; it takes the backdrop's place
    Finish finish;               ///< measured only in pictures too large for a sprite
    Enlargement enlargement;
    Enlargement drawnEnlargement; ///< within `drawn`, for a large picture that was given a border afterwards
    Rect drawn;                   ///< around what is drawn, leaving out the backdrop
    double coverage = 0;          ///< the share of the picture that is drawn
    bool onePiece = true;         ///< one island holds most of it; measured only in pictures too large for a sprite
    bool boxy = false;            ///< what is drawn has a rectangle for its outline, as a framed portrait has
    ColourShares colours;
    std::vector<Layout> layouts; ///< the likeliest first
    CellLikeness withPrevious;   ///< with the file whose number is one less
};

struct Surveyed {
    Survey survey;
    Plane plane; ///< without the backdrop, and shrunk
};

Surveyed surveyPicture(const Picture& picture, const NameHints& hints, const Testimony& testimony = {});

/// For Survey::withPrevious. Pictures of different sizes are centred, as frames are.
CellLikeness cellLikenessOf(const Surveyed& one, const Surveyed& other);

void rankLayouts(std::vector<Layout>& layouts);

} // namespace wolf
