#include "app/features/help/manual.h"

#include "app/features/help/menu_items.h"
#include "app/shell/shell.h"
#include "app/widgets/roomy_rows.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace wolf {
namespace {

const QString manualFolder = ":/manual/";
const QString keysPage = "keys";

struct ManualPage {
    QString file;
    QString text;

    QString title() const { return text.section('\n', 0, 0).mid(2); }
};

QString listOfKeys(const Shell& shell) {
    QString text = "# Keys\n\nThe pages about drawing, animations and scenes tell what the mouse does there.\n";
    QString heading;
    for (const MenuItem& item : menuItemsOf(*shell.menuBar())) {
        if (item.keys.isEmpty())
            continue;
        if (const QString menu = item.menu.section(" > ", 0, 0); std::exchange(heading, menu) != menu)
            text += "\n## " + menu + "\n\n| key | command |\n| --- | --- |\n";
        text += "| `" + item.keys + "` | " + item.text + " |\n";
    }
    return text;
}

std::vector<ManualPage> manualPages(const Shell& shell) {
    QStringList files{"editor.md", "tutorial.md", keysPage};
    files += QDir(manualFolder).entryList({"*.md"});
    files.removeDuplicates();
    std::vector<ManualPage> pages;
    for (const QString& name : files) {
        QFile file(manualFolder + name);
        pages.push_back(
            {name, file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()) : listOfKeys(shell)});
    }
    return pages;
}

/// As a link names a heading.
QString slugOf(QString heading) {
    heading.removeIf(
        [](QChar letter) { return !letter.isLetterOrNumber() && letter != ' ' && letter != '-' && letter != '_'; });
    return heading.toLower().replace(' ', '-');
}

class Manual : public QDialog {
public:
    explicit Manual(Shell& shell) : QDialog(&shell), m_pages(manualPages(shell)) {
        setObjectName("manual");
        setWindowTitle("WolfAsset Manual");
        m_words->setObjectName("manual.words");
        m_words->setAccessibleName("Search the manual");
        m_words->setPlaceholderText(m_words->accessibleName());
        m_words->setClearButtonEnabled(true);
        m_contents->setObjectName("manual.contents");
        m_contents->setAccessibleName("Contents");
        m_contents->setItemDelegate(new RoomyRows(m_contents));
        m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const ManualPage& page : m_pages)
            m_contents->addItem(page.title());
        m_text->setObjectName("manual.text");
        m_text->setAccessibleName("The page");
        m_text->setOpenLinks(false);
        m_text->setSearchPaths({manualFolder});
        m_text->document()->setDocumentMargin(18);
        auto* grid = new QGridLayout(this);
        grid->addWidget(m_words, 0, 0);
        grid->addWidget(m_contents, 1, 0);
        grid->addWidget(m_text, 0, 1, 2, 1);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 4);
        resize(QSize(1120, 760).boundedTo(shell.size() * 0.92));

        connect(m_contents, &QListWidget::currentRowChanged, this, &Manual::showPage);
        connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
        connect(m_words, &QLineEdit::textChanged, this, &Manual::search);
        connect(m_words, &QLineEdit::returnPressed, this, [this] { m_text->find(m_words->text()); });
    }

    void follow(const QUrl& link) {
        if (!link.scheme().isEmpty()) {
            QDesktopServices::openUrl(link);
            return;
        }
        if (const auto page = std::ranges::find(m_pages, link.path(), &ManualPage::file); page != m_pages.end())
            m_contents->setCurrentRow(static_cast<int>(page - m_pages.begin()));
        for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && slugOf(block.text()) == link.fragment()) {
                m_text->moveCursor(QTextCursor::End); // The heading then comes to the top.
                m_text->setTextCursor(QTextCursor(block));
            }
        }
    }

private:
    void showPage(int row) {
        if (row < 0)
            return;
        m_text->setMarkdown(m_pages[row].text);
        loosen();
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(m_words->text());
    }

    /// Qt sets Markdown too tightly to read, and pictures at any width.
    void loosen() {
        constexpr int widestPicture = 760;
        QTextDocument* document = m_text->document();
        for (QTextFrame* frame : document->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorder(0);
                table->setFormat(format);
            }
        }
        for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (!cursor.currentTable() && !format.nonBreakableLines() &&
                !format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setTopMargin(format.headingLevel() > 1 ? 20 : block.textList() ? 3 : 10);
                format.setBottomMargin(block.textList() ? 3 : 10);
            }
            cursor.setBlockFormat(format);
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            if (QTextImageFormat picture = cursor.charFormat().toImageFormat();
                block.length() > 1 && picture.isValid()) {
                const QImage whole(manualFolder + picture.name());
                const int width = std::min(widestPicture, whole.width());
                const int pixels = std::min(whole.width(), qRound(width * devicePixelRatioF()));
                document->addResource(QTextDocument::ImageResource, QUrl(picture.name()),
                                      whole.scaledToWidth(pixels, Qt::SmoothTransformation));
                picture.setWidth(width);
                cursor.setCharFormat(picture);
            }
        }
    }

    void search(const QString& words) {
        int first = -1;
        for (int row = m_contents->count() - 1; row >= 0; --row) {
            m_contents->setRowHidden(row, !m_pages[row].text.contains(words, Qt::CaseInsensitive));
            first = m_contents->isRowHidden(row) ? first : row;
        }
        if (m_contents->isRowHidden(m_contents->currentRow()) && first >= 0)
            m_contents->setCurrentRow(first);
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(words);
    }

    std::vector<ManualPage> m_pages;
    QLineEdit* m_words = new QLineEdit;
    QListWidget* m_contents = new QListWidget;
    QTextBrowser* m_text = new QTextBrowser;
};

} // namespace

void installManual(Shell& shell) {
    const auto open = [&shell, manual = std::make_shared<Manual*>()](const QString& page) {
        if (!*manual)
            *manual = new Manual(shell);
        (*manual)->show();
        (*manual)->raise();
        (*manual)->follow(QUrl(page));
    };
    shell.addCommand(Menu::Help, {"help.manual", "&Manual", Qt::Key_F1, {}, Needs::Nothing},
                     [open] { open("editor.md"); });
    shell.addCommand(Menu::Help, {"help.keys", "&Keys", Qt::SHIFT | Qt::Key_F1, {}, Needs::Nothing},
                     [open] { open(keysPage); });
    shell.menu(Menu::Help)->addSeparator();
}

} // namespace wolf
