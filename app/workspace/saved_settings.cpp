#include "app/workspace/saved_settings.h"

#include "app/workspace/subject.h"

namespace wolf {

void SavedSettings::note(const Project& before, const QStringList& ids) {
    for (const QString& id : ids) {
        const Asset* asset = before.find(id);
        m_settings.try_emplace(id, asset ? asset->settings() : AssetSettings());
    }
}

void SavedSettings::note(const Project& before, const Project& after) {
    // An asset that goes is noted too, because an undo may bring it back.
    note(before, resettledSince(before, after) + resettledSince(after, before));
}

QStringList SavedSettings::changedIn(const Project& project) const {
    QStringList ids;
    for (const auto& [id, saved] : m_settings) {
        if (const Asset* asset = project.find(id); asset && asset->settings() != saved)
            ids << id;
    }
    return ids;
}

} // namespace wolf
