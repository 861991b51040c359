#pragma once

#include "core/changes/follow/changed_toml.h"

namespace wolf {

/// An asset whose pixels may be in other slots after an edit.
struct SlotChange {
    const Asset* before = nullptr;
    const Asset* after = nullptr;
    const Palette* paletteBefore = nullptr; ///< none for its own colours
    const Palette* paletteAfter = nullptr;
    const ChangedPalette* paletteEdit = nullptr; ///< what the edit did to the file of `paletteAfter`, if anything
    bool newPalette = false;                     ///< it has another palette, or a rebuilt one
    bool redrawn = false;
    bool resettled = false; ///< a setting has changed that bears on its slots

    bool hasSlotEdits() const { return !newPalette && paletteEdit && paletteEdit->hasSlotEdits(); }
};

/// Finds those from the edit's files alone, so no command has to say that it changes slots. The project is resolved
/// again only when the edit reaches an asset that the follower watches.
class SlotChanges {
public:
    enum class Watch {
        Nothing,
        Palette, ///< which palette it has
        Slots,   ///< that palette's slots too
        Art,     ///< its pixels and settings too
    };

    SlotChanges(const Project& before, const Edit& edit,
                const std::function<Watch(const Asset&, const Palette*)>& watchOf);
    SlotChanges(const SlotChanges&) = delete;
    SlotChanges& operator=(const SlotChanges&) = delete;

    const std::vector<SlotChange>& assets() const { return m_assets; }
    const std::vector<ChangedPalette>& palettes() const { return m_palettes; }
    /// Unless assets() is empty, its assets and its assets.toml are as after the edit. Its other files may not be.
    const Project& settingsAfter() const { return m_after ? *m_after : m_before; }

private:
    struct NamedPalette {
        const Palette* palette = nullptr;
        const ChangedPalette* edit = nullptr;
    };

    void add(const Asset& asset, const Palette* palette, const Edit& edit);
    NamedPalette paletteAfter(const Asset& asset);

    const Project& m_before;
    std::vector<ChangedPalette> m_palettes;
    std::optional<Project> m_after;
    std::map<QString, NamedPalette> m_named;
    std::vector<SlotChange> m_assets;
};

} // namespace wolf
