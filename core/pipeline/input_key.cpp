#include "core/pipeline/input_key.h"

#include "core/base/file_memo.h"
#include "core/pipeline/artwork.h"
#include "core/settings/settings_table.h"

#include <QCryptographicHash>

namespace wolf {
namespace {

/// Bytes that differ whenever the values do. QDataStream would take as long as hashing a sprite's file.
struct Facts {
    std::string bytes;

    Facts& operator<<(qint64 number) {
        bytes.append(std::to_string(number)) += ' ';
        return *this;
    }
    Facts& operator<<(const QByteArray& data) {
        (*this << data.size()).bytes.append(data.constData(), static_cast<std::size_t>(data.size()));
        return *this;
    }
    Facts& operator<<(const QString& text) {
        (*this << text.size())
            .bytes.append(reinterpret_cast<const char*>(text.constData()),
                          static_cast<std::size_t>(text.size()) * sizeof(QChar));
        return *this;
    }
};

/// A sheet is hashed once, however many assets it gives.
QByteArray sharedDigest(const QString& path, const QByteArray& bytes) {
    static FileMemo<QByteArray> memo;
    return *memo.get(path, {bytes}, [&] { return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160); });
}

/// The colours and effects of an asset. Sprites get them from refreshed(), but a product has them built in, so they
/// belong in its key.
void addColourFacts(Facts& facts, const Asset& asset, const Palette* palette) {
    for (const Setting& setting : allSettings())
        facts << (setting.converts ? QString() : setting.toml(asset.settings()));
    facts << (palette != nullptr);
    if (palette) {
        facts << palette->managed << findSetting("effects")->toml({.effects = palette->effects});
        for (const Rgb565 colour : deviceColours(*palette))
            facts << colour;
    }
}

} // namespace

QByteArray inputKey(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette) {
    QCryptographicHash digest(QCryptographicHash::Blake2b_160);
    Facts facts;
    const Device& device = asset.device; // Its other figures follow from its target.
    facts << asset.id << asset.symbol << asset.blocked << asset.entry << asset.table.givenBy.contains("clips")
          << giverOfGrid(asset) << device.target->name() << device.tickMicroseconds << device.screen.width
          << device.screen.height;
    for (const int step : asset.steps)
        facts << step;
    for (const QString& path : asset.inputs) {
        const auto found = snapshot.files.find(path);
        const SnapshotFile file = found == snapshot.files.end() ? SnapshotFile{} : found->second;
        facts << path << file.stamp << qint64{file.bytes ? file.bytes->size() : -1};
        const QByteArray bytes = file.bytes.value_or(QByteArray());
        digest.addData(asset.sharesInput ? sharedDigest(path, bytes) : bytes);
    }
    // Most sprites have no settings, and asking each row would tell the same more slowly.
    if (static const AssetSettings defaults; asset.settings() != defaults) {
        for (const Setting& setting : allSettings()) {
            if (const QString value = setting.converts ? setting.toml(asset.settings()) : QString(); !value.isEmpty())
                facts << setting.key << value;
        }
    }
    for (const Rgb colour : namedColours(asset.settings().effects))
        facts << hexOf(colour);
    if (asset.givesProduct())
        addColourFacts(facts, asset, palette);
    for (const auto& [used, ownPalette] : asset.uses) {
        const Palette* usedPalette = ownPalette ? &*ownPalette : nullptr;
        facts << inputKey(snapshot, used, usedPalette);
        addColourFacts(facts, used, usedPalette);
    }
    digest.addData(facts.bytes);
    if (palette) {
        std::array<qint64, slotCount> keys{};
        std::ranges::transform(palette->entries, keys.begin(),
                               [](const auto& entry) { return entry ? qint64{hexOf(entry->key())} : -1; });
        digest.addData(QByteArrayView(reinterpret_cast<const char*>(keys.data()), sizeof keys));
    }
    return digest.result();
}

} // namespace wolf
