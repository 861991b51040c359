#pragma once

namespace wolf {

class LayerSession;

/// Asks for the current layer's name, blend mode and opacity, and for a reference's place, and stores them.
void editLayerProperties(LayerSession& session);

} // namespace wolf
