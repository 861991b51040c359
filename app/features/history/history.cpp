#include "app/features/history/history.h"

#include "app/shell/shell.h"
#include "app/widgets/banner.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "exporters/plan/export.h"

#include <QMenu>
#include <QPointer>
#include <QStatusBar>

namespace wolf {
namespace {

QString filesText(const QStringList& paths) {
    return paths.size() == 1 ? paths.first() : paths.first() + " and " + counted(paths.size() - 1, "other file");
}

QString conflictText(const Document& document) {
    const auto firstFew = [](const QStringList& names, const QString& separator) {
        constexpr qsizetype most = 4;
        return names.mid(0, most).join(separator) +
               (names.size() > most ? QString(" and %1 more").arg(names.size() - most) : QString());
    };
    QStringList places;
    for (const QString& path : document.conflicts()) {
        const QStringList keys = document.conflictingKeys(path);
        places << (keys.isEmpty() ? path : firstFew(keys, ", ") + " in " + path);
    }
    if (places.isEmpty())
        return {};
    return (document.conflictsComeFromRestoring()
                ? "The restored work conflicts with later changes. Keep Mine takes the restored, and Reload the later: "
                : "Your edits conflict with another program's. Keep Mine or Reload settles only these: ") +
           firstFew(places, "; ") + '.';
}

// A field commits its text when it loses the focus, and what the user has typed belongs in the save.
void commitTyping(const Shell& shell) {
    const QPointer<QWidget> field = shell.focusWidget();
    if (!field || !field->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    field->clearFocus();
    if (field)
        field->setFocus();
}

void reportExport(Shell& shell, const ExportReport& report) {
    const int errors = countOf(report.problems, Severity::Error);
    if (errors == 0)
        return shell.showStatus(QString("Exported: %1").arg(summaryLine(report)));
    shell.showStatus(QString("The export has %1: %2").arg(counted(errors, "error"), summaryLine(report)));
    shell.showDock("problems");
}

void installSaving(Shell& shell) {
    Workspace& workspace = shell.workspace();
    shell.addToToolBar(
        shell.addCommand(Menu::File, {"file.save", "&Save", QKeySequence("Ctrl+S"), "save", Needs::Document}, [&] {
            commitTyping(shell);
            if (workspace.document().save())
                shell.showStatus("Saved");
        }));
    shell.addToToolBar(
        shell.addCommand(Menu::File, {"file.export", "Save and &Export", QKeySequence("Ctrl+E"), "export"}, [&] {
            commitTyping(shell);
            if (workspace.builds().saveAndExport())
                shell.showStatus("Exporting…");
        }));
    shell.menu(Menu::File)->addSeparator();
    QObject::connect(&workspace.builds(), &Builds::exported, &shell,
                     [&shell](const ExportReport& report) { reportExport(shell, report); });
}

/// "Pencil on HERO".
QString stepText(const QString& label, const QString& subject) {
    return subject.isEmpty() || label.contains(subject) ? label : label + " on " + subject;
}

void bringIntoView(ViewState& view, const Subject& subject) {
    if (!subject.assets.isEmpty() && !subject.assets.contains(view.currentId()))
        view.select(subject.assets);
    if (subject.frame && subject.redrawn)
        view.setCurrentFrame(*subject.frame);
    if (!subject.palette.isEmpty())
        view.inspectPalette(subject.palette);
}

void installUndo(Shell& shell) {
    Workspace& workspace = shell.workspace();
    Document& document = workspace.document();
    QAction* undo =
        shell.addCommand(Menu::Edit,
                         {"edit.undo", "&Undo", QKeySequence("Ctrl+Z"), "undo", Needs::Document,
                          [&document] { return !document.undoLabel().isEmpty(); }},
                         [&] {
                             document.undo();
                             shell.showStatus("Undone: " + stepText(document.redoLabel(), document.redoSubject()));
                         });
    QAction* redo =
        shell.addCommand(Menu::Edit,
                         {"edit.redo", "&Redo", QKeySequence("Ctrl+Y"), "redo", Needs::Document,
                          [&document] { return !document.redoLabel().isEmpty(); }},
                         [&] {
                             document.redo();
                             shell.showStatus("Redone: " + stepText(document.undoLabel(), document.undoSubject()));
                         });
    const auto clearStatus = [bar = shell.statusBar()] {
        if (bar->currentMessage().startsWith("Undone: ") || bar->currentMessage().startsWith("Redone: "))
            bar->clearMessage();
    };
    QObject::connect(&document, &Document::edited, &shell, clearStatus);
    QObject::connect(&document, &Document::opened, &shell, clearStatus);
    redo->setShortcuts({redo->shortcut(), QKeySequence("Ctrl+Shift+Z")});
    shell.menu(Menu::Edit)->addSeparator();
    auto* separator = new QAction(&shell);
    separator->setSeparator(true);
    for (QAction* action : {separator, undo, redo})
        shell.addToToolBar(action);

    QObject::connect(&document, &Document::historyChanged, &shell, [&document, undo, redo] {
        undo->setText(("&Undo " + stepText(document.undoLabel(), document.undoSubject()).replace('&', "&&")).trimmed());
        redo->setText(("&Redo " + stepText(document.redoLabel(), document.redoSubject()).replace('&', "&&")).trimmed());
    });
    QObject::connect(&document, &Document::revisited, &shell,
                     [&workspace](const Subject& subject) { bringIntoView(workspace.view(), subject); });
}

void installBanners(Shell& shell) {
    Workspace& workspace = shell.workspace();
    auto* conflict = new Banner(Tone::Warning);
    conflict->setObjectName("conflict");
    conflict->addButton("conflict.keep", "Keep Mine", [&workspace] { workspace.document().keepConflicts(); });
    conflict->addButton("conflict.reload", "Reload", [&workspace] { workspace.document().reloadConflicts(); });
    shell.addBanner(conflict);

    auto* recovery = new Banner(Tone::Accent);
    recovery->setObjectName("recovery");
    recovery->addButton("recovery.restore", "Restore", [&workspace] { workspace.document().recover(); });
    recovery->addButton("recovery.discard", "Discard", [&workspace] { workspace.document().discardRecoverable(); });
    shell.addBanner(recovery);

    QObject::connect(&workspace.document(), &Document::historyChanged, &shell, [&workspace, conflict, recovery] {
        conflict->setText(conflictText(workspace.document()));
        const QStringList paths = workspace.document().recoverable();
        recovery->setText(paths.isEmpty() ? QString()
                                          : "WolfAsset ended with unsaved changes to " + filesText(paths) + '.');
    });
}

} // namespace

void installHistory(Shell& shell) {
    installSaving(shell);
    installUndo(shell);
    installBanners(shell);
}

} // namespace wolf
