#include "app/features/preview/stage_panel.h"

#include "app/features/preview/explaining_page.h"
#include "app/features/preview/mirror_view.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/convert/damage.h"
#include "core/convert/fidelity.h"
#include "core/model/playhead.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace wolf {

StagePanel::StagePanel(Shell& shell)
    : m_workspace(shell.workspace()), m_canvas(shell.canvasPage().canvas()),
      m_game(new SpriteView(m_workspace, "preview.game", "In-game picture")), m_mirror(new MirrorView(shell)),
      m_reason(hintLabel({})), m_caption(mutedLabel("preview.gameCaption")),
      m_showsStage(shell.addCommand(Menu::View, {"preview.stage", "96×96 Stage", Qt::Key_F9, "preview-stage"})),
      m_loops(shell.addCommand(Menu::View, {"draw.loopPreview", "Loop the Stage While Drawing"})),
      m_clock(m_workspace.document()), m_measuring(m_workspace.document()) {
    m_game->setFocusPolicy(Qt::NoFocus);
    m_mirror->setFocusPolicy(Qt::NoFocus);
    m_reason->setObjectName("preview.gameReason");
    m_reason->setMargin(8);
    m_reason->hide();
    m_caption->setToolTip("The damage is the mean distance from the source in Oklab, times 100.\n"
                          "About 2 is just noticeable.");
    m_showsStage->setToolTip("Show the 96×96 stage; without it the sprite fills the panel");
    rememberSwitch(m_showsStage, true);
    rememberSwitch(m_loops, true);

    auto* head = new QHBoxLayout;
    head->setContentsMargins(8, 1, 2, 1);
    head->addWidget(new QLabel("In game"));
    head->addSpacing(10);
    head->addWidget(m_mirror->caption(), 1);
    head->addStretch();
    head->addWidget(actionButton(shell.command("sprite.mirror")));
    head->addWidget(actionButton(m_showsStage));
    auto* views = new QHBoxLayout;
    for (QWidget* view : std::initializer_list<QWidget*>{m_game, m_mirror, m_reason}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        views->addWidget(view, 1);
    }
    m_caption->setContentsMargins(8, 3, 0, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addLayout(views, 1);
    column->addWidget(m_caption);

    const ViewState* view = &m_workspace.view();
    connect(&m_clock, &TickClock::passed, this, [this](std::int64_t ticks) {
        m_ticks += ticks;
        showFrame();
    });
    for (const auto signal :
         {&ViewState::currentBuiltChanged, &ViewState::currentClipChanged, &ViewState::currentFrameChanged})
        connect(view, signal, this, &StagePanel::showFrame);
    connect(&view->effect(), &ShownEffect::coloursChanged, this, &StagePanel::showFrame);
    connect(&m_canvas, &Canvas::toolChanged, this, &StagePanel::showFrame);
    for (const QAction* action : {m_showsStage, m_loops})
        connect(action, &QAction::toggled, this, &StagePanel::showFrame);
    connect(view, &ViewState::currentAssetChanged, m_caption, &QLabel::clear);
    connect(view, &ViewState::currentBuiltChanged, this, &StagePanel::measure);
}

// The stage at twice its size, and the lines above and under it.
QSize StagePanel::sizeHint() const {
    return {240, 2 * usualSpriteSide + 8 + layout()->itemAt(0)->sizeHint().height() + m_caption->sizeHint().height()};
}

void StagePanel::showEvent(QShowEvent* /*event*/) {
    showFrame();
    measure();
}

void StagePanel::hideEvent(QHideEvent* /*event*/) {
    m_clock.stop();
}

void StagePanel::showFrame() {
    if (!isVisible())
        return;
    const ViewState& view = m_workspace.view();
    const auto& converted = view.currentBuilt().converted;
    const bool loops = m_loops->isChecked() && m_canvas.tool().kind() == CanvasTool::Kind::Draws;
    const Clip* clip = loops ? view.clipShowing(view.currentFrame()) : nullptr;
    const bool plays = clip && !clip->timedSteps.empty();
    if (plays != m_clock.isRunning())
        plays ? m_clock.start() : m_clock.stop();
    const int frame = plays ? clip->timedSteps[advanced({}, *clip, m_ticks, true).step] : view.currentFrame();

    m_game->setVisible(converted != nullptr);
    m_reason->setVisible(!converted);
    m_reason->setText(converted ? QString() : whyNotConverted(m_workspace));
    m_game->place(plays ? std::nullopt : std::optional(Point()));
    m_game->setImage(converted ? imageOf(view.shownPicture(*converted, frame)) : QImage());
    m_mirror->showFrame(frame);
    for (PixelView* shown : std::initializer_list<PixelView*>{m_game, m_mirror})
        shown->setStage(m_showsStage->isChecked() ? Size{usualSpriteSide, usualSpriteSide} : Size{});
}

void StagePanel::measure() {
    m_measuring.cancel();
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    if (!isVisible() || !built.artwork || !built.converted)
        return m_caption->clear();
    const PaletteFile* file = m_workspace.project().findPalette(built.converted->palette);
    m_measuring.start([this, built, palette = file ? file->palette : Palette()](const Job::Run& run) {
        const QString caption = counted(deviceColourCount(*built.converted), "colour") + "  ·  damage " +
                                damageText(measureDamage(*built.artwork, *built.converted, &palette).figure);
        run.deliver([this, caption] { m_caption->setText(caption); });
    });
}

} // namespace wolf
