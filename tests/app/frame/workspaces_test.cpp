#include "app/features/assets/asset_tree.h"
#include "app/widgets/theme.h"
#include "app/widgets/tile_picker.h"
#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "tests/app/assets/tree_rows.h"
#include "tests/app/preview/preview_support.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

using namespace wolf;
using namespace wolf::test;

namespace {

struct SampleGame : Scratch {
    SampleGame() {
        copy(sourcePath("Images"), "Images");
        copy(sourcePath("tools/palettes"), "tools/palettes");
        write("wolfasset.toml", readFile(sourcePath("wolfasset.toml")));
    }
};

/// The inspector's tabs, with the one in front in brackets.
QString inspectorOf(const Editor& editor) {
    const auto* pages = editor.find<QTabWidget>("inspector.pages");
    QStringList titles;
    for (int tab = 0; tab < pages->count(); ++tab) {
        if (pages->isTabVisible(tab))
            titles << (tab == pages->currentIndex() ? '[' + pages->tabText(tab) + ']' : pages->tabText(tab));
    }
    return titles.join(' ');
}

QString docksOf(const Editor& editor) {
    QStringList shown;
    for (const char* dock :
         {"sprites", "stage", "realSize", "palette", "colourPicker", "tiles", "timeline", "problems"}) {
        if (editor.find(dock)->isVisible())
            shown << dock;
    }
    return shown.join(' ');
}

QString menuOf(const Editor& editor, const QString& row) {
    treeOf(editor)->scrollTo(rowNamed(editor, row));
    clickRow(editor, row);
    editor.waitForIdle();
    QContextMenuEvent rightClick(QContextMenuEvent::Mouse,
                                 treeOf(editor)->visualRect(treeOf(editor)->currentIndex()).center(), {});
    QCoreApplication::sendEvent(treeOf(editor)->viewport(), &rightClick);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QStringList ids;
    for (const QAction* action : menu ? menu->actions() : QList<QAction*>())
        ids << action->objectName();
    if (menu)
        menu->close();
    return ids.join(' ').simplified();
}

void createAsset(Editor& editor, const QString& name, int kindsDown) {
    editor.onDialog([=](QDialog& dialog) {
        for (int step = 0; step < kindsDown; ++step)
            QTest::keyClick(dialog.findChild<QComboBox*>("kind"), Qt::Key_Down);
        typeInto(dialog.findChild<QLineEdit*>("name"), name);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    editor.trigger("sprite.new");
    editor.waitForIdle();
}

} // namespace

class WorkspacesTest : public QObject {
    Q_OBJECT

private slots:
    void theCanvasHasNearlyHalfOfASmallScreen() {
        const SampleGame game;
        const Editor editor(game);
        editor.shell().resize(1366, 768);
        editor.trigger("panels.reset");
        const auto* canvas = editor.find<PixelView>("canvas");
        for (const char* tool : {"tool.inspect", "draw.pencil", "tool.box"}) {
            editor.trigger(tool);
            QTRY_VERIFY2(canvas->width() * canvas->height() >= 1366 * 768 * 45 / 100, tool);
            QVERIFY(canvas->zoom() * canvas->image().width() > canvas->width() * 2 / 3);
            QTRY_COMPARE(editor.find<PixelView>("preview.game")->zoom(), 2);
        }
    }

    void everyToolIsInReachAboveTheTimeline() {
        const SampleGame game;
        const Editor editor(game);
        editor.select("Images/wolf/cub.png");
        for (const int height : {720, 600}) {
            editor.shell().resize(1280, height);
            const QWidget* last = editor.find("cut.pick.button");
            QTRY_COMPARE(last->visibleRegion().boundingRect(), last->rect());
        }
    }

    void aPanelKeepsTheHeightThatItIsDraggedTo() {
        const SampleGame game;
        const Editor editor(game);
        const QWidget* stage = editor.find("stage");
        QTRY_COMPARE(editor.find<PixelView>("preview.game")->zoom(), 2);
        const int before = stage->height();
        const QPoint line = stage->pos() + QPoint(50, -2);
        QTest::mousePress(&editor.shell(), Qt::LeftButton, {}, line);
        QTest::mouseMove(&editor.shell(), line + QPoint(0, 60));
        QTRY_COMPARE(stage->height(), before - 60);
        QTest::mouseRelease(&editor.shell(), Qt::LeftButton, {}, line + QPoint(0, 60));
        editor.trigger("view.scene");
        editor.waitForIdle();
        editor.trigger("view.sprite");
        QTest::qWait(100);
        QCOMPARE(stage->height(), before - 60);
    }

    void aPanelWithNothingToSayTakesNoRoom() {
        const SampleGame game;
        const Editor editor(game);
        QCOMPARE(docksOf(editor), "sprites stage palette colourPicker");
        QCOMPARE(inspectorOf(editor), "[Sprite] Effects");
        editor.select("Images/wolf/run.png");
        QCOMPARE(docksOf(editor), "sprites stage palette colourPicker timeline");
        editor.shell().showDock("effects");
        editor.press(Qt::Key_K);
        QCOMPARE(inspectorOf(editor), "[Boxes] Sprite Effects");
        editor.press(Qt::Key_B);
        QCOMPARE(inspectorOf(editor).remove(" Slot"), "Sprite [Effects]");
        editor.workspace().view().selectSlot(-1);
        editor.press(QKeySequence("Ctrl+2"));
        QCOMPARE(docksOf(editor), "sprites realSize palette");
        QCOMPARE(inspectorOf(editor), "[Scene] Sprite Effects");
        editor.press(QKeySequence("Ctrl+3"));
        QCOMPARE(docksOf(editor), "sprites palette");
        QCOMPARE(inspectorOf(editor), "[Palettes] Tasks Sprite Effects");
        click(editor.find("status.problems"));
        QCOMPARE(docksOf(editor), "sprites palette problems");
        QCoreApplication::processEvents();
        click(editor.find("status.problems"));
        QCOMPARE(docksOf(editor), "sprites palette");
    }

    void aClosedPanelStaysClosedAndARestingOneComesBack() {
        const SampleGame game;
        const QTemporaryDir home;
        {
            const Editor editor(game, home.path());
            editor.trigger("panel.stage");
            editor.trigger("view.library");
            QVERIFY(editor.shell().close());
        }
        const Editor editor(game, home.path());
        editor.select("Images/wolf/run.png");
        QCOMPARE(docksOf(editor), "sprites palette colourPicker timeline");
    }

    void everyButtonOfAnIconSaysWhatItDoesAndItsKey() {
        const SampleGame game;
        const Editor editor(game);
        int withKeys = 0;
        for (const QToolButton* button : editor.shell().findChildren<QToolButton*>()) {
            const QAction* action = button->defaultAction();
            if (!action || action->icon().isNull() || qobject_cast<QLineEdit*>(button->parent()))
                continue;
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            QVERIFY2(!button->toolTip().isEmpty() && button->toolTip().contains(keys),
                     qPrintable(action->objectName()));
            withKeys += keys.isEmpty() ? 0 : 1;
        }
        QVERIFY(withKeys > 30);
    }

    void everyIconIsDrawnWithoutPlugins() {
        const QStringList pluginFolders = QApplication::libraryPaths();
        const auto restore = qScopeGuard([&] { QApplication::setLibraryPaths(pluginFolders); });
        QApplication::setLibraryPaths({});
        const QFileInfoList files = QDir(sourcePath("resources/icons")).entryInfoList({"*.svg"});
        QVERIFY(files.size() > 50);
        for (const QFileInfo& file : files) {
            const QImage drawn = icon(file.baseName()).pixmap(37).toImage();
            QImage blank = drawn;
            blank.fill(Qt::transparent);
            QVERIFY2(drawn != blank, qPrintable(file.fileName()));
        }
    }

    void findsCommandsAssetsAndScenes() {
        const SampleGame game;
        Editor editor(game);
        const auto find = [&](const QString& words) {
            editor.answerText(words);
            editor.press(QKeySequence("Ctrl+K"));
        };
        find("glade");
        QCOMPARE(editor.shell().currentView().name(), "scene");
        find("potion");
        QCOMPARE(editor.workspace().view().currentId(), "Images/items/potion.png");
        QCOMPARE(editor.shell().currentView().name(), "sprite");
        find("no such thing");
        QVERIFY(!editor.workspace().document().isModified());
        find("vert flip");
        QVERIFY(editor.workspace().document().unsaved().contains("Images/items/potion.png"));
    }

    void helpHasTheManualAndTheKeys() {
        const Editor editor;
        editor.press(Qt::Key_F1);
        auto* text = editor.find<QTextBrowser>("manual.text");
        QVERIFY(text->isVisible() && text->toPlainText().contains("Library"));
        QVERIFY(!text->loadResource(QTextDocument::ImageResource, QUrl("images/editor.png")).isNull());
        QVERIFY(!QImage(":/manual/images/game.gif").isNull()); // Qt reads a GIF only with a plugin.
        emit text->anchorClicked(QUrl("command-line.md#the-cache"));
        QCOMPARE(text->textCursor().block().text(), "The cache");
        typeInto(editor.find("manual.words"), "onion skin");
        QCOMPARE(text->textCursor().selectedText().toLower(), "onion skin");
        editor.trigger("help.keys");
        QVERIFY(text->toPlainText().simplified().contains("Ctrl+K Find Anything"));
    }

    void theTreeFoldsClipsAndEachKindOfRowHasItsMenu() {
        const SampleGame game;
        game.write("Images/assets.toml",
                   game.read("Images/assets.toml") + "[leaf]\nsource = 'forest/pine.png'\nrect = [0, 0, 8, 8]\n");
        const Editor editor(game);
        QTreeView* tree = treeOf(editor);
        editor.select("Images/wolf/cub.png");
        QVERIFY(tree->model()->rowCount(tree->currentIndex()) > 1 && !tree->isExpanded(tree->currentIndex()));
        tree->expand(tree->currentIndex());
        const QString changes = "sprite.rename sprite.delete sprite.copySymbol sprite.copyCode";
        QCOMPARE(menuOf(editor, "idle"), "animation.play animation.newClip " + changes);
        QCOMPARE(menuOf(editor, "red"), "effects.add.recolour " + changes);
        QVERIFY(menuOf(editor, "leaf").startsWith("view.sheet sprite.assign"));
        QCOMPARE(menuOf(editor, "glade"), "scene.settings scene.delete scene.png scene.gif scene.new");
        QCOMPARE(editor.shell().currentView().name(), "scene");
    }

    void newSpriteMakesEveryKindAndATilesetGainsTiles() {
        const Scratch game;
        game.addBuiltinPalettes();
        Editor editor(game);
        const ViewState& view = editor.workspace().view();
        const auto facts = [&] {
            editor.waitForIdle();
            const auto& art = view.currentBuilt().converted;
            return art ? QString("%1 %2x%3 %4")
                             .arg(view.currentAsset()->kind().fillsScreen ? QString("background")
                                                                          : kindOf(art->kind).name)
                             .arg(art->size.width)
                             .arg(art->size.height)
                             .arg(art->imageOfFrame.size())
                       : QString();
        };
        int kind = 0;
        for (const char* expected :
             {"sprite 16x16 1", "animation 16x16 4", "background 128x160 1", "tileset 16x16 16"}) {
            createAsset(editor, "new" + QString::number(kind), kind);
            QCOMPARE(facts(), expected);
            ++kind;
        }
        click(editor.find("canvas"));
        const SlotMap first = (editor.waitForIdle(), view.currentBuilt().converted->frame(0));
        click(editor.find("draw.addFrame.button"));
        QCOMPARE(facts(), "tileset 16x16 17");
        QCOMPARE(view.currentFrame(), 16);
        QVERIFY(view.currentBuilt().converted->frame(0) == first && first != view.currentBuilt().converted->frame(16));
        QCOMPARE(pngSize(editor.workspace().project().snapshot.read("Images/new3.png")), (Size{128, 48}));
        editor.press(QKeySequence::Save);
        QCOMPARE(game.exporter({}).status, 0);
    }

    void blackTilesShowInThePicker() {
        const Scratch game;
        game.write("Images/cave.png", drawing({"kkk", "k.k"}));
        game.write("Images/assets.toml", "[cave]\nkind = 'tileset'\nsize = '1x1'\n");
        game.write("wolfasset.toml", "[scenes.dark]\nitems = [{ sprite = 'CAVE', tile = 0, at = [9, 9] }]\n");
        const Editor editor(game);
        editor.trigger("view.scene");
        editor.find<QListWidget>("scene.items")->setCurrentRow(0);
        auto* tiles = editor.find<TilePicker>("scene.tiles");
        QTRY_COMPARE(tiles->image().size(), QSize(5, 3));
        QVERIFY(qGray(shownAt(tiles, {4, 2})) < 8 && qGray(shownAt(tiles, {2, 2})) > 100);
        QTest::keyClick(tiles, Qt::Key_Down);
        QVERIFY(editor.workspace().project().snapshot.read("wolfasset.toml").contains("tile = 3"));
    }
};

WOLF_TEST(WorkspacesTest)
#include "workspaces_test.moc"
