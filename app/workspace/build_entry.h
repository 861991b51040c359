#pragma once

#include "core/pipeline/build.h"

#include <chrono>

namespace wolf {

/// A built asset, which is converted again only when its inputKey() changes.
struct BuildEntry {
    QString id;
    QByteArray key;
    BuiltAsset built;
    Size size;
    std::size_t pixels = 0; ///< in all frames
    std::chrono::steady_clock::duration took{};
    bool artworkDropped = false;
    qsizetype inputBytes = 0; ///< another size shows that the key is stale, sooner than hashing a large file does
};

using BuildEntryPtr = std::shared_ptr<const BuildEntry>;
using BuildEntries = std::map<QString, BuildEntryPtr>;

/// Large artwork is only worth its memory for the asset on the screen.
enum class KeepArtwork { IfSmall, Always };

BuildEntryPtr findEntry(const BuildEntries& entries, const QString& id);

/// The entry for the asset as it is now, if that takes no conversion: `earlier` itself, or a copy in other colours or
/// with its problems on other lines. Otherwise none.
BuildEntryPtr reusedEntry(const BuildEntryPtr& earlier, const Project& project, const Asset& asset, KeepArtwork keep);

BuildEntryPtr buildEntry(const Project& project, const Asset& asset, KeepArtwork keep);

/// Whether buildEntry() is likely to be done well within a frame of the screen.
bool buildsQuickly(const Project& project, const Asset& asset, const BuildEntry* earlier);

} // namespace wolf
