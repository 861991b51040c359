#include "app/features/preview/comparison.h"

#include "app/canvas/inspection.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/convert/damage.h"
#include "core/convert/fidelity.h"
#include "core/model/target.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace wolf {
namespace {

QString effectLegend(const ViewState& view) {
    const std::optional<EffectColours> effect = view.currentEffect();
    if (!effect || !view.currentAsset())
        return {};
    return view.effect().named(effect->name, view.currentId(), *view.currentBuilt().converted)
               ? "Under " + view.currentAsset()->target().inMessage(effect->symbol, SymbolGroup::Effect)
               : "Under the usual night. Add it in Effects to export it.";
}

} // namespace

Comparison::Comparison(Shell& shell)
    : m_workspace(shell.workspace()), m_canvas(shell.canvasPage().canvas()),
      m_source(new SpriteView(m_workspace, "preview.source", "Source picture")),
      m_facts(plainLabel("preview.sourceCaption")), m_counting(m_workspace.document()) {
    QLabel* advice = mutedLabel({}, "Click a pixel to select its slot. B draws.");
    advice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 8, 0);
    row->addWidget(m_facts, 1);
    row->addWidget(advice, 1);

    m_source->setViewport(m_canvas.viewport());
    m_source->setMargin(Canvas::margin);
    m_source->setTitle("Source");
    shell.canvasPage().addBeside(m_source);
    m_source->hide();
    addSwitches(shell);

    const ViewState* view = &m_workspace.view();
    connect(m_source, &PixelView::hoverChanged, this, &Comparison::showFrame);
    connect(&m_canvas, &Canvas::refreshed, this, &Comparison::showFrame);
    connect(view, &ViewState::currentAssetChanged, m_facts, &QLabel::clear);
    connect(view, &ViewState::currentBuiltChanged, this, &Comparison::countColours);
    connect(&m_canvas, &Canvas::toolChanged, this, &Comparison::countColours);
}

void Comparison::addSwitches(Shell& shell) {
    CanvasPage& page = shell.canvasPage();
    m_showSource = page.addSwitch({"view.source", "Source Beside the Result", Qt::Key_S, "preview"});
    m_showChanged = page.addSwitch({"preview.changed", "Pixels That Changed Most", Qt::Key_F6, "preview-changed"});
    m_showAlpha = page.addSwitch({"preview.alpha", "Pixels with Partial Alpha", Qt::Key_F7, "preview-alpha"});
    m_showSlot = page.addSwitch({"preview.slot", "Pixels of the Selected Slot", Qt::Key_F5, "preview-slot"});
    QAction* grid = page.addSwitch({"view.grid", "Pixel Grid", Qt::CTRL | Qt::Key_Apostrophe, "view-grid"});
    grid->setToolTip("Lines between pixels, from 600% on");
    connect(grid, &QAction::toggled, m_source, &PixelView::setGridVisible);
    rememberSwitch(m_showSource, false);
    rememberSwitch(m_showSlot, true);
    rememberSwitch(grid, false);

    auto* marks = new QActionGroup(this);
    marks->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    marks->addAction(m_showChanged);
    marks->addAction(m_showAlpha);
    for (QAction* action : {m_showSource, m_showChanged, m_showAlpha, m_showSlot}) {
        connect(action, &QAction::triggered, this, [this, &shell] {
            shell.showView("sprite");
            m_canvas.refresh();
        });
    }
}

void Comparison::showFrame() {
    const ViewState& view = m_workspace.view();
    const BuiltAsset& built = view.currentBuilt();
    const bool showsFrame = built.artwork && m_canvas.tool().kind() != CanvasTool::Kind::Cuts;
    const bool compares = showsFrame && m_showSource->isChecked();
    m_source->setVisible(compares);
    m_canvas.setTitle(compares ? "In game" : QString());
    m_canvas.setLightsSelectedSlot(m_showSlot->isChecked() && m_canvas.inspectingTool().isInHand());
    const int frame = view.currentFrame();
    if (compares) {
        m_source->place(built.converted ? built.converted->origin : Point());
        m_source->setStage(m_canvas.stage());
        m_source->setImage(imageOf(built.artwork->frames[frame].picture));
    }

    Marks marks;
    if (showsFrame && m_showAlpha->isChecked())
        marks = partialAlpha(sourceFrame(built, frame));
    else if (showsFrame && m_showChanged->isChecked() && built.converted)
        marks = changedPixels(sourceFrame(built, frame), devicePicture(*built.converted, frame));
    m_canvas.setMarks(imageOf(marks.layer));
    const QString pixel = m_source->readout();
    m_canvas.setLegend(!pixel.isEmpty() ? pixel : marks.legend.isEmpty() ? effectLegend(view) : marks.legend);
}

void Comparison::countColours() {
    m_counting.cancel();
    const auto& artwork = m_workspace.view().currentBuilt().artwork;
    const Asset* asset = m_workspace.view().currentAsset();
    if (!artwork || !asset || &m_canvas.tool() != &m_canvas.inspectingTool())
        return;
    m_counting.start([this, artwork, symbol = asset->symbol](const Job::Run& run) {
        const QString facts = symbol +
                              QString::asprintf("  ·  %d×%d  ·  ", artwork->size().width, artwork->size().height) +
                              counted(sourceColourCount(*artwork), "colour");
        run.deliver([this, facts] { m_facts->setText(facts); });
    });
}

} // namespace wolf
