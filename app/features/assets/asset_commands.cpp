#include "app/features/assets/asset_commands.h"

#include "app/features/assets/asset_tree.h"
#include "app/features/assets/copied_lines.h"
#include "app/features/assets/folder_settings.h"
#include "app/features/assets/lesser_rows.h"
#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/asset_name.h"
#include "core/changes/assets/use_file.h"
#include "core/changes/follow/follow.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace wolf {
namespace {

using NewPaths = std::map<QString, QString>;

std::vector<QString> selectedAssets(const AssetTree& tree) {
    const QStringList ids = tree.selectedIds();
    return {ids.begin(), ids.end()};
}

bool confirmed(Shell& shell, const QString& verb, const QString& question, const QStringList& names) {
    constexpr qsizetype mostNames = 10;
    QMessageBox box(QMessageBox::Question, verb, {}, QMessageBox::Cancel, &shell);
    box.setTextFormat(Qt::PlainText);
    box.setText(verb + ' ' + question + "\n\n" + names.mid(0, mostNames).join('\n') +
                (names.size() > mostNames ? "\n…" : ""));
    const QPushButton* proceed = box.addButton('&' + verb, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == proceed;
}

/// What the user typed, as a path under Images/ with single forward slashes.
QString pathFromInput(const Project& project, QString typed) {
    QStringList parts{project.snapshot.paths.images};
    for (const QString& part : typed.replace('\\', '/').split('/'))
        parts << part.trimmed();
    parts.removeAll({});
    return parts.join('/');
}

NewPaths intoFolder(const QStringList& paths, const QString& folder) {
    NewPaths wanted;
    for (const QString& path : paths) {
        if (folder != path && !folder.startsWith(path + '/'))
            wanted[path] = folder + '/' + path.section('/', -1);
    }
    return wanted;
}

void move(Shell& shell, const QString& label, const NewPaths& wanted) {
    shell.workspace().document().edit(label, meansNothing(),
                                      [&wanted](const Project& project) { return movePaths(project, wanted); });
}

void askToMove(Shell& shell, const AssetTree& tree) {
    const QStringList paths = tree.chosenPaths();
    const Project& project = shell.workspace().project();
    QStringList folders{QString()};
    for (const Asset& asset : project.assets)
        folders << project.snapshot.paths.underImages(asset.path).section('/', 0, -2);
    folders.removeDuplicates();
    folders.sort(Qt::CaseInsensitive);
    FormDialog dialog(&shell, "Move to Folder", "Move");
    QComboBox* typed = dialog.addField("folder", "&Folder:", new QComboBox);
    typed->setEditable(true);
    typed->setCompleter(nullptr);
    typed->addItems(folders);
    const auto folder = [&] { return pathFromInput(project, typed->currentText()); };
    const auto check = [&] {
        return Verdict{assetNameFault(project.snapshot.paths.underImages(folder() + "/sprite"), project.target()),
                       "A folder in Images, old or new. Leave it empty for the top."};
    };
    if (dialog.ask(check))
        move(shell, "Move", intoFolder(paths, folder()));
}

/// A sprite that a table makes is named by that table, whatever its files are called.
void askToRenamePart(Shell& shell, const Asset& part) {
    const QString id = part.id;
    const QString file = part.path;
    FormDialog dialog(&shell, "Rename", "Rename");
    QLineEdit* typed = dialog.addText("name", "&Name:", part.table.key);
    typed->setFocus();
    typed->selectAll();
    const auto renamed = [&](const Project& project) {
        return moveAssets(project, {{id, file + '/' + typed->text().trimmed()}});
    };
    const auto check = [&] {
        followed(shell.workspace().project(), renamed(shell.workspace().project())); // Throws for a name that is taken.
        return Verdict{{},
                       "The symbol in the game's code becomes " +
                           shell.workspace().project().target().inCode(symbolFromName(typed->text().trimmed())) + '.'};
    };
    if (dialog.ask(check))
        shell.workspace().document().edit("Rename", meansNothing(), renamed);
}

/// The assets that are selected themselves, or by their folder or file, rather than by a clip or a variant.
QStringList wholeSprites(const AssetTree& tree) {
    QStringList ids;
    for (const QModelIndex& row : tree.selectionModel()->selection().indexes()) {
        if (AssetModel::placeOf(row) < 0)
            ids += static_cast<const AssetModel*>(tree.model())->assetsIn(row);
    }
    ids.removeDuplicates();
    return ids;
}

void askToRename(Shell& shell, const AssetTree& tree) {
    if (tree.isSceneChosen())
        return shell.command("scene.settings")->trigger();
    const Project& project = shell.workspace().project();
    const AssetModel::Row row = AssetModel::rowOf(tree.currentIndex());
    if (const std::vector<LesserRow> rows = chosenLesserRows(shell.workspace(), tree);
        !rows.empty() && wholeSprites(tree).isEmpty())
        return askToRenameRow(shell, rows.front());
    if (!shell.workspace().view().currentAsset())
        return;
    const Asset& current = *shell.workspace().view().currentAsset();
    if (row != AssetModel::Row::Folder && row != AssetModel::Row::File && current.origin != Asset::Origin::File) {
        if (current.origin == Asset::Origin::Entry)
            return shell.showError("The atlas names its entries. Rename this one there, or rename the whole atlas.");
        return askToRenamePart(shell, current);
    }
    const QStringList chosen = tree.chosenPaths();
    const QString path = chosen.size() == 1 ? chosen.first() : current.path;
    const bool isFile = project.find(path) || project.snapshot.contains(path);
    const QString extension = isFile ? path.mid(path.lastIndexOf('.')) : QString();
    const QString old = project.snapshot.paths.underImages(path.chopped(extension.size()));
    FormDialog dialog(&shell, "Rename", "Rename");
    QLineEdit* typed = dialog.addText("name", "&Name:", old);
    const auto start = static_cast<int>(old.lastIndexOf('/') + 1);
    typed->setFocus();
    typed->setSelection(start, static_cast<int>(old.size()) - start);
    const auto name = [&] {
        const QString text = typed->text().trimmed().replace('\\', '/');
        return text.endsWith(extension, Qt::CaseInsensitive) ? text.chopped(extension.size()) : text;
    };
    const auto wanted = [&] { return NewPaths{{path, pathFromInput(project, name()) + extension}}; };
    const auto check = [&] {
        if (const QString fault = assetNameFault(isFile ? name() : name() + "/sprite", project.target());
            !fault.isEmpty())
            return Verdict{fault};
        if (!isFile)
            return Verdict{{}, "The symbols in the game's code change with it."};
        followed(project, movePaths(project, wanted())); // Throws for a name that is taken.
        if (!project.find(path))
            return Verdict{{}, "The sprites that are made from it keep their symbols."};
        return Verdict{{},
                       "The symbol in the game's code becomes " +
                           shell.workspace().project().target().inCode(symbolFromName(name())) + '.'};
    };
    if (dialog.ask(check))
        move(shell, "Rename", wanted());
}

/// A part's row deletes the part. Its file goes only with the file's own row, or with a folder.
QSet<QString> filesToKeep(const Project& project, const AssetTree& tree) {
    QSet<QString> kept;
    QStringList wholes;
    for (const QModelIndex& row : tree.selectionModel()->selection().indexes()) {
        if (AssetModel::placeOf(row) >= 0)
            continue;
        const Asset* asset = project.find(AssetModel::pathOf(row));
        if (asset && asset->origin == Asset::Origin::Source && asset->sequence.size() <= 1)
            kept.unite({asset->inputs.begin(), asset->inputs.end()});
        else
            wholes << AssetModel::pathOf(row) + '/';
    }
    kept.removeIf([&](const QString& file) {
        return std::ranges::any_of(wholes, [&](const QString& whole) { return (file + '/').startsWith(whole); });
    });
    return kept;
}

void deleteSelected(Shell& shell, const AssetTree& tree) {
    if (tree.isSceneChosen())
        return shell.command("scene.delete")->trigger();
    Workspace& workspace = shell.workspace();
    const QStringList ids = wholeSprites(tree);
    std::vector<LesserRow> rows = chosenLesserRows(workspace, tree);
    std::erase_if(rows, [&ids](const LesserRow& row) { return ids.contains(row.path); });
    QStringList names = ids;
    for (const LesserRow& row : rows)
        names << describeRow(row);
    if (names.isEmpty())
        return;
    QModelIndex next = tree.currentIndex();
    while (next.isValid() &&
           (AssetModel::rowOf(next) != AssetModel::Row::Asset || ids.contains(AssetModel::pathOf(next))))
        next = tree.indexBelow(next);
    const QString nextId = AssetModel::pathOf(next);

    const QString what = rows.empty()        ? counted(ids.size(), "sprite")
                         : names.size() == 1 ? names.first()
                                             : counted(names.size(), "item");
    bool trashes = std::ranges::count(rows, AssetModel::Row::Unused, &LesserRow::kind) > 0;
    const auto remove = [&, kept = filesToKeep(workspace.project(), tree)](const Project& project) {
        Edit changes = deleteAssets(project, {ids.begin(), ids.end()}, kept);
        trashes |= std::ranges::any_of(changes.files, [](const auto& change) { return !change.second; });
        return changes;
    };
    if (names.size() > 1 && !confirmed(shell, "Delete", what + '?', names))
        return;
    Document& document = workspace.document();
    const auto removeRow = [&](const LesserRow& row) {
        return document.edit("Delete " + what, intentOfDeleting(row),
                             [&row](const Project& project) { return deleteRow(project, row); });
    };
    document.beginGesture();
    if (!(ids.isEmpty() || document.edit("Delete " + what, meansAssets(ids, Aspect::Symbols), remove)) ||
        !std::ranges::all_of(rows, removeRow))
        return document.cancelGesture();
    document.endGesture();
    // A deleted variant's effect remains, and would tint the sprite and its other variants if it stayed shown.
    ShownEffect& effect = workspace.view().effect();
    const auto isDeletedVariant = [&rows](const QString& name) {
        return std::ranges::any_of(
            rows, [&name](const LesserRow& row) { return row.kind == AssetModel::Row::Variant && row.name == name; });
    };
    if (isDeletedVariant(effect.name())) {
        const QString chosen = tree.currentIndex().data().toString();
        const bool isVariant = AssetModel::rowOf(tree.currentIndex()) == AssetModel::Row::Variant;
        effect.showVariant(isVariant && !isDeletedVariant(chosen) ? chosen : QString());
    }
    if (!ids.isEmpty())
        workspace.view().select({nextId});
    shell.showStatus("Deleted " + what +
                     (trashes ? ". The files go to the trash when you save." : ". No file is removed."));
}

void fillPaletteMenu(Workspace& workspace, const AssetTree& tree, QMenu& menu) {
    menu.clear();
    QSet<QString> used;
    for (const QString& path : workspace.view().selection()) {
        if (const Asset* asset = workspace.project().find(path))
            used << asset->settings().palette;
    }
    QStringList names{QString()};
    for (const PaletteFile& file : workspace.project().palettes) {
        if (file.usable)
            names << file.palette.name;
    }
    for (const QString& name : names) {
        QAction* action = menu.addAction(name.isEmpty() ? "Auto (its own colours)" : name, [&workspace, &tree, name] {
            workspace.document().edit("Assign palette", meansAssets(workspace.view().selection(), Aspect::Colours),
                                      [&](const Project& project) {
                                          return changeSettings(
                                              project, selectedAssets(tree),
                                              [&name](AssetSettings& settings) { assignPalette(settings, name); });
                                      });
        });
        action->setCheckable(true);
        action->setChecked(used == QSet<QString>{name});
    }
}

void useChosenFile(Workspace& workspace, const QString& path) {
    if (!workspace.document().edit("Export a file", meansNewAssets(),
                                   [&](const Project& project) { return useFile(project, path); }))
        return;
    if (const auto assets = workspace.project().assetsOf(path); !assets.empty())
        workspace.view().select({assets.front()->id});
}

void copyLines(Shell& shell, const AssetTree& tree, CopiedAs form) {
    const QString text = copiedLines(shell.workspace(), tree, form).join('\n');
    if (text.isEmpty())
        return shell.showStatus("Nothing to copy: the selection exports no symbol.");
    QGuiApplication::clipboard()->setText(text);
    shell.showStatus("Copied " + text.left(200).simplified());
}

} // namespace

void installAssetCommands(Shell& shell, AssetTree& tree) {
    Workspace& workspace = shell.workspace();
    const auto hasRows = [&tree] { return tree.selectionModel()->hasSelection(); };
    QObject::connect(tree.selectionModel(), &QItemSelectionModel::selectionChanged, &shell, &Shell::updateCommands);
    QObject::connect(&tree, &AssetTree::listed, &shell, &Shell::updateCommands);
    const auto add = [&](CommandId id, const QString& text, const char* keys, const QString& icon,
                         const std::function<void()>& run, Needs needs = Needs::Asset) {
        QAction* action = shell.addCommand(Menu::Sprite, {id, text, QKeySequence(keys), icon, needs, hasRows}, run);
        shell.addTreeAction(action);
        return action;
    };
    const auto separate = [&shell] { shell.addTreeAction(shell.menu(Menu::Sprite)->addSeparator()); };

    auto* palettes = new QMenu(&shell);
    palettes->setObjectName("sprite.palettes");
    QObject::connect(palettes, &QMenu::aboutToShow,
                     [&workspace, &tree, palettes] { fillPaletteMenu(workspace, tree, *palettes); });
    add("sprite.assign", "Assign &Palette", "", {}, {})->setMenu(palettes);
    shell.addTreeAction(shell.addCommand(Menu::Sprite, {"sprite.folderSetting", "Sett&ing for the Folder…"},
                                         [&] { askFolderSetting(shell, tree.folderAt(tree.currentIndex())); }));
    const auto isUsable = [&] { return canUseFile(workspace.project(), tree.chosenUnusedFile()); };
    shell.addTreeAction(
        shell.addCommand(Menu::Sprite, {"sprite.useFile", "E&xport This File Too", {}, "add", Needs::Project, isUsable},
                         [&] { useChosenFile(workspace, tree.chosenUnusedFile()); }));
    separate();
    add(
        "sprite.rename", "&Rename…", "F2", "rename", [&] { askToRename(shell, tree); }, Needs::Project);
    add("sprite.move", "&Move to Folder…", "", "folder", [&] { askToMove(shell, tree); });
    QAction* remove = add(
        "sprite.delete", "&Delete", "Del", "trash", [&] { deleteSelected(shell, tree); }, Needs::Project);
    remove->setShortcutContext(Qt::WidgetShortcut);
    shell.removeAction(remove);
    separate();
    add("sprite.copySymbol", "Copy &Symbol", "Ctrl+Shift+C", "copy", [&] { copyLines(shell, tree, CopiedAs::Symbol); });
    QAction* copyCode =
        add("sprite.copyCode", "Copy as &C++", "Ctrl+Alt+C", {}, [&] { copyLines(shell, tree, CopiedAs::Code); });
    QObject::connect(&workspace.document(), &Document::structureChanged, copyCode, [copyCode, &workspace] {
        copyCode->setText("Copy as &" + workspace.project().target().language());
    });
    separate();

    QObject::connect(&tree, &AssetTree::deleteRequested, remove, &QAction::trigger);
    // Queued, so that no dialog opens while the program that started the drag waits for its end.
    QObject::connect(
        &tree, &AssetTree::moveRequested, &shell,
        [&](const QString& folder) { move(shell, "Move", intoFolder(tree.chosenPaths(), folder)); },
        Qt::QueuedConnection);
    QObject::connect(&tree, &AssetTree::filesDropped, &shell, &Shell::artOffered, Qt::QueuedConnection);
}

} // namespace wolf
