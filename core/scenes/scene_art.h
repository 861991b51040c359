#pragma once

#include "core/model/exported_symbols.h"
#include "core/pipeline/build.h"

#include <QHash>

namespace wolf {

class FontProduct;

/// What one of the game's symbols stands for.
struct Figure {
    QString id;                                ///< the asset's; also when it has no art now
    std::shared_ptr<const ConvertedAsset> art; ///< none: nothing exports this symbol
    ExportedSymbol symbol;
    std::shared_ptr<const Product> product; ///< in place of `art`; `symbol` then has only its name

    bool isExported() const { return art || product; }
    /// None for anything else.
    const FontProduct* font() const;
    /// What effects work on: the art, or the sheet of a font of several colours.
    const ConvertedAsset* colouredArt() const;
    const Clip* clip() const {
        return art && symbol.type == ExportedSymbol::Type::Animation ? &art->clips[symbol.clip] : nullptr;
    }
    /// The name of the variant that the symbol shows; empty for none.
    QString variant() const { return art ? variantName(symbol.rendition, *art) : QString(); }
    bool hasTiles() const { return art && symbol.type == ExportedSymbol::Type::Tiles; }
};

/// Finds what scenes name. It refers to the project, and lasts while that has the same assets.
class SceneArt {
public:
    /// Only `converted` and `product` count.
    using Converter = std::function<BuiltAsset(const Asset&)>;
    using EffectFinder = std::function<std::optional<EffectColours>(const QString& name, const Figure&)>;

    /// By default it converts an asset when first asked for it, and has the effects that are exported.
    explicit SceneArt(const Project& project, Converter converter = {}, EffectFinder effects = {});

    const Project& project() const { return m_project; }
    /// In any letter case, with or without its prefix.
    Figure figureOf(const QString& sprite) const;
    /// Why that has no art, and the cure.
    QString whyMissing(const QString& sprite) const;
    /// The asset's own, or else its palette's. For a variant, it is worked out from the variant's colours.
    std::optional<EffectColours> effectOf(const QString& name, const Figure& figure) const;
    /// The names of both.
    QStringList effectNames(const Figure& figure) const;

private:
    BuiltAsset builtOf(const Asset& asset) const;

    const Project& m_project;
    Converter m_converter;
    EffectFinder m_effects;
    QHash<QString, QString> m_ids; ///< by symbol
    mutable QHash<QString, BuiltAsset> m_built;
};

} // namespace wolf
