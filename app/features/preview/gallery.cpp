#include "app/features/preview/gallery.h"

#include "app/features/preview/explaining_page.h"
#include "app/widgets/card_list.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/workspace/workspace.h"
#include "core/changes/palettes/palette_files.h"
#include "core/settings/settings_table.h"

#include <QKeyEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace wolf {

Gallery::Gallery(Workspace& workspace)
    : m_workspace(workspace), m_list(new CardList("gallery.list", "This sprite under every palette", 96, 152)),
      m_converting(workspace.document()) {
    setObjectName("gallery");
    m_list->setWrapping(true);
    m_list->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(plainLabel("gallery.hint", "Closest to the source first. Click a palette to assign it."));
    layout->addWidget(m_list);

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
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space)
        return false;
    assign(m_list->currentIndex());
    return true;
}

void Gallery::convertAll() {
    const Asset* current = m_workspace.view().currentAsset();
    const auto artwork = m_workspace.view().currentBuilt().artwork;
    if (!isVisible() || !current || !satisfies(m_workspace.view().currentBuilt(), Requires::SmallArtwork))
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
        card.title = candidate.palette.isEmpty() ? ownPaletteName() : candidate.palette;
        card.marked = current && current->settings().palette == candidate.palette;
        card.enabled = candidate.converted != nullptr;
        card.detail = card.enabled ? "damage " + damageText(candidate.damage.figure) : "cannot be used";
        card.tip = card.enabled ? card.title : candidate.refusal;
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
