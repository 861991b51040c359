#include "core/formats/png/png.h"
#include "core/pipeline/build.h"
#include "tests/exporters/pond.h"
#include "tests/support/game.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The green slime has a red variant, and `dim` halves each colour.
const QByteArray dimmedSlime = "[slime]\nvariants = ['red']\neffects.red.set = { '#00FF00' = '#FF0000' }\n"
                               "effects.dim = { tint = '#000000', amount = 50 }\n";

QStringList variantEffectSymbols(const Pond& pond) {
    QStringList symbols;
    for (const BuiltAsset& built : buildProject(pond.project()).assets) {
        for (const EffectColours& effect : built.converted->variantEffects)
            symbols << effect.symbol;
    }
    return symbols;
}

} // namespace

class VariantEffectsTest : public QObject {
    Q_OBJECT

private slots:
    void theGameGetsEachEffectInEachVariantsColours() {
        const Pond pond;
        QCOMPARE(variantEffectSymbols(pond).join(' '), "FROG_GOLD_HIT FROG_GOLD_FLOW SLIME_RED_HIT SLIME_RED_OUT");
        QCOMPARE(pond.exporter({"--strict"}).status, 0);
        QCOMPARE(runGame(pond.path("src/GeneratedAssets"),
                         "using namespace Assets;\nint main() {\n"
                         "for (auto& step : Effects::SLIME_RED_OUT) printf(\"%04X \", step[SLIME.pixels[0]]);\n"
                         "for (auto& step : Effects::FROG_GOLD_FLOW) printf(\"%04X \", step[2]);\n"
                         "printf(\"%u\", Effects::FROG_GOLD_FLOW_TICKS);\n}\n"),
                 "F800 8000 0020 07E0 FFE0 001F 6");
    }

    void theLinkerDropsThoseThatTheGameDoesNotName() {
#ifdef Q_OS_WIN
        QSKIP("MinGW's linker keeps unused constants");
#endif
        const Pond pond;
        pond.exporter();
        pond.write("main.cpp",
                   QByteArray("#include \"WE_Assets.hpp\"\nint main(int n, char**) {\n"
                              "return Assets::SLIME_RED.palette[n] + Assets::Effects::SLIME_RED_HIT[n];\n}\n"));
        const Outcome linked =
            run(cxxCompiler(),
                {"-std=c++20", "-Os", "-fdata-sections", "-Wl,--gc-sections", "-I" + sourcePath("tests/engine"),
                 "-Isrc/GeneratedAssets", "main.cpp", "src/GeneratedAssets/sprites/slime.cpp", "-o", "game.bin"},
                pond.root());
        QVERIFY2(linked.status == 0, qPrintable(linked.err));
        QVERIFY(pond.read("src/GeneratedAssets/sprites/slime.cpp").contains("SLIME_RED_OUT"));
        QVERIFY(pond.read("game.bin").contains("SLIME_RED_HIT") && !pond.read("game.bin").contains("SLIME_RED_OUT"));
    }

    void theyCountInTheReport() {
        const auto bytes = [](const QByteArray& more) {
            return flashBytes(buildProject(Pond(dimmedSlime + more).project()));
        };
        QCOMPARE(bytes("effects.out.steps = 3\n") - bytes({}), 2 * (3 * 64 + 4));
        QVERIFY(Pond().exporter({"report"}).out.contains(QRegularExpression("FROG_GOLD_FLOW +3 +196 +FROG")));
    }

    void aNameThatIsTakenStaysWithItsOwner_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("left");
        const auto row = [](const char* name, const QByteArray& settings, const QString& left) {
            QTest::newRow(name) << settings << left;
        };
        row("own effect", dimmedSlime + "effects.red_dim.hue = 9\n", "SLIME_RED_RED_DIM");
        row("a fade's ticks",
            "[slime]\nvariants = ['a']\neffects = { a.hue = 9, ticks.hue = 1, a_b.steps = 2, b_ticks.hue = 2 }\n",
            "SLIME_A_TICKS SLIME_A_A_B");
        row("a palette's effect",
            "[pond]\nsource = 'slime.png'\nvariants = ['deep']\neffects = { deep.hue = 9, sea.hue = 1 }\n", "");
        row("another asset",
            "[slime]\nframes = 3\nclips.a.frames = [0]\nvariants = ['red']\neffects = { red.hue = 9, b.hue = 1 }\n"
            "[slime_red]\nsource = 'rock.png'\neffects.b.hue = 2\n",
            "");
        row("a macro", "[fp]\nsource = 'slime.png'\nvariants = ['int']\neffects = { int.hue = 9, upward.hue = 1 }\n",
            "");
    }

    void aNameThatIsTakenStaysWithItsOwner() {
        QFETCH(QByteArray, settings);
        QFETCH(QString, left);
        const Pond pond(settings, pondPalette + "[effects.deep_sea]\nhue = 5\n");
        const Outcome outcome = pond.exporter({"--strict", "--verbose"});
        QVERIFY2(outcome.status == 0 && outcome.err.contains("since the name is taken"), qPrintable(outcome.err));
        QCOMPARE(variantEffectSymbols(pond).join(' '), left);
        QCOMPARE(runGame(pond.path("src/GeneratedAssets"), "int main() {}"), "");
    }

    void previewsAndScenesKeepTheVariant() {
        const Pond pond(dimmedSlime);
        pond.write("wolfasset.toml",
                   QByteArray("[scenes.own]\nitems = [{ sprite = 'SLIME_RED', at = [9, 9], effect = 'dim' }]\n"
                              "[scenes.all]\neffect = 'dim'\nitems = [{ sprite = 'SLIME_RED', at = [9, 9] }]\n"));
        const auto colours = [&](const QStringList& what) {
            const Outcome outcome = pond.exporter(QStringList{"preview", "--out", "a.png"} + what);
            const Picture picture = readPng(pond.read("a.png"));
            const auto has = [&](Rgb565 colour) {
                return std::ranges::count(picture.pixels, opaque(expand(colour))) > 0;
            };
            return outcome.err + (has(0x8000) ? "red" : "") + (has(0x0400) ? "green" : "");
        };
        QCOMPARE(colours({"--scene", "own"}), "red");
        QCOMPARE(colours({"--scene", "all"}), "red");
        QCOMPARE(colours({"slime", "--effect", "dim"}), "redgreen");
    }

    void tooManyAreLeftOutWithAWarning() {
        QByteArray settings = "[slime]\nvariants = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i']\n";
        for (char name = 'a'; name <= 'i'; ++name)
            settings += QByteArray("effects.@ = {}\neffects.out_@.steps = 256\n").replace('@', name);
        const Outcome outcome = Pond(settings).exporter();
        QVERIFY2(outcome.status == 0 && outcome.err.contains("take over 16384 steps"), qPrintable(outcome.err));
    }
};

WOLF_TEST(VariantEffectsTest)
#include "variant_effects_test.moc"
