#include "app/features/assets/asset_model.h"
#include "app/widgets/form_dialog.h"
#include "tests/app/assets/tree_rows.h"
#include "tests/driver/drops.h"
#include "tests/driver/editor.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>
#include <QTreeView>
#include <QUrl>

using namespace wolf;
using namespace wolf::test;

namespace {

struct TreeProject : Scratch {
    TreeProject() {
        addBuiltinPalettes();
        write("Images/hero.png", drawing({"rr", "rr"}));
        write("Images/enemies/bat10.png", drawing({"g"}));
        write("Images/enemies/bat2.png", drawing({"b"}));
        write("Images/huge.png", blankPicture({100, 100}, opaque({9, 9, 9})));
        write("Images/assets.toml", "# Mine\n[hero]\npalette = \"PALETTE_GAMEBOY\" # green\n");
    }
};

} // namespace

class TreeTest : public QObject {
    Q_OBJECT

private slots:
    void rowsTellWhatIsExported() {
        const TreeProject game;
        const Editor editor(game);
        QCOMPARE(namesIn(editor), "enemies bat2.png bat10.png hero.png huge.png");
        QCOMPARE(rowNamed(editor, "enemies").data(AssetModel::FactsRole), 2);
        const QModelIndex hero = rowNamed(editor, "hero.png");
        const ConvertedAsset& converted = *editor.workspace().builds().built("Images/hero.png")->converted;
        QCOMPARE(hero.data(AssetModel::SymbolRole), "HERO");
        QCOMPARE(hero.data(AssetModel::PaletteRole), "Gameboy");
        QCOMPARE(hero.data(AssetModel::FactsRole), QString("2×2 · %1 B").arg(defaultTarget().flashBytes(converted)));
        const Rgb shown = devicePicture(converted, 0).at({0, 0}).rgb();
        QCOMPARE(thumbnailColour(editor, "hero.png"), QColor(shown.r, shown.g, shown.b));
        QVERIFY(!hero.data(AssetModel::SeverityRole).isValid());
        QCOMPARE(rowNamed(editor, "huge.png").data(AssetModel::SeverityRole), static_cast<int>(Severity::Error));
    }

    void aProjectOpensOnItsFirstRow() {
        const TreeProject game;
        game.write("Images/apple.png", drawing({"r"}));
        const Editor editor(game);
        QCOMPARE(editor.workspace().view().currentId(), "Images/enemies/bat2.png");
    }

    void followsOtherPrograms() {
        const TreeProject game;
        const Editor editor(game);
        clickRow(editor, "bat2.png");
        game.write("Images/enemies/bat2.png", drawing({"y"}));
        game.write("Images/enemies/ant.png", drawing({"y"}));
        game.remove("Images/huge.png");
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(editor), "enemies ant.png bat2.png bat10.png hero.png", 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(thumbnailColour(editor, "bat2.png"), QColor(Qt::yellow), 60'000);
        QCOMPARE(treeOf(editor)->currentIndex().data(), "bat2.png");
    }

    void mouseAndKeysSelect() {
        const TreeProject game;
        const Editor editor(game);
        clickRow(editor, "bat10.png");
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.workspace().view().currentId(), "Images/hero.png");
        clickRow(editor, "bat2.png", Qt::ControlModifier);
        QCOMPARE(editor.workspace().view().currentId(), "Images/enemies/bat2.png");
        QCOMPARE(editor.workspace().view().selection().size(), 2);
    }

    void filtersByNamePaletteAndProblems() {
        const TreeProject game;
        const Editor editor(game);
        editor.press(QKeySequence("Ctrl+F"));
        QWidget* filter = editor.find("tree.filter");
        QVERIFY(filter->hasFocus());
        typeInto(filter, "BAT1");
        QCOMPARE(namesIn(editor), "enemies bat10.png");
        typeInto(filter, "gameboy");
        QCOMPARE(namesIn(editor), "hero.png");
        click(editor.find("tree.withProblems.button"));
        QVERIFY(editor.find("tree.noMatch")->isVisible());
        typeInto(filter, "");
        QCOMPARE(namesIn(editor), "huge.png");
    }

    void assignsAPaletteToAFolderInOneStep() {
        const TreeProject game;
        const Editor editor(game);
        clickRow(editor, "enemies");
        auto* menu = editor.find<QMenu>("sprite.palettes");
        menu->popup({});
        for (QAction* action : menu->actions()) {
            if (action->text() == "PALETTE_WARM")
                click(menu, menu->actionGeometry(action).center());
        }
        QCOMPARE(rowNamed(editor, "bat2.png").data(AssetModel::PaletteRole), "Warm");
        QCOMPARE(rowNamed(editor, "bat10.png").data(AssetModel::PaletteRole), "Warm");
        editor.press(QKeySequence("Ctrl+Z"));
        QVERIFY(!editor.workspace().document().isModified());
    }

    void renamingTakesTheSettingsAlong() {
        const TreeProject game;
        Editor editor(game);
        clickRow(editor, "hero.png");
        editor.answerText("knight");
        editor.press(Qt::Key_F2);
        editor.press(QKeySequence("Ctrl+S"));
        QVERIFY(game.exists("Images/knight.png") && !game.exists("Images/hero.png"));
        QCOMPARE(game.read("Images/assets.toml"), "# Mine\n[knight]\npalette = \"PALETTE_GAMEBOY\" # green\n");

        editor.onDialog([](QDialog& dialog) {
            for (const char* name : {"huge", "HUGE", "../out", ".hidden", "con", "a/aux", ""}) {
                typeInto(dialog.findChild<QWidget*>("name"), name);
                QVERIFY2(!static_cast<FormDialog&>(dialog).acceptButton().isEnabled(), name);
            }
            dialog.reject();
        });
        editor.press(Qt::Key_F2);
        QVERIFY(!editor.workspace().document().isModified());
    }

    void typingANameKeepsTheFolder() {
        const TreeProject game;
        Editor editor(game);
        clickRow(editor, "bat2.png");
        editor.onDialog([](QDialog& dialog) { QTest::keyClicks(dialog.focusWidget(), "moth\r"); });
        editor.press(Qt::Key_F2);
        QCOMPARE(editor.workspace().view().currentId(), "Images/enemies/moth.png");
    }

    void hiddenRowsAreNeverSelected() {
        const TreeProject game;
        const Editor editor(game);
        const ViewState& view = editor.workspace().view();
        clickRow(editor, "hero.png");
        editor.press(QKeySequence::SelectAll);
        QCOMPARE(view.selection().size(), 4);
        typeInto(editor.find("tree.filter"), "bat2");
        QCOMPARE(view.selection(), QStringList{"Images/enemies/bat2.png"});
        typeInto(editor.find("tree.filter"), "huge");
        treeOf(editor)->setFocus();
        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.workspace().document().isModified());

        typeInto(editor.find("tree.filter"), "");
        clickRow(editor, "bat2.png");
        clickRow(editor, "hero.png", Qt::ControlModifier);
        click(treeOf(editor)->viewport(), QPoint(6, centreOf(editor, "enemies").y()));
        QCOMPARE(view.selection(), QStringList{"Images/hero.png"});
    }

    void deletingSeveralAsksWithTheCount() {
        const TreeProject game;
        Editor editor(game);
        clickRow(editor, "enemies");
        editor.answer("Cancel");
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.dialogText().startsWith("Delete 2 sprites?"));
        QVERIFY(!editor.workspace().document().isModified());
        editor.answer("Delete");
        editor.press(Qt::Key_Delete);
        QCOMPARE(namesIn(editor), "hero.png huge.png");
    }

    void unsavedFilesAndSettingsAreMarked() {
        const TreeProject game;
        const Editor editor(game);
        const auto marked = [&] {
            QStringList names;
            for (const QModelIndex& row : rowsOf(editor)) {
                if (row.data(AssetModel::UnsavedRole).toBool())
                    names << row.data().toString();
            }
            return names.join(' ');
        };
        Document& document = editor.workspace().document();
        document.apply("Paint", test::anyChange, {{"Images/enemies/bat2.png", game.read("Images/hero.png")}});
        QCOMPARE(marked(), "enemies bat2.png");
        document.apply("Set", test::anyChange,
                       {{"Images/assets.toml", game.read("Images/assets.toml").replace("GAMEBOY", "WARM")}});
        QCOMPARE(marked(), "enemies bat2.png hero.png");
        editor.press(QKeySequence("Ctrl+S"));
        QCOMPARE(marked(), "");
        document.undo();
        QCOMPARE(marked(), "hero.png");

        // A sprite that goes and comes back has its saved settings, while another's are unsaved.
        document.redo();
        const auto withTables = [&](const char* more) {
            document.apply("Set", test::anyChange, {{"Images/assets.toml", game.read("Images/assets.toml") + more}});
        };
        withTables("[huge]\nshrink = 2\n");
        QCOMPARE(marked(), "huge.png");
        document.apply("Delete", test::anyChange, {{"Images/hero.png", std::nullopt}});
        document.undo();
        QCOMPARE(marked(), "huge.png");
        withTables("[enemies_bat2]\nmirror = true\n");
        QCOMPARE(marked(), "enemies bat2.png");
    }

    void aProjectOpensAtTheTopOfTheTree() {
        const TreeProject game;
        for (int number = 0; number < 30; ++number)
            game.write(QString("Images/more%1.png").arg(number), drawing({"g"}));
        const Editor editor(game);
        const QScrollBar* bar = treeOf(editor)->verticalScrollBar();
        QVERIFY(bar->maximum() > 0);
        QCOMPARE(bar->value(), 0);
    }

    void aFoldedFolderStaysFoldedWhenAFileArrives() {
        const TreeProject game;
        const Editor editor(game);
        clickRow(editor, "bat2.png");
        click(treeOf(editor)->viewport(), QPoint(6, centreOf(editor, "enemies").y()));
        game.write("Images/new.png", drawing({"g"}));
        QTRY_VERIFY(editor.workspace().project().find("Images/new.png"));
        editor.waitForIdle();
        QVERIFY(!treeOf(editor)->isExpanded(rowNamed(editor, "enemies")));
    }

    void theFilterFollowsASetting() {
        const TreeProject game;
        const Editor editor(game);
        typeInto(editor.find("tree.filter"), "warm");
        QCOMPARE(namesIn(editor), "");
        editor.workspace().document().apply(
            "Set", test::anyChange,
            {{"Images/assets.toml", game.read("Images/assets.toml").replace("GAMEBOY", "WARM")}});
        QCOMPARE(namesIn(editor), "hero.png");
    }

    void aProjectThatIsAskedForWhileAnotherOpensIsRefused() {
        const TreeProject game;
        const TreeProject other;
        const Editor editor;
        std::optional<bool> opened;
        connect(&editor.workspace().document(), &Document::opened, this, [&] {
            QTimer::singleShot(0, &editor.shell(), [&] { opened = editor.shell().openPath(other.root()); });
            editor.workspace().document().disconnect(this);
        });
        QVERIFY(editor.shell().openPath(game.root()));
        QVERIFY(opened == false);
        QCOMPARE(editor.shell().documentPath(), editor.workspace().project().snapshot.paths.root);
    }

    void foldersAreRenamedAndMovedInto() {
        const TreeProject game;
        Editor editor(game);
        clickRow(editor, "enemies");
        editor.answerText("foes");
        editor.press(Qt::Key_F2);
        clickRow(editor, "hero.png");
        editor.answerText("foes\\big/");
        editor.trigger("sprite.move");
        QCOMPARE(namesIn(editor), "foes big hero.png bat2.png bat10.png huge.png");
        QCOMPARE(editor.workspace().view().currentAsset()->symbol, "FOES_BIG_HERO");
        QCOMPARE(editor.workspace().view().currentAsset()->settings().palette, "PALETTE_GAMEBOY");
    }

    void deletedFilesGoToTheTrashOnSaving() {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux can a test have a trash of its own");
#endif
        const TreeProject game;
        const QTemporaryDir home;
        const Editor editor(game, home.path());
        const QByteArray art = game.read("Images/hero.png");
        clickRow(editor, "hero.png");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.workspace().view().currentId(), "Images/huge.png");
        QVERIFY(game.exists("Images/hero.png"));
        editor.press(QKeySequence("Ctrl+S"));
        QVERIFY(!game.exists("Images/hero.png"));
        QFile trashed(QDirIterator(home.path(), {"hero.png"}, QDir::Files, QDirIterator::Subdirectories).next());
        QVERIFY(trashed.open(QIODevice::ReadOnly));
        QCOMPARE(trashed.readAll(), art);

        editor.press(QKeySequence("Ctrl+Z"));
        editor.press(QKeySequence("Ctrl+S"));
        QCOMPARE(game.read("Images/hero.png"), art);
    }

    void droppedFilesJoinTheFolder() {
        const TreeProject game;
        const Scratch desktop;
        desktop.write("ant.png", drawing({"y"}));
        desktop.write("BAT2.PNG", drawing({"y"}));
        desktop.write("pack/deep/key.png", drawing({"y"}));
        desktop.write("pack/licence.txt", "Free");
        Editor editor(game);
        QWidget* viewport = treeOf(editor)->viewport();
        editor.answer("Add");
        dropFiles(viewport, centreOf(editor, "bat2.png"), {desktop.path("ant.png"), desktop.path("pack")});
        QCOMPARE(namesIn(editor), "enemies pack deep key.png ant.png bat2.png bat10.png hero.png huge.png");

        editor.answer("Cancel");
        dropFiles(viewport, centreOf(editor, "enemies"), {desktop.path("BAT2.PNG")});
        QVERIFY(!editor.workspace().document().unsaved().contains("Images/enemies/bat2.png"));
        editor.answer("Replace");
        dropFiles(viewport, centreOf(editor, "enemies"), {desktop.path("BAT2.PNG")});
        QVERIFY(editor.workspace().document().unsaved().contains("Images/enemies/bat2.png"));

        dropFiles(&editor.shell(), {600, 5}, {desktop.path("pack/licence.txt")});
        QTRY_VERIFY(editor.errors().join("").contains("licence.txt"));
    }

    void clipsAreListedAndCopied() {
        const Scratch game;
        game.write("Images/cat.png", drawing({"rgb"}));
        QStringList frames;
        for (const char* x : {"0", "1", "2"})
            frames << QString(R"({"frame": {"x": %1, "y": 0, "w": 1, "h": 1}, "duration": 100})").arg(x);
        game.write("Images/cat.json", R"({"frames": [)" + frames.join(',').toUtf8() + R"(], "meta": {"image": "cat.png",
            "frameTags": [{"name": "sit", "from": 0, "to": 0}, {"name": "run", "from": 1, "to": 2}]}})");
        game.write("Images/dog.png", drawing({"r"}));
        const Editor editor(game);
        QCOMPARE(namesIn(editor), "cat.json dog.png");
        treeOf(editor)->expand(rowNamed(editor, "cat.json"));
        QCOMPARE(namesIn(editor), "cat.json sit run dog.png");
        clickRow(editor, "dog.png");
        editor.press(QKeySequence("Ctrl+Alt+C"));
        QCOMPARE(QApplication::clipboard()->text(), "renderer.setSprite(&Assets::DOG);");
        clickRow(editor, "run");
        QCOMPARE(editor.workspace().view().currentClip(), 1);
        editor.press(QKeySequence("Ctrl+Shift+C"));
        QCOMPARE(QApplication::clipboard()->text(), "Assets::CAT_RUN");
        editor.press(QKeySequence("Ctrl+Alt+C"));
        QCOMPARE(QApplication::clipboard()->text(), "animator.setAnimation(&Assets::Timed::CAT_RUN);");
    }
};

WOLF_TEST(TreeTest)
#include "tree_test.moc"
