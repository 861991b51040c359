#include "core/changes/palettes/apply_to_art.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/changes/follow/follow.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/repaint.h"
#include "core/changes/toml_file_edit.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace wolf {
namespace {

/// Compares two conversions, ignoring which slot each colour of the art went to, since that is not exported.
bool exportsTheSame(ConvertedAsset one, const ConvertedAsset& other) {
    one.artSlots = other.artSlots;
    return one == other;
}

class Planner {
public:
    Planner(const Project& project, const PaletteFile& file, const Progress& progress)
        : m_project(project), m_file(file), m_before(file.palette), m_after(file.palette), m_progress(progress) {
        const std::vector<const Asset*> users = usersOf(project, m_before.name);
        m_total = 3 * users.size(); // built, repainted, checked
        std::vector<PaletteUser> built;
        for (const Asset* asset : users) {
            advance();
            PaletteUser user{asset, buildAsset(project.snapshot, *asset, &m_before)};
            if (hasErrors(user.built.problems) || asset->blocked)
                refuseEdit(asset->path, "this asset uses the palette and has errors; correct them first");
            built.push_back(std::move(user));
        }
        findRepaintable(project, built);
        for (PaletteUser& user : built)
            (user.files.empty() ? m_fixed : m_pngs).push_back(std::move(user));
        for (int slot = 1; slot < slotCount; ++slot) {
            if (m_after.entries[slot])
                m_after.entries[slot]->artRgb.reset();
        }
    }

    AppliedToArt plan() {
        // Each key that is kept may collide with another, or draw other pixels to itself.
        while (keepCollidingKey() || keepMappedKey() || keepTransparentKey() || keepKeysOfFixedArt()) {
        }
        AppliedToArt result;
        for (const auto& [reason, kept] : m_kept) {
            result.notes.push_back((kept.size() == 1 ? "Slot " + kept.front() + " keeps its"
                                                     : "Slots " + kept.join(", ") + " keep their") +
                                   " art_rgb: " + reason + '.');
        }
        if (m_after == m_before)
            return result;
        result.changes = writePalette(m_project, m_file.path, m_after);
        repaint(result);
        std::ranges::sort(result.repainted);
        requireSameExport(followed(m_project, result.changes).files);
        return result;
    }

private:
    void advance() {
        if (m_progress)
            m_progress(std::min(m_done++, m_total), m_total);
    }

    QString identityOf(const QString& path) const { return fileIdentity(m_project.snapshot.paths.absolute(path)); }

    /// False when the slot has its old key already.
    bool keep(int slot, const QString& reason) {
        if (m_after.entries[slot] == m_before.entries[slot])
            return false;
        m_after.entries[slot] = m_before.entries[slot];
        m_kept[reason] << QString::number(slot);
        return true;
    }

    bool keepCollidingKey() {
        for (int slot = slotCount - 1; slot > 0; --slot) {
            for (int other = 1; other < slotCount && m_after.entries[slot]; ++other) {
                const std::optional<Slot>& rival = m_after.entries[other];
                if (other != slot && rival && rival->key() == m_after.entries[slot]->key() &&
                    keep(slot, QString("the art could not tell it from slot %1").arg(other)))
                    return true;
            }
        }
        return false;
    }

    /// Pixels that were repainted in a colour that a `map` names would go where that says.
    bool keepMappedKey() {
        for (const PaletteUser& user : m_pngs) {
            for (const auto& [colour, target] : user.asset->settings().map) {
                for (int slot = 1; slot < slotCount; ++slot) {
                    const std::optional<Slot>& entry = m_after.entries[slot];
                    if (slot != target && entry && entry->key() == colour &&
                        keep(slot, "the `map` of " + user.asset->symbol + " sends its colour to slot " +
                                       QString::number(target)))
                        return true;
                }
            }
        }
        return false;
    }

    bool keepTransparentKey() {
        for (const PaletteUser& user : m_pngs) {
            for (int slot = 1; slot < slotCount; ++slot) {
                const std::optional<Slot>& entry = m_after.entries[slot];
                if (entry && entry->key() == user.asset->settings().transparent &&
                    keep(slot, "its colour is the transparent one of " + user.asset->symbol))
                    return true;
            }
        }
        return false;
    }

    bool keepKeysOfFixedArt() {
        for (const PaletteUser& user : m_fixed) {
            const QString reason = !user.asset->hasFile()
                                       ? "the placeholder of " + user.asset->symbol + " depends on it"
                                       : user.asset->id + " depends on it, and " + user.whyFixed;
            bool kept = false;
            for (const int slot : slotsToKeep(user))
                kept |= keep(slot, reason);
            if (kept)
                return true;
        }
        return false;
    }

    std::set<int> slotsToKeep(const PaletteUser& user) const {
        const ConvertedAsset* was = user.built.converted.get();
        if (!was || user.asset->settings().keepIndices)
            return {};
        const auto now = buildAsset(user.built.artwork, *user.asset, &m_after).converted;
        const auto changed = [&](int slot) { return m_after.entries[slot] != m_before.entries[slot]; };
        // Its own slots first: once they are back, pixels may stop straying to others.
        std::set<int> own;
        std::set<int> strayedTo;
        for (int frame = 0; frame < std::ssize(was->imageOfFrame); ++frame) {
            for (std::size_t at = 0; at < was->size.area(); ++at) {
                const int slot = was->frame(frame)[at];
                const int newSlot = now ? now->frame(frame)[at] : slot;
                if (changed(slot))
                    own.insert(slot);
                else if (newSlot != slot && changed(newSlot))
                    strayedTo.insert(newSlot);
            }
        }
        if (own.empty() && strayedTo.empty() &&
            (!now || *now != *was)) { // Dithering can depend on slots that it doesn't use.
            for (int slot = 1; slot < slotCount; ++slot)
                strayedTo.insert(slot);
        }
        return own.empty() ? strayedTo : own;
    }

    void repaint(AppliedToArt& result) {
        std::map<QString, std::vector<std::pair<const PaletteUser*, QString>>> readersByFile;
        for (const PaletteUser& user : m_pngs) {
            for (const auto& [path, areas] : user.files)
                readersByFile[identityOf(path)].emplace_back(&user, path);
        }
        for (const auto& [file, readers] : readersByFile) {
            const QByteArray bytes = repaintedPng(m_project.snapshot, readers, m_before, m_after);
            for (const auto& [user, path] : readers) {
                advance();
                if (bytes != m_project.snapshot.read(path) && result.changes.emplace(path, bytes).second)
                    result.repainted.push_back(path);
            }
        }
    }

    /// Converts again whatever uses the palette or reads a changed file, under any of its names.
    void requireSameExport(FileChanges changes) {
        std::map<QString, QString> changedFiles;
        for (const auto& [path, bytes] : changes)
            changedFiles[identityOf(path)] = path;
        for (const auto& [path, file] : m_project.snapshot.files) {
            if (const auto twin = changedFiles.find(identityOf(path)); twin != changedFiles.end())
                changes.emplace(path, changes.at(twin->second));
        }
        std::map<const Asset*, const PaletteUser*> users;
        for (const auto* group : {&m_pngs, &m_fixed}) {
            for (const PaletteUser& user : *group)
                users[user.asset] = &user;
        }
        const Project after = resolveProject(withChanges(m_project.snapshot, changes));
        for (const Asset& asset : m_project.assets) {
            const Asset* same = after.find(asset.id);
            const Palette* palette = m_project.paletteOf(asset);
            const Palette* newPalette = same ? after.paletteOf(*same) : nullptr;
            const auto input =
                std::ranges::find_if(asset.inputs, [&](const QString& path) { return changes.contains(path); });
            if (same && input == asset.inputs.end() &&
                (palette && newPalette ? *palette == *newPalette : palette == newPalette))
                continue;
            advance();
            const auto user = users.find(&asset);
            const auto was = user != users.end() ? user->second->built.converted
                                                 : buildAsset(m_project.snapshot, asset, palette).converted;
            const auto now = same ? buildAsset(after.snapshot, *same, newPalette).converted : nullptr;
            if (!was || (now && exportsTheSame(*now, *was)))
                continue;
            if (user != users.end() && user->second->isDithered())
                refuseEdit(asset.path, "repainting it would change the export; set its `dither` to \"none\" first");
            refuseEdit(asset.path, "repainting would change the export of " + asset.symbol +
                                       (input == asset.inputs.end()
                                            ? QString("; give it another palette first")
                                            : ", whose file another asset reads too; give it a copy of its own first"));
        }
    }

    const Project& m_project;
    const PaletteFile& m_file;
    const Palette& m_before;
    Palette m_after;
    const Progress& m_progress;
    std::size_t m_done = 0;
    std::size_t m_total = 0;
    std::vector<PaletteUser> m_pngs;
    std::vector<PaletteUser> m_fixed;
    std::map<QString, QStringList> m_kept; ///< slots, by reason
};

} // namespace

AppliedToArt applyToArt(const Project& project, const QString& paletteName, const Progress& progress) {
    if (!project.assetsTomlParsed) {
        throw Failure(error(Code::InvalidToml, {project.assetsToml},
                            "the palette's users are unknown while this file has errors; correct them first"));
    }
    return Planner(project, requirePalette(project, paletteName), progress).plan();
}

bool isRecoloured(const Palette& palette) {
    return std::any_of(palette.entries.begin() + 1, palette.entries.end(),
                       [](const std::optional<Slot>& entry) { return entry && entry->artRgb; });
}

} // namespace wolf
