#include "core/pipeline/idle_settings.h"

#include "core/base/text.h"
#include "core/model/grid.h"
#include "core/model/hex_text.h"
#include "core/settings/settings_table.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

Diagnostic idle(const QString& key, const QString& reason) {
    return warning(Code::NoEffect, {.setting = key}, '"' + key + "\" does nothing: " + reason);
}

bool hasColour(const Artwork& artwork, Rgb colour) {
    return std::ranges::any_of(artwork.frames, [&](const Frame& frame) {
        return std::ranges::any_of(frame.picture.pixels, [&](Rgba pixel) { return pixel.rgb() == colour; });
    });
}

QString keyCure(const Artwork& whole) {
    const Rgba corner = whole.firstPicture().pixels.front();
    return corner.visible() ? "its top left pixel is " + hexText(corner.rgb()).toUpper() +
                                  ", so correct the colour or remove the key"
                            : "correct the colour, or remove the key";
}

/// A box may lie beside its sprite, as a sword's reach does, but hardly further away than the sprite is large.
bool isAstray(Rect box, Size frame) {
    const std::int64_t reach = std::max(frame.width, frame.height);
    const auto gap = [](std::int64_t start, std::int64_t length, int side) {
        return std::max(start - side, -start - length);
    };
    return box.width > 0 && box.height > 0 &&
           std::max(gap(box.x, box.width, frame.width), gap(box.y, box.height, frame.height)) > reach;
}

void checkBoxPlaces(Diagnostics& problems, const AssetSettings& settings, Size frame) {
    const auto check = [&](const QString& key, Rect box) {
        if (isAstray(box, frame)) {
            problems.push_back(warning(Code::NoEffect, {.setting = key},
                                       '"' + key + "\" lies far outside the " + sizeText(frame) +
                                           " frame; count its place from the frame's top left pixel, after scaling"));
        }
    };
    for (const BoxSetting& box : settings.boxes) {
        if (box.kind == BoxSetting::Kind::Fixed)
            check("boxes." + box.name, box.fixed);
        for (const auto& [number, area] : box.byFrame)
            check("boxes." + box.name + '.' + QString::number(number), area);
    }
}

/// The pattern or atlas, and its key.
using InheritedKey = std::pair<QString, QString>;

} // namespace

Diagnostics idleCutSettings(const Artwork& whole, const AssetSettings& settings, Framing framing) {
    Diagnostics problems;
    if (settings.transparent && !hasColour(whole, *settings.transparent)) {
        problems.push_back(idle("transparent", "no pixel is exactly " + hexText(*settings.transparent).toUpper() +
                                                   "; " + keyCure(whole)));
    }
    for (const auto& [key, pixels] : {std::pair{"margin", settings.margin}, std::pair{"spacing", settings.spacing}}) {
        if (pixels > 0 && !hasGrid(whole, settings, framing))
            problems.push_back(
                idle(key, R"(there is no grid; add "frames", or "size" and "kind", or crop with "rect")"));
    }
    return problems;
}

Diagnostics idleSettingsOfKind(const Kind& kind, const AssetSettings& settings) {
    Diagnostics problems;
    for (const Setting& setting : allSettings()) {
        if (kind.takes(setting) || !setting.isSet(settings))
            continue;
        const QString reason =
            setting.owner         ? "only a " + setting.owner->name + R"( has it; change "kind", or remove the key)"
            : kind.givesProduct() ? "a " + kind.name + " does not use it; remove the key"
                                  : R"(this is no animation; give it "frames" or another "kind", or remove the key)";
        problems.push_back(idle(setting.key, reason));
    }
    return problems;
}

Diagnostics idleLayerSetting(const Asset& asset) {
    const auto hasLayers = [](const SourceFile& file) { return file.format->openLayers != nullptr; };
    if (asset.settings().layers.isEmpty() || asset.format->openLayers || std::ranges::any_of(asset.sequence, hasLayers))
        return {};
    return {idle("layers", R"(only an Aseprite file has layers; name one as "source", or remove the key)")};
}

Diagnostics idleFrameSettings(const Artwork& artwork, const AssetSettings& settings) {
    Diagnostics problems = idleSettingsOfKind(kindOf(artwork.kind), settings);
    const Size size = artwork.size();
    if (settings.resize && size.width < settings.resize->width && size.height < settings.resize->height &&
        artwork.cutSize.value_or(size).width == size.width * settings.shrink &&
        artwork.cutSize.value_or(size).height == size.height * settings.shrink)
        problems.push_back(
            idle("resize", "the art is only " + sizeText(size) + ", and is never enlarged; remove the key"));
    checkBoxPlaces(problems, settings, size);
    return problems;
}

bool isIdleByInheritance(const Diagnostic& problem, const Asset& asset) {
    return problem.code == Code::NoEffect && asset.table.givenBy.contains(problem.location.setting);
}

Diagnostics idleInheritedSettings(const Project& project, const std::vector<BuiltAsset>& assets) {
    std::map<InheritedKey, int> heirs;
    std::map<InheritedKey, Diagnostics> idleFor;
    for (std::size_t at = 0; at < assets.size(); ++at) {
        const Asset& asset = project.assets[at];
        if (!asset.isForTheGame())
            continue;
        for (const auto& [key, giver] : asset.table.givenBy)
            ++heirs[{giver, key}];
        for (const Diagnostic& problem : assets[at].problems) {
            if (isIdleByInheritance(problem, asset))
                idleFor[{asset.table.givenBy.at(problem.location.setting), problem.location.setting}].push_back(
                    problem);
        }
    }
    Diagnostics problems;
    for (const auto& [key, notes] : idleFor) {
        if (std::ssize(notes) < heirs[key])
            continue;
        const Diagnostic& first = notes.front();
        const QString others = notes.size() > 1 ? " and " + counted(std::ssize(notes) - 1, "other asset") : QString();
        problems.push_back(
            warning(Code::NoEffect, first.location, "for " + first.symbol + others + ", " + first.message));
    }
    return problems;
}

} // namespace wolf
