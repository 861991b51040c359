#include "core/convert/effects.h"
#include "core/convert/recolour.h"
#include "core/model/oklab.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <random>

using namespace wolf;

namespace {

/// Slots 1 to 3 are red, green and blue.
EffectBase primaries() {
    return {"HERO", {{0, 0xF800, 0x07E0, 0x001F}}};
}

std::vector<DeviceColours> stepsOf(const Effect& effect, const EffectBase& base = primaries()) {
    Diagnostics problems;
    return colourEffects({effect}, base, defaultDevice(), problems).at(0).steps;
}

QString faultOf(const Effect& effect) {
    Diagnostics problems;
    colourEffects({effect}, primaries(), defaultDevice(), problems);
    return !problems.empty() ? problems.at(0).location.setting + ": " + problems.at(0).message : QString();
}

double hueOf(Rgb colour) {
    const Oklab lab = toOklab(colour);
    return std::atan2(lab.b, lab.a) * 180 / std::numbers::pi;
}

Effect randomEffect(std::mt19937& random) {
    const auto within = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
    const auto dark = [&] { return rgbOf(within(0, 9), within(0, 5), within(0, 9)); };
    Effect effect{"x", {}, within(-360, 360), within(-100, Effect::mostPercent), within(-100, 20)};
    if (within(0, 1))
        effect.tint = dark();
    effect.amount = within(0, 100);
    if (within(0, 1))
        effect.set = {{within(1, 20), dark()}};
    if (const int kind = within(0, 2); kind == 1)
        effect.steps = within(2, 9);
    else
        effect.cycle = kind == 2;
    return effect;
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void noEffectMakesAVisibleSlotAHoleOrFillsOne() {
        std::mt19937 random(565);
        for (int round = 0; round < 300; ++round) {
            EffectBase base{"HERO"};
            for (int slot = 1; slot <= 20; ++slot)
                base.colours[slot] = static_cast<Rgb565>(1 + random() % (slot % 2 ? 0xFFFF : 0x0842));
            for (const DeviceColours& step : stepsOf(randomEffect(random), base)) {
                for (int slot = 0; slot < slotCount; ++slot)
                    QCOMPARE(step[slot] == 0, base.colours[slot] == 0);
            }
        }
    }

    void keysApplyInOrderToTheChosenSlots() {
        const Effect effect{.chosen = {1, Rgb{0, 255, 0}}, .hue = 90, .tint = Rgb{255, 255, 255}, .set = {{2, Rgb{}}}};
        QCOMPARE(stepsOf(effect), (std::vector<DeviceColours>{{{0, 0xFFFF, visibleBlack, 0x001F}}}));
    }

    void aFadeGoesFromUnchangedToTheWholeEffect() {
        const auto steps = stepsOf({.tint = Rgb{}, .steps = 3});
        QCOMPARE(steps, (std::vector<DeviceColours>{
                            primaries().colours, {{0, 0x8000, 0x0400, 0x0010}}, {{0, 0x0020, 0x0020, 0x0020}}}));
    }

    void aCycleGivesEachSlotTheColourBeforeIt() {
        QCOMPARE(stepsOf({.chosen = {3, 1, 2}, .cycle = true}),
                 (std::vector<DeviceColours>{
                     primaries().colours, {{0, 0x001F, 0xF800, 0x07E0}}, {{0, 0x07E0, 0x001F, 0xF800}}}));
    }

    void aColourMeansWhereTheArtHasIt() {
        EffectBase base = primaries();
        base.art = {{Rgb{255, 0, 0}, SlotSet("1100")}};
        QCOMPARE(stepsOf({.chosen = {Rgb{255, 0, 0}}, .tint = Rgb{255, 255, 255}}, base),
                 (std::vector<DeviceColours>{{{0, 0xF800, 0xFFFF, 0xFFFF}}}));
    }

    void whatIsNotThereIsNamedWithTheNearest() {
        QCOMPARE(faultOf({.name = "red", .chosen = {9}}),
                 "effects.red.slots: HERO does not have a slot 9; did you mean 3?");
        QCOMPARE(faultOf({.name = "red", .set = {{Rgb{200, 0, 0}, Rgb{}}}}),
                 "effects.red.set: HERO does not have the colour #C80000; did you mean \"#FF0000\"?");
        QVERIFY(faultOf({.name = "flow", .chosen = {1}, .cycle = true}).contains("two slots or more"));
    }

    void turningTheHueKeepsLightnessAndStaysInGamut() {
        for (const Rgb colour : {Rgb{99, 165, 56}, Rgb{255, 0, 0}, Rgb{30, 60, 200}}) {
            for (const int degrees : {-110, 45, 180}) {
                const Rgb turned = adjusted(colour, degrees, 0, 0);
                QVERIFY(std::abs(std::remainder(hueOf(turned) - hueOf(colour) - degrees, 360)) < 2);
                QVERIFY(std::abs(toOklab(turned).l - toOklab(colour).l) < Oklab::one / 200);
            }
        }
        const Rgb grey = adjusted({200, 30, 30}, 0, -100, 0);
        QVERIFY(grey.r == grey.g && grey.g == grey.b);
        QCOMPARE(hexOf(adjusted({200, 30, 30}, 0, 0, -100)), 0U);
        QCOMPARE(hexOf(adjusted({200, 30, 30}, 0, 0, 400)), 0xFFFFFFU);
    }
};

WOLF_TEST(EffectsTest)
#include "effects_test.moc"
