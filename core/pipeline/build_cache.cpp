#include "core/pipeline/build_cache.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/pipeline/build_record.h"
#include "core/pipeline/input_key.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>
#include <string_view>

// The file holds the program's digest, a checksum, and the records by their input keys.
namespace wolf {
namespace {

QByteArray programDigest() {
    return QByteArray(coreSourceDigest()) + qVersion();
}

quint64 checksumOf(QByteArrayView bytes) {
    return std::hash<std::string_view>()({bytes.data(), static_cast<std::size_t>(bytes.size())});
}

QString cacheFileName(const QString& root) {
    return QCryptographicHash::hash(root.toUtf8(), QCryptographicHash::Blake2b_160).toHex() + ".build";
}

} // namespace

BuildCache::BuildCache(const Project& project, const QString& folder)
    : m_project(project), m_path(folder + '/' + cacheFileName(project.snapshot.paths.root)),
      m_records(project.assets.size()) {
    QByteArray bytes;
    try {
        bytes = readFile(m_path);
    } catch (const Failure&) {
        return;
    }
    QDataStream stream(bytes);
    QByteArray program;
    quint64 checksum = 0;
    stream >> program >> checksum;
    if (program == programDigest() && checksum == checksumOf(QByteArrayView(bytes).sliced(stream.device()->pos())))
        stream >> m_known;
}

BuiltAsset BuildCache::build(std::size_t position) {
    const Asset& asset = m_project.assets[position];
    const Palette* palette = m_project.paletteOf(asset);
    // The very bytes in the key are converted, even if a file changes meanwhile.
    ProjectSnapshot inputs{m_project.snapshot.paths};
    try {
        for (const QString& path : asset.inputs)
            inputs.files[path].bytes = m_project.snapshot.read(path);
    } catch (const Failure&) {
        return buildAsset(m_project.snapshot, asset, palette, FramesWanted::Exported);
    }
    Record& record = m_records[position];
    record.key = inputKey(inputs, asset, palette);
    record.value = m_known.value(record.key);
    const Kind& kind = asset.kind();
    if (std::optional<BuiltAsset> known = kind.decode ? decodeProduct(record.value, kind) : decodeBuilt(record.value)) {
        ++m_hits;
        return refreshed(std::move(*known), asset, palette);
    }
    BuiltAsset built = buildAsset(inputs, asset, palette, FramesWanted::Exported);
    record.value = built.converted                ? encodeBuilt(built)
                   : built.product && kind.encode ? encodeProduct(built, kind)
                                                  : QByteArray();
    return built;
}

void BuildCache::save() const {
    constexpr qsizetype framing = 128; // around a record, or around them all
    QHash<QByteArray, QByteArray> kept;
    qsizetype size = framing;
    bool isNew = false;
    for (const auto& [key, value] : m_records) {
        if (value.isEmpty() || size + framing + value.size() > mostBytes)
            continue;
        size += framing + value.size();
        kept.insert(key, value);
        isNew = isNew || !m_known.contains(key);
    }
    if (!isNew)
        return;
    QByteArray records;
    QDataStream recordStream(&records, QIODevice::WriteOnly);
    recordStream << kept;

    const QDir folder = QFileInfo(m_path).dir();
    folder.mkpath(".");
    // The file is written in place, since the checksum reveals a half-written one.
    if (QFile file(m_path); file.open(QIODevice::WriteOnly)) {
        QDataStream stream(&file);
        stream << programDigest() << checksumOf(records);
        file.write(records);
    }
    for (const QString& name : folder.entryList({"*.build"}, QDir::Files, QDir::Time).mid(mostProjects))
        QFile::remove(folder.filePath(name));
}

QString userCacheFolder() {
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return caches.isEmpty() ? QString() : caches + "/wolfasset";
}

} // namespace wolf
