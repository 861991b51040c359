#include "app/features/overview/overview_model.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/review/causes.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace wolf {
namespace {

/// The larger, the earlier.
double weightOf(const Workspace& workspace, const Asset& asset, OverviewOrder order) {
    if (order == OverviewOrder::Damage)
        return workspace.reviews().figureOf(asset.id);
    const BuiltAsset* built = order == OverviewOrder::Flash ? workspace.builds().built(asset.id) : nullptr;
    if (built && built->product)
        return static_cast<double>(built->product->flashBytes());
    return built && built->converted ? static_cast<double>(asset.target().flashBytes(*built->converted)) : 0;
}

} // namespace

QString bytesText(std::int64_t bytes) {
    return QLocale(QLocale::English).toString(qint64(bytes)) + " B";
}

void OverviewModel::sortNames() {
    const std::vector<Asset>& assets = m_workspace.project().assets;
    std::vector<QString> keys(assets.size());
    std::ranges::transform(assets, keys.begin(), pathOrder, &Asset::id);
    m_byName.resize(assets.size());
    std::iota(m_byName.begin(), m_byName.end(), std::size_t{0});
    std::ranges::sort(m_byName, [&](std::size_t one, std::size_t other) { return keys[one] < keys[other]; });
}

bool OverviewModel::list(const OverviewQuery& query) {
    const std::vector<Asset>& assets = m_workspace.project().assets;
    if (m_byName.size() != assets.size())
        sortNames();
    struct Row {
        const Asset* asset;
        double weight;
    };
    std::vector<Row> rows;
    QHash<QString, qsizetype> held;
    for (qsizetype row = 0; query.holdsOrder && row < m_ids.size(); ++row)
        held.insert(m_ids[row], row);
    const AssetSieve sieve(m_workspace, query.filter);
    const QString start = query.folder.isEmpty() ? QString() : query.folder + '/';
    for (const std::size_t place : m_byName) {
        if (const Asset& asset = assets[place];
            asset.isForTheGame() && asset.id.startsWith(start) && (held.contains(asset.id) || sieve.passes(asset)))
            rows.push_back({&asset, weightOf(m_workspace, asset, query.order)});
    }
    std::ranges::stable_sort(rows, [&](const Row& one, const Row& other) {
        return query.order == OverviewOrder::Palette ? one.asset->settings().palette < other.asset->settings().palette
                                                     : one.weight > other.weight;
    });
    if (query.holdsOrder)
        std::ranges::stable_sort(rows, {}, [&](const Row& row) { return held.value(row.asset->id, held.size()); });
    QStringList ids;
    ids.reserve(std::ssize(rows));
    for (const Row& row : rows)
        ids << row.asset->id;
    if (ids == m_ids)
        return false;
    // As many rows as before need no new layout.
    const bool resized = ids.size() != m_ids.size();
    if (resized)
        beginResetModel();
    m_ids = ids;
    if (resized)
        endResetModel();
    return true;
}

QItemSelection OverviewModel::rowsOf(const QStringList& ids) const {
    const QSet<QString> wanted(ids.begin(), ids.end());
    QItemSelection rows;
    for (int row = 0; row < m_ids.size(); ++row) {
        const int first = row;
        while (row < m_ids.size() && wanted.contains(m_ids[row]))
            ++row;
        if (row > first)
            rows.select(index(first), index(row - 1));
    }
    return rows;
}

int OverviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

QVariant OverviewModel::data(const QModelIndex& index, int role) const {
    const QString id = m_ids.value(index.row());
    if (role == Qt::DisplayRole)
        return id.section('/', -1);
    const Asset* asset = m_workspace.project().find(id);
    if (!asset || (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole))
        return {};
    QStringList lines{id, asset->target().inCode(asset->symbol), "Palette: " + paletteLabel(asset->settings().palette)};
    if (const AssetReview* review = m_workspace.reviews().of(id)) {
        lines << "Damage " + damageText(review->damage.figure);
        for (const QString& cause : causesOf(review->damage))
            lines << sentence(cause);
    }
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join('\n');
}

} // namespace wolf
