#include "app/features/boxes/boxes_feature.h"

#include "app/features/boxes/box_panel.h"
#include "app/features/boxes/box_session.h"
#include "app/features/boxes/box_tool.h"
#include "app/shell/canvas_page.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/model/exported_symbols.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>

namespace wolf {
namespace {

void addBoxCommands(Shell& shell, BoxSession& session) {
    QMenu* menu = shell.menu(Menu::Sprite)->addMenu("Boxes");
    const auto add = [&](CommandId id, const QString& text, const QString& shortText, const QString& icon,
                         const std::function<bool()>& enabled, const std::function<void()>& run) {
        QAction* action = shell.addCommand(menu, {id, text, {}, icon, Needs::Asset, enabled}, run);
        action->setToolTip(QString(text).remove('&'));
        action->setIconText(shortText);
    };
    const ViewState& view = shell.workspace().view();
    const auto takesBoxes = [&view] { return view.currentBuilt().artwork && view.currentAsset()->isForTheGame(); };
    const auto isSelected = [&session] { return session.selected() != nullptr; };
    const auto canRepeat = [&session] {
        return session.earlierArea() != Rect{} && session.earlierArea() != session.area();
    };
    const auto canClear = [&session] { return session.area() != Rect{} && session.artwork()->frames.size() > 1; };
    add("boxes.new", "&New Box…", "New box…", "add", takesBoxes, [&shell, &session] {
        shell.command("tool.box")->trigger();
        session.add({});
    });
    add(
        "boxes.slices", "From the File's &Slices", "Take the file's slices", {},
        [&session] { return session.hasSlicesToAdd(); }, [&session] { session.addSlices(); });
    add("boxes.rename", "&Rename Box…", {}, "rename", isSelected, [&session] { session.rename(); });
    add("boxes.delete", "&Delete Box", {}, "trash", isSelected, [&session] { session.remove(); });
    add("boxes.repeat", "As in the &Earlier Frame", "As before", {}, canRepeat,
        [&session] { session.setArea(session.earlierArea()); });
    add("boxes.clear", "Not in This &Frame", "Not here", {}, canClear, [&session] { session.setArea({}); });
    QObject::connect(&session, &BoxSession::changed, &shell, &Shell::updateCommands);
}

/// How the game reads the box in the clip that is shown.
QString codeOfBox(const ViewState& view, const QString& name) {
    const auto& converted = view.currentBuilt().converted;
    if (!converted || !view.currentAsset())
        return {};
    std::vector<ExportedBox> symbols = boxSymbolsOf(view.currentAsset()->symbol, *converted);
    std::erase_if(symbols, [&](const ExportedBox& box) { return box.name != name; });
    if (symbols.empty())
        return {};
    const bool ofClip = symbols.front().isArray && !converted->clips.empty();
    return view.currentAsset()->target().codeOfBox(symbols[ofClip ? view.currentClip() : 0],
                                                   ofClip ? converted->clips[view.currentClip()].symbol : QString());
}

QString boxAdvice(const BoxSession& session) {
    const ViewState& view = session.workspace().view();
    if (!session.artwork()) {
        return view.currentAsset() && !view.currentAsset()->isForTheGame() ? "This is not exported, so it has no boxes."
                                                                           : "There is no picture to put boxes on.";
    }
    for (const Diagnostic& problem : view.currentBuilt().problems) {
        if (problem.severity == Severity::Error)
            return sentence(problem.message);
    }
    const ShownBox* box = session.selected();
    if (!box)
        return {};
    const QString advice = session.area() == Rect{} ? "It is not in this frame. Drag to draw it."
                           : box->setting.kind == BoxSetting::Kind::Auto
                               ? "It follows the art. Drag an edge to fix it, or elsewhere to draw another."
                               : "Drag it or its edges. Shift+drag draws another.";
    return advice + '\n' + codeOfBox(view, box->setting.name);
}

} // namespace

void installBoxes(Shell& shell) {
    auto* session = new BoxSession(shell);
    session->setParent(&shell);
    addBoxCommands(shell, *session);
    CanvasPage& page = shell.canvasPage();
    auto* tool = new BoxTool(page.canvas(), *session);
    page.addTool(
        {"tool.box", "&Box", Qt::Key_K, "boxes"}, *tool,
        CanvasPage::adviceBar("Drag on the sprite to draw a box for the game's colliders. Click a box to change it."));

    QLabel* advice = wrappedLabel("boxes.advice");
    advice->setForegroundRole(QPalette::PlaceholderText);
    advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto advise = [session, advice] { advice->setText(boxAdvice(*session)); };
    QObject::connect(session, &BoxSession::changed, advice, advise);
    QObject::connect(&shell.workspace().view(), &ViewState::currentClipChanged, advice, advise);
    QObject::connect(&page.canvas(), &Canvas::toolChanged, advice, advise);
    auto* panel = new BoxPanel(shell, *session);
    panel->layout()->addWidget(advice);
    shell.addInspectorPage({"boxes", "Boxes", {"sprite"}, [tool] { return tool->isInHand(); }, true}, panel);
}

} // namespace wolf
