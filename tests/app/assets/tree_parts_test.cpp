#include "app/features/assets/asset_model.h"
#include "app/widgets/form_dialog.h"
#include "tests/app/assets/tree_rows.h"
#include "tests/driver/editor.h"
#include "tests/support/bmp_writer.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

using namespace wolf;
using namespace wolf::test;

namespace {

struct PackProject : Scratch {
    PackProject() {
        write("Images/pack/items.png", drawing({"rg"}));
        write("Images/pack/cars.png", drawing({"by"}));
        write("Images/pack/cars.xml", "<TextureAtlas><SubTexture name='car10' x='0' y='0' width='1' height='1'/>"
                                      "<SubTexture name='car2' x='1' y='0' width='1' height='1'/></TextureAtlas>");
        write("Images/pack/run_1.png", drawing({"r"}));
        write("Images/pack/run_2.png", drawing({"g"}));
        write("Images/tiles.png", drawing({"rgb"}));
        write("Images/assets.toml", "[coin]\nsource = 'pack/items.png'\nrect = [0, 0, 1, 1]\n"
                                    "[gem]\nsource = 'pack/items.png'\nrect = [1, 0, 1, 1]\n"
                                    "[pack_cars]\nkind = 'atlas'\n[run]\nsource = 'pack/run_*.png'\n"
                                    "[tiles]\nkind = 'tileset'\nsize = '1x1'\n['pack/*']\nanchor = 'top-left'\n");
    }
};

QString tomlIn(const Editor& editor) {
    return editor.workspace().project().snapshot.read("Images/assets.toml");
}

QString codeCopiedFrom(const Editor& editor, const QString& row) {
    clickRow(editor, row);
    editor.press(QKeySequence("Ctrl+Alt+C"));
    return QApplication::clipboard()->text();
}

} // namespace

class TreePartsTest : public QObject {
    Q_OBJECT

private slots:
    void partsAreRowsUnderTheirFile() {
        const PackProject game;
        const Editor editor(game);
        QCOMPARE(namesIn(editor), "pack cars.png car2 car10 items.png coin gem run tiles.png");
        QCOMPARE(rowNamed(editor, "car2").parent().data(), "cars.png");
        QCOMPARE(rowNamed(editor, "gem").parent().data(), "items.png");
        QCOMPARE(rowNamed(editor, "cars.png").data(AssetModel::FactsRole), "2 sprites");
        QCOMPARE(thumbnailColour(editor, "car2"), QColor(Qt::yellow));
        clickRow(editor, "items.png");
        QCOMPARE(editor.workspace().view().selection().join(' '),
                 "Images/pack/items.png/coin Images/pack/items.png/gem");
        typeInto(editor.find("tree.filter"), "car2");
        QCOMPARE(namesIn(editor), "pack cars.png car2");
    }

    void aProblemMarksItsOwnPart() {
        const PackProject game;
        game.write("Images/assets.toml", game.read("Images/assets.toml").replace("[0, 0, 1, 1]", "[0, 0, 9, 1]"));
        const Editor editor(game);
        QVERIFY(rowNamed(editor, "coin").data(AssetModel::SeverityRole).isValid());
        QVERIFY(rowNamed(editor, "items.png").data(AssetModel::SeverityRole).isValid());
        QVERIFY(!rowNamed(editor, "gem").data(AssetModel::SeverityRole).isValid());
    }

    void everyKindIsCopiedAsItIsDeclared() {
        const PackProject game;
        const Editor editor(game);
        QCOMPARE(codeCopiedFrom(editor, "tiles.png"), "renderer.setSprite(&Assets::TILES[0]);");
        QCOMPARE(codeCopiedFrom(editor, "run"), "animator.setAnimation(&Assets::Timed::RUN);");
        QCOMPARE(codeCopiedFrom(editor, "gem"), "renderer.setSprite(&Assets::GEM);");
        QCOMPARE(codeCopiedFrom(editor, "cars.png"),
                 "renderer.setSprite(&Assets::PACK_CARS_CAR10);\nrenderer.setSprite(&Assets::PACK_CARS_CAR2);");
    }

    void renamesAndMovesKeepSourcesAndPatternsTrue() {
        const PackProject game;
        Editor editor(game);
        const auto rename = [&](const char* row, const char* name) {
            clickRow(editor, row);
            editor.answerText(name);
            editor.press(Qt::Key_F2);
        };
        rename("gem", "emerald");
        rename("items.png", "pack/loot");
        rename("run", "dash");
        rename("cars.png", "pack/vans");
        rename("pack", "art");
        QCOMPARE(namesIn(editor), "art dash loot.png coin emerald vans.png car2 car10 tiles.png");
        QVERIFY(tomlIn(editor).contains("art/run_*.png") && !tomlIn(editor).contains("pack"));
        clickRow(editor, "dash");
        editor.answerText("moves");
        editor.trigger("sprite.move");
        editor.press(QKeySequence("Ctrl+S"));
        QVERIFY(game.exists("Images/moves/run_2.png") && game.exists("Images/art/vans.xml"));
        QCOMPARE(game.exporter({"--strict"}).status, 0);
        QVERIFY(editor.workspace().project().findBySymbol("DASH")->settings().namedAnchor == NamedAnchor::TopLeft);
    }

    void deletingAPartKeepsItsFile() {
        const PackProject game;
        Editor editor(game);
        for (const char* part : {"coin", "gem"}) {
            clickRow(editor, part);
            editor.press(Qt::Key_Delete);
        }
        QCOMPARE(namesIn(editor), "pack cars.png car2 car10 items.png run tiles.png");
        editor.workspace().document().undo();
        clickRow(editor, "pack");
        editor.answer("Delete");
        editor.press(Qt::Key_Delete);
        QCOMPARE(namesIn(editor), "tiles.png");
        QCOMPARE(tomlIn(editor).trimmed(), "[tiles]\nkind = 'tileset'\nsize = '1x1'");
    }

    void renameAndDeleteActOnTheRowItself() {
        const Scratch game;
        game.write("Images/hero.png", drawing({"rg"}));
        game.write("Images/loose.bmp", QByteArray("BM"));
        game.write("Images/assets.toml", "[hero]\nframes = 2\nvariants = ['ice']\n[hero.effects.ice]\nhue = 90\n"
                                         "[hero.clips.idle]\nframes = [0]\n[hero.clips.walk]\nframes = [1]\n");
        Editor editor(game);
        treeOf(editor)->expand(rowNamed(editor, "hero.png"));
        for (const auto& [row, name] : {std::pair{"walk", "run"}, {"ice", "frost"}, {"loose.bmp", "spare"}}) {
            clickRow(editor, row);
            editor.answerText(name);
            editor.press(Qt::Key_F2);
            editor.waitForIdle();
        }
        const QString renamed = "hero.png idle run frost spare.bmp";
        QCOMPARE(namesIn(editor), renamed);

        clickRow(editor, "run");
        clickRow(editor, "frost", Qt::ControlModifier);
        editor.answer("Delete");
        editor.press(Qt::Key_Delete);
        editor.waitForIdle();
        QCOMPARE(namesIn(editor), "hero.png idle spare.bmp");
        editor.press(QKeySequence("Ctrl+Z"));
        editor.waitForIdle();
        QCOMPARE(namesIn(editor), renamed);

        for (const char* row : {"idle", "frost", "spare.bmp"}) {
            clickRow(editor, row);
            editor.press(Qt::Key_Delete);
            editor.waitForIdle();
        }
        QCOMPARE(namesIn(editor), "hero.png run");
        QVERIFY(tomlIn(editor).contains("effects.frost"));
    }

    void everyPictureHasAThumbnail() {
        const Scratch game;
        game.write("Images/a.png", drawing({"r"}));
        game.write("Images/huge.png", blankPicture({700, 400}, opaque({0, 0, 255})));
        game.write("Images/miscut.png", drawing({"ggg"}));
        game.write("Images/assets.toml", "[miscut]\nframes = 2\n");
        const Editor editor(game);
        QTRY_COMPARE_WITH_TIMEOUT(thumbnailColour(editor, "huge.png"), QColor(Qt::blue), 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(thumbnailColour(editor, "miscut.png"), QColor(Qt::green), 60'000);
        editor.workspace().document().apply(
            "Paint", test::anyChange,
            {{"Images/huge.png", game.read("Images/miscut.png")}, {"Images/miscut.png", game.read("Images/a.png")}});
        QTRY_COMPARE_WITH_TIMEOUT(thumbnailColour(editor, "miscut.png"), QColor(Qt::red), 60'000);
    }

    void picturesThatArePassedOverSayWhy() {
        const Scratch game;
        game.write("Images/loose.bmp", bmpFile(drawing({"g"})));
        game.write("Images/photo.psd", "photo");
        game.write("Images/twin.bmp", bmpFile(drawing({"b"})));
        game.write("Images/twin.png", drawing({"r"}));
        const Editor editor(game);
        QCOMPARE(namesIn(editor), "loose.bmp photo.psd twin.bmp twin.png");
        QCOMPARE(editor.workspace().view().currentId(), "Images/twin.png");
        clickRow(editor, "photo.psd");
        QVERIFY(editor.find<QLabel>("noAsset.hint")->text().contains("save it as a PNG"));
        QVERIFY(!editor.find("sprite.useFile.button")->isVisible());
        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.workspace().document().isModified());
        for (const auto& [file, symbol] : {std::pair{"loose.bmp", "LOOSE"}, {"twin.bmp", "TWIN_BMP"}}) {
            QVERIFY(AssetModel::rowOf(rowNamed(editor, file)) == AssetModel::Row::Unused);
            clickRow(editor, file);
            click(editor.find("sprite.useFile.button"));
            QVERIFY(editor.workspace().view().currentAsset());
            QCOMPARE(editor.workspace().view().currentAsset()->symbol, symbol);
        }
    }

    void aFolderIsGivenASetting() {
        const Scratch game;
        game.write("Images/foes/bat.png", drawing({"r", "r", "r"}));
        game.write("Images/foes/big/ogre.png", drawing({"g", "g", "g"}));
        game.write("Images/hero.png", drawing({"b", "b", "b"}));
        Editor editor(game);
        clickRow(editor, "foes");
        editor.onDialog([](QDialog& dialog) {
            auto& form = static_cast<FormDialog&>(dialog);
            QTest::keyClicks(dialog.findChild<QComboBox*>("setting"), "Anchor");
            typeInto(dialog.findChild<QComboBox*>("value"), "nowhere");
            const bool tookNonsense = form.acceptButton().isEnabled();
            typeInto(dialog.findChild<QComboBox*>("value"), "bottom");
            click(&form.acceptButton());
            QVERIFY(!tookNonsense);
        });
        editor.trigger("sprite.folderSetting");
        QCOMPARE(tomlIn(editor).trimmed(), "[\"foes/**\"]\nanchor = \"bottom\"");
        QVERIFY(editor.dialogText().contains("For 2 sprites"));
        QVERIFY(rowNamed(editor, "foes").data(Qt::AccessibleDescriptionRole).toString().contains("Anchor = bottom"));
        editor.press(QKeySequence("Ctrl+Z"));
        QVERIFY(!editor.workspace().document().isModified());
    }

    void variantsAreRowsInTheirOwnColours() {
        const Scratch game;
        game.write("Images/slime.png", drawing({"g"}));
        game.write("Images/assets.toml", "[slime]\nvariants = ['icy']\n[slime.effects.icy]\ntint = '#0000FF'\n");
        const Editor editor(game);
        ShownEffect& effect = editor.workspace().view().effect();
        QCOMPARE(namesIn(editor), "slime.png icy");
        QCOMPARE(codeCopiedFrom(editor, "icy"), "renderer.setSprite(&Assets::SLIME_ICY);");
        QCOMPARE(effect.name(), "icy");
        QCOMPARE(thumbnailColour(editor, "icy"), QColor(Qt::blue));
        QCOMPARE(thumbnailColour(editor, "slime.png"), QColor(Qt::green));
        editor.press(Qt::Key_Up);
        QCOMPARE(effect.name(), "");
        editor.press(Qt::Key_Down);
        effect.show({});
        QCOMPARE(treeOf(editor)->currentIndex().data(), "slime.png");
    }

    void aDeletedVariantNoLongerTintsItsSprite() {
        const Scratch game;
        game.write("Images/slime.png", drawing({"g"}));
        game.write("Images/assets.toml", "[slime]\nvariants = ['icy']\n[slime.effects.icy]\ntint = '#0000FF'\n");
        const Editor editor(game);
        clickRow(editor, "icy");
        editor.press(Qt::Key_Delete);
        editor.waitForIdle();
        QCOMPARE(namesIn(editor), "slime.png");
        QCOMPARE(thumbnailColour(editor, "slime.png"), QColor(Qt::green));
    }

    void theProblemFilterFindsDamage() {
        const Scratch game;
        game.addBuiltinPalettes();
        game.write("Images/fine.png", drawing({"rgby"}));
        game.write("Images/hurt.png", drawing({"rgby", "ybgr"}));
        game.write("Images/assets.toml", "[hurt]\npalette = 'PALETTE_GRAYSCALE'\n");
        const Editor editor(game);
        click(editor.find("tree.withProblems.button"));
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(editor), "hurt.png", 60'000);
    }
};

WOLF_TEST(TreePartsTest)
#include "tree_parts_test.moc"
