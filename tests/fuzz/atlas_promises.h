#pragma once

#include "core/formats/atlas/entry_names.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {

inline void requireSoundAtlas(const Atlas& atlas) {
    Picture picture = blankPicture({16, 16});
    picture.indices.resize(picture.pixels.size());
    for (const AtlasEntry& entry : atlas.entries) {
        require(entry.line > 0 && (!entry.problem || entry.problem->location.line > 0), "an entry has its place");
        require(entry.page >= 0 && entry.page < atlas.pages.size(), "an entry lies on a page");
        if (!entry.problem && (entry.area == Rect{} || entry.area.fitsIn(picture.size)) && worthDrawing(entry.canvas))
            requireWellFormed({{{restoredEntry(entry, picture)}}}, entry.canvas);
    }
    require(entryTitles(atlas.entries).size() == atlas.entries.size(), "each entry has a title");
    for (const auto& animations : {atlas.animations, numberedAnimations(atlas.entries)}) {
        for (const AtlasAnimation& animation : animations) {
            require(!animation.steps.empty(), "an animation has steps");
            for (const int step : animation.steps)
                require(step >= 0 && step < std::ssize(atlas.entries), "a step is an entry");
        }
    }
}

} // namespace wolf::fuzz
