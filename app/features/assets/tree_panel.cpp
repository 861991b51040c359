#include "app/features/assets/tree_panel.h"

#include "app/features/assets/asset_commands.h"
#include "app/features/assets/asset_tree.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/changes/assets/add_files.h"
#include "core/changes/assets/use_file.h"
#include "core/sources/source_format.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace wolf {
namespace {

/// Art that is dropped on the window joins the project. A project or another document is opened.
class WindowDrops : public QObject {
public:
    WindowDrops(Shell& shell, AssetTree& tree) : QObject(&shell), m_shell(shell), m_tree(tree) {
        shell.setAcceptDrops(true);
        shell.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QStringList files = filesIn(*drop->mimeData());
        drop->setDropAction(Qt::CopyAction);
        drop->setAccepted(!files.isEmpty());
        if (event->type() == QEvent::Drop && !files.isEmpty())
            QTimer::singleShot(0, this, [this, files] { take(files); });
        return true;
    }

private:
    void take(const QStringList& files) {
        const QString first = QDir::cleanPath(files.first());
        // A pack may have an "images" folder too, but none of a project's other files.
        const auto has = [&first](const char* name) { return QFileInfo::exists(first + '/' + name); };
        const bool isProject = findProjectRoot(first) == first && (has("Images/assets.toml") || has("tools/palettes") ||
                                                                   has("src") || has("wolfasset.toml"));
        if (!m_shell.workspace().document().isOpen() || isProject || first.endsWith("/index.json"))
            m_shell.openPath(first);
        else
            emit m_shell.artOffered(files, m_tree.folderAt(m_tree.currentIndex()));
    }

    Shell& m_shell;
    AssetTree& m_tree;
};

QWidget* noAssetPage(Shell& shell, const AssetTree& tree, QAction* add) {
    auto* page = new QWidget;
    page->setObjectName("noAsset");
    QWidget* heading = headingLabel("No sprites yet", 1.5);
    QLabel* hint = hintLabel({});
    hint->setObjectName("noAsset.hint");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    QWidget* addFiles = largeButton(add);
    QWidget* draw = largeButton(shell.command("sprite.new"));
    QWidget* use = largeButton(shell.command("sprite.useFile"));
    use->hide();
    for (QWidget* button : {addFiles, draw, use})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    column->addStretch();
    column->addWidget(heading);
    column->addWidget(hint);
    column->addLayout(buttons);
    column->addStretch();

    Workspace& workspace = shell.workspace();
    const auto update = [&workspace, &tree, heading, hint, addFiles, draw, use] {
        const Project& project = workspace.project();
        const auto unused = project.unused.find(tree.chosenUnusedFile());
        const bool isUnused = unused != project.unused.end();
        heading->setVisible(project.assets.empty() && !isUnused);
        addFiles->setVisible(!isUnused);
        draw->setVisible(!isUnused);
        use->setVisible(isUnused && canUseFile(project, unused->first));
        if (isUnused)
            hint->setText(unused->first + " is not exported.\n" + sentence(unused->second));
        else if (project.assets.empty())
            hint->setText("Drop pictures or a whole pack here, or save them into the Images folder.");
        else
            hint->setText("Choose a sprite in the tree to see it as the device draws it.");
    };
    QObject::connect(&workspace.document(), &Document::structureChanged, page, update);
    QObject::connect(tree.selectionModel(), &QItemSelectionModel::selectionChanged, page, update);
    return page;
}

QMenu* menuOfRow(Shell& shell, const AssetTree& tree) {
    const QModelIndex row = tree.currentIndex();
    const CommandIds changes{"sprite.rename", "sprite.delete"};
    const CommandIds copies{"sprite.copySymbol", "sprite.copyCode"};
    if (tree.isSceneChosen())
        return shell.contextMenu({CommandIds{"scene.settings", "scene.delete"}, CommandIds{"scene.png", "scene.gif"},
                                  CommandIds{"scene.new"}});
    if (AssetModel::rowOf(row) == AssetModel::Row::Clip)
        return shell.contextMenu({CommandIds{"animation.play", "animation.newClip", "scene.add"}, changes, copies});
    if (AssetModel::rowOf(row) == AssetModel::Row::Variant)
        return shell.contextMenu({CommandIds{"effects.add.recolour", "scene.add"}, changes, copies});
    const Asset* asset = shell.workspace().project().find(AssetModel::pathOf(row));
    if (asset && asset->origin != Asset::Origin::File && row.parent().isValid() &&
        AssetModel::rowOf(row.parent()) != AssetModel::Row::Folder) {
        return shell.contextMenu(
            {CommandIds{"view.sheet", "sprite.assign", "sprite.duplicate", "sprite.copyAsStrip", "scene.add"}, changes,
             copies});
    }
    QMenu* menu = shell.contextMenu({});
    menu->addActions(shell.treeActions());
    return menu;
}

QWidget* treePanel(Shell& shell, AssetTree* tree) {
    auto* words = new QLineEdit;
    words->setObjectName("tree.filter");
    words->setAccessibleName("Filter by name or palette");
    words->setPlaceholderText(words->accessibleName());
    words->setClearButtonEnabled(true);
    words->addAction(icon("search"), QLineEdit::LeadingPosition);
    shell.addCommand(Menu::Sprite, {"tree.find", "&Filter Sprites", QKeySequence("Ctrl+F"), "search"}, [&shell, words] {
        shell.showDock("sprites");
        words->setFocus();
        words->selectAll();
    });
    QAction* problems =
        shell.addCommand(Menu::Sprite, {"tree.withProblems", "Only Sprites with Pro&blems", {}, "warning"});
    problems->setCheckable(true);
    shell.menu(Menu::Sprite)->addSeparator();
    QLabel* noMatch = hintLabel("No sprite passes the filter.");
    noMatch->setObjectName("tree.noMatch");
    noMatch->setMargin(12);

    auto* panel = new QWidget;
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 6, 2, 5);
    row->setSpacing(2);
    row->addWidget(words);
    row->addWidget(actionButton(problems));
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(noMatch);
    column->addWidget(tree);

    Workspace& workspace = shell.workspace();
    const auto filter = [tree, words, problems] { tree->setFilter({words->text(), problems->isChecked()}); };
    QObject::connect(words, &QLineEdit::textChanged, tree, filter);
    QObject::connect(problems, &QAction::toggled, tree, filter);
    QObject::connect(tree, &AssetTree::listed, noMatch, [&workspace, noMatch](bool empty) {
        noMatch->setVisible(empty && !workspace.project().assets.empty());
    });
    QObject::connect(&workspace.document(), &Document::opened, tree, [tree, words, problems] {
        words->clear();
        problems->setChecked(false);
        tree->selectFirst();
    });
    QObject::connect(&shell, &Shell::documentChanged, tree, [tree] {
        if (tree->isVisible())
            tree->setFocus();
        // The panel has its final size only after the window's next layout.
        QTimer::singleShot(0, tree, [tree] {
            tree->scrollToTop();
            tree->scrollTo(tree->currentIndex());
        });
    });
    return panel;
}

} // namespace

void installTree(Shell& shell) {
    auto* tree = new AssetTree(shell.workspace());
    shell.addDock(DockPlace::Left, {"sprites", "Sprites"}, treePanel(shell, tree));
    new WindowDrops(shell, *tree);
    QObject::connect(tree, &AssetTree::sceneChosen, tree, [&shell, tree] {
        shell.showView("scene");
        tree->setFocus();
    });
    QObject::connect(tree, &QTreeView::doubleClicked, tree, [&shell](const QModelIndex& row) {
        if (AssetModel::rowOf(row) == AssetModel::Row::Asset)
            shell.showCurrentAsset();
    });

    QAction* add =
        shell.addCommand(Menu::File, {"sprite.add", "&Add Files…", QKeySequence("Ctrl+I"), "add"}, [&shell, tree] {
            const QString kinds = QString("Art (%1)").arg(inputPatterns().join(' '));
            const QStringList files = QFileDialog::getOpenFileNames(&shell, "Add Files", {}, kinds);
            emit shell.artOffered(files, tree->folderAt(tree->currentIndex()));
        });
    shell.addTreeAction(add);
    installAssetCommands(shell, *tree);
    shell.addPage("sprite", noAssetPage(shell, *tree, add),
                  [&shell] { return !shell.workspace().view().currentAsset(); });

    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(tree, &QWidget::customContextMenuRequested, tree, [&shell, tree](const QPoint& at) {
        menuOfRow(shell, *tree)->popup(tree->viewport()->mapToGlobal(at));
    });
}

} // namespace wolf
