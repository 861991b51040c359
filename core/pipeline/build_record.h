#pragma once

#include "core/pipeline/build.h"

namespace wolf {

/// A converted asset and its problems as bytes, for this very program to read again. The artwork is left out.
QByteArray encodeBuilt(const BuiltAsset& built);

/// The same for a product, whose kind must have Kind::encode.
QByteArray encodeProduct(const BuiltAsset& built, const Kind& kind);
std::optional<BuiltAsset> decodeProduct(const QByteArray& bytes, const Kind& kind);

/// The inverse of encodeBuilt; nothing when the bytes are cut short.
std::optional<BuiltAsset> decodeBuilt(const QByteArray& bytes);

} // namespace wolf
