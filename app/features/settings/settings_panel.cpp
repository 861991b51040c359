#include "app/features/settings/settings_panel.h"

#include "app/features/settings/project_settings.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/setting_control.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/layers/layered_file.h"
#include "core/project/inheritance.h"
#include "core/project/source_files.h"
#include "core/settings/settings_table.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace wolf {
namespace {

/// All other keys come first, with no heading.
const std::vector<std::pair<QString, QStringList>> sections{
    {"Frames", {"kind", "frames", "size", "margin", "spacing", "ms_per_frame", "style", "clips"}},
    {"From the file", {"source", "rect", "transparent", "shrink", "resize", "alpha", "trim"}},
    {"To do", {"task", "group", "description"}},
};

bool hasSection(const Setting& field) {
    return std::ranges::any_of(sections, [&](const auto& section) { return section.second.contains(field.key); });
}

QLabel* boldLabel(const QString& id, const QString& text = {}) {
    QLabel* label = plainLabel(id, text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

/// Names the patterns and atlases that give the assets this setting; empty when none does.
QString originOf(const Setting& field, const std::vector<const Asset*>& assets) {
    QStringList givers;
    std::size_t given = 0;
    for (const Asset* asset : assets) {
        const QString table = tableGiving(*asset, field.key);
        if (table.isEmpty() || table == asset->table.key)
            continue;
        ++given;
        if (!givers.contains(table))
            givers << table;
    }
    if (givers.isEmpty())
        return {};
    return (given < assets.size() ? "partly from " : "from ") + givers.join(", ");
}

/// Nothing when the assets differ.
std::optional<QString> commonValue(const Setting& field, const std::vector<const Asset*>& assets) {
    const QString first = field.text(assets.front()->settings());
    for (const Asset* asset : assets)
        if (field.text(asset->settings()) != first)
            return {};
    return first;
}

} // namespace

SettingsPanel::SettingsPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(boldLabel("settings.title")), m_filter(new QLineEdit),
      m_hint(hintLabel("Select sprites or a folder in the tree to see their settings.")),
      m_objection(wrappedLabel("settings.objection")), m_body(new QWidget), m_form(new QFormLayout(m_body)) {
    m_filter->setObjectName("settings.filter");
    m_filter->setAccessibleName("Find a setting");
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    m_objection->setParent(m_body);
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_form->addRow(m_title);
    m_form->addRow(m_filter);
    for (const Setting& field : allSettings()) {
        if (!hasSection(field))
            addRow(field, nullptr);
    }
    for (const auto& [title, keys] : sections) {
        QLabel* heading = boldLabel({}, title);
        heading->setContentsMargins(0, 6, 0, 0);
        m_form->addRow(heading);
        for (const QString& key : keys)
            addRow(*findSetting(key), heading);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addWidget(m_hint, 1);
    layout->addWidget(m_body, 0, Qt::AlignTop);

    connect(m_filter, &QLineEdit::textChanged, this, &SettingsPanel::showRows);
    connect(&workspace.view(), &ViewState::selectionChanged, this, &SettingsPanel::refresh);
    connect(&workspace.document(), &Document::structureChanged, this, &SettingsPanel::refresh);
    refresh();
}

void SettingsPanel::addRow(const Setting& field, QLabel* heading) {
    QWidget* control = addSettingControl(
        *m_form, field, "settings.", [this, at = m_rows.size()](const QString& value) { commit(m_rows[at], value); });
    QLabel* note = plainLabel("settings." + field.key + ".origin");
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setToolTip("A table for many sprites gives this value. A change here is for the selected sprites alone.");
    m_form->addRow(QString(), note);
    m_rows.push_back({&field, control, note, heading});
}

std::vector<const Asset*> SettingsPanel::selectedAssets() const {
    std::vector<const Asset*> assets;
    for (const QString& path : m_workspace.view().selection())
        if (const Asset* asset = m_workspace.project().find(path))
            assets.push_back(asset);
    return assets;
}

QStringList SettingsPanel::choicesFor(const Setting& field, const std::vector<const Asset*>& assets) const {
    QStringList choices;
    if (field.key == "palette")
        for (const PaletteFile& file : m_workspace.project().palettes)
            if (file.usable)
                choices << file.palette.name;
    if (field.key == "source" && assets.size() == 1)
        choices << sourceChoices(m_workspace.project(), *assets.front());
    return choices;
}

void SettingsPanel::refresh() {
    const std::vector<const Asset*> assets = selectedAssets();
    m_objection->hide();
    m_hint->setVisible(assets.empty());
    m_body->setVisible(!assets.empty());
    if (assets.empty())
        return;
    const bool editable = m_workspace.project().assetsTomlParsed;
    m_body->setEnabled(editable);
    m_title->setText(!editable            ? "Mend assets.toml first: see Problems"
                     : assets.size() == 1 ? assets.front()->symbol
                                          : counted(std::ssize(assets), "sprite") + " selected");

    // What is being typed outlives a change on disk, but is never carried to other sprites.
    const Typing typing = m_shown == m_workspace.view().selection() ? Typing::Keep : Typing::Drop;
    for (const Row& row : m_rows) {
        showSettingValue(*row.control, *row.field, commonValue(*row.field, assets), typing,
                         choicesFor(*row.field, assets));
        row.note->setText(originOf(*row.field, assets));
    }
    m_shown = m_workspace.view().selection();
    showRows();
}

void SettingsPanel::showRows() {
    const auto show = [this](QWidget* field, bool shown) {
        if (m_form->isRowVisible(field) != shown)
            m_form->setRowVisible(field, shown);
    };
    const QString words = m_filter->text().trimmed();
    const std::vector<const Asset*> assets = selectedAssets();
    for (const Row& row : m_rows) {
        // A still sprite keeps the fields of an animation in view, and any value that is set can be removed.
        const bool applies = std::ranges::any_of(assets, [&row](const Asset* asset) {
            const bool lacksLayers = row.field->key == u"layers" && !isLayered(*asset);
            return ((asset->givesProduct() ? asset->kind() : kindOf({})).takes(*row.field) && !lacksLayers) ||
                   row.field->isSet(asset->settings());
        });
        const bool found = applies && (row.field->label + ' ' + row.field->key).contains(words, Qt::CaseInsensitive);
        show(row.control, found);
        show(row.note, found && !row.note->text().isEmpty());
        if (row.heading)
            show(row.heading, words.isEmpty());
    }
}

QString SettingsPanel::objectionTo(const Setting& field, const QString& value) const {
    AssetSettings typed;
    if (!field.parse(typed, value))
        return '"' + value + "\" was not taken. " + field.tip;
    if (typed.anchor)
        for (const Asset* asset : selectedAssets())
            if (const Size size = m_workspace.builds().sizeOf(asset->id);
                size.area() > 0 && !size.contains(*typed.anchor))
                return value + " lies outside " + asset->symbol + ", which is " + sizeText(size) +
                       ". Pixels count from 0.";
    return {};
}

void SettingsPanel::commit(const Row& row, const QString& value) {
    const Setting& field = *row.field;
    const QString objection = objectionTo(field, value);
    if (objection.isEmpty() && m_workspace.view().currentAsset()) {
        const QString symbol = m_workspace.view().currentAsset()->symbol;
        const QStringList paths = m_workspace.view().selection();
        m_workspace.document().edit(
            "Change " + field.key, meansAssets({paths.begin(), paths.end()}, field.changes | Aspect::Errors),
            [&](const Project& project) {
                return changeSettings(project, {paths.begin(), paths.end()},
                                      [&](AssetSettings& settings) { field.parse(settings, value); });
            });
        // Another source is another path for the same symbol.
        if (const Asset* successor = m_workspace.project().findBySymbol(symbol); successor && field.key == "source")
            m_workspace.view().select({successor->id});
    }
    refresh();
    if (objection.isEmpty())
        return;
    if (m_form->indexOf(m_objection) >= 0)
        delete m_form->takeRow(m_objection).fieldItem;
    int position = 0;
    m_form->getWidgetPosition(row.control, &position, nullptr);
    m_form->insertRow(position + 1, m_objection);
    setTone(*m_objection, Tone::Error);
    m_objection->setText(objection);
    m_objection->show();
}

void installSettings(Shell& shell) {
    shell.addInspectorPage({"sprite", "Sprite"}, new SettingsPanel(shell.workspace()));
    installProjectSettings(shell);
}

} // namespace wolf
