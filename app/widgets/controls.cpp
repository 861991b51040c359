#include "app/widgets/controls.h"
#include "core/project/project.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolBar>
#include <QToolButton>
#include <QWheelEvent>

namespace wolf {
namespace {

class CalmComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus())
            QComboBox::wheelEvent(event);
        else
            event->ignore();
    }
};

class PrefixBlindModel : public QStandardItemModel {
public:
    using QStandardItemModel::QStandardItemModel;

    QModelIndexList match(const QModelIndex& start, int role, const QVariant& value, int hits,
                          Qt::MatchFlags flags) const override {
        QModelIndexList found;
        if (role == Qt::DisplayRole && flags.testFlag(Qt::MatchStartsWith))
            found = QStandardItemModel::match(start, role, QString("PALETTE_" + value.toString()), hits, flags);
        return found.isEmpty() ? QStandardItemModel::match(start, role, value, hits, flags) : found;
    }
};

// QSpinBox drops a digit that would pass its maximum, so that a typed 128 becomes 12.
class NumberField : public QSpinBox {
protected:
    QValidator::State validate(QString& text, int& cursor) const override {
        return isTooLarge(text) ? QValidator::Intermediate : QSpinBox::validate(text, cursor);
    }

    void fixup(QString& text) const override {
        if (isTooLarge(text))
            text = textFromValue(maximum());
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool corrects = isTooLarge(text());
        QSpinBox::keyPressEvent(event);
        // An Enter that corrects the number must not accept the dialog too.
        if (corrects && event->key() != Qt::Key_Escape)
            event->accept();
    }

private:
    bool isTooLarge(const QString& text) const { return locale().toLongLong(text) > maximum(); }
};

} // namespace

QLabel* plainLabel(const QString& id, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* mutedLabel(const QString& id, const QString& text) {
    QLabel* label = plainLabel(id, text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* wrappedLabel(const QString& id, const QString& text) {
    QLabel* label = plainLabel(id, text);
    label->setWordWrap(true);
    return label;
}

QLabel* hintLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void setTone(QLabel& label, std::optional<Tone> tone) {
    QPalette colours;
    if (tone)
        colours.setColor(label.foregroundRole(), toneColour(*tone));
    label.setPalette(colours);
}

QString sentence(const QString& message) {
    const bool ended = message.isEmpty() || message.endsWith('.') || message.endsWith('?');
    return message.left(1).toUpper() + message.mid(1) + (ended ? "" : ".");
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + ".button");
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    // A command may get its text after its button was made.
    const auto name = [button, action] { button->setAccessibleName(action->text().remove('&')); };
    QObject::connect(action, &QAction::changed, button, name);
    name();
    return button;
}

QToolButton* largeButton(QAction* action) {
    QToolButton* button = actionButton(action);
    button->setAutoRaise(false);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({18, 18});
    button->setMinimumHeight(38);
    return button;
}

QToolBar* optionBar(const QString& accessibleName) {
    auto* bar = new QToolBar(accessibleName);
    bar->setAccessibleName(accessibleName);
    bar->setIconSize({18, 18});
    return bar;
}

QWidget* barSpacer() {
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return spacer;
}

void rememberSwitch(QAction* action, bool atFirst) {
    const QString key = "switches/" + action->objectName();
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, atFirst).toBool());
    QObject::connect(action, &QAction::toggled, [key](bool on) { QSettings().setValue(key, on); });
}

QLabel* headingLabel(const QString& text, double scale) {
    auto* label = plainLabel({}, text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

void findPalettesByTyping(QComboBox& box) {
    box.setModel(new PrefixBlindModel(0, 1, &box));
}

QComboBox* calmComboBox(const QString& id, const QString& accessibleName) {
    auto* box = new CalmComboBox;
    findPalettesByTyping(*box);
    box->setObjectName(id);
    box->setAccessibleName(accessibleName);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    return box;
}

QSpinBox* numberField(int least, int most) {
    auto* field = new NumberField;
    field->setRange(least, most);
    return field;
}

QComboBox* paletteComboBox(const Project& project, const QString& current, const QString& autoText) {
    auto* box = new QComboBox;
    findPalettesByTyping(*box);
    if (!autoText.isEmpty())
        box->addItem(autoText, QString());
    for (const PaletteFile& file : project.palettes) {
        if (file.usable)
            box->addItem(file.palette.name, file.palette.name);
    }
    box->setCurrentIndex(std::max(0, box->findData(current)));
    return box;
}

void setItems(QComboBox& box, const QStringList& items) {
    QStringList present;
    for (int row = 0; row < box.count(); ++row)
        present << box.itemText(row);
    if (present == items)
        return;
    box.clear();
    box.addItems(items);
}

} // namespace wolf
