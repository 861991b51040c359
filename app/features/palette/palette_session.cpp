#include "app/features/palette/palette_session.h"

#include "app/workspace/workspace.h"
#include "core/changes/palettes/palette_files.h"
#include "core/edit/slot_ops.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace wolf {
namespace {

constexpr int countingSliceMs = 4;

Palette paletteOfColours(const DeviceColours& colours) {
    Palette palette{.drawsBlack = colours.drawsBlack};
    for (int slot = 1; slot < slotCount; ++slot) {
        if (colours.has(slot))
            palette.entries[slot] = Slot{colourName(expand(colours[slot])), {}, expand(colours[slot]), {}};
    }
    return palette;
}

std::array<int, slotCount> pixelCounts(const ConvertedAsset& asset) {
    std::array<int, slotCount> counts{};
    for (const int frame : exportedFrames(asset)) {
        for (const std::uint8_t slot : asset.frame(frame))
            ++counts[slot];
    }
    return counts;
}

} // namespace

PaletteSession::PaletteSession(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    const auto forgetSlot = [this] {
        m_mendsSlot = false;
        m_newSlot.reset();
        emit changed();
    };
    connect(&workspace.view(), &ViewState::selectedSlotChanged, this, forgetSlot);
    connect(&workspace.view(), &ViewState::selectedSlotsChanged, this, &PaletteSession::changed);
    connect(&workspace.document(), &Document::saved, this, [this] { m_newSlot.reset(); });
    connect(&workspace.document(), &Document::projectChanged, this, [this] {
        m_newSlot.reset();
        refresh();
    });
    connect(&workspace.view(), &ViewState::currentBuiltChanged, this, &PaletteSession::refresh);
    connect(&workspace.builds(), &Builds::buildFinished, this, &PaletteSession::startCountingSprites);
    connect(&workspace.view(), &ViewState::inspectedPaletteChanged, this, [this, forgetSlot] {
        m_sprites.reset();
        m_uncounted.clear();
        refresh();
        forgetSlot();
        if (m_workspace.builds().isIdle())
            startCountingSprites();
    });
    refresh();
}

void PaletteSession::refresh() {
    const QString& name = m_workspace.view().inspectedPalette();
    const PaletteFile* file = name.isEmpty() ? nullptr : m_workspace.project().findPalette(name);
    const auto& converted = m_workspace.view().currentBuilt().converted;
    const Asset* asset = m_workspace.view().currentAsset();
    m_path = file ? file->path : QString();
    m_palette = file ? file->palette : Palette();
    if (file) {
        m_mode = m_palette.managed ? Mode::Editable : Mode::Unmanaged;
    } else if (asset && !asset->settings().palette.isEmpty()) {
        m_mode = Mode::Missing;
    } else {
        m_mode = asset ? Mode::Auto : Mode::Nothing;
        if (converted && converted->palette.isEmpty())
            m_palette = paletteOfColours(converted->colours);
    }
    m_pixels = converted && converted->palette == name ? std::optional(pixelCounts(*converted)) : std::nullopt;
    emit changed();
}

void PaletteSession::startCountingSprites() {
    if (m_path.isEmpty())
        return;
    const bool isUnderWay = !m_uncounted.isEmpty();
    m_spritesSoFar = {};
    m_uncounted.clear();
    for (const Asset* user : usersOf(m_workspace.project(), m_palette.name))
        m_uncounted << user->id;
    if (!isUnderWay || m_uncounted.isEmpty())
        countSprites();
}

void PaletteSession::countSprites() {
    const QDeadlineTimer deadline(countingSliceMs);
    while (!m_uncounted.isEmpty() && !deadline.hasExpired()) {
        const BuiltAsset* built = m_workspace.builds().built(m_uncounted.takeLast());
        if (!built || !built->converted)
            continue;
        const Counts pixels = pixelCounts(*built->converted);
        for (int slot = 0; slot < slotCount; ++slot)
            m_spritesSoFar[slot] += pixels[slot] > 0 ? 1 : 0;
    }
    if (m_uncounted.isEmpty()) {
        m_sprites = m_spritesSoFar;
        emit changed();
        return;
    }
    QTimer::singleShot(0, this, [this] {
        if (!m_uncounted.isEmpty())
            countSprites();
    });
}

const Slot* PaletteSession::entry(int slot) const {
    if (slot < 1 || slot >= slotCount)
        return nullptr;
    const std::optional<Slot>& found = m_palette.entries[slot];
    return found ? &*found : nullptr;
}

int PaletteSession::selectedSlot() const {
    return m_workspace.view().selectedSlot();
}

int PaletteSession::pixelsOf(int slot) const {
    return m_pixels ? (*m_pixels)[slot] : -1;
}

int PaletteSession::spritesOf(int slot) const {
    return m_sprites ? (*m_sprites)[slot] : -1;
}

bool PaletteSession::isUnused(int slot) const {
    return entry(slot) && spritesOf(slot) == 0 && pixelsOf(slot) <= 0;
}

QList<int> PaletteSession::selection() const {
    return m_workspace.view().selectedSlots();
}

void PaletteSession::select(QList<int> chosen) {
    m_workspace.view().selectSlots(std::move(chosen));
}

void PaletteSession::setRematches(bool rematches) {
    if (std::exchange(m_rematches, rematches) != rematches)
        emit changed();
}

QSet<QString> PaletteSession::taken() const {
    return takenNames(m_workspace.project(), m_path);
}

bool PaletteSession::write(const QString& label, const Palette& palette, Aspects meant) {
    return isEditable() &&
           m_workspace.document().edit(label, meansPalette(this->palette().name, meant),
                                       [&](const Project& project) { return writePalette(project, m_path, palette); });
}

void PaletteSession::define(const QString& label, int slot, Rgb colour, const QString& name) {
    if (!write(label, addSlot(clearSlot(m_palette, slot), slot, {colour, name}, taken())))
        return;
    m_workspace.view().selectSlot(slot);
    m_newSlot = name;
}

void PaletteSession::setColour(Rgb colour) {
    const int slot = selectedSlot();
    const Slot* current = entry(slot);
    if (slot < 1 || (current && pack(current->rgb) == pack(colour)))
        return;
    // An `rgb` that cannot be read counts as black, which is no colour of the art.
    if (const PaletteFile* file = paletteAt(m_workspace.project(), m_path); file && current && !file->usable)
        m_mendsSlot = m_mendsSlot || current->key() == Rgb();
    if (!current)
        define("Add slot", slot, colour, {});
    else if (m_newSlot)
        define("Change colour", slot, colour, QString(*m_newSlot));
    else if (m_rematches || m_mendsSlot)
        write("Change colour", rematchSlot(m_palette, slot, colour));
    else
        write("Recolour slot", withColour(m_palette, slot, colour));
}

Palette PaletteSession::withColour(const Palette& palette, int slot, Rgb colour) const {
    if (m_rematches)
        return rematchSlot(palette, slot, colour);
    // Coming back to the art's colour leaves no art_rgb behind.
    const Rgb key = entry(slot)->key();
    return recolourSlot(palette, slot, pack(colour) == pack(key) ? key : colour);
}

void PaletteSession::setColours(const QString& label, const std::map<int, NamedColour>& colours) {
    const QSet<QString> names = taken();
    Palette palette = m_palette;
    for (const auto& [slot, colour] : colours)
        palette =
            entry(slot) ? withColour(palette, slot, colour.rgb) : addSlot(std::move(palette), slot, colour, names);
    write(label, palette);
}

void PaletteSession::restoreArtColour() {
    if (const Slot* current = entry(selectedSlot()))
        write("Restore colour", recolourSlot(m_palette, selectedSlot(), current->key()));
}

void PaletteSession::setName(const QString& name) {
    const Slot* current = entry(selectedSlot());
    if (!current || current->name == name)
        return;
    if (m_newSlot)
        define("Rename slot", selectedSlot(), current->rgb, name);
    else
        write("Rename slot", renameSlot(m_palette, selectedSlot(), name));
}

QString PaletteSession::enumeratorFault(const QString& enumerator) const {
    const int slot = selectedSlot();
    if (!entry(slot) || entry(slot)->enumerator == enumerator)
        return {};
    const Project& project = m_workspace.project();
    const std::vector<PaletteFault> known = checkPalette(project, m_path, m_palette);
    for (const PaletteFault& fault : checkPalette(project, m_path, withEnumerator(m_palette, slot, enumerator))) {
        if (std::ranges::find(known, fault) == known.end())
            return fault.message;
    }
    return {};
}

void PaletteSession::setEnumerator(const QString& enumerator) {
    write("Change enumerator", withEnumerator(m_palette, selectedSlot(), enumerator));
}

void PaletteSession::add() {
    const int selected = selectedSlot();
    const int slot = selected > 0 && !entry(selected) ? selected : firstFreeSlot(m_palette);
    if (slot > 0)
        define("Add slot", slot, entry(selected) ? entry(selected)->rgb : nearestDeviceColour({128, 128, 128}), {});
}

void PaletteSession::clear() {
    Palette palette = m_palette;
    for (const int slot : selection())
        palette = clearSlot(std::move(palette), slot);
    write(selection().size() < 2 ? "Clear slot" : "Clear slots", palette);
}

bool PaletteSession::fillRamp() {
    if (selection().size() < 2)
        return false;
    const auto [first, last] = std::ranges::minmax(selection());
    if (!entry(first) || !entry(last) || last - first < 2)
        return false;
    write("Fill ramp", wolf::fillRamp(m_palette, first, last, m_rematches, taken()));
    return true;
}

void PaletteSession::move(int from, int to) {
    if (write("Move slot", moveSlot(m_palette, from, to), {}))
        select({to});
}

} // namespace wolf
