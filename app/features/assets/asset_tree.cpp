#include "app/features/assets/asset_tree.h"

#include "app/features/assets/asset_delegate.h"
#include "app/features/assets/copied_lines.h"
#include "app/workspace/dragged_items.h"
#include "app/workspace/workspace.h"

#include <QDrag>
#include <QDropEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QUrl>

namespace wolf {
namespace {

bool showsCurrentRow(const QTreeView& tree) {
    return tree.currentIndex().isValid() && tree.viewport()->rect().intersects(tree.visualRect(tree.currentIndex()));
}

bool isDeleteKey(const QKeyEvent& key) {
    return key.matches(QKeySequence::Delete);
}

QModelIndex variantRow(const QModelIndex& sprite, const QString& name) {
    for (int row = 0; sprite.isValid() && row < sprite.model()->rowCount(sprite); ++row) {
        const QModelIndex child = sprite.model()->index(row, 0, sprite);
        if (AssetModel::rowOf(child) == AssetModel::Row::Variant && child.data() == name)
            return child;
    }
    return {};
}

} // namespace

QStringList filesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files << url.toLocalFile();
    }
    return files;
}

AssetTree::AssetTree(Workspace& workspace) : m_workspace(workspace), m_model(new AssetModel(workspace, this)) {
    setObjectName("tree");
    setAccessibleName("Sprites");
    setModel(m_model);
    setItemDelegate(new AssetDelegate(workspace, this));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(12);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(false);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QTreeView::collapsed, this, &AssetTree::hideRowsOf);
    connect(this, &QTreeView::expanded, [this](const QModelIndex& row) {
        m_collapsed.remove(AssetModel::pathOf(row));
        if (!m_arranging)
            m_unfolded << AssetModel::pathOf(row);
    });
    connect(&workspace.document(), &Document::projectResolved, this, &AssetTree::relist);
    connect(&workspace.document(), &Document::structureChanged, this, [this] {
        if (!m_filter.words.isEmpty()) // The filter reads the names of palettes too.
            relist();
    });
    connect(&workspace.document(), &Document::historyChanged, this, [this] {
        m_model->updateUnsaved();
        viewport()->update();
    });
    connect(&workspace.view(), &ViewState::selectionChanged, this, &AssetTree::deselectFiltered);
    connect(&workspace.view(), &ViewState::selectionChanged, this, &AssetTree::showSelection);
    connect(&workspace.view(), &ViewState::currentAssetChanged, this, &AssetTree::showSelection);
    connect(&workspace.view(), &ViewState::currentClipChanged, this, [this] {
        if (m_syncing || AssetModel::rowOf(currentIndex()) != AssetModel::Row::Clip)
            return;
        const QScopedValueRollback syncing(m_syncing, true);
        setCurrentIndex(currentIndex().siblingAtRow(m_workspace.view().currentClip()));
    });
    connect(&workspace.builds(), &Builds::assetsBuilt, this, [this](const QStringList& paths) {
        const QPersistentModelIndex current = currentIndex();
        const bool wasThere = current.isValid();
        const bool wasInSight = showsCurrentRow(*this);
        {
            const QScopedValueRollback syncing(m_syncing, true);
            m_model->updateClipsAndVariants(paths);
        }
        for (const QString& path : paths)
            unfold(m_model->indexOf(path));
        if (wasThere && !current.isValid())
            showSelection();
        else if (wasInSight && !showsCurrentRow(*this)) // The rows of variants have come in above it.
            scrollTo(current);
        viewport()->update();
    });
    connect(&workspace.view().effect(), &ShownEffect::changed, this, &AssetTree::followEffect);
    connect(&workspace.reviews(), &Reviews::reviewed, this, [this] {
        if (m_filter.withProblems)
            relist();
    });
    connect(&workspace.builds(), &Builds::buildFinished, this, [this] {
        m_model->updateProblems();
        if (m_filter.withProblems)
            relist();
        viewport()->update();
    });
}

void AssetTree::setFilter(const SpriteFilter& filter) {
    m_filter = filter;
    m_collapsed.clear();
    relist();
}

void AssetTree::selectFirst() {
    QModelIndex first = m_model->index(0, 0);
    while (first.isValid() && AssetModel::rowOf(first) != AssetModel::Row::Asset)
        first = indexBelow(first);
    if (first.isValid())
        m_workspace.view().select({AssetModel::pathOf(first)});
}

void AssetTree::relist() {
    viewport()->update();
    const bool isFoldedAway =
        m_model->indexOf(m_workspace.view().currentId()).isValid() && !selectionModel()->hasSelection();
    bool changed = false;
    {
        const QScopedValueRollback syncing(m_syncing, true);
        changed = m_model->list(m_filter);
    }
    if (changed) {
        expandFolders({});
        deselectFiltered();
        if (!isFoldedAway)
            showSelection();
    }
    emit listed(m_model->rowCount() == 0);
}

void AssetTree::expandFolders(const QModelIndex& parent) {
    for (int row = 0; row < m_model->rowCount(parent); ++row) {
        const QModelIndex index = m_model->index(row, 0, parent);
        unfold(index);
        expandFolders(index);
    }
}

void AssetTree::unfold(const QModelIndex& row) {
    if (!row.isValid() || !m_model->hasChildren(row))
        return;
    const QScopedValueRollback arranging(m_arranging, true);
    if (!m_collapsed.contains(AssetModel::pathOf(row)))
        expand(row);
    // One file's clips could fill the tree, and the timeline shows them anyway.
    if (AssetModel::rowOf(m_model->index(0, 0, row)) == AssetModel::Row::Clip && currentIndex().parent() != row &&
        !m_unfolded.contains(AssetModel::pathOf(row)))
        collapse(row);
}

// With no other left, the current sprite stays in the views. It has no selected row, so no command here acts on it.
void AssetTree::keepSelected(const QStringList& ids) {
    ViewState& view = m_workspace.view();
    view.select(ids, ids.isEmpty() || ids.contains(view.currentId()) ? view.currentId() : QString());
}

void AssetTree::deselectFiltered() {
    QStringList ids = m_workspace.view().selection();
    const AssetSieve sieve(m_workspace, m_filter);
    const auto isHidden = [&](const QString& id) {
        const Asset* asset = m_workspace.project().find(id);
        return !asset || !sieve.passes(*asset);
    };
    if (ids.removeIf(isHidden) > 0)
        keepSelected(ids);
}

void AssetTree::hideRowsOf(const QModelIndex& parent) {
    m_collapsed << AssetModel::pathOf(parent);
    QItemSelection hidden;
    for (const QItemSelectionRange& rows : selectionModel()->selection()) {
        for (QModelIndex above = rows.parent(); above.isValid(); above = above.parent()) {
            if (above == parent)
                hidden << rows;
        }
    }
    if (hidden.isEmpty())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    selectionModel()->select(hidden, QItemSelectionModel::Deselect);
    keepSelected(selectedIds());
}

QStringList AssetTree::selectedIds() const {
    QStringList ids;
    for (const QModelIndex& row : selectionModel()->selection().indexes())
        ids += m_model->assetsIn(row);
    ids.removeDuplicates();
    return ids;
}

void AssetTree::showSelection() {
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    // Runs of neighbours make one range, as Qt is slow with thousands of them.
    QItemSelection rows;
    for (const QString& path : m_workspace.view().selection()) {
        const QModelIndex index = m_model->indexOf(path);
        if (!rows.isEmpty() && index.isValid() && index.siblingAtRow(index.row() - 1) == rows.last().bottomRight())
            rows.last() = {rows.last().topLeft(), index};
        else if (index.isValid())
            rows.select(index, index);
    }
    for (const QItemSelectionRange& run : std::as_const(rows)) {
        for (QModelIndex above = run.parent(); above.isValid(); above = above.parent())
            expand(above);
    }
    const QModelIndex current = m_model->indexOf(m_workspace.view().currentId());
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    scrollTo(current);
}

void AssetTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const QModelIndexList rows = selectionModel()->selection().indexes();
    if (isSceneChosen()) {
        m_workspace.view().showScene(AssetModel::pathOf(rows.first()));
        return emit sceneChosen();
    }
    const QStringList paths = selectedIds();

    // With the keyboard the selection changes before the current row does.
    const QModelIndex focus = rows.size() == 1 ? rows.first() : currentIndex();
    QString current = AssetModel::pathOf(focus);
    if (!paths.contains(current))
        current = paths.contains(m_workspace.view().currentId()) ? m_workspace.view().currentId() : QString();
    m_workspace.view().select(paths, current);
    if (current != AssetModel::pathOf(focus))
        return;
    ShownEffect& effect = m_workspace.view().effect();
    if (AssetModel::rowOf(focus) == AssetModel::Row::Clip)
        m_workspace.view().setCurrentClip(AssetModel::placeOf(focus));
    else if (AssetModel::rowOf(focus) == AssetModel::Row::Variant)
        effect.showVariant(focus.data().toString());
    else if (variantRow(focus, effect.name()).isValid())
        effect.show({});
}

void AssetTree::followEffect() {
    if (m_syncing || AssetModel::rowOf(currentIndex()) != AssetModel::Row::Variant)
        return;
    const QModelIndex sprite = currentIndex().parent();
    const QModelIndex variant = variantRow(sprite, m_workspace.view().effect().name());
    const QScopedValueRollback syncing(m_syncing, true);
    setCurrentIndex(variant.isValid() ? variant : sprite);
}

QString AssetTree::chosenUnusedFile() const {
    const QItemSelection rows = selectionModel()->selection();
    const bool isOne = rows.size() == 1 && rows.first().height() == 1;
    const QModelIndex row = isOne ? QModelIndex(rows.first().topLeft()) : QModelIndex();
    return AssetModel::rowOf(row) == AssetModel::Row::Unused ? AssetModel::pathOf(row) : QString();
}

bool AssetTree::isSceneChosen() const {
    const QItemSelection rows = selectionModel()->selection();
    return rows.size() == 1 && rows.first().height() == 1 &&
           AssetModel::rowOf(rows.first().topLeft()) == AssetModel::Row::Scene;
}

QStringList AssetTree::chosenPaths() const {
    QStringList folders;
    for (const QModelIndex& row : selectionModel()->selection().indexes()) {
        if (AssetModel::rowOf(row) == AssetModel::Row::Folder && m_filter.words.isEmpty() && !m_filter.withProblems)
            folders << AssetModel::pathOf(row);
    }
    QStringList chosen = folders;
    for (const QString& id : selectedIds())
        chosen << m_workspace.project().find(id)->path;
    chosen.removeDuplicates();
    chosen.removeIf([&folders](const QString& path) {
        return std::ranges::any_of(folders, [&path](const QString& folder) { return path.startsWith(folder + '/'); });
    });
    return chosen;
}

QString AssetTree::folderAt(const QModelIndex& index) const {
    if (!index.isValid())
        return m_workspace.project().snapshot.paths.images;
    return AssetModel::rowOf(index) == AssetModel::Row::Folder ? AssetModel::pathOf(index) : folderAt(index.parent());
}

bool AssetTree::event(QEvent* event) {
    // Elsewhere in the window, Delete is about pixels or slots.
    if (event->type() == QEvent::ShortcutOverride && isDeleteKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    // The panels under the tree differ between workspaces, and must not push the current row out of sight.
    const bool keepsRow = event->type() == QEvent::Resize && isVisible() && showsCurrentRow(*this);
    const bool handled = QTreeView::event(event);
    if (keepsRow)
        scrollTo(currentIndex());
    return handled;
}

void AssetTree::keyPressEvent(QKeyEvent* event) {
    if (isDeleteKey(*event))
        emit deleteRequested();
    else
        QTreeView::keyPressEvent(event);
}

void AssetTree::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    QStringList visible;
    for (QModelIndex row = indexAt({}); row.isValid() && visualRect(row).top() < height(); row = indexBelow(row)) {
        if (AssetModel::rowOf(row) == AssetModel::Row::Asset)
            visible << AssetModel::pathOf(row);
    }
    m_workspace.builds().setVisibleAssets(visible);
}

QMimeData* AssetTree::draggedRows() const {
    std::vector<SceneItem> items;
    for (const std::vector<ExportedSymbol>& symbols : selectedSymbols(m_workspace, *this)) {
        if (!symbols.empty())
            items.push_back({symbols.front().name});
    }
    for (const QString& id : selectedIds()) {
        if (const Asset* asset = m_workspace.project().find(id); asset && asset->settings().kind == AssetKind::Font)
            items.push_back({asset->symbol});
    }
    return draggedItems(items);
}

void AssetTree::startDrag(Qt::DropActions) {
    auto* drag = new QDrag(this);
    drag->setMimeData(draggedRows());
    drag->setPixmap(viewport()->grab(visualRect(currentIndex())));
    drag->exec(Qt::CopyAction);
}

bool AssetTree::canTake(const QDropEvent& event) const {
    // A clip or a variant can go into a scene, but into no folder.
    return event.source() == this ? AssetModel::placeOf(currentIndex()) < 0 : !filesIn(*event.mimeData()).isEmpty();
}

void AssetTree::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(canTake(*event));
}

void AssetTree::dragMoveEvent(QDragMoveEvent* event) {
    QTreeView::dragMoveEvent(event); // scrolls at the edges
    // Never a move, which would let a file manager delete the originals.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(canTake(*event));
}

void AssetTree::dropEvent(QDropEvent* event) {
    const QString folder = folderAt(indexAt(event->position().toPoint()));
    stopAutoScroll();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (event->source() == this)
        emit moveRequested(folder);
    else
        emit filesDropped(filesIn(*event->mimeData()), folder);
}

} // namespace wolf
