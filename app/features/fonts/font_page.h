#pragma once

#include "core/formats/fonts/typeface.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace wolf {

class FontProduct;
class PixelView;
class Shell;

/// The current font as the game gets it: a line that the artist types, every glyph, its flash, and what it lacks.
class FontPage : public QWidget {
public:
    explicit FontPage(Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const FontProduct* shownFont() const;
    void showGlyphs();
    void showLine();
    void showFacts();
    void addLacking();
    void startDrawing();

    Shell& m_shell;
    QLineEdit* m_line;
    PixelView* m_sample;
    QLabel* m_lacks;
    QPushButton* m_add;
    PixelView* m_glyphs;
    QLabel* m_facts;
    QPushButton* m_draw;
    Size m_cell; ///< of the table of glyphs
    int m_columns = 1;
    Characters m_addable; ///< what the line needs, and the font's file has
};

} // namespace wolf
