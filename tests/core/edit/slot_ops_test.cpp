#include "core/base/symbols.h"
#include "core/convert/matcher.h"
#include "core/edit/slot_ops.h"
#include "core/model/target.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>
#include <set>

using namespace wolf;

namespace {

Palette paletteWith(const std::vector<NamedColour>& colours, const QSet<QString>& taken = {}) {
    return makePalette("PALETTE_SEA", colours, taken, defaultTarget());
}

Slot at(const Palette& palette, int slot) {
    return palette.entries[slot].value_or(Slot());
}

QString namesOf(const Palette& palette) {
    QString names;
    for (int slot = 1; slot <= 5; ++slot)
        names += palette.entries[slot] ? at(palette, slot).name : ".";
    return names;
}

} // namespace

class PaletteOpsTest : public QObject {
    Q_OBJECT
private slots:
    void enumeratorsAreUniqueNames() {
        const Palette palette = paletteWith({{{1, 1, 1}, "deep blue"},
                                             {{2, 2, 2}, "Deep-Blue"},
                                             {{3, 3, 3}, "青"},
                                             {{4, 4, 4}, "Forêt\\\n"},
                                             {{0, 90, 0}, {}},
                                             {{0, 99, 0}, {}}},
                                            {"PL_Sea_DeepBlue"});
        QStringList enumerators;
        for (int slot = 1; slot <= 6; ++slot)
            enumerators << at(palette, slot).enumerator;
        QCOMPARE(enumerators.join(' '),
                 "PL_Sea_DeepBlue2 PL_Sea_DeepBlue3 PL_Sea_Slot3 PL_Sea_Foret PL_Sea_DarkGreen PL_Sea_DarkGreen2");
        QCOMPARE(palette.header, "WE_Palette_Sea.hpp");
    }

    void aCopyAvoidsATakenOrReservedEnum() {
        QCOMPARE(paletteWith({}, {"Sea"}).enumType, "Sea2");
        QCOMPARE(defaultTarget().reservationOfGlobal(copyPalette({}, "PALETTE_SPRITE", {}, defaultTarget()).enumType),
                 Reservation::None);
    }

    void keysStayDistinct() {
        for (const Rgb colour : {Rgb{0, 0, 0}, Rgb{255, 255, 255}}) {
            const Palette palette = paletteWith(std::vector<NamedColour>(40, {colour, {}}));
            std::set<Rgb> keys;
            for (int slot = 1; slot < slotCount; ++slot) {
                keys.insert(at(palette, slot).key());
                QCOMPARE(at(palette, slot).rgb, colour);
            }
            QCOMPARE(std::ssize(keys), maxColours);
            QCOMPARE(squaredDistance(at(palette, 2).key(), colour), 1);
            QCOMPARE(firstFreeSlot(palette), 0);
        }
    }

    void recolouringNeverMovesAPixel() {
        std::mt19937 random(565);
        const auto anyColour = [&] { return rgbFromHex(static_cast<std::uint32_t>(random())); };
        for (int round = 0; round < 50; ++round) {
            std::vector<NamedColour> colours(8);
            std::ranges::generate(colours, [&] { return NamedColour{anyColour(), {}}; });
            const Palette before = paletteWith(colours);
            Palette after = fillRamp(before, 2, 6, false, {});
            after = recolourSlot(recolourSlot(after, 3, anyColour()), 7, at(after, 1).rgb);
            QVERIFY(deviceColours(after) != deviceColours(before));
            const Distance distance = round % 2 ? Distance::Rgb : Distance::Oklab;
            for (int pixel = 0; pixel < 100; ++pixel) {
                const Rgb colour = anyColour();
                QCOMPARE(Matcher(after, distance).nearest(colour), Matcher(before, distance).nearest(colour));
            }
        }
    }

    void goingBackOrRematchingDropsTheArtColour() {
        const Palette palette = paletteWith({{{0, 200, 0}, {}}});
        const Palette autumn = recolourSlot(palette, 1, {200, 90, 0});
        QCOMPARE(at(autumn, 1).key(), (Rgb{0, 200, 0}));
        QCOMPARE(recolourSlot(autumn, 1, {0, 200, 0}), palette);
        QCOMPARE(at(rematchSlot(autumn, 1, {9, 9, 9}), 1).key(), (Rgb{9, 9, 9}));
    }

    void movesShiftUnlessTheTargetIsEmpty() {
        const Palette palette = paletteWith({{{1, 0, 0}, "a"}, {{2, 0, 0}, "b"}, {{3, 0, 0}, "c"}});
        QCOMPARE(namesOf(moveSlot(palette, 1, 3)), "bca..");
        QCOMPARE(namesOf(moveSlot(palette, 3, 1)), "cab..");
        QCOMPARE(namesOf(moveSlot(palette, 1, 5)), ".bc.a");
        QCOMPARE(moveSlot(palette, 1, 0), palette);
        QCOMPARE(moveSlot(palette, 1, 32), palette);
    }

    void aRampIsEvenInOklab() {
        const Palette ends = moveSlot(paletteWith({{{0, 0, 0}, {}}, {{255, 255, 255}, {}}}), 2, 5);
        const Palette ramp = fillRamp(ends, 5, 1, false, {});
        for (int slot = 2; slot <= 4; ++slot) {
            QVERIFY(std::abs(toOklab(at(ramp, slot).rgb).l - Oklab::one * (slot - 1) / 4) < Oklab::one / 60);
            QCOMPARE(expand(pack(at(ramp, slot).rgb)), at(ramp, slot).rgb);
        }
    }

    void findsSlotsThatAreEqualOnTheDevice() {
        const Palette palette = paletteWith({{{0, 0, 0}, {}}, {{0, 5, 0}, {}}, {{9, 0, 0}, {}}});
        QCOMPARE(equalSlots(palette, 1), std::vector{2});
        QVERIFY(equalSlots(palette, 3).empty());
    }
};

WOLF_TEST(PaletteOpsTest)
#include "slot_ops_test.moc"
