#pragma once

#include "core/model/scene.h"

class QMimeData;

/// Drag and drop of sprites and tiles into a scene. Only an item's `sprite` and `tile` are carried.
namespace wolf {

constexpr auto draggedItemsType = "application/x-wolfasset-items";

QMimeData* draggedItems(const std::vector<SceneItem>& items);
std::vector<SceneItem> itemsIn(const QMimeData& data);

} // namespace wolf
