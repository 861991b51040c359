#include "exporters/runtime/packed_font.h"
#include "tests/exporters/runtime/plain_drawing.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

struct PlainFont {
    FontLayout layout;
    Size sheetSize;
    std::vector<std::uint8_t> sheet;

    PackedFont packed() const { return packFont(layout, sheet, sheetSize); }
};

PlainFont randomFont(Dice& dice, int glyphs, int side, int lastSlot) {
    PlainFont font{{dice.between(1, side), 0}, {side + 40, side + 40}};
    for (std::size_t at = 0; at < font.sheetSize.area(); ++at)
        font.sheet.push_back(static_cast<std::uint8_t>(dice.oneIn(2) ? 0 : dice.between(1, lastSlot)));
    char32_t character = '!';
    const int reach = side / 4;
    for (int number = 0; number < glyphs; ++number) {
        font.layout.glyphs.push_back(
            {character,
             {dice.between(0, 40), dice.between(0, 40), dice.between(0, side), dice.between(0, side)},
             {dice.between(-reach, reach), dice.between(-reach, reach)},
             dice.between(0, side)});
        character += dice.oneIn(4) ? dice.between(2, 1500) : 1;
        character = QChar::isSurrogate(character) || character == 0xFEFF ? 0x10000 : character;
    }
    for (const Glyph& left : font.layout.glyphs) {
        for (const Glyph& right : font.layout.glyphs) {
            if (dice.oneIn(8))
                font.layout.kerning.push_back({left.character, right.character, dice.between(-3, 3)});
        }
    }
    font.layout.outline = dice.oneIn(3) ? std::optional<Rgb565>(0x1234) : std::nullopt;
    font.layout.shadow = dice.oneIn(3) ? std::optional<Rgb565>(0x0000) : std::nullopt;
    return font;
}

/// One layer, pixel by pixel from the sheet. Each pixel is spread by `grow` on all sides.
void drawTextPlainly(const wa_canvas& canvas, const PlainFont& font, Point at, const std::u32string& text, int grow,
                     const std::function<std::uint16_t(int)>& colourOf) {
    Point pen = at;
    char32_t before = 0;
    for (const char32_t character : text) {
        for (const KerningPair& pair : font.layout.kerning)
            pen.x += pair.left == before && pair.right == character ? pair.amount : 0;
        before = character;
        if (character == '\n') {
            pen = {at.x, pen.y + font.layout.lineHeight};
            continue;
        }
        const Glyph& glyph = *font.layout.find(character);
        for (std::size_t pixel = 0; pixel < canvas.width * std::size_t{1} * canvas.height; ++pixel) {
            for (int around = 0, span = 2 * grow + 1; around < span * span; ++around) {
                const Point from{
                    canvas.x + static_cast<int>(pixel) % canvas.width - pen.x - glyph.offset.x + around % span - grow,
                    canvas.y + static_cast<int>(pixel) / canvas.width - pen.y - glyph.offset.y + around / span - grow};
                if (!glyph.area.size().contains(from))
                    continue;
                if (const int slot =
                        font.sheet[font.sheetSize.offsetOf({glyph.area.x + from.x, glyph.area.y + from.y})])
                    canvas.pixels[pixel] = canvas.swap_bytes ? wa_swap_bytes(colourOf(slot)) : colourOf(slot);
            }
        }
        pen.x += glyph.advance;
    }
}

/// Each character is one pixel wide and high, in a colour that is its place in `letters`. A space is blank.
class Typewriter {
public:
    Typewriter() {
        PlainFont font{{1, 1}, {static_cast<int>(m_letters.size()), 1}};
        for (int place = 0; place < m_letters.size(); ++place) {
            font.layout.glyphs.push_back({m_letters[place].unicode(), {place, 0, 1, 1}, {}, 1});
            font.sheet.push_back(static_cast<std::uint8_t>(place));
            m_palette.push_back(static_cast<std::uint16_t>(place));
        }
        m_packed = font.packed();
    }

    wa_font font() const { return m_packed.view(m_palette.data()); }

    /// The lines as they are drawn from x = 0, with "|" between them.
    QString typed(const QString& text, const wa_text_style& style, int x = 0) const {
        constexpr int side = 16;
        std::vector<std::uint16_t> pixels(side * side);
        const wa_canvas canvas{pixels.data(), 0, 0, side, side, false};
        const wa_font view = font();
        const int height = wa_draw_paragraph(&canvas, &view, x, 0, text.toUtf8().constData(), &style).height;
        QStringList lines(height);
        for (int at = 0; at < side * height; ++at)
            lines[at / side] += m_letters[pixels[at]];
        return lines.replaceInStrings(QRegularExpression(" +$"), "").join('|');
    }

private:
    QString m_letters = " -1abcdЖ。「」あい狼";
    std::vector<std::uint16_t> m_palette;
    PackedFont m_packed;
};

} // namespace

class TextDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void equalsPlainDrawingOnAnyCanvas() {
        Dice dice;
        int drawn = 0;
        for (int round = 0; round < 240; ++round) {
            // Over 256 glyphs, or 64 KB, or U+FFFF, the tables have wider numbers.
            const int glyphs = round % 20 == 0 ? 300 : dice.between(1, 40);
            const int side = round % 40 == 1 ? 255 : round % 40 == 0 ? 90 : dice.between(2, 24);
            const PlainFont font = randomFont(dice, glyphs, side, dice.oneIn(2) ? 1 : dice.between(2, 31));
            const PackedFont packed = font.packed();
            const std::vector<std::uint16_t> palette = dice.colours(packed.paletteLength);
            const wa_font view = packed.view(palette.data());
            std::u32string text;
            for (int count = 0; count < 8; ++count)
                text += dice.oneIn(6) ? U'\n' : font.layout.glyphs[dice.between(0, glyphs - 1)].character;

            const Size size{dice.between(1, 30), dice.between(4, 16)};
            const std::vector<std::uint16_t> blank = dice.colours(size.area());
            std::vector<std::uint16_t> ours = blank;
            std::vector<std::uint16_t> plain = blank;
            wa_canvas canvas{ours.data(), dice.between(-9, 20), dice.between(-6, 6),
                             size.width,  size.height,          dice.oneIn(2)};
            const Point at{dice.between(-9, 9), dice.between(-6, 3)};
            wa_draw_text(&canvas, &view, at.x, at.y, QString::fromStdU32String(text).toUtf8().constData(), 0xABCD);

            canvas.pixels = plain.data();
            const int grow = font.layout.outline ? 1 : 0;
            if (font.layout.shadow)
                drawTextPlainly(canvas, font, {at.x + 1, at.y + 1}, text, grow,
                                [&](int) { return *font.layout.shadow; });
            if (font.layout.outline)
                drawTextPlainly(canvas, font, at, text, 1, [&](int) { return *font.layout.outline; });
            drawTextPlainly(canvas, font, at, text, 0,
                            [&](int slot) { return palette.empty() ? std::uint16_t{0xABCD} : palette[slot]; });
            QVERIFY2(ours == plain, qPrintable(QString("round %1").arg(round)));
            drawn += ours != blank ? 1 : 0;
        }
        QVERIFY(drawn > 120);
    }

    void wrapsAndAligns_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("flags");
        QTest::addColumn<QString>("lines");
        QTest::newRow("line ends") << "\uFEFFa\tb\r\n\nc" << 0 << 0 << "a b||c";
        QTest::newRow("words") << "ab cd ЖЖЖ a" << 5 << 0 << "ab cd|ЖЖЖ a";
        QTest::newRow("spaces at a break") << "ab    cd" << 3 << 0 << "ab|cd";
        QTest::newRow("spaces at the end") << "abc   \nd" << 3 << 0 << "abc|d";
        QTest::newRow("an indent") << "  ab cd" << 5 << 0 << "  ab|cd";
        QTest::newRow("a long word") << "a abcdabc" << 3 << 0 << "a|abc|dab|c";
        QTest::newRow("a hyphen") << "ab-cd" << 4 << 0 << "ab-|cd";
        QTest::newRow("a minus") << "a -11" << 4 << 0 << "a|-11";
        QTest::newRow("Japanese") << "あい狼あい" << 2 << 0 << "あい|狼あ|い";
        QTest::newRow("a stop") << "あい狼。あ" << 3 << 0 << "あい|狼。あ";
        QTest::newRow("brackets") << "あい「狼」" << 3 << 0 << "あい|「狼」";
        QTest::newRow("right") << "abc d" << 4 << int{WA_ALIGN_RIGHT} << " abc|   d";
        QTest::newRow("centre") << "abcd ab" << 6 << int{WA_ALIGN_CENTRE} << " abcd|  ab";
    }

    void wrapsAndAligns() {
        QFETCH(QString, text);
        QFETCH(int, width);
        QFETCH(int, flags);
        QTEST(Typewriter().typed(text, {.width = width, .flags = static_cast<unsigned>(flags)}), "lines");
    }

    void withNoWidthLinesAreAlignedAboutX() {
        QCOMPARE(Typewriter().typed("abcd\nab", {.flags = WA_ALIGN_CENTRE}, 4), "  abcd|   ab");
        QCOMPARE(Typewriter().typed("abcd\nab", {.flags = WA_ALIGN_RIGHT, .line_gap = 1}, 4), "abcd||  ab");
    }

    void measures() {
        const Typewriter typewriter;
        const wa_font font = typewriter.font();
        const wa_text_style style{.width = 4, .line_gap = 2};
        const wa_text_size size = wa_measure_text(&font, "ab abc d\n", &style);
        QCOMPARE((QList{size.width, size.height, size.lines}), (QList{3, 10, 4}));
        QCOMPARE(wa_draw_text(nullptr, &font, 0, 0, "a\nabc", 0), 3);
        QCOMPARE(wa_measure_text(&font, "", nullptr).lines + wa_measure_text(&font, nullptr, nullptr).lines +
                     wa_measure_text(nullptr, "a", nullptr).lines,
                 0);
    }

    void whatIsMissingOrBrokenIsABox() {
        const Typewriter typewriter;
        const wa_font font = typewriter.font();
        const auto drawn = [&](const QByteArray& text, int x = 0) {
            // The string has a block of its own, so that a sanitizer sees a read past its end.
            const std::vector<char> alone(text.constData(), text.constData() + text.size() + 1);
            std::vector<std::uint16_t> pixels(12 * 4);
            const wa_canvas canvas{pixels.data(), 0, 0, 12, 4, false};
            wa_draw_text(&canvas, &font, x, 0, alone.data(), 0);
            return pixels;
        };
        QCOMPARE(std::ranges::count_if(drawn("z"), std::identity()), 8);
        for (const QByteArray broken :
             {"\x80", "\xD0", "\xE7\x8B", "\xF0\x9F\x90", "\xFF", "\xE0\x81\xA1", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
            QCOMPARE(drawn(broken), drawn("z"));
            QCOMPARE(drawn(broken + "a"), drawn("za"));
        }
        for (const int x : {INT_MIN, INT_MAX})
            QCOMPARE(drawn("zab", x), drawn(""));
    }
};

WOLF_TEST(TextDrawingTest)
#include "text_drawing_test.moc"
