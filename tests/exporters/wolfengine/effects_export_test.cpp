#include "core/base/failure.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/follow/follow.h"
#include "core/changes/palettes/apply_to_art.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/slots_in_art.h"
#include "core/edit/slot_ops.h"
#include "core/formats/gif/gif.h"
#include "core/formats/png/png.h"
#include "core/model/hex_text.h"
#include "core/pipeline/effects_of_assets.h"
#include "core/pipeline/input_key.h"
#include "tests/exporters/pond.h"
#include "tests/support/game.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

QString previewedSteps(const Project& project, const QString& symbol, const QString& effect) {
    const Asset& asset = *project.findBySymbol(symbol);
    const Palette* palette = project.paletteOf(asset);
    const EffectColours colours =
        *effectNamed(effect, *buildAsset(project.snapshot, asset, palette).converted, palette, defaultDevice());
    QString text;
    for (const DeviceColours& step : colours.steps) {
        for (const Rgb565 colour : step)
            text += rgb565Text(colour) + ' ';
        text += '\n';
    }
    return text;
}

} // namespace

class EffectsExportTest : public QObject {
    Q_OBJECT

private slots:
    void theGameGetsWhatThePreviewShows() {
        const Pond pond;
        const Outcome outcome = pond.exporter({"--strict"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        const Project project = pond.project();
        QCOMPARE(runGame(pond.path("src/GeneratedAssets"), pondGame),
                 "07E0 0020 0000 at 1\nF800 0020 0000 at 1\n0000 0020 F800 at 1\n1 1\n"
                 "07E0 FFE0 at 1\n0000 001F at 1\n0000 001F at 1\n"
                 "-1,-1,2,1 0,-1,2,1 -30000,-30000,0,0 1,0,3,1 1,0,3,1 -3,0,3,1 -30000,-30000,0,0 \n6\n" +
                     previewedSteps(project, "FROG", "flow") + previewedSteps(project, "SLIME", "out") +
                     previewedSteps(project, "ROCK", "hit"));
        QVERIFY(pond.exporter({"outputs"}).out.contains("sprites/effects-palette_pond.cpp"));
    }

    void changingAnEffectRewritesOneFileAndConvertsNothing() {
        const Pond pond;
        pond.exporter();
        const Project before = pond.project();
        pond.write("Images/assets.toml", QByteArray(pondSettings).replace("\"#000000\"", "\"#000080\""));
        const QJsonObject json = QJsonDocument::fromJson(pond.exporter({"--json"}).out.toUtf8()).object();
        QCOMPARE(json["written"].toArray(), QJsonArray{"sprites/slime.cpp"});

        const Project after = pond.project();
        const Asset& was = *before.findBySymbol("SLIME");
        const Asset& now = *after.findBySymbol("SLIME");
        QCOMPARE(inputKey(after.snapshot, now, nullptr), inputKey(before.snapshot, was, nullptr));
        QVERIFY(*refreshed(buildAsset(before.snapshot, was, nullptr), now, nullptr).converted ==
                *buildAsset(after.snapshot, now, nullptr).converted);
    }

    void aPalettesEffectCountsOnce() {
        const auto bytes = [](const Pond& pond) { return flashBytes(buildProject(pond.project())); };
        const QByteArray users = "[\"*\"]\npalette = \"PALETTE_POND\"\n";
        QCOMPARE(bytes(Pond(users)) - bytes(Pond(users, pondPalette.left(pondPalette.indexOf("[effects")))),
                 64 + 3 * 64 + 4);
        QVERIFY(Pond(users).exporter({"report"}).out.contains(QRegularExpression("POND_FLOW +3 +196")));
    }

    void faultsAreNamedAtTheirLine_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("message");
        const auto fault = [](const char* name, const char* settings, const char* message) {
            QTest::newRow(name) << QByteArray(settings) << message;
        };
        fault("slot", "[slime.effects.a]\nslots = [40]", ":2:9: error: SLIME does not have a slot 40; did you mean 2?");
        fault("variant", "[slime]\nvariants = [\"rde\"]\neffects.red.hue = 9",
              ":2:12: error: neither the asset nor its palette has an effect \"rde\"; did you mean \"red\"?");
        fault("fading variant", "[slime]\nvariants = [\"a\"]\neffects.a.steps = 2",
              ":2:12: error: a variant has one step");
        fault("steps", "[slime.effects.a]\nsteps = 999", ":2:9: error: \"steps\" must be a whole number from 2 to 256");
        fault("over", "[slime.effects.red]\nhue = 9\n[slime.effects.a]\nover = \"rde\"",
              ":4:8: error: SLIME has no effect \"rde\"; did you mean \"red\"?");
        fault("loop", "[slime.effects]\na.over = \"b\"\nb.over = \"a\"",
              ":2:10: error: \"a\" over \"b\" over \"a\" is a loop");
        fault("variant over a cycle",
              "[frog]\nvariants = [\"a\"]\npalette = \"PALETTE_POND\"\neffects.a.over = \"flow\"",
              ":2:12: error: a variant has one step");
        fault("clash", "[slime.effects.a]\nhue = 1\n[slime.effects.A]\nhue = 2",
              "give the same symbol, Effects::SLIME_A");
        fault("mirror", "[slime]\nmirror = true\n[slime_mirrored]\nsource = \"rock.png\"", ":2:10: error: ");
        fault("box frame", "[frog]\nframes = 2\nboxes.a = { 2 = [0, 0, 1, 1] }", ":3:17: error: there is no frame 2");
        fault("box slice", "[frog.boxes]\nhit = \"slice\"", ":2:7: error: the source has no slice \"hit\"");
        fault("box shape", "[frog.boxes]\nhit = [0, 0, 0, 1]", ":2:7: error: a box must be");
    }

    void faultsAreNamedAtTheirLine() {
        QFETCH(QByteArray, settings);
        QFETCH(QString, message);
        const Outcome outcome = Pond(settings).exporter();
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
    }

    void aColourPaintedOverElsewhereIsAWarning() {
        const Pond pond("[slime]\nvariants = [\"a\"]\neffects.a = { slots = [\"#00F000\", 3], hue = 9 }");
        const Outcome outcome = pond.exporter();
        QCOMPARE(outcome.status, 0);
        QVERIFY2(
            outcome.err.contains(":3:23: warning: SLIME does not have the colour #00F000; did you mean \"#00FF00\"?"),
            qPrintable(outcome.err));
        QVERIFY(outcome.err.contains("warning: SLIME does not have a slot 3"));
        QCOMPARE(runGame(pond.path("src/GeneratedAssets"),
                         "int main() { printf(\"%04X\", Assets::Effects::SLIME_A[1]); (void)Assets::SLIME_A; }"),
                 "07E0");
    }

    void aBuiltPaletteKeepsEffectsOnTheirPixels() {
        const Pond pond("[frog.effects.w]\nslots = [3]\ntint = \"#FFFFFF\"\n");
        const auto frog = [&] {
            const Project project = pond.project();
            const Asset& asset = *project.findBySymbol("FROG");
            const auto converted = buildAsset(project.snapshot, asset, project.paletteOf(asset)).converted;
            return devicePicture(*converted, 0, converted->effects.at(0).steps.front());
        };
        QCOMPARE(pond.exporter({"palette", "build", "Images", "--name", "PALETTE_ALL", "--assign"}).status, 0);
        QCOMPARE(frog(), drawing({"rgw."}));
        QCOMPARE(pond.exporter({"palette", "build", "frog", "--name", "PALETTE_ALL", "--replace"}).status, 0);
        QCOMPARE(frog(), drawing({"rgw."}));
    }

    void aPalettesFaultIsNamedInItsFile() {
        const Outcome outcome = Pond({}, QByteArray(pondPalette).replace("[1]", "[4]")).exporter();
        QVERIFY2(outcome.err.contains("pond.toml:13:9: error: PALETTE_POND does not have a slot 4; did you mean 5?"),
                 qPrintable(outcome.err));
    }

    void editsTouchOnlyWhatDiffers() {
        const Project project = Pond().project();
        const FileChanges settings = changeSettings(project, {"Images/slime.png"}, [](AssetSettings& slime) {
            std::ranges::find(slime.effects, "out", &Effect::name)->steps = 5;
            slime.effects.push_back({"plain"});
            slime.boxes.push_back({"feet", BoxSetting::Kind::Fixed, {0, 1, 3, 1}});
        });
        const QByteArray added = "\n[slime.effects.plain]\n";
        QVERIFY(settings.at("Images/assets.toml")->contains(added));
        QCOMPARE(QByteArray(*settings.at("Images/assets.toml")).replace(added, ""),
                 QByteArray(pondSettings)
                     .replace("steps = 3", "steps = 5")
                     .replace("\"auto\"\n", "\"auto\"\nfeet = [0, 1, 3, 1]\n"));
        const PaletteFile& file = *project.findPalette("PALETTE_POND");
        Palette palette = file.palette;
        palette.effects.front().amount = 40;
        QCOMPARE(*writePalette(project, file.path, palette).at(file.path),
                 QByteArray(pondPalette).replace("FF00\"\n", "FF00\"\namount = 40\n"));
        Diagnostics problems;
        QVERIFY(readPaletteToml(file.path, paletteText(palette), defaultDevice(), problems).palette.effects ==
                palette.effects);
    }

    void effectsStayTrueWhenSlotsOrArtChange() {
        const Pond pond(pondWithNamedSlots);
        pond.write("Images/frog.png", Picture{{3, 1}, {{240, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}}});
        pond.write("Images/rock.png", drawing({"rgb"}));
        Project project = pond.project();
        const auto looks = [&] {
            std::vector<Picture> pictures;
            for (const auto& [symbol, name] :
                 {std::pair{"FROG", "a"}, {"FROG", "gold"}, {"FROG", "flow"}, {"ROCK", "b"}, {"SLIME", "c"}}) {
                const Asset& asset = *project.findBySymbol(symbol);
                const auto converted = buildAsset(project.snapshot, asset, project.paletteOf(asset)).converted;
                const EffectColours effect =
                    effectNamed(name, *converted, project.paletteOf(asset), defaultDevice()).value();
                pictures.push_back(devicePicture(*converted, 0, effect.steps.back()));
            }
            return pictures;
        };
        const QString path = "tools/palettes/pond.toml";
        const auto palette = [&] { return paletteAt(project, path)->palette; };
        const auto apply = [&](const Edit& edit) {
            project = resolveProject(withChanges(project.snapshot, followed(project, edit).files));
        };
        apply(writePalette(project, path, recolourSlot(palette(), 1, {255, 128, 0})));
        const std::vector<Picture> before = looks();
        apply(writePalette(project, path, moveSlot(palette(), 1, 2)));
        QVERIFY(looks() == before);
        apply(writePalette(project, path, moveSlot(palette(), 5, 9)));
        QVERIFY(looks() == before);
        apply(applyToArt(project, "PALETTE_POND").changes);
        QVERIFY(looks() == before && !isRecoloured(palette()));
        apply(nameAutoPalette(project, "Images/slime.png", "PALETTE_SLIME"));
        apply(renamePalette(project, path, "PALETTE_LAKE"));
        QVERIFY(looks() == before);

        QVERIFY_THROWS_EXCEPTION(Failure,
                                 apply(writePalette(project, path, clearSlot(palette(), 2)))); // gold's only slot
        apply(writePalette(project, path, clearSlot(palette(), 9)));
        QVERIFY(!hasErrors(buildProject(project).problems));
        QCOMPARE(findEffect(palette().effects, "flow")->chosen.size(), 2U);
    }

    void thePreviewShowsAndPlaysEffects() {
        const Pond pond;
        const auto has = [](const Picture& picture, Rgb colour) {
            return std::ranges::count(picture.pixels, opaque(colour)) > 0;
        };
        QCOMPARE(pond.exporter({"preview", "slime", "--effect", "red", "--out", "red.png"}).status, 0);
        QVERIFY(has(readPng(pond.read("red.png")), {255, 0, 0}) && !has(readPng(pond.read("red.png")), {0, 255, 0}));
        QVERIFY(
            pond.exporter({"preview", "--effect", "flwo", "--out", "x.png"}).err.contains("did you mean \"flow\"?"));

        QCOMPARE(pond.exporter({"preview", "frog", "--effect", "flow", "--out", "flow.gif"}).status, 0);
        const Artwork played = readGif(pond.read("flow.gif"));
        QCOMPARE(played.frames.size(), 12U); // 3 steps of 6 ticks, and 2 frames in every 3 ticks
        QCOMPARE(std::accumulate(played.frames.begin(), played.frames.end(), 0,
                                 [](int sum, const Frame& frame) { return sum + frame.milliseconds; }),
                 600);
        QVERIFY(has(played.frames[0].picture, {255, 0, 0}) && !has(played.frames[0].picture, {0, 0, 255}));
        QVERIFY(has(played.frames[4].picture, {0, 0, 255}));
    }
};

WOLF_TEST(EffectsExportTest)
#include "effects_export_test.moc"
