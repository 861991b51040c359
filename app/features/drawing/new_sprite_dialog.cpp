#include "app/features/drawing/new_sprite_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/changes/assets/duplicate_sprite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace wolf {
namespace {

constexpr Size usualSpriteSize{16, 16};

enum class NewKind { Sprite, Animation, Background, Tileset };

QString symbolOfTyped(const Project& project, const QString& name) {
    return symbolFromPath(project.snapshot.paths.underImages(spritePathFor(project, name)));
}

Verdict verdictOnNewName(const Project& project, const QString& name) {
    const QString path = spritePathFor(project, name);
    return {newSpriteFault(project, path), project.target().inCode(symbolOfTyped(project, name)) + '\n' + path};
}

Verdict verdictOnTooLarge(Size size, const Device& device) {
    return {sizeText(size) + " is too large: " + device.target->subject() + " draws sprites of up to " +
            sizeText(device.maxSprite()) + "."};
}

/// Typing replaces the name, and keeps its folder.
void selectLastPart(QLineEdit& name) {
    const auto start = static_cast<int>(name.text().lastIndexOf('/') + 1);
    name.setFocus();
    name.setSelection(start, static_cast<int>(name.text().size()) - start);
}

} // namespace

std::optional<NewSprite> askNewSprite(QWidget* parent, const Workspace& workspace) {
    const Project& project = workspace.project();
    const Asset* current = workspace.view().currentAsset();
    const QString file = current ? project.snapshot.paths.underImages(current->path) : QString();
    FormDialog dialog(parent, "New Sprite", "Create");
    QLineEdit* name = dialog.addText("name", "&Name:");
    name->setPlaceholderText("hero, or enemies/bat");
    QComboBox* kind = dialog.addField("kind", "&Kind:", calmComboBox({}, "Kind"));
    kind->addItems({"Sprite", "Animation", "Background", "Tileset"});
    const auto isKind = [kind](NewKind which) { return kind->currentIndex() == static_cast<int>(which); };
    QSpinBox* width = dialog.addNumber("width", "&Width:", usualSpriteSize.width, 1, limits::canvasSide);
    QSpinBox* height = dialog.addNumber("height", "&Height:", usualSpriteSize.height, 1, limits::canvasSide);
    QSpinBox* frames = dialog.addNumber("frames", "&Frames:", 1, 1, workspace.project().device.maxSteps);
    QComboBox* palette = dialog.addField(
        "palette", "&Palette:", paletteComboBox(project, workspace.view().inspectedPalette(), "Auto: any colours"));

    QObject::connect(kind, &QComboBox::activated, &dialog, [&] {
        const bool wasScreen = Size{width->value(), height->value()} == project.device.screen;
        if (isKind(NewKind::Background) || wasScreen) {
            const Size size = isKind(NewKind::Background) ? project.device.screen : usualSpriteSize;
            width->setValue(size.width);
            height->setValue(size.height);
        }
        frames->setValue(isKind(NewKind::Animation) ? 4 : isKind(NewKind::Tileset) ? 16 : 1);
        frames->setEnabled(!isKind(NewKind::Background));
        static_cast<QLabel*>(dialog.rows().labelForField(frames))
            ->setText(isKind(NewKind::Tileset) ? "&Tiles:" : "&Frames:");
    });
    QObject::connect(frames, &QSpinBox::valueChanged, &dialog, [&](int count) {
        if (count > 1 && isKind(NewKind::Sprite))
            kind->setCurrentIndex(static_cast<int>(NewKind::Animation));
    });
    // A name that fulfils a task brings what the task asks for.
    QObject::connect(name, &QLineEdit::textChanged, &dialog, [&] {
        const Asset* task = project.findBySymbol(symbolOfTyped(project, name->text()));
        if (!task || task->hasFile())
            return;
        if (const auto size = task->settings().declared.size) {
            width->setValue(size->width);
            height->setValue(size->height);
        }
        frames->setValue(task->settings().declared.frames.value_or(1));
        palette->setCurrentIndex(std::max(0, palette->findData(task->settings().palette)));
    });
    name->setText(file.left(file.lastIndexOf('/') + 1));
    const auto sprite = [&] {
        NewSprite wanted{spritePathFor(project, name->text()),
                         {width->value(), height->value()},
                         frames->value(),
                         palette->currentData().toString()};
        if (isKind(NewKind::Background) || isKind(NewKind::Tileset))
            wanted.kind = isKind(NewKind::Background) ? AssetKind::Background : AssetKind::Tileset;
        return wanted;
    };
    const auto check = [&] {
        const Asset* task = project.findBySymbol(symbolOfTyped(project, name->text()));
        const Size size = sprite().frameSize;
        const auto fits = [size](Size most) { return size.width <= most.width && size.height <= most.height; };
        if (fits(isKind(NewKind::Background) ? project.device.screen : project.device.maxSprite()) ||
            (task && !task->isForTheGame()))
            return verdictOnNewName(project, name->text());
        if (isKind(NewKind::Background))
            return Verdict{sizeText(size) + " is larger than the screen, which is " + sizeText(project.device.screen) +
                           '.'};
        return Verdict{verdictOnTooLarge(size, project.device).fault +
                       (fits(project.device.screen) ? " A background may fill the screen." : "")};
    };
    return dialog.ask(check) ? std::optional(sprite()) : std::nullopt;
}

std::optional<QString> askStripPath(QWidget* parent, const Project& project, const QString& suggestedName) {
    FormDialog dialog(parent, "Copy as a PNG Strip", "Create");
    const QLineEdit* name = dialog.addText("name", "&Name:", suggestedName);
    dialog.addNote(
        "The original stays as it is. A strip has no layers or tags, and one duration for all of its frames.");
    if (!dialog.ask([&] { return verdictOnNewName(project, name->text()); }))
        return std::nullopt;
    return spritePathFor(project, name->text());
}

std::optional<QString> askPathForPixels(QWidget* parent, const Project& project, const Asset& origin, Size size) {
    FormDialog dialog(parent, "New Sprite from Selection", "Create");
    QLineEdit* name = dialog.addText("name", "&Name:", nameBeside(project, origin, "part"));
    dialog.addNote("A " + sizeText(size) + " sprite with the palette of " + origin.symbol + ", which stays as it is.");
    selectLastPart(*name);
    const bool fits = std::max(size.width, size.height) <= project.device.maxSpriteSide;
    if (!dialog.ask(
            [&] { return fits ? verdictOnNewName(project, name->text()) : verdictOnTooLarge(size, project.device); }))
        return std::nullopt;
    return spritePathFor(project, name->text());
}

std::optional<QString> askDuplicateName(QWidget* parent, const Project& project, const Asset& asset) {
    FormDialog dialog(parent, "Duplicate Sprite", "Duplicate");
    QLineEdit* name = dialog.addText("name", "&Name:", nameBeside(project, asset, "copy"));
    dialog.addNote("The copy has files of its own, and the settings of " + asset.symbol + '.');
    selectLastPart(*name);
    const auto typed = [&] {
        return withoutExtension(project.snapshot.paths.underImages(spritePathFor(project, name->text())));
    };
    const auto check = [&] {
        return Verdict{duplicateFault(project, typed()), project.target().inCode(symbolFromName(typed()))};
    };
    return dialog.ask(check) ? std::optional(typed()) : std::nullopt;
}

} // namespace wolf
