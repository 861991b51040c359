#include "app/features/cutting/cut_page.h"

#include "app/features/cutting/file_areas.h"
#include "app/features/cutting/grid_form.h"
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
#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace wolf {
namespace {

using CutTool = CutCanvas::Tool;

QString firstErrorOf(const BuiltAsset& built) {
    const auto problem = std::ranges::find(built.problems, Severity::Error, &Diagnostic::severity);
    return problem == built.problems.end() ? QString() : problem->message;
}

} // namespace

CutPage::CutPage(Shell& shell)
    : m_shell(shell), m_workspace(shell.workspace()), m_canvas(new CutCanvas), m_grid(new GridForm),
      m_tools(new QButtonGroup(this)), m_picks(plainLabel("cut.picks")), m_name(new QLineEdit), m_make(new QPushButton),
      m_status(wrappedLabel("cut.status")), m_loading(m_workspace.document()) {
    setObjectName("cut");
    m_grid->setFixedWidth(200);
    m_status->setAlignment(Qt::AlignTop);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setVerticalSpacing(4);
    layout->addLayout(makeTools(), 0, 0, 1, 2);
    layout->addWidget(m_canvas, 1, 0, 2, 1);
    layout->addWidget(m_grid, 1, 1);
    layout->addWidget(m_status, 2, 1);
    layout->addLayout(makeFoot(), 3, 0, 1, 2);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 1);

    connect(m_grid, &GridForm::entered, this, &CutPage::change);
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
    connect(m_canvas, &CutCanvas::picksChanged, this, [this] {
        m_objection.clear();
        showPicks();
    });
    connect(m_canvas, &CutCanvas::pixelPicked, this, &CutPage::pickColour);
    connect(m_canvas, &CutCanvas::picked, this, [this] {
        if (tool() == CutTool::Area && m_canvas->pickedArea())
            m_name->setText(freePartNames(m_workspace.project(), *m_workspace.view().currentAsset(), 1).front());
        if (!m_canvas->pickedCells().empty())
            m_workspace.view().setCurrentFrame(m_canvas->pickedCells().back());
        if (m_name->isEnabled()) {
            m_name->setFocus();
            m_name->selectAll();
        }
    });
    connect(&m_workspace.view(), &ViewState::currentAssetChanged, m_canvas, &CutCanvas::clearPicks);
    connect(&m_workspace.view(), &ViewState::currentBuiltChanged, this, &CutPage::load);
    connect(&m_workspace.document(), &Document::projectChanged, this, &CutPage::load);
    chooseTool(CutTool::Cells);
}

QLayout* CutPage::makeTools() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto addTool = [&](CutTool tool, const QString& id, const QString& text, const QString& picture,
                             const QString& tip) {
        auto* button = new QToolButton;
        button->setObjectName(id);
        button->setText(text);
        button->setIcon(icon(picture));
        button->setToolTip(tip);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setCheckable(true);
        m_tools->addButton(button, static_cast<int>(tool));
        row->addWidget(button);
    };
    addTool(CutTool::Cells, "cut.cells", "Clip", "clip", "Click cells in order, and name them as a clip");
    addTool(CutTool::Area, "cut.area", "Sprite", "marquee", "Drag a rectangle or click an island, to make a sprite");
    addTool(CutTool::Colour, "cut.pick", "Transparent", "colour-eyedropper", "Click the colour that is no pixel");
    connect(m_tools, &QButtonGroup::idClicked, this, [this](int id) { chooseTool(static_cast<CutTool>(id)); });
    row->addStretch();
    m_islands = new QPushButton("All Islands");
    m_islands->setObjectName("cut.islands");
    m_islands->setToolTip("Make a sprite of each island of pixels");
    connect(m_islands, &QPushButton::clicked, this, &CutPage::takeIslands);
    auto* guess = new QPushButton("Guess…");
    guess->setObjectName("cut.guess");
    guess->setToolTip("Suggest settings for a file that has none");
    connect(guess, &QPushButton::clicked, m_shell.command("sprite.suggest"), &QAction::trigger);
    row->addWidget(m_islands);
    row->addWidget(guess);
    return row;
}

QLayout* CutPage::makeFoot() {
    m_name->setObjectName("cut.name");
    m_name->setAccessibleName("Name");
    m_name->setPlaceholderText("Name");
    m_name->setFixedWidth(130);
    m_make->setObjectName("cut.make");
    connect(m_name, &QLineEdit::returnPressed, this, &CutPage::makePicked);
    connect(m_make, &QPushButton::clicked, this, &CutPage::makePicked);
    auto* cancel = new QAction(m_name);
    cancel->setShortcut(Qt::Key_Escape);
    cancel->setShortcutContext(Qt::WidgetShortcut);
    m_name->addAction(cancel);
    connect(cancel, &QAction::triggered, m_canvas, [this] {
        m_canvas->setFocus();
        m_canvas->clearPicks();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_picks, 1);
    row->addWidget(m_name);
    row->addWidget(m_make);
    return row;
}

CutTool CutPage::tool() const {
    return static_cast<CutTool>(m_tools->checkedId());
}

void CutPage::chooseTool(CutTool tool) {
    m_tools->button(static_cast<int>(tool))->setChecked(true);
    m_name->clear();
    m_canvas->setTool(tool);
}

void CutPage::showEvent(QShowEvent* /*event*/) {
    load();
}

void CutPage::load() {
    m_loading.cancel();
    const Asset* asset = m_workspace.view().currentAsset();
    if (!asset || !isVisible() || asset->path != m_path) {
        m_whole.reset();
        m_shownKey.reset();
    }
    if (!asset || !isVisible())
        return;
    refresh();
    fetchUncut(m_loading, m_workspace.project(), *asset, [this, path = asset->path](const auto& whole) {
        if (std::exchange(m_whole, whole) != whole)
            m_shownKey.reset();
        refresh();
        if (std::exchange(m_path, path) == path || !whole)
            return;
        // A grid starts at the top left, so that is where a picture opens that is too large for the view.
        const QSizeF room = m_canvas->size() * devicePixelRatioF() - QSize(16, 16);
        const QPointF hidden(whole->size().width - room.width(), whole->size().height - room.height());
        const QPointF pan(-std::max(0.0, hidden.x()) / 2, -std::max(0.0, hidden.y()) / 2);
        m_canvas->viewport()->set(pan.isNull() ? 0 : 1, pan);
    });
}

void CutPage::refresh() {
    const Asset* asset = m_workspace.view().currentAsset();
    if (!asset)
        return;
    const AssetSettings& settings = asset->settings();
    const bool editable = m_whole && m_workspace.project().assetsTomlParsed;
    m_grid->setEnabled(editable);
    m_islands->setEnabled(editable && isCutByGrid(*asset));
    const QString fault = firstErrorOf(m_workspace.view().currentBuilt());
    if (!m_whole) {
        m_canvas->setPicture({}, {});
        m_canvas->setCells({});
        m_canvas->clearPicks();
        say(asset->hasFile() ? sentence(fault) : "This sprite is still to draw.", asset->hasFile());
        return;
    }
    if (m_shownKey != std::optional<std::optional<Rgb>>(std::in_place, settings.transparent)) {
        m_shownKey.emplace(settings.transparent);
        m_canvas->setPicture(m_whole->frames.front().picture, settings.transparent);
    }
    m_canvas->setParts(areasOfOthers(m_workspace.project(), *asset));
    if (showGrid(settings).isEmpty() && !fault.isEmpty())
        say(sentence(fault), true);
    const std::vector<Rect>& cells = m_canvas->cells();
    m_grid->showSettings(settings, cells.empty() ? m_whole->size() : cells.front().size(), isCutByGrid(*asset));
    showPicks();
}

QString CutPage::showGrid(const AssetSettings& settings) {
    const Asset& asset = *m_workspace.view().currentAsset();
    try {
        m_canvas->setCells(areasTaken(m_workspace.project(), asset, settings, *m_whole));
        say(gridSummary(asset, m_canvas->cells(), m_whole->size()));
        return {};
    } catch (const Failure& failure) {
        m_canvas->setCells({});
        say(sentence(failure.diagnostic().message), true);
        return failure.diagnostic().message;
    }
}

void CutPage::showPicks() {
    const Asset* asset = m_workspace.view().currentAsset();
    const bool cuttable = asset && m_whole && isCutByGrid(*asset);
    const bool isTileset = asset && asset->kind().hasCells;
    QStringList numbers;
    for (const int cell : m_canvas->pickedCells())
        numbers << QString::number(cell);
    const std::optional<Rect> area = m_canvas->pickedArea();
    bool ready = false;
    if (tool() == CutTool::Colour) {
        m_picks->setText("Click the colour that stands for no pixel.");
    } else if (!cuttable) {
        m_picks->setText({});
    } else if (tool() == CutTool::Area) {
        ready = area.has_value();
        m_picks->setText(ready ? sizeText(area->size()) + QString(" at %1, %2").arg(area->x).arg(area->y)
                               : "Drag a rectangle, or click an island of pixels.");
    } else if (numbers.isEmpty()) {
        m_picks->setText(m_canvas->cells().size() <= 1 ? "Set the size of a cell to get a grid."
                         : isTileset                   ? "Click a cell to see its number."
                                                       : "Click cells in order, or drag across them.");
    } else {
        ready = !isTileset;
        m_picks->setText("Cells " + numbers.join(", "));
    }
    if (!m_objection.isEmpty())
        m_picks->setText(m_objection);
    setTone(*m_picks, m_objection.isEmpty() ? std::nullopt : std::optional(Tone::Error));
    m_make->setText(tool() == CutTool::Area ? "Make Sprite" : "Add Clip");
    m_make->setEnabled(ready);
    m_name->setEnabled(ready);
}

void CutPage::say(const QString& text, bool isFault) {
    m_status->setText(text);
    m_status->setToolTip(plainToolTip(text));
    setTone(*m_status, isFault ? Tone::Error : Tone::MutedText);
}

void CutPage::change(const QString& key, const SettingsEdit& edit) {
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

void CutPage::pickColour(Point pixel) {
    const Rgba colour = m_whole ? m_whole->frames.front().picture.at(pixel) : Rgba{};
    if (colour.a == 0)
        return;
    change("transparent", [colour](AssetSettings& settings) { settings.transparent = colour.rgb(); });
    chooseTool(m_canvas->cells().size() > 1 ? CutTool::Cells : CutTool::Area);
}

void CutPage::makePicked() {
    const QString name = m_name->text().trimmed();
    const Asset& asset = *m_workspace.view().currentAsset();
    const std::optional<Rect> area = m_canvas->pickedArea();
    FileChanges changes;
    try {
        if (name.isEmpty())
            throw Failure("type a name first");
        if (!area)
            requireClipName(m_workspace.project(), asset, name);
        const auto addClip = [&](AssetSettings& settings) { assignClip(settings, name, m_canvas->pickedCells()); };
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
    m_canvas->setFocus();
    if (!m_workspace.document().apply(area ? "Make sprite" : "Add clip", meansAssets({asset.id}, cuttingAspects),
                                      changes))
        return;
    m_shell.showStatus((area ? "Made the sprite " : "Added the clip ") + name + '.');
    chooseTool(tool());
}

void CutPage::takeIslands() {
    const Asset& asset = *m_workspace.view().currentAsset();
    IslandSprites found;
    try {
        found = spritesOfIslands(m_workspace.project(), asset, m_canvas->islands(), m_whole->size());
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
