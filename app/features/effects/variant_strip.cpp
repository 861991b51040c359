#include "app/features/effects/variant_strip.h"

#include "app/widgets/images.h"
#include "app/workspace/workspace.h"
#include "core/model/exported_symbols.h"

#include <QScrollBar>

namespace wolf {

VariantStrip::VariantStrip(Workspace& workspace)
    : CardList("preview.variants", "Variants", 40, 94), m_workspace(workspace) {
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(cardHeight() + horizontalScrollBar()->sizeHint().height());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setBackgroundRole(QPalette::Window);
    ViewState& view = workspace.view();
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(this, signal, this, [this](const QModelIndex& card) {
            m_workspace.view().effect().showVariant(m_names.value(card.row()));
        });
    connect(&view, &ViewState::currentBuiltChanged, this, &VariantStrip::showVariants);
    connect(&view, &ViewState::currentClipChanged, this, &VariantStrip::showVariants);
    connect(&view.effect(), &ShownEffect::changed, this, &VariantStrip::showVariants);
    connect(&view, &ViewState::currentFrameChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&view.effect(), &ShownEffect::coloursChanged, viewport(), qOverload<>(&QWidget::update));
    hide();
}

void VariantStrip::showVariants() {
    const ViewState& view = m_workspace.view();
    const auto& converted = view.currentBuilt().converted;
    const Asset* asset = view.currentAsset();
    m_names.clear();
    if (asset && converted && !converted->variants.empty()) {
        m_names << QString();
        for (const EffectColours& variant : converted->variants)
            m_names << variant.name;
    }
    const QString shown = converted ? view.effect().variantOf(*converted) : QString();
    const auto symbols = m_names.isEmpty() ? std::vector<ExportedSymbol>() : symbolsOf(asset->symbol, *converted);
    std::vector<Card> cards;
    for (const QString& name : m_names) {
        Card& card = cards.emplace_back();
        card.title = name.isEmpty() ? "as drawn" : name;
        const Rendition rendition{static_cast<int>(cards.size()) - 2};
        for (const ExportedSymbol& symbol : symbols) {
            if (symbol.rendition == rendition && static_cast<int>(symbol.clip) == view.currentClip())
                card.detail = card.tip = symbol.name;
        }
        card.marked = name == shown;
        card.picture = [&view, converted, name] {
            const int frame = view.frameAmong(converted->imageOfFrame.size());
            const auto effect = view.effect().named(name, view.currentId(), *converted);
            return imageOf(devicePicture(*converted, frame, effect ? effect->atTick(0) : converted->coloursOf(frame)));
        };
    }
    setCards(std::move(cards));
    setVisible(!m_names.isEmpty());
}

} // namespace wolf
