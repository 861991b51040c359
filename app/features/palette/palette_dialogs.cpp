#include "app/features/palette/palette_dialogs.h"

#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/edit/slot_ops.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace wolf {
namespace {

constexpr std::size_t namedAssets = 8;

QString firstFault(const Project& project, const QString& path, const Palette& palette) {
    // Faults that the file has already don't stop an edit of something else.
    const PaletteFile* file = paletteAt(project, path);
    const auto known = file ? checkPalette(project, path, file->palette) : std::vector<PaletteFault>();
    for (const PaletteFault& fault : checkPalette(project, path, palette)) {
        if (fault.field != PaletteFault::Field::Enumerator && std::ranges::count(known, fault) == 0)
            return fault.message;
    }
    return {};
}

} // namespace

PaletteNameForm::PaletteNameForm(Shell& shell, const NameQuestion& question)
    : FormDialog(&shell, question.title, question.accept), m_project(shell.workspace().project()), m_question(question),
      m_field(addText("name", "&Name:", question.name)), m_replace(addOption("replace", {}, false)) {
    m_field->setFocus();
    m_field->selectAll();
    connect(m_field, &QLineEdit::textChanged, m_replace, [this] { m_replace->setChecked(false); });
}

bool PaletteNameForm::askName() {
    return ask([this] { return checkName(); });
}

void PaletteNameForm::setObstacle(const QString& text) {
    m_obstacle = text;
    recheck();
}

Verdict PaletteNameForm::checkName() {
    const QString typed = m_field->text().trimmed();
    m_name = paletteNameFrom(m_project, typed);
    const QStringList names = namesMadeOf(m_name);
    const auto replaced = [&](const QString& name) {
        return m_question.replaces && !typed.isEmpty() ? m_project.findPalette(name) : nullptr;
    };
    qsizetype replaceable = 0;
    qsizetype users = 0;
    for (const QString& name : names) {
        const PaletteFile* old = replaced(name);
        replaceable += old && old->palette.managed ? 1 : 0;
        users += std::ssize(usersOf(m_project, name));
    }
    rows().setRowVisible(m_replace, replaceable > 0);
    m_replace->setText(
        QString("&Replace %1 (used by %2)").arg(replaceable > 1 ? "them" : "it", counted(users, "sprite")));
    if (typed.isEmpty())
        return {"Type a name."};
    QString fault = m_obstacle;
    for (auto name = names.begin(); name != names.end() && fault.isEmpty(); ++name) {
        if (replaced(*name)) {
            emptyPalette(m_project, *name); // Throws for one that may not be replaced.
            fault = m_replace->isChecked() ? QString() : *name + " exists. Choose another name, or tick Replace.";
        } else if (!m_project.findPalette(*name) && m_project.target().takesGlobal(*name)) {
            fault = *name + " is reserved by C++, the engine or the ESP32 SDK.";
        } else {
            fault = firstFault(m_project, m_question.path,
                               copyPalette({}, *name, takenNames(m_project, m_question.path), m_project.target()));
        }
    }
    return {fault, "In the game's code and in assets.toml " +
                       (names.size() > 1 ? "they are " + names.front() + " to " : QString("it is ")) + names.back() +
                       '.'};
}

std::optional<Palette> askPaletteMeta(Shell& shell, const QString& path, Palette palette) {
    FormDialog form(&shell, "Palette Properties");
    const std::array fields{
        std::pair(form.addText("paletteName", "&Name:", palette.name), &palette.name),
        std::pair(form.addText("paletteEnum", "&Enum:", palette.enumType), &palette.enumType),
        std::pair(form.addText("paletteHeader", "&Header:", palette.header), &palette.header),
        std::pair(form.addText("paletteDescription", "&Description:", palette.description), &palette.description),
    };
    const QCheckBox* managed = form.addOption("managed", "&Managed: the export writes its header", palette.managed);
    const bool wasManaged = palette.managed;
    const Palette original = palette;
    const auto check = [&] {
        palette = original;
        palette.managed = managed->isChecked();
        const bool isLocked = !wasManaged && !palette.managed;
        for (const auto& [field, value] : fields) {
            field->setEnabled(!isLocked);
            if (field->isModified() && !isLocked)
                *value = field->text().trimmed();
        }
        QString note = path;
        if (!palette.managed)
            note = "An unmanaged palette is read-only: its header is kept by hand or ships with the engine.";
        else if (!wasManaged)
            note = "Game code must then include the generated header, and no longer the old one.";
        return Verdict{firstFault(shell.workspace().project(), path, palette), note};
    };
    return form.ask(check) ? std::optional(palette) : std::nullopt;
}

bool confirm(QWidget* parent, const QString& action, const QString& text, const std::vector<QString>& assets) {
    const QStringList all(assets.begin(), assets.end());
    QStringList shown = all.mid(0, namedAssets);
    if (assets.size() > namedAssets)
        shown << QString("and %1 more").arg(assets.size() - namedAssets);
    QMessageBox box(QMessageBox::Warning, action, (text + "\n\n" + shown.join('\n')).trimmed(), QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    if (assets.size() > namedAssets)
        box.setDetailedText(all.join('\n'));
    const QPushButton* accept = box.addButton(action, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == accept;
}

} // namespace wolf
