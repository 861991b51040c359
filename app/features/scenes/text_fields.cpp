#include "app/features/scenes/text_fields.h"

#include "app/features/scenes/scene_session.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/project_fonts.h"
#include "app/workspace/workspace.h"
#include "core/model/hex_text.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace wolf {
namespace {

const QString typedLineBreak = QStringLiteral("\\n");

QLineEdit* sceneTextField(const QString& id, const QString& title) {
    auto* field = new QLineEdit;
    field->setObjectName(id);
    field->setAccessibleName(title);
    field->setToolTip(title);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

} // namespace

TextFields::TextFields(SceneSession& session)
    : m_session(session), m_words(sceneTextField("scene.words", "The text; \\n starts a new line")),
      m_colour(sceneTextField("scene.colour", "The colour, such as #FFD23F")),
      m_width(numberField(0, StyledText::widest)), m_align(calmComboBox("scene.align", "Alignment")) {
    m_words->setMaxLength(StyledText::longest);
    m_width->setObjectName("scene.width");
    m_width->setAccessibleName("The width that lines wrap to");
    m_width->setToolTip(m_width->accessibleName());
    m_width->setSpecialValueText("No wrap");
    m_width->setKeyboardTracking(false);
    m_width->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_align->addItems({"Left", "Centre", "Right"});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(m_words, 0, 0, 1, 3);
    int column = 0;
    for (QWidget* field : std::initializer_list<QWidget*>{m_colour, m_width, m_align}) {
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    hide();

    connect(m_words, &QLineEdit::textEdited, this, [this](QString typed) {
        if (!std::exchange(m_typing, true))
            m_session.workspace().document().beginGesture();
        change([&](StyledText& text) { text.words = typed.replace(typedLineBreak, "\n"); });
    });
    connect(m_words, &QLineEdit::editingFinished, this, &TextFields::endTyping);
    connect(m_colour, &QLineEdit::editingFinished, this, [this] {
        const std::optional<Rgb> typed = m_colour->isModified() ? parseHex(m_colour->text()) : std::nullopt;
        m_colour->setModified(false);
        if (typed)
            change([&](StyledText& text) { text.colour = *typed; });
        showSelected();
    });
    connect(m_width, &QSpinBox::valueChanged, this,
            [this](int width) { change([width](StyledText& text) { text.width = width; }); });
    connect(m_align, &QComboBox::activated, this,
            [this](int row) { change([row](StyledText& text) { text.align = static_cast<TextAlign>(row); }); });
    connect(&session, &SceneSession::changed, this, &TextFields::showSelected);
}

void TextFields::change(const std::function<void(StyledText&)>& change) {
    m_session.change("Change text", [&](SceneItem& item) {
        if (item.text)
            change(*item.text);
    });
}

void TextFields::endTyping() {
    if (std::exchange(m_typing, false))
        m_session.workspace().document().endGesture();
}

void TextFields::showSelected() {
    const Actor* actor = m_session.selectedActor();
    setVisible(actor && actor->item.text);
    if (!actor || !actor->item.text)
        return;
    const StyledText& text = *actor->item.text;
    if (const QString typed = QString(text.words).replace('\n', typedLineBreak); m_words->text() != typed)
        m_words->setText(typed);
    if (!m_colour->isModified())
        m_colour->setText(hexText(text.colour).toUpper());
    m_colour->setEnabled(!actor->figure.colouredArt());
    if (const QSignalBlocker quiet(m_width); m_width->value() != text.width)
        m_width->setValue(text.width);
    m_align->setCurrentIndex(static_cast<int>(text.align));
}

void addSceneText(SceneSession& session) {
    Shell& shell = session.shell();
    const QStringList fonts = fontSymbols(session.workspace());
    if (fonts.isEmpty()) {
        shell.showStatus("A text needs a font, and the project has none yet.");
        return shell.command("font.new")->trigger();
    }
    const Asset* current = session.workspace().view().currentAsset();
    const Size screen = session.stage().device.screen;
    session.add({{current && fonts.contains(current->symbol) ? current->symbol : fonts.front()}},
                {screen.width / 2, screen.height / 2});
    shell.showDock("scene");
    auto* words = shell.findChild<QLineEdit*>("scene.words");
    words->setFocus();
    words->selectAll();
}

} // namespace wolf
