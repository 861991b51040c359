#include "app/features/help/finder.h"

#include "app/features/help/menu_items.h"
#include "app/shell/shell.h"
#include "app/widgets/roomy_rows.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/scenes/scenes_toml.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace wolf {
namespace {

constexpr int mostFinds = 60;

struct Find {
    QString name;
    QString place; ///< its menu or its symbol, which is searched too
    QString keys;
    std::function<void()> go;
};

std::vector<Find> allFinds(Shell& shell) {
    std::vector<Find> finds;
    for (const MenuItem& item : menuItemsOf(*shell.menuBar())) {
        if (item.action->isEnabled() && item.action != shell.command("edit.find"))
            finds.push_back({item.text, item.menu, item.keys, [action = item.action] { action->trigger(); }});
    }
    const Project& project = shell.workspace().project();
    for (const Asset& asset : project.assets) {
        finds.push_back({project.snapshot.paths.underImages(asset.id), asset.symbol, {}, [&shell, id = asset.id] {
                             shell.workspace().view().select({id});
                             if (shell.currentView() == "scene")
                                 shell.showCurrentAsset();
                         }});
    }
    for (const WrittenScene& written : readScenes(project.snapshot).scenes) {
        finds.push_back({written.scene.name, "Scene", {}, [&shell, name = written.scene.name] {
                             shell.workspace().view().showScene(name);
                             shell.showView("scene");
                         }});
    }
    return finds;
}

/// Lower is better; -1 when a word is missing.
int rankOf(const Find& find, const QStringList& words) {
    int rank = 0;
    for (const QString& word : words) {
        const qsizetype at = find.name.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0 && !find.place.contains(word, Qt::CaseInsensitive))
            return -1;
        const bool startsName = at == 0 || (at > 0 && find.name[at - 1] == '/');
        rank += startsName ? 0 : at < 0 ? 3 : find.name[at - 1].isLetter() ? 2 : 1;
    }
    return rank;
}

class Finder : public QDialog {
public:
    explicit Finder(Shell& shell) : QDialog(&shell), m_finds(allFinds(shell)) {
        setWindowTitle("Find");
        m_words->setObjectName("find.words");
        m_words->setAccessibleName("Find a command, an asset or a scene");
        m_words->setPlaceholderText(m_words->accessibleName());
        m_words->addAction(icon("search"), QLineEdit::LeadingPosition);
        m_words->setMinimumHeight(32);
        m_words->installEventFilter(this);
        m_list->setObjectName("find.list");
        m_list->setAccessibleName("What was found");
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setItemDelegate(new RoomyRows(m_list));
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->setColumnWidth(1, 180);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_words);
        column->addWidget(m_list);
        resize(600, 380);
        connect(m_words, &QLineEdit::textChanged, this, &Finder::list);
        connect(m_words, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        list();
    }

    std::function<void()> chosen() const {
        const QTreeWidgetItem* row = m_list->currentItem();
        return row ? m_finds[row->data(0, Qt::UserRole).toInt()].go : nullptr;
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
            return QDialog::eventFilter(watched, event);
        QCoreApplication::sendEvent(m_list, event);
        return true;
    }

private:
    void list() {
        const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
        std::vector<std::pair<int, int>> ranked;
        for (int place = 0; place < std::ssize(m_finds); ++place) {
            if (const int rank = rankOf(m_finds[place], words); rank >= 0)
                ranked.emplace_back(rank, place);
        }
        std::ranges::sort(ranked);
        ranked.resize(std::min<std::size_t>(ranked.size(), mostFinds));
        m_list->clear();
        for (const auto& [rank, place] : ranked) {
            const Find& find = m_finds[place];
            auto* row = new QTreeWidgetItem(m_list, {find.name, find.place, find.keys});
            row->setData(0, Qt::UserRole, place);
            row->setForeground(1, toneColour(Tone::MutedText));
            row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    std::vector<Find> m_finds;
    QLineEdit* m_words = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace

void installFinder(Shell& shell) {
    shell.menu(Menu::Edit)->addSeparator();
    const Command find{"edit.find", "&Find Anything…", Qt::CTRL | Qt::Key_K, "search", Needs::Nothing};
    shell.addToToolBar(shell.addCommand(Menu::Edit, find,
                                        [&shell] {
                                            std::function<void()> go;
                                            if (Finder finder(shell); finder.exec() == QDialog::Accepted)
                                                go = finder.chosen();
                                            if (go)
                                                go();
                                        }),
                       Qt::RightEdge);
}

} // namespace wolf
