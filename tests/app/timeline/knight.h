#pragma once

#include "core/formats/png/png.h"
#include "tests/app/preview/preview_support.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListView>

namespace wolf::test {

struct KnightProject : Scratch {
    KnightProject(const QString& file, const QByteArray& bytes, const QByteArray& settings) {
        write("Images/" + file, bytes);
        write("Images/assets.toml", "[knight]\n" + settings);
    }
};

/// The window with one animation, and the timeline in sight.
struct KnightEditor {
    KnightEditor(const QString& file, const QByteArray& bytes, const QByteArray& settings = {})
        : project(file, bytes, settings), path("Images/" + file) {
        open();
    }
    /// Four frames of one pixel: red, green, blue and yellow.
    explicit KnightEditor(const QByteArray& settings = "frames = 4\n")
        : KnightEditor("knight.png", writePng(drawing({"rgby"})), settings) {}

    void open() const {
        editor.select(path);
        editor.shell().showDock("timeline");
        editor.trigger("tool.inspect");
        QCoreApplication::processEvents();
    }

    void press(const char* keys) const {
        editor.press(QKeySequence(keys));
        editor.waitForIdle();
    }
    /// The helpers below act on the steps of a named clip, and with none on the frames.
    QListView* row() const { return steps->model()->rowCount() > 0 ? steps : frames; }
    static QPoint cardOf(const QListView* list, int card) {
        return list->visualRect(list->model()->index(card, 0)).center();
    }
    QPoint card(int place) const { return cardOf(row(), place); }
    void clickFrame(int frame, Qt::KeyboardModifiers keys = {}) const {
        click(frames->viewport(), cardOf(frames, frame), keys);
    }
    void clickCard(int place, Qt::KeyboardModifiers keys = {}) const { click(row()->viewport(), card(place), keys); }
    /// To just before or after the middle of another card.
    void dragCard(int place, int onto) const {
        drag(row()->viewport(), {card(place), card(onto) + QPoint(onto < place ? -20 : 20, 0)});
        editor.waitForIdle();
    }
    void choose(const QString& list, const QString& item) const {
        auto* box = editor.find<QComboBox>(list);
        click(box);
        box->view()->setCurrentIndex(box->model()->index(box->findText(item), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
        editor.shell().activateWindow(); // With no window manager, the list keeps the keyboard.
        QCoreApplication::processEvents();
        editor.waitForIdle();
    }

    /// "1:100 ms, 2:50→67 ms".
    QString cards(const QListView* list = nullptr) const {
        editor.waitForIdle();
        list = list ? list : row();
        QStringList texts;
        for (int place = 0; place < list->model()->rowCount(); ++place) {
            const QModelIndex index = list->model()->index(place, 0);
            texts << index.data().toString() + ':' + index.data(Qt::AccessibleDescriptionRole).toString().chopped(3);
        }
        return texts.join(' ');
    }
    QString clip() const { return editor.find<QComboBox>("timeline.clip")->currentText(); }
    QByteArray toml() const { return editor.workspace().project().snapshot.read("Images/assets.toml"); }
    QByteArray file() const { return editor.workspace().project().snapshot.read(path); }

    KnightProject project;
    QString path;
    Editor editor{project};
    QListView* frames = editor.find<QListView>("timeline.frames");
    QListView* steps = editor.find<QListView>("timeline.steps");
};

} // namespace wolf::test
