#include "app/features/assets/folder_settings.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/assets/asset_edits.h"
#include "core/project/inheritance.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace wolf {
namespace {

QString patternStartOf(const Project& project, const QString& folder) {
    return project.snapshot.paths.underImages(folder + '/');
}

std::vector<const AssetTable*> patternsIn(const Project& project, const QString& folder) {
    const QString start = comparableName(patternStartOf(project, folder) + '*').chopped(1);
    std::vector<const AssetTable*> patterns;
    for (const AssetTable& pattern : project.patterns) {
        const QString fixed = comparableName(pattern.key).section('*', 0, 0);
        if (fixed.left(fixed.lastIndexOf('/') + 1) == start)
            patterns.push_back(&pattern);
    }
    return patterns;
}

QStringList valuesOffered(const Project& project, const Setting& setting) {
    QStringList values = setting.control == Setting::Control::Switch ? QStringList{"false", "true"} : setting.choices;
    for (const PaletteFile& file : project.palettes) {
        if (setting.key == "palette" && file.usable)
            values << file.palette.name;
    }
    return values;
}

/// Whom a setting of this pattern would reach.
Verdict reachOf(const Project& project, const QString& pattern, const Setting& setting) {
    if (!isPattern(pattern))
        return {"A pattern needs a *, as in enemies/*. It stays within a folder, and ** crosses folders."};
    const QString wanted = comparableName(pattern);
    const auto matches = [&](const QString& path) {
        return matchesPattern(wanted, comparableName(project.snapshot.paths.underImages(path)));
    };
    int reached = 0;
    int overruling = 0;
    for (const Asset& asset : project.assets) {
        if (!matches(asset.path) || asset.isAtlas())
            continue;
        ++reached;
        overruling += !asset.table.key.isEmpty() && tableGiving(asset, setting.key) == asset.table.key;
    }
    if (reached == 0)
        return {"No sprite's file matches this pattern, which includes the extension."};
    const QString exceptions = overruling > 0 ? " A sprite's own value wins: " + QString::number(overruling) +
                                                    (overruling == 1 ? " has one." : " have one.")
                                              : QString();
    return {{}, "For " + counted(reached, "sprite") + ", and for files that come later." + exceptions};
}

} // namespace

QStringList folderSettingLines(const Project& project, const QString& folder) {
    QStringList lines;
    for (const AssetTable* pattern : patternsIn(project, folder)) {
        for (const Setting& setting : allSettings()) {
            const QString text = setting.text(pattern->settings);
            if (pattern->valueLocations.contains(setting.key) || setting.toml(pattern->settings) != setting.toml({}))
                lines << pattern->key + ": " + setting.label + " = " + (text.isEmpty() ? setting.placeholder : text);
        }
    }
    return lines;
}

void askFolderSetting(Shell& shell, const QString& folder) {
    const Project& project = shell.workspace().project();
    FormDialog dialog(&shell, "Setting for a Folder", "Set");
    QComboBox* files = dialog.addField("pattern", "&Files:", new QComboBox);
    files->setEditable(true);
    files->setCompleter(nullptr);
    QStringList patterns;
    for (const AssetTable* pattern : patternsIn(project, folder))
        patterns << pattern->key;
    patterns << patternStartOf(project, folder) + "**" << patternStartOf(project, folder) + '*';
    patterns.removeDuplicates();
    files->addItems(patterns);
    if (const QStringList lines = folderSettingLines(project, folder); !lines.isEmpty())
        dialog.addNote(lines.join('\n'));

    QComboBox* key = dialog.addField("setting", "&Setting:", new QComboBox);
    for (const Setting& setting : allSettings()) {
        if (setting.key != "source")
            key->addItem(setting.label, setting.key);
    }
    QComboBox* value = dialog.addField("value", "&Value:", new QComboBox);
    QLabel* tip = dialog.addNote();
    const auto pattern = [files] { return files->currentText().trimmed(); };
    const auto chosen = [key]() -> const Setting& { return *findSetting(key->currentData().toString()); };
    const auto showValue = [&] {
        const Setting& setting = chosen();
        const auto known = std::ranges::find(project.patterns, pattern(), &AssetTable::key);
        value->setEditable(setting.control == Setting::Control::Text);
        value->clear();
        value->addItems(valuesOffered(project, setting));
        value->setCurrentText(setting.text(known == project.patterns.end() ? AssetSettings() : known->settings));
        if (value->isEditable())
            value->lineEdit()->setPlaceholderText(setting.placeholder);
        tip->setText(setting.tip);
    };
    QObject::connect(key, &QComboBox::currentIndexChanged, &dialog, showValue);
    QObject::connect(files, &QComboBox::activated, &dialog, showValue);
    showValue();
    key->setFocus();

    const auto set = [&](AssetSettings& settings) { return chosen().parse(settings, value->currentText().trimmed()); };
    const auto check = [&] {
        AssetSettings trial;
        return set(trial) ? reachOf(project, pattern(), chosen()) : Verdict{"This is no such value."};
    };
    if (dialog.ask(check)) {
        shell.workspace().document().edit("Change " + chosen().key,
                                          meansPattern(shell.workspace().project(), pattern(), chosen().changes),
                                          [&](const Project& now) { return changePattern(now, pattern(), set); });
    }
}

} // namespace wolf
