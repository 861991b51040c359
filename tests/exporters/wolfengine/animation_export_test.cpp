#include "core/formats/png/png.h"
#include "tests/support/animator.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/little_endian.h"
#include "tests/support/scratch.h"
#include "tests/support/sheet_writer.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

Picture caseRow(const QString& inks) {
    return drawing({inks});
}

/// One frame of one pixel for each letter.
QByteArray dots(const QString& inks, const std::vector<Tag>& tags = {}, int milliseconds = defaultFrameMs) {
    std::vector<Frame> frames;
    for (const QChar ink : inks)
        frames.push_back({caseRow(ink), milliseconds});
    return asepriteFile(frames, tags);
}

QByteArray redGreenGif(bool loops = true) {
    return gifFile({1, 1}, {{caseRow("r"), 20}, {caseRow("g"), 1}}, loops);
}

constexpr auto settings = R"(
strip = { frames = 3 }
tower = { frames = 2 }
grid = { frames = 3, size = "2x1" }
wide = { frames = 50 }
listed = { frames = 3, size = "2x1" }
checked = { frames = 2, size = "1x1" }
paced = { ms_per_frame = 500, style = "one_shot" }
paced_strip = { frames = 2, ms_per_frame = 1, style = "one_shot" }
looped = { style = "loop" }
still = { kind = "sprite" }
lone = { kind = "animation" }
chosen = { source = "chosen.aseprite" }
named = { palette = "PALETTE_GAMEBOY", keep_indices = true }
dithered = { palette = "PALETTE_GAMEBOY", dither = "floyd-steinberg" }
)";

} // namespace

/// One project with every kind of source is exported, compiled and played once.
class AnimationExportTest : public QObject {
    Q_OBJECT

    Scratch m_project;
    Outcome m_outcome;
    std::map<QString, Played> m_played;

    template <typename Content>
    void add(const QString& name, const Content& content) {
        m_project.write("Images/" + name, content);
    }

    void addGifsAndStrips() {
        add("coin.gif", redGreenGif());
        add("once.GIF", redGreenGif(false));
        add("single.gif", gifFile({1, 1}, {{caseRow("r")}}));
        for (const char* name : {"checked.gif", "paced.gif"})
            add(name, redGreenGif());
        add("looped.gif", redGreenGif(false));
        add("named.gif", gifFile({3, 1}, {{caseRow(".kr")}, {caseRow("rk.")}}));
        add("strip.png", caseRow("r.g.b."));
        add("tower.png", drawing({"r", "g", "b", "k"}));
        add("grid.png", drawing({"rrgg", "bb.."}));
        add("wide.png", caseRow(QString("rg").repeated(50)));
        add("paced_strip.png", caseRow("rg"));
        add("lone.png", caseRow("y"));
        add("listed.png", drawing({"rg", "by"}));
        add("listed.anim", QByteArray("0,1,2,1\r\n0,0,2,1\r\n0,1,2,1"));
    }

    void addAsepriteFiles() {
        add("foes/bat.ase", dots("rgbrgg", {{"fly", 0, 2},
                                            {"fly back", 0, 2, Direction::Reverse},
                                            {"ping-pong", 0, 2, Direction::PingPong},
                                            {"Pong!", 0, 2, Direction::PingPongReverse},
                                            {"走", 5, 5, Direction::PingPong},
                                            {"twice", 3, 4, Direction::Forward, 2},
                                            {"bounce", 0, 2, Direction::PingPong, 3}}));
        add("uneven.aseprite", asepriteFile({{caseRow("r"), 10}, {caseRow("g"), 150}, {caseRow("b"), 250}}));
        add("combo.aseprite", dots("rgb", {{"all", 0, 2}, {"hold", 1, 1, Direction::Forward, 3}}));
        add("slow.aseprite", dots("rg", {}, 20'000));
        add("longest.aseprite", dots(QString("rgb").repeated(85)));
        for (const char* name : {"still", "pose", "hero", "coin", "chosen", "knight"})
            add(name + QString(".aseprite"), dots("b"));
        add("hero.png", caseRow("r"));
        add("chosen.png", caseRow("r"));
        add("swatches.ase", "ASEF" + octets({0, 1, 0, 0, 0, 0, 0, 0}));
        Picture grey = blankPicture({8, 4}, {90, 120, 40, 255});
        Picture changed = grey;
        changed.at({0, 0}) = {255, 255, 255, 255};
        add("dithered.aseprite", asepriteFile({{grey}, {changed}}));
    }

    void addSheets() {
        add("knight.aseprite.json", sheetJson(stripSheet("atlas.png", {1, 1}, 12, {{"end", 8, 11}})));
        add("atlas.png", caseRow("kkkkkkkkrgby"));
        const Sheet trimmed{"C:\\art\\cut.png", {2, 2}, {{{0, 0, 1, 1}, {1, 1}, 67}, {{1, 0, 1, 1}, {0, 1}, 200}}};
        add("sub/trimmed.json", sheetJson(trimmed, SheetForm::Array));
        add("sub/cut.png", caseRow("rg"));
        add("renamed.json", sheetJson(stripSheet("old_name.png", {1, 1}, 2)));
        add("renamed.png", caseRow("by"));
        add("level.json", QByteArray(R"({"frames": 3})"));
    }

    QStringList sprites() const {
        QStringList names;
        for (const QString& line : QString(m_project.read("src/GeneratedAssets/WE_Assets.hpp")).split('\n')) {
            if (line.contains("extern const Sprite "))
                names << line.section(' ', -1).chopped(1);
        }
        return names;
    }

private slots:
    void initTestCase() {
        m_project.addBuiltinPalettes();
        add("assets.toml", QByteArray(settings));
        addGifsAndStrips();
        addAsepriteFiles();
        addSheets();
        m_outcome = m_project.exporter({"--strict", "--verbose"});
        QVERIFY2(m_outcome.status == 0, qPrintable(m_outcome.err));
        const Playback playback = playAnimations(m_project.path("src/GeneratedAssets"));
        QCOMPARE(playback.failure, "");
        m_played = playback.animations;
    }

    void plays_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("timed");
        const auto expect = [](const char* symbol, const char* steps, const char* timed) {
            QTest::newRow(symbol) << steps << timed;
        };
        expect("COIN", "r g", "r*6 g*3 loops");
        expect("ONCE", "r g", "r*6 g*3 stops");
        expect("CHECKED", "r g", "r*6 g*3 loops");
        expect("PACED", "r g", "r*15 g*15 stops");
        expect("LOOPED", "r g", "r*6 g*3 loops");
        expect("STRIP", "r. g. b.", "r.*3 g.*3 b.*3 loops");
        expect("TOWER", "r/g b/k", "r/g*3 b/k*3 loops");
        expect("GRID", "rr gg bb", "rr*3 gg*3 bb*3 loops");
        expect("PACED_STRIP", "r g", "g*1 stops");
        expect("LONE", "y", "y*3 loops");
        expect("LISTED", "by rg by", "by*3 rg*3 by*3 loops");
        expect("FOES_BAT_FLY", "r g b", "r*3 g*3 b*3 loops");
        expect("FOES_BAT_FLY_BACK", "b g r", "b*3 g*3 r*3 loops");
        expect("FOES_BAT_PING_PONG", "r g b g", "r*3 g*3 b*3 g*3 loops");
        expect("FOES_BAT_PONG", "b g r g", "b*3 g*3 r*3 g*3 loops");
        expect("FOES_BAT_CLIP4", "g", "g*3 loops");
        expect("FOES_BAT_TWICE", "r g", "r*3 g*3 r*3 g*3 stops");
        expect("FOES_BAT_BOUNCE", "r g b g", "r*3 g*3 b*3 g*3 r*3 g*3 b*3 stops");
        expect("UNEVEN", "r g b", "r*1 g*4 b*7 loops");
        expect("SLOW", "r g", "r*600 g*600 loops");
        expect("COMBO_ALL", "r g b", "r*3 g*9 b*3 loops");
        expect("POSE", "b", "b*3 loops");
        expect("CHOSEN", "b", "b*3 loops");
        expect("KNIGHT_END", "r g b y", "r*3 g*3 b*3 y*3 loops");
        expect("RENAMED", "b y", "b*3 y*3 loops");
        expect("SUB_TRIMMED", "../.r ../g.", "../.r*2 ../g.*6 loops");
    }

    void plays() {
        const Played played = m_played[QTest::currentDataTag()];
        QTEST(played.steps, "steps");
        QTEST(played.timed, "timed");
        QCOMPARE(played.palettes, 1);
    }

    void onlyStillSourcesAreSprites() {
        QCOMPARE(sprites(), (QStringList{"HERO", "SINGLE", "STILL"}));
        for (const char* symbol : {"FOES_BAT", "KNIGHT", "HERO", "SWATCHES", "LEVEL"})
            QVERIFY2(!m_played.contains(symbol), symbol);
    }

    void equalFramesAreStoredOnce() {
        QCOMPARE(m_played["WIDE"].steps, QString("rg ").repeated(50).trimmed());
        QCOMPARE(m_played["WIDE"].pictures, 1);
        QCOMPARE(m_played["LONGEST"].timed, QString("r*3 g*3 b*3 ").repeated(85) + "loops");
        QCOMPARE(m_played["LONGEST"].pictures, 3);
    }

    void indicesCanBeKept() { QCOMPARE(m_played["NAMED"].slotSteps, (QStringList{"013", "310"})); }

    void ignoredFilesGetANote() {
        for (const char* note :
             {"Images/hero.aseprite: note: Images/hero.png is used",
              "Images/coin.aseprite: note: Images/coin.gif is used",
              "Images/knight.aseprite: note: Images/knight.aseprite.json is used",
              "which is not there, so Images/renamed.png is used", "Images/swatches.ase: note: ignored"})
            QVERIFY2(m_outcome.err.contains(note), qPrintable(m_outcome.err));
    }

    void ditheredStillPartsDoNotFlicker() {
        const QStringList frames = m_played["DITHERED"].slotSteps;
        QCOMPARE(frames.size(), 2);
        QVERIFY(frames[0][0] != frames[1][0]);
        QCOMPARE(frames[0].mid(1), frames[1].mid(1));
        QVERIFY2(frames[0].count(frames[0][0]) < frames[0].size(), "the flat colour is dithered");
    }

    void badSourceIsSkippedWithItsOwnMessage_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QStringList>("said");
        const auto expect = [](const char* name, const QByteArray& bytes, const QByteArray& table,
                               const QStringList& said) {
            QTest::addRow("%s: %s", name, qPrintable(said.join(' '))) << name << bytes << table << said;
        };
        const QByteArray strip = writePng(caseRow("rrggbb"));
        const auto sheet = [](int frames, const std::vector<Tag>& tags = {}, const QString& image = "art/sheet.png") {
            return sheetJson(stripSheet(image, {1, 1}, frames, tags));
        };
        for (const auto& [name, bytes] :
             {std::pair{"a.gif", redGreenGif()}, {"a.ase", dots("rg")}, {"a.json", sheet(2)}}) {
            expect(name, bytes, "frames = 7", {"2 frames", "7", "[frame-count]"});
            expect(name, bytes, "size = '4x5'", {"1x1", "4x5", "[size-mismatch]"});
            expect(name, bytes, "kind = 'sprite'", {"2 frames", "[invalid-value]"});
            expect(name, bytes.chopped(20), "", {"cut short"});
        }
        expect("a.png", strip, "frames = 4", {"6x1", "4 frames", "[frame-count]"});
        expect("a.png", strip, "frames = 7\nsize = '2x1'", {"3 frames", "7", "[frame-count]"});
        expect("a.png", strip, "frames = 2\nsize = '4x1'", {"6x1", "4x1", "[size-mismatch]"});
        expect("a.png", writePng(blankPicture({200, 1})), "frames = 2", {"100x1", "[too-large]"});
        expect("a.anim", "0,0,1,1\n1,0,1,1\n", "frames = 7", {"2 frames", "7", "[frame-count]"});
        expect("a.anim", "0,0,1,1\n1,0,1\n", "", {"a.anim:2: error", "[invalid-anim]"});
        expect("a.anim", "0,0,1,1\n2,0,1,1\n", "", {"a.anim:2: error", "leaves the 2x1"});
        expect("a.anim", "0,0,1,1\n0,0,2,1\n", "", {"a.anim:2: error", "[size-mismatch]"});
        expect("a.ase", dots(QString(256, 'r')), "", {"256 steps", "[too-many-frames]"});
        expect("a.ase", dots(QString(129, 'r'), {{"x", 0, 128, Direction::PingPong}}), "", {"\"x\" has 256 steps"});
        expect("a.ase", dots("rg", {{"x", 0, 2}}), "", {"2 frames", "[invalid-tag]"});
        expect("a.ase", AsepriteWriter(60000, 60000).frame().bytes(), "", {"60000x60000", "[too-large]"});
        expect("a.ase", "", "", {"empty", "[unreadable]"});
        expect("a.gif", gifFile({97, 1}, {{caseRow("r")}}), "", {"97x1", "smaller, or set", "[too-large]"});
        expect("a.png", writePng(blankPicture({97, 1})), "", {"97x1", "cut a strip", "[too-large]"});
        expect("a.gif", "RIFF....WEBPVP8", "", {"this is a WebP"});
        expect("a.gif", redGreenGif(), "source = 'a.gfi'", {"did you mean", "[missing-file]"});
        expect("a.json", sheet(2, {{"x", -1, 0}}), "", {"[invalid-tag]"});
        expect("a.json", sheet(3), "", {"a.json:4: error", "leaves the sheet's 2x1"});
        expect("a.json", sheet(2, {}, "gone.png"), "", {"gone.png", "[missing-file]"});
    }

    void badSourceIsSkippedWithItsOwnMessage() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, table);
        QFETCH(QStringList, said);
        const Scratch project;
        project.write("Images/good.gif", redGreenGif());
        project.write(name == "a.anim" ? "Images/a.png" : "Images/art/sheet.png", caseRow("rg"));
        project.write("Images/" + name, bytes);
        project.write("Images/assets.toml", "[a]\n" + table);
        const Outcome outcome = project.exporter();
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.count(": error: ") == 1, qPrintable(outcome.err));
        for (const QString& part : said << name)
            QVERIFY2(outcome.err.contains(part), qPrintable(outcome.err));
        QVERIFY(project.exists("src/GeneratedAssets/sprites/good.cpp"));
        QVERIFY(!project.exists("src/GeneratedAssets/sprites/a.cpp"));
        QVERIFY(!project.read("src/GeneratedAssets/WE_Assets.hpp").contains("WE_AnimationRaw A"));
    }

    void tagAndFileMayNotShareASymbol() {
        const Scratch project;
        project.write("Images/a.ase", dots("r", {{"walk"}}));
        project.write("Images/a_walk.gif", redGreenGif());
        const Outcome outcome = project.exporter();
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.contains("A_WALK") && outcome.err.contains("[symbol-conflict]"), qPrintable(outcome.err));
    }

    void timingThatCannotBeExactIsCloseAndWarned() {
        std::vector<Frame> frames;
        for (int pair = 0; pair < 50; ++pair)
            frames.insert(frames.end(), {{caseRow("r"), 333}, {caseRow("g"), 700}});
        const Scratch project;
        project.write("Images/a.ase", asepriteFile(frames));
        const Outcome outcome = project.exporter();
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.err.contains("[timing-approximated]"), qPrintable(outcome.err));
        const QStringList holds = playAnimations(project.path("src/GeneratedAssets")).animations["A"].timed.split(' ');
        QCOMPARE(holds.size(), 101);
        int ticks = 0;
        for (const QString& hold : holds)
            ticks += hold.mid(2).toInt();
        QVERIFY(qAbs(holds[0].mid(2).toInt() - 10) <= 5 && qAbs(holds[1].mid(2).toInt() - 21) <= 5);
        QCOMPARE(ticks, 1550);
    }
};

WOLF_TEST(AnimationExportTest)
#include "animation_export_test.moc"
