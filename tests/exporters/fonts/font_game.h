#pragma once

#include "core/formats/png/png.h"
#include "tests/exporters/c/c_game.h"
#include "tests/support/font_writer.h"

/// Projects with fonts. It is a header because moc stumbles over long raw strings.
namespace wolf::test {

/// The sample font as Images/ttf.ttf, bdf.bdf, text.fnt, xml.xml and grid.png.
inline void addFontsOfEachForm(const Scratch& game) {
    const BmFontFiles bmFont = writeBmFont(sampleFont());
    game.write("Images/ttf.ttf", writeTtf(sampleFont()));
    game.write("Images/bdf.bdf", writeBdf(sampleFont()));
    game.write("Images/text.fnt", bmFont.text);
    game.write("Images/xml.xml", bmFont.xml);
    for (const auto& [name, page] : bmFont.pages)
        game.write("Images/" + name, page);
    Picture grid = blankPicture({24, 16});
    int cell = 0;
    for (const auto& [character, rows] : sampleFont().letters) {
        overwrite(grid, drawing(rows), {cell % 3 * 8 + 1, cell / 3 * 8 + SampleFont::baseline - int(rows.size())});
        ++cell;
    }
    game.write("Images/grid.png", grid);
    QByteArray tables = "[grid]\nkind = 'font'\nsize = '8x8'\nmeasure = true\ncharacters = '''\n AV\niЖ狼'''\n";
    for (const QByteArray key : {"ttf", "bdf", "text", "xml"})
        tables += '[' + key + "]\nkind = 'font'\ncharacters = ' AViЖ狼'\n";
    game.write("Images/assets.toml", tables);
}

/// A statement of C that prints the width of a text, and then its rows. `k`, `w` and `r` are colours, as in drawing().
inline QString printedText(const QString& symbol, const QString& text, Size size, const QString& palette = "NULL") {
    QString literal;
    for (const char byte : text.toUtf8())
        literal += QString::asprintf("\\%03o", static_cast<unsigned char>(byte));
    return QString(R"({
    static uint16_t pixels[%3 * %4];
    const wa_canvas canvas = {pixels, 0, 0, %3, %4, false};
    const wa_text_style style = {0xFFFF, 0, 0, 0, %5};
    wa_fill(&canvas, 0x1234);
    printf("%d", wa_draw_paragraph(&canvas, &ASSET_%1, 0, 0, "%2", &style).width);
    for (int at = 0; at < %3 * %4; ++at) {
        const uint16_t c = pixels[at];
        printf("%s%c", at % %3 ? "" : " ", c == 0x1234 ? '.' : c == 0xFFFF ? 'w' : c == 0xF800 ? 'r' : c ? '?' : 'k');
    }
    puts("");
}
)")
        .arg(symbol, literal, QString::number(size.width), QString::number(size.height), palette);
}

inline const QByteArray storyScene = R"([scenes.story]
items = [
    { text = "AVi 狼", font = "ttf", at = [-1, -1] },
    { text = "ЖЖ AVA 狼狼狼狼 iii? VAV", font = "FANCY", at = [100, 135], width = 30, align = "centre", effect = "red" },
    { text = "Ai\nA", font = "BDF", at = [40, 40], align = "right", colour = "#F80000" },
]
)";

inline const QByteArray fancyTable = R"([fancy]
kind = "font"
size = "4x4"
characters = "AViЖ狼"
outline = "#0000F8"
shadow = "#00FC00"
[fancy.effects.red]
tint = "#FF0000"
)";

/// It draws that scene, and prints the frame that reaches the display.
inline const QByteArray storyGame = R"(#include "GeneratedAssets/WE_Assets.hpp"
#include "GeneratedAssets/wa_text_element.hpp"

struct Display : DisplayDriver {
    void initialize() override {
        screenWidth = 128;
        screenHeight = 160;
        requiresByteSwap = true;
    }
    void flush(const uint16_t* frame, int, int, int, int) override {
        for (int at = 0; at < 128 * 160; ++at)
            std::printf("%d ", wa_swap_bytes(frame[at]));
        Engine().RequestQuit();
    }
} display;

DisplayDriver* GetDriver() {
    return &display;
}

int main() {
    wa::Text score{&Assets::TTF, -1, -1};
    wa::Text story{&Assets::FANCY, 100, 135, "ЖЖ AVA 狼狼狼狼 iii? VAV"};
    wa::Text lines{&Assets::BDF, 40, 40, "Ai\nA", 0xF800};
    wa::Text hidden{&Assets::TTF, 60, 60, "AAA"};
    hidden.hide();
    score.print("AV%c %s", 'i', "狼");
    story.style = {0, 30, WA_ALIGN_CENTRE, 0, Assets::Effects::FANCY_RED};
    lines.style.flags = WA_ALIGN_RIGHT;
    Engine().StartEngine();
    const UIElementRef elements[] = {score, story, lines, hidden};
    UI().setElements(elements);
    Engine().StartGame();
}
)";

} // namespace wolf::test
