#include "app/features/drawing/paint_controls.h"

#include "app/features/drawing/studio.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/widgets/swatch_view.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QToolBar>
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
    auto* view = new SwatchView("draw.swatches", "Colours to paint with", SwatchView::Choice::Several, 11, {24, 24});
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
bool paletteHasTheChoices(const Studio& studio) {
    const ViewState& view = studio.shell.workspace().view();
    const Colouring& colouring = studio.document.colouring();
    const bool hasOwnSlots = view.currentBuilt().converted && std::ssize(studio.paintBox.choices()) <= slotCount;
    return view.inspectedPalette() == colouring.palette().name && (colouring.named() || hasOwnSlots);
}

/// A click brings its paint to the foreground, and shows the panel that chooses another.
class WellButton : public QToolButton {
public:
    WellButton(Studio& studio, Well well, const QString& id, const QString& title) : m_studio(studio), m_well(well) {
        setObjectName(id);
        setFixedSize(28, 22);
        setFocusPolicy(Qt::TabFocus);
        connect(this, &QToolButton::clicked, this, [this] {
            if (m_well == Well::Background)
                m_studio.paintBox.swapPaints();
            m_studio.shell.showDock("palette");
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
    auto* view = new SwatchView("draw.ramp", "Shading ramp", SwatchView::Choice::None, 11, {24, 24});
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

/// Tiles whose colours do not fit in one palette have one each.
int coloursSharingAPalette(const Studio& studio) {
    const DrawingDocument& document = studio.document;
    const int all = deviceColourCount(document.colours());
    const Asset* asset = studio.shell.workspace().view().currentAsset();
    const bool byCell = all > maxColours && asset && asset->kind().hasCells;
    return byCell ? deviceColourCount({{document.drawing().shown(document.frameNumber())}, {}}) : all;
}

/// How many colours the export must merge, or 0.
int tooManyColours(const Studio& studio) {
    const int count =
        studio.document.editable() && !studio.document.colouring().named() ? coloursSharingAPalette(studio) : 0;
    return count > maxColours ? count : 0;
}

QLabel* makeMergeNote(Studio& studio) {
    QLabel* label = wrappedLabel("draw.merged");
    studio.follow(label, [label, &studio] {
        const int count = tooManyColours(studio);
        label->setText(QString("The export merges these %1 colours to %2.").arg(count).arg(maxColours));
        label->setVisible(count > 0);
        setTone(*label, Tone::Warning);
    });
    return label;
}

} // namespace

void addWells(Studio& studio, QToolBar& bar) {
    bar.addWidget(new WellButton(studio, Well::Foreground, "draw.foreground", "Foreground"));
    bar.addAction(studio.shell.command("draw.swap"));
    bar.addWidget(new WellButton(studio, Well::Background, "draw.background", "Background (right button)"));
    bar.addSeparator();
}

void addDitherShare(Studio& studio, QToolBar& bar) {
    QComboBox* share = calmComboBox("draw.ditherShare", "Share of the pixels that the dither paints");
    share->setMinimumContentsLength(4);
    share->setToolTip(share->accessibleName());
    share->setFocusPolicy(Qt::TabFocus); // It would keep the tools' keys.
    for (const int percent : {12, 25, 50, 75, 87})
        share->addItem(QString("%1%").arg(percent), percent);
    PaintBox* box = &studio.paintBox;
    QObject::connect(share, &QComboBox::activated, box, [box, share] {
        DrawOptions options = box->options();
        options.ditherPercent = share->currentData().toInt();
        box->setOptions(options);
    });
    QAction* place = bar.addWidget(share);
    studio.follow(share, [share, place, &studio] {
        share->setCurrentIndex(share->findData(studio.paintBox.options().ditherPercent));
        place->setVisible(studio.paintBox.options().dither && studio.document.editable());
    });
}

void addPaintsPage(Studio& studio) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 4, 4);
    column->addWidget(makeMergeNote(studio));
    addRamp(studio, *column);
    column->addWidget(makeSwatches(studio), 1);
    const auto isWanted = [&studio] {
        return studio.document.editable() &&
               studio.shell.canvasPage().canvas().tool().kind() == CanvasTool::Kind::Draws &&
               (studio.paintBox.options().shading || !studio.shell.isDockInSight("palette") ||
                !paletteHasTheChoices(studio));
    };
    studio.shell.addInspectorPage({"paints", "Paints", {"sprite"}, isWanted, true}, page);
}

} // namespace wolf
