#include "core/base/failure.h"
#include "core/changes/drawing/layout_settings.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/picture_followers.h"
#include "core/changes/layers/layered_file.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/aseprite/aseprite_render.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"
#include "core/settings/settings_table.h"

#include <algorithm>

namespace wolf {
namespace {

using aseprite::Sprite;

void writeReaderSettings(const Project& before, Edit& edit, const Asset& reader, const AssetSettings& settings) {
    if (settings == reader.settings())
        return;
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        writeSettings(editor, ownTableOf(reader), reader.settings(), settings,
                      Inheritance(before).inheritedBy(reader).settings);
    });
}

/// The layer's own name where that is enough.
QString nameForLayer(const Sprite& sprite, int layer) {
    const QString& name = sprite.layers[layer].name;
    return layersNamed(sprite, name) == std::vector{layer} ? name : pathOf(sprite, layer);
}

QStringList followedLayerNames(const QStringList& names, const Sprite& old, const Sprite& now,
                               const std::vector<int>& origins) {
    QStringList followed;
    for (const QString& name : names) {
        const std::vector<int> named = layersNamed(old, name);
        std::vector<int> heirs;
        for (int layer = 0; layer < now.layerCount(); ++layer) {
            if (std::ranges::count(named, origins[layer]) > 0)
                heirs.push_back(layer);
        }
        // A name that the file lacked stays, as the edit may have given it to a layer.
        if (named.empty() || (!heirs.empty() && layersNamed(now, name) == heirs)) {
            followed << name;
            continue;
        }
        for (const int layer : heirs)
            followed << nameForLayer(now, layer);
    }
    return followed;
}

/// The artist must see a layer to paint on it.
void addNewLayers(QStringList& names, const Sprite& now, const std::vector<int>& origins) {
    try {
        for (int layer = 0; layer < now.layerCount(); ++layer) {
            const aseprite::Layer& one = now.layers[layer];
            if (origins[layer] < 0 && one.has(aseprite::Layer::Visible) && !one.has(aseprite::Layer::Reference) &&
                !one.isGroup() && !drawnLayers(now, names)[layer])
                names << nameForLayer(now, layer);
        }
    } catch (const Failure&) {
        // The build reports a name that is wrong.
    }
}

/// The settings with which another reader of the file keeps its art, and what becomes of its own frames.
std::pair<AssetSettings, Rearrangement> followedReader(const Asset& reader, const Sprite& old, Size canvas,
                                                       Rearrangement moves) {
    AssetSettings settings = reader.settings();
    const int count = static_cast<int>(moves.origins.size());
    if (!showsCanvasOfFile(reader, old)) {
        if (settings.rect)
            settings.rect = moves.areaNow(*settings.rect);
        const std::optional<Size> size = settings.declared.size;
        assignOwnFrames(settings, count, size.value_or(Size{}));
        moves.canvas.clear();
        return {settings, moves};
    }
    const bool followsPivot = !settings.anchor && settings.namedAnchor == NamedAnchor::Pivot;
    if (const std::optional<Point> anchor = anchorInFrame(settings, old.size);
        anchor && !followsPivot && !moves.canvas.empty()) {
        const Rect moved = moves.areaNow({anchor->x, anchor->y, 1, 1});
        assignAnchor(settings,
                     Point{std::clamp(moved.x, 0, canvas.width - 1), std::clamp(moved.y, 0, canvas.height - 1)},
                     canvas);
    }
    assignOwnFrames(settings, count, canvas);
    return {settings, moves};
}

Sprite editedSprite(const Project& before, const Edit& edit, const Asset& asset) {
    return aseprite::parse(editedFile(before, edit, asset.path).read(asset.path));
}

} // namespace

void followInLayerNames(const Project& before, Edit& edit) {
    for (const auto& [id, origins] : edit.pictures.layerOrigins) {
        const Asset& asset = *before.find(id);
        std::vector<const Asset*> readers = before.assetsOf(asset.path);
        std::erase_if(readers, [](const Asset* reader) {
            const bool inherits = reader->origin == Asset::Origin::Entry && reader->table.givenBy.contains("layers");
            return reader->settings().layers.isEmpty() || !isLayered(*reader) || inherits;
        });
        if (readers.empty())
            continue;
        const Sprite old = openLayers(before, asset);
        const Sprite now = editedSprite(before, edit, asset);
        for (const Asset* reader : readers) {
            AssetSettings settings = reader->settings();
            settings.layers = followedLayerNames(settings.layers, old, now, origins);
            if (settings.layers.isEmpty())
                refuseEdit(asset.path, reader->symbol + " exports no other layer; change its \"layers\" first");
            if (reader->id == id)
                addNewLayers(settings.layers, now, origins);
            writeReaderSettings(before, edit, *reader, settings);
        }
    }
}

void followInLayeredParts(const Project& before, Edit& edit) {
    // A copy, since the readers that are rearranged in turn join the edit's.
    for (const auto& [id, moves] : std::map(edit.pictures.rearranged)) {
        const Asset& asset = *before.find(id);
        if (!asset.sharesInput || !isLayered(asset))
            continue;
        const Sprite old = openLayers(before, asset);
        const Size canvas = editedSprite(before, edit, asset).size;
        for (const Asset* reader : before.assetsOf(asset.path)) {
            if (edit.pictures.rearranged.contains(reader->id) || !isLayered(*reader) ||
                !showsFramesOfFile(*reader, old))
                continue;
            const auto [settings, own] = followedReader(*reader, old, canvas, moves);
            edit.pictures.rearranged[reader->id] = own;
            writeReaderSettings(before, edit, *reader, settings);
        }
    }
}

} // namespace wolf
