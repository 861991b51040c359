#include "app/features/scenes/device_tab.h"

#include "app/features/scenes/item_panel.h"
#include "app/features/scenes/scene_canvas.h"
#include "app/features/scenes/scene_commands.h"
#include "app/features/scenes/scene_session.h"
#include "app/features/scenes/tile_picker.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QStackedWidget>
#include <QToolButton>

namespace wolf {
namespace {

/// The scene as large as the panel is, as far as the system knows the size of the monitor.
class RealSizeView : public QWidget {
public:
    explicit RealSizeView(const SceneCanvas& canvas) : m_canvas(canvas) {
        setObjectName("scene.realSize");
        setAccessibleName("The scene at the panel's real size");
        setToolTip("The real size of a 1.8-inch panel, whose pixels are 0.219 mm apart");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(&canvas, &SceneCanvas::imageChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double inchesPerPixel = 0.219 / 25.4;
        const QImage& screen = m_canvas.image();
        if (screen.isNull())
            return;
        const QSizeF size = QSizeF(screen.size()) * inchesPerPixel * physicalDpiX();
        QImage scaled =
            screen.scaled((size * devicePixelRatioF()).toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(devicePixelRatioF());
        QPainter(this).drawImage(std::max(0, qRound((width() - size.width()) / 2)), 0, scaled);
    }

private:
    const SceneCanvas& m_canvas;
};

QLayout* sceneButtons(Shell& shell, const CommandIds& ids) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (const CommandId id : ids) {
        QToolButton* button = actionButton(shell.command(id));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    return row;
}

QWidget* sceneChooser(SceneSession& session) {
    QComboBox* box = calmComboBox("scene.shown", "Scene");
    QObject::connect(box, &QComboBox::activated, &session,
                     [&session, box](int row) { session.show(row > 0 ? box->itemText(row) : QString()); });
    const auto show = [&session, box] {
        QStringList names{"This sprite alone"};
        for (const WrittenScene& written : session.file().scenes)
            names << written.scene.name;
        setItems(*box, names);
        box->setCurrentIndex(session.scene() ? static_cast<int>(names.lastIndexOf(session.scene()->name)) : 0);
    };
    QObject::connect(&session, &SceneSession::changed, box, show);
    show();
    return box;
}

QWidget* snapChooser(SceneSession& session) {
    QComboBox* box = calmComboBox("scene.snap", "Snapping");
    box->setToolTip("Hold Ctrl to drag freely");
    box->addItem("Snap to edges", snapToEdges);
    for (const int grid : {4, 8, 16})
        box->addItem(QString("Grid of %1").arg(grid), grid);
    box->addItem("No snapping", snapToNothing);
    QObject::connect(box, &QComboBox::activated, &session,
                     [&session, box] { session.setSnap(box->currentData().toInt()); });
    return box;
}

/// What is under the list of scenes while one is shown.
QWidget* sceneTools(SceneSession& session, const SceneCanvas& canvas) {
    QLabel* commands = plainLabel("scene.commands");
    commands->setToolTip("Draw commands: one for each sprite or tile. The engine drops those past its limit.");
    QToolButton* paint = largeButton(session.shell().command("scene.paint"));
    paint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* below = new QStackedWidget;
    below->addWidget(new RealSizeView(canvas));
    below->addWidget(makeTilePicker(session));
    auto* tools = new QWidget;
    auto* column = new QVBoxLayout(tools);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(sceneButtons(session.shell(), {"scene.restart", "scene.play", "scene.step"}));
    column->addWidget(snapChooser(session));
    column->addWidget(commands);
    column->addWidget(paint);
    column->addWidget(below, 1);
    tools->hide();
    QObject::connect(&session, &SceneSession::changed, tools, [=, &session] {
        const int count = session.stage().commandCount;
        tools->setVisible(session.scene() != nullptr);
        const std::optional<int> most = session.stage().renderer->maxDrawCommands();
        commands->setVisible(most.has_value());
        commands->setText(QString("%1 of %2 draws").arg(count).arg(most.value_or(count)));
        setTone(*commands, count > most.value_or(count) ? std::optional(Tone::Error) : std::nullopt);
        paint->setVisible(session.hasTilesSelected());
        below->setCurrentIndex(session.hasTilesSelected() ? 1 : 0);
    });
    return tools;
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
    if (session.paintsFloor())
        return {"Drag to paint with the chosen tile. The right button erases, Alt picks, and Esc ends.",
                Tone::MutedText};
    return {"Drag in sprites, clips and variants from the tree, and move them here.", Tone::MutedText};
}

} // namespace

QWidget* makeDeviceTab(Shell& shell, QWidget* spriteAlone) {
    auto* session = new SceneSession(shell);
    addSceneCommands(*session);
    auto* canvas = new SceneCanvas(*session);
    auto* scenePage = new QWidget;
    auto* row = new QHBoxLayout(scenePage);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(canvas, 1);
    row->addWidget(new ItemPanel(*session));
    auto* pages = new QStackedWidget;
    pages->addWidget(spriteAlone);
    pages->addWidget(scenePage);

    auto* side = new QWidget;
    side->setFixedWidth(136);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(sceneChooser(*session));
    column->addLayout(sceneButtons(shell, {"scene.new", "scene.settings", "scene.delete"}));
    column->addWidget(sceneTools(*session, *canvas), 1);
    column->addStretch();

    QLabel* advice = wrappedLabel("scene.advice");
    advice->setContentsMargins(6, 0, 6, 0);
    advice->setAlignment(Qt::AlignTop);
    advice->setFixedHeight(2 * advice->fontMetrics().lineSpacing() + 2);
    advice->hide();
    QObject::connect(session, &SceneSession::changed, advice, [=] {
        const auto [text, tone] = sceneAdvice(*session);
        pages->setCurrentIndex(session->scene() ? 1 : 0);
        advice->setText(text);
        advice->setVisible(!text.isEmpty());
        setTone(*advice, tone);
    });

    auto* tab = new QWidget;
    auto* layout = new QGridLayout(tab);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(side, 0, 0);
    layout->addWidget(pages, 0, 1);
    layout->addWidget(advice, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    // Children die in order, so the session outlives the widgets that refer to it.
    session->setParent(tab);
    return tab;
}

} // namespace wolf
