#include "core/base/problem_code.h"

namespace wolf {

// A switch, so that the compiler names a code that has no row.
QString codeName(Code code) {
    // clang-format off
    switch (code) {
    case Code::AdobeSwatches: return "adobe-swatches";
    case Code::AmbiguousSheet: return "ambiguous-sheet";
    case Code::BrokenScene: return "broken-scene";
    case Code::ChangedOnDisk: return "changed-on-disk";
    case Code::ColoursLost: return "colours-lost";
    case Code::ColoursMerged: return "colours-merged";
    case Code::DuplicateKey: return "duplicate-key";
    case Code::DuplicateSymbol: return "duplicate-symbol";
    case Code::EmptySprite: return "empty-sprite";
    case Code::ExportedFileUsed: return "exported-file-used";
    case Code::ForeignFile: return "foreign-file";
    case Code::FrameCount: return "frame-count";
    case Code::FramesSkipped: return "frames-skipped";
    case Code::InvalidAnim: return "invalid-anim";
    case Code::InvalidIdentifier: return "invalid-identifier";
    case Code::InvalidJson: return "invalid-json";
    case Code::InvalidTag: return "invalid-tag";
    case Code::InvalidToml: return "invalid-toml";
    case Code::InvalidValue: return "invalid-value";
    case Code::MissingCharacter: return "missing-character";
    case Code::MissingFile: return "missing-file";
    case Code::MissingKey: return "missing-key";
    case Code::NotDrawable: return "not-drawable";
    case Code::OrphanKey: return "orphan-key";
    case Code::OutOfDate: return "out-of-date";
    case Code::OutsideAssets: return "outside-assets";
    case Code::OverBudget: return "over-budget";
    case Code::PaletteExists: return "palette-exists";
    case Code::PaletteUnusable: return "palette-unusable";
    case Code::PartialAlpha: return "partial-alpha";
    case Code::ReservedSymbol: return "reserved-symbol";
    case Code::SizeMismatch: return "size-mismatch";
    case Code::SymbolConflict: return "symbol-conflict";
    case Code::TimingApproximated: return "timing-approximated";
    case Code::TooLarge: return "too-large";
    case Code::TooManyColours: return "too-many-colours";
    case Code::TooManyFrames: return "too-many-frames";
    case Code::TruncatedFile: return "truncated-file";
    case Code::Undrawn: return "undrawn";
    case Code::UnknownAsset: return "unknown-asset";
    case Code::UnknownKey: return "unknown-key";
    case Code::UnknownPalette: return "unknown-palette";
    case Code::UnlistedFile: return "unlisted-file";
    case Code::UnmanagedDrift: return "unmanaged-drift";
    case Code::UnmanagedPalette: return "unmanaged-palette";
    case Code::UnmeantChange: return "unmeant-change";
    case Code::UnportableName: return "unportable-name";
    case Code::Unreadable: return "unreadable";
    case Code::UnsafeScene: return "unsafe-scene";
    case Code::UnusedFile: return "unused-file";
    case Code::WouldOverwrite: return "would-overwrite";
    case Code::WriteFailed: return "write-failed";
    case Code::ArtLeftOut: return "art-left-out";
    case Code::NoEffect: return "no-effect";
    }
    // clang-format on
    return {};
}

std::vector<Code> allCodes() {
    std::vector<Code> codes;
    for (int number = 0; !codeName(static_cast<Code>(number)).isEmpty(); ++number)
        codes.push_back(static_cast<Code>(number));
    return codes;
}

} // namespace wolf
