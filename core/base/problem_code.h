#pragma once

#include <QString>

#include <vector>

namespace wolf {

/// Each has a row in problem_code.cpp and in docs/problems.md. Users' scripts read the names, so none is ever changed.
enum class Code {
    AdobeSwatches,
    AmbiguousSheet,
    BrokenScene,
    ChangedOnDisk,
    ColoursLost,
    ColoursMerged,
    DuplicateKey,
    DuplicateSymbol,
    EmptySprite,
    ExportedFileUsed,
    ForeignFile,
    FrameCount,
    FramesSkipped,
    InvalidAnim,
    InvalidIdentifier,
    InvalidJson,
    InvalidTag,
    InvalidToml,
    InvalidValue,
    MissingFile,
    MissingKey,
    NotDrawable,
    OrphanKey,
    OutOfDate,
    OutsideAssets,
    OverBudget,
    PaletteExists,
    PaletteUnusable,
    PartialAlpha,
    ReservedSymbol,
    SizeMismatch,
    SymbolConflict,
    TimingApproximated,
    TooLarge,
    TooManyColours,
    TooManyFrames,
    TruncatedFile,
    Undrawn,
    UnknownAsset,
    UnknownKey,
    UnknownPalette,
    UnlistedFile,
    UnmanagedDrift,
    UnmanagedPalette,
    UnmeantChange,
    UnportableName,
    Unreadable,
    UnsafeScene,
    UnusedFile,
    WouldOverwrite,
    WriteFailed,
    ArtLeftOut,
    NoEffect,
    MissingCharacter,
};

/// Returns the code as messages and the JSON spell it: "too-large".
QString codeName(Code code);

std::vector<Code> allCodes();

} // namespace wolf
