#include "core/scenes/scene_art.h"

#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/kinds/font/font_product.h"
#include "core/pipeline/effects_of_assets.h"
#include "core/project/moved_files.h"

#include <algorithm>

namespace wolf {
namespace {

QString writtenSymbol(const QString& sprite) {
    return symbolFromName(sprite.section("::", -1));
}

} // namespace

const FontProduct* Figure::font() const {
    return dynamic_cast<const FontProduct*>(product.get());
}

const ConvertedAsset* Figure::colouredArt() const {
    return font() && !font()->hasOneColour() ? font()->sheet().get() : art.get();
}

SceneArt::SceneArt(const Project& project, Converter converter, EffectFinder effects)
    : m_project(project), m_converter(std::move(converter)), m_effects(std::move(effects)) {
    for (const Asset& asset : project.assets) {
        if (!asset.isAtlas())
            m_ids.insert(asset.symbol, asset.id);
    }
}

BuiltAsset SceneArt::builtOf(const Asset& asset) const {
    if (m_converter)
        return m_converter(asset);
    if (!m_built.contains(asset.id)) {
        const BuiltAsset built =
            buildAsset(m_project.snapshot, asset, m_project.paletteOf(asset), FramesWanted::Exported);
        m_built.insert(asset.id, {.converted = built.converted, .product = built.product});
    }
    return m_built.value(asset.id);
}

// Each symbol of an asset starts with the asset's own.
Figure SceneArt::figureOf(const QString& sprite) const {
    const QString wanted = writtenSymbol(sprite);
    Figure unconverted;
    for (qsizetype length = wanted.size(); length > 0; length = wanted.lastIndexOf('_', length - 1)) {
        const Asset* asset = m_project.find(m_ids.value(wanted.left(length)));
        if (!asset)
            continue;
        const BuiltAsset built = builtOf(*asset);
        if (built.product && symbolsOf(asset->symbol, *built.product).contains(wanted))
            return {asset->id, {}, {.name = wanted}, built.product};
        if (built.product)
            continue;
        const auto& art = built.converted;
        if (!art) {
            unconverted.id = unconverted.id.isEmpty() ? asset->id : unconverted.id;
            continue;
        }
        const std::vector<ExportedSymbol> symbols = symbolsOf(asset->symbol, *art);
        if (const auto found = std::ranges::find(symbols, wanted, &ExportedSymbol::name); found != symbols.end())
            return {asset->id, art, *found};
    }
    const QString prefix = m_project.target().prefixOf(SymbolGroup::Asset);
    return unconverted.id.isEmpty() && wanted.startsWith(prefix) ? figureOf(wanted.mid(prefix.size())) : unconverted;
}

QString SceneArt::whyMissing(const QString& sprite) const {
    const QString wanted = writtenSymbol(sprite);
    if (const Asset* asset = m_project.find(figureOf(sprite).id)) {
        return asset->symbol + " is not exported; " +
               (asset->isForTheGame() ? "mend its error" : "remove its runtime = false") + ", or remove this item";
    }
    const QString missing = "nothing exports \"" + sprite.left(80) + '"';
    std::vector<QString> names;
    for (qsizetype length = wanted.size(); length > 0; length = wanted.lastIndexOf('_', length - 1)) {
        const Asset* asset = m_project.find(m_ids.value(wanted.left(length)));
        if (const auto art = asset ? builtOf(*asset).converted : nullptr)
            std::ranges::transform(symbolsOf(asset->symbol, *art), std::back_inserter(names), &ExportedSymbol::name);
    }
    if (!names.empty()) {
        const QString nearest = nearestName(wanted, names);
        return missing + didYouMean(nearest.isEmpty() ? names.front() : nearest);
    }
    std::vector<FileWithSymbol> files;
    for (const Asset& asset : m_project.assets) {
        if (asset.id == asset.path && asset.hasFile())
            files.push_back(fileWithSymbolOf(m_project.snapshot.paths, asset));
    }
    // What follows the file's name is a clip, a variant or an entry.
    for (qsizetype length = wanted.size(); length > 0; length = wanted.lastIndexOf('_', length - 1)) {
        if (const QString file = fileEndingAs(wanted.left(length), files); !file.isEmpty()) {
            return missing + "; if its file is now " + m_project.snapshot.paths.images + '/' + file + ", write \"" +
                   symbolFromPath(file) + wanted.mid(length) + '"';
        }
    }
    std::ranges::transform(m_project.assets, std::back_inserter(names), &Asset::symbol);
    std::erase(names, wanted);
    const QString nearest = nearestName(wanted, names);
    return missing + (nearest.isEmpty() ? "; name another symbol, or remove this item" : didYouMean(nearest));
}

std::optional<EffectColours> SceneArt::effectOf(const QString& name, const Figure& figure) const {
    if (name.isEmpty() || !figure.colouredArt())
        return std::nullopt;
    if (m_effects && figure.art)
        return m_effects(name, figure);
    return effectNamed(name, *figure.colouredArt(), m_project.paletteOf(*m_project.find(figure.id)), m_project.device,
                       figure.variant());
}

QStringList SceneArt::effectNames(const Figure& figure) const {
    QStringList names;
    const Asset* asset = m_project.find(figure.id);
    if (!asset)
        return names;
    std::ranges::transform(asset->settings().effects, std::back_inserter(names), &Effect::name);
    if (const Palette* palette = m_project.paletteOf(*asset))
        std::ranges::transform(palette->effects, std::back_inserter(names), &Effect::name);
    names.removeDuplicates();
    return names;
}

} // namespace wolf
