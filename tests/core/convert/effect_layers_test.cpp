#include "core/convert/effects.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

/// Slots 1 to 3 are red, green and blue.
const EffectBase layeredHero{"HERO", {{0, 0xF800, 0x07E0, 0x001F}}};
/// A tick is 10 ms.
constexpr Device quickDevice{10'000};

const Effect yellowed{.name = "yellow", .set = {{Rgb{255, 0, 0}, Rgb{255, 255, 0}}}};
const Effect twoTurning{.name = "two", .chosen = {1, 2}, .cycle = true, .msPerFrame = 40};

Effect lyingOver(Effect effect, const QString& under) {
    effect.over = under;
    return effect;
}

/// The last effect; or else the message.
std::pair<std::optional<EffectColours>, QString> topOf(const Effects& effects, const QString& variant = {}) {
    Diagnostics problems;
    const auto colours = colourEffect(effects.back().name, variant, effects, layeredHero, quickDevice, problems);
    return {colours, problems.empty() ? QString() : problems.front().message};
}

/// A letter for each of the three slots, step by step.
QString playOf(const Effects& effects, const QString& variant = {}) {
    const auto [colours, message] = topOf(effects, variant);
    if (!colours)
        return message;
    const std::map<Rgb565, char> letters{{0xF800, 'r'}, {0x07E0, 'g'}, {0x001F, 'b'}, {0xFFE0, 'y'}, {0xFFFF, 'w'}};
    QString text;
    for (const DeviceColours& step : colours->steps) {
        for (const int slot : {1, 2, 3})
            text += letters.contains(step[slot]) ? letters.at(step[slot]) : '?';
        text += ' ';
    }
    return text + (colours->cycles ? "cycles " : "") + QString::number(colours->ticksPerStep);
}

} // namespace

class EffectLayersTest : public QObject {
    Q_OBJECT

private slots:
    void slotsKeepTheNamesOfThePlainColours() {
        const Effect white{.name = "white", .chosen = {Rgb{255, 0, 0}}, .tint = Rgb{255, 255, 255}, .steps = 2};
        QCOMPARE(playOf({yellowed, lyingOver(white, "Yellow")}), "ygb wgb 10");
        QCOMPARE(playOf({yellowed, white}, "yellow"), "ygb wgb 10");
    }

    void oneThatPlaysSetsThePace() {
        QCOMPARE(playOf({yellowed, lyingOver(twoTurning, "yellow")}), "ygb gyb cycles 4");
        QCOMPARE(playOf({twoTurning, lyingOver(yellowed, "two")}), "ygb yrb cycles 4");
    }

    void twoThatPlayKeepTheirOwnPaces() {
        const Effect slow{.name = "slow", .chosen = {2, 3}, .cycle = true, .msPerFrame = 80, .over = "two"};
        QCOMPARE(playOf({twoTurning, slow}), "rgb grb rbg gbr cycles 4");
        const Effect fade{.name = "fade", .chosen = {3}, .tint = Rgb{255, 255, 255}, .steps = 2, .msPerFrame = 60};
        QCOMPARE(playOf({twoTurning, lyingOver(fade, "two")}), "rgb rgb grb grw 2");
        QCOMPARE(playOf({fade, lyingOver(twoTurning, "fade")}), "rgb rgb grb grw 2");
    }

    void aVariantDoesNotApplyTwice() {
        const Effects effects{{.name = "dim", .lightness = -30}, lyingOver(twoTurning, "dim")};
        QVERIFY(topOf(effects, "dim").first->steps == topOf(effects).first->steps);
    }

    void anAssetsEffectMayLieOverThePalettesOfItsName() {
        Palette palette{.name = "PALETTE_P"};
        palette.entries[1].emplace().rgb = {255, 0, 0};
        palette.effects = {yellowed};
        Diagnostics problems;
        const auto colours = colourEffects({{.name = "yellow", .over = "yellow"}},
                                           {"HERO", deviceColours(palette), &palette}, quickDevice, problems);
        QCOMPARE(colours.at(0).steps.at(0)[1], 0xFFE0);
    }

    void faultsNameTheirCause() {
        QCOMPARE(playOf({lyingOver(yellowed, "yellow")}).section(';', 0, 0), "\"yellow\" over \"yellow\" is a loop");
        QVERIFY(
            playOf({{.name = "a", .chosen = {40}}, lyingOver(yellowed, "a")}).contains("\"a\", which has an error"));
        QVERIFY(playOf({twoTurning, {.name = "a", .steps = 200, .msPerFrame = 50, .over = "two"}})
                    .contains("it takes 996 steps"));
        Effects tower{{.name = "0"}};
        for (int layer = 1; layer <= Effect::mostLayers; ++layer)
            tower.push_back({.name = QString::number(layer), .over = QString::number(layer - 1)});
        QVERIFY(playOf(tower).startsWith("at most 8 effects"));
        tower.pop_back();
        QCOMPARE(playOf(tower), "rgb 0");
    }
};

WOLF_TEST(EffectLayersTest)
#include "effect_layers_test.moc"
