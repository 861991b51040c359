#include "app/workspace/shown_effect.h"

#include "app/workspace/document.h"
#include "core/pipeline/effects_of_assets.h"

#include <algorithm>

namespace wolf {
namespace {

bool hasVariant(const ConvertedAsset& converted, const QString& name) {
    return std::ranges::count(converted.variants, name, &EffectColours::name) > 0;
}

} // namespace

Effect usualNight() {
    return {.name = "night", .saturation = -35, .lightness = -30, .tint = Rgb{0x18, 0x28, 0x78}, .amount = 30};
}

ShownEffect::ShownEffect(const Document& document) : m_document(document) {
    m_flashTimer.setSingleShot(true);
    m_flashTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_flashTimer, &QTimer::timeout, this, [this] {
        m_flash.clear();
        emit coloursChanged();
    });
    connect(&document, &Document::leaving, this, [this] { showProjectWide({}); });
    for (const auto signal : {&Document::leaving, &Document::opened})
        connect(&document, signal, this, [this] { m_ofPalettes.clear(); });
    connect(&document, &Document::projectChanging, this, [this] {
        m_ofPalettes.clear();
        m_tryOut.reset();
    });
    // A palette's own effects are not part of its sprites' builds, so no build announces that they have changed.
    connect(&document, &Document::projectChanged, this, [this] {
        if (!m_name.isEmpty() || !m_projectWide.isEmpty())
            emit coloursChanged();
    });
}

DeviceColours ShownEffect::coloursOf(const QString& id, const ConvertedAsset& converted, int frame) const {
    const std::optional<EffectColours> effect = effectOf(id, converted);
    return effect ? effect->atTick(m_tick) : converted.coloursOf(frame);
}

std::optional<EffectColours> ShownEffect::effectOf(const QString& id, const ConvertedAsset& converted) const {
    const QString variant = id == m_current ? variantOf(converted) : QString();
    const std::optional<EffectColours> effect = overrideOf(id, converted, variant);
    return effect ? effect : named(variant, id, converted);
}

std::optional<EffectColours> ShownEffect::overrideOf(const QString& id, const ConvertedAsset& converted,
                                                     const QString& variant) const {
    const QString chosen = !m_flash.isEmpty() ? m_flash : hasVariant(converted, m_name) ? QString() : m_name;
    if (auto own = id == m_current ? named(chosen, id, converted, variant) : std::nullopt)
        return own;
    // A variant that is shown on every sprite gives way to the one that is looked at.
    if (!variant.isEmpty() && m_projectWide != usualNight().name && hasVariant(converted, m_projectWide))
        return std::nullopt;
    if (auto shared = named(m_projectWide, id, converted, variant))
        return shared;
    const Asset* asset = m_projectWide == usualNight().name ? m_document.project().find(id) : nullptr;
    if (!asset || !converted.cellPalettes.empty())
        return std::nullopt;
    Effects own = asset->settings().effects;
    own.insert(own.begin(), usualNight());
    return applied(m_projectWide, variant, std::move(own), *asset, converted);
}

std::optional<EffectColours> ShownEffect::named(const QString& name, const QString& id, const ConvertedAsset& converted,
                                                const QString& variant) const {
    const Asset* asset = name.isEmpty() || !converted.cellPalettes.empty() ? nullptr : m_document.project().find(id);
    if (!asset)
        return std::nullopt;
    const Effects& effects = asset->settings().effects;
    const Effect* own = findEffect(effects, name);
    const EffectColours* ofVariant = findVariantEffect(converted, variant, name);
    if (!own && !ofVariant)
        return ofPalette(name, converted.palette);
    const bool isTriedOut = m_tryOut && (ofVariant || !own->over.isEmpty() || m_tryOut->written == *own);
    if (isTriedOut)
        return applied(name, ofVariant ? variant : QString(), effects, *asset, converted);
    if (ofVariant)
        return *ofVariant;
    const auto built = std::ranges::find(converted.effects, own->name, &EffectColours::name);
    return built == converted.effects.end() ? std::nullopt : std::optional(*built);
}

std::optional<EffectColours> ShownEffect::ofPalette(const QString& name, const QString& palette) const {
    const auto [known, isNew] = m_ofPalettes.try_emplace({palette, name});
    if (const PaletteFile* file = isNew && !palette.isEmpty() ? m_document.project().findPalette(palette) : nullptr) {
        Palette tried = file->palette;
        tried.effects = withTryOut(std::move(tried.effects));
        Diagnostics reportedByTheBuild;
        known->second =
            colourEffect(name, {}, {}, {.palette = &tried}, m_document.project().device, reportedByTheBuild);
    }
    return known->second;
}

std::optional<EffectColours> ShownEffect::applied(const QString& name, const QString& variant, Effects own,
                                                  const Asset& asset, const ConvertedAsset& converted) const {
    std::optional<Palette> tried;
    if (const Palette* palette = m_document.project().paletteOf(asset)) {
        tried = *palette;
        tried->effects = withTryOut(std::move(tried->effects));
    }
    Diagnostics reportedByTheBuild;
    return colourEffect(name, variant, withTryOut(std::move(own)),
                        effectBaseOf(asset, converted, tried ? &*tried : nullptr), asset.device, reportedByTheBuild);
}

Effects ShownEffect::withTryOut(Effects effects) const {
    if (m_tryOut)
        std::ranges::replace(effects, m_tryOut->written, m_tryOut->edited);
    return effects;
}

void ShownEffect::restart() {
    m_tick = 0;
    m_flash.clear();
    emit changed();
    emit coloursChanged();
}

void ShownEffect::show(const QString& name) {
    if (name == m_name)
        return;
    m_name = name;
    if (name.isEmpty())
        m_keptVariant.clear();
    restart();
}

void ShownEffect::showVariant(const QString& name) {
    m_keptVariant = name;
    show(name);
}

QString ShownEffect::variantOf(const ConvertedAsset& converted) const {
    return hasVariant(converted, m_name) ? m_name : hasVariant(converted, m_keptVariant) ? m_keptVariant : QString();
}

void ShownEffect::showProjectWide(const QString& name) {
    if (name == m_projectWide)
        return;
    m_projectWide = name;
    restart();
}

void ShownEffect::flash(const QString& name, int ticks) {
    m_flash = name;
    const Device& device = m_document.project().device;
    m_flashTimer.start(device.millisecondsOf(std::int64_t{ticks} * device.untimedTicks));
    emit coloursChanged();
}

void ShownEffect::setTick(std::int64_t tick) {
    if (std::exchange(m_tick, tick) != tick)
        emit coloursChanged();
}

void ShownEffect::tryOut(const Effect& written, const Effect& edited) {
    m_tryOut = {written, edited};
    m_ofPalettes.clear();
    emit coloursChanged();
}

void ShownEffect::endTryOut() {
    if (!std::exchange(m_tryOut, std::nullopt))
        return;
    m_ofPalettes.clear();
    emit coloursChanged();
}

void ShownEffect::setCurrentAsset(const QString& id) {
    if (std::exchange(m_current, id) != id)
        show({});
}

} // namespace wolf
