#pragma once

#include "core/model/aspect.h"
#include "core/model/picture.h"

#include <QStringList>

#include <map>

namespace wolf {

/// What the game gets from an asset that gives no sprites, such as a map or a font. The asset's kind derives a class
/// from this, and only that kind's own code looks inside. A product does not hold its asset's symbol.
class Product {
public:
    virtual ~Product() = default;

    /// What follows the asset's symbol in each symbol that it gives: "" for one map, "_CAVE" for one level of several.
    virtual QStringList suffixes() const { return {QString()}; }
    /// The same for its effects: "_NIGHT".
    virtual QStringList effectSuffixes() const { return {}; }
    /// The symbol at this position in suffixes(), as the device draws it. It is scaled or cropped to fit in `most`.
    virtual Picture picture(qsizetype position, Size most) const = 0;
    /// A few words on that symbol, such as "40x12 cells".
    virtual QString facts(qsizetype position) const = 0;
    virtual std::int64_t flashBytes() const = 0;
    /// The pieces of flashBytes() that are stored once for all products that have them: their bytes, by a digest.
    virtual const std::map<std::uint64_t, int>* sharedBytes() const { return nullptr; }
    /// Returns the aspects that differ from an earlier product of the same class. Suffixes are not compared.
    virtual Aspects changesFrom(const Product& earlier) const = 0;

    /// A small picture() of the first symbol. The build fills it in.
    Picture thumbnail;
};

inline QStringList symbolsOf(const QString& symbol, const Product& product) {
    QStringList symbols = product.suffixes();
    for (QString& suffix : symbols)
        suffix.prepend(symbol);
    return symbols;
}

} // namespace wolf
