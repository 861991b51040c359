#include "app/features/layers/layer_dialog.h"

#include "app/features/layers/layer_session.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/layers/layer_ops.h"
#include "core/layers/locks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace wolf {
namespace {

using aseprite::Layer;
using aseprite::Sprite;

/// In the order of BlendMode.
QStringList blendModeNames() {
    return {"Normal",      "Multiply",   "Screen",     "Overlay",    "Darken",    "Lighten", "Colour Dodge",
            "Colour Burn", "Hard Light", "Soft Light", "Difference", "Exclusion", "Hue",     "Saturation",
            "Colour",      "Luminosity", "Addition",   "Subtract",   "Divide"};
}

/// The fields for where a reference lies. Its height follows its width.
class ReferenceFields {
public:
    ReferenceFields(FormDialog& form, const aseprite::Cel& cel) : m_old(shownBounds(cel)) {
        constexpr int farthest = 9999;
        m_left = form.addNumber("layer.left", "&Left:", qRound(m_old.x()), -farthest, farthest);
        m_top = form.addNumber("layer.top", "&Top:", qRound(m_old.y()), -farthest, farthest);
        m_width = form.addNumber("layer.width", "&Width:", qRound(m_old.width()), 1, farthest);
        m_shown = values();
    }

    void apply(Sprite& sprite, aseprite::CelPlace place) const {
        if (values() != m_shown)
            placeReference(sprite, place,
                           QRectF(m_left->value(), m_top->value(), m_width->value(),
                                  m_width->value() * m_old.height() / m_old.width()));
    }

private:
    std::array<int, 3> values() const { return {m_left->value(), m_top->value(), m_width->value()}; }

    QRectF m_old;
    QSpinBox* m_left = nullptr;
    QSpinBox* m_top = nullptr;
    QSpinBox* m_width = nullptr;
    std::array<int, 3> m_shown{};
};

} // namespace

void editLayerProperties(LayerSession& session) {
    const Sprite old = *session.sprite();
    const aseprite::CelPlace place = session.place();
    const Layer& layer = old.layers[place.layer];
    const QString id = session.shell().workspace().view().currentId();

    FormDialog form(&session.shell(), "Layer Properties");
    QLineEdit* name = form.addText("layer.name", "&Name:", layer.name);
    name->selectAll();
    QComboBox* mode = form.addField("layer.mode", "&Mode:", new QComboBox);
    mode->addItems(blendModeNames());
    mode->setCurrentIndex(static_cast<int>(old.modeOf(layer)));
    const int oldPercent = qRound(old.opacityOf(layer) * 100 / 255.0);
    QSpinBox* percent = form.addNumber("layer.opacity", "&Opacity:", oldPercent, 0, 100);
    percent->setSuffix("%");
    const QString fixed = whyNoBlending(old, place.layer);
    mode->setEnabled(fixed.isEmpty() && !layer.has(Layer::Reference));
    percent->setEnabled(fixed.isEmpty());
    std::optional<ReferenceFields> reference;
    QCheckBox* continuous = nullptr;
    if (const aseprite::Cel* cel = layer.celAt(place.frame);
        layer.has(Layer::Reference) && cel && !shownBounds(*cel).isEmpty())
        reference.emplace(form, *cel);
    else if (!layer.isGroup())
        continuous = form.addOption("layer.continuous", "&Link its cel when a frame is duplicated",
                                    layer.has(Layer::Continuous));

    const auto change = [&](Sprite& sprite) {
        if (sprite.layerCount() != old.layerCount() || sprite.layers[place.layer].name != layer.name ||
            id != session.shell().workspace().view().currentId())
            aseprite::refuseFor("another program has changed the layers meanwhile; try again");
        renameLayer(sprite, place.layer, name->text() != layer.name ? name->text().trimmed() : layer.name);
        setBlending(sprite, place.layer, static_cast<aseprite::BlendMode>(mode->currentIndex()),
                    percent->value() == oldPercent ? old.opacityOf(layer) : qRound(percent->value() * 255 / 100.0));
        if (continuous)
            sprite.layers[place.layer].set(Layer::Continuous, continuous->isChecked());
        if (reference)
            reference->apply(sprite, place);
        return place.layer;
    };
    const auto check = [&] {
        Sprite tried = old;
        change(tried);
        return Verdict{.note = fixed.isEmpty() ? QString() : sentence(fixed)};
    };
    if (!form.ask(check))
        return;
    const bool blendsAlike =
        percent->value() == oldPercent && mode->currentIndex() == static_cast<int>(old.modeOf(layer));
    session.edit("Layer properties", blendsAlike ? LayerSession::Look::Stays : LayerSession::Look::Changes, change);
}

} // namespace wolf
