#include "app/features/effects/effect_session.h"

#include "app/workspace/workspace.h"
#include "core/base/numbered_name.h"
#include "core/base/symbols.h"

#include <QRegularExpression>

namespace wolf {
namespace {

const PlacedEffect* placedByName(const std::vector<PlacedEffect>& effects, const QString& name) {
    const auto found = std::ranges::find(effects, symbolFromName(name),
                                         [](const PlacedEffect& placed) { return symbolFromName(placed.effect.name); });
    return name.isEmpty() || found == effects.end() ? nullptr : &*found;
}

} // namespace

EffectSession::EffectSession(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace.document(), &Document::projectChanged, this, &EffectSession::refresh);
    connect(&workspace.document(), &Document::saved, this, &EffectSession::keepName);
    connect(&workspace.view(), &ViewState::currentBuiltChanged, this, &EffectSession::refresh);
    connect(&workspace.view().effect(), &ShownEffect::changed, this, &EffectSession::refresh);
    connect(&workspace.view().effect(), &ShownEffect::slotChosen, this, &EffectSession::switchSlot);
}

void EffectSession::refresh() {
    const Asset* asset = m_workspace.view().currentAsset();
    const auto before =
        std::exchange(m_effects, asset ? placedEffectsOf(m_workspace.project(), *asset) : std::vector<PlacedEffect>());
    ShownEffect& shown = m_workspace.view().effect();
    if (std::exchange(m_asset, m_workspace.view().currentId()) != m_asset) {
        m_guessed.clear();
        m_newColour.clear();
    } else if (!written()) {
        // An effect that has just appeared is the shown one under a new name, or one that an undo brought back.
        const auto isNew = [&](const PlacedEffect& placed) { return !placedByName(before, placed.effect.name); };
        if (!shown.name().isEmpty() && std::ranges::count_if(m_effects, isNew) == 1)
            return shown.show(QString(std::ranges::find_if(m_effects, isNew)->effect.name));
    }
    const PlacedEffect* now = written();
    if (!m_dragLabel || !now || !m_current || m_current->effect.name != now->effect.name)
        m_current = now && obstacle().isEmpty() ? std::optional(*now) : std::nullopt;
    if (!obstacle().isEmpty())
        m_current.reset();
    emit changed();
}

const PlacedEffect* EffectSession::written() const {
    return placedByName(m_effects, m_workspace.view().effect().name());
}

QString EffectSession::obstacle() const {
    const Asset* asset = m_workspace.view().currentAsset();
    const auto& converted = m_workspace.view().currentBuilt().converted;
    if (!asset)
        return "Select a sprite to give it variants, flashes, fades and colour cycling.";
    if (!converted || !asset->hasFile())
        return "Effects need a sprite that is drawn and in the game.";
    return converted->cellPalettes.empty()
               ? QString()
               : "Its cells have palettes of their own. Give it a named palette to use effects.";
}

SpriteColours EffectSession::colours() const {
    return {m_workspace.project(), *m_workspace.view().currentAsset(), m_workspace.view().currentBuilt()};
}

QString EffectSession::fault() const {
    Diagnostics problems;
    if (m_current && !m_workspace.view().effect().named(m_current->effect.name, m_asset,
                                                        *m_workspace.view().currentBuilt().converted))
        colourEffect(m_current->effect.name, {}, m_workspace.view().currentAsset()->settings().effects,
                     colours().base(), m_workspace.project().device, problems);
    else if (m_current)
        warnOfMissingSlots(m_current->effect, colours().base(), problems);
    return problems.empty() ? QString() : problems.front().message;
}

std::vector<EffectPlace> EffectSession::places() const {
    if (!m_current)
        return {};
    std::vector<EffectPlace> places{{EffectPlace::Kind::Asset, m_asset}};
    const QString& palette = m_workspace.view().currentBuilt().converted->palette;
    const PaletteFile* file = palette.isEmpty() ? nullptr : m_workspace.project().findPalette(palette);
    const QString& over = m_current->effect.over;
    if (file && (over.isEmpty() || findEffect(file->palette.effects, over)))
        places.push_back({EffectPlace::Kind::Palette, file->path});
    // Other sprites would lack the slots that it names, or the effect that it lies over.
    const EffectPlace everywhere{EffectPlace::Kind::Pattern, "**"};
    const PlacedEffect* under = placedByName(m_effects, over);
    if (m_current->effect.chosen.empty() && m_current->effect.set.empty() &&
        (over.isEmpty() || (under && under->place == everywhere)))
        places.push_back(everywhere);
    if (std::ranges::count(places, m_current->place) == 0)
        places.push_back(m_current->place);
    return places;
}

QStringList EffectSession::possibleUnder() const {
    if (!m_current)
        return {};
    const auto leadsBack = [this](const PlacedEffect* placed) {
        for (int depth = 0; placed && depth < Effect::mostLayers; ++depth) {
            if (placed == written())
                return true;
            placed = placedByName(m_effects, placed->effect.over);
        }
        return false;
    };
    // An effect that other sprites share needs one under it that they all have.
    const bool isOwn = m_current->place == EffectPlace{EffectPlace::Kind::Asset, m_asset};
    const EffectPlace everywhere{EffectPlace::Kind::Pattern, "**"};
    const bool ofPalette = m_current->place.kind == EffectPlace::Kind::Palette;
    QStringList names;
    for (const PlacedEffect& placed : m_effects) {
        const bool reaches = isOwn || placed.place == m_current->place || (!ofPalette && placed.place == everywhere);
        if (reaches && !leadsBack(&placed))
            names << placed.effect.name;
    }
    return names;
}

void EffectSession::makeWayFor(const QString& name) {
    ShownEffect& shown = m_workspace.view().effect();
    const auto& converted = m_workspace.view().currentBuilt().converted;
    const QString variant = converted ? shown.variantOf(*converted) : QString();
    shown.show(variant == name ? QString() : variant);
}

QString EffectSession::nameFault(const QString& name) const {
    static const QRegularExpression word("^[A-Za-z0-9_]*[A-Za-z0-9][A-Za-z0-9_]*$");
    if (!word.match(name).hasMatch())
        return "Use letters, digits and _, as the name becomes part of a C++ symbol.";
    const PlacedEffect* other = placedByName(m_effects, name);
    return other && other != written() ? "This sprite has an effect of that name already." : QString();
}

QString EffectSession::freeName(const QString& wish, const QString& ownName) const {
    const QString& symbol = m_workspace.view().currentAsset()->symbol;
    const auto isTaken = [&](const QString& name) {
        return name != ownName && (placedByName(m_effects, name) ||
                                   m_workspace.project().findBySymbol(symbolFromName(symbol + '_' + name)));
    };
    return firstFreeName(wish, "", isTaken);
}

std::vector<SlotName> EffectSession::namesOf(const QList<int>& chosen, const EffectPlace& place) const {
    const SpriteColours sprite = colours();
    std::vector<SlotName> names(chosen.size());
    std::ranges::transform(chosen, names.begin(),
                           [&](int slot) { return sprite.nameOf(slot, place.kind == EffectPlace::Kind::Palette); });
    return names;
}

void EffectSession::add(Preset preset) {
    if (!obstacle().isEmpty())
        return;
    ViewState& view = m_workspace.view();
    const SpriteColours sprite = colours();
    const bool isRecolour = preset == Preset::Recolour;
    const bool choosesRamp = isRecolour || preset == Preset::Cycle;
    // A second recolour is mostly of the same slots as the first.
    const bool repeats = isRecolour && m_current && isVariant() && !m_current->effect.chosen.empty();
    QList<int> ramp = repeats ? chosenSlots() : sprite.mainRamp();
    if (preset == Preset::Cycle && ramp.size() < 2)
        ramp = sprite.definedSlots();
    if (preset == Preset::Cycle && ramp.size() < 2)
        return refused("A cycle needs two colours or more.");

    PlacedEffect added{presetEffect(preset, sprite, ramp, m_effects), {EffectPlace::Kind::Asset, m_asset}};
    // There is one night, and the switch finds it by its name.
    if (preset == Preset::Night && placedByName(m_effects, added.effect.name))
        return view.effect().show(added.effect.name);
    if (const Palette* palette = sprite.base().palette; palette && preset == Preset::Night)
        added.place = {EffectPlace::Kind::Palette, m_workspace.project().findPalette(palette->name)->path};
    added.effect.name = freeName(added.effect.name, {});
    if (choosesRamp)
        added.effect.chosen = namesOf(ramp, added.place);
    const QString variantOf = isRecolour ? m_asset : QString();
    if (!m_workspace.document().edit("Add effect",
                                     intentOfEffectAt(m_workspace.project(), added.place) |
                                         meansAssets({m_asset}, Aspect::Effects),
                                     [&](const Project& project) { return addEffect(project, added, variantOf); }))
        return;
    m_guessed = added.effect.name;
    m_newColour = isRecolour ? added.effect.name : QString();
    view.effect().show(added.effect.name);
}

void EffectSession::write(const QString& label, PlacedEffect edited) {
    if (!written() || edited == *written())
        return;
    const PlacedEffect before = *written();
    if (before.effect.name == m_newColour && edited.effect.name == m_newColour && edited.place == before.place) {
        const SpriteColours sprite = colours();
        const QList<int> ramp = edited.effect.chosen.empty() ? sprite.mainRamp() : sprite.slotsOf(edited.effect.chosen);
        m_newColour = edited.effect.name = freeName(recolourName(edited.effect, sprite, ramp), before.effect.name);
    }
    if (m_guessed == before.effect.name)
        m_guessed = edited.effect.chosen == before.effect.chosen ? edited.effect.name : QString();
    const Intent intent =
        intentOfEffectAt(m_workspace.project(), before.place) | intentOfEffectAt(m_workspace.project(), edited.place);
    m_workspace.document().edit(label, intent,
                                [&](const Project& project) { return replaceEffect(project, before, edited); });
    refresh();
}

void EffectSession::rename(const QString& name) {
    keepName();
    edit("Rename effect", [&](Effect& effect) { effect.name = name; });
}

void EffectSession::remove() {
    if (const std::optional<PlacedEffect> gone = m_current)
        m_workspace.document().edit(
            "Delete effect", intentOfEffectAt(m_workspace.project(), gone->place),
            [&](const Project& project) { return replaceEffect(project, *gone, std::nullopt); });
}

void EffectSession::moveTo(const EffectPlace& place) {
    if (!m_current || m_current->place == place)
        return;
    PlacedEffect moved{m_current->effect, place};
    const SpriteColours sprite = colours();
    moved.effect.chosen = namesOf(sprite.slotsOf(moved.effect.chosen), place);
    moved.effect.set.clear();
    for (const auto& [name, colour] : m_current->effect.set) {
        for (const SlotName& renamed : namesOf(sprite.slotsOf({name}), place))
            moved.effect.set.emplace_back(renamed, colour);
    }
    keepName();
    write("Move effect", moved);
}

bool EffectSession::isVariant() const {
    return m_current && listsVariant(m_workspace.view().currentAsset()->settings(), m_current->effect.name);
}

void EffectSession::setIsVariant(bool isVariant) {
    if (!m_current)
        return;
    m_workspace.document().edit(
        isVariant ? "Add variant" : "Remove variant", meansAssets({m_asset}, Aspect::Effects),
        [&](const Project& project) { return setVariant(project, m_asset, m_current->effect.name, isVariant); });
}

void EffectSession::beginDrag() {
    m_dragLabel = m_dragLabel.value_or(QString());
}

void EffectSession::endDrag() {
    const std::optional<QString> label = std::exchange(m_dragLabel, std::nullopt);
    if (label && m_current)
        write(*label, *m_current);
    m_workspace.view().effect().endTryOut();
}

void EffectSession::edit(const QString& label, const std::function<void(Effect&)>& change) {
    if (!m_current)
        return;
    PlacedEffect edited = *m_current;
    change(edited.effect);
    if (!m_dragLabel)
        return write(label, edited);
    m_dragLabel = label;
    m_current = edited;
    m_workspace.view().effect().tryOut(written()->effect, edited.effect);
    emit changed();
}

QList<int> EffectSession::chosenSlots() const {
    if (!m_current)
        return {};
    return m_current->effect.chosen.empty() ? colours().definedSlots() : colours().slotsOf(m_current->effect.chosen);
}

void EffectSession::chooseSlots(const QList<int>& chosen) {
    if (!m_current)
        return;
    if (m_current->effect.cycle && chosen.size() < 2) {
        emit refused("A cycle needs two slots or more. Shift+click a colour to take its whole ramp.");
        return changed();
    }
    const bool isAll = !m_current->effect.cycle && chosen.size() == colours().definedSlots().size();
    const std::vector<SlotName> names = namesOf(isAll ? QList<int>() : chosen, m_current->place);
    m_guessed.clear();
    edit("Choose slots", [&](Effect& effect) { effect.chosen = names; });
    emit changed();
}

void EffectSession::switchSlot(int slot, bool withRamp) {
    if (!m_current)
        return;
    const Effect& effect = m_current->effect;
    const bool startsAfresh = effect.chosen.empty() || (withRamp && effect.name == m_guessed);
    QList<int> chosen = startsAfresh ? QList<int>() : chosenSlots();
    const bool takesOut = chosen.contains(slot);
    const bool ofPalette = m_current->place.kind == EffectPlace::Kind::Palette;
    for (const int member : withRamp ? colours().rampOf(slot, ofPalette) : QList{slot}) {
        if (takesOut)
            chosen.removeOne(member);
        else if (!chosen.contains(member))
            chosen << member;
    }
    chooseSlots(chosen);
}

std::optional<Rgb> EffectSession::exactColour(int slot) const {
    if (!m_current)
        return std::nullopt;
    std::optional<Rgb> exact;
    for (const auto& [name, colour] : m_current->effect.set) {
        if (colours().slotsOf({name}).contains(slot))
            exact = colour;
    }
    return exact;
}

void EffectSession::setExactColour(int slot, std::optional<Rgb> colour) {
    if (!m_current)
        return;
    const SpriteColours sprite = colours();
    edit("Set colour", [&](Effect& effect) {
        const auto namesSlot = [&](const auto& entry) { return sprite.slotsOf({entry.first}) == QList{slot}; };
        const auto old = std::ranges::find_if(effect.set, namesSlot);
        if (!colour)
            std::erase_if(effect.set, namesSlot);
        else if (old != effect.set.end())
            old->second = *colour;
        else
            effect.set.emplace_back(namesOf({slot}, m_current->place).front(), *colour);
    });
}

} // namespace wolf
