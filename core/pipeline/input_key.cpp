#include "core/pipeline/input_key.h"

#include "core/pipeline/artwork.h"
#include "core/settings/settings_table.h"
#include "core/sources/file_memo.h"

#include <QCryptographicHash>
#include <QDataStream>

namespace wolf {
namespace {

/// A sheet is hashed once, however many assets it gives.
QByteArray sharedDigest(const QString& path, const QByteArray& bytes) {
    static FileMemo<QByteArray> memo;
    return *memo.get(path, {bytes}, [&] { return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160); });
}

/// The colours and effects of an asset. Sprites get them from refreshed(), but a product has them built in, so they
/// belong in its key.
QByteArray colourFacts(const Asset& asset, const Palette* palette) {
    QByteArray facts;
    QDataStream stream(&facts, QIODevice::WriteOnly);
    for (const Setting& setting : allSettings())
        stream << (setting.converts ? QString() : setting.toml(asset.settings()));
    if (palette) {
        stream << palette->managed << findSetting("effects")->toml({.effects = palette->effects});
        for (const Rgb565 colour : deviceColours(*palette))
            stream << colour;
    }
    return facts;
}

} // namespace

QByteArray inputKey(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette) {
    QCryptographicHash digest(QCryptographicHash::Blake2b_160);
    QByteArray facts;
    QDataStream stream(&facts, QIODevice::WriteOnly);
    const Device& device = asset.device; // Its other figures follow from its target.
    stream << asset.id << asset.symbol << asset.blocked << asset.entry << asset.table.givenBy.contains("clips")
           << giverOfGrid(asset) << device.target->name() << device.tickMicroseconds << device.screen.width
           << device.screen.height;
    for (const int step : asset.steps)
        stream << step;
    for (const QString& path : asset.inputs) {
        const auto found = snapshot.files.find(path);
        const SnapshotFile file = found == snapshot.files.end() ? SnapshotFile{} : found->second;
        stream << path << file.stamp << qint64{file.bytes ? file.bytes->size() : -1};
        const QByteArray bytes = file.bytes.value_or(QByteArray());
        digest.addData(asset.sharesInput ? sharedDigest(path, bytes) : bytes);
    }
    // Most sprites have no settings, and asking each row would tell the same more slowly.
    if (static const AssetSettings defaults; asset.settings() != defaults) {
        for (const Setting& setting : allSettings()) {
            if (const QString value = setting.converts ? setting.toml(asset.settings()) : QString(); !value.isEmpty())
                stream << setting.key << value;
        }
    }
    for (const Rgb colour : namedColours(asset.settings().effects))
        stream << hexOf(colour);
    if (asset.givesProduct())
        stream << colourFacts(asset, palette);
    for (const auto& [used, ownPalette] : asset.uses) {
        const Palette* usedPalette = ownPalette ? &*ownPalette : nullptr;
        stream << inputKey(snapshot, used, usedPalette) << colourFacts(used, usedPalette);
    }
    digest.addData(facts);
    if (palette) {
        std::array<qint64, slotCount> keys{};
        std::ranges::transform(palette->entries, keys.begin(),
                               [](const auto& entry) { return entry ? qint64{hexOf(entry->key())} : -1; });
        digest.addData(QByteArrayView(reinterpret_cast<const char*>(keys.data()), sizeof keys));
    }
    return digest.result();
}

} // namespace wolf
