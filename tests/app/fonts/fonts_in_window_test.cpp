#include "app/widgets/images.h"
#include "core/kinds/font/font_product.h"
#include "core/kinds/font/starter_font.h"
#include "tests/app/drawing/easel.h"
#include "tests/support/font_writer.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace wolf;
using namespace wolf::test;

namespace {

struct FontProject : Scratch {
    FontProject() {
        write("Images/tiny.ttf", writeTtf(sampleFont()));
        write("Images/sign.png", blankPicture({9, 7}));
        write("Images/assets.toml", QByteArray("[tiny]\nkind = 'font'\n"));
        write("wolfasset.toml", QByteArray("[scenes.a]\n"));
    }
};

QByteArray unsavedText(const Editor& editor, const QString& path) {
    return editor.workspace().project().snapshot.read(path);
}

/// Real keys, also for letters that QTest has none for.
void typeLetters(QWidget* field, const QString& text) {
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, letter, {});
}

int whitePixelsIn(const PixelView* view) {
    return static_cast<int>(std::ranges::count(pictureOf(view->image()).pixels, Rgba{255, 255, 255, 255}));
}

} // namespace

class FontsInWindowTest : public QObject {
    Q_OBJECT

private slots:
    void thePageShowsALineAndAddsWhatItLacks() {
        const FontProject game;
        const Editor editor(game);
        editor.select("Images/tiny.ttf");
        QTRY_VERIFY(editor.find("font.line")->isVisible());
        QVERIFY(editor.find<QLabel>("font.facts")->text().startsWith("4 characters"));
        QCOMPARE(whitePixelsIn(editor.find<PixelView>("font.glyphs")), 8 + 7 + 4);
        QVERIFY(!editor.find("font.draw")->isVisible());

        typeLetters(editor.find("font.line"), "AA");
        QCOMPARE(whitePixelsIn(editor.find<PixelView>("font.sample")), 16);
        QVERIFY(!editor.find("font.lacks")->isVisible());
        typeLetters(editor.find("font.line"), "Жé");
        QCOMPARE(editor.find<QLabel>("font.lacks")->text(),
                 "Not exported yet: \"Ж\" (U+0416). The font lacks \"é\" (U+00E9).");
        click(editor.find("font.add"));
        editor.waitForIdle();
        QVERIFY(unsavedText(editor, "Images/assets.toml").contains("characters = \" AViЖ\""));
        QVERIFY(editor.find<QLabel>("font.facts")->text().startsWith("5 characters"));
        QVERIFY(!editor.find("font.add")->isVisible());
    }

    void aNewFontCanBeDrawnOn() {
        const FontProject game;
        Editor editor(game);
        editor.onDialog([](QDialog& dialog) {
            typeLetters(dialog.findChild<QLineEdit*>("more"), "ÖÄ");
            dialog.accept();
        });
        editor.trigger("font.new");
        editor.waitForIdle();
        const auto font = [&] { return editor.workspace().view().currentBuilt().productAs<FontProduct>(); };
        QTRY_VERIFY(editor.find("font.draw")->isVisible());
        QCOMPARE(font()->pictureOf({"Wolf"}).picture, starterFont()->pictureOf({"Wolf"}).picture);
        QCOMPARE(font()->pictureOf({"Ö"}).picture.size, Size());

        click(editor.find("font.draw"));
        auto* canvas = editor.find<PixelView>("canvas");
        QTRY_VERIFY(canvas->isVisible());
        const Rect cell = font()->layout().find(U'Ö')->area;
        drag(canvas,
             {canvas->positionOf({cell.x, cell.y}).toPoint(), canvas->positionOf({cell.x + 2, cell.y}).toPoint()});
        editor.waitForIdle();
        QCOMPARE(lettersOf(font()->pictureOf({"ÖÖ"}).picture), "www.www");
        QVERIFY(font()->hasOneColour());
        QVERIFY(editor.find<QLabel>("canvas.status")->text().contains("U+00D6"));
        QCOMPARE(editor.errors(), QStringList());
    }

    void textStaysEditableUntilItIsPutDown() {
        const FontProject game;
        const Editor editor(game);
        editor.select("Images/sign.png");
        editor.trigger("draw.text");
        QCoreApplication::processEvents();
        auto* canvas = editor.find<PixelView>("canvas");
        const auto at = [&](int x, int y) { return canvas->positionOf({x, y}).toPoint(); };
        const auto pixels = [&] {
            return lettersOf(readPng(unsavedText(editor, "Images/sign.png"))).section('/', 2, 6);
        };
        const QString blank = pixels();
        editor.workspace().view().setPaint({1, {255, 0, 0, 255}});
        QCOMPARE(editor.find<QComboBox>("draw.textFont")->currentText(), "TINY");

        click(canvas, at(0, 0));
        QTest::keyClicks(QApplication::focusWidget(), "Ai");
        QCOMPARE(pixels(), ".r......./r.r.r..../rrr.r..../r.r.r..../.........");
        editor.press(Qt::Key_Backspace);
        QTest::keyClicks(QApplication::focusWidget(), "V");
        drag(canvas, {at(1, 3), at(3, 4)});
        editor.workspace().view().setPaint({1, {0, 0, 255, 255}});
        const QString moved = "........./...b.b.b./..b.bb.b./..bbbb.b./..b.b.b..";
        QCOMPARE(pixels(), moved);

        editor.press(Qt::Key_Return);
        editor.workspace().view().setPaint({1, {0, 255, 0, 255}});
        QCOMPARE(pixels(), moved);
        editor.press(QKeySequence::Undo);
        QCOMPARE(pixels(), blank);
        QVERIFY(!editor.shell().isWindowModified());
    }

    void aSceneHoldsText() {
        const FontProject game;
        const Editor editor(game);
        editor.trigger("view.scene");
        editor.trigger("scene.text");
        QTest::keyClicks(QApplication::focusWidget(), "AV\\nA");
        editor.press(Qt::Key_Return);
        auto* screen = editor.find<PixelView>("scene.screen");
        QCOMPARE(whitePixelsIn(screen), 8 + 7 + 8);
        QVERIFY2(unsavedText(editor, "wolfasset.toml").contains("text = \"AV\\nA\", font = \"TINY\""),
                 unsavedText(editor, "wolfasset.toml"));

        const Point from{editor.find<QSpinBox>("scene.at.x")->value() + 1,
                         editor.find<QSpinBox>("scene.at.y")->value() + 1};
        drag(screen, {screen->positionOf(from).toPoint(), screen->positionOf({21, 31}).toPoint()});
        QVERIFY2(unsavedText(editor, "wolfasset.toml").contains("at = [20, 30]"),
                 unsavedText(editor, "wolfasset.toml"));
        typeInto(editor.find("scene.colour"), "#FF0000");
        QTest::keyClick(editor.find("scene.colour"), Qt::Key_Return);
        QCOMPARE(screen->image().pixelColor(21, 32), QColor(Qt::red));

        // The colour, the move, the typing and the adding.
        screen->setFocus();
        for (int step = 0; step < 4; ++step)
            editor.trigger("edit.undo");
        QCOMPARE(unsavedText(editor, "wolfasset.toml"), "[scenes.a]\n");
    }
};

WOLF_TEST(FontsInWindowTest)
#include "fonts_in_window_test.moc"
