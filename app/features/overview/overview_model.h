#pragma once

#include "app/workspace/asset_filter.h"

#include <QAbstractListModel>
#include <QItemSelection>

namespace wolf {

/// In the order of the Library's list of them.
enum class OverviewOrder { Damage, Flash, Name, Palette };

struct OverviewQuery {
    QString folder; ///< relative to the root; empty for the whole project
    SpriteFilter filter;
    OverviewOrder order = OverviewOrder::Damage;
    /// Rows keep their places, and stay although their problems are mended. New ones come last.
    bool holdsOrder = false;
};

/// The game's assets that a query finds, in its order. Rows hold only ids.
class OverviewModel : public QAbstractListModel {
public:
    OverviewModel(const Workspace& workspace, QObject* parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    /// Call it before list() when the project's assets may be others.
    void forgetNames() { m_byName.clear(); }
    /// Returns false when the rows stay as they are.
    bool list(const OverviewQuery& query);

    const QStringList& ids() const { return m_ids; }
    QModelIndex indexOf(const QString& id) const { return index(static_cast<int>(m_ids.indexOf(id))); }
    QItemSelection rowsOf(const QStringList& ids) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void sortNames();

    const Workspace& m_workspace;
    std::vector<std::size_t> m_byName; ///< places in Project::assets
    QStringList m_ids;
};

/// "1,024 B".
QString bytesText(std::int64_t bytes);

} // namespace wolf
