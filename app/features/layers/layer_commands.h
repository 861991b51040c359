#pragma once

namespace wolf {

class LayerSession;

/// Fills the Layer menu.
void addLayerCommands(LayerSession& session);

} // namespace wolf
