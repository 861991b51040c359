#include "app/features/preview/explaining_page.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/workspace/uncut_picture.h"
#include "app/workspace/workspace.h"

#include <QAction>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace wolf {

/// All of a picture, however large: at a whole zoom, or else scaled down.
class WholePicture : public QWidget {
public:
    void setImage(QImage image) {
        m_image = std::move(image);
        m_fitted = {};
        setVisible(!m_image.isNull());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const qreal ratio = devicePixelRatioF();
        const QSize room = size() * ratio;
        if (m_image.isNull() || room.isEmpty())
            return;
        if (m_fitted.isNull() || room != m_room) {
            const int zoom = std::min(room.width() / m_image.width(), room.height() / m_image.height());
            const QSize small = m_image.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
            m_fitted = zoom > 0 ? magnified(m_image, zoom)
                                : m_image.scaled(small, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            m_fitted.setDevicePixelRatio(ratio);
            m_room = room;
        }
        const QSizeF shown = m_fitted.deviceIndependentSize();
        const QPoint corner = (QPointF(width() - shown.width(), height() - shown.height()) / 2).toPoint();
        QPainter painter(this);
        painter.fillRect(QRectF(corner, shown), checkerboard(8));
        painter.drawImage(corner, m_fitted);
    }

private:
    QImage m_image;
    QImage m_fitted;
    QSize m_room;
};

namespace {

constexpr int mostReasons = 3;

bool cuttingMayCure(const Workspace& workspace) {
    const Asset* asset = workspace.view().currentAsset();
    return asset && asset->hasFile() &&
           std::ranges::any_of(workspace.view().currentBuilt().problems, [](const Diagnostic& problem) {
               return problem.code == Code::TooLarge || problem.code == Code::FrameCount ||
                      problem.code == Code::SizeMismatch || problem.code == Code::InvalidValue;
           });
}

} // namespace

QString whyNotConverted(const Workspace& workspace) {
    const Asset* asset = workspace.view().currentAsset();
    if (!asset)
        return {};
    QStringList reasons;
    const auto add = [&](const Diagnostic& problem) {
        if (problem.severity == Severity::Error && reasons.size() < mostReasons)
            reasons << problem.location.file + ": " + problem.message;
    };
    for (const Diagnostic& problem : workspace.view().currentBuilt().problems)
        add(problem);
    if (asset->blocked)
        for (const Diagnostic& problem : workspace.project().problems)
            if (problem.symbol == asset->symbol)
                add(problem);
    reasons.removeDuplicates();
    if (!reasons.isEmpty())
        return reasons.join("\n\n");
    const auto isMapOfIt = [asset](const Asset& other) {
        return other.settings().kind == AssetKind::Map && other.path != asset->path &&
               std::ranges::count(other.inputs, asset->path) > 0;
    };
    if (!asset->settings().declared.runtime && std::ranges::any_of(workspace.project().assets, isMapOfIt))
        return "The game gets these tiles through its maps. To get them as sprites too, tick \"Export to the game\" in "
               "the inspector.";
    if (!asset->settings().declared.runtime)
        return "This is reference art, which is not exported. To put it in the game, tick \"Export to the game\" in "
               "the inspector.";
    if (asset->isAtlas() && !asset->blocked)
        return "This is an atlas. The game gets its entries, which are listed under it in the tree.";
    if (workspace.view().currentBuilt().product)
        return "This is a " + asset->kind().name + ", and this view shows only sprites.";
    if (asset->blocked)
        return "An error in its settings or its palette keeps this sprite out of the game. The status bar opens the "
               "list of problems.";
    if (!asset->hasFile() && !asset->settings().declared.size)
        return "This sprite is still to draw. Give it a frame size in the inspector to get a placeholder.";
    return "Converting…";
}

ExplainingPage::ExplainingPage(Shell& shell)
    : m_workspace(shell.workspace()), m_picture(new WholePicture), m_reason(hintLabel({})), m_cures(new QWidget),
      m_loading(m_workspace.document()) {
    m_picture->setObjectName("preview.whole");
    m_picture->setAccessibleName("The file as it is");
    m_reason->setObjectName("preview.reason");
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QHBoxLayout(m_cures);
    buttons->setContentsMargins({});
    const auto cure = [&shell](const QString& name, const QString& text, CommandId command) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, shell.command(command), &QAction::trigger);
        return button;
    };
    buttons->addWidget(cure("preview.cut", "Cut it", "animation.cut"));
    buttons->addWidget(cure("preview.suggest", "Suggest settings for all art…", "sprite.suggestAll"));
    m_start = cure("preview.start", "Start Drawing", "tasks.draw");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 8, 24, 8);
    layout->setSpacing(8);
    layout->addStretch(1);
    layout->addWidget(m_picture, 1000);
    layout->addWidget(m_reason);
    layout->addWidget(m_cures, 0, Qt::AlignHCenter);
    layout->addWidget(m_start, 0, Qt::AlignHCenter);
    layout->addStretch(1);
    m_picture->hide();

    connect(&m_workspace.view(), &ViewState::currentAssetChanged, this, [this] { m_picture->setImage({}); });
    connect(&m_workspace.view(), &ViewState::currentBuiltChanged, this, &ExplainingPage::refresh);
    connect(&m_workspace.document(), &Document::structureChanged, this, &ExplainingPage::refresh);
}

void ExplainingPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ExplainingPage::refresh() {
    m_loading.cancel();
    const Asset* asset = m_workspace.view().currentAsset();
    if (!asset || !isVisible() || m_workspace.view().currentBuilt().artwork)
        return;
    m_reason->setText(whyNotConverted(m_workspace));
    m_cures->setVisible(cuttingMayCure(m_workspace));
    m_start->setVisible(!asset->hasFile());
    fetchUncut(m_loading, m_workspace.project(), *asset, [this](const std::shared_ptr<const Artwork>& whole) {
        m_picture->setImage(whole ? imageOf(whole->frames.front().picture) : QImage());
    });
}

} // namespace wolf
