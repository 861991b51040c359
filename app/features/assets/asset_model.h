#pragma once

#include "app/workspace/asset_filter.h"
#include "core/base/diagnostic.h"

#include <QHash>
#include <QSet>
#include <QStandardItemModel>

namespace wolf {

class Workspace;
struct Asset;

/// The folders under Images/, their assets, and under each of those its clips, its variants and the parts of its file.
/// The scenes come last. Rows hold only paths and ids, and read the rest from the workspace when they are shown.
class AssetModel : public QStandardItemModel {
public:
    enum class Row {
        Folder,
        File, ///< that is no listed asset itself, but has parts that are
        Asset,
        Clip,
        Variant,
        Unused, ///< a picture that the export passes over
        Scene,  ///< its path is its name
    };
    enum Role {
        RowRole = Qt::UserRole,
        PathRole,  ///< the folder's or the file's path, or the Asset::id
        PlaceRole, ///< its position among the asset's clips or variants; otherwise -1
        SymbolRole,
        PaletteRole,
        FactsRole,    ///< "16×16 · 272 B"; of a folder or a file, how many assets it has; or why a picture is unused
        SeverityRole, ///< of its worst warning or error, or of those under it; invalid with none
        UnsavedRole,  ///< whether its files or settings, or any under it, have unsaved changes
    };

    AssetModel(Workspace& workspace, QObject* parent);

    static Row rowOf(const QModelIndex& index) { return static_cast<Row>(index.data(RowRole).toInt()); }
    static QString pathOf(const QModelIndex& index) { return index.data(PathRole).toString(); }
    static int placeOf(const QModelIndex& index) { return index.data(PlaceRole).toInt(); }

    /// Lists what passes the filter. Returns false, with the rows untouched, when they are the same.
    bool list(const SpriteFilter& filter);
    void updateClipsAndVariants(const QStringList& ids);
    void updateProblems();
    void updateUnsaved();

    QModelIndex indexOf(const QString& id) const;
    /// The row's own asset, or all that are listed inside a folder or a file. An atlas stands for its entries.
    QStringList assetsIn(const QModelIndex& index) const;

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Listed {
        Row row = Row::Asset;
        QString path;
        QString name;
        QString holder;
        bool isFile = true; ///< false: an asset that a table or an atlas makes

        bool operator==(const Listed&) const = default;
    };

    void addRows();
    QStandardItem* holderItem(const QString& path);
    /// The path or id, and those of all rows above it.
    QStringList lineOf(QString path) const;
    QVariant assetData(const QModelIndex& index, const Asset& asset, int role) const;
    QVariant otherData(const QModelIndex& index, int role) const;

    Workspace& m_workspace;
    std::vector<Listed> m_listed;
    QHash<QString, QStandardItem*> m_items;
    QHash<QString, QStandardItem*> m_holders;
    QSet<QString> m_unsaved;
    QHash<QString, Severity> m_severities;
    QHash<QString, QStringList> m_messages;
};

} // namespace wolf
