#pragma once

#include "core/base/failure.h"
#include "core/formats/atlas/atlas.h"

#include <functional>

/// What the readers of atlases and sheets share.
namespace wolf {

/// The bound of every position and side, which keeps their sums within an int.
constexpr int largestAtlasNumber = 0xFFFF;

/// `turns` are AtlasEntry's.
Size uprightSize(Rect area, int turns);

/// `area` must fit in the picture.
Picture uprightPart(const Picture& picture, Rect area, int turns);

/// Throws Failure when the entry has pixels, and none of them lies on its canvas.
void requireOnCanvas(const AtlasEntry& entry);

/// The entry on a canvas that has grown to hold what overhung it, as engines draw it. Its middle stays its anchor.
/// Throws Failure as requireOnCanvas does.
AtlasEntry withOverhang(AtlasEntry entry);

/// The page's position; one that is named again keeps its first. Throws Failure when the atlas has too many.
int addPage(Atlas& atlas, const QString& name, int line);

/// Throws Failure unless there are as many new names as old ones.
void requireNameForEachPage(const QStringList& old, const QStringList& names);

/// Adds what `read` gives, or an entry with its Failure. Throws Failure when the atlas is full.
void addEntry(Atlas& atlas, const QString& name, int line, const std::function<AtlasEntry()>& read);

/// Throws Failure for an atlas that is empty, or too much work.
void requireUsable(const Atlas& atlas);

} // namespace wolf
