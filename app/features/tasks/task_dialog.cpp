#include "app/features/tasks/task_dialog.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <set>

namespace wolf {
namespace {

class TaskForm : public FormDialog {
public:
    TaskForm(Shell& shell, const QString& title, const AssetSettings& settings, TaskSize size)
        : FormDialog(&shell, title), m_sizeRule(size), m_device(shell.workspace().project().device) {
        const Project& project = shell.workspace().project();
        const Declaration& declared = settings.declared;
        name = addText("name", "&Name:");
        name->setPlaceholderText("enemies/bat");
        m_size = addText("size", "&Size:", declared.size ? sizeText(*declared.size) : QString());
        m_size->setPlaceholderText("Of one frame, such as 16x24");
        m_frames = addNumber("frames", "&Frames:", declared.frames.value_or(0), 0, limits::frames);
        m_frames->setSpecialValueText("Not set");
        m_palette = addField("palette", "&Palette:", paletteComboBox(project, settings.palette, "Its own"));
        if (m_palette->findData(settings.palette) < 0) {
            m_palette->addItem(settings.palette, settings.palette);
            m_palette->setCurrentIndex(m_palette->count() - 1);
        }
        std::set<QString> groups;
        for (const Asset& asset : project.assets)
            groups.insert(asset.settings().declared.group);
        m_group = addField("group", "&Group:", new QComboBox);
        m_group->setEditable(true);
        m_group->addItems({groups.begin(), groups.end()});
        m_group->setCurrentText(declared.group);
        m_description = addField("description", "&Description:", new QPlainTextEdit(declared.description));
        m_description->setTabChangesFocus(true);
        m_description->setMaximumHeight(fontMetrics().lineSpacing() * 6);
        task = addOption("task", "Still &to draw", declared.task);
        m_runtime = addOption("runtime", "&Export it for the game", declared.runtime);
    }

    /// Throws Failure when the fields make no task.
    void store(AssetSettings& settings) const {
        Declaration& declared = settings.declared;
        declared.size = parseSize(m_size->text());
        declared.frames = m_frames->value() > 0 ? std::optional(m_frames->value()) : std::nullopt;
        declared.group = m_group->currentText().trimmed();
        if (m_description->document()->isModified())
            declared.description = m_description->toPlainText().trimmed();
        declared.task = task->isChecked();
        declared.runtime = m_runtime->isChecked();
        assignPalette(settings, m_palette->currentData().toString());
        if (!declared.size && (m_sizeRule == TaskSize::Required || !m_size->text().trimmed().isEmpty()))
            throw Failure("give the size as a width and a height, such as 16x24");
        if (declared.size && declared.runtime &&
            std::max(declared.size->width, declared.size->height) > m_device.maxSpriteSide)
            throw Failure(m_device.target->subject() + " draws at most " + sizeText(m_device.maxSprite()) +
                          "; make it smaller, or turn off exporting");
    }

    /// Makes the edit once the user accepts a form for which `change` throws no Failure.
    bool run(Document& document, const QString& label, const Intent& intent,
             const std::function<Edit(const Project&)>& change) {
        const auto check = [&] {
            change(document.project());
            return Verdict();
        };
        return ask(check) && document.edit(label, intent, change);
    }

    QLineEdit* name = nullptr;
    QCheckBox* task = nullptr;

private:
    TaskSize m_sizeRule;
    Device m_device;
    QLineEdit* m_size = nullptr;
    QSpinBox* m_frames = nullptr;
    QComboBox* m_palette = nullptr;
    QComboBox* m_group = nullptr;
    QPlainTextEdit* m_description = nullptr;
    QCheckBox* m_runtime = nullptr;
};

} // namespace

void planTask(Shell& shell) {
    Workspace& workspace = shell.workspace();
    AssetSettings settings;
    settings.declared.task = true;
    settings.declared.size = {16, 16};
    TaskForm form(shell, "Plan a Sprite", settings, TaskSize::Optional);
    form.task->setEnabled(false);
    QString name;
    const auto declare = [&](const Project& project) {
        name = form.name->text().trimmed();
        if (name.endsWith(".png", Qt::CaseInsensitive))
            name.chop(4);
        if (name.isEmpty())
            throw Failure("give the sprite a name, such as enemies/bat");
        form.store(settings);
        return declareAsset(project, name, settings);
    };
    if (!form.run(workspace.document(), "Plan sprite", meansNewAssets(), declare))
        return;
    if (const Asset* asset = workspace.project().findBySymbol(symbolFromName(name)))
        workspace.view().select({asset->id});
    shell.showDock("tasks");
}

void editTask(Shell& shell, TaskSize size) {
    const Asset asset = *shell.workspace().view().currentAsset();
    TaskForm form(shell, "Edit Task", asset.settings(), size);
    form.name->setText(asset.symbol);
    form.name->setEnabled(false);
    form.task->setEnabled(asset.hasFile() || !asset.settings().declared.task);
    form.run(shell.workspace().document(), "Edit task", meansAssets({asset.id}, cuttingAspects),
             [&](const Project& project) {
                 return changeSettings(project, {asset.id}, [&](AssetSettings& settings) { form.store(settings); });
             });
}

} // namespace wolf
