#include "app/features/scenes/scene_page.h"

#include "app/features/scenes/item_panel.h"
#include "app/features/scenes/scene_canvas.h"
#include "app/features/scenes/scene_commands.h"
#include "app/features/scenes/scene_session.h"
#include "app/features/scenes/scene_tiles.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolBar>
#include <QToolButton>

namespace wolf {
namespace {

/// The scene as large as the panel is, as far as the system knows the size of the monitor. It shrinks to fit.
class RealSizeView : public QWidget {
public:
    explicit RealSizeView(const SceneCanvas& canvas) : m_canvas(canvas) {
        setObjectName("scene.realSize");
        setMinimumSize(40, 40);
        setAccessibleName("The scene at the panel's real size");
        setToolTip("The real size of a 1.8-inch panel, whose pixels are 0.219 mm apart");
        connect(&canvas, &SceneCanvas::imageChanged, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {240, 190}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double inchesPerPixel = 0.219 / 25.4;
        const QImage& screen = m_canvas.image();
        if (screen.isNull())
            return;
        const QRect title(8, 0, width(), fontMetrics().height() + 12);
        const QSizeF real = QSizeF(screen.size()) * inchesPerPixel * physicalDpiX();
        const double share =
            std::clamp(std::min(width() / real.width(), (height() - title.height()) / real.height()), 0.01, 1.0);
        const QSizeF size = real * share;
        QImage scaled =
            screen.scaled((size * devicePixelRatioF()).toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(this);
        painter.drawText(title, Qt::AlignVCenter,
                         share < 1 ? QString("%1% of real size").arg(qRound(share * 100)) : QString("Real size"));
        painter.drawImage(std::max(0, qRound((width() - size.width()) / 2)),
                          title.height() + std::max(0, qRound((height() - title.height() - size.height()) / 2) - 4),
                          scaled);
    }

private:
    const SceneCanvas& m_canvas;
};

QWidget* sceneChooser(SceneSession& session) {
    QComboBox* box = calmComboBox("scene.shown", "Scene");
    box->setFixedWidth(140);
    QObject::connect(box, &QComboBox::activated, &session,
                     [&session, box](int row) { session.show(box->itemText(row)); });
    QObject::connect(&session, &SceneSession::changed, box, [&session, box] {
        QStringList names;
        for (const WrittenScene& written : session.file().scenes)
            names << written.scene.name;
        setItems(*box, names);
        box->setCurrentIndex(static_cast<int>(names.indexOf(session.shownName())));
    });
    return box;
}

QWidget* snapChooser(SceneSession& session) {
    QComboBox* box = calmComboBox("scene.snap", "Snapping");
    box->setFixedWidth(120);
    box->setToolTip("Hold Ctrl to drag freely");
    box->addItem("Snap to edges", snapToEdges);
    for (const int grid : {4, 8, 16})
        box->addItem(QString("Grid of %1").arg(grid), grid);
    box->addItem("No snapping", snapToNothing);
    QObject::connect(box, &QComboBox::activated, &session,
                     [&session, box] { session.setSnap(box->currentData().toInt()); });
    return box;
}

QWidget* sceneBar(SceneSession& session) {
    QToolBar* bar = optionBar("Scene tools");
    const auto add = [bar, &session](const CommandIds& ids) {
        for (const CommandId id : ids) {
            QAction* action = session.shell().command(id);
            bar->addAction(action);
            bar->widgetForAction(action)->setObjectName(id.name() + ".button");
        }
        bar->addSeparator();
    };
    bar->addWidget(sceneChooser(session));
    add({"scene.new", "scene.settings", "scene.delete"});
    add({"scene.restart", "scene.play", "scene.step"});
    add({"scene.paint"});
    bar->addWidget(snapChooser(session));

    QLabel* commands = mutedLabel("scene.commands");
    commands->setToolTip("Draw commands: one for each sprite or tile. The engine drops those past its limit.");
    commands->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    commands->setMargin(4);
    bar->addWidget(barSpacer());
    bar->addWidget(commands);
    QObject::connect(&session, &SceneSession::changed, commands, [commands, &session] {
        const int count = session.stage().commandCount;
        const std::optional<int> most = session.scene() ? session.stage().renderer->maxDrawCommands() : std::nullopt;
        commands->setText(most ? QString("%1 of %2 draws").arg(count).arg(*most) : QString());
        setTone(*commands, count > most.value_or(count) ? std::optional(Tone::Error) : std::nullopt);
    });
    return bar;
}

/// The selected item's fault comes first.
std::pair<QString, std::optional<Tone>> sceneAdvice(const SceneSession& session) {
    const std::vector<SceneFault>& faults = session.faults();
    const auto own = std::ranges::find(faults, session.selected(), &SceneFault::item);
    if (!faults.empty())
        return {sentence((own == faults.end() ? faults.front() : *own).message), Tone::Warning};
    if (const Diagnostics& problems = session.file().problems; !problems.empty()) {
        const Location& place = problems.front().location;
        return {QString("%1:%2: ").arg(place.file).arg(place.line) + problems.front().message, Tone::Warning};
    }
    if (!session.scene())
        return {};
    if (session.stage().map)
        return {"Drag in sprites from the tree, and move them here. Drag the map to move the camera.", Tone::MutedText};
    return {"Drag in sprites, clips and variants from the tree, and move them here.", Tone::MutedText};
}

QLabel* adviceLabel(SceneSession& session) {
    QLabel* advice = wrappedLabel("scene.advice");
    advice->setContentsMargins(8, 4, 8, 4);
    QObject::connect(&session, &SceneSession::changed, advice, [advice, &session] {
        const auto [text, tone] = sceneAdvice(session);
        advice->setText(text);
        setTone(*advice, tone);
    });
    return advice;
}

QWidget* scenePage(SceneSession& session, SceneCanvas* canvas) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(sceneBar(session));
    column->addWidget(canvas, 1);
    column->addWidget(adviceLabel(session));
    page->setFocusProxy(canvas);
    canvas->setMargin(12);
    canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(canvas, &QWidget::customContextMenuRequested, canvas,
                     [&session, canvas](QPoint at) { offerSceneCommands(session, canvas->mapToGlobal(at)); });
    return page;
}

QWidget* noScenePage(SceneSession& session) {
    QLabel* fault = adviceLabel(session);
    fault->setObjectName("scene.fault");
    fault->setAlignment(Qt::AlignCenter);
    QToolButton* create = largeButton(session.shell().command("scene.new"));
    create->setObjectName("scene.first");
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    column->addStretch();
    column->addWidget(headingLabel("No scene yet", 1.5));
    column->addWidget(hintLabel("A scene is a mock-up of the game's screen, in which your sprites play together."));
    column->addWidget(create, 0, Qt::AlignHCenter);
    column->addWidget(fault);
    column->addStretch();
    return page;
}

} // namespace

void installScenes(Shell& shell) {
    auto* session = new SceneSession(shell);
    session->setParent(&shell);
    addSceneCommands(*session);
    auto* canvas = new SceneCanvas(*session);
    shell.addPage("scene", scenePage(*session, canvas));
    shell.addPage("scene", noScenePage(*session), [session] { return !session->scene(); });

    const auto isShown = [session] { return session->scene() != nullptr; };
    shell.addInspectorPage({"scene", "Scene", {"scene"}, isShown, true}, new ItemPanel(*session));
    shell.addDock(DockPlace::LeftBottom, {"realSize", "Real Size", {"scene"}, isShown}, new RealSizeView(*canvas));
    shell.addDock(DockPlace::RightBottom,
                  {"tiles", "Tiles", {"scene"}, [session] { return session->hasTilesSelected(); }},
                  makeSceneTiles(*session));
}

} // namespace wolf
