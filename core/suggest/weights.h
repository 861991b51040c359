#pragma once

/// The numbers that guessing weighs its evidence by. They were fitted by hand to real art, so none is exact. After a
/// change, run `labelled_art_test` with WOLFASSET_CORPUS set: it names each case that has become wrong.
///
/// A score is about 0 for no evidence and 1 for strong evidence. A share lies between 0 and 1. Sizes are in pixels.
namespace wolf::weights {

/// Values of Guess::confidence. A guess is sure from 75.
namespace confidence {
constexpr int told = 99;          ///< a map or an atlas file says so
constexpr int named = 90;         ///< the file's name or format says so
constexpr int prepared = 85;      ///< a small picture needs only a sure key or shrinking
constexpr int seen = 80;          ///< the pixels alone say so
constexpr int likely = 60;        ///< a choice that is right more often than not
constexpr int possible = 55;      ///< a choice that is as often wrong
constexpr int unlikely = 45;      ///< a choice that is listed for the rare case
constexpr int lastResort = 42;    ///< the other way to make a large picture fit
constexpr int rivalSheet = 62;    ///< a sheet this likely goes before the picture as a whole
constexpr int otherKind = 30;     ///< what the less likely of animation and tileset loses
constexpr int perLag = 150;       ///< what a second layout loses for each point that it scores less than the first
constexpr int perShortfall = 120; ///< lost for each point below the score needed: doubt grows quickly
constexpr int perSurplus = 40;    ///< gained for each point above it
} // namespace confidence

/// A flat colour that may stand for transparency.
namespace backdrop {
constexpr double leastBorder = 0.25;  ///< of the border; with less, the colour is a part of the art
constexpr double leastMagenta = 0.03; ///< of the picture; this much magenta is a key wherever it lies
constexpr double nearlyAll = 0.995;   ///< a picture this full of one colour is a swatch
constexpr double clearSheet = 0.7;    ///< the score of a layout that makes the colour around its cells a key
constexpr double sheetBorder = 0.7;   ///< of the border, which that colour must fill
constexpr double leastStroke = 3; ///< thinner marks on a colour are the specks of a texture, such as stars or ripples
constexpr double figureBorder = 0.4;    ///< of the border, around one figure, which may touch every side
constexpr double leastForAChoice = 0.2; ///< of the picture; less is not worth a question
constexpr double sharedBorder = 0.05;   ///< of the border, for the key of a folder's other files; a corner does too
constexpr double boxy = 0.88;           ///< of its bounds, which the outline of a framed picture fills
} // namespace backdrop

/// Pixel art, which averaging blurs, against painted and rendered art, which it suits.
namespace finish {
constexpr int mostPixelArtColours = 256; ///< what an indexed picture holds
constexpr int softStep = 32;             ///< neighbours that differ by no more, over all channels, are a gradient
constexpr double leastSoftShare = 0.6;   ///< of the changes of colour, in art that is smooth
constexpr int leastAlphaLevels = 32;     ///< in art whose edges were smoothed, however flat its colours are
constexpr double thinnestKept = 1.5;     ///< lines that scaling leaves thinner than this break up
constexpr double oneScale = 0.04;        ///< scales that differ by no more than this share look the same
constexpr double mostSharedLoss = 0.5;   ///< a figure takes a sibling's scale only while it keeps this much of its own
} // namespace finish

/// Figures at even distances along one side.
namespace pitch {
constexpr double mostlyUsed = 0.7;     ///< with this share of the cells drawn, the empty ones cost nothing
constexpr double emptyStart = 0.6;     ///< a factor, since sheets seldom start with an empty cell
constexpr double oneFigure = 0.7;      ///< a cell whose largest part has less of its pixels holds several figures
constexpr double centredAtBest = 1.2;  ///< above 1, so that art slightly off the middle loses nothing
constexpr double centringSlope = 8;    ///< art that is a seventh of a cell off the middle is not centred at all
constexpr double fewEdges = 10;        ///< added to the count of edges, so that a few cannot prove symmetry
constexpr double padded = 0.72;        ///< a factor, where empty lines are left over
constexpr double lastGapMissing = 0.7; ///< a factor, where the last cell lacks its gap
constexpr double overTrough = 1.6;     ///< for a repeat that stands out from half and three quarters of its distance
constexpr double overNeighbours = 5;   ///< for one that stands out from a pixel more or less, which is rarely by much
constexpr double faintEcho = 0.05;     ///< added to the likeness, so that noise is no repeat
constexpr double unevenPeak = 0.65;    ///< a factor, where the pitch does not divide the side but repeats best
constexpr double unevenPeakPerEcho = 0.25; ///< added to that factor for full likeness
constexpr double unevenSlope = 0.4;        ///< a factor, where it neither divides nor repeats best
constexpr double clearlyCloser =
    1.15; ///< a pixel less, that repeats this many times better, shows that the side is padded
constexpr double forSurprise = 0.28;    ///< for cuts that miss the art where chance would not
constexpr double forCentring = 0.15;    ///< for art in the middle of each cell
constexpr double forRepeat = 0.15;      ///< for a repeat alone
constexpr double forCleanRepeat = 0.25; ///< more, when the cuts miss the art
constexpr double forCloseRepeat = 0.3;  ///< more, when the frames are nearly equal
constexpr double forCrowding = 0.2;     ///< lost for cells that hold several figures
constexpr double cleanWhenUneven = 0.6; ///< the cleanness that a pitch needs if it does not divide the side
constexpr double chanceSymmetry = 0.1;  ///< what any cutting gains in symmetry
constexpr double mostForSymmetry = 0.5; ///< symmetry alone just convinces
constexpr double goodPart = 0.5;        ///< the score from which a pitch rules its multiples out...
constexpr double goodPartShare = 0.7;   ///< ...if it has this share of theirs
constexpr double multipleLag = 0.3;     ///< how far such a multiple falls behind
constexpr double uncutAtBest = 0.8;     ///< the score of leaving a side uncut, less...
constexpr double uncutPerRival = 1.3;   ///< ...this many times the best pitch's,
constexpr double uncutLeast = 0.15;     ///< but at least this
constexpr double uncutMost = 0.55;      ///< and at most this, which says nothing for or against a strip
constexpr double uncutCrowding = 0.1;   ///< lost when the uncut side holds several figures
} // namespace pitch

/// A pitch across and a pitch down, together.
namespace grid {
constexpr double forColumn = 0.05;     ///< lost by a strip that runs downwards, which is rarer
constexpr double squareInStrip = 0.25; ///< for square cells in a long strip, the commonest sheet
constexpr double square = 0.17;        ///< for square cells otherwise
constexpr double usualSlimness = 2;    ///< cells may be this many times as long as wide for free
constexpr double perSlimness = 0.08;   ///< lost for each time more...
constexpr double mostSlimness = 4;     ///< ...up to this many
constexpr double halvedStrip = 0.15;   ///< lost by two flat rows in a long strip
constexpr double leastScore = 0.1;     ///< below this, a cutting is not even compared with the others
} // namespace grid

/// Square tiles that touch, or that have gaps between them.
namespace tiles {
constexpr double fewCuts = 1.5;       ///< added to the count of cuts, so that one or two prove little
constexpr double fewOddCuts = 0.75;   ///< the same for every second cut
constexpr int straightEdge = 6;       ///< so long a change of colour along a line is more often a tile's edge than art
constexpr int leastStraightCuts = 12; ///< one framed panel has straight edges at a few cuts too
constexpr double side16 = 1.1;        ///< factors by the tile's side: 16 is by far the commonest,
constexpr double side32 = 1;          ///< then 32;
constexpr double side8 = 0.75;        ///< larger tiles are often drawn in quarters of 8;
constexpr double side8InSmallSheet = 1.1; ///< but 8 is the tile of small consoles, whose sheets are...
constexpr int smallSheet = 128;           ///< ...at most this wide,
constexpr double clearEights = 0.5;       ///< ...if straight edges show it this well;
constexpr double sideOfEights = 0.9;      ///< other multiples of 8 are usual,
constexpr double otherSide = 0.8;         ///< and the rest are rare
constexpr double oneSideLeftOver = 0.75;  ///< a factor, where the tiles do not fill one side
constexpr double bothLeftOver = 0.6;      ///< or either side
constexpr double halvedColumn = 0.5;      ///< or where two of them would lie side by side in a tall strip
constexpr double goodPart = 0.4;          ///< the score from which a tile rules its multiples out...
constexpr double goodPartShare = 0.55; ///< ...if it has this share of theirs; an unusual tile under 16 needs all of it
constexpr double multipleLag = 0.1;    ///< how far such a multiple falls behind
constexpr double perGap = 0.12;        ///< for each column and row between blank lines
constexpr double mostForGaps = 1.6;    ///< more than a name can give
constexpr double gapsOfUsualTile = 0.05; ///< settles a tie in favour of a multiple of 8
constexpr double gapsPerSide = 0.001;    ///< settles the remaining ties in favour of the smaller tile
} // namespace tiles

/// What names and other files add to a layout's score.
namespace witness {
constexpr double counts = 0.35;             ///< "4x2" may count columns and rows, or mean something else
constexpr double size = 0.9;                ///< "32x32"
constexpr double sizeBeforeEnlarging = 0.7; ///< the same, in art that was enlarged after it was named
constexpr double frames = 1.2;              ///< "strip8" has only one meaning
constexpr double twin = 1.5;                ///< an Aseprite file or a GIF of the same name
constexpr double map = 3;                   ///< a map's tileset, which outweighs every doubt
constexpr double tileWord = 0.25;           ///< "tileset", for seams and gaps
constexpr double secondSign = 0.15;         ///< the share of its score that a second sign adds to the same layout
constexpr double clearerSign = 0.15;        ///< the lead with which that sign becomes the reason
constexpr double leastScore = 0.2;          ///< below this, a layout is dropped
constexpr double clearlyCut = 0.9;          ///< from this score on, nobody asks whether the picture is one piece
constexpr double onePiece = 0.6;            ///< of the drawn pixels, which the largest island of one picture holds
} // namespace witness

/// What the other pictures of a folder add to a layout's score.
namespace siblings {
constexpr double firstSheet = 0.15; ///< when other sheets have this cell...
constexpr double perSheet = 0.05;   ///< ...and for each of them
constexpr int mostSheets = 4;       ///< more of them prove no more
constexpr double pose = 0.15;       ///< when a single picture has the size of a strip's cell
constexpr double mappedTile = 0.35; ///< when a map gives a sibling this tile, and the best layout is a multiple of it
constexpr double beingAPose = 0.3;  ///< lost by a picture that has the size of the other sheets' cells
constexpr double clearPart = 0.8;   ///< a layout with this score keeps its multiples from getting support
constexpr double leastScore = 0.28; ///< siblings cannot make a layout out of nothing...
constexpr double mostLag = 0.35;    ///< ...nor help one that is this far behind the best
constexpr double ownEvidence = 0.7; ///< below this score, the siblings are given as the reason
} // namespace siblings

/// What the cells of a layout hold. Colours are shares in common, as sharedColours() gives them.
namespace cells {
constexpr double filled = 0.97;           ///< of its pixels, which a solid cell draws
constexpr double equal = 0.995;           ///< of their pixels, in which the cells of a texture agree
constexpr double mirrorLead = 0.12;       ///< by which mirrored columns, or rows, tell the direction of the movements
constexpr double likenessLead = 0.02;     ///< by which neighbours in one direction are more alike than in the other
constexpr double wrapsOn = 0.9;           ///< of the likeness within rows, which a row's end has with the next's start
constexpr double allSolid = 0.9;          ///< with this share of solid cells, nothing lies around the art
constexpr double mostlySolid = 0.5;       ///< with this share, the cells are more like tiles than figures
constexpr double someSolid = 0.15;        ///< with this share, a grid is a tileset
constexpr double stripColours = 0.3;      ///< that the frames of a strip have in common; effects change much
constexpr double solidStripColours = 0.6; ///< the same for solid frames, which are otherwise tiles
constexpr double gridColours = 0.5;       ///< the same in a grid
constexpr double closeColours = 0.7;      ///< that make cells kin whatever else is known
constexpr double similar = 0.6;           ///< of their pixels, in which the cells of a possible strip agree
} // namespace cells

/// The score that a layout needs to be sure. A picture too large for a sprite must be cut or scaled, so it needs less.
namespace large {
constexpr double usual = 0.5;           ///< with nothing else for or against it
constexpr double band = 0.38;           ///< a low, long picture with several figures is hardly anything but a strip
constexpr double namedScenery = 0.9;    ///< a background or a showcase with a size in its name, or shaped as a strip
constexpr double scenery = 1.4;         ///< any other background or showcase
constexpr double hugeTiles = 1;         ///< seams around cells that are themselves too large
constexpr double forTexture = 0.6;      ///< more, when all cells are equal
constexpr double forThinCells = 0.2;    ///< more, for cells under 8
constexpr double forSheetWord = 0.1;    ///< less, when the name speaks of a sheet or a movement
constexpr double forOpaqueSeams = 0.15; ///< more, since scenes are built from tiles too
constexpr double forFewSeams = 0.2;     ///< more, for under 12 tiles
constexpr double nearlyEmpty = 0.05;    ///< a picture that draws less than this share is one picture, however scattered
} // namespace large

/// The same for a picture that exports as it is, and so gets the benefit of the doubt.
namespace little {
constexpr double usual = 0.7;           ///< with nothing else for or against it
constexpr double named = 0.85;          ///< its name gives the size, which nearly reaches this alone
constexpr double longStrip = 0.45;      ///< four or more figures in the same colours
constexpr double shortStrip = 0.58;     ///< two or three of them
constexpr double forTexture = 1;        ///< more, when all cells are equal or it is called a background
constexpr double forThinCells = 0.2;    ///< more, for cells under 8
constexpr double forTinyCells = 0.3;    ///< more again, for cells under 6
constexpr double forSheetWord = 0.15;   ///< less, when the name speaks of a sheet or a movement
constexpr double forSquareStrip = 0.15; ///< more, since strips are long
constexpr double forPair = 0.12;        ///< more, since many things have two halves
constexpr double forSolid = 0.2;        ///< more, for tiles
constexpr double forBricks = 0.6;       ///< in its place, for small tiles in a square: one tile with a pattern
constexpr double forIconSize = 0.3;     ///< more, for a square of up to 32
} // namespace little

/// Numbered files as one animation. Colours and shapes are shares in common with the file before.
namespace frames {
constexpr double solid = 0.9;               ///< of the picture, which a tile or a portrait fills
constexpr double oneOutline = 0.995;        ///< the shape of recoloured twins...
constexpr double recoloured = 0.2;          ///< ...and the colours that some pair of them stays under
constexpr double namedColours = 0.5;        ///< enough when the name speaks for an animation
constexpr double colours = 0.72;            ///< on average, for files of one size with no telling name,
constexpr double leastColours = 0.45;       ///< in the least alike pair,
constexpr double shape = 0.35;              ///< and their shape
constexpr double trimmedColours = 0.8;      ///< the same three for files of several sizes, which are more often
constexpr double trimmedLeastColours = 0.6; ///< different things,
constexpr double trimmedShape = 0.8;        ///< so they need more of each,
constexpr double trimmedSame = 0.25;        ///< and this share of equal pixels
constexpr double sameColours = 0.9;         ///< in every pair; then three files are enough
constexpr double steady = 0.06;             ///< an effect's extent may go against its trend by this share in a step
constexpr double growth = 1.2;              ///< how many times its first extent an effect reaches
constexpr double burst = 1.5;         ///< the same within three frames, after which a named effect may do anything
constexpr double mostInOneStep = 0.8; ///< of its whole growth; one large thing among small ones is no effect
constexpr double effectColours = 0.3; ///< on average; an effect cools and fades, but step by step
constexpr double thinnedOut = 0.6;    ///< of its first density, which a burst has at most in its last frame
constexpr double mostSlimness = 1.5;  ///< a burst is about as wide as it is high
} // namespace frames

} // namespace wolf::weights
