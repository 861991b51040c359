#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/changes/follow/changed_toml.h"
#include "core/changes/follow/picture_followers.h"
#include "core/changes/scenes/item_text.h"
#include "core/formats/aseprite/aseprite_sprite.h"
#include "core/formats/png/png.h"
#include "core/project/engine_toml.h"
#include "core/project/source_files.h"
#include "core/scenes/scenes_toml.h"
#include "core/scenes/stage.h"
#include "core/settings/path_pattern.h"
#include "core/sources/source_format.h"

#include <QSet>

#include <algorithm>
#include <span>

namespace wolf {
namespace {

QString symbolShownBy(const SceneItem& item) {
    return symbolFromName(item.sprite.section("::", -1));
}

bool takesDefaultStep(const SceneItem& item) {
    return !item.step && item.grid().area() > 1;
}

/// The assets that an edit may give other symbols, tiles or sizes. Finding them decodes and resolves nothing.
struct Disturbance {
    QSet<QString> reshaped;  ///< by symbol
    QSet<QString> repainted; ///< these are trimmed, so a stroke may change their size, and nothing else
    bool everything = false;

    bool any() const { return everything || !reshaped.isEmpty() || !repainted.isEmpty(); }
    bool reaches(const SceneItem& item) const {
        // Each symbol of an asset starts with the asset's own.
        const QString symbol = symbolShownBy(item);
        for (qsizetype length = symbol.size(); length > 0; length = symbol.lastIndexOf('_', length - 1)) {
            const QString start = symbol.left(length);
            if (reshaped.contains(start) || (repainted.contains(start) && takesDefaultStep(item)))
                return true;
        }
        return everything;
    }
};

bool isOnlyRepainted(const Project& before, const QString& path, const std::optional<QByteArray>& bytes) {
    try {
        if (const SourceFormat* format = sourceFormatOf(path); bytes && format && format->openLayers) {
            const auto outline = [](const QByteArray& file) {
                const aseprite::Sprite sprite = aseprite::parse(file);
                return std::tuple(sprite.size, sprite.frameCount(), tagsOf(sprite), slicesOf(sprite));
            };
            return outline(*bytes) == outline(before.snapshot.read(path));
        }
        return bytes && extensionOf(path) == u"png" && pngSize(*bytes) == pngSize(before.snapshot.read(path));
    } catch (const Failure&) {
        return false;
    }
}

/// Whether the table's change may give a sprite other symbols or another size. The settings that are dragged cannot,
/// except the anchor of a trimmed sprite.
bool mayReshape(const Project& before, const ChangedTable& table) {
    const AssetSettings& old = table.before.settings;
    AssetSettings settings = table.after.settings;
    settings.boxes = old.boxes;
    settings.effects = old.effects;
    const Asset* asset = isPattern(table.key) ? nullptr : before.findBySymbol(symbolOfKey(table.key));
    if (asset && !asset->settings().trim)
        settings.anchor = old.anchor;
    // A default that overrides a pattern does not show in the settings of the table alone.
    return settings != old || settings == table.after.settings;
}

Disturbance disturbanceOf(const Project& before, const Edit& edit) {
    Disturbance found;
    std::map<QString, bool> inputs; // with whether each is only repainted
    for (const auto& [path, bytes] : edit.files) {
        if (mayBeInput(path) && before.snapshot.contains(path))
            inputs[path] = isOnlyRepainted(before, path, bytes);
        // A new file may fulfil a task, or join a sequence.
        found.everything = found.everything || (mayBeInput(path) && !before.snapshot.contains(path));
    }
    const bool allRepainted = std::ranges::all_of(inputs, [](const auto& input) { return input.second; });
    for (const Asset& asset : inputs.empty() ? std::span<const Asset>() : before.assets) {
        if ((!allRepainted || asset.settings().trim) &&
            std::ranges::any_of(asset.inputs, [&](const QString& path) { return inputs.contains(path); }))
            (allRepainted ? found.repainted : found.reshaped) << asset.symbol;
    }
    for (const auto& [id, moves] : edit.pictures.rearranged)
        found.reshaped << before.find(id)->symbol;
    const std::vector<ChangedTable> tables = changedTables(before, edit);
    for (const ChangedTable& table : tables) {
        if (tables.size() > 1 || mayReshape(before, table)) {
            found.everything = found.everything || isPattern(table.key);
            found.reshaped << symbolOfKey(table.key);
        }
    }
    found.everything = found.everything || !edit.renames.assets.empty();
    return found;
}

/// The clip that stands for `old`: its namesake; or a new one with its steps; or the one with most of its frames.
std::size_t heirOfClip(const Figure& old, const ConvertedAsset& art) {
    const std::vector<int> steps = old.clip() ? old.clip()->steps : std::vector{0};
    const auto likeness = [&](const Clip& clip) {
        const bool isNew = std::ranges::count(old.art->clips, clip.tag, &Clip::tag) == 0;
        const auto isShown = [&](int frame) { return std::ranges::count(clip.steps, frame) > 0; };
        return std::tuple(old.clip() && old.clip()->tag == clip.tag, isNew && clip.steps == steps, isNew,
                          std::ranges::count_if(steps, isShown));
    };
    return art.clips.empty()
               ? 0
               : static_cast<std::size_t>(std::ranges::max_element(art.clips, {}, likeness) - art.clips.begin());
}

/// The symbol of `asset` with the same variant, mirror and clip; empty when it has no such variant or mirror.
QString heirOfSymbol(const Figure& old, const Asset& asset, const ConvertedAsset& art) {
    const QString suffix = suffixOf(old.symbol.rendition, *old.art);
    const std::size_t clip = heirOfClip(old, art);
    for (const ExportedSymbol& symbol : symbolsOf(asset.symbol, art)) {
        if (symbol.clip == clip && suffixOf(symbol.rendition, art) == suffix)
            return symbol.name;
    }
    return {};
}

/// False when the item showed one tile, which is deleted.
bool renumberTiles(SceneItem& item, const Rearrangement& moves) {
    const auto tileNow = [&](int tile) {
        return tile < 0 || (!moves.before.empty() && tile >= std::ssize(moves.before))
                   ? tile
                   : moves.frameNow(tile).value_or(Floor::noTile);
    };
    if (item.floor)
        std::ranges::transform(item.floor->tiles, item.floor->tiles.begin(), tileNow);
    else
        item.tile = tileNow(item.tile);
    return item.tile != Floor::noTile;
}

class ItemFollower {
public:
    ItemFollower(const Project& before, const Edit& edit)
        : m_before(before), m_edit(edit), m_after(editedProject(before, edit)), m_oldArt(before),
          m_newArt(m_after, [this](const Asset& asset) { return BuiltAsset{.converted = artOf(asset)}; }) {}

    /// Returns the items that replace this one, usually just one.
    std::vector<SceneItem> follow(SceneItem item) {
        const Figure old = m_oldArt.figureOf(item.sprite);
        const Asset* was = m_before.find(old.id);
        if (!was)
            return {item};
        const Asset* now = m_after.find(nameNow(m_edit.renames.assets, was->id));
        now = now ? now : m_after.findBySymbol(was->symbol);
        if (now && now->symbol != was->symbol)
            item.sprite = now->symbol + symbolShownBy(item).mid(was->symbol.size());
        if (!old.art || item.text)
            return {item};
        const auto art = now ? artOf(*now) : nullptr;
        if (!art)
            return now && !now->isForTheGame() ? partsInPlaceOf({item, old, &m_before.target().renderer(true)}, *was)
                                               : std::vector{item};

        const Figure named = m_newArt.figureOf(item.sprite);
        if (const QString heir = heirOfSymbol(old, *now, *art); (!named.art || named.id != now->id) && !heir.isEmpty())
            item.sprite = heir;
        if (takesDefaultStep(item) && art->size != old.art->size)
            item.step = Actor{item, old}.step();
        const auto moves = m_edit.pictures.rearranged.find(was->id);
        if (old.hasTiles() && art->kind != AssetKind::Tileset)
            item.tile = 0;
        else if (old.hasTiles() && moves != m_edit.pictures.rearranged.end() && !renumberTiles(item, moves->second))
            return {};
        return {item};
    }

private:
    std::shared_ptr<const ConvertedAsset> artOf(const Asset& asset) {
        const auto [entry, isNew] = m_converted.try_emplace(asset.id);
        if (isNew)
            entry->second = buildAsset(m_after.snapshot, asset, m_after.paletteOf(asset)).converted;
        return entry->second;
    }

    /// The sprites that were cut from a picture which is no longer exported, each where its pixels were drawn.
    std::vector<SceneItem> partsInPlaceOf(const Actor& whole, const Asset& was) {
        const ConvertedAsset& old = *whole.figure.art;
        const Rotation rotation = whole.item.rotation;
        const bool mirrored = whole.figure.symbol.rendition.mirrored;
        const Rect drawn = whole.areaAt({});
        std::vector<SceneItem> items;
        for (const Asset* part : m_after.assetsOf(was.path)) {
            const std::optional<Rect> rect = part->settings().rect;
            const auto art = rect && !m_before.find(part->id) ? artOf(*part) : nullptr;
            SceneItem item = whole.item;
            item.sprite = art ? heirOfSymbol(whole.figure, *part, *art) : QString();
            if (!rect || item.sprite.isEmpty())
                continue;
            const int shrink = part->settings().shrink;
            Point first{rect->x / shrink + art->origin.x - old.origin.x,
                        rect->y / shrink + art->origin.y - old.origin.y};
            if (mirrored)
                first.x = old.size.width - first.x - art->size.width;
            const Point last{first.x + art->size.width - 1, first.y + art->size.height - 1};
            const Rect within =
                rectBetween(drawnPixel(first, old.size, rotation), drawnPixel(last, old.size, rotation));
            const Rect own = whole.renderer->areaOf({*art, {}, rotation, mirrored});
            item.at = {drawn.x + within.x - own.x, drawn.y + within.y - own.y};
            if (takesDefaultStep(item))
                item.step = whole.step();
            items.push_back(item);
        }
        return items.empty() ? std::vector{whole.item} : items;
    }

    const Project& m_before;
    const Edit& m_edit;
    Project m_after;
    std::map<QString, std::shared_ptr<const ConvertedAsset>> m_converted;
    SceneArt m_oldArt;
    SceneArt m_newArt;
};

void followInScene(TomlEditor& editor, const Scene& old, const Disturbance& disturbance, ItemFollower& follower) {
    Scene scene = old;
    std::size_t count = old.items.size();
    for (std::size_t position = 0; position < old.items.size(); ++position) {
        if (!disturbance.reaches(old.items[position]))
            continue;
        const std::vector<SceneItem> items = follower.follow(old.items[position]);
        if (items.empty())
            editor.remove(itemsPath(old.name) << tomlElement(position));
        else
            scene.items[position] = items.front();
        for (std::size_t more = 1; more < items.size() && count < Scene::mostItems; ++more, ++count)
            editor.addElement(itemsPath(old.name), entriesOfItem(items[more], editor.lineEnd()), position);
    }
    writeSceneChanges(editor, old, scene);
}

} // namespace

void followInSceneItems(const Project& before, Edit& edit) {
    const auto isOfArt = [&](const auto& file) { return file.first == before.assetsToml || mayBeInput(file.first); };
    if (edit.renames.assets.empty() && std::ranges::none_of(edit.files, isOfArt))
        return;
    const QString path = engineTomlPath(before.snapshot);
    if (!before.snapshot.contains(path))
        return;
    const Disturbance disturbance = disturbanceOf(before, edit);
    if (!disturbance.any())
        return;
    const SceneFile file = readScenes(editedFile(before, edit, path));
    const auto isReached = [&](const WrittenScene& written) {
        return std::ranges::any_of(written.scene.items,
                                   [&](const SceneItem& item) { return disturbance.reaches(item); });
    };
    if (std::ranges::none_of(file.scenes, isReached))
        return;
    ItemFollower follower(before, edit);
    amendToml(before, edit, path, [&](TomlEditor& editor) {
        for (const WrittenScene& written : file.scenes)
            followInScene(editor, written.scene, disturbance, follower);
    });
}

} // namespace wolf
