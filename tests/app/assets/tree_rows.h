#pragma once

#include "tests/driver/editor.h"

#include <QTreeView>

/// The tree's visible rows, by their names.
namespace wolf::test {

inline QTreeView* treeOf(const Editor& editor) {
    return editor.find<QTreeView>("tree");
}

inline QModelIndexList rowsOf(const Editor& editor) {
    QModelIndexList rows;
    for (auto row = treeOf(editor)->model()->index(0, 0); row.isValid(); row = treeOf(editor)->indexBelow(row))
        rows << row;
    return rows;
}

inline QString namesIn(const Editor& editor) {
    QStringList names;
    for (const QModelIndex& row : rowsOf(editor))
        names << row.data().toString();
    return names.join(' ');
}

inline QModelIndex rowNamed(const Editor& editor, const QString& name) {
    return rowsOf(editor).at(namesIn(editor).split(' ').indexOf(name));
}

inline QPoint centreOf(const Editor& editor, const QString& name) {
    return treeOf(editor)->visualRect(rowNamed(editor, name)).center();
}

inline void clickRow(const Editor& editor, const QString& name, Qt::KeyboardModifiers keys = {}) {
    click(treeOf(editor)->viewport(), centreOf(editor, name), keys);
}

inline QColor thumbnailColour(const Editor& editor, const QString& name) {
    const QRect row = treeOf(editor)->visualRect(rowNamed(editor, name));
    return treeOf(editor)->viewport()->grab().toImage().pixelColor(row.x() + 18, row.center().y());
}

} // namespace wolf::test
