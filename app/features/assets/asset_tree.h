#pragma once

#include "app/features/assets/asset_model.h"

#include <QSet>
#include <QTreeView>

class QMimeData;

namespace wolf {

/// Shows an AssetModel, and keeps its selection and the workspace's the same. A folder selects all that is
/// listed in it. A row that is filtered out or folded away is never selected.
class AssetTree : public QTreeView {
    Q_OBJECT

public:
    explicit AssetTree(Workspace& workspace);

    void setFilter(const SpriteFilter& filter);
    void selectFirst();

    QStringList selectedIds() const;
    /// The paths of the selected folders and files, without those inside a selected folder. While the filter hides
    /// some assets, those that are selected and no folders.
    QStringList chosenPaths() const;
    /// The selected row, when that is a picture that the export passes over; otherwise empty.
    QString chosenUnusedFile() const;
    bool isSceneChosen() const;
    /// Where added files go: the row's own folder, the asset's, or Images.
    QString folderAt(const QModelIndex& index) const;
    /// What a drag of the selected rows carries.
    QMimeData* draggedRows() const;

signals:
    void listed(bool empty);
    void filesDropped(const QStringList& files, const QString& folder);
    /// chosenPaths() were dragged onto a folder.
    void moveRequested(const QString& folder);
    void deleteRequested();
    void sceneChosen();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void relist();
    void expandFolders(const QModelIndex& parent);
    void unfold(const QModelIndex& row);
    void showSelection();
    void followEffect();
    void keepSelected(const QStringList& ids);
    void deselectFiltered();
    void hideRowsOf(const QModelIndex& parent);
    bool canTake(const QDropEvent& event) const;

    Workspace& m_workspace;
    AssetModel* m_model;
    SpriteFilter m_filter;
    QSet<QString> m_collapsed;
    QSet<QString> m_unfolded; ///< by the user, although they have clips
    bool m_arranging = false;
    bool m_syncing = false;
};

/// The local files in a drag.
QStringList filesIn(const QMimeData& data);

} // namespace wolf
