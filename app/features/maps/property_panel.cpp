#include "app/features/maps/map_dialogs.h"
#include "app/features/maps/map_panels.h"
#include "app/widgets/controls.h"
#include "core/base/limits.h"
#include "core/changes/toml_file_edit.h"
#include "core/model/hex_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

using PropertyType = MapProperty::Type;

QString textOfProperty(const MapProperty& property) {
    if (property.isList)
        return QString("%1 values").arg(property.values.size());
    const MapValue& value = property.values.front();
    if (property.type == PropertyType::Colour)
        return hexText(rgbFromHex(static_cast<std::uint32_t>(value.number))).toUpper();
    if (property.type == PropertyType::Point)
        return QString("%1, %2").arg(value.point.x).arg(value.point.y);
    const bool isNumber = property.type == PropertyType::Int || property.type == PropertyType::Float ||
                          property.type == PropertyType::Object;
    return isNumber ? QString::number(value.number, 'g', 15) : value.text;
}

/// Throws Failure.
MapValue valueTyped(const MapProperty& property, const QString& text) {
    bool valid = false;
    if (property.type == PropertyType::Colour) {
        const QString digits = text.trimmed().remove('#');
        const uint colour = digits.toUInt(&valid, 16);
        if (!valid || digits.size() != 6)
            refuseEdit({}, '"' + property.name + "\" is a colour, such as #203040");
        return {static_cast<double>(colour)};
    }
    if (property.type != PropertyType::Int && property.type != PropertyType::Float &&
        property.type != PropertyType::Object)
        return {.text = text};
    const double number =
        property.type == PropertyType::Float ? QString(text).replace(',', '.').toDouble(&valid) : text.toInt(&valid);
    if (!valid || !std::isfinite(number))
        refuseEdit({}, '"' + property.name +
                           (property.type == PropertyType::Float ? "\" is a number, such as 1.5"
                                                                 : "\" is a whole number, such as 3"));
    return {number};
}

bool haveSameFields(const MapProperties& one, const MapProperties& other) {
    return std::ranges::equal(one, other, [](const MapProperty& was, const MapProperty& is) {
        return std::tie(was.name, was.type, was.isList, was.enumName) ==
               std::tie(is.name, is.type, is.isList, is.enumName);
    });
}

class PropertyPanel : public QWidget {
public:
    explicit PropertyPanel(MapSession& session) : m_session(session) {
        m_owner->addItems({"This layer", "The whole map"});
        m_name->setObjectName("map.objectName");
        m_class->setEditable(true);
        m_class->setInsertPolicy(QComboBox::NoInsert);
        auto* fields = new QFormLayout(m_ofObject);
        fields->setContentsMargins({});
        fields->setVerticalSpacing(3);
        fields->addRow("Name", m_name);
        fields->addRow("Class", m_class);
        fields->addRow("Place", pairOf(m_area[0], "map.objectX", m_area[1], "map.objectY", -limits::mapReach));
        fields->addRow("Size", pairOf(m_area[2], "map.objectWidth", m_area[3], "map.objectHeight", 0));
        m_add->setObjectName("map.addProperty");
        m_add->setText("Add Property…");
        m_column->setContentsMargins(8, 6, 8, 6);
        m_column->setSpacing(4);
        m_column->addWidget(m_owner);
        m_column->addWidget(m_ofObject);
        m_column->addWidget(m_rows);
        m_column->addWidget(m_add, 0, Qt::AlignLeft);
        m_column->addStretch();

        connect(m_name, &QLineEdit::editingFinished, this, &PropertyPanel::takeObject);
        connect(m_class->lineEdit(), &QLineEdit::editingFinished, this, &PropertyPanel::takeObject);
        connect(m_class, &QComboBox::activated, this, &PropertyPanel::takeObject);
        connect(m_owner, &QComboBox::activated, this, &PropertyPanel::showAll);
        connect(m_add, &QToolButton::clicked, this, &PropertyPanel::addProperty);
        connect(&session, &MapSession::changed, this, &PropertyPanel::showAll);
    }

private:
    QLayout* pairOf(QSpinBox*& first, const QString& firstId, QSpinBox*& second, const QString& secondId, int least) {
        auto* row = new QHBoxLayout;
        for (const auto& [field, id] : {std::pair{&first, firstId}, {&second, secondId}}) {
            *field = numberField(least, limits::mapReach);
            (*field)->setObjectName(id);
            (*field)->setAccessibleName(id.mid(QLatin1String("map.object").size()));
            (*field)->setKeyboardTracking(false);
            (*field)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(*field, &QSpinBox::valueChanged, this, &PropertyPanel::takeObject);
            row->addWidget(*field, 1);
        }
        return row;
    }

    PropertyOwner owner() const {
        if (const std::optional<ObjectPlace> place = m_session.objectPlace())
            return {place->layer, place->object};
        return {m_owner->currentIndex() == 0 ? m_session.layer() : std::nullopt, {}};
    }

    const MapProperties& propertiesOfOwner() const {
        const std::optional<std::size_t> layer = owner().layer;
        return m_session.object() ? m_session.object()->properties
               : layer            ? m_session.level().layers[*layer].properties
                                  : m_session.level().properties;
    }

    /// The new property's value can be typed at once.
    void addProperty() {
        const MapProperties old = m_shown;
        askNewProperty(m_session, owner(), old);
        for (std::size_t row = 0; row < m_shown.size(); ++row) {
            if (std::ranges::count(old, m_shown[row].name, &MapProperty::name) == 0)
                m_fields[row]->setFocus(Qt::TabFocusReason);
        }
    }

    void takeObject() {
        const std::optional<ObjectPlace> place = m_session.objectPlace();
        if (m_showing || !place || !m_session.isEditable())
            return;
        MapObject object = *m_session.object();
        object.name = m_name->text();
        object.className = m_class->currentText().trimmed();
        object.area = {m_area[0]->value(), m_area[1]->value(), m_area[2]->value(), m_area[3]->value()};
        if (object != *m_session.object())
            edit("Change object", [&](const Project& project, const EditableMap& map) {
                return changeObject(project, map, *place, object);
            });
    }

    /// An error's box takes the focus from the field, which must not try again then.
    void edit(const QString& label, const MapSession::Change& change) {
        if (m_editing)
            return;
        const QScopedValueRollback editing(m_editing, true);
        m_session.edit(label, owner().object ? Aspects(Aspect::Boxes) : paintingAspects, change);
    }

    void setValue(std::size_t row, const std::function<MapValue(const MapProperty&)>& value) {
        edit("Change property", [&](const Project& project, const EditableMap& map) {
            MapProperty property = m_shown.at(row);
            property.values = {value(property)};
            return setMapProperty(project, map, owner(), property);
        });
    }

    QWidget* fieldFor(std::size_t row) {
        const MapProperty& property = m_shown[row];
        if (property.type == PropertyType::Bool && !property.isList) {
            auto* box = new QCheckBox;
            connect(box, &QCheckBox::clicked, this, [this, row](bool on) {
                setValue(row, [on](const MapProperty&) { return MapValue{on ? 1.0 : 0.0}; });
            });
            return box;
        }
        if (property.type == PropertyType::Enum && !property.isList) {
            QComboBox* box = calmComboBox({}, property.name);
            if (const auto& enums = m_session.map()->read.vocabulary.enums; enums.contains(property.enumName))
                box->addItems(enums.at(property.enumName));
            connect(box, &QComboBox::textActivated, this, [this, row](const QString& text) {
                setValue(row, [&](const MapProperty&) { return MapValue{.text = text}; });
            });
            return box;
        }
        auto* line = new QLineEdit;
        line->setReadOnly(property.isList || property.type == PropertyType::Point);
        connect(line, &QLineEdit::editingFinished, this, [this, row, line] {
            if (!m_showing && line->isModified() && m_rows->isAncestorOf(line))
                setValue(row, [text = line->text()](const MapProperty& old) { return valueTyped(old, text); });
        });
        return line;
    }

    void makeRows() {
        // The old rows are deleted later, since a signal of one of their fields may be running.
        auto* rows = new QWidget;
        delete m_column->replaceWidget(m_rows, rows);
        m_rows->hide();
        std::exchange(m_rows, rows)->deleteLater();
        auto* form = new QFormLayout(rows);
        form->setContentsMargins({});
        form->setVerticalSpacing(3);
        for (QWidget* old : std::exchange(m_fields, {}))
            old->setObjectName({});
        for (std::size_t row = 0; row < m_shown.size(); ++row) {
            const QString name = m_shown[row].name;
            m_fields.push_back(fieldFor(row));
            m_fields.back()->setObjectName("map.property." + name);
            m_fields.back()->setAccessibleName(name);
            auto* remove = new QToolButton;
            remove->setObjectName("map.remove." + name);
            remove->setAutoRaise(true);
            remove->setIcon(icon("trash"));
            remove->setToolTip("Remove this property");
            remove->setAccessibleName("Remove " + name);
            connect(remove, &QToolButton::clicked, this, [this, name] {
                edit("Remove property", [&](const Project& project, const EditableMap& map) {
                    return removeMapProperty(project, map, owner(), name);
                });
            });
            auto* label = new QLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, 110));
            label->setTextFormat(Qt::PlainText);
            auto* line = new QHBoxLayout;
            line->addWidget(m_fields.back(), 1);
            line->addWidget(remove);
            form->addRow(label, line);
        }
    }

    void showObject(const MapObject& object) {
        QStringList classes;
        for (const auto& [name, defaults] : m_session.map()->read.vocabulary.classes)
            classes << name;
        for (const MapLayer& layer : m_session.level().layers)
            std::ranges::transform(layer.objects, std::back_inserter(classes), &MapObject::className);
        classes.removeDuplicates();
        classes.removeAll(QString());
        setItems(*m_class, classes);
        m_class->setEditText(object.className);
        m_name->setText(object.name);
        const int values[] = {object.area.x, object.area.y, object.area.width, object.area.height};
        for (std::size_t at = 0; at < m_area.size(); ++at) {
            m_area[at]->setValue(values[at]);
            m_area[at]->setEnabled(at < 2 || canBeResized(object));
        }
    }

    void showAll() {
        if (!m_session.map())
            return;
        const QScopedValueRollback showing(m_showing, true);
        const MapObject* object = m_session.object();
        m_owner->setVisible(!object);
        m_ofObject->setVisible(object != nullptr);
        if (object)
            showObject(*object);
        const MapProperties old = std::exchange(m_shown, propertiesOfOwner());
        if (!haveSameFields(old, m_shown))
            makeRows();
        for (std::size_t row = 0; row < m_shown.size(); ++row) {
            if (auto* box = qobject_cast<QCheckBox*>(m_fields[row]))
                box->setChecked(m_shown[row].values.front().number != 0);
            else if (auto* list = qobject_cast<QComboBox*>(m_fields[row]))
                list->setCurrentIndex(list->findText(m_shown[row].values.front().text));
            else
                static_cast<QLineEdit*>(m_fields[row])->setText(textOfProperty(m_shown[row]));
        }
        for (QWidget* part : std::initializer_list<QWidget*>{m_ofObject, m_rows, m_add})
            part->setEnabled(m_session.isEditable());
    }

    MapSession& m_session;
    QVBoxLayout* m_column = new QVBoxLayout(this);
    QComboBox* m_owner = calmComboBox("map.owner", "Properties of");
    QWidget* m_ofObject = new QWidget;
    QLineEdit* m_name = new QLineEdit;
    QComboBox* m_class = calmComboBox("map.objectClass", "Class");
    std::array<QSpinBox*, 4> m_area{};
    QWidget* m_rows = new QWidget;
    QToolButton* m_add = new QToolButton;
    MapProperties m_shown;
    std::vector<QWidget*> m_fields; ///< one for each of those
    bool m_showing = false;
    bool m_editing = false;
};

} // namespace

QWidget* makePropertyPanel(MapSession& session) {
    return new PropertyPanel(session);
}

} // namespace wolf
