#include "app/widgets/pixel_view.h"
#include "tests/driver/editor.h"
#include "tests/exporters/manifest/adventure.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The window with a copy of the test adventure open.
struct Opened {
    Adventure game;
    Editor editor;
    QByteArray original = game.read(Adventure::index);

    Opened() { editor.shell().openPath(game.path(Adventure::index)); }

    QTreeWidget* tree() const { return editor.find<QTreeWidget>("adventure.entries"); }
    QListWidget* problems() const { return editor.find<QListWidget>("adventure.problems"); }
    QString firstProblem() const { return problems()->item(0)->text(); }
    QString field(const QString& key) const { return editor.find<QLineEdit>("entry." + key)->text(); }
    QByteArray text() const { return editor.workspace().project().snapshot.read("index.json"); }
    QByteArray onDisk() const { return game.read(Adventure::index); }
    QByteArray originalWith(const char* from, const char* to) const { return QByteArray(original).replace(from, to); }

    void choose(const QString& name) const {
        const QTreeWidgetItem* item = tree()->findItems(name, Qt::MatchRecursive).value(0);
        click(tree()->viewport(), tree()->visualItemRect(item).center());
    }

    void enter(const QString& key, const QString& value) const {
        typeInto(editor.find("entry." + key), value);
        QTest::keyClick(editor.find("entry." + key), Qt::Key_Return);
    }
};

} // namespace

class AdventurePageTest : public QObject {
    Q_OBJECT

private slots:
    void showsEntriesAndPlaysAnimations() {
        const Opened open;
        QCOMPARE(open.tree()->topLevelItemCount(), 4);
        QCOMPARE(open.tree()->topLevelItem(0)->child(1)->text(2), "Done");
        QCOMPARE(open.editor.find<QLabel>("adventure.estimate")->text(), "35.4 hours, 2,299 USD");
        VERIFY_HAS(open.firstProblem(), "agrees");
        open.choose("gull");
        const auto* view = open.editor.find<PixelView>("player.view");
        const QImage first = view->image();
        QCOMPARE(first.size(), QSize(16, 16));
        QTRY_VERIFY(view->image() != first);
        QTRY_VERIFY(view->image() == first);
        open.choose("keeper_sketch");
        QVERIFY(!view->isVisible());
        QCOMPARE(open.editor.find<QLabel>("player.hint")->text(), "There is no file yet.");
    }

    void aLargeManifestIsReadInTheBackground() {
        const Opened open;
        const Adventure large;
        large.write(Adventure::index, open.original + QByteArray(100'000, '\n'));
        open.editor.shell().openPath(large.path(Adventure::index));
        const QWidget* progress = open.editor.find("adventure.progress");
        QVERIFY(progress->isVisible());
        QCOMPARE(open.tree()->topLevelItemCount(), 0);
        QTRY_VERIFY(!progress->isVisible());
        QCOMPARE(open.tree()->topLevelItemCount(), 4);

        open.choose("gull");
        open.enter("frames", "4");
        QVERIFY(progress->isVisible() && open.editor.find("entry.frames")->isEnabled());
        QTRY_VERIFY(!progress->isVisible());
        QVERIFY(!open.firstProblem().contains("agrees"));
        open.choose("keeper_sketch");
        open.editor.trigger("edit.undo");
        QVERIFY(!open.editor.find("entry.name")->isEnabled());
        QTRY_COMPARE(open.field("name"), "gull");
        VERIFY_HAS(open.firstProblem(), "agrees");
    }

    void editsKeepTheTextAndCanBeUndone() {
        const Opened open;
        open.choose("gull");
        open.enter("frames", "4");
        const QByteArray edited = open.originalWith("\"frames\": 3", "\"frames\": 4");
        QCOMPARE(open.text(), edited);
        VERIFY_HAS(open.firstProblem(), "gull.anim has 3 frames");
        QVERIFY(open.editor.shell().isWindowModified());
        QCOMPARE(open.onDisk(), open.original);
        QCOMPARE(open.editor.find<QAction>("edit.undo")->text(), "&Undo Change frames of gull");
        open.choose("waves");
        open.editor.find("entry.description")->setFocus();
        open.editor.press(QKeySequence::Undo);
        QCOMPARE(open.text(), open.original);
        QCOMPARE(open.field("frames"), "3");
        open.editor.trigger("edit.redo");
        const auto files = open.game.contents().size();
        open.editor.press(QKeySequence("Ctrl+S"));
        QCOMPARE(open.onDisk(), edited);
        QCOMPARE(open.game.contents().size(), files);
        QVERIFY(open.editor.shell().closeDocument());
    }

    void editsOutliveACrash() {
        const Adventure game;
        const QTemporaryDir home;
        for (const bool crashes : {true, false}) {
            const Editor editor(home.path());
            QVERIFY(editor.shell().openPath(game.path(Adventure::index)));
            if (crashes) {
                typeInto(editor.find("entry.group"), "Rescued");
                editor.press(Qt::Key_Return);
            } else {
                click(editor.find("recovery.restore"));
                click(editor.find("file.save.button"));
            }
            QCOMPARE(game.read(Adventure::index).contains("Rescued"), !crashes);
        }
    }

    void typingGoesToItsOwnEntry() {
        Opened open;
        open.choose("bucket");
        typeInto(open.editor.find("entry.description"), "A \"blue\" one");
        open.choose("waves");
        QCOMPARE(open.text(), open.originalWith("A child's red bucket.", "A \\\"blue\\\" one"));
        click(open.editor.find("entry.runtime"), QPoint(8, 8));
        QVERIFY(open.text().contains("\"waves\", \"task\": false, \"runtime\": false}"));
        typeInto(open.editor.find("entry.group"), "Music");
        open.editor.answer("Save");
        QVERIFY(open.editor.shell().closeDocument());
        VERIFY_HAS(open.editor.dialogText(), "index.json");
        QVERIFY(open.onDisk().contains("\"runtime\": false, \"group\": \"Music\"}"));
    }

    void wrongValuesAreRefused() {
        const Opened open;
        open.choose("gull");
        open.enter("dir", "../outside");
        QTRY_COMPARE(open.editor.errors().size(), 1);
        open.enter("frames", "many");
        QTRY_COMPARE(open.editor.errors().size(), 2);
        QCOMPARE(open.text(), open.original);
        QCOMPARE(open.field("dir"), "common/shore");
    }

    void anotherProgramsChangeIsNeverOverwritten() {
        const Opened open;
        open.choose("gull");
        open.enter("size", "8x8");
        const QByteArray theirs = open.originalWith("The Lighthouse", "The Beacon");
        open.game.write(Adventure::index, theirs);
        open.editor.press(QKeySequence("Ctrl+S"));
        QCOMPARE(open.onDisk(), theirs);
        VERIFY_HAS(open.editor.errors().join(' '), "has changed");
        QCOMPARE(open.field("size"), "8x8");
        click(open.editor.find("conflict.reload"));
        QCOMPARE(open.text(), theirs);
    }

    void followsTheDisk() {
        const Opened open;
        open.game.write("assets/common/tower/lamp.anim", QByteArray("0,0,1,1\n"));
        QTRY_VERIFY(open.firstProblem().contains("lamp.anim has 1 frame"));
        click(open.problems()->viewport(), open.problems()->visualItemRect(open.problems()->item(0)).center());
        QCOMPARE(open.field("name"), "lamp");

        typeInto(open.editor.find("entry.group"), "Half typed");
        open.game.add("{\"type\": \"voice\", \"dir\": \"a\", \"name\": \"first\"}");
        QTRY_VERIFY(!open.tree()->findItems("first", Qt::MatchRecursive).empty());
        QCOMPARE(open.field("name"), "lamp");
        QCOMPARE(open.field("group"), "Half typed");

        open.game.write(Adventure::index, QByteArray("{\n]"));
        QTRY_VERIFY(open.firstProblem().contains("index.json:2:1"));
        QCOMPARE(open.onDisk(), "{\n]");
        open.game.write(Adventure::index, open.original);
        QTRY_COMPARE(open.tree()->topLevelItemCount(), 4);
    }

    void opensFromTheMenuAndByItsFolder() {
        const Adventure game;
        Editor editor;
        editor.answerText(game.path(game.index));
        editor.trigger("adventure.open");
        QCOMPARE(editor.find<QTreeWidget>("adventure.entries")->topLevelItemCount(), 4);
        QVERIFY(editor.shell().openPath(game.path("assets")));
        QCOMPARE(editor.find<QTreeWidget>("adventure.entries")->topLevelItemCount(), 4);
    }

    void aSheetCalledIndexStaysWithItsProject() {
        const Scratch project;
        project.write("Images/index.json", QByteArray("{}"));
        const Editor editor;
        QVERIFY(editor.shell().openPath(project.path("Images/index.json")));
        QVERIFY(editor.workspace().document().isOpen());
    }
};

WOLF_TEST(AdventurePageTest)
#include "adventure_page_test.moc"
