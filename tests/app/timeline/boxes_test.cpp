#include "tests/app/timeline/knight.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/game.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QSpinBox>

using namespace wolf;
using namespace wolf::test;

namespace {

/// Two frames of 8x8, with a square of 4x4 in the middle.
QByteArray twoSquares() {
    const QString none(16, '.');
    const QString some = "..rrrr....gggg..";
    return writePng(drawing({none, none, some, some, some, some, none, none}));
}

struct BoxEditor : KnightEditor {
    BoxEditor(const QString& name, const QByteArray& bytes, const QByteArray& settings)
        : KnightEditor(name, bytes, settings) {
        editor.trigger("tool.box");
        QCoreApplication::processEvents();
    }
    explicit BoxEditor(const QByteArray& settings = {})
        : BoxEditor("knight.png", twoSquares(), "frames = 2\n" + settings) {}

    void dragPixels(Point from, Point to, Qt::KeyboardModifiers keys = {}) const {
        drag(canvas, {at(canvas, from), at(canvas, to)}, Qt::LeftButton, keys);
        editor.waitForIdle();
    }
    /// Of the top left corner of a pixel.
    QPoint corner(Point pixel) const { return at(canvas, pixel) - QPoint(1, 1) * (canvas->zoom() / 2); }
    void nameIt(const QString& name, bool byFrame = false) {
        editor.onDialog([=](QDialog& form) {
            typeInto(form.findChild<QLineEdit*>("box.name"), name);
            if (byFrame)
                QTest::keyClick(form.findChild<QComboBox*>("box.kind"), Qt::Key_Down);
            QTest::keyClick(&form, Qt::Key_Return);
        });
    }
    QByteArray boxes() const { return toml().mid(toml().indexOf("boxes]\n") + 7).trimmed(); }

    PixelView* canvas = editor.find<PixelView>("canvas");
};

} // namespace

class BoxesTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxIsDrawnMovedAndResized() {
        BoxEditor knight("trim = true\n");
        knight.nameIt("body");
        knight.dragPixels({5, 5}, {2, 3});
        QCOMPARE(knight.boxes(), "body = [2, 3, 4, 3]");
        knight.dragPixels({3, 4}, {0, 4});
        QCOMPARE(knight.boxes(), "body = [-1, 3, 4, 3]");
        drag(knight.canvas, {knight.corner({3, 6}), knight.corner({5, 8})});
        QCOMPARE(knight.boxes(), "body = [-1, 3, 6, 5]");
        drag(knight.canvas, {knight.corner({2, 3}), knight.corner({4, 9})});
        QCOMPARE(knight.boxes(), "body = [-1, 7, 6, 1]");
        knight.press("Up");
        knight.press("Shift+Left");
        typeInto(knight.editor.find("boxes.x"), "1");
        knight.press("Return");
        QCOMPARE(knight.boxes(), "body = [1, 6, 5, 1]");
        QCOMPARE(knight.editor.workspace().document().undoSteps(), 7);
        QVERIFY(textOf(knight.editor, "boxes.advice").endsWith("Assets::Boxes::KNIGHT_BODY"));
    }

    void aBoxByFrameIsDrawnInEachFrameAndReachesTheGame() {
        BoxEditor knight("mirror = true\n[knight.clips.hit]\nframes = [0, 1]\n[knight.boxes]\nbody = \"auto\"\n");
        knight.clickCard(1);
        knight.nameIt("sword", true);
        knight.dragPixels({4, 3}, {7, 4});
        QCOMPARE(knight.boxes(), "body = \"auto\"\nsword = { 1 = [4, 3, 4, 2] }");
        knight.clickCard(0);
        knight.dragPixels({3, 3}, {4, 3});
        QVERIFY(knight.boxes().endsWith("{ 0 = [3, 3, 2, 1], 1 = [4, 3, 4, 2] }"));
        knight.clickCard(1);
        click(knight.editor.find("boxes.repeat.button"));
        QVERIFY(knight.boxes().endsWith("{ 0 = [3, 3, 2, 1], 1 = [3, 3, 2, 1] }"));
        knight.press("Ctrl+Z");
        knight.clickCard(0);
        click(knight.editor.find("boxes.clear.button"));

        knight.press("Ctrl+E");
        QCOMPARE(runGame(knight.project.path("src/GeneratedAssets"),
                         "int main() { using namespace Assets::Boxes; printf(\"%d %d %d %d\", KNIGHT_HIT_SWORD[0].w, "
                         "KNIGHT_HIT_SWORD[1].x, KNIGHT_HIT_SWORD_MIRRORED[1].x, KNIGHT_BODY.w); }"),
                 "0 0 -3 4");
    }

    void aClickSelectsAndShiftDrawsInsideAnother() {
        BoxEditor knight("[knight.boxes]\nbody = [0, 0, 8, 8]\nhead = [2, 2, 3, 3] # small\n");
        click(knight.canvas, at(knight.canvas, {3, 3}));
        knight.editor.answerText("face");
        click(knight.editor.find("boxes.rename.button"));
        knight.choose("boxes.kind", "By frame");
        QVERIFY(knight.boxes().endsWith("face = { 0 = [2, 2, 3, 3] } # small"));
        click(knight.canvas, at(knight.canvas, {6, 6}));
        knight.nameIt("feet");
        knight.dragPixels({1, 6}, {6, 7}, Qt::ShiftModifier);
        QVERIFY(knight.boxes().endsWith("feet = [1, 6, 6, 2]"));
        knight.canvas->setFocus();
        knight.press("Del");
        QCOMPARE(knight.editor.find<QListWidget>("boxes.list")->count(), 2);
        QCOMPARE(knight.editor.errors(), QStringList());
    }

    void escapeEndsADrag() {
        const BoxEditor knight("[knight.boxes]\nbody = [1, 1, 6, 6]\n");
        click(knight.canvas, at(knight.canvas, {3, 3}));
        QTest::mousePress(knight.canvas, Qt::LeftButton, {}, at(knight.canvas, {3, 3}));
        hover(knight.canvas, at(knight.canvas, {5, 5}));
        knight.press("Esc");
        QTest::mouseRelease(knight.canvas, Qt::LeftButton, {}, at(knight.canvas, {5, 5}));
        knight.clickCard(1);
        QCOMPARE(knight.editor.workspace().view().currentFrame(), 1);
        QVERIFY(!knight.editor.workspace().document().isModified());
    }

    void slicesAreAStart() {
        AsepriteWriter file(8, 8);
        file.frame().layer().cel(drawing({"r"})).slice({"shield", {{0, {0, 0, 3, 3}}, {1, {4, 4, 3, 3}}}});
        const BoxEditor knight("knight.aseprite", file.frame().bytes(), {});
        click(knight.editor.find("boxes.slices.button"));
        QCOMPARE(knight.boxes(), "shield = \"slice\"");
        knight.dragPixels({1, 1}, {2, 1});
        QCOMPARE(knight.boxes(), "shield = \"slice\"");
        knight.choose("boxes.kind", "By frame");
        QCOMPARE(knight.boxes(), "shield = { 0 = [1, 0, 3, 3], 1 = [4, 4, 3, 3] }");
        knight.choose("boxes.kind", "The file's slice");
        QCOMPARE(knight.boxes(), "shield = \"slice\"");
    }

    void aBoxOfAMissingFrameIsExplainedAndRedrawn() {
        const BoxEditor knight("[knight.boxes]\nsword = { 5 = [0, 0, 1, 1] }\n");
        QVERIFY(textOf(knight.editor, "boxes.advice").contains("no frame 5"));
        auto* list = knight.editor.find<QListWidget>("boxes.list");
        click(list->viewport(), list->visualItemRect(list->item(0)).center());
        knight.dragPixels({0, 0}, {1, 1});
        QCOMPARE(knight.boxes(), "sword = { 0 = [0, 0, 2, 2] }");
        QVERIFY(knight.editor.workspace().view().currentBuilt().converted);
    }
};

WOLF_TEST(BoxesTest)
#include "boxes_test.moc"
