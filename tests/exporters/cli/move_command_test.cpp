#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

struct GameWithFoes : Scratch {
    GameWithFoes() {
        for (const char* name : {"foes/bat", "foes/rat", "foes/items", "foes/run_1", "foes/run_2"})
            write(QString("Images/%1.png").arg(name), drawing({"rgby"}));
        write("Images/assets.toml", "[foes_bat] # flies\nframes = 4\nclips.bite.frames = [2, 3]\n"
                                    "[coin]\nsource = 'foes/items.png'\n[run]\nsource = 'foes/run_*.png'\n"
                                    "['foes/*']\nmirror = true\n");
        write("wolfasset.toml", "[scenes.s]\nitems = [{ sprite = 'FOES_BAT_BITE_MIRRORED', at = [9, 9] }]\n");
    }

    void moveByHand(const QString& from, const QString& to) const {
        QVERIFY(QDir().mkpath(path(to.section('/', 0, -2))) && QDir().rename(path(from), path(to)));
    }
};

} // namespace

class MoveCommandTest : public QObject {
    Q_OBJECT

private slots:
    void movesAFileWithAllThatNamesIt() {
        const GameWithFoes game;
        const auto before = game.contents();
        const Outcome planned = game.exporter({"move", "Images/foes/bat.png", "boss/", "--dry-run", "--json"});
        QVERIFY2(planned.status == 0 && game.contents() == before, qPrintable(planned.err));
        const QJsonDocument json = QJsonDocument::fromJson(planned.out.toUtf8());
        QCOMPARE(json["moved"][0]["to"].toString(), "Images/boss/bat.png");
        QCOMPARE(json["symbols"][0]["to"].toString(), "BOSS_BAT");
        QCOMPARE(json["written"].toArray(), (QJsonArray{"Images/assets.toml", "wolfasset.toml"}));

        QVERIFY(game.exporter({"move", "foes/bat.png", "boss/bat.png"})
                    .out.contains("Assets::FOES_BAT -> Assets::BOSS_BAT"));
        QVERIFY(!game.exists("Images/foes/bat.png") && game.read("Images/assets.toml").contains("[boss_bat] # flies"));
        QCOMPARE(game.exporter({"--strict"}).err, "");
        QVERIFY(game.read("src/GeneratedAssets/WE_Assets.hpp").contains("BOSS_BAT_BITE_MIRRORED"));
    }

    void catchesUpWithAnotherProgramsMove() {
        for (const auto& [from, to] :
             {std::pair("Images/foes", "Images/cave/beasts"), std::pair("Images/foes/bat.png", "Images/owl.png")}) {
            const GameWithFoes game;
            const GameWithFoes late;
            QCOMPARE(game.exporter({"move", from, to}).err, "");
            late.moveByHand(from, to);
            QCOMPARE(late.exporter({"move", from, to}).err, "");
            QVERIFY(late.contents() == game.contents());
            QCOMPARE(game.exporter({"--strict"}).err, "");
        }
    }

    void refusesAndChangesNothing() {
        const GameWithFoes game;
        const auto before = game.contents();
        for (const char* typed :
             {"foes/bat.png foes/rat.png", "foes/bat.png ../bat.png", "foes/bat.png bat.gif", "foes foes/in",
              "nobody.png else.png", "assets.toml other.toml", "foes/bat.png coin.png"}) {
            const Outcome outcome = game.exporter(QStringList{"move"} + QString(typed).split(' '));
            QVERIFY2(outcome.status == 1 && outcome.err.contains("error") && game.contents() == before, typed);
        }
    }

    void errorsNameTheLikelyNewFile() {
        const GameWithFoes game;
        game.moveByHand("Images/foes", "Images/cave");
        const QString said = game.exporter().err;
        for (const char* cure :
             {"now Images/cave/bat.png, rename the table to [cave_bat]", "mean \"cave/items.png\"",
              "mean \"cave/run_*.png\"", "now Images/cave/bat.png, write \"CAVE_BAT_BITE_MIRRORED\""})
            QVERIFY2(said.contains(cure), qPrintable(said));

        const Scratch renamed;
        renamed.write("Images/knight.png", drawing({"rgb"}));
        renamed.write("Images/gem.png", drawing({"rg"}));
        renamed.write("Images/assets.toml", "[hero]\nframes = 3\n");
        QVERIFY(renamed.exporter().err.contains("now Images/knight.png"));

        renamed.write("Images/wolf/chieftain.png", drawing({"rg"}));
        renamed.write("Images/assets.toml", "[wolf_hero]\nanchor = 'bottom'\n");
        QVERIFY(renamed.exporter().err.contains("now Images/wolf/chieftain.png"));
    }
};

WOLF_TEST(MoveCommandTest)
#include "move_command_test.moc"
