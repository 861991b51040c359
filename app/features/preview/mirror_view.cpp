#include "app/features/preview/mirror_view.h"

#include "app/shell/canvas_page.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/assets/asset_edits.h"
#include "core/model/exported_symbols.h"

#include <QAction>
#include <QLabel>

namespace wolf {
namespace {

std::int64_t bytesOfMirror(ConvertedAsset& asset, const Target& target) {
    asset.mirror = false;
    const std::int64_t without = target.flashBytes(asset);
    asset.mirror = true;
    return target.flashBytes(asset) - without;
}

QString mirrorTip(const QString& symbol, const ConvertedAsset& asset, const Target& target) {
    constexpr qsizetype mostListed = 8;
    QStringList lines{target.advice(Advice::Mirror)};
    for (const ExportedSymbol& exported : symbolsOf(symbol, asset)) {
        if (exported.rendition.mirrored && !target.device().flips)
            lines << target.inCode(exported.name);
    }
    return lines.mid(0, mostListed).join('\n') + (lines.size() > mostListed ? "\n…" : "");
}

} // namespace

MirrorView::MirrorView(Shell& shell)
    : m_workspace(shell.workspace()), m_caption(mutedLabel("preview.mirrorCaption")),
      m_switch(shell.addCommand(Menu::Sprite, {"sprite.mirror",
                                               "Export Mirrored Too",
                                               {},
                                               "preview-mirror",
                                               Needs::Asset,
                                               [&shell] {
                                                   const Asset& asset = *shell.workspace().view().currentAsset();
                                                   return !asset.givesProduct() || asset.settings().mirror;
                                               }})),
      m_canvas(shell.canvasPage().canvas()) {
    setObjectName("preview.mirror");
    setAccessibleName("Mirrored picture");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_switch->setCheckable(true);
    m_switch->setToolTip("Export the selected sprites facing the other way too");
    connect(m_switch, &QAction::triggered, this, [this](bool on) {
        const QStringList ids = m_workspace.view().selection();
        m_workspace.document().edit(on ? "Add mirror" : "Remove mirror",
                                    meansAssets({ids.begin(), ids.end()}, aspectsOfSetting("mirror")),
                                    [&](const Project& project) {
                                        return changeSettings(project, {ids.begin(), ids.end()},
                                                              [on](AssetSettings& settings) { settings.mirror = on; });
                                    });
        takeAsset();
    });
    const ViewState* view = &m_workspace.view();
    connect(view, &ViewState::currentBuiltChanged, this, &MirrorView::takeAsset);
    connect(&m_workspace.document(), &Document::structureChanged, this, &MirrorView::takeAsset);
    connect(&shell, &Shell::viewChanged, this, &MirrorView::takeAsset);
    connect(&m_canvas, &Canvas::toolChanged, this, &MirrorView::takeAsset);
    hide();
    m_caption->hide();
}

void MirrorView::takeAsset() {
    const Asset* asset = m_workspace.view().currentAsset();
    const auto& converted = m_workspace.view().currentBuilt().converted;
    m_switch->setChecked(asset && asset->settings().mirror);
    m_mirrored.reset();
    // Mirroring all frames would slow down each stroke.
    const bool isWanted = m_canvas.isInSight() && m_canvas.tool().kind() != CanvasTool::Kind::Draws;
    if (isWanted && asset && converted && converted->mirror) {
        m_mirrored = mirrored(*converted);
        m_caption->setText("+" + counted(bytesOfMirror(*m_mirrored, asset->target()), "byte"));
        m_caption->setToolTip(plainToolTip(mirrorTip(asset->symbol, *m_mirrored, asset->target())));
    }
    setVisible(m_mirrored.has_value());
    m_caption->setVisible(m_mirrored.has_value());
    showFrame(m_frame);
}

void MirrorView::showFrame(int frame) {
    m_frame = frame;
    if (m_mirrored && frame < std::ssize(m_mirrored->imageOfFrame))
        setImage(imageOf(m_workspace.view().shownPicture(*m_mirrored, frame)));
}

} // namespace wolf
