#pragma once

#include "core/changes/edit.h"
#include "core/convert/clips.h"
#include "core/project/project.h"

/// Edits of an animation's clips and timing. An Aseprite file takes those that its tags and durations can say.
/// The others change assets.toml, where a clip replaces the file's tag of its name.
/// A clip is named as Clip::tag has it, so the one of an animation with no tags has an empty name.
/// All throw Failure.
namespace wolf {

/// Whether a clip of the asset may be called so, leaving its other clips aside.
void requireClipName(const Project& project, const Asset& asset, const QString& name);

/// Refuses a name whose symbol is taken or reserved. The first clip ends the export of the whole animation.
FileChanges addClip(const Project& project, const Asset& asset, const QString& name, const std::vector<Cue>& cues,
                    PlayStyle style);

FileChanges renameClip(const Project& project, const Asset& asset, const QString& name, const QString& newName);

/// Deletes a clip and keeps its frames. With the last clip gone, they are one animation again.
FileChanges deleteClip(const Project& project, const Asset& asset, const QString& name);

/// Gives a clip other frames, or another order or timing. The clip with no name has all frames, in their order.
FileChanges setClipCues(const Project& project, const Asset& asset, const QString& name, const std::vector<Cue>& cues);

FileChanges setClipStyle(const Project& project, const Asset& asset, const QString& name, PlayStyle style);

/// The asset's own `ms_per_frame`, from a time for each frame. Clips with no times of their own follow it.
FileChanges setFrameDurations(const Project& project, const Asset& asset, const std::vector<int>& durations);

/// Removes what overrides the file's tags, durations and looping. Clips of other names stay.
FileChanges restoreFileTiming(const Project& project, const Asset& asset);

/// Gives `settings` the clips, durations and looping with which a plain strip of the asset's frames plays as it does.
void spellOutTiming(AssetSettings& settings, const Asset& asset, const Artwork& artwork);

} // namespace wolf
