#include "app/features/layers/layer_grid.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/aseprite/aseprite_render.h"
#include "core/layers/frame_ops.h"
#include "tests/app/drawing/easel.h"
#include "tests/support/gif_writer.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QStatusBar>

using namespace wolf;
using namespace wolf::test;
using aseprite::CelPlace;
using aseprite::Sprite;

namespace {

const QString layeredHero = "Images/hero.aseprite";
using Part = LayerGrid::Part;

/// Two frames of 4x1. "Colour" is green, then blue; "Line" above it has a red pixel in the first frame.
Sprite twoLayers() {
    Sprite sprite = aseprite::spriteOfFrames({{drawing({"ggg."})}, {drawing({"bbb."})}});
    renameLayer(sprite, 0, "Colour");
    paintCel(sprite, addLayer(sprite, 0, "Line"), 0, drawing({"r..."}));
    return sprite;
}

struct LayeredScratch : HeroProject {
    LayeredScratch(const QString& path, const QByteArray& bytes, const QByteArray& settings)
        : HeroProject({}, withPalette + settings) {
        remove(heroPath);
        write(path, bytes);
    }
};

/// The window with the pencil in hand, and slot 4, yellow, as its paint.
struct LayerEasel {
    explicit LayerEasel(const QByteArray& settings = {}, const QString& path = layeredHero,
                        const QByteArray& bytes = write(twoLayers()))
        : project(path, bytes, settings) {
        editor.select(path);
        editor.trigger("draw.pencil");
        editor.workspace().view().selectSlot(4);
        settle();
    }

    void settle() const {
        editor.waitForIdle();
        QTest::qWait(10); // Lays the timeline out.
    }
    void press(const char* keys) const {
        editor.press(QKeySequence(keys));
        settle();
    }
    void paint(int x) const { click(canvas, canvas->positionOf({x, 0}).toPoint()); }
    QPoint at(Part part, CelPlace place) const { return grid->rectOf(part, place).center(); }
    void clickOn(Part part, CelPlace place, Qt::KeyboardModifiers keys = {}) const {
        click(grid->viewport(), at(part, place), keys);
        settle();
    }
    void dragTo(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) const {
        drag(grid->viewport(), {from, (from + to) / 2, to}, Qt::LeftButton, keys);
        settle();
    }

    Document& document() const { return editor.workspace().document(); }
    Sprite sprite() const { return openAseprite(editor.workspace().project().snapshot.read(layeredHero)); }
    /// "Name:cel,cel" for each layer, from the bottom.
    QString cels() const {
        const Sprite now = sprite();
        QStringList layers;
        for (int layer = 0; layer < now.layerCount(); ++layer) {
            QStringList frames;
            for (int frame = 0; frame < now.frameCount() && !now.layers[layer].isGroup(); ++frame)
                frames << lettersOf(celPicture(now, layer, frame));
            layers << pathOf(now, layer) + ':' + frames.join(',');
        }
        return layers.join(' ');
    }
    QString exported() const {
        editor.waitForIdle();
        const ConvertedAsset& art = *editor.workspace().view().currentBuilt().converted;
        QStringList frames;
        for (int frame = 0; frame < std::ssize(art.imageOfFrame); ++frame)
            frames << lettersOf(devicePicture(art, frame));
        return frames.join(',');
    }

    LayeredScratch project;
    QTemporaryDir home;
    Editor editor{project, home.path()};
    PixelView* canvas = editor.find<PixelView>("canvas");
    LayerGrid* grid = editor.find<LayerGrid>("timeline.layers");
};

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void toolsPaintTheCurrentCelAndTheCanvasShowsAll() {
        const LayerEasel easel;
        easel.paint(3);
        easel.canvas->setFocus();
        easel.press("Down");
        easel.paint(0);
        easel.clickOn(Part::Cel, {1, 1});
        easel.paint(1);
        QCOMPARE(easel.cels(), "Colour:ygg.,bbb. Line:r..y,.y..");
        QCOMPARE(easel.exported(), "rggy,byb.");
        QCOMPARE(easel.canvas->image().pixelColor(0, 0), QColor(Qt::blue));
        easel.editor.trigger("draw.flipLeftRight");
        QCOMPARE(easel.exported(), "rggy,bby.");
        while (easel.document().undoSteps() > 0)
            easel.press("Ctrl+Z");
        QVERIFY(!easel.document().isModified());
    }

    void aHiddenOrLockedLayerSaysWhyItIsNotPainted() {
        const LayerEasel easel;
        for (const auto& [part, reason] : {std::pair(Part::Eye, "is hidden"), std::pair(Part::Padlock, "is locked")}) {
            easel.clickOn(part, {1, 0});
            QCOMPARE(easel.exported(), part == Part::Eye ? "ggg.,bbb." : "rgg.,bbb.");
            easel.paint(2);
            QVERIFY2(easel.editor.shell().statusBar()->currentMessage().contains(reason), reason);
            easel.clickOn(part, {1, 0});
        }
        QVERIFY(!easel.document().isModified() && easel.editor.errors().isEmpty());
    }

    void layersAreAddedGroupedDraggedAndMerged() {
        const LayerEasel easel;
        easel.press("Shift+N");
        easel.paint(1);
        easel.press("Alt+Shift+N");
        easel.dragTo(easel.at(Part::Name, {1, 0}), easel.at(Part::Name, {2, 0}));
        QCOMPARE(easel.cels(), "Colour:ggg.,bbb. Group 1: Group 1/Layer 1:.y..,.... Group 1/Line:r...,....");
        easel.editor.trigger("layer.mergeDown");
        easel.press("Alt+Shift+Down");
        easel.press("Alt+Shift+Down");
        QCOMPARE(easel.cels(), "Layer 1:ry..,.... Colour:ggg.,bbb. Group 1:");
        easel.editor.trigger("layer.delete");
        QCOMPARE(easel.cels(), "Colour:ggg.,bbb. Group 1:");
    }

    void celsAreDraggedRepeatedAndLinked() {
        const LayerEasel easel;
        easel.dragTo(easel.at(Part::Cel, {1, 0}), easel.at(Part::Cel, {1, 1}));
        QCOMPARE(easel.cels(), "Colour:ggg.,bbb. Line:....,r...");
        easel.dragTo(easel.at(Part::Cel, {0, 0}), easel.at(Part::Cel, {1, 0}), Qt::ControlModifier);
        easel.clickOn(Part::Cel, {1, 1});
        const int steps = easel.document().undoSteps();
        easel.press("Alt+M");
        QCOMPARE(easel.document().undoSteps(), steps + 1);
        easel.paint(3);
        QCOMPARE(easel.cels(), "Colour:ggg.,bbb.,.... Line:ggg.,r..y,r..y");
        easel.clickOn(Part::Cel, {0, 1});
        easel.clickOn(Part::Cel, {0, 2}, Qt::ShiftModifier);
        easel.editor.trigger("cel.link");
        QVERIFY(isLinked(easel.sprite(), {0, 2}));
        easel.clickOn(Part::Cel, {1, 0});
        QEvent left(QEvent::Leave); // Under the pointer, the canvas takes Delete.
        QCoreApplication::sendEvent(easel.canvas, &left);
        easel.press("Del");
        QCOMPARE(easel.cels(), "Colour:ggg.,bbb.,bbb. Line:....,r..y,r..y");
        easel.clickOn(Part::Cel, {0, 2});
        easel.press("Alt+D");
        QVERIFY(easel.cels().startsWith("Colour:ggg.,bbb.,bbb.,bbb. ") && !isLinked(easel.sprite(), {0, 3}));
    }

    void propertiesAreStoredAndTheSettingFollows() {
        LayerEasel easel("layers = [\"Line\", \"Colour\"]\n");
        easel.editor.onDialog([](QDialog& form) {
            typeInto(form.findChild<QLineEdit*>("layer.name"), "Ink");
            form.findChild<QComboBox*>("layer.mode")->setCurrentText("Addition");
            form.accept();
        });
        easel.press("Shift+P");
        QCOMPARE(easel.exported(), "ygg.,bbb.");
        QCOMPARE(easel.editor.workspace().view().currentAsset()->settings().layers, (QStringList{"Ink", "Colour"}));
    }

    void aReferenceIsShownAndNeverExported() {
        LayerEasel easel;
        easel.project.write("photo.png", blankPicture({40, 10}, opaque({255, 0, 255})));
        const auto shownAt = [&](int x) {
            return easel.canvas->grab().toImage().pixelColor(easel.canvas->positionOf({x, 0}).toPoint());
        };
        easel.editor.answerText(easel.project.path("photo.png"));
        easel.editor.trigger("layer.reference");
        QCOMPARE(easel.exported(), "rgg.,bbb.");
        QVERIFY(shownAt(3).red() > shownAt(3).green() + 100);
        QCOMPARE(shownAt(1), QColor(Qt::green));
        easel.paint(2);
        QCOMPARE(easel.exported(), "rgy.,bbb.");
    }

    void aPictureGainsALayerInOneStepAfterAsking() {
        const QByteArray png = writePng(drawing({"rg..b..."}));
        LayerEasel easel("frames = 2\n", heroPath, png);
        easel.editor.answer("Cancel");
        easel.press("Shift+N");
        QVERIFY(!easel.document().isModified());
        easel.editor.answer("Convert");
        easel.press("Shift+N");
        QVERIFY(easel.grid->isVisible() && easel.document().undoSteps() == 1);
        easel.paint(3);
        QCOMPARE(easel.cels(), "Layer 1:rg..,b... Layer 2:...y,....");
        QVERIFY(easel.document().save());
        QVERIFY(!easel.project.exists(heroPath) && easel.project.exists(layeredHero));
        easel.press("Ctrl+Z");
        easel.press("Ctrl+Z");
        QVERIFY(easel.document().save() && !easel.grid->isVisible());
        QVERIFY(easel.project.read(heroPath) == png && !easel.project.exists(layeredHero));
    }

    void aGifIsConvertedFromItsBanner() {
        LayerEasel easel({}, "Images/hero.gif", gifFile({2, 1}, {{drawing({"r."})}, {drawing({"g."})}}));
        easel.editor.answer("Convert");
        click(easel.editor.find("draw.convert"));
        easel.settle();
        easel.editor.workspace().view().setCurrentFrame(1);
        easel.paint(1);
        QCOMPARE(easel.cels(), "Layer 1:r.,gy");
    }

    void outsideChangesAreShownOrAreInConflict() {
        const LayerEasel easel;
        Sprite theirs = twoLayers();
        deleteLayer(theirs, 1);
        easel.project.write(layeredHero, write(theirs));
        QTRY_COMPARE_WITH_TIMEOUT(easel.sprite().layerCount(), 1, 20'000);
        easel.settle();
        easel.paint(3);
        QCOMPARE(easel.cels(), "Colour:gggy,bbb.");
        easel.project.write(layeredHero, write(twoLayers()));
        QTRY_COMPARE_WITH_TIMEOUT(easel.document().conflicts(), QStringList{layeredHero}, 20'000);
    }

    void unsavedLayersOutliveACrash() {
        const LayeredScratch project(heroPath, writePng(drawing({"rg"})), {});
        const QTemporaryDir home;
        FileChanges unsaved;
        {
            Editor editor(project, home.path());
            editor.select(heroPath);
            editor.answer("Convert");
            editor.trigger("layer.new");
            unsaved = editor.workspace().document().unsaved();
        }
        Workspace again(home.path());
        again.document().open(projectAt(project.root()));
        again.document().recover();
        QVERIFY(unsaved.contains(layeredHero) && again.document().unsaved() == unsaved);
    }
};

WOLF_TEST(LayersTest)
#include "layers_test.moc"
