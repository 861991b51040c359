#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/changes/assets/new_sprite.h"
#include "core/changes/drawing/layout_settings.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/picture_followers.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/png/png.h"
#include "core/pipeline/artwork.h"
#include "core/project/inheritance.h"
#include "core/settings/settings_table.h"
#include "core/sources/atlas_entries.h"

#include <algorithm>

namespace wolf {
namespace {

bool encloses(Rect outer, Rect inner) {
    return intersection(outer, inner) == inner;
}

/// The rectangles of its file that an asset is cut from, before any scaling. None when it cannot be cut.
std::vector<Rect> cellsInFile(const Project& project, Asset asset) {
    asset.table.settings.shrink = 1;
    asset.table.settings.resize.reset();
    try {
        return areasInFile(project.snapshot, asset);
    } catch (const Failure&) {
        return {};
    }
}

/// Follows one asset's rearrangement in the other assets that read one of its files.
class PartFollower {
public:
    PartFollower(const Project& before, Edit& edit, Rearrangement moves, const QString& file)
        : m_before(before), m_edit(edit), m_moves(std::move(moves)), m_file(file),
          m_old(readPng(before.snapshot.read(file))), m_new(readPng(editedFile(before, edit, file).read(file))) {}

    /// The settings with which the reader keeps its art. Throws Failure when there are none.
    AssetSettings follow(const Asset& reader) {
        const AssetSettings& settings = reader.settings();
        if (reader.origin == Asset::Origin::Entry) {
            const Rect area = atlasEntries(m_before.snapshot, reader)->at(reader.entry).area;
            return staysAt(area) ? settings : withOldFile(reader);
        }
        if (reader.sequence.size() > 1)
            return m_new.size == m_old.size && staysAt(boundsOf(m_old.size)) ? settings : withOldFile(reader);
        const std::vector<Rect> cells = cellsInFile(m_before, reader);
        if (hasTheSameFrames(reader, cells))
            return rearranged(reader, m_moves);
        if (!reader.companion.isEmpty()) {
            const bool stays = !m_edit.files.contains(reader.companion) || reader.companion == m_file;
            const auto cellStays = [this](Rect cell) { return staysAt(cell); };
            const bool cellsStay =
                cells.empty() ? staysAt(boundsOf(m_old.size)) : std::ranges::all_of(cells, cellStays);
            return stays && cellsStay ? settings : withOldFile(reader);
        }
        const Rect outer = settings.rect.value_or(boundsOf(m_old.size));
        if (!outer.fitsIn(m_old.size))
            return settings; // It had no art to keep.
        if (const std::optional<AssetSettings> turned =
                cells == std::vector{outer} ? turnedWith(reader, outer) : std::nullopt)
            return *turned;
        if (const std::optional<Rect> place = placeOfPixels(outer))
            return withRect(settings, *place);
        return withOldFile(reader);
    }

private:
    bool hasSamePixels(Rect from, Rect to) const {
        const auto alike = [](Rgba one, Rgba other) { return one == other || (one.a == 0 && other.a == 0); };
        return from.fitsIn(m_old.size) && to.fitsIn(m_new.size) &&
               std::ranges::equal(cropped(m_old, from).pixels, cropped(m_new, to).pixels, alike);
    }

    /// A frame that is only turned where it lies has been painted over, as far as a larger area can tell.
    bool staysAt(Rect area) const {
        const auto isInPlace = [&](int frame) {
            const FileArea& place = m_moves.before[frame];
            if (place.file != m_file || intersection(place.area, area) == Rect{})
                return true;
            const std::optional<int> now = m_moves.frameNow(frame);
            return now && m_moves.after[*now] == place &&
                   encloses(area, intersection(place.area, boundsOf(m_old.size)));
        };
        bool inPlace = m_new.size == m_old.size && turns();
        for (int frame = 0; inPlace && frame < std::ssize(m_moves.before); ++frame)
            inPlace = isInPlace(frame);
        return inPlace || hasSamePixels(area, area);
    }

    bool turns() const {
        return std::ranges::any_of(m_moves.canvas, [](const CanvasChange& change) { return change.turn.has_value(); });
    }

    /// Where the file now has an area that moved along with this frame.
    std::optional<Rect> movedWithFrame(Rect area, int frame) const {
        const auto& [file, from] = m_moves.before[frame];
        const std::optional<int> now = m_moves.frameNow(frame);
        if (file != m_file || !now || m_moves.after[*now].file != m_file || intersection(from, area) == Rect{})
            return std::nullopt;
        const Rect moved = m_moves.areaNow({area.x - from.x, area.y - from.y, area.width, area.height});
        const Rect to = m_moves.after[*now].area;
        return Rect{moved.x + to.x, moved.y + to.y, moved.width, moved.height};
    }

    std::optional<Rect> placeOfPixels(Rect area) const {
        for (int frame = 0; frame < std::ssize(m_moves.before); ++frame) {
            const std::optional<Rect> moved = movedWithFrame(area, frame);
            if (moved && moved->size() == area.size() && hasSamePixels(area, *moved))
                return moved;
        }
        return staysAt(area) ? std::optional(area) : std::nullopt;
    }

    AssetSettings withRect(AssetSettings settings, Rect area) const {
        if (settings.rect || area != boundsOf(m_new.size))
            settings.rect = area;
        return settings;
    }

    /// Such a sprite is the same drawing, with other colours or clips.
    bool hasTheSameFrames(const Asset& reader, const std::vector<Rect>& cells) const {
        const AssetSettings& settings = reader.settings();
        const auto isCell = [this](Rect cell, const FileArea& place) { return place == FileArea{m_file, cell}; };
        const bool isScaled = settings.shrink > 1 || settings.resize;
        const bool isInset = settings.rect || settings.margin > 0 || settings.spacing > 0;
        const bool keepsLayout = m_moves.after == m_moves.before;
        // A still sprite must not become an animation.
        const bool staysStill = cells.size() > 1 || m_moves.after.size() == 1;
        return std::ranges::equal(cells, m_moves.before, isCell) && staysStill && (keepsLayout || !isInset) &&
               (!isScaled || m_moves.canvas.empty());
    }

    /// Returns the reader's settings after the moves, and records the moves in the edit for the other followers.
    AssetSettings rearranged(const Asset& reader, const Rearrangement& moves) {
        m_edit.pictures.rearranged[reader.id] = moves;
        AssetSettings settings = reader.settings();
        const Size was = moves.before.front().area.size();
        const Size now = moves.after.front().area.size();
        const int shrink = settings.shrink;
        const std::optional<Point> anchor = anchorInFrame(settings, {was.width / shrink, was.height / shrink});
        if (anchor && !moves.canvas.empty()) {
            const Size size{now.width / shrink, now.height / shrink};
            const Rect moved = moves.areaNow({anchor->x, anchor->y, 1, 1});
            assignAnchor(settings,
                         Point{std::clamp(moved.x, 0, size.width - 1), std::clamp(moved.y, 0, size.height - 1)}, size);
        }
        if (was != now || moves.after.size() != moves.before.size()) {
            Declaration& declared = settings.declared;
            const int count = static_cast<int>(moves.after.size());
            if (reader.companion.isEmpty() && !settings.rect) {
                assignLayout(settings, count, now, m_new.size);
                return settings;
            }
            declared.size = declared.size ? std::optional(now) : std::nullopt;
            declared.frames = declared.frames ? std::optional(count) : std::nullopt;
        }
        return settings;
    }

    /// For a part of one frame that lies within a frame which was turned.
    std::optional<AssetSettings> turnedWith(const Asset& reader, Rect area) {
        const int shrink = reader.settings().shrink;
        if (!turns() || reader.settings().resize || area.width % shrink != 0 || area.height % shrink != 0)
            return std::nullopt;
        for (int frame = 0; frame < std::ssize(m_moves.before); ++frame) {
            const std::optional<Rect> moved = movedWithFrame(area, frame);
            if (!moved || !encloses(m_moves.before[frame].area, area) || !moved->fitsIn(m_new.size))
                continue;
            Rearrangement own{{{0}}, {}, {{m_file, area}}, {{m_file, *moved}}};
            Size size{area.width / shrink, area.height / shrink};
            for (const CanvasChange& change : m_moves.canvas) {
                if (change.turn)
                    own.canvas.push_back({std::exchange(size, {size.height, size.width}), change.turn, {}});
            }
            return withRect(rearranged(reader, own), *moved);
        }
        return std::nullopt;
    }

    const QString& copyOfOldFile() {
        for (int number = 1; m_copy.isEmpty(); ++number) {
            constexpr int mostTries = 100;
            const QString path =
                withoutExtension(m_file) + "_before" + (number > 1 ? QString::number(number) : QString()) + ".png";
            const QString fault = newSpriteFault(m_before, path);
            if (fault.isEmpty())
                m_copy = path;
            else if (number == mostTries)
                refuseEdit(path, fault);
        }
        m_edit.files[m_copy] = m_before.snapshot.read(m_file);
        m_edit.pictures.newSprites.insert(m_copy);
        return m_copy;
    }

    AssetSettings withOldFile(const Asset& reader) {
        const auto hasCompanion = [](const SourceFile& file) { return !file.companion.isEmpty(); };
        if (reader.origin != Asset::Origin::Source || !reader.companion.isEmpty() ||
            std::ranges::any_of(reader.sequence, hasCompanion)) {
            refuseEdit(m_file,
                       reader.symbol + " is cut from this file too, and would get other pixels; copy the sprite as a "
                                       "PNG strip, and change the copy",
                       Code::NotDrawable);
        }
        const ProjectPaths& paths = m_before.snapshot.paths;
        const QString copy = copyOfOldFile();
        AssetSettings settings = reader.settings();
        settings.source = reader.sequence.empty() ? paths.underImages(copy) : QString();
        settings.sourceList.clear();
        for (const SourceFile& file : reader.sequence)
            settings.sourceList << paths.underImages(file.path == m_file ? copy : file.path);
        m_edit.renames.assets[reader.id] = reader.path == m_file ? copy + '/' + reader.table.key : reader.id;
        return settings;
    }

    const Project& m_before;
    Edit& m_edit;
    Rearrangement m_moves;
    QString m_file;
    Picture m_old;
    Picture m_new;
    QString m_copy;
};

/// Such an asset needs no following. An atlas is followed through its entries, and reference art that is a whole file
/// shows whatever the file holds.
bool isTheFileItself(const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    return asset.isAtlas() || (!settings.declared.runtime && asset.origin == Asset::Origin::File);
}

void followInReadersOf(const Project& before, Edit& edit, const Rearrangement& moves, const QString& file) {
    PartFollower follower(before, edit, moves, file);
    std::vector<std::pair<const Asset*, AssetSettings>> changed;
    for (const Asset* reader : before.assetsOf(file)) {
        if (edit.pictures.rearranged.contains(reader->id) || isTheFileItself(*reader) || reader->givesProduct())
            continue;
        if (AssetSettings settings = follower.follow(*reader); settings != reader->settings())
            changed.emplace_back(reader, std::move(settings));
    }
    const Inheritance inheritance(before);
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const auto& [reader, settings] : changed)
            writeSettings(editor, ownTableOf(*reader), reader->settings(), settings,
                          inheritance.inheritedBy(*reader).settings);
    });
}

} // namespace

void followInParts(const Project& before, Edit& edit) {
    // A copy, since the readers that are rearranged in turn join the edit's.
    for (const auto& [id, moves] : std::map(edit.pictures.rearranged)) {
        const Asset& asset = *before.find(id);
        std::set<QString> files;
        for (const FileArea& place : moves.before) {
            if (asset.sharesInput && (edit.files.contains(place.file) || edit.files.contains(asset.companion)))
                files.insert(place.file);
        }
        for (const QString& file : files)
            followInReadersOf(before, edit, moves, file);
    }
}

} // namespace wolf
