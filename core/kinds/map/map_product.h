#pragma once

#include "core/model/converted_map.h"
#include "core/model/product.h"

#include <memory>

namespace wolf {

/// What the build gives for an asset of the kind "map".
struct MapProduct : Product {
    ConvertedMap map;
    MapCost cost;

    QStringList suffixes() const override;
    QStringList effectSuffixes() const override;
    /// Scaled down to fit, on the map's background colour.
    Picture picture(qsizetype position, Size most) const override;
    QString facts(qsizetype position) const override;
    std::int64_t flashBytes() const override { return cost.bytes; }
    const std::map<std::uint64_t, int>* sharedBytes() const override { return &cost.sharedBytes; }
    Aspects changesFrom(const Product& earlier) const override;

    /// A copy in the colours of this effect, at the end of a fade. Null when it has no such effect.
    std::shared_ptr<const Product> under(const QString& effect) const;
};

/// For the exporter's cache. Bytes that are cut short give null.
QByteArray encodeMapProduct(const Product& product);
std::shared_ptr<Product> decodeMapProduct(const QByteArray& bytes);

} // namespace wolf
