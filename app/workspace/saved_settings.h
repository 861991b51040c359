#pragma once

#include "core/project/project.h"

#include <QStringList>

#include <map>

namespace wolf {

/// The settings that edited assets have on disk. Only those are kept, since copying thousands would take a frame.
class SavedSettings {
public:
    /// Call these before an edit takes effect: one that changes these assets, or one that gives the project `after`.
    void note(const Project& before, const QStringList& ids);
    void note(const Project& before, const Project& after);
    void clear() { m_settings.clear(); }

    /// The ids of the assets whose settings are not the saved ones.
    QStringList changedIn(const Project& project) const;

private:
    std::map<QString, AssetSettings> m_settings;
};

} // namespace wolf
