#pragma once

#include "core/pipeline/build.h"

#include <map>
#include <span>
#include <string>

/// The text of assets that are no sprites. The drawing code draws them on every target, so all targets share it.
namespace wolf {

/// Spells symbols in generated code.
struct CodeNames {
    QString prefix; ///< empty where the target has a namespace instead
    QString effectPrefix = {};

    /// Returns the symbol's name in code. Letters outside ASCII are escaped for older compilers; newer ones read the
    /// same name.
    std::string of(const QString& symbol) const;
};

struct NamedProduct {
    QString symbol;
    const Product* product = nullptr;
};

/// What the game can name. The target declares it in its header, and puts it in flash.
struct Constant {
    std::string type;
    QString symbol;
    std::string extent; ///< "[3]" for an array
    std::string value;
    bool isEffect = false; ///< it is named as effects are
};

/// Text that is both C99 and C++11.
struct ProductCode {
    std::string types; ///< for the header, before the constants and outside any namespace
    std::string data;  ///< `static const` definitions that the constants refer to; their names start with `wa_`
    std::vector<Constant> constants;
    std::vector<EffectColours> effects; ///< each target writes these in its own way
};

/// How one kind of asset is written.
struct ProductWriter {
    AssetKind kind;
    const char* header; ///< the drawing code's, which declares its types
    /// Writes the code of all exported assets of the kind at once, so that they can share data.
    ProductCode (*code)(std::span<const NamedProduct> products, const CodeNames& names);
    /// For each Target::name(), a line of a game that shows the symbol `%1`.
    std::map<QString, QString> lineOnTarget;
};

const std::vector<ProductWriter>& productWriters();

/// A line that shows one symbol of a map or the like, as Target::codeToShow() does for a sprite.
QString codeToShowProduct(const Target& target, const Asset& asset, const QString& symbol);

/// Empty when no asset of the writer's kind is exported.
ProductCode productCodeOf(const ProductWriter& writer, const Project& project, const ProjectBuild& build,
                          const CodeNames& names);

/// An `extern` line for each constant.
std::string declarationsOf(const ProductCode& code, const CodeNames& names);
std::string definitionsOf(const ProductCode& code, const CodeNames& names);

} // namespace wolf
