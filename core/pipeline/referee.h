#pragma once

#include "core/base/diagnostic.h"
#include "core/model/declaration.h"

namespace wolf {

/// The measurements of an asset's files. The referee skips any that were not taken.
struct Delivery {
    QString file; ///< the one to name
    bool exists = true;
    std::optional<int> frames;
    std::optional<Size> size;
};

/// Where a declaration stands in its manifest.
struct DeclaredAt {
    Location entry;
    Location frames;
    Location size;
};

/// Compares what either kind of manifest promises with what is there: `missing-file`, `frame-count`,
/// `size-mismatch`. Callers decide whether a missing file may be excused.
Diagnostics referee(const Declaration& declared, const DeclaredAt& at, const Delivery& delivery);

} // namespace wolf
