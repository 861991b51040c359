#pragma once

#include "core/changes/edit.h"
#include "core/convert/clips.h"
#include "core/project/project.h"

/// The edits of clip_edits.h and box_edits.h, made in a layered file's own tags, durations and slices. Each gives
/// nothing when the file cannot say it, or when a setting overrides the file. All throw Failure.
namespace wolf {

using FileEdit = std::optional<FileChanges>;

FileEdit addTag(const Project& project, const Asset& asset, const QString& name, const std::vector<Cue>& cues,
                PlayStyle style);
FileEdit renameTag(const Project& project, const Asset& asset, const QString& name, const QString& newName);
FileEdit deleteTag(const Project& project, const Asset& asset, const QString& name);
/// Other durations for the same frames, or another run of frames.
FileEdit setTagCues(const Project& project, const Asset& asset, const QString& name, const std::vector<Cue>& cues);
FileEdit setTagStyle(const Project& project, const Asset& asset, const QString& name, PlayStyle style);
FileEdit setFileDurations(const Project& project, const Asset& asset, const std::vector<int>& durations);

/// Gives the slice of this name an area in each frame, and adds it if the file has none. Empty areas hide it.
FileEdit putSlice(const Project& project, const Asset& asset, const QString& name, const std::vector<Rect>& areas);
FileEdit renameSlice(const Project& project, const Asset& asset, const QString& name, const QString& newName);

} // namespace wolf
