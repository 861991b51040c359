#pragma once

class QComboBox;

namespace wolf {

class Target;

/// Offers allTargets(), in their order.
QComboBox* targetChooser(const Target& chosen);

} // namespace wolf
