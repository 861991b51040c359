#include "app/features/assets/asset_model.h"
#include "app/features/assets/copied_lines.h"
#include "app/features/assets/folder_settings.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

#include <QLocale>

namespace wolf {
namespace {

QString factsOf(const Asset& asset, Size size, const ConvertedAsset* converted) {
    if (!asset.hasFile())
        return "not drawn";
    QStringList facts;
    if (const Size shown = converted ? converted->size : size; shown.area() > 0)
        facts << QStringLiteral("%1×%2").arg(shown.width).arg(shown.height);
    if (converted)
        facts << QLocale(QLocale::English).toString(qint64(asset.target().flashBytes(*converted))) + " B";
    if (!asset.settings().declared.runtime)
        facts << "not exported";
    return facts.join(QStringLiteral(" · "));
}

QString tipOf(const QStringList& lines, int role) {
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join('\n');
}

} // namespace

QVariant AssetModel::data(const QModelIndex& index, int role) const {
    const bool derived = role >= SymbolRole || role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole;
    if (!derived && (role != Qt::DisplayRole || placeOf(index) < 0))
        return QStandardItemModel::data(index, role);
    if (rowOf(index) == Row::Scene)
        return role == FactsRole ? QVariant("scene") : QVariant();
    const QString path = pathOf(index);
    const bool isDetail = placeOf(index) >= 0;
    if (role == UnsavedRole)
        return !isDetail && m_unsaved.contains(path);
    if (role == SeverityRole)
        return !isDetail && m_severities.contains(path) ? QVariant(static_cast<int>(m_severities[path])) : QVariant();
    if (rowOf(index) != Row::Asset && !isDetail)
        return otherData(index, role);
    const Asset* asset = m_workspace.project().find(path);
    return asset ? assetData(index, *asset, role) : QVariant();
}

QVariant AssetModel::otherData(const QModelIndex& index, int role) const {
    const Project& project = m_workspace.project();
    const QString path = pathOf(index);
    const auto unused = project.unused.find(path);
    const QString why = unused == project.unused.end() ? QString() : sentence(unused->second);
    if (role == FactsRole)
        return why.isEmpty() ? QStandardItemModel::data(index, role) : why;
    if (role == SymbolRole || role == PaletteRole)
        return {};
    if (!why.isEmpty())
        return tipOf({path + " is not exported.", why}, role);
    return tipOf(QStringList(path) + folderSettingLines(project, path), role);
}

QVariant AssetModel::assetData(const QModelIndex& index, const Asset& asset, int role) const {
    const BuiltAsset* built = m_workspace.builds().built(asset.id);
    const ConvertedAsset* converted = built ? built->converted.get() : nullptr;
    const int place = converted ? placeOf(index) : -1;
    QString name;
    QString symbol = asset.symbol;
    QString facts = factsOf(asset, m_workspace.builds().sizeOf(asset.id), converted);
    if (place >= 0 && rowOf(index) == Row::Clip && place < std::ssize(converted->clips)) {
        const Clip& clip = converted->clips[place];
        name = clip.tag.isEmpty() ? clip.symbol : clip.tag;
        symbol = clip.symbol;
        facts = counted(std::ssize(clip.steps), "frame");
    } else if (place >= 0 && rowOf(index) == Row::Variant && place < std::ssize(converted->variants)) {
        name = converted->variants[place].name;
        symbol = symbolsOfRow(asset, *converted, -1, place).front().name;
        facts = "variant";
    } else if (asset.givesProduct()) {
        facts = built && built->product ? built->product->facts(0) : asset.kind().name;
    } else if (asset.isAtlas()) {
        facts = counted(QStandardItemModel::data(index, FactsRole).toInt(), "sprite");
    }
    switch (role) {
    case Qt::DisplayRole:
        return name;
    case SymbolRole:
        return symbol;
    case PaletteRole:
        return place < 0 ? paletteLabel(asset.settings().palette) : QString();
    case FactsRole:
        return facts;
    default:
        const QString palette = asset.settings().palette.isEmpty() ? "Own palette" : asset.settings().palette;
        const auto more = std::ssize(asset.sequence) - 1;
        const QString files = asset.path + (more > 0 ? " and " + counted(more, "more file") : "");
        return tipOf(QStringList{files + (m_unsaved.contains(asset.id) ? " (unsaved)" : ""),
                                 asset.target().inCode(symbol), facts, palette} +
                         m_messages.value(asset.id),
                     role);
    }
}

} // namespace wolf
