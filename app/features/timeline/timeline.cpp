#include "app/features/timeline/timeline.h"

#include "app/features/timeline/clip_bars.h"
#include "app/features/timeline/clip_editor.h"
#include "app/features/timeline/frame_cards.h"
#include "app/features/timeline/frame_strip.h"
#include "app/features/timeline/player.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"

#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace wolf {

Timeline::Timeline(Shell& shell, RowsInstaller installLayers)
    : m_shell(shell), m_workspace(shell.workspace()), m_player(new Player(m_workspace, this)),
      m_frames(new FrameStrip(*m_player, m_workspace.view(), FrameStrip::Lists::Frames)),
      m_steps(new FrameStrip(*m_player, m_workspace.view(), FrameStrip::Lists::Steps)),
      m_editor(new ClipEditor(shell, *m_player, *m_frames, *m_steps)), m_editing(new QWidget),
      m_clips(calmComboBox("timeline.clip", "Clip")), m_duration(numberField(0, longestFrameMs)),
      m_style(calmComboBox("timeline.style", "How the clip plays")), m_summary(mutedLabel("timeline.summary")),
      m_stepsRow(new QWidget), m_stepsTitle(new QLabel) {
    auto* controls = new QHBoxLayout;
    controls->setSpacing(10);
    controls->addLayout(makeTransport());
    m_editor->addCommands();
    auto* editing = new QHBoxLayout(m_editing);
    editing->setContentsMargins({});
    editing->addLayout(makeClipRow());
    editing->addLayout(makeTimingRow());
    controls->addWidget(m_editing);
    controls->addWidget(m_summary, 1);
    auto* ofFile = new QHBoxLayout;
    ofFile->setSpacing(0);
    for (const CommandId id : CommandIds{"draw.addFrame", "draw.duplicateFrame", "draw.deleteFrame"})
        ofFile->addWidget(actionButton(shell.command(id)));
    controls->addLayout(ofFile);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 3, 6, 0);
    column->setSpacing(3);
    column->addLayout(controls);
    column->addLayout(makeRows(installLayers), 1);
    column->addStretch();

    connect(m_player, &Player::holdsChanged, this, &Timeline::showClips);
    connect(m_player, &Player::holdsChanged, this, &Timeline::showFrames);
    connect(m_player, &Player::holdsChanged, &shell, &Shell::updateCommands);
    connect(m_player, &Player::stateChanged, this, &Timeline::showState);
    connect(&m_workspace.view().effect(), &ShownEffect::coloursChanged, m_frames->viewport(),
            qOverload<>(&QWidget::update));
    connect(&shell, &Shell::viewChanged, this, [this] {
        if (m_shell.currentView() != "sprite")
            m_player->setPlaying(false);
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* old, QWidget* now) {
        if (old)
            old->removeEventFilter(this);
        if (now)
            now->installEventFilter(this);
    });
    showClips();
    showFrames();
    showState();
}

QLayout* Timeline::makeTransport() {
    const auto add = [this](CommandId id, const QString& text, const QKeySequence& key, const QString& icon,
                            const std::function<bool()>& enabled, const std::function<void()>& run) {
        return m_shell.addCommand(Menu::Animation, {id, text, key, icon, Needs::Asset, enabled}, run);
    };
    const auto canPlay = [this] {
        return m_shell.currentView() == "sprite" && (m_player->canPlay() || m_player->isPlaying());
    };
    const auto hasFrames = [this] { return m_player->positionCount() > 1; };
    const auto clipCount = [this] {
        const auto& converted = m_workspace.view().currentBuilt().converted;
        return converted ? static_cast<int>(converted->clips.size()) : 0;
    };
    const auto hasClips = [this, clipCount] { return clipCount() > 1 || m_player->showsAllFrames(); };
    const auto stepClip = [this, clipCount](int by) {
        m_player->showClip((m_workspace.view().currentClip() + by + clipCount()) % clipCount());
    };
    m_play = add("animation.play", "&Play or Pause", Qt::Key_Return, "play", canPlay,
                 [this] { m_player->setPlaying(!m_player->isPlaying()); });
    m_play->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    QAction* previous = add("animation.previous", "P&revious Frame", Qt::Key_Comma, "frame-previous", hasFrames,
                            [this] { m_player->step(-1); });
    QAction* next =
        add("animation.next", "&Next Frame", Qt::Key_Period, "frame-next", hasFrames, [this] { m_player->step(1); });
    m_loop = add("animation.loop", "&Loop the Preview", Qt::CTRL | Qt::Key_L, "loop", canPlay,
                 [this] { m_player->setLoops(!m_player->loops()); });
    m_loop->setCheckable(true);
    add("animation.previousClip", "Previous Clip", Qt::CTRL | Qt::Key_Comma, {}, hasClips, [=] { stepClip(-1); });
    add("animation.nextClip", "Next Clip", Qt::CTRL | Qt::Key_Period, {}, hasClips, [=] { stepClip(1); });

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : {previous, m_play, next, m_loop})
        row->addWidget(actionButton(action));
    return row;
}

QLayout* Timeline::makeClipRow() {
    connect(m_clips, &QComboBox::activated, this, [this](int row) {
        if (row > 0 && row == m_clips->count() - 1)
            m_player->showAllFrames();
        else
            m_player->showClip(row);
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    m_clips->setFixedWidth(120);
    row->addWidget(m_clips);
    for (const CommandId id : CommandIds{"animation.newClip", "animation.renameClip", "animation.deleteClip"})
        row->addWidget(actionButton(m_shell.command(id)));
    return row;
}

QLayout* Timeline::makeTimingRow() {
    m_duration->setObjectName("timeline.duration");
    m_duration->setAccessibleName("Duration of the chosen frames");
    m_duration->setToolTip("How long the chosen frames last (P).\nShift+click, Ctrl+click and Ctrl+A choose several.");
    m_duration->setSuffix(" ms");
    m_duration->setSpecialValueText("Mixed");
    m_duration->setSingleStep(10);
    m_duration->setKeyboardTracking(false);
    connect(m_duration, &QSpinBox::valueChanged, this, [this](int ms) {
        if (ms > 0)
            m_editor->setDuration(ms);
        m_shownMs = -1;
        showTiming();
    });
    QAction* duration = m_shell.command("animation.duration");
    for (const FrameStrip* strip : {m_frames, m_steps})
        connect(strip, &QListView::doubleClicked, duration, &QAction::trigger);
    connect(duration, &QAction::triggered, this, [this] {
        m_shell.showDock("timeline");
        m_duration->setFocus();
        m_duration->selectAll();
    });

    m_style->addItems({"Loop", "One shot"});
    m_style->setToolTip("Whether the game repeats the clip, or stops on its last frame");
    connect(m_style, &QComboBox::activated, this, [this](int row) {
        m_editor->setStyle(row == 0 ? PlayStyle::Loop : PlayStyle::OneShot);
        showTiming();
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* field : std::initializer_list<QWidget*>{m_duration, m_style}) {
        field->setFixedWidth(84);
        row->addWidget(field);
    }
    return row;
}

QLayout* Timeline::makeRows(RowsInstaller installLayers) {
    auto* bars = new ClipBars(*m_player, m_workspace.view(), *m_frames);
    connect(bars, &ClipBars::clicked, m_frames, qOverload<>(&QWidget::setFocus));
    connect(bars, &ClipBars::doubleClicked, m_shell.command("animation.renameClip"), &QAction::trigger);
    connect(bars, &QWidget::customContextMenuRequested, this, [this, bars](QPoint at) {
        offerCommands({CommandIds{"animation.renameClip", "animation.deleteClip"}, CommandIds{"animation.newClip"}},
                      bars->mapToGlobal(at));
    });
    for (FrameStrip* strip : {m_frames, m_steps}) {
        connect(strip, &FrameStrip::chosenChanged, this, &Timeline::showTiming);
        connect(strip, &FrameStrip::used, this, &Timeline::showTiming);
    }
    const CommandIds ofClips{"animation.duration", "animation.newClip", "animation.addToClip",
                             "animation.removeFromClip"};
    connect(m_frames, &QWidget::customContextMenuRequested, this, [this, ofClips](QPoint at) {
        offerCommands({ofClips,
                       CommandIds{"draw.addFrame", "draw.duplicateFrame", "draw.deleteFrame", "draw.frameEarlier",
                                  "draw.frameLater"},
                       CommandIds{"draw.flipLeftRight", "draw.flipTopBottom"}},
                      m_frames->viewport()->mapToGlobal(at));
    });
    // A step belongs to its clip, so its menu has nothing that changes the file's frames.
    connect(m_steps, &QWidget::customContextMenuRequested, this, [this, ofClips](QPoint at) {
        offerCommands({ofClips, CommandIds{"animation.earlierInClip", "animation.laterInClip"}},
                      m_steps->viewport()->mapToGlobal(at));
    });
    m_stepsTitle->setForegroundRole(QPalette::PlaceholderText);
    m_steps->setAccessibleDescription("Drag steps to change the clip's order. Delete takes them out of the clip.");
    m_stepsTitle->setToolTip(m_steps->accessibleDescription());
    auto* steps = new QHBoxLayout(m_stepsRow);
    steps->setContentsMargins(4, 1, 0, 3);
    steps->addWidget(m_stepsTitle);
    steps->addWidget(m_steps, 1);

    auto* rows = new QGridLayout;
    rows->setSpacing(0);
    rows->addWidget(bars, 0, 1);
    rows->addWidget(m_frames, 1, 1);
    rows->addWidget(m_stepsRow, 3, 0, 1, 2);
    rows->setColumnStretch(1, 1);
    rows->setRowStretch(2, 1);
    m_hasLayers = installLayers(m_shell, *rows, 2, *m_frames, [this](int frame) { m_player->goToFrame(frame); });
    return rows;
}

void Timeline::offerCommands(const QList<CommandIds>& groups, QPoint at) {
    QMenu* menu = m_shell.contextMenu(groups);
    menu->setObjectName("timeline.menu");
    menu->popup(at);
}

bool Timeline::hasRows() const {
    return m_frames->model()->rowCount() > 0 || m_hasLayers();
}

// Enter plays, except where it already means something: in a field, or on a row to open.
bool Timeline::eventFilter(QObject* watched, QEvent* event) {
    // The duration of a frame that is passing cannot be typed.
    if (watched == m_duration && event->type() == QEvent::KeyPress && !m_editor->hasPicks())
        m_player->setPlaying(false);
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const auto* focus = static_cast<QWidget*>(watched);
    const bool opensRows = qobject_cast<const QAbstractItemView*>(focus) && !isAncestorOf(focus) &&
                           !focus->objectName().startsWith("tree");
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) &&
        (opensRows || focus->testAttribute(Qt::WA_InputMethodEnabled)))
        event->accept();
    return false;
}

void Timeline::showClips() {
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    QStringList names;
    if (built.converted)
        for (const Clip& clip : built.converted->clips)
            names << (clip.tag.isEmpty() ? clip.symbol : clip.tag);
    m_editing->setVisible(!names.isEmpty());
    if (!names.isEmpty() && built.artwork && !built.artwork->tags.empty())
        names << "All frames";
    setItems(*m_clips, names);
    m_clips->setCurrentIndex(m_player->showsAllFrames() ? m_clips->count() - 1 : m_workspace.view().currentClip());
    m_clips->setToolTip(m_player->showsAllFrames()
                            ? QString()
                            : m_workspace.project().target().inCode(m_player->clip().symbol, SymbolGroup::Clip));
}

void Timeline::showFrames() {
    auto [frames, steps, summary] = frameCardsOf(m_workspace, *m_player);
    m_summary->setText(frames.empty() ? QString() : summary);
    // The row stays while a frame of no clip is shown, so that the canvas keeps its size.
    m_stepsRow->setVisible(m_player->showsNamedClip() || m_player->showsAllFrames());
    m_stepsTitle->setText(steps.empty() ? "Click a bar to see its clip." : "Plays");
    m_frames->setHidden(frames.empty());
    m_frames->setCards(std::move(frames));
    m_steps->setCards(std::move(steps));
}

void Timeline::showState() {
    const bool plays = m_player->isPlaying();
    if (m_play->data() != plays) {
        m_play->setData(plays);
        m_play->setIcon(icon(plays ? "pause" : "play"));
        m_shell.updateCommands();
    }
    m_loop->setChecked(m_player->loops());
    for (FrameStrip* strip : {m_frames, m_steps}) {
        strip->showPosition();
        strip->dropPicksWithoutPosition();
    }
    showTiming();
}

void Timeline::showTiming() {
    const int ms = m_editor->duration().value_or(0);
    // Only a change is shown, so that playing leaves alone what is being typed.
    if (std::exchange(m_shownMs, ms) != ms) {
        const QSignalBlocker quiet(m_duration);
        m_duration->setValue(m_shownMs);
    }
    m_style->setCurrentIndex(m_player->showsAllFrames() ? -1 : m_player->clip().looping ? 0 : 1);
    m_style->setEnabled(!m_player->showsAllFrames());
}

void installTimeline(Shell& shell, RowsInstaller installLayers) {
    auto* timeline = new Timeline(shell, installLayers);
    shell.addDock(DockPlace::Bottom, {"timeline", "Timeline", {"sprite"}, [timeline] { return timeline->hasRows(); }},
                  timeline);
}

} // namespace wolf
