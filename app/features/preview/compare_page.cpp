#include "app/features/preview/compare_page.h"

#include "app/features/preview/explaining_page.h"
#include "app/features/preview/inspection.h"
#include "app/features/preview/mirror_view.h"
#include "app/features/preview/sprite_view.h"
#include "app/features/preview/variant_strip.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/convert/damage.h"
#include "core/convert/fidelity.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QLabel>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

namespace wolf {
namespace {

void rememberSwitch(QAction* action, bool atFirst) {
    const QString key = "switches/" + action->objectName();
    action->setChecked(QSettings().value(key, atFirst).toBool());
    QObject::connect(action, &QAction::toggled, [key](bool on) { QSettings().setValue(key, on); });
}

QString effectLegend(const ViewState& view) {
    const std::optional<EffectColours> effect = view.currentEffect();
    if (!effect)
        return {};
    return view.effect().named(effect->name, view.currentId(), *view.currentBuilt().converted)
               ? "Under " + view.currentAsset()->target().inMessage(effect->symbol, SymbolGroup::Effect)
               : "Under the usual night. Add it in Effects to export it.";
}

} // namespace

ComparePage::ComparePage(Shell& shell)
    : m_workspace(shell.workspace()), m_source(new SpriteView(m_workspace, "preview.source", "Source picture")),
      m_game(new SpriteView(m_workspace, "preview.game", "In-game picture")), m_mirror(new MirrorView(shell)),
      m_gameOrReason(new QStackedWidget), m_reason(hintLabel({})), m_sourceCaption(plainLabel("preview.sourceCaption")),
      m_gameCaption(plainLabel("preview.gameCaption")), m_readout(plainLabel("preview.readout")),
      m_legend(plainLabel("preview.legend")), m_measuring(shell.workspace().document()) {
    setObjectName("preview");
    m_reason->setObjectName("preview.gameReason");
    m_reason->setMargin(16);
    m_gameOrReason->addWidget(m_game);
    m_gameOrReason->addWidget(m_reason);
    m_gameOrReason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_game->setViewport(m_source->viewport());
    m_mirror->setViewport(m_source->viewport());
    m_gameCaption->setToolTip("The error is the mean distance from the source in Oklab, times 100.\n"
                              "About 2 is just noticeable.");

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setVerticalSpacing(4);
    layout->addLayout(makeTools(shell), 0, 0, 1, 3);
    layout->addWidget(m_sourceCaption, 1, 0);
    layout->addWidget(m_gameCaption, 1, 1);
    layout->addWidget(m_source, 2, 0);
    layout->addWidget(m_gameOrReason, 2, 1);
    layout->addWidget(m_mirror->caption(), 1, 2);
    layout->addWidget(m_mirror, 2, 2);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    auto* foot = new QHBoxLayout;
    auto* zoom = new QLabel;
    zoom->setObjectName("preview.zoom");
    foot->addWidget(m_legend, 1);
    foot->addWidget(m_readout, 1);
    foot->addWidget(zoom);
    layout->addWidget(new VariantStrip(m_workspace), 3, 0, 1, 3);
    layout->addLayout(foot, 4, 0, 1, 3);

    connect(m_mirror, &MirrorView::shownChanged, layout,
            [layout](bool shown) { layout->setColumnStretch(2, shown ? 1 : 0); });
    connect(m_source, &PixelView::zoomChanged, zoom,
            [this, zoom] { zoom->setText(QString::number(m_source->zoom() * 100) + '%'); });
    connect(m_source, &PixelView::hoverChanged, this, &ComparePage::showReadout);
    connect(m_game, &PixelView::hoverChanged, this, &ComparePage::showReadout);
    connect(&m_workspace.view(), &ViewState::currentAssetChanged, this, [this] {
        m_sourceCaption->setText("Source");
        m_gameCaption->setText("In game");
        m_source->viewport()->set(m_source->viewport()->zoom(), {});
    });
    connect(&m_workspace.view(), &ViewState::currentFrameChanged, this, &ComparePage::showFrame);
    connect(&m_workspace.view().effect(), &ShownEffect::coloursChanged, this, &ComparePage::showFrame);
    connect(&m_workspace.view(), &ViewState::currentBuiltChanged, this, &ComparePage::showFrame);
    connect(&m_workspace.view(), &ViewState::currentBuiltChanged, this, &ComparePage::measure);
}

QLayout* ComparePage::makeTools(Shell& shell) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addSwitch = [&](Command command, const QString& shortText, const QString& tip) {
        command.icon = command.id.name().replace('.', '-');
        command.needs = Needs::Asset;
        QAction* action = shell.addCommand(Menu::View, command);
        action->setIconText(shortText);
        action->setToolTip(tip + " (" + command.shortcut.toString(QKeySequence::NativeText) + ')');
        action->setCheckable(true);
        QToolButton* button = actionButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
        return action;
    };
    m_showChanged = addSwitch({"preview.changed", "Pixels That Changed Most", Qt::Key_F6}, "Changes",
                              "Mark the pixels that changed most");
    m_showAlpha = addSwitch({"preview.alpha", "Pixels with Partial Alpha", Qt::Key_F7}, "Alpha",
                            "Mark the pixels with partial alpha");
    auto* marks = new QActionGroup(this);
    marks->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    marks->addAction(m_showChanged);
    marks->addAction(m_showAlpha);
    connect(marks, &QActionGroup::triggered, this, [this, &shell] {
        shell.showView("preview");
        showFrame();
    });

    QAction* slot = addSwitch({"preview.slot", "Pixels of the Selected Slot", Qt::Key_F5}, "Slot",
                              "Outline the selected slot's pixels in the source");
    row->addStretch();
    QToolButton* mirror = actionButton(shell.command("sprite.mirror"));
    mirror->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addWidget(mirror);
    row->addStretch();
    QAction* stage = addSwitch({"preview.stage", "96×96 Stage", Qt::Key_F9}, "Stage",
                               "Show the 96×96 stage; without it the sprite fills the view");
    QAction* grid = addSwitch({"view.grid", "Pixel Grid", Qt::CTRL | Qt::Key_Apostrophe}, "Grid",
                              "Show lines between pixels, from 600% on");
    connect(slot, &QAction::toggled, m_source, &SpriteView::setLightsSelectedSlot);
    for (PixelView* view : std::initializer_list<PixelView*>{m_source, m_game, m_mirror}) {
        connect(grid, &QAction::toggled, view, &PixelView::setGridVisible);
        connect(stage, &QAction::toggled, view, [view](bool on) {
            view->setStage(on ? Size{usualSpriteSide, usualSpriteSide} : Size{});
        });
    }
    rememberSwitch(slot, true);
    rememberSwitch(stage, true);
    rememberSwitch(grid, false);
    return row;
}

void ComparePage::showEvent(QShowEvent* /*event*/) {
    showFrame();
    measure();
}

void ComparePage::showFrame() {
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    if (!isVisible() || !built.artwork)
        return;
    const int frame = m_workspace.view().currentFrame();
    const Picture source = sourceFrame(built, frame);
    const Picture device = built.converted ? m_workspace.view().shownPicture(*built.converted, frame) : Picture{};
    m_source->setImage(imageOf(source));
    m_game->setImage(imageOf(device));
    m_gameOrReason->setCurrentIndex(built.converted ? 0 : 1);
    m_reason->setText(built.converted ? QString() : whyNotConverted(m_workspace));

    Marks marks;
    if (m_showAlpha->isChecked())
        marks = partialAlpha(source);
    else if (m_showChanged->isChecked() && built.converted)
        marks = changedPixels(source, devicePicture(*built.converted, frame));
    (built.converted ? m_game : m_source)->setMarks(imageOf(marks.layer));
    (built.converted ? m_source : m_game)->setMarks({});
    m_legend->setText(marks.legend.isEmpty() ? effectLegend(m_workspace.view()) : marks.legend);
    showReadout();
}

void ComparePage::showReadout() {
    m_readout->setText((m_game->hoveredPixel() ? m_game : m_source)->readout());
    m_readout->setHidden(m_readout->text().isEmpty());
    m_legend->setHidden(!m_readout->isHidden());
}

void ComparePage::measure() {
    m_measuring.cancel();
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    if (!isVisible() || !built.artwork)
        return;
    const Size size = built.artwork->size();
    const QString source = QString::asprintf("Source  ·  %d×%d", size.width, size.height);
    if (!built.converted) {
        m_sourceCaption->setText(source);
        m_gameCaption->setText("Not in the game");
        return;
    }
    const PaletteFile* file = m_workspace.project().findPalette(built.converted->palette);
    m_measuring.start([this, source, built, palette = file ? file->palette : Palette()](const Job::Run& run) {
        const QString before = source + "  ·  " + counted(sourceColourCount(*built.artwork), "colour");
        const QString after = "In game  ·  " + counted(deviceColourCount(*built.converted), "colour") + "  ·  damage " +
                              damageText(measureDamage(*built.artwork, *built.converted, &palette).figure);
        run.deliver([this, before, after] {
            m_sourceCaption->setText(before);
            m_gameCaption->setText(after);
        });
    });
}

} // namespace wolf
