#include "app/features/effects/effects_feature.h"

#include "app/features/effects/effect_session.h"
#include "app/features/effects/effects_panel.h"
#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/pipeline/effects_of_assets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>

namespace wolf {
namespace {

void addPresetCommands(Shell& shell, QMenu& menu, EffectSession& session) {
    const auto add = [&](Preset preset, CommandId id, const QString& text, const QString& tip) {
        const QString name = id.name().section('.', -1);
        const auto isPossible = [&session] { return session.obstacle().isEmpty(); };
        QAction* action = shell.addCommand(&menu, {id, text, {}, "effect-" + name, Needs::Asset, isPossible},
                                           [&shell, &session, preset] {
                                               shell.showDock("effects");
                                               session.add(preset);
                                           });
        action->setIconText(name.left(1).toUpper() + name.mid(1));
        action->setToolTip(tip);
    };
    add(Preset::Recolour, "effects.add.recolour", "New &Recolour", "Add a variant of this sprite in other colours");
    add(Preset::Flash, "effects.add.flash", "New Hit &Flash", "Add a white flash, for when it is hit");
    add(Preset::Night, "effects.add.night", "New &Night", "Add darker, bluer colours, for all sprites of its palette");
    add(Preset::FadeToBlack, "effects.add.black", "New Fade to &Black", "Add a fade to black");
    add(Preset::FadeToWhite, "effects.add.white", "New Fade to &White", "Add a fade to white");
    add(Preset::Cycle, "effects.add.cycle", "New &Cycle", "Add colour cycling, as for water or fire");
}

void renameByDialog(Shell& shell, EffectSession& session) {
    FormDialog dialog(&shell, "Rename Effect", "Rename");
    QLineEdit* name = dialog.addText("effectName", "&Name", session.current()->effect.name);
    name->selectAll();
    if (dialog.ask([&] {
            return Verdict{session.nameFault(name->text().trimmed()), "Its symbols change, and its variants follow."};
        }))
        session.rename(name->text().trimmed());
}

/// Only the whole build knows that another asset or a palette has taken the symbol of a variant's effect.
bool isWithheld(const EffectColours& colours, const Workspace& workspace) {
    const QString message = withheldEffectNote(colours, workspace.project().target()).message;
    return std::ranges::count(workspace.builds().problems(), message, &Diagnostic::message) > 0;
}

void copyEffectCode(Shell& shell, EffectSession& session) {
    const ViewState& view = shell.workspace().view();
    const Effect& effect = session.current()->effect;
    const ConvertedAsset& converted = *view.currentBuilt().converted;
    const QString variant = session.isVariant() ? QString() : view.effect().variantOf(converted);
    const std::optional<EffectColours> colours = view.effect().named(effect.name, view.currentId(), converted, variant);
    if (!colours || colours->variant != variant || isWithheld(*colours, shell.workspace()))
        return shell.showStatus("This effect is not exported; see Problems.");
    const QString line = effectCode(effect, *colours, *view.currentAsset(), converted, view.currentClip());
    session.keepName();
    QGuiApplication::clipboard()->setText(line);
    shell.showStatus("Copied " + line);
}

const PlacedEffect* flashOf(const EffectSession& session) {
    const auto found = std::ranges::find_if(session.effects(), isFlash, &PlacedEffect::effect);
    return found == session.effects().end() ? nullptr : &*found;
}

void addShownEffectCommands(Shell& shell, QMenu& menu, EffectSession& session) {
    ShownEffect& shown = shell.workspace().view().effect();
    const auto isShown = [&session] { return session.current() != nullptr; };
    const auto add = [&](CommandId id, const QString& text, const QString& icon, const std::function<void()>& run) {
        shell.addCommand(&menu, {id, text, {}, icon, Needs::Asset, isShown}, run);
    };
    add("effects.copy", "Copy Effect as C&++", "copy", [&] { copyEffectCode(shell, session); });
    add("effects.rename", "Rena&me Effect…", "rename", [&] { renameByDialog(shell, session); });
    add("effects.delete", "&Delete Effect", "trash", [&] { session.remove(); });
    shell.addCommand(&menu,
                     {"effects.try", "&Try the Flash", Qt::Key_F10, "effect-flash", Needs::Asset,
                      [&session] { return flashOf(session) != nullptr; }},
                     [&] {
                         const QString flash = flashOf(session)->effect.name;
                         if (shown.name() == flash)
                             session.makeWayFor(flash);
                         shown.flash(flash, flashTicks);
                     });
}

void addProjectWideSwitches(Shell& shell, EffectSession& session) {
    ShownEffect& shown = shell.workspace().view().effect();
    const QString night = usualNight().name;
    QAction* atNight = shell.addCommand(Menu::View, {"view.night", "Everything at Night", Qt::Key_F4, "effect-night"},
                                        [&shown, &session, night] {
                                            const bool wasNight = shown.projectWide() == night;
                                            // Else the current sprite would stay as it is, either way.
                                            if (!wasNight || shown.name() == night)
                                                session.makeWayFor(night);
                                            shown.showProjectWide(wasNight ? QString() : night);
                                        });
    QAction* everywhere =
        shell.addCommand(Menu::View,
                         {"effects.everywhere",
                          "This Effect on E&very Sprite That Has It",
                          {},
                          "gallery",
                          Needs::Project,
                          [&] { return session.current() || !shown.projectWide().isEmpty(); }},
                         [&] { shown.showProjectWide(shown.projectWide().isEmpty() ? shown.name() : QString()); });
    atNight->setCheckable(true);
    everywhere->setCheckable(true);
    shell.addToToolBar(atNight, Qt::RightEdge);
    QObject::connect(&shown, &ShownEffect::changed, atNight, [=, &shown] {
        atNight->setChecked(shown.projectWide() == night);
        everywhere->setChecked(!shown.projectWide().isEmpty());
    });
}

} // namespace

void installEffects(Shell& shell) {
    auto* session = new EffectSession(shell.workspace());
    QMenu* menu = shell.menu(Menu::Palette)->addMenu("Effects");
    addPresetCommands(shell, *menu, *session);
    menu->addSeparator();
    addShownEffectCommands(shell, *menu, *session);
    addProjectWideSwitches(shell, *session);
    QObject::connect(session, &EffectSession::changed, &shell, &Shell::updateCommands);
    QObject::connect(session, &EffectSession::refused, &shell, &Shell::showStatus);
    shell.addInspectorPage({"effects", "Effects"}, new EffectsPanel(shell, *session));
    session->setParent(&shell);
}

} // namespace wolf
