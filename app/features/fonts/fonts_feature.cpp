#include "app/features/fonts/fonts_feature.h"

#include "app/features/fonts/font_page.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/symbols.h"
#include "core/changes/assets/font_edits.h"
#include "core/changes/assets/new_sprite.h"
#include "core/changes/drawing/drawing.h"
#include "core/kinds/font/font_product.h"

#include <QAction>
#include <QLineEdit>

namespace wolf {
namespace {

void askNewFont(Shell& shell) {
    Workspace& workspace = shell.workspace();
    FormDialog dialog(&shell, "New Font", "Create");
    const QLineEdit* name = dialog.addText("name", "&Name:", "fonts/pixel");
    QLineEdit* more = dialog.addText("more", "&More characters:");
    more->setPlaceholderText("none, or such as ÄÖÜß");
    dialog.addNote("The font starts with ASCII in a small pixel font, which you can draw on. Each further character "
                   "gets a blank cell. To use a font file, drop it on the window.");
    const auto path = [&] { return spritePathFor(workspace.project(), name->text()); };
    const auto check = [&] {
        const Project& project = workspace.project();
        const QString symbol = symbolFromPath(project.snapshot.paths.underImages(path()));
        return Verdict{newSpriteFault(project, path()), project.target().inCode(symbol) + '\n' + path()};
    };
    const auto create = [&](const Project& project) { return createFont(project, path(), more->text()); };
    if (!dialog.ask(check) || !workspace.document().edit("New font", meansNewAssets(), create))
        return;
    workspace.view().select({path()});
    shell.command("tool.inspect")->trigger();
}

} // namespace

void installFonts(Shell& shell) {
    shell.addCommand(Menu::Sprite, {"font.new", "New Font…", {}, "text"}, [&shell] { askNewFont(shell); });
    // The drawing tools work on a grid's picture.
    shell.addPage("sprite", new FontPage(shell), [&shell] {
        const ViewState& view = shell.workspace().view();
        return view.currentAsset() && view.currentBuilt().productAs<FontProduct>() &&
               (shell.canvasPage().canvas().tool().kind() != CanvasTool::Kind::Draws ||
                !hasDrawableFiles(*view.currentAsset()));
    });
}

} // namespace wolf
