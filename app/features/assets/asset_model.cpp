#include "app/features/assets/asset_model.h"

#include "app/workspace/problem_target.h"
#include "app/workspace/workspace.h"
#include "core/scenes/scenes_toml.h"

namespace wolf {
namespace {

QString parentOf(const QString& path) {
    return path.left(std::max<qsizetype>(0, path.lastIndexOf('/')));
}

/// Numbered frames are no part of their first file.
bool isPartOfAFile(const Asset& asset) {
    return asset.origin != Asset::Origin::File && asset.sequence.size() <= 1;
}

/// The folder, file or atlas that it is listed under.
QString holderOf(const Asset& asset) {
    if (!isPartOfAFile(asset))
        return parentOf(asset.path);
    return asset.origin == Asset::Origin::Entry ? asset.atlas : asset.path;
}

QString rowNameOf(const Project& project, const Asset& asset) {
    if (asset.origin == Asset::Origin::Entry)
        return asset.symbol.mid(project.find(asset.atlas)->symbol.size() + 1).toLower();
    return asset.origin == Asset::Origin::Source ? asset.table.key : asset.path.mid(asset.path.lastIndexOf('/') + 1);
}

/// A row that keeps its values in members. QStandardItem::setData() would take most of the time of listing thousands.
class RowItem : public QStandardItem {
public:
    RowItem(AssetModel::Row row, QString name, QString path, int place = -1)
        : m_row(row), m_name(std::move(name)), m_path(std::move(path)), m_place(place) {}

    QVariant data(int role) const override {
        switch (role) {
        case Qt::DisplayRole:
            return m_name;
        case AssetModel::RowRole:
            return static_cast<int>(m_row);
        case AssetModel::PathRole:
            return m_path;
        case AssetModel::PlaceRole:
            return m_place;
        case AssetModel::FactsRole:
            return m_assetsBelow;
        default:
            return {};
        }
    }

    void countInRowsAbove() const {
        for (QStandardItem* above = parent(); above; above = above->parent())
            ++static_cast<RowItem*>(above)->m_assetsBelow;
    }

private:
    AssetModel::Row m_row;
    QString m_name;
    QString m_path;
    int m_place;
    int m_assetsBelow = 0;
};

/// Makes `count` rows of this kind follow each other from `first` on.
void keepRows(QStandardItem& item, AssetModel::Row row, int first, int count) {
    int had = 0;
    while (first + had < item.rowCount() && item.child(first + had)->data(AssetModel::RowRole) == static_cast<int>(row))
        ++had;
    if (had > count)
        item.removeRows(first + count, had - count);
    for (; had < count; ++had)
        item.insertRow(first + had, new RowItem(row, {}, item.data(AssetModel::PathRole).toString(), had));
}

} // namespace

AssetModel::AssetModel(Workspace& workspace, QObject* parent) : QStandardItemModel(parent), m_workspace(workspace) {}

bool AssetModel::list(const SpriteFilter& filter) {
    const Project& project = m_workspace.project();
    const AssetSieve sieve(m_workspace, filter);
    std::vector<Listed> listed;
    for (const Asset& asset : project.assets) {
        if (sieve.passes(asset))
            listed.push_back({Row::Asset, asset.id, rowNameOf(project, asset), holderOf(asset),
                              asset.origin == Asset::Origin::File});
    }
    for (const auto& [path, why] : project.unused) {
        if (sieve.passes({.id = path}))
            listed.push_back({Row::Unused, path, path.section('/', -1), parentOf(path)});
    }
    for (const WrittenScene& written : readScenes(project.snapshot).scenes) {
        if (const QString& name = written.scene.name; sieve.passes({.id = name}))
            listed.push_back({Row::Scene, name, name, {}});
    }
    if (listed == m_listed)
        return false;
    m_listed = std::move(listed);

    beginResetModel();
    {
        const QSignalBlocker quiet(this);
        setRowCount(0);
        m_items.clear();
        m_items.reserve(std::ssize(m_listed));
        m_holders.clear();
        addRows();
        updateClipsAndVariants(m_items.keys());
    }
    endResetModel();
    return true;
}

void AssetModel::addRows() {
    const Project& project = m_workspace.project();
    const auto orderOf = [&project](const auto& self, const QString& path) -> QString {
        const Asset* asset = project.find(path);
        if (!asset || asset->origin == Asset::Origin::File)
            return pathOrder(path);
        const QString name = rowNameOf(project, *asset).replace('/', '_');
        return isPartOfAFile(*asset) ? self(self, holderOf(*asset)) + pathOrder(name)
                                     : pathOrder(holderOf(*asset) + '/' + name);
    };
    std::multimap<QString, const Listed*> sorted;
    for (const Listed& listed : m_listed) {
        if (listed.row != Row::Scene)
            sorted.emplace_hint(sorted.end(), listed.isFile ? pathOrder(listed.path) : orderOf(orderOf, listed.path),
                                &listed);
    }
    for (const auto& [order, listed] : sorted) {
        auto* item = new RowItem(listed->row, listed->name, listed->path);
        holderItem(listed->holder)->appendRow(item);
        if (listed->row == Row::Unused)
            continue;
        m_items[listed->path] = item;
        item->countInRowsAbove();
    }
    for (const Listed& listed : m_listed) {
        if (listed.row == Row::Scene)
            appendRow(new RowItem(Row::Scene, listed.name, listed.path));
    }
}

QStandardItem* AssetModel::holderItem(const QString& path) {
    const Project& project = m_workspace.project();
    if (path.size() <= project.snapshot.paths.images.size())
        return invisibleRootItem();
    if (QStandardItem* item = m_items.value(path, m_holders.value(path)))
        return item;
    if (const Asset* atlas = project.find(path); atlas && atlas->path != path)
        return holderItem(atlas->path);
    auto* item = new RowItem(project.snapshot.contains(path) ? Row::File : Row::Folder, path.section('/', -1), path);
    holderItem(parentOf(path))->appendRow(item);
    return m_holders[path] = item;
}

void AssetModel::updateClipsAndVariants(const QStringList& ids) {
    for (const QString& id : ids) {
        QStandardItem* item = m_items.value(id);
        if (!item)
            continue;
        const BuiltAsset* built = m_workspace.builds().built(id);
        const ConvertedAsset* converted = built ? built->converted.get() : nullptr;
        int clips = converted ? static_cast<int>(converted->clips.size()) : 0;
        // An animation without tags is its own only clip.
        if (clips == 1 && converted->clips.front().tag.isEmpty())
            clips = 0;
        keepRows(*item, Row::Clip, 0, clips);
        keepRows(*item, Row::Variant, clips, converted ? static_cast<int>(converted->variants.size()) : 0);
    }
}

QStringList AssetModel::lineOf(QString path) const {
    QStringList line;
    while (!path.isEmpty()) {
        line << path;
        const Asset* asset = m_workspace.project().find(path);
        path = asset ? holderOf(*asset) : parentOf(path);
    }
    return line;
}

void AssetModel::updateProblems() {
    m_severities.clear();
    m_messages.clear();
    if (m_workspace.builds().problems().empty())
        return;
    const ProblemTargets targets(m_workspace.project());
    for (const Diagnostic& problem : m_workspace.builds().problems()) {
        const QString asset = targets.assetOf(problem);
        if (asset.isEmpty() || problem.severity == Severity::Note)
            continue;
        m_messages[asset] << severityName(problem.severity) + ": " + problem.message;
        for (const QString& path : lineOf(asset))
            m_severities[path] = std::max(m_severities.value(path, Severity::Note), problem.severity);
    }
}

void AssetModel::updateUnsaved() {
    const Document& document = m_workspace.document();
    QStringList changed = document.assetsWithUnsavedSettings() + assetsReading(document.project(), document.unsaved());
    for (const auto& file : document.unsaved())
        changed << file.first;
    m_unsaved.clear();
    for (const QString& start : changed) {
        for (const QString& path : lineOf(start))
            m_unsaved << path;
    }
}

Qt::ItemFlags AssetModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QStandardItemModel::flags(index) & ~Qt::ItemIsEditable;
    return rowOf(index) == Row::Unused || rowOf(index) == Row::Scene ? flags & ~Qt::ItemIsDragEnabled : flags;
}

QModelIndex AssetModel::indexOf(const QString& id) const {
    return indexFromItem(m_items.value(id));
}

QStringList AssetModel::assetsIn(const QModelIndex& parent) const {
    if (rowOf(parent) == Row::Unused || rowOf(parent) == Row::Scene)
        return {};
    if (rowOf(parent) != Row::Folder && rowOf(parent) != Row::File)
        return {pathOf(parent)};
    QStringList ids;
    for (int row = 0; row < rowCount(parent); ++row) {
        const QModelIndex child = index(row, 0, parent);
        ids += assetsIn(child);
        for (int below = 0; rowOf(child) == Row::Asset && below < rowCount(child); ++below) {
            const QModelIndex part = index(below, 0, child);
            const Asset* asset = rowOf(part) == Row::Asset ? m_workspace.project().find(pathOf(part)) : nullptr;
            if (asset && asset->origin == Asset::Origin::Source)
                ids << asset->id;
        }
    }
    return ids;
}

} // namespace wolf
