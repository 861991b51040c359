#include "app/widgets/theme.h"
#include "core/base/folder_lock.h"
#include "core/changes/assets/asset_edits.h"
#include "core/formats/png/png.h"
#include "tests/driver/editor.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <QAction>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>
#include <QTableWidget>
#include <QTimer>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr int windowPatienceMs = 60'000;
const QString tomlPath = "Images/assets.toml";

struct WindowProject : Scratch {
    explicit WindowProject(const QByteArray& settings = "[hero]\npalette = \"PALETTE_COOL\"\n") {
        addBuiltinPalettes();
        write("Images/bat.png", drawing({"kg"}));
        write("Images/hero.png", drawing({"rk", ".b"}));
        write(tomlPath, settings);
    }
};

void assignWarm(const Editor& editor, const QString& path = "Images/hero.png") {
    editor.workspace().document().edit("Assign palette", test::anyChange, [&path](const Project& project) {
        return changeSettings(project, {path}, [](AssetSettings& settings) { settings.palette = "PALETTE_WARM"; });
    });
}

QTableWidget* showProblems(const Editor& editor) {
    click(editor.find("status.problems"));
    editor.waitForIdle();
    return editor.find<QTableWidget>("problems.list");
}

void clickFirstRow(QTableWidget* list) {
    click(list->viewport(), list->visualItemRect(list->item(0, 0)).center());
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyListedIdIsInstalled() {
        const Editor editor;
        const auto named = [](std::string_view id) { return QString(QLatin1String(id.data(), std::ssize(id))); };
        for (const std::string_view id : commandNames)
            QVERIFY2(!editor.find<QAction>(named(id))->text().isEmpty(), qPrintable(named(id)));
        for (const std::string_view id : dockNames)
            QVERIFY2(editor.shell().findChild<QDockWidget*>(named(id)) || editor.find("inspector." + named(id)),
                     id.data());
    }

    void exportsTheSameBytesAsTheCommandLine() {
        const Scratch window;
        window.copy(sourcePath("Images"), "Images");
        window.copy(sourcePath("tools/palettes"), "tools/palettes");
        const Editor editor(window);
        assignWarm(editor, editor.workspace().view().currentId());
        editor.press(QKeySequence("Ctrl+Z"));
        QVERIFY(editor.shell().statusBar()->currentMessage().startsWith("Undone"));
        assignWarm(editor, editor.workspace().view().currentId());
        QCOMPARE(editor.shell().statusBar()->currentMessage(), "");
        QVERIFY(editor.shell().isWindowModified());
        editor.press(QKeySequence("Ctrl+E"));
        editor.waitForIdle();
        QVERIFY(!editor.shell().isWindowModified());
        QVERIFY(editor.shell().statusBar()->currentMessage().startsWith("Exported"));

        const Scratch console;
        console.copy(window.path("Images"), "Images");
        console.copy(window.path("tools"), "tools");
        const Outcome outcome = console.exporter();
        QCOMPARE(outcome.status, 0);
        QVERIFY(console.contents("src").size() > 12);
        QVERIFY(window.contents("src") == console.contents("src"));
        const QString flash = editor.find<QLabel>("status.flash")->text().section(" · ", 1);
        QVERIFY2(!flash.isEmpty() && outcome.out.contains(flash), qPrintable(flash + outcome.out));
    }

    void savingChangesOnlyTheValue() {
        const QByteArray before = "\xEF\xBB\xBF# Art\r\n[hero]\r\npalette  =  \"PALETTE_COOL\" # blue";
        const WindowProject game(before);
        const Editor editor(game);
        assignWarm(editor);
        editor.press(QKeySequence("Ctrl+Z"));
        QVERIFY(!editor.shell().isWindowModified());
        editor.press(QKeySequence("Ctrl+Shift+Z"));
        QCOMPARE(game.read(tomlPath), before);
        editor.press(QKeySequence("Ctrl+S"));
        QCOMPARE(game.read(tomlPath), QByteArray(before).replace("COOL", "WARM"));
    }

    void closingAsks() {
        const WindowProject game;
        Editor editor(game);
        assignWarm(editor);
        editor.answer("Cancel");
        QVERIFY(!editor.shell().close());
        QVERIFY2(editor.dialogText().contains(tomlPath), qPrintable(editor.dialogText()));
        editor.answer("Discard");
        editor.press(QKeySequence("Ctrl+W"));
        QVERIFY(editor.find("welcome")->isVisible());
        QVERIFY(game.read(tomlPath).contains("COOL"));

        QVERIFY(editor.shell().openPath(game.root()));
        QVERIFY(!editor.find("recovery")->isVisible());
        assignWarm(editor);
        editor.answer("Save");
        QVERIFY(editor.shell().close());
        QVERIFY(game.read(tomlPath).contains("WARM"));
    }

    void savingSaysThatItWaitsAndCanBeCancelled() {
        const WindowProject game;
        const Editor editor(game);
        assignWarm(editor);
        // Saving works in another thread, so this one can stand in for another program.
        std::optional<FolderLock> lock(game.root());
        for (const bool cancels : {true, false}) {
            QTimer watch;
            connect(&watch, &QTimer::timeout, [&] {
                const auto* dialog = editor.shell().findChild<QWidget*>("progress");
                if (!dialog || !dialog->isVisible() || !dialog->findChild<QLabel*>()->text().startsWith("Waiting"))
                    return;
                if (cancels)
                    click(dialog->findChild<QPushButton*>());
                else
                    lock.reset();
            });
            watch.start(10);
            editor.press(QKeySequence("Ctrl+S"));
            QCOMPARE(game.read(tomlPath).contains("WARM"), !cancels);
            QCOMPARE(editor.shell().isWindowModified(), cancels);
        }
        QVERIFY(editor.errors().isEmpty());
    }

    void undoAndRedoShowWhatTheyChange() {
        const WindowProject game("[run]\nframes = 3\n");
        game.write("Images/run.png", drawing({"rgb"}));
        const Editor editor(game);
        Document& document = editor.workspace().document();
        ViewState& view = editor.workspace().view();
        const auto* undo = editor.find<QAction>("edit.undo");
        const PaletteFile cool = *editor.workspace().project().findPalette("PALETTE_COOL");
        document.apply("Comment", test::anyChange, {{cool.path, game.read(cool.path) + "# ours\n"}});
        QCOMPARE(undo->text(), "&Undo Comment on PALETTE_COOL");
        assignWarm(editor);
        QCOMPARE(undo->text(), "&Undo Assign palette on HERO");
        editor.select("Images/run.png");
        view.setCurrentFrame(2);
        document.apply("Pencil", test::anyChange, {{"Images/run.png", writePng(drawing({"rgy"}))}});
        document.apply("Delete", test::anyChange, {{"Images/hero.png", std::nullopt}});
        QCOMPARE(undo->text(), "&Undo Delete on HERO");

        editor.press(QKeySequence("Ctrl+Z"));
        QCOMPARE(view.currentId(), "Images/hero.png");
        editor.press(QKeySequence("Ctrl+Z"));
        QCOMPARE(view.currentId(), "Images/run.png");
        QCOMPARE(view.currentFrame(), 2);
        editor.press(QKeySequence("Ctrl+Z"));
        QCOMPARE(view.currentId(), "Images/hero.png");
        editor.press(QKeySequence("Ctrl+Z"));
        QCOMPARE(view.inspectedPalette(), "PALETTE_COOL");
        editor.select("Images/bat.png");
        editor.press(QKeySequence("Ctrl+Y"));
        editor.press(QKeySequence("Ctrl+Y"));
        QCOMPARE(view.currentId(), "Images/hero.png");
        QCOMPARE(editor.find<QAction>("edit.redo")->text(), "&Redo Pencil on RUN");
    }

    void aConflictIsKeptOrReloaded() {
        const WindowProject game;
        const Editor editor(game);
        assignWarm(editor);
        const QByteArray theirs = "[hero]\npalette = \"PALETTE_SUNSET\" # theirs\n";
        game.write(tomlPath, theirs);
        QTRY_VERIFY_WITH_TIMEOUT(editor.find("conflict")->isVisible(), windowPatienceMs);
        QVERIFY(editor.find("conflict")->findChild<QLabel*>()->text().contains("hero.palette in Images/assets.toml"));
        editor.press(QKeySequence("Ctrl+S"));
        QCOMPARE(editor.errors().size(), 1);
        QCOMPARE(game.read(tomlPath), theirs);
        click(editor.find("conflict.reload"));
        QVERIFY(!editor.shell().isWindowModified());

        assignWarm(editor);
        game.write(tomlPath, "[hero]\npalette = \"PALETTE_COOL\" # again\nmirror = true\n");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find("conflict")->isVisible(), windowPatienceMs);
        click(editor.find("conflict.keep"));
        editor.press(QKeySequence("Ctrl+S"));
        QCOMPARE(game.read(tomlPath), "[hero]\npalette = \"PALETTE_WARM\" # again\nmirror = true\n");
    }

    void unsavedWorkIsOfferedBack() {
        const WindowProject game;
        const QTemporaryDir home;
        assignWarm(Editor(game, home.path()));
        const Editor editor(game, home.path());
        click(editor.find("recovery.restore"));
        QVERIFY(!editor.find("recovery")->isVisible());
        editor.press(QKeySequence("Ctrl+S"));
        QVERIFY(game.read(tomlPath).contains("WARM"));
    }

    void aNewProjectSaysWhatToDoAndIsRemembered() {
        const QTemporaryDir home;
        const QTemporaryDir folder;
        {
            Editor editor(home.path());
            QVERIFY(editor.shell().windowTitle().contains("WolfAsset"));
            editor.answerText(folder.path());
            editor.onDialog([](QDialog& form) { form.accept(); });
            click(editor.find("file.new.button"));
            QCOMPARE(editor.workspace().project().palettes.size(), 5);
            QVERIFY(editor.find("sprite.add.button")->isVisible());
        }
        const Editor editor(home.path());
        click(editor.find<QListWidget>("welcome.recent")->viewport());
        QTRY_VERIFY(editor.workspace().document().isOpen());
    }

    void aFileOpensItsProject() {
        const WindowProject game;
        const QTemporaryDir elsewhere;
        const Editor editor;
        QVERIFY(editor.shell().openPath(game.path("Images/hero.png")));
        QCOMPARE(editor.workspace().view().currentId(), "Images/hero.png");
        QVERIFY(!editor.shell().openPath(elsewhere.path()));
        QVERIFY(!editor.shell().openPath(game.path("missing")));
        QCOMPARE(editor.errors().size(), 2);
        QVERIFY(editor.workspace().document().isOpen());
    }

    void problemsLeadToTheirSpriteAndAreFixed() {
        const WindowProject game("[hero]\npalette = \"PALETTE_WRAM\"\n\n[nothing_like_it]\ndither = \"ordered\"\n");
        const Editor editor(game);
        QTableWidget* list = showProblems(editor);
        clickFirstRow(list);
        QCOMPARE(editor.workspace().view().currentId(), "Images/hero.png");
        for (const char* left : {"Problems (1)", "Problems"}) {
            click(list->cellWidget(0, 2)->findChild<QWidget*>("problems.fix"));
            editor.waitForIdle();
            QCOMPARE(editor.find("problems")->windowTitle(), left);
        }
        QCOMPARE(editor.workspace().view().currentAsset()->settings().palette, "PALETTE_WARM");
    }

    void aProblemLeadsToItsSlot() {
        const WindowProject game;
        game.write("tools/palettes/mine.toml",
                   "[meta]\nname = \"PALETTE_MINE\"\nenum_type = \"Mine\"\nheader = \"Mine.hpp\"\nmanaged = true\n"
                   "[[color]]\nindex = 7\nname = \"Ink\"\nenum = \"no good\"\nrgb = [9, 90, 9]\n");
        const Editor editor(game);
        clickFirstRow(showProblems(editor));
        QCOMPARE(editor.workspace().view().inspectedPalette(), "PALETTE_MINE");
        QCOMPARE(editor.workspace().view().selectedSlot(), 7);
    }

    void aBrokenFileIsListedAndNeverSavedOver() {
        const WindowProject game("[hero\n");
        const Editor editor(game);
        QVERIFY(editor.find("broken")->isVisible());
        QCOMPARE(showProblems(editor)->item(0, 1)->text(), "assets.toml:1");
        assignWarm(editor);
        QCOMPARE(editor.errors().size(), 1);
        editor.press(QKeySequence("Ctrl+E"));
        editor.waitForIdle();
        QCOMPARE(game.read(tomlPath), "[hero\n");
        QVERIFY(game.contents("src").empty());
    }

    void themeAndPanelsAreRemembered() {
        const WindowProject game;
        const QTemporaryDir home;
        {
            const Editor editor(game, home.path());
            QCOMPARE(currentTheme(), Theme::Dark);
            editor.trigger("theme.light");
            editor.trigger("panel.palette");
            QVERIFY(editor.shell().close());
        }
        applyTheme(Theme::Dark);
        const Editor editor(game, home.path());
        QCOMPARE(currentTheme(), Theme::Light);
        QVERIFY(editor.find("palette")->isHidden());
        QVERIFY(editor.find("tree")->isVisible());
        editor.trigger("panels.reset");
        QVERIFY(!editor.find("palette")->isHidden());
    }

    void fitsASmallScreenAndNoShortcutIsTakenTwice() {
        const WindowProject game;
        const Editor editor(game);
        QCOMPARE(editor.shell().size(), QSize(1280, 720));
        QHash<QKeySequence, QString> owners;
        for (const QAction* action : editor.shell().findChildren<QAction*>()) {
            if (action->shortcutContext() != Qt::WindowShortcut || !action->isVisible())
                continue;
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!owners.contains(keys), qPrintable(owners[keys] + " and " + action->text()));
                owners[keys] = action->text();
            }
        }
        QVERIFY(owners.size() > 10);
    }

    void everyControlHasAnAccessibleName() {
        const WindowProject game;
        const Editor editor(game);
        QStringList nameless;
        for (QWidget* widget : editor.shell().findChildren<QWidget*>()) {
            const bool isPart = widget->focusProxy() || widget->parentWidget()->focusProxy() == widget;
            // A tab bar goes by its current tab's text, and Qt keeps empty ones in store.
            if (isPart || !(widget->focusPolicy() & Qt::TabFocus) || widget->inherits("QTabBar") ||
                widget->window() != &editor.shell())
                continue;
            if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(", ")));
    }

    void withoutADisplayTheProgramSaysSo() {
#ifndef Q_OS_LINUX
        QSKIP("there is always a display");
#endif
        const WindowProject game;
        const QTemporaryDir home;
        const auto start = [&](const QStringList& arguments) {
            const QStringList bare = {"-i",
                                      "HOME=" + home.path(),
                                      "XDG_RUNTIME_DIR=" + home.path(),
                                      "LC_ALL=C.UTF-8",
                                      "TSAN_OPTIONS=" + qEnvironmentVariable("TSAN_OPTIONS"),
                                      buildPath("bin/wolfasset")};
            return run("env", bare + arguments, game.root());
        };
        QVERIFY(start({"--version"}).out.startsWith("WolfAsset "));
        const Outcome refused = start({"."});
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("no display"), qPrintable(refused.err));
        const Outcome shot = start({".", "--screenshot", "window.png"});
        QCOMPARE(shot.status, 0);
        QVERIFY2(shot.err.isEmpty(), qPrintable(shot.err));
        QCOMPARE(QImage(game.path("window.png")).size(), QSize(1280, 720));
    }

    void noMenuHasALetterTwice() {
        const WindowProject game;
        const Editor editor(game);
        QStringList clashes;
        for (const QMenu* menu : editor.shell().findChildren<QMenu*>()) {
            QHash<QKeySequence, QString> owners;
            for (const QAction* action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                if (letter.isEmpty() || !action->isVisible())
                    continue;
                if (owners.contains(letter))
                    clashes << owners[letter] + " and " + action->text();
                owners[letter] = action->text();
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join("; ")));
    }
};

WOLF_TEST(WindowTest)
#include "window_test.moc"
