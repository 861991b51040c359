#include "app/features/timeline/timeline.h"

#include "app/features/timeline/clip_editor.h"
#include "app/features/timeline/frame_cards.h"
#include "app/features/timeline/frame_strip.h"
#include "app/features/timeline/player.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/changes/drawing/drawing_edits.h"

#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace wolf {
namespace {

QString stillPictureHint(const Asset* asset) {
    return QString("This sprite is a still picture.") +
           (asset && framesMoveInFile(*asset) ? " In Draw, Alt+N gives it a second frame." : "");
}

} // namespace

Timeline::Timeline(Shell& shell)
    : m_shell(shell), m_workspace(shell.workspace()), m_player(new Player(m_workspace, this)),
      m_frames(new FrameStrip(*m_player)), m_editor(new ClipEditor(shell, *m_player, *m_frames)),
      m_editing(new QWidget), m_clips(calmComboBox("timeline.clip", "Clip")),
      m_duration(numberField(0, longestFrameMs)), m_style(calmComboBox("timeline.style", "How the clip plays")),
      m_summary(plainLabel("timeline.summary")), m_hint(hintLabel({})) {
    const auto columnIn = [](QWidget* widget) {
        auto* column = new QVBoxLayout(widget);
        column->setContentsMargins({});
        column->setSpacing(3);
        return column;
    };
    auto* controls = new QWidget;
    controls->setFixedWidth(204);
    QVBoxLayout* column = columnIn(controls);
    column->addLayout(makeTransport());
    m_editor->addCommands();
    column->addWidget(m_editing);
    column->addWidget(m_summary);
    column->addStretch();
    QVBoxLayout* editing = columnIn(m_editing);
    editing->addLayout(makeClipRow());
    editing->addLayout(makeTimingRow());

    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(6, 4, 6, 4);
    row->addWidget(controls);
    row->addWidget(m_frames, 1);
    m_frames->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_frames->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addWidget(page);
    addWidget(makeEmptyPage(shell.command("animation.cut")));

    connect(m_frames, &FrameStrip::chosenChanged, this, &Timeline::showTiming);
    connect(m_frames, &QWidget::customContextMenuRequested, this, &Timeline::offerCommands);
    connect(m_player, &Player::holdsChanged, this, &Timeline::showClips);
    connect(m_player, &Player::holdsChanged, this, &Timeline::showFrames);
    connect(m_player, &Player::holdsChanged, &shell, &Shell::updateCommands);
    connect(m_player, &Player::stateChanged, this, &Timeline::showState);
    connect(&m_workspace.view().effect(), &ShownEffect::coloursChanged, m_frames->viewport(),
            qOverload<>(&QWidget::update));
    connect(&shell, &Shell::viewChanged, this, [this] { m_player->setResting(m_shell.currentView() == "draw"); });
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
    const auto canPlay = [this] { return m_player->canPlay() || m_player->isPlaying(); };
    const auto hasFrames = [this] { return m_player->positionCount() > 1; };
    const auto clipCount = [this] {
        const auto& converted = m_workspace.view().currentBuilt().converted;
        return converted ? static_cast<int>(converted->clips.size()) : 0;
    };
    const auto hasClips = [this, clipCount] { return clipCount() > 1 || m_player->showsAllFrames(); };
    const auto stepClip = [this, clipCount](int by) {
        m_player->showClip((m_workspace.view().currentClip() + by + clipCount()) % clipCount());
    };
    m_play = add("animation.play", "&Play or Pause", Qt::Key_Return, "play", canPlay, [this] {
        if (m_player->isResting())
            m_shell.command("draw.loopPreview")->toggle();
        else
            m_player->setPlaying(!m_player->isPlaying());
    });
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
    row->setSpacing(2);
    for (QAction* action : {previous, m_play, next, m_loop}) {
        QToolButton* button = actionButton(action);
        button->setIconSize({20, 20});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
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
    row->addWidget(m_clips, 1);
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
    connect(m_frames, &QListView::doubleClicked, duration, &QAction::trigger);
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
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(field, 1);
    }
    return row;
}

void Timeline::offerCommands(QPoint at) {
    auto* menu = new QMenu(this);
    menu->setObjectName("timeline.menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const CommandId id :
         CommandIds{"animation.duration", "animation.newClip", "animation.addToClip", "animation.removeFromClip"})
        menu->addAction(m_shell.command(id));
    menu->addSeparator();
    for (const CommandId id : CommandIds{"draw.addFrame", "draw.duplicateFrame", "draw.deleteFrame"}) {
        if (m_shell.command(id)->isEnabled())
            menu->addAction(m_shell.command(id));
    }
    menu->popup(m_frames->viewport()->mapToGlobal(at));
}

QWidget* Timeline::makeEmptyPage(QAction* cut) {
    auto* button = new QPushButton("Cut into frames…");
    connect(button, &QPushButton::clicked, cut, &QAction::trigger);
    connect(cut, &QAction::enabledChanged, button, &QWidget::setVisible);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(m_hint);
    layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch();
    button->setVisible(cut->isEnabled());
    return page;
}

// Enter plays, except where it already means something: in a field, or on a row to open.
bool Timeline::eventFilter(QObject* watched, QEvent* event) {
    // The duration of a frame that is passing cannot be typed.
    if (watched == m_duration && event->type() == QEvent::KeyPress && m_frames->chosen().size() < 2)
        m_player->setPlaying(false);
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const auto* focus = static_cast<QWidget*>(watched);
    const bool opensRows =
        qobject_cast<const QAbstractItemView*>(focus) && focus != m_frames && !focus->objectName().startsWith("tree");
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
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    auto [cards, summary] = frameCardsOf(m_workspace, *m_player);
    setCurrentIndex(cards.empty() ? 1 : 0);
    m_hint->setText(built.converted ? stillPictureHint(m_workspace.view().currentAsset())
                                    : "Select an animation to see its frames and play it.");
    m_summary->setText(summary);
    const QString listed = m_workspace.view().currentId() + '\n' + m_player->clip().tag + QString::number(cards.size());
    m_frames->setCards(std::move(cards));
    if (std::exchange(m_listed, listed) != listed)
        m_frames->choose({});
}

void Timeline::showState() {
    bool plays = m_player->isPlaying();
    if (m_player->isResting()) { // In the Draw tab the small preview plays instead.
        const QAction* loopPreview = m_shell.command("draw.loopPreview");
        connect(loopPreview, &QAction::toggled, this, &Timeline::showState, Qt::UniqueConnection);
        plays = loopPreview->isChecked() && m_player->canPlay();
    }
    if (m_play->data() != plays) {
        m_play->setData(plays);
        m_play->setIcon(icon(plays ? "pause" : "play"));
        m_shell.updateCommands();
    }
    m_loop->setChecked(m_player->loops());
    m_frames->showPosition();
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

void installTimeline(Shell& shell) {
    shell.addDock(DockPlace::Bottom, "timeline", "Timeline", new Timeline(shell));
}

} // namespace wolf
