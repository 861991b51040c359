#include "app/features/overview/gallery.h"

#include "app/features/overview/try_on.h"
#include "app/shell/shell.h"
#include "app/widgets/card_list.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/workspace/asset_filter.h"
#include "app/workspace/workspace.h"
#include "core/changes/palettes/palette_files.h"
#include "core/settings/settings_table.h"

#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace wolf {

Gallery::Gallery(Shell& shell, TryOn& tryOn, std::function<QStringList()> inSight)
    : m_workspace(shell.workspace()), m_tryOn(tryOn), m_inSight(std::move(inSight)),
      m_list(new CardList("gallery.list", "This sprite under every palette", 64, 92)),
      m_converting(m_workspace.document()) {
    const Workspace& workspace = m_workspace;
    m_list->setWrapping(true);
    m_list->setMouseTracking(true);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->installEventFilter(this);
    m_list->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 6, 2, 6);
    layout->addWidget(hintLabel("Point at a palette to try it on the selection, and click to assign it."));
    layout->addWidget(m_list, 1);
    QToolButton* shared = actionButton(shell.command("palette.build"));
    shared->setAutoRaise(false);
    layout->addWidget(shared, 0, Qt::AlignHCenter);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& card) {
        if (m_list->hasFocus())
            pointAt(card.row());
    });

    connect(m_list, &QListView::clicked, this, &Gallery::assign);
    connect(&workspace.view(), &ViewState::currentAssetChanged, this, [this] {
        m_converting.cancel();
        m_candidates.clear();
        showCandidates();
    });
    connect(&workspace.view(), &ViewState::currentBuiltChanged, this, &Gallery::convertAll);
    connect(&workspace.document(), &Document::projectChanged, this, &Gallery::convertAll);
    connect(&workspace.document(), &Document::structureChanged, this, &Gallery::showCandidates);
    connect(&workspace.view().effect(), &ShownEffect::coloursChanged, m_list->viewport(),
            qOverload<>(&QWidget::update));
    connect(&workspace.view(), &ViewState::currentFrameChanged, m_list->viewport(), qOverload<>(&QWidget::update));
}

void Gallery::showEvent(QShowEvent* /*event*/) {
    convertAll();
}

bool Gallery::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (event->type() == QEvent::MouseMove)
        pointAt(m_list->indexAt(static_cast<QMouseEvent*>(event)->pos()).row());
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || key == Qt::Key_Escape)
        pointAt(-1);
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space)
        return false;
    assign(m_list->currentIndex());
    return true;
}

void Gallery::pointAt(int row) {
    if (std::exchange(m_pointed, row) == row)
        return;
    if (row < 0 || row >= std::ssize(m_candidates))
        return m_tryOn.end();
    // Those in sight come first.
    QStringList ids = m_workspace.view().selection();
    const QStringList inSight = m_inSight();
    std::ranges::stable_partition(ids, [&](const QString& id) { return inSight.contains(id); });
    m_tryOn.tryPaletteOn(ids, m_candidates[row].palette);
}

void Gallery::convertAll() {
    const Asset* current = m_workspace.view().currentAsset();
    const auto artwork = m_workspace.view().currentBuilt().artwork;
    // A picture that is far too large for the game would take long under every palette.
    const bool isSmall = artwork && std::max(artwork->size().width, artwork->size().height) <= usualSpriteSide;
    if (!isVisible() || !current || !artwork || !(isSmall || m_workspace.view().currentBuilt().converted))
        return;
    std::vector<Palette> palettes;
    for (const PaletteFile& file : m_workspace.project().palettes)
        if (file.usable)
            palettes.push_back(file.palette);

    m_converting.start([this, asset = *current, artwork, palettes = std::move(palettes)](const Job::Run& run) {
        const auto used = std::ranges::find(palettes, asset.settings().palette, &Palette::name);
        const LoadedSprite sprite = loadedSpriteOf(asset, artwork, used == palettes.end() ? nullptr : &*used);
        std::vector<Candidate> candidates{{trialOf(sprite, nullptr), {}}};
        for (const Palette& palette : palettes)
            if (!run.isCancelled())
                candidates.push_back({trialOf(sprite, &palette), palette.name});
        std::ranges::stable_sort(candidates, {},
                                 [](const Trial& trial) { return std::pair(!trial.converted, trial.damage.figure); });
        run.deliver([this, candidates = std::move(candidates)] {
            m_candidates = candidates;
            showCandidates();
        });
    });
}

void Gallery::showCandidates() {
    const Asset* current = m_workspace.view().currentAsset();
    std::vector<Card> cards;
    for (const Candidate& candidate : m_candidates) {
        Card& card = cards.emplace_back();
        card.title = paletteLabel(candidate.palette);
        card.marked = current && current->settings().palette == candidate.palette;
        card.enabled = candidate.converted != nullptr;
        card.detail = card.enabled ? "damage " + damageText(candidate.damage.figure) : "cannot be used";
        card.tip = card.enabled ? candidate.palette : candidate.refusal;
        if (card.enabled)
            card.picture = [this, converted = candidate.converted] {
                const int last = static_cast<int>(converted->imageOfFrame.size()) - 1;
                return imageOf(
                    m_workspace.view().shownPicture(*converted, std::min(m_workspace.view().currentFrame(), last)));
            };
    }
    m_list->setCards(std::move(cards));
}

void Gallery::assign(const QModelIndex& index) {
    if (!index.isValid() || !m_candidates[index.row()].converted)
        return;
    const QString palette = m_candidates[index.row()].palette;
    m_workspace.document().edit("Assign palette", meansAssets(m_workspace.view().selection(), Aspect::Colours),
                                [&](const Project& project) {
                                    const QStringList& ids = m_workspace.view().selection();
                                    return assignPaletteTo(project, {ids.begin(), ids.end()}, palette);
                                });
}

} // namespace wolf
