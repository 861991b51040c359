#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/formats/aseprite/aseprite_render.h"

#include <algorithm>

namespace wolf::aseprite {
namespace {

std::vector<QString> layerPaths(const Sprite& sprite) {
    std::vector<QString> paths;
    paths.reserve(sprite.layers.size());
    QStringList open;
    for (const Layer& layer : sprite.layers) {
        open.resize(layer.level);
        open << layer.name;
        paths.push_back(open.join('/'));
    }
    return paths;
}

[[noreturn]] void refuseLayerName(const QString& message) {
    throw Failure(error(Code::InvalidValue, {.setting = "layers"}, message));
}

[[noreturn]] void refuseMissingLayer(const Sprite& sprite, const QString& name) {
    std::vector<QString> known = layerPaths(sprite);
    QStringList some;
    for (const Layer& layer : sprite.layers) {
        known.push_back(layer.name);
        if (constexpr int mostListed = 8; some.size() < mostListed)
            some << '"' + layer.name + '"';
    }
    const auto isKnown = [&known](const QString& part) { return std::ranges::count(known, part.trimmed()) > 0; };
    if (const QStringList parts = name.split(','); parts.size() > 1 && std::ranges::all_of(parts, isKnown))
        refuseLayerName("the file has no layer \"" + name +
                        "\"; put each name in quotes of its own, or in the window put a semicolon between them");
    const QString nearest = nearestName(name, known);
    refuseLayerName("the file has no layer \"" + name + '"' +
                    (nearest.isEmpty() ? "; name one that it has, such as " + some.join(", ") : didYouMean(nearest)));
}

} // namespace

QString pathOf(const Sprite& sprite, int layer) {
    const int parent = parentOf(sprite, layer);
    return (parent == topLevel ? QString() : pathOf(sprite, parent) + '/') + sprite.layers[layer].name;
}

std::vector<int> layersNamed(const Sprite& sprite, const QString& name) {
    // An accent may be stored with its letter or after it.
    const auto isIt = [wanted = name.normalized(QString::NormalizationForm_C)](const QString& text) {
        return text.normalized(QString::NormalizationForm_C) == wanted;
    };
    const std::vector<QString> paths = layerPaths(sprite);
    std::vector<int> byPath;
    std::vector<int> byName;
    for (int layer = 0; layer < sprite.layerCount(); ++layer) {
        if (isIt(paths[layer]))
            byPath.push_back(layer);
        if (isIt(sprite.layers[layer].name))
            byName.push_back(layer);
    }
    return byPath.empty() ? byName : byPath;
}

DrawnLayers drawnLayers(const Sprite& sprite, const QStringList& names) {
    DrawnLayers drawn(sprite.layers.size());
    for (const QString& name : names) {
        const std::vector<int> named = layersNamed(sprite, name);
        if (named.empty())
            refuseMissingLayer(sprite, name);
        for (const int layer : named) {
            if (sprite.layers[layer].has(Layer::Reference))
                refuseLayerName('"' + name + "\" is a reference layer, which is never exported; leave it out");
            drawn[layer] = true;
        }
    }
    for (int layer = 0; layer < sprite.layerCount(); ++layer) {
        const int parent = parentOf(sprite, layer);
        if ((sprite.layers[layer].flags & (Layer::Visible | Layer::Reference)) == Layer::Visible &&
            (parent == topLevel ? names.isEmpty() : drawn[parent]))
            drawn[layer] = true;
    }
    for (int layer = sprite.layerCount() - 1; layer >= 0; --layer) {
        if (const int parent = parentOf(sprite, layer); drawn[layer] && parent != topLevel)
            drawn[parent] = true;
    }
    return drawn;
}

} // namespace wolf::aseprite
