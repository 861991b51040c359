#include "app/features/fonts/font_page.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/widgets/pixel_view.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/changes/assets/font_edits.h"
#include "core/changes/drawing/drawing.h"
#include "core/kinds/font/font_product.h"
#include "core/kinds/font/font_sources.h"
#include "core/model/renderer.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

// White shows against both, and so do black outlines.
constexpr std::array fontGrounds{Rgb{64, 72, 96}, Rgb{82, 89, 115}};
constexpr int glyphBorder = 2;

PixelView* fontView(const QString& id, const QString& accessibleName) {
    auto* view = new PixelView;
    view->setObjectName(id);
    view->setAccessibleName(accessibleName);
    view->setMargin(8);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return view;
}

/// Words that the font can write, for a line that is still empty.
QString usualLineOf(const FontLayout& font) {
    for (QString line : {"The quick brown fox jumps over the lazy dog. 0123456789", "SCORE 0123456789"}) {
        if (lackedBy(font, line).empty())
            return line;
    }
    constexpr std::size_t mostShown = 24;
    std::u32string characters;
    for (std::size_t at = 0; at < std::min(font.glyphs.size(), mostShown); ++at)
        characters += font.glyphs[at].character;
    return QString::fromStdU32String(characters);
}

/// Those of the characters that the font's file could give. A grid exports all that it has.
Characters withinFontFile(const ProjectSnapshot& snapshot, Asset asset, const Characters& wanted) {
    if (wanted.empty() || isGridFont(asset))
        return {};
    auto settings = asset.settings().own.get<FontSettings>();
    settings.characters = QString::fromStdU32String({wanted.begin(), wanted.end()});
    asset.table.settings.own.set(std::move(settings));
    try {
        Characters found;
        for (const Glyph& glyph : loadFontSheet(snapshot, asset, {}).layout.glyphs)
            found.insert(glyph.character);
        return found;
    } catch (const Failure&) {
        return {}; // It has none of them.
    }
}

} // namespace

FontPage::FontPage(Shell& shell)
    : m_shell(shell), m_line(new QLineEdit), m_sample(fontView("font.sample", "The line, as wide as the screen")),
      m_lacks(wrappedLabel("font.lacks")), m_add(new QPushButton("Add to the Font")),
      m_glyphs(fontView("font.glyphs", "The font's glyphs")), m_facts(mutedLabel("font.facts")),
      m_draw(new QPushButton("Draw on the Glyphs")) {
    m_line->setObjectName("font.line");
    m_line->setAccessibleName("A line to try");
    m_line->setPlaceholderText("Type a line to try the font");
    m_line->setMaxLength(StyledText::longest);
    m_line->setClearButtonEnabled(true);
    m_add->setObjectName("font.add");
    m_draw->setObjectName("font.draw");
    setTone(*m_lacks, Tone::Warning);
    setFocusProxy(m_glyphs);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    const auto addRow = [column](QWidget* text, QWidget* button) {
        auto* row = new QHBoxLayout;
        row->addWidget(text, 1);
        row->addWidget(button);
        column->addLayout(row);
    };
    column->addWidget(m_line);
    addRow(m_lacks, m_add);
    column->addWidget(m_sample, 2);
    column->addWidget(m_glyphs, 3);
    addRow(m_facts, m_draw);

    connect(m_line, &QLineEdit::textChanged, this, &FontPage::showLine);
    connect(m_glyphs, &PixelView::hoverChanged, this, &FontPage::showFacts);
    connect(m_add, &QPushButton::clicked, this, &FontPage::addLacking);
    connect(m_draw, &QPushButton::clicked, this, &FontPage::startDrawing);
    connect(&shell.workspace().view(), &ViewState::currentBuiltChanged, this, &FontPage::showGlyphs);
}

void FontPage::showEvent(QShowEvent* /*event*/) {
    showGlyphs();
}

const FontProduct* FontPage::shownFont() const {
    const ViewState& view = m_shell.workspace().view();
    return isVisible() && view.currentAsset() ? view.currentBuilt().productAs<FontProduct>() : nullptr;
}

void FontPage::showGlyphs() {
    const FontProduct* font = shownFont();
    if (!font)
        return;
    constexpr int fewestColumns = 16;
    const std::vector<Glyph>& glyphs = font->layout().glyphs;
    const auto count = static_cast<int>(glyphs.size());
    m_cell = {std::ranges::max(glyphs, {}, &Glyph::advance).advance + 2 * glyphBorder,
              font->layout().lineHeight + 2 * glyphBorder};
    m_columns = std::min(count, std::max(fewestColumns, static_cast<int>(std::sqrt(2 * count))));
    FrameBuffer table({m_columns * m_cell.width, (count + m_columns - 1) / m_columns * m_cell.height});
    for (int y = 0; y < table.size.height; ++y) {
        for (int x = 0; x < table.size.width; ++x)
            table.pixels[table.size.offsetOf({x, y})] = pack(fontGrounds[(x / m_cell.width + y / m_cell.height) % 2]);
    }
    for (int number = 0; number < count; ++number) {
        const Point middle{number % m_columns * m_cell.width + m_cell.width / 2,
                           number / m_columns * m_cell.height + glyphBorder};
        font->draw(table.pixels, table.size, middle,
                   {.words = QString::fromUcs4(&glyphs[number].character, 1), .align = TextAlign::Centre});
    }
    m_glyphs->setImage(imageOf(screenPicture(table)));
    const Asset& asset = *m_shell.workspace().view().currentAsset();
    m_draw->setVisible(isGridFont(asset) && hasDrawableFiles(asset));
    showFacts();
    showLine();
}

void FontPage::showLine() {
    const FontProduct* font = shownFont();
    if (!font)
        return;
    const Project& project = m_shell.workspace().project();
    const int width = project.device.screen.width;
    const StyledText text{.words = m_line->text().isEmpty() ? usualLineOf(font->layout()) : m_line->text(),
                          .width = width - 2 * glyphBorder};
    const int height = std::min(font->boxOf(text).height + 2 * glyphBorder, StyledText::widest);
    FrameBuffer screen({width, height}, pack(fontGrounds[0]));
    font->draw(screen.pixels, screen.size, {glyphBorder, glyphBorder}, text);
    m_sample->setImage(imageOf(screenPicture(screen)));

    Characters absent = lackedBy(font->layout(), text.words);
    m_addable = withinFontFile(project.snapshot, *m_shell.workspace().view().currentAsset(), absent);
    std::erase_if(absent, [this](char32_t character) { return m_addable.contains(character); });
    QStringList sentences;
    if (!m_addable.empty())
        sentences << "Not exported yet: " + listOfCharacters(m_addable) + '.';
    if (!absent.empty())
        sentences << "The font lacks " + listOfCharacters(absent) + '.';
    m_lacks->setText(sentences.join(' '));
    m_lacks->setVisible(!sentences.isEmpty());
    m_add->setVisible(!m_addable.empty());
}

void FontPage::showFacts() {
    const FontProduct* font = shownFont();
    if (!font)
        return;
    QStringList facts{counted(std::ssize(font->layout().glyphs), "character"),
                      "lines of " + counted(font->layout().lineHeight, "pixel"),
                      counted(font->flashBytes(), "byte") + " of flash"};
    if (const auto pixel = m_glyphs->hoveredPixel(); pixel && m_glyphs->image().valid(pixel->x, pixel->y)) {
        const int number = pixel->y / m_cell.height * m_columns + pixel->x / m_cell.width;
        if (number < std::ssize(font->layout().glyphs))
            facts << listOfCharacters({font->layout().glyphs[number].character});
    }
    m_facts->setText(facts.join("  ·  "));
}

void FontPage::addLacking() {
    const FontProduct* font = shownFont();
    if (!font)
        return;
    const Asset asset = *m_shell.workspace().view().currentAsset();
    m_shell.workspace().document().edit(
        "Add characters", meansAssets({asset.id}, Aspect::Pixels),
        [&](const Project& project) { return addCharacters(project, asset, font->layout(), m_addable); });
}

void FontPage::startDrawing() {
    // Any other paint would make a font of one colour into one of two.
    if (const FontProduct* font = shownFont(); font && font->hasOneColour())
        m_shell.workspace().view().setPaint({1, opaque(expand(font->sheet()->colours[1]))});
    m_shell.command("draw.pencil")->trigger();
}

} // namespace wolf
