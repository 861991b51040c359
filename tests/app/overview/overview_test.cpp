#include "app/widgets/swatch_view.h"
#include "tests/app/preview/preview_support.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr Rgb paleGold{255, 215, 0};
constexpr Rgb deepGold{235, 180, 0};

struct ReviewedProject : Scratch {
    ReviewedProject() {
        write("tools/palettes/fire.toml", paletteFile("PALETTE_FIRE", {"248, 200, 0", "200, 120, 0", "255, 255, 160"}));
        write("tools/palettes/pear.toml", paletteFile("PALETTE_PEAR36", {"0, 255, 0"}));
        Picture coin = blankPicture({4, 4}, opaque(paleGold));
        overwrite(coin, blankPicture({2, 4}, opaque(deepGold)), {2, 0});
        write("Images/items/coin.png", coin);
        Picture speck = blankPicture({16, 16});
        speck.at({8, 8}) = opaque({255, 0, 0});
        write("Images/items/speck.png", speck);
        write("Images/mist.png", blankPicture({8, 8}, {255, 255, 255, 110}));
        write("Images/blink.png", drawing({"rb"}));
        write("Images/assets.toml", "[items_coin]\npalette = 'PALETTE_FIRE'\n[blink]\nframes = 2\n");
    }
};

struct Overview : Editor {
    QListView* grid = find<QListView>("overview.grid");

    explicit Overview(const Scratch& project) : Editor(project) {
        select("Images/blink.png");
        trigger("view.library");
        if (!QTest::qWaitFor([this] { return textOf(*this, "overview.summary").contains("damaged"); }))
            throw std::runtime_error("the figures did not come");
    }

    QString names() const {
        QStringList names;
        for (int row = 0; row < grid->model()->rowCount(); ++row)
            names << grid->model()->index(row, 0).data().toString().chopped(4);
        return names.join(' ');
    }

    QRect cardOf(const QString& name) const {
        return grid->visualRect(grid->model()->index(static_cast<int>(names().split(' ').indexOf(name)), 0));
    }

    void clickCard(const QString& name, Qt::KeyboardModifiers keys = {}) const {
        click(grid->viewport(), cardOf(name).center(), keys);
    }

    /// The middle of the result, as 0xRRGGBB.
    QRgb resultOf(const QString& name) const {
        const QRect card = cardOf(name);
        return grid->viewport()->grab().toImage().pixel(card.center().x() + 35, card.top() + 39) & 0xffffff;
    }

    const AssetSettings& settingsOf(const QString& symbol) const {
        return workspace().project().findBySymbol(symbol)->settings();
    }
};

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void sortsAndFilters() {
        const ReviewedProject project;
        const Overview editor(project);
        QCOMPARE(editor.names(), "mist coin speck blink");
        QWidget* order = editor.find("overview.order");
        QTest::keyClick(order, Qt::Key_Down);
        QVERIFY(editor.names().startsWith("speck"));
        QTest::keyClick(order, Qt::Key_Down);
        QCOMPARE(editor.names(), "coin speck blink mist");
        QTest::keyClick(order, Qt::Key_Down);
        QCOMPARE(editor.names(), "speck blink mist coin");

        typeInto(editor.find("overview.filter"), "fire");
        QCOMPARE(editor.names(), "coin");
        editor.find<QLineEdit>("overview.filter")->clear();
        click(editor.find("overview.withProblems.button"));
        QCOMPARE(editor.names(), "mist coin");
    }

    void showsTheSelectedFolder() {
        const ReviewedProject project;
        const Overview editor(project);
        editor.workspace().view().select({"Images/items/coin.png", "Images/items/speck.png"});
        QCOMPARE(editor.names(), "coin speck");
        editor.clickCard("speck");
        QCOMPARE(editor.workspace().view().selection(), QStringList{"Images/items/speck.png"});
        QCOMPARE(editor.names(), "coin speck");
        QTest::keyClick(editor.find("overview.folder"), Qt::Key_Up);
        QCOMPARE(editor.names(), "mist coin speck blink");
    }

    void whatIsFilteredOutLeavesTheSelection() {
        const ReviewedProject project;
        const Overview editor(project);
        editor.grid->setFocus();
        editor.press(QKeySequence::SelectAll);
        QCOMPARE(editor.workspace().view().selection().size(), 4);
        typeInto(editor.find("overview.filter"), "coin");
        QCOMPARE(editor.workspace().view().selection(), QStringList{"Images/items/coin.png"});
    }

    void showsAndMeasuresArtThatIsTooLargeToKeep() {
        const ReviewedProject project;
        project.write("Images/wave.png", blankPicture({96 * 8, 96}, {0, 0, 255, 200}));
        project.write("Images/assets.toml", "[wave]\nframes = 8\n");
        const Overview editor(project);
        QVERIFY(!editor.workspace().builds().built("Images/wave.png")->artwork);
        QVERIFY(editor.workspace().reviews().figureOf("Images/wave.png") > 0);
        const QPoint source = editor.cardOf("wave").topLeft() + QPoint(40, 39);
        const auto shown = [&] { return editor.grid->viewport()->grab().toImage().pixelColor(source); };
        QTRY_VERIFY(shown().blue() > shown().red() + 150);
    }

    void playsAnimations() {
        const ReviewedProject project;
        const Overview editor(project);
        for (const QRgb colour : {0xff0000U, 0x0000ffU, 0xff0000U})
            QVERIFY(QTest::qWaitFor([&] { return editor.resultOf("blink") == colour; }));
    }

    void triesAPaletteOnTheSelectionAndAssignsIt() {
        const ReviewedProject project;
        const Overview editor(project);
        editor.clickCard("coin");
        editor.clickCard("blink", Qt::ControlModifier);
        const QRgb before = editor.resultOf("coin");
        auto* rack = editor.find<QListView>("gallery.list");
        QTRY_COMPARE(rack->model()->rowCount(), 3);
        const QModelIndexList found = rack->model()->match(rack->model()->index(0, 0), Qt::DisplayRole, "Pear36");
        const QPoint pear = rack->visualRect(found.value(0)).center();
        const QString order = editor.names();
        hover(rack->viewport(), pear);
        QTRY_VERIFY(textOf(editor, "overview.summary").startsWith("Pear36 on 2 sprites: mean damage"));
        QCOMPARE(editor.resultOf("coin"), 0x00ff00U);
        QVERIFY(!editor.workspace().document().isModified());
        hover(rack->viewport(), rack->viewport()->rect().bottomRight());
        QCOMPARE(editor.resultOf("coin"), before);

        click(rack->viewport(), pear);
        QCOMPARE(editor.settingsOf("BLINK").palette, "PALETTE_PEAR36");
        QCOMPARE(editor.settingsOf("ITEMS_COIN").palette, "PALETTE_PEAR36");
        QCOMPARE(editor.workspace().document().undoSteps(), 1);
        // The cards stay in their places until the order is asked for again.
        QTRY_VERIFY(editor.workspace().reviews().figureOf("Images/blink.png") > 5);
        QTest::qWait(400);
        QCOMPARE(editor.names(), order);
        QTest::keyClick(editor.find("overview.order"), Qt::Key_Down);
        QTest::keyClick(editor.find("overview.order"), Qt::Key_Up);
        QVERIFY(editor.names() != order);
        QCOMPARE(editor.grid->selectionModel()->selectedIndexes().size(), 2);
    }

    void saysWhatHappenedAndCuresIt() {
        const ReviewedProject project;
        const Overview editor(project);
        const Reviews& reviews = editor.workspace().reviews();
        const double before = reviews.figureOf("Images/mist.png");
        editor.clickCard("mist");
        QTRY_VERIFY(textOf(editor, "overview.story").contains("too faint to draw"));
        click(editor.find("overview.cure.alpha"));
        QVERIFY(editor.settingsOf("MIST").alpha != defaultAlpha);
        QTRY_VERIFY(reviews.figureOf("Images/mist.png") < before * 0.9);
        editor.press(QKeySequence::Undo);
        QTRY_COMPARE(reviews.figureOf("Images/mist.png"), before);
    }

    void trimsWhatItMakesSmaller() {
        const ReviewedProject project;
        const Overview editor(project);
        const std::int64_t before = editor.workspace().builds().flashBytes();
        auto* trim = editor.find<QPushButton>("overview.trim");
        QCOMPARE(trim->text(), "Trim 2 sprites to save 312 B");
        click(trim);
        editor.waitForIdle();
        QVERIFY(editor.settingsOf("ITEMS_SPECK").trimsEvenly);
        QCOMPARE(editor.workspace().builds().flashBytes(), before - 312);
        QCOMPARE(editor.resultOf("speck"), 0xff0000U);
        QTRY_VERIFY(!trim->isEnabled());
    }

    void aColourGoesToTheSlotThatIsClicked() {
        const ReviewedProject project;
        Editor editor(project);
        editor.select("Images/mist.png");
        QVERIFY(!editor.shell().command("sprite.steer")->isEnabled());
        editor.select("Images/items/coin.png");
        editor.onDialog([](QDialog& dialog) {
            auto* source = dialog.findChild<PixelView*>("steer.source");
            auto* choices = dialog.findChild<SwatchView*>("steer.slots");
            click(source, at(source, {3, 1}));
            click(choices, choices->cellOf(2).center());
            click(choices, choices->cellOf(9).center()); // undefined
            const auto* result = dialog.findChild<PixelView*>("steer.result");
            const auto darkened = [&] {
                return !result->image().isNull() && result->image().pixelColor(3, 1).green() < 130;
            };
            dialog.done(QTest::qWaitFor(darkened) ? QDialog::Accepted : QDialog::Rejected);
        });
        editor.trigger("sprite.steer");
        const std::map<Rgb, int> steered{{deepGold, 2}};
        QVERIFY(editor.workspace().view().currentAsset()->settings().map == steered);
    }

    void keepsShadesApart() {
        const ReviewedProject project;
        Editor editor(project);
        editor.select("Images/items/coin.png");
        const auto map = [&] { return editor.workspace().view().currentAsset()->settings().map; };
        editor.trigger("sprite.shadesApart");
        const auto byCommand = map();
        QVERIFY(byCommand.at(paleGold) != byCommand.at(deepGold));
        editor.press(QKeySequence::Undo);
        QVERIFY(map().empty());
        editor.onDialog([](QDialog& dialog) {
            click(dialog.findChild<QWidget*>("steer.apart"));
            dialog.accept();
        });
        editor.trigger("sprite.steer");
        QVERIFY(map() == byCommand);
    }

    void typingPartOfANameFindsThePalette() {
        const ReviewedProject project;
        const Editor editor(project);
        editor.select("Images/blink.png");
        QApplication::setKeyboardInputInterval(60000); // However slow the machine is, it is one word.
        auto* chooser = editor.find<QComboBox>("paletteChooser");
        click(chooser); // While it is closed, letters choose the drawing tools.
        QTest::keyClicks(chooser->view(), "Pear");
        QTest::keyClick(chooser->view(), Qt::Key_Return);
        QCOMPARE(editor.workspace().view().currentAsset()->settings().palette, "PALETTE_PEAR36");
    }

    void theGalleryAssignsTheWholeSelection() {
        const ReviewedProject project;
        const Editor editor(project);
        editor.workspace().view().select({"Images/items/coin.png", "Images/items/speck.png"});
        editor.trigger("view.library");
        auto* list = editor.find<QListView>("gallery.list");
        QTRY_COMPARE(list->model()->rowCount(), 3);
        click(list->viewport(), list->visualRect(list->model()->index(2, 0)).center());
        QCOMPARE(editor.workspace().project().findBySymbol("ITEMS_SPECK")->settings().palette, "PALETTE_PEAR36");
    }

    void aNewProjectListsNoProblems() {
        const Scratch project;
        project.addBuiltinPalettes();
        const Editor editor(project);
        QCOMPARE(editor.find<QTableWidget>("problems.list")->rowCount(), 0);
    }
};

WOLF_TEST(OverviewTest)
#include "overview_test.moc"
