#include "core/model/manifest.h"

#include <QList>

#include <map>

namespace wolf {

const std::vector<QString>& entryTypeNames() {
    static const std::vector<QString> names{"image", "art",    "animation", "audio", "music",
                                            "sound", "speech", "sfx",       "voice"};
    return names;
}

QString entryTypeName(EntryType type) {
    return entryTypeNames()[static_cast<std::size_t>(type)];
}

Medium mediumOf(EntryType type) {
    if (type == EntryType::Image || type == EntryType::Art)
        return Medium::Still;
    return type == EntryType::Animation ? Medium::Animation : Medium::Sound;
}

QString ManifestEntry::runtimeFolder() const {
    const QString layer = "common/";
    return declared.task && dir.startsWith(layer) ? dir.mid(layer.size()) : dir;
}

std::vector<QString> ManifestEntry::fileNames() const {
    if (type == EntryType::Animation)
        return {name + ".png", name + ".anim"};
    return {name + (mediumOf(type) == Medium::Still ? ".png" : ".wav")};
}

std::vector<TaskGroup> taskGroups(const Manifest& manifest) {
    std::vector<TaskGroup> groups;
    std::map<QString, std::size_t> positions;
    for (const ManifestEntry& entry : manifest.entries) {
        if (!entry.valid || !entry.declared.task)
            continue;
        const QString name = entry.declared.group.isEmpty() ? "Ungrouped" : entry.declared.group;
        const auto [found, added] = positions.try_emplace(name, groups.size());
        if (added)
            groups.push_back({name, {}});
        groups[found->second].tasks.push_back(&entry);
    }
    return groups;
}

QString macroPart(const QString& text) {
    QString part;
    for (const char32_t character : text.toUcs4())
        part += character < 128 && QChar::isLetterOrNumber(character) ? QChar(QChar::toUpper(character)) : QChar('_');
    return part;
}

QString joinPath(std::initializer_list<QString> parts) {
    QString path;
    for (const QString& part : parts) {
        if (!path.isEmpty() && !part.isEmpty() && !path.endsWith('/'))
            path += '/';
        path += part;
    }
    return path;
}

} // namespace wolf
