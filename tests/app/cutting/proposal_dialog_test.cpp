#include "tests/driver/drops.h"
#include "tests/driver/editor.h"
#include "tests/exporters/maps/map_game.h"
#include "tests/support/apng_writer.h"
#include "tests/support/font_writer.h"
#include "tests/support/game.h"
#include "tests/support/jpeg_samples.h"
#include "tests/support/paths.h"
#include "tests/support/sample_art.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The open sheet, which is closed when the test is done with it or fails.
struct OpenSheet {
    explicit OpenSheet(QDialog& shown) : dialog(shown), cards(shown.findChild<QListView*>("sheet.cards")) { settle(); }
    ~OpenSheet() {
        if (dialog.isVisible())
            dialog.reject();
    }

    QString message() const { return dialog.findChild<QLabel*>("formMessage")->text(); }
    void settle() const {
        if (!QTest::qWaitFor([this] { return !message().contains("Converting"); }, 120'000))
            throw std::runtime_error("the sheet is still converting");
    }
    QModelIndex card(int row) const { return cards->model()->index(row, 0); }
    QStringList lines() const {
        QStringList all;
        for (int row = 0; row < cards->model()->rowCount(); ++row)
            all << card(row).data().toString() + ": " + card(row).data(Qt::AccessibleDescriptionRole).toString();
        return all;
    }
    void choose(int row) const { click(cards->viewport(), cards->visualRect(card(row)).center()); }
    void accept() const { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); }

    QDialog& dialog;
    QListView* cards;
};

struct Download : Scratch {
    Download() {
        write("pack/coin.png", walker({12, 12}, 0, 3));
        write("pack/run (24x32).png", sheetOf(walkerPoses({24, 32}, 6), 6));
        for (int pose = 0; pose < 4; ++pose)
            write(QString("pack/walk_%1.png").arg(pose + 1), walker({24, 32}, pose, 1));
        write("pack/licence.txt", "Free");
    }
};

void dropOnWindow(Editor& editor, const QStringList& paths, const std::function<void(OpenSheet&)>& use) {
    bool over = false;
    editor.onDialog([&](QDialog& dialog) {
        over = true;
        OpenSheet sheet(dialog);
        use(sheet);
    });
    dropFiles(&editor.shell(), {600, 5}, paths);
    QTRY_VERIFY(over);
    editor.waitForIdle();
}

int framesOf(const Editor& editor, const QString& symbol) {
    const Asset* asset = editor.workspace().project().findBySymbol(symbol);
    const BuiltAsset* built = asset ? editor.workspace().builds().built(asset->id) : nullptr;
    return built && built->converted ? static_cast<int>(built->converted->imageOfFrame.size()) : 0;
}

} // namespace

class ProposalDialogTest : public QObject {
    Q_OBJECT

private slots:
    void enterAcceptsAllAsOneStep() {
        const Scratch game;
        const Download download;
        Editor editor(game);
        dropOnWindow(editor, {download.path("pack")}, [](OpenSheet& sheet) {
            QCOMPARE(sheet.lines().size(), 3);
            QCOMPARE(sheet.lines()[0], "coin.png: a sprite of 12x12");
            QVERIFY2(sheet.lines()[1].startsWith("run (24x32).png: 6 frames of 24x32"), qPrintable(sheet.lines()[1]));
            QVERIFY2(sheet.lines()[2].startsWith("walk_1.png to walk_4.png: "), qPrintable(sheet.lines()[2]));
            const auto shown = [&] {
                return sheet.cards->viewport()->grab(sheet.cards->visualRect(sheet.card(1))).toImage();
            };
            const QImage first = shown();
            QTRY_VERIFY(shown() != first);
            sheet.accept();
        });
        Document& document = editor.workspace().document();
        QCOMPARE(framesOf(editor, "PACK_COIN"), 1);
        QCOMPARE(framesOf(editor, "PACK_WALK"), 4);
        QCOMPARE(editor.workspace().project().assets.size(), 3U);
        QCOMPARE(editor.workspace().view().selection().size(), 3);
        QVERIFY(!hasErrors(editor.workspace().builds().problems()));
        QCOMPARE(document.undoSteps(), 1);
        editor.press(QKeySequence::Undo);
        QVERIFY(document.unsaved().empty());
    }

    void aPackWithAnImagesFolderIsNoProject() {
        const Scratch game;
        const Scratch download;
        download.write("pack/Images/coin.png", walker({12, 12}, 0));
        Editor editor(game);
        dropOnWindow(editor, {download.path("pack")}, [](OpenSheet& sheet) { sheet.accept(); });
        QCOMPARE(framesOf(editor, "PACK_IMAGES_COIN"), 1);
    }

    void droppedJpegsAndApngsAreExported() {
        const Scratch game;
        game.write("Images/sketch.jpg", greyJpeg());
        const Scratch download;
        download.write("pack/sky.jpg", blocksJpeg());
        download.write("pack/boom.apng", joinPng(apngChunks({{drawing({"r"})}, {drawing({"g"})}})));
        Editor editor(game);
        dropOnWindow(editor, {download.path("pack")}, [](OpenSheet& sheet) { sheet.accept(); });
        QCOMPARE(framesOf(editor, "PACK_SKY"), 1);
        QCOMPARE(framesOf(editor, "PACK_BOOM"), 2);
        QCOMPARE(framesOf(editor, "SKETCH"), 0);
    }

    void aDroppedFontSaysWhatTheGameGets() {
        const Scratch game;
        const Scratch download;
        download.write("tiny.ttf", writeTtf(sampleFont()));
        Editor editor(game);
        dropOnWindow(editor, {download.path("tiny.ttf")}, [](OpenSheet& sheet) {
            const QString lines = sheet.lines().join('|');
            QVERIFY2(lines.startsWith("tiny.ttf: 4 characters"), qPrintable(lines));
        });
    }

    void escapeAddsNothing() {
        const Scratch game;
        const Download download;
        Editor editor(game);
        dropOnWindow(editor, {download.path("pack")},
                     [](OpenSheet& sheet) { QTest::keyClick(sheet.cards, Qt::Key_Escape); });
        QVERIFY(!editor.workspace().document().isModified());
    }

    void anyGuessCanBeChanged() {
        const Scratch game;
        const Download download;
        Editor editor(game);
        dropOnWindow(editor, {download.path("pack")}, [](OpenSheet& sheet) {
            sheet.choose(2);
            auto* guess = sheet.dialog.findChild<QComboBox*>("sheet.guess");
            while (guess->currentText() != "separate sprites" && guess->currentIndex() + 1 < guess->count())
                QTest::keyClick(guess, Qt::Key_Down);
            sheet.choose(0);
            auto* size = sheet.dialog.findChild<QLineEdit*>("sheet.size");
            typeInto(size, "wide");
            sheet.accept();
            QVERIFY(sheet.dialog.isVisible() && sheet.message().contains("16x24"));
            QTRY_VERIFY(size->text().isEmpty() && sheet.message().contains("Enter accepts"));
            typeInto(size, "6x12");
            sheet.settle();
            QCOMPARE(sheet.lines()[0], "coin.png: 2 frames of 6x12");
            sheet.accept();
        });
        QCOMPARE(framesOf(editor, "PACK_COIN"), 2);
        QCOMPARE(framesOf(editor, "PACK_WALK_3"), 1);
        QCOMPARE(framesOf(editor, "PACK_WALK"), 0);
    }

    void whatFailsCanBeLeftOut() {
        const Scratch game;
        const Scratch download;
        download.write("licence.txt", "Free");
        download.write("torn.png", QByteArray("\x89PNG"));
        Editor editor(game);
        dropOnWindow(editor, {download.path("torn.png"), download.path("licence.txt")}, [](OpenSheet& sheet) {
            QVERIFY(sheet.message().contains("1 asset would not export"));
            click(sheet.dialog.findChild<QPushButton*>("sheet.leaveOut"));
            sheet.settle();
            QCOMPARE(sheet.lines(), {"torn.png: left out of the game"});
            sheet.accept();
        });
        QCOMPARE(editor.workspace().project().assets.size(), 1U);
        QVERIFY(!hasErrors(editor.workspace().builds().problems()));
    }

    void realPacksCompileAsTheyAreDropped() {
        SKIP_WITHOUT_CORPUS();
        const Scratch game;
        Editor editor(game);
        dropOnWindow(editor, {corpusPath("packs/bombermine-json"), corpusPath("packs/tiny-dungeon")},
                     [](OpenSheet& sheet) { sheet.accept(); });
        editor.trigger("file.export");
        editor.waitForIdle();
        QCOMPARE(runGame(game.path("src/GeneratedAssets"),
                         "int main() { printf(\"%d\", int(sizeof Assets::TINY_DUNGEON_TILEMAP / sizeof(Sprite))); }"),
                 "132");
    }

    void isOfferedForArtInTheProject() {
        const Scratch game;
        game.copy(Download().path("pack"), "Images");
        game.write("Images/assets.toml", "# Ours\n");
        Editor editor(game);
        editor.select("Images/run (24x32).png");
        QTRY_VERIFY(editor.find("preview.whole")->isVisible());
        editor.onDialog([](QDialog& dialog) {
            const OpenSheet sheet(dialog);
            QCOMPARE(sheet.lines().size(), 2);
            sheet.accept();
        });
        click(editor.find("preview.suggest"));
        editor.waitForIdle();
        QCOMPARE(editor.workspace().view().currentBuilt().converted->size, (Size{24, 32}));
        QCOMPARE(editor.workspace().document().undoSteps(), 1);
        editor.trigger("sprite.suggestAll"); // There is nothing left, so no sheet opens.
        editor.press(QKeySequence::Save);
        QVERIFY(game.read("Images/assets.toml").startsWith("# Ours\n"));
    }

    void theTilesOfADroppedMapAreSaidToBeUsed() {
        const Scratch game;
        const MapProject download("wolfengine", "");
        download.write("Images/cave.tmx", mapXml(2, 1, layerXml(2, "1,2")));
        Editor editor(game);
        dropOnWindow(editor, {download.path("Images/cave.tmx")},
                     [](OpenSheet& sheet) { QCOMPARE(sheet.lines().last(), "set.png: art for CAVE"); });
    }

    void aSuggestedMapTakesItsTilesetUnasked() {
        const MapProject game("wolfengine", "");
        game.write("Images/cave.tmx", mapXml(2, 1, layerXml(2, "1,2")));
        Editor editor(game);
        QVERIFY(editor.workspace().project().findBySymbol("SET"));
        editor.onDialog([](QDialog& dialog) {
            const OpenSheet sheet(dialog);
            sheet.accept();
        });
        editor.trigger("sprite.suggestAll");
        editor.waitForIdle();
        QVERIFY(editor.workspace().project().findBySymbol("CAVE"));
        QVERIFY(!editor.workspace().project().findBySymbol("SET"));
    }
};

WOLF_TEST(ProposalDialogTest)
#include "proposal_dialog_test.moc"
