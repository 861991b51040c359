#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/duplicate_sprite.h"
#include "core/changes/follow/follow.h"
#include "core/pipeline/artwork.h"
#include "core/pipeline/build.h"
#include "core/pipeline/input_key.h"
#include "core/project/scan.h"
#include "core/suggest/suggest.h"
#include "core/suggest/take_guesses.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// A JSON frame of one row of pixels, with `'` for quotes.
QByteArray packedFrame(const QByteArray& name, int x, int width = 1, const QByteArray& more = {}) {
    return "{'filename': '" + name + "', " + more + "'frame': {'x': " + QByteArray::number(x) +
           ", 'y': 0, 'w': " + QByteArray::number(width) + ", 'h': 1}}";
}

QByteArray packedJson(QByteArray text) {
    return text.replace('\'', '"');
}

QByteArray packedSheet(const QByteArrayList& frames, const QByteArray& more = {}) {
    return packedJson("{'frames': [" + frames.join(',') + "], " + more +
                      "'meta': {'app': 'packer', 'image': 'a.png'}}");
}

QByteArray sparrowXml(const QByteArrayList& names) {
    QByteArray text = "<TextureAtlas>";
    for (int at = 0; at < names.size(); ++at)
        text += "<SubTexture name='" + names[at] + "' x='" + QByteArray::number(at) + "' y='0' width='1' height='1'/>";
    return text + "</TextureAtlas>";
}

const QByteArray twoGdxPages = "a.png\nsize: 2,1\nwalk\nbounds: 1,0,1,1\nindex: 2\ncoin\nbounds: 0,0,1,1\n\n"
                               "a2.png\nsize: 1,1\nwalk\nbounds: 0,0,1,1\nindex: 1\n";

struct PackedProject : Scratch {
    explicit PackedProject(const QString& pixels, const QByteArray& settings = {}) {
        write("Images/a.png", drawing({pixels}));
        write("Images/assets.toml", settings);
    }

    Project project(const FileChanges& changes = {}) const {
        return resolveProject(withChanges(scanProject(projectAt(root()), ScanDepth::Full), changes));
    }

    /// Each sprite and clip with its frames, then the problems that are seen by default.
    QString exported(const FileChanges& changes = {}) const {
        const Project resolved = project(changes);
        const ProjectBuild build = buildProject(resolved);
        QStringList lines;
        for (std::size_t at = 0; at < build.assets.size(); ++at) {
            const BuiltAsset& built = build.assets[at];
            if (!built.converted)
                continue;
            const QStringList frames = sketch(loadArtwork(resolved.snapshot, resolved.assets[at])).split(' ');
            if (built.converted->clips.empty())
                lines << resolved.assets[at].symbol + '=' + frames.front();
            for (const Clip& clip : built.converted->clips) {
                QStringList steps;
                for (const int step : clip.steps)
                    steps << frames[step];
                lines << clip.symbol + '=' + steps.join(',');
            }
        }
        lines.sort();
        for (const Diagnostic& problem : build.problems) {
            if (problem.severity != Severity::Note)
                lines << QString("[%1]").arg(codeName(problem.code));
        }
        return lines.join(' ');
    }

    ConvertedAsset converted(const QString& symbol, const FileChanges& changes = {}) const {
        const Project resolved = project(changes);
        const Asset* asset = resolved.findBySymbol(symbol);
        const auto built = asset ? buildAsset(resolved.snapshot, *asset, nullptr).converted : nullptr;
        return built ? *built : ConvertedAsset();
    }
};

} // namespace

class PackedAtlasesTest : public QObject {
    Q_OBJECT

private slots:
    void newListsAreReadOnlyWhenAsked() {
        const QByteArray frames = "[" + packedFrame("coin", 0) + ',' + packedFrame("key", 1) + "]";
        const std::vector<std::pair<QString, QByteArray>> lists = {
            {"a.json", packedJson("{'textures': [{'image': 'a.png', 'frames': " + frames + "}]}")},
            {"a.json", packedJson("{'frames': " + frames + "}")},
            {"a.atlas", "a.png\nsize: 2,1\ncoin\nbounds: 0,0,1,1\nkey\nbounds: 1,0,1,1\n"},
            {"a.xml", sparrowXml({"coin", "key"})}};
        for (const auto& [name, text] : lists) {
            const PackedProject packed("rg");
            packed.write("Images/" + name, text);
            const auto with = [&](const QByteArray& settings) {
                return packed.exported({{"Images/assets.toml", settings}});
            };
            QCOMPARE(with(""), "A=rg [unused-file]");
            QCOMPARE(with("[a]\nmirror = false"), "A=rg [unused-file]");
            QCOMPARE(with("['*.json']\nkind = 'atlas'"), "A=rg [unused-file] [orphan-key]");
            QCOMPARE(with("[a]\nkind = 'sprite'"), "A=rg");
            const Project project = packed.project();
            QCOMPARE(packed.exported(takeGuesses(project, sureGuesses(suggest(project, {}, {}))).files),
                     "A_COIN=r A_KEY=g");
            for (const char* key : {"a", "'*'", "'*.png'"})
                QCOMPARE(with(QByteArray("[") + key + "]\nkind = 'atlas'"), "A_COIN=r A_KEY=g");
        }
    }

    void suggestFindsAnAtlasOfSeveralPages() {
        const PackedProject packed("rg");
        packed.write("Images/a2.png", drawing({"b"}));
        packed.write("Images/hero.atlas", QByteArray(twoGdxPages).replace("coin\nbounds: 0,0,1,1\n", ""));
        const Project project = packed.project();
        QCOMPARE(packed.exported(takeGuesses(project, sureGuesses(suggest(project, {}, {}))).files),
                 "HERO_WALK=b,g HERO_WALK_1=b HERO_WALK_2=g");
    }

    void anAtlasThatWasReadKeepsItsList() {
        const PackedProject packed("rg", "[a]\nkind = 'atlas'");
        packed.write("Images/a.xml", sparrowXml({"old"}));
        packed.write("Images/a.atlas", twoGdxPages);
        QCOMPARE(packed.exported(), "A_OLD=r");
    }

    void otherEnginesListsGetAWarning() {
        const PackedProject packed("rg");
        packed.write("Images/a.json", packedJson("{'sprite': 'a.png', 'health': 3}"));
        packed.write("Images/a.css", "body {}");
        QCOMPARE(packed.exported(), "A=rg");
        packed.write("Images/a.plist", "<key>textureFileName</key><string>a.png</string>");
        QCOMPARE(packed.exported(), "A=rg [unused-file]");
        const PackedProject godot("rg");
        godot.write("Images/a.tpsheet", packedJson("{'textures': [{'image': '', 'sprites': []}]}"));
        QCOMPARE(godot.exported(), "A=rg [unused-file]");
    }

    void pagesAreInputs() {
        const QByteArray phaser = packedJson("{'textures': [{'image': 'a.png', 'frames': [" + packedFrame("coin", 0) +
                                             ',' + packedFrame("walk_2", 1) + "]}, {'image': 'a2.png', 'frames': [" +
                                             packedFrame("walk_1", 0) + "]}]}");
        for (const auto& [extension, text] : {std::pair(QString(".atlas"), twoGdxPages), {".json", phaser}}) {
            const PackedProject packed("rg", "[a]\nkind = 'atlas'\n[a_walk]\nkind = 'animation'\n");
            const QString list = "Images/a" + extension;
            packed.write(list, text);
            QCOMPARE(packed.exported(), "[missing-file] [orphan-key]");
            packed.write("Images/a2.png", drawing({"b"}));
            const QString all = "A_COIN=r A_WALK=b,g A_WALK_1=b A_WALK_2=g";
            QCOMPARE(packed.exported(), all);
            QVERIFY(packed.converted("A_COIN").colours == packed.converted("A_WALK_1").colours);

            const Project project = packed.project();
            QCOMPARE(project.findBySymbol("A_WALK_1")->companion, "Images/a2.png");
            const FileChanges moved = followed(project, moveAssets(project, {{list, "Images/ui/b" + extension}})).files;
            QCOMPARE(packed.exported(moved), QString(all).replace("A_", "UI_B_"));
            QVERIFY(moved.at("Images/ui/b.png") && moved.at("Images/ui/a2.png") && !moved.at("Images/a2.png"));
            QCOMPARE(packed.exported(followed(project, duplicateSprite(project, *project.find(list), "c")).files),
                     all + ' ' + QString(all).replace("A_", "C_"));
            QCOMPARE(packed.exported(followed(project, deleteAssets(project, {list}, {})).files), "");

            packed.write("Images/a2.png", drawing({"y"}));
            const Project after = packed.project();
            QVERIFY(inputKey(project.snapshot, *project.findBySymbol("A_COIN"), nullptr) !=
                    inputKey(after.snapshot, *after.findBySymbol("A_COIN"), nullptr));
        }
    }

    void clipsOfAnAtlasPlay() {
        const PackedProject packed("rgb", "[a]\nkind = 'atlas'\nms_per_frame = 200\n"
                                          "clips.go = {frames = [2, 0, 2], ms_per_frame = 50, style = 'one_shot'}\n");
        packed.write("Images/a.xml", sparrowXml({"walk0001", "walk0000", "car1"}));
        const QString stills = " A_WALK0000=g A_WALK0001=r";
        QCOMPARE(packed.exported(), "A_CAR1=b A_GO=b,r,b" + stills + " A_WALK=g,r");
        QCOMPARE(packed.converted("A_GO").frameMs, (std::vector{50, 50, 50}));
        QVERIFY(!packed.converted("A_GO").clips.at(0).looping);
        QCOMPARE(packed.converted("A_WALK").frameMs, (std::vector{200, 200}));
        const auto with = [&](const QByteArray& more) {
            return FileChanges{{"Images/assets.toml", "[a]\nkind = 'atlas'\n" + more}};
        };
        QCOMPARE(packed.exported(with("clips.walk.frames = []")), "A_CAR1=b" + stills);
        QCOMPARE(packed.exported(with("clips.walk.frames = [3]")), "A_CAR1=b" + stills + " [invalid-value]");
        VERIFY_HOLDS(packed.exported(with("clips.car1.frames = [0]")), "[symbol-conflict]");
        const auto keyWith = [&](const QByteArray& more) {
            const Project project = packed.project(with(more));
            return inputKey(project.snapshot, *project.findBySymbol("A_GO"), nullptr);
        };
        QVERIFY(keyWith("clips.go.frames = [0, 1]") != keyWith("clips.go.frames = [0, 2]"));
    }

    void anAnimationThatNobodyAskedForGivesWay() {
        const PackedProject packed("rgb", "[a]\nkind = 'atlas'\n");
        packed.write("Images/a.xml", sparrowXml({"run0000", "run0001", "run"}));
        QCOMPARE(packed.exported(), "A_RUN0000=r A_RUN0001=g A_RUN=b");
        packed.write("Images/a.xml", sparrowXml({"car1", "car2"}));
        QCOMPARE(packed.exported(), "A_CAR1=r A_CAR2=g");
        packed.write("Images/assets.toml", "[a]\nkind = 'atlas'\nms_per_frame = 50");
        QCOMPARE(packed.exported(), "A_CAR1=r A_CAR2=g [no-effect]");
    }

    void pixisAnimationsAreClips() {
        const PackedProject packed("rgb");
        const QByteArrayList frames{packedFrame("p", 0), packedFrame("q", 1), packedFrame("still", 2)};
        packed.write("Images/a.json", packedSheet(frames, "'animations': {'hit': ['q', 'p', 'q']}, "));
        QCOMPARE(packed.exported(), "A=r,g,b A_HIT=g,r,g");
        packed.write("Images/assets.toml", "[a]\nkind = 'atlas'");
        QCOMPARE(packed.exported(), "A_HIT=g,r,g A_P=r A_Q=g A_STILL=b");
        packed.write("Images/a.json", packedSheet(frames, "'animations': {'hit': ['q', 'elsewhere']}, "));
        QCOMPARE(packed.exported(), "A_P=r A_Q=g A_STILL=b [invalid-value]");
    }

    void packedFramesPlayByTheirNumbers() {
        const PackedProject packed("rgb");
        packed.write("Images/a.json", packedSheet({packedFrame("run_8.png", 0), packedFrame("run_10.png", 1),
                                                   packedFrame("run_9.png", 2)}));
        QCOMPARE(packed.exported(), "A=r,b,g");
    }

    void eachFrameStandsOnItsOwnPivot() {
        const PackedProject packed("rgby");
        packed.write("Images/a.json", packedSheet({packedFrame("p0", 0, 2, "'pivot': {'x': 0, 'y': 1}, "),
                                                   packedFrame("p1", 2, 2, "'anchor': {'x': 1, 'y': 1}, ")}));
        QCOMPARE(packed.exported(), "A=.rg,by.");
        QCOMPARE(packed.converted("A").anchor, (Point{1, 0}));
        const FileChanges centred = changeSettings(packed.project(), {"Images/a.json"}, [](AssetSettings& settings) {
            settings.namedAnchor = NamedAnchor::Centre;
        });
        QCOMPARE(packed.exported(centred), "A=rg,by");
        packed.write("Images/assets.toml", "[a]\nkind = 'atlas'\nclips.go.frames = [0, 1]");
        QCOMPARE(packed.exported(), "A_GO=.rg,by. A_P0=rg A_P1=by");
    }

    void aPivotOutsideGrowsTheSprite() {
        const PackedProject packed("r", "[a]\nkind = 'atlas'");
        packed.write("Images/a.json", packedSheet({packedFrame("p", 0, 1, "'pivot': {'x': -2, 'y': 0}, "),
                                                   packedFrame("far", 0, 1, "'pivot': {'x': 200, 'y': 0}, ")}));
        QCOMPARE(packed.exported(), "A_P=..r [too-large]");
        QCOMPARE(packed.converted("A_P").anchor, (Point{0, 0}));
    }

    void asepritesPivotsFollowTheKeysThatShow() {
        const PackedProject packed("r", "[b]\nanchor = 'pivot'\nboxes.body = 'slice'");
        AsepriteWriter file(2, 1);
        file.frame().layer().cel(drawing({"rg"}));
        file.slice({"body", {{0, {}, Point{}}, {1, {0, 0, 2, 1}, Point{2, 1}}, {2, {0, 0, 1, 1}, Point{}}}});
        file.frame().cel(drawing({"by"})).frame().cel(drawing({"wk"}));
        packed.write("Images/b.aseprite", file.bytes());
        QCOMPARE(packed.exported(), "A=r B=rg.,by.,.wk");
        QCOMPARE(packed.converted("B").anchor, (Point{1, 0}));
        QCOMPARE(packed.converted("B").boxes.at(0).areas, (std::vector<Rect>{{}, {-1, 0, 2, 1}, {0, 0, 1, 1}}));
    }

    void endingsTellEntriesApart() {
        const PackedProject packed("rgb", "[a]\nkind = 'atlas'");
        packed.write("Images/a.xml", sparrowXml({"tree.v1", "tree.v2", "rock.png"}));
        QCOMPARE(packed.exported(), "A_ROCK=b A_TREE_V1=r A_TREE_V2=g");
    }

    void slicesOfAnExportedStillAreEntries() {
        const auto sheet = [](int width) {
            return packedJson("{'frames': [" +
                              packedFrame("all", 0, 2,
                                          "'spriteSourceSize': {'x': 1, 'y': 0, 'w': 2, 'h': 1}, 'sourceSize': {'w': " +
                                              QByteArray::number(width) + ", 'h': 1}, ") +
                              "], 'meta': {'image': 'a.png', 'slices': [{'name': 'lamp', 'keys': [{'frame': 0, "
                              "'bounds': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}]}]}}");
        };
        const PackedProject packed("rg", "[a]\nkind = 'atlas'");
        packed.write("Images/a.json", sheet(3));
        QCOMPARE(packed.exported(), "A_ALL=.rg A_LAMP=.r");
        packed.write("Images/a.json", sheet(300));
        QCOMPARE(packed.exported(), "A_LAMP=.r");
    }
};

WOLF_TEST(PackedAtlasesTest)
#include "packed_atlases_test.moc"
