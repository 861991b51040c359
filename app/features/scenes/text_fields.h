#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace wolf {

class SceneSession;
struct StyledText;

/// The words and the style of the selected item. It is in sight only while that is a text.
class TextFields : public QWidget {
public:
    explicit TextFields(SceneSession& session);

private:
    void change(const std::function<void(StyledText&)>& change);
    void endTyping();
    void showSelected();

    SceneSession& m_session;
    QLineEdit* m_words;
    QLineEdit* m_colour;
    QSpinBox* m_width;
    QComboBox* m_align;
    bool m_typing = false; ///< the keys of one visit to the field are one undo step
};

/// Adds a text in the current font, or else in the project's first. With no font, it asks for a new one.
void addSceneText(SceneSession& session);

} // namespace wolf
