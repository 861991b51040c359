// Each folder of tests/stored holds what a release of the editor wrote: a project that it saved, its settings (with the
// project's path replaced by GAME), and the journal of a run that was killed.
#include "app/widgets/theme.h"
#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "core/scenes/scenes_toml.h"
#include "tests/driver/editor.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QCryptographicHash>
#include <QListWidget>

using namespace wolf;
using namespace wolf::test;

namespace {

struct StoredWork {
    explicit StoredWork(const QString& release) {
        const QString stored = sourcePath("tests/stored/" + release) + '/';
        game.copy(stored + "game", ".");
        const QByteArray root = game.root().toUtf8();
        writeFile(home.filePath("WolfAssetTest/" + QCoreApplication::applicationName() + ".ini"),
                  readFile(stored + "settings.ini").replace("GAME", root));
        const QString prefix = QCryptographicHash::hash(root, QCryptographicHash::Sha256).toHex().left(24);
        writeFile(home.filePath("recovery/" + prefix + "-0.journal"), readFile(stored + "unsaved.journal"));
    }

    Scratch game;
    QTemporaryDir home;
};

/// With the panels that came later, and without the room that the old ones took.
void verifyTheWindowIsWhole(const Editor& editor) {
    for (const char* part : {"tree", "preview.game", "inspector.pages"})
        QTRY_VERIFY2(editor.find(part)->isVisible() && editor.find(part)->height() > 150, part);
    QVERIFY(editor.find("problems")->isHidden());
    QVERIFY(editor.find("canvas")->height() > editor.shell().height() / 2);
}

} // namespace

class StoredWorkTest : public QObject {
    Q_OBJECT

private slots:
    void whatTheFirstReleaseStoredOpensWhole() {
        const StoredWork stored("first_release");
        const Scratch& game = stored.game;
        const auto saved = game.contents("Images");

        const Editor editor(stored.home.path());
        QCOMPARE(currentTheme(), Theme::Light);
        click(editor.find<QListWidget>("welcome.recent")->viewport());
        QTRY_VERIFY(editor.find("recovery")->isVisible());
        editor.waitForIdle();
        verifyTheWindowIsWhole(editor);
        QVERIFY(editor.find("slotGrid")->isVisible());
        QCOMPARE(editor.workspace().project().assets.size(), 3);
        QCOMPARE(editor.workspace().project().findBySymbol("LIFE")->settings().palette, "PALETTE_WARM");
        QVERIFY(!hasErrors(editor.workspace().builds().problems()));

        click(editor.find("recovery.restore"));
        QVERIFY(editor.workspace().document().conflicts().isEmpty());
        editor.press(QKeySequence("Ctrl+S"));
        Picture coin = readPng(saved.at("coin.png"));
        coin.pixels[7 * 14 + 8] = coin.pixels[5];
        QVERIFY(coin != readPng(saved.at("coin.png")));
        QVERIFY(readPng(game.read("Images/coin.png")) == coin);
        QCOMPARE(game.read("Images/heart.png"), saved.at("life.png"));
        QCOMPARE(game.read("Images/assets.toml"), "# Our art\n[heart]\npalette = \"PALETTE_WARM\" # for now\n");
        QCOMPARE(game.contents("Images").size(), 3);
    }

    void whatTheSecondReleaseStoredOpensWhole() {
        const StoredWork stored("second_release");
        const Scratch& game = stored.game;
        auto expected = game.contents();

        const Editor editor(stored.home.path());
        click(editor.find<QListWidget>("welcome.recent")->viewport());
        QTRY_VERIFY(editor.find("recovery")->isVisible());
        editor.waitForIdle();
        QVERIFY(editor.find<QAction>("view.grid")->isChecked());
        QVERIFY(editor.find("palette")->isHidden());
        verifyTheWindowIsWhole(editor);
        const auto converted = [&](const QString& id) { return editor.workspace().builds().built(id)->converted; };
        QCOMPARE(converted("Images/enemies/ghost.png")->anchor.y, 19); // from the pattern
        QCOMPARE(converted("Images/enemies/slime.png")->variants.at(0).name, "red");
        QCOMPARE(readScenes(editor.workspace().project().snapshot).scenes.at(0).scene.items.size(), 1);
        QVERIFY(!hasErrors(editor.workspace().builds().problems()));

        click(editor.find("recovery.restore"));
        QVERIFY(editor.workspace().document().conflicts().isEmpty());
        editor.press(QKeySequence("Ctrl+S"));
        const Picture before = readPng(expected.at("Images/wolf/run.png"));
        const Picture after = readPng(game.read("Images/wolf/run.png"));
        QCOMPARE(after.size.width, 160);
        QVERIFY(cropped(after, {0, 0, 32, 24}) == cropped(before, {0, 0, 32, 24}));
        QVERIFY(cropped(after, {32, 0, 128, 24}) == before);
        expected["Images/wolf/run.png"] = game.read("Images/wolf/run.png");
        expected["Images/assets.toml"].replace("frames = 4\n",
                                               "frames = 5\n\n[wolf_run.effects.out]\ntint = \"#000000\"\nsteps = 8\n");
        expected["wolfasset.toml"].replace("},\n", "},\n    { sprite = \"UI_HEART\", at = [73, 106] },\n");
        QVERIFY(game.contents() == expected);

        QCOMPARE(game.exporter({"--strict"}).status, 0);
        QByteArray exported;
        for (const auto& [path, bytes] : game.contents("src/GeneratedAssets"))
            exported += bytes;
        for (const char* symbol : {"ENEMIES_SLIME_RED", "ENEMIES_SLIME_HIT", "WOLF_RUN_OUT", "FOREST_NIGHT"})
            QVERIFY2(exported.contains(symbol), symbol);
    }
};

WOLF_TEST(StoredWorkTest)
#include "stored_work_test.moc"
