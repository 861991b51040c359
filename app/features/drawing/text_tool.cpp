#include "app/features/drawing/text_tool.h"

#include "app/features/drawing/strokes.h"
#include "app/features/drawing/studio.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/controls.h"
#include "app/workspace/project_fonts.h"
#include "core/edit/shapes.h"
#include "core/kinds/font/characters.h"
#include "core/kinds/font/font_product.h"
#include "core/kinds/font/starter_font.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace wolf {
namespace {

/// The tool's options, and the text that is being written. Each change goes into the document at once, so nothing can
/// be lost; the bar keeps the frame as it was, to write on it again.
class TextBar : public QWidget {
public:
    explicit TextBar(Studio& studio)
        : m_studio(studio), m_font(calmComboBox("draw.textFont", "Font")), m_words(new QLineEdit),
          m_hint(mutedLabel("draw.textHint")) {
        constexpr int longestLine = 200;
        m_words->setObjectName("draw.textWords");
        m_words->setAccessibleName("Text");
        m_words->setMaxLength(longestLine);
        m_words->installEventFilter(this);
        m_font->setMinimumContentsLength(12);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(4, 1, 4, 1);
        row->addWidget(m_font);
        row->addWidget(m_words, 1);
        row->addWidget(m_hint, 1);
        showHint();

        connect(m_words, &QLineEdit::textEdited, this, &TextBar::write);
        connect(m_font, &QComboBox::activated, this, &TextBar::write);
        connect(&studio.shell.workspace().builds(), &Builds::buildFinished, this, &TextBar::listFonts);
        connect(&studio.document, &DrawingDocument::frameReplaced, this, [this] {
            const DrawingDocument& document = m_studio.document;
            if (m_text && !m_writing &&
                (!document.editable() || m_text->frame != shownFrame() || document.frame() != m_text->written))
                putDown();
        });
        connect(&studio.paintBox, &PaintBox::changed, this, [this] {
            if (m_text && !m_writing && m_text->paint != m_studio.paintBox.paint(Well::Foreground))
                write();
        });
        // What is edited elsewhere must not join the text's undo step.
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
            if (now && now != &m_studio.shell.canvasPage().canvas() && !isAncestorOf(now))
                endStep();
        });
    }

    void listFonts() {
        const QString chosen = m_font->count() > 1 ? m_font->currentText() : QString();
        setItems(*m_font, fontSymbols(m_studio.shell.workspace()) << "Built-in font");
        m_font->setCurrentIndex(std::max(0, m_font->findText(chosen)));
    }

    Picture frameAfter(const Drag& drag) const {
        return m_text ? writtenAt(placeAfter(drag)) : m_studio.document.frame();
    }

    void moveBy(const Drag& drag) {
        const Point place = placeAfter(drag);
        begin();
        m_text->place = place;
        write();
        m_words->setFocus();
    }

    void putDown() {
        endStep();
        m_text.reset();
        m_words->clear();
        showHint();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
            return false;
        putDown();
        m_studio.shell.canvasPage().canvas().setFocus();
        return true;
    }

private:
    struct Writing {
        std::pair<QString, int> frame;
        Picture under;
        Picture written;
        Point place;
        Paint paint;
    };

    std::pair<QString, int> shownFrame() const { return {m_studio.document.id(), m_studio.document.frameNumber()}; }

    const FontProduct& chosenFont() const {
        const FontProduct* font = fontNamed(m_studio.shell.workspace(), m_font->currentText());
        return font ? *font : *starterFont();
    }

    /// A drag that starts on the text moves it. Any other brings its corner to the pointer.
    Point placeAfter(const Drag& drag) const {
        const Point within = m_text ? Point{drag.from().x - m_text->place.x, drag.from().y - m_text->place.y} : Point{};
        const bool isHeld = m_text && chosenFont().boxOf({m_words->text()}).contains(within);
        return isHeld ? Point{drag.to().x - within.x, drag.to().y - within.y} : drag.to();
    }

    Picture writtenAt(Point place) const {
        // The pixels that take the colour which is asked for are those that differ between two colours.
        const auto [white, corner] = chosenFont().pictureOf({m_words->text(), {255, 255, 255}});
        Picture ownColours = chosenFont().pictureOf({m_words->text(), {0, 0, 0}}).picture;
        if (white.pixels.empty())
            return m_text->under;
        const Point at{place.x + corner.x, place.y + corner.y};
        const Mask paintable = m_studio.marquee.paintable();
        Points inked;
        for (const Point point : rectanglePoints(boundsOf(white.size), true)) {
            const Point onFrame{at.x + point.x, at.y + point.y};
            const bool takesPaint = white.at(point) != ownColours.at(point);
            if (takesPaint && paintable.contains(onFrame))
                inked.push_back(onFrame);
            if (takesPaint || !paintable.contains(onFrame))
                ownColours.at(point) = {};
        }
        const Colouring& colouring = m_studio.document.colouring();
        return painted(overlaid(m_text->under, colouring.adopted(std::move(ownColours)), at), inked,
                       colouring.inkOf(m_studio.paintBox.paint(Well::Foreground)));
    }

    void begin() {
        if (!m_text)
            m_text = Writing{shownFrame(), m_studio.document.frame(), m_studio.document.frame()};
    }

    void write() {
        if (!m_studio.document.editable())
            return;
        begin();
        m_text->paint = m_studio.paintBox.paint(Well::Foreground);
        if (const Picture wanted = writtenAt(m_text->place); wanted != m_studio.document.frame()) {
            if (!std::exchange(m_inStep, true))
                m_studio.shell.workspace().document().beginGesture();
            m_writing = true;
            const bool done = m_studio.document.commitFrame("Text", wanted);
            m_writing = false;
            if (!done || !m_text)
                return putDown();
            m_text->written = m_studio.document.frame();
        }
        showHint();
    }

    void endStep() {
        if (std::exchange(m_inStep, false))
            m_studio.shell.workspace().document().endGesture();
    }

    void showHint() {
        const Characters lacked = m_text ? lackedBy(chosenFont().layout(), m_words->text()) : Characters();
        m_hint->setText(!lacked.empty() ? "The font lacks " + listOfCharacters(lacked, 2)
                        : m_text        ? "Drag to move it. Enter puts it down."
                                        : "Click where the text begins, and type.");
    }

    Studio& m_studio;
    QComboBox* m_font;
    QLineEdit* m_words;
    QLabel* m_hint;
    std::optional<Writing> m_text;
    bool m_writing = false; ///< the document's signals are then of our own edit
    bool m_inStep = false;
};

class TextTool : public Tool {
public:
    TextTool(Studio& studio, TextBar& bar) : Tool(studio), m_bar(bar) {}

    Sketch sketch(const Drag& drag) const override { return {m_bar.frameAfter(drag)}; }
    void finish(const Drag& drag) override { m_bar.moveBy(drag); }
    QCursor cursor() const override { return Qt::IBeamCursor; }

private:
    TextBar& m_bar;
};

} // namespace

void addTextTool(Studio& studio, Strokes& strokes) {
    auto* bar = new TextBar(studio);
    const QAction* action = studio.shell.canvasPage().addTool({"draw.text", "&Text", Qt::Key_T, "text"}, strokes, bar);
    QObject::connect(action, &QAction::toggled, bar,
                     [bar, &strokes, tool = std::make_shared<TextTool>(studio, *bar)](bool on) {
                         if (!on)
                             return bar->putDown();
                         bar->listFonts();
                         strokes.setTool(tool);
                     });
}

} // namespace wolf
