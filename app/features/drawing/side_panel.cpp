#include "app/features/drawing/side_panel.h"

#include "app/features/drawing/looping_preview.h"
#include "app/features/drawing/studio.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/widgets/swatch_view.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace wolf {
namespace {

/// "Slot 3, Moss", "#3A6129" or "Transparent".
QString paintName(const Colouring& colouring, Paint paint) {
    if (colouring.inkOf(paint) == Ink{})
        return "Transparent";
    if (!colouring.named())
        return qColourOf(paint.colour.rgb()).name().toUpper();
    const QString& name = colouring.palette().entries[paint.slot]->name;
    return "Slot " + QString::number(paint.slot) + (name.isEmpty() ? name : ", " + name);
}

/// A click chooses the foreground, and a right click the background.
QWidget* makeSwatches(Studio& studio) {
    auto* view = new SwatchView("draw.swatches", "Colours to paint with", SwatchView::Choice::Several, 6, {20, 20});
    view->setFocusPolicy(Qt::TabFocus);
    view->setContextMenuPolicy(Qt::PreventContextMenu);
    PaintBox* box = &studio.paintBox;
    QObject::connect(view, &SwatchView::chosen, box, [box, view] {
        std::vector<Paint> paints;
        for (const int position : view->selection())
            paints.push_back(box->choices()[position]);
        box->choose(std::move(paints));
    });
    QObject::connect(view, &SwatchView::rightClicked, box,
                     [box](int position) { box->setPaint(Well::Background, box->choices()[position]); });
    studio.follow(view, [view, box, &colouring = studio.document.colouring()] {
        std::vector<SwatchCell> cells;
        QList<int> chosen;
        for (const Paint paint : box->choices())
            cells.push_back({colouring.shown(paint), paintName(colouring, paint)});
        for (const Paint paint : box->chosen()) {
            const auto isIt = [&](Paint choice) { return colouring.same(choice, paint); };
            chosen << static_cast<int>(std::ranges::find_if(box->choices(), isIt) - box->choices().begin());
        }
        view->setCells(std::move(cells));
        view->setSelection(chosen);
    });
    return view->scrolled();
}

/// Whether the Palette panel offers every colour that the swatches would.
bool inspectorHasTheChoices(const Studio& studio) {
    const ViewState& view = studio.shell.workspace().view();
    const Colouring& colouring = studio.document.colouring();
    const bool hasOwnSlots = view.currentBuilt().converted && std::ssize(studio.paintBox.choices()) <= slotCount;
    return view.inspectedPalette() == colouring.palette().name && (colouring.named() || hasOwnSlots);
}

/// The swatches stand in for the Palette panel, so that the same colours are never shown twice.
void showInsteadOfInspector(Studio& studio, QWidget* swatches) {
    const auto inspectorShown = std::make_shared<bool>(false);
    const auto update = [&studio, swatches, inspectorShown] {
        swatches->setVisible(!*inspectorShown || !inspectorHasTheChoices(studio));
    };
    QObject::connect(studio.shell.findChild<QDockWidget*>("palette"), &QDockWidget::visibilityChanged, swatches,
                     [inspectorShown, update](bool shown) {
                         *inspectorShown = shown;
                         update();
                     });
    for (const auto signal : {&ViewState::inspectedPaletteChanged, &ViewState::currentBuiltChanged})
        QObject::connect(&studio.shell.workspace().view(), signal, swatches, update);
    studio.follow(swatches, update);
}

/// A click brings its paint to the foreground, and shows the panel that chooses another.
class WellButton : public QToolButton {
public:
    WellButton(Studio& studio, Well well, const QString& id, const QString& title) : m_studio(studio), m_well(well) {
        setObjectName(id);
        setFixedSize(44, 28);
        setFocusPolicy(Qt::TabFocus);
        connect(this, &QToolButton::clicked, this, [this] {
            if (m_well == Well::Background)
                m_studio.paintBox.swapPaints();
            m_studio.shell.showDock(m_studio.document.colouring().named() ? DockId("palette") : DockId("colour"));
        });
        studio.follow(this, [this, title] {
            const QString text =
                title + ": " + paintName(m_studio.document.colouring(), m_studio.paintBox.paint(m_well));
            setAccessibleName(text);
            setToolTip(plainToolTip(text));
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), toneColour(hasFocus() ? Tone::Accent : Tone::MutedText));
        painter.fillRect(rect().adjusted(1, 1, -1, -1), palette().color(QPalette::Window));
        paintColour(painter, rect().adjusted(2, 2, -2, -2),
                    m_studio.document.colouring().shown(m_studio.paintBox.paint(m_well)));
    }

private:
    Studio& m_studio;
    Well m_well;
};

void addRamp(Studio& studio, QLayout& panel) {
    auto* view = new SwatchView("draw.ramp", "Shading ramp", SwatchView::Choice::None, 8, {16, 16});
    QLabel* hint = wrappedLabel("draw.rampHint");
    hint->setForegroundRole(QPalette::PlaceholderText);
    auto* group = new QWidget;
    group->setToolTip("The ramp is the foreground's hue, unless you select several slots with Shift or Ctrl.");
    auto* column = new QVBoxLayout(group);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(view);
    column->addWidget(hint);
    panel.addWidget(group);
    studio.follow(group, [group, view, hint, &studio] {
        const bool shown = studio.paintBox.options().shading && studio.document.editable();
        group->setVisible(shown);
        if (!shown)
            return;
        const Colouring& colouring = studio.document.colouring();
        std::vector<SwatchCell> cells;
        for (const Paint paint : studio.paintBox.ramp())
            cells.push_back({colouring.shown(paint), paintName(colouring, paint)});
        hint->setText(cells.size() > 1 ? "Left click darkens, right click lightens."
                                       : "Select two or more slots as a ramp.");
        constexpr std::size_t mostShown = slotCount;
        cells.resize(std::min(cells.size(), mostShown));
        view->setCells(std::move(cells));
    });
}

void addDitherShare(Studio& studio, QLayout& panel) {
    QComboBox* share = calmComboBox("draw.ditherShare", "Share of the pixels that the dither paints");
    share->setFocusPolicy(Qt::TabFocus); // It would keep the tools' keys.
    for (const int percent : {12, 25, 50, 75, 87})
        share->addItem(QString("Dither %1%").arg(percent), percent);
    PaintBox* box = &studio.paintBox;
    QObject::connect(share, &QComboBox::activated, box, [box, share] {
        DrawOptions options = box->options();
        options.ditherPercent = share->currentData().toInt();
        box->setOptions(options);
    });
    panel.addWidget(share);
    studio.follow(share, [share, &studio] {
        share->setCurrentIndex(share->findData(studio.paintBox.options().ditherPercent));
        share->setVisible(studio.paintBox.options().dither && studio.document.editable());
    });
}

/// Tiles whose colours do not fit in one palette have one each.
int coloursSharingAPalette(const Studio& studio) {
    const DrawingDocument& document = studio.document;
    const int all = deviceColourCount(document.colours());
    const Asset* asset = studio.shell.workspace().view().currentAsset();
    const bool byCell = all > maxColours && asset && asset->kind().hasCells;
    return byCell ? deviceColourCount({{document.drawing().shown(document.frameNumber())}, {}}) : all;
}

QLabel* makeColourCount(Studio& studio) {
    QLabel* label = plainLabel("draw.colourCount");
    studio.follow(label, [label, &studio] {
        const DrawingDocument& document = studio.document;
        const bool counts = document.editable() && !document.colouring().named();
        const int count = counts ? coloursSharingAPalette(studio) : 0;
        QString text = QString(count > maxColours ? "%1 merged to %2" : "%1 of %2 colours").arg(count).arg(maxColours);
        if (!counts)
            text = document.editable() ? paintName(document.colouring(), studio.paintBox.paint(Well::Foreground)) : "";
        label->setText(text);
        label->setToolTip(count > maxColours ? "The export merges the closest colours." : plainToolTip(text));
        setTone(*label, count > maxColours ? std::optional(Tone::Warning) : std::nullopt);
    });
    return label;
}

} // namespace

QWidget* makeSidePanel(Studio& studio) {
    auto* wells = new QHBoxLayout;
    wells->setSpacing(2);
    wells->addWidget(new WellButton(studio, Well::Foreground, "draw.foreground", "Foreground"));
    wells->addWidget(actionButton(studio.shell.command("draw.swap")));
    wells->addWidget(new WellButton(studio, Well::Background, "draw.background", "Background (right button)"));
    wells->addStretch();

    QWidget* swatches = makeSwatches(studio);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    constexpr int margin = 6;
    column->setContentsMargins(margin, 0, 0, 0);
    column->setSpacing(margin);
    column->addWidget(makeLoopingPreview(studio));
    column->addLayout(wells);
    column->addWidget(makeColourCount(studio));
    addRamp(studio, *column);
    addDitherShare(studio, *column);
    column->addWidget(swatches, 1);
    column->addStretch();
    showInsteadOfInspector(studio, swatches);
    panel->setFixedWidth(margin + swatches->maximumWidth());
    return panel;
}

} // namespace wolf
