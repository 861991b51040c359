// The part of Shell that opens and closes documents.
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QStackedWidget>

namespace wolf {

void Shell::addDocumentKind(DocumentKind kind) {
    m_pages->addWidget(kind.page);
    m_kinds.push_back(std::move(kind));
}

void Shell::setWelcomePage(QWidget* page) {
    m_welcome = page;
    m_pages->addWidget(page);
}

bool Shell::settleUnsaved() {
    // A field commits its text when it loses the focus.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    if (!m_workspace.document().isModified())
        return true;
    constexpr qsizetype mostNamed = 12;
    QStringList files;
    for (const auto& [path, content] : m_workspace.document().unsaved())
        files << (content ? path : path + " (removed)");
    const QString question = "Save your changes to " + counted(files.size(), "file") + "?\n\n";
    if (files.size() > mostNamed + 1)
        files = files.first(mostNamed) + QStringList{"and " + counted(files.size() - mostNamed, "other file")};
    QMessageBox box(QMessageBox::Question, "WolfAsset", question + files.join('\n'),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText("&Discard");
    const int choice = box.exec();
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && m_workspace.document().save());
}

bool Shell::openPath(const QString& path) {
    const QFileInfo info(path);
    const QString absolute = QDir::cleanPath(info.absoluteFilePath());
    if (!info.exists()) {
        showError(QString("%1 does not exist.").arg(QDir::toNativeSeparators(absolute)));
        return false;
    }
    for (const DocumentKind& kind : m_kinds) {
        const QString file = kind.fileAt(absolute);
        if (file.isEmpty())
            continue;
        if (!closeDocument() || !m_workspace.document().openFile(file))
            return false;
        showPage(kind.page, absolute);
        kind.page->setFocus();
        return true;
    }

    const QString root = findProjectRoot(absolute);
    if (root.isEmpty()) {
        showError(QString("%1 is not in a project: neither it nor a folder above it has an Images folder. "
                          "File > New Project makes one.")
                      .arg(QDir::toNativeSeparators(absolute)));
        return false;
    }
    if (root != m_documentPath || !m_workspace.document().isOpen()) {
        if (!closeDocument() || !m_workspace.document().open(projectAt(root)))
            return false;
        {
            // Listing a large project and showing its panels each take two frames, so the window gets a turn between.
            const QScopedValueRollback opening(m_opening, true);
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        }
        showPage(m_projectPage, root);
    }
    const Project& project = m_workspace.project();
    if (const auto readers = project.assetsOf(QDir(root).relativeFilePath(absolute)); !readers.empty())
        m_workspace.view().select({readers.front()->id});
    return true;
}

bool Shell::closeDocument() {
    // The second click of a double click on a recent project arrives while the first one opens it.
    if (m_opening || m_workspace.document().isWaiting())
        return false;
    if (m_documentPath.isEmpty())
        return true;
    if (!settleUnsaved())
        return false;
    showPage(m_welcome, {});
    m_workspace.document().close();
    return true;
}

void Shell::closeEvent(QCloseEvent* event) {
    event->setAccepted(closeDocument());
    if (event->isAccepted())
        saveLayout();
}

void Shell::updateTitle() {
    // Qt reads "[*]" as the place of the unsaved mark, and a doubled one as itself.
    const QString name = QFileInfo(m_documentPath).fileName().replace("[*]", "[*][*]");
    setWindowTitle(m_documentPath.isEmpty() ? "WolfAsset[*]" : name + QStringLiteral("[*] \u2013 WolfAsset"));
    setWindowModified(m_workspace.document().isModified());
}

} // namespace wolf
