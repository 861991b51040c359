#include "app/features/cutting/sheet_panel.h"

#include "app/features/cutting/file_areas.h"
#include "app/features/cutting/grid_form.h"
#include "app/shell/canvas_page.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/viewport.h"
#include "app/workspace/uncut_picture.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/changes/animation/clip_edits.h"
#include "core/changes/assets/cut_edits.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace wolf {
namespace {

using Picks = SheetTool::Picks;

QString firstErrorOf(const BuiltAsset& built) {
    const auto problem = std::ranges::find(built.problems, Severity::Error, &Diagnostic::severity);
    return problem == built.problems.end() ? QString() : problem->message;
}

} // namespace

SheetPanel::SheetPanel(Shell& shell)
    : m_shell(shell), m_workspace(shell.workspace()), m_sheet(new SheetTool(shell.canvasPage().canvas())),
      m_grid(new GridForm), m_picks(plainLabel("cut.picks")), m_name(new QLineEdit), m_make(new QPushButton),
      m_status(wrappedLabel("cut.status")), m_loading(m_workspace.document()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 4);
    column->setSpacing(4);
    column->addWidget(m_status);
    column->addWidget(m_grid);
    column->addLayout(makeButtons());
    column->addStretch();
    addTools(makeOptions());

    connect(m_grid, &GridForm::entered, this, &SheetPanel::change);
    connect(m_grid, &GridForm::refused, this, [this](const QString& objection) {
        refresh();
        say(objection, true);
    });
    connect(m_grid, &GridForm::tried, this, [this](const SettingsEdit& edit) {
        if (const Asset* asset = m_workspace.view().currentAsset(); asset && m_whole) {
            AssetSettings settings = asset->settings();
            edit(settings);
            showGrid(settings);
        }
    });
    connect(m_sheet, &SheetTool::picksChanged, this, [this] {
        m_objection.clear();
        showPicks();
    });
    connect(m_sheet, &SheetTool::pixelPicked, this, &SheetPanel::pickColour);
    connect(m_sheet, &SheetTool::picked, this, [this] {
        if (m_sheet->picks() == Picks::Area && m_sheet->pickedArea())
            m_name->setText(freePartNames(m_workspace.project(), *m_workspace.view().currentAsset(), 1).front());
        if (!m_sheet->pickedCells().empty())
            m_workspace.view().setCurrentFrame(m_sheet->pickedCells().back());
        if (m_name->isEnabled()) {
            m_name->setFocus();
            m_name->selectAll();
        }
    });
    connect(&m_workspace.view(), &ViewState::currentAssetChanged, m_sheet, &SheetTool::clearPicks);
    connect(&m_workspace.view(), &ViewState::currentBuiltChanged, this, &SheetPanel::load);
    connect(&m_workspace.document(), &Document::projectChanged, this, &SheetPanel::load);
    connect(m_sheet, &SheetTool::takenOrPutDown, this, &SheetPanel::load);
}

void SheetPanel::addTools(QWidget* options) {
    CanvasPage& page = m_shell.canvasPage();
    const auto add = [&](Picks picks, const Command& command, const QString& tip) {
        QAction* action = page.addTool(command, *m_sheet, options);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this, [this, picks] {
            m_name->clear();
            m_sheet->setPicks(picks);
        });
    };
    add(Picks::Cells, {"cut.cells", "&Cells", Qt::Key_N, "clip"}, "Cells: cut the sheet, and name cells as a clip");
    add(Picks::Area, {"cut.area", "Slice", Qt::SHIFT | Qt::Key_C, "slice"},
        "Slice: make a sprite of a part of the sheet");
    add(Picks::Colour, {"cut.pick", "Transparent Colour", Qt::SHIFT | Qt::Key_I, "key-colour"},
        "Transparent colour: click the colour that is no pixel");

    QAction* whole = page.addSwitch({"view.sheet", "The Whole Sheet", Qt::SHIFT | Qt::Key_S, "sheet"});
    connect(whole, &QAction::triggered, this,
            [this](bool on) { m_shell.command(on ? CommandId("cut.cells") : CommandId("tool.inspect"))->trigger(); });
    connect(&page.canvas(), &Canvas::toolChanged, whole,
            [this, whole, &page] { whole->setChecked(&page.canvas().tool() == m_sheet); });
}

QLayout* SheetPanel::makeButtons() {
    auto* row = new QHBoxLayout;
    m_islands = new QPushButton("All Islands");
    m_islands->setObjectName("cut.islands");
    m_islands->setToolTip("Make a sprite of each island of pixels");
    connect(m_islands, &QPushButton::clicked, this, &SheetPanel::takeIslands);
    auto* guess = new QPushButton("Guess…");
    guess->setObjectName("cut.guess");
    guess->setToolTip("Suggest settings for a file that has none");
    connect(guess, &QPushButton::clicked, m_shell.command("sprite.suggest"), &QAction::trigger);
    row->addWidget(m_islands);
    row->addWidget(guess);
    return row;
}

QWidget* SheetPanel::makeOptions() {
    m_name->setObjectName("cut.name");
    m_name->setAccessibleName("Name");
    m_name->setPlaceholderText("Name");
    m_name->setFixedWidth(130);
    m_make->setObjectName("cut.make");
    connect(m_name, &QLineEdit::returnPressed, this, &SheetPanel::makePicked);
    connect(m_make, &QPushButton::clicked, this, &SheetPanel::makePicked);
    auto* cancel = new QAction(m_name);
    cancel->setShortcut(Qt::Key_Escape);
    cancel->setShortcutContext(Qt::WidgetShortcut);
    m_name->addAction(cancel);
    connect(cancel, &QAction::triggered, m_sheet, [this] {
        m_shell.canvasPage().setFocus();
        m_sheet->clearPicks();
    });
    auto* options = new QWidget;
    auto* row = new QHBoxLayout(options);
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(m_picks, 1);
    row->addWidget(m_name);
    row->addWidget(m_make);
    return options;
}

void SheetPanel::load() {
    m_loading.cancel();
    const Asset* asset = m_workspace.view().currentAsset();
    if (!asset || !isInHand() || asset->path != m_path) {
        m_whole.reset();
        m_shownKey.reset();
    }
    if (!asset || !isInHand())
        return m_path.clear();
    refresh();
    fetchUncut(m_loading, m_workspace.project(), *asset, [this, path = asset->path](const auto& whole) {
        if (std::exchange(m_whole, whole) != whole)
            m_shownKey.reset();
        refresh();
        if (std::exchange(m_path, path) == path || !whole)
            return;
        // A grid starts at the top left, so that is where a picture opens that is too large for the view.
        const Canvas& canvas = m_shell.canvasPage().canvas();
        const QSizeF room = canvas.size() * devicePixelRatioF() - QSize(16, 16);
        const QPointF hidden(whole->size().width - room.width(), whole->size().height - room.height());
        const QPointF pan(-std::max(0.0, hidden.x()) / 2, -std::max(0.0, hidden.y()) / 2);
        canvas.viewport()->set(pan.isNull() ? 0 : 1, pan);
    });
}

void SheetPanel::refresh() {
    const Asset* asset = m_workspace.view().currentAsset();
    if (!asset)
        return;
    const AssetSettings& settings = asset->settings();
    const bool editable = m_whole && m_workspace.project().assetsTomlParsed;
    m_grid->setEnabled(editable);
    m_islands->setEnabled(editable && isCutByGrid(*asset));
    const QString fault = firstErrorOf(m_workspace.view().currentBuilt());
    if (!m_whole) {
        m_sheet->setPicture({}, {});
        m_sheet->setCells({});
        m_sheet->clearPicks();
        say(asset->hasFile() ? sentence(fault) : "This sprite is still to draw.", asset->hasFile());
        return;
    }
    if (m_shownKey != std::optional<std::optional<Rgb>>(std::in_place, settings.transparent)) {
        m_shownKey.emplace(settings.transparent);
        m_sheet->setPicture(m_whole->frames.front().picture, settings.transparent);
    }
    m_sheet->setParts(areasOfOthers(m_workspace.project(), *asset));
    if (showGrid(settings).isEmpty() && !fault.isEmpty())
        say(sentence(fault), true);
    const std::vector<Rect>& cells = m_sheet->cells();
    m_grid->showSettings(settings, cells.empty() ? m_whole->size() : cells.front().size(), isCutByGrid(*asset));
    showPicks();
}

QString SheetPanel::showGrid(const AssetSettings& settings) {
    const Asset& asset = *m_workspace.view().currentAsset();
    try {
        m_sheet->setCells(areasTaken(m_workspace.project(), asset, settings, *m_whole));
        say(gridSummary(asset, m_sheet->cells(), m_whole->size()));
        return {};
    } catch (const Failure& failure) {
        m_sheet->setCells({});
        say(sentence(failure.diagnostic().message), true);
        return failure.diagnostic().message;
    }
}

void SheetPanel::showPicks() {
    const Asset* asset = m_workspace.view().currentAsset();
    const bool cuttable = asset && m_whole && isCutByGrid(*asset);
    const bool isTileset = asset && asset->kind().hasCells;
    QStringList numbers;
    for (const int cell : m_sheet->pickedCells())
        numbers << QString::number(cell);
    const std::optional<Rect> area = m_sheet->pickedArea();
    bool ready = false;
    if (m_sheet->picks() == Picks::Colour) {
        m_picks->setText("Click the colour that stands for no pixel.");
    } else if (!cuttable) {
        m_picks->setText({});
    } else if (m_sheet->picks() == Picks::Area) {
        ready = area.has_value();
        m_picks->setText(ready ? sizeText(area->size()) + QString(" at %1, %2").arg(area->x).arg(area->y)
                               : "Drag a rectangle, or click an island of pixels.");
    } else if (numbers.isEmpty()) {
        m_picks->setText(m_sheet->cells().size() <= 1 ? "Set the size of a cell to get a grid."
                         : isTileset                  ? "Click a cell to see its number."
                                                      : "Click cells in order, or drag across them.");
    } else {
        ready = !isTileset;
        m_picks->setText("Cells " + numbers.join(", "));
    }
    if (!m_objection.isEmpty())
        m_picks->setText(m_objection);
    setTone(*m_picks, m_objection.isEmpty() ? std::nullopt : std::optional(Tone::Error));
    m_make->setText(m_sheet->picks() == Picks::Area ? "Make Sprite" : "Add Clip");
    m_make->setEnabled(ready);
    m_name->setEnabled(ready);
}

void SheetPanel::say(const QString& text, bool isFault) {
    m_status->setText(text);
    m_status->setToolTip(plainToolTip(text));
    setTone(*m_status, isFault ? Tone::Error : Tone::MutedText);
}

void SheetPanel::change(const QString& key, const SettingsEdit& edit) {
    const Asset* asset = m_workspace.view().currentAsset();
    if (!asset)
        return;
    std::vector<QString> ids{asset->id};
    // The colour is the file's, so all that is cut from it follows. An atlas hands it on by itself.
    for (const Asset* other : m_workspace.project().assetsOf(asset->path)) {
        if (key == "transparent" && other->origin != Asset::Origin::Entry)
            ids.push_back(other->id);
    }
    m_workspace.document().edit("Change " + key, meansAssets({ids.begin(), ids.end()}, cuttingAspects | Aspect::Errors),
                                [&](const Project& project) { return changeSettings(project, ids, edit); });
    refresh();
}

void SheetPanel::pickColour(Point pixel) {
    const Rgba colour = m_whole ? m_whole->frames.front().picture.at(pixel) : Rgba{};
    if (colour.a == 0)
        return;
    change("transparent", [colour](AssetSettings& settings) { settings.transparent = colour.rgb(); });
    m_shell.command(m_sheet->cells().size() > 1 ? CommandId("cut.cells") : CommandId("cut.area"))->trigger();
}

void SheetPanel::makePicked() {
    const QString name = m_name->text().trimmed();
    const Asset& asset = *m_workspace.view().currentAsset();
    const std::optional<Rect> area = m_sheet->pickedArea();
    FileChanges changes;
    try {
        if (name.isEmpty())
            throw Failure("type a name first");
        if (!area)
            requireClipName(m_workspace.project(), asset, name);
        const auto addClip = [&](AssetSettings& settings) { assignClip(settings, name, m_sheet->pickedCells()); };
        if (area)
            changes = cutSprites(m_workspace.project(), asset,
                                 {{name, inWholeBlocks(*area, asset.settings().shrink, m_whole->size())}});
        else
            changes = changeSettings(m_workspace.project(), {asset.id}, addClip);
    } catch (const Failure& failure) {
        m_objection = sentence(failure.diagnostic().message);
        showPicks();
        return;
    }
    m_shell.canvasPage().setFocus();
    if (!m_workspace.document().apply(area ? "Make sprite" : "Add clip", meansAssets({asset.id}, cuttingAspects),
                                      changes))
        return;
    m_shell.showStatus((area ? "Made the sprite " : "Added the clip ") + name + '.');
    m_name->clear();
    m_sheet->clearPicks();
}

void SheetPanel::takeIslands() {
    const Asset& asset = *m_workspace.view().currentAsset();
    IslandSprites found;
    try {
        found = spritesOfIslands(m_workspace.project(), asset, m_sheet->islands(), m_whole->size());
    } catch (const Failure& failure) {
        say(sentence(failure.diagnostic().message), true);
        return;
    }
    const QString what = counted(std::ssize(found.sprites), "sprite");
    const auto cut = [&](const Project& project) { return cutSprites(project, asset, found.sprites); };
    if (m_workspace.document().edit("Make " + what, meansAssets({asset.id}, cuttingAspects), cut))
        m_shell.showStatus(
            "Made " + what + '.' +
            (found.tooLarge > 0 ? " Too large for one: " + counted(found.tooLarge, "island") + '.' : ""));
}

} // namespace wolf
