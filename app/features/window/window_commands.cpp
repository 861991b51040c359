#include "app/features/window/window_commands.h"

#include "app/shell/shell.h"
#include "app/widgets/theme.h"
#include "core/base/version.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace wolf {
namespace {

void addThemeMenu(Shell& shell) {
    QMenu* menu = shell.menu(Menu::View)->addMenu("&Theme");
    auto* group = new QActionGroup(menu);
    const auto add = [&](Theme theme, const QString& name, const QString& text) {
        QAction* action = menu->addAction(text, [theme, name] {
            QSettings().setValue("theme", name);
            applyTheme(theme);
        });
        action->setObjectName("theme." + name);
        action->setCheckable(true);
        action->setChecked(theme == currentTheme());
        action->setActionGroup(group);
    };
    add(Theme::Dark, "dark", "&Dark");
    add(Theme::Light, "light", "&Light");
}

void showAbout(Shell& shell) {
    QMessageBox::about(&shell, "About WolfAsset",
                       QString("<h3>WolfAsset %1</h3><p>The palette and sprite editor for WolfEngine.</p>"
                               "<p>Apache License 2.0. The built-in palettes are WolfEngine's. Built with Qt %2.</p>")
                           .arg(version(), qVersion()));
}

} // namespace

void restoreTheme() {
    applyTheme(QSettings().value("theme").toString() == "light" ? Theme::Light : Theme::Dark);
}

void installWindowCommands(Shell& shell) {
    shell.menu(Menu::View)->addSeparator();
    addThemeMenu(shell);
    shell.menu(Menu::File)->addMenu(shell.menu(Menu::Manifest));
    shell.menu(Menu::File)->addSeparator();
    const Command quit{"file.quit", "&Quit", QKeySequence("Ctrl+Q"), {}, Needs::Nothing};
    shell.addCommand(Menu::File, quit, [&shell] { shell.close(); })->setMenuRole(QAction::QuitRole);
    const Command about{"help.about", "&About WolfAsset", {}, {}, Needs::Nothing};
    shell.addCommand(Menu::Help, about, [&shell] { showAbout(shell); })->setMenuRole(QAction::AboutRole);
}

} // namespace wolf
