#pragma once

#include "core/formats/atlas/atlas.h"
#include "core/sources/source_format.h"

#include <memory>

/// Each function takes an atlas, or any of its entries or animations.
namespace wolf {

/// Where a slice first shows, which is where an atlas takes it from.
SliceKey firstShownKey(const Slice& slice);

/// The file that lists the entries: the JSON, the XML, the .atlas or the Aseprite file.
QString entryListOf(const Asset& asset);

/// Read once for all entries. Both throw Failure.
std::shared_ptr<const Atlas> atlasOf(const ProjectSnapshot& snapshot, const Asset& asset);
std::shared_ptr<const std::vector<AtlasEntry>> atlasEntries(const ProjectSnapshot& snapshot, const Asset& asset);

/// An entry reads all pages, since they share a palette. Its own page, which is its companion, changes places with the
/// first. A second call restores the atlas's order.
std::vector<QString> withPageFirst(std::vector<QString> inputs, int page);

/// An atlas whose pictures are decoded as they are needed, once for all entries.
class OpenAtlas {
public:
    /// Throws Failure. The snapshot must outlive it.
    OpenAtlas(const ProjectSnapshot& snapshot, const Asset& asset);

    const std::vector<AtlasEntry>& entries() const { return m_atlas->entries; }
    /// Upright and untrimmed, with its pivot as a slice. Throws Failure.
    Artwork entry(std::size_t number) const;
    /// The entry that the asset is, or the frames of its animation, centred on the largest. Throws Failure.
    Artwork artworkOf(const Asset& part) const;

private:
    const Artwork& page(int number) const;

    const ProjectSnapshot& m_snapshot;
    QString m_list;
    bool m_ofSlices;
    std::shared_ptr<const Atlas> m_atlas;
    std::vector<SourceFile> m_pages;
    mutable int m_openPage = -1;
    mutable std::shared_ptr<const Artwork> m_picture; ///< of m_openPage
};

} // namespace wolf
