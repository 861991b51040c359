#pragma once

#include "core/convert/cut/cut.h"
#include "core/pipeline/build.h"

/// Finds the keys of assets.toml that change nothing. Each `no-effect` problem is placed by Location::setting.
namespace wolf {

/// `transparent`, `margin` and `spacing`, judged by the whole file: one part of a sheet may well have no holes.
Diagnostics idleCutSettings(const Artwork& whole, const AssetSettings& settings, Framing framing);

/// For an asset that has a file.
Diagnostics idleLayerSetting(const Asset& asset);

/// The keys that are set, and that the kind does not take.
Diagnostics idleSettingsOfKind(const Kind& kind, const AssetSettings& settings);

/// Those for the artwork's kind, and the keys that apply to the frames after cutting.
Diagnostics idleFrameSettings(const Artwork& artwork, const AssetSettings& settings);

/// Whether the problem is about a key that a pattern or an atlas gives. Such a problem is only a note for a single
/// asset.
bool isIdleByInheritance(const Diagnostic& problem, const Asset& asset);

/// One warning for each such key that does nothing for any of the assets that get it.
Diagnostics idleInheritedSettings(const Project& project, const std::vector<BuiltAsset>& assets);

} // namespace wolf
