#include "app/features/overview/cure_bar.h"

#include "app/features/overview/try_on.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/review/causes.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace wolf {
namespace {

QString storyOf(const Damage& damage, bool curable) {
    const std::vector<QString> causes = causesOf(damage);
    if (causes.empty())
        return "is exact.";
    return "has damage " + damageText(damage.figure) + ": " + QStringList(causes.begin(), causes.end()).join("; ") +
           (curable ? "." : ". No one setting lowers it much.");
}

} // namespace

CureBar::CureBar(Workspace& workspace, TryOn& tryOn, QAction* steer)
    : m_workspace(workspace), m_tryOn(tryOn), m_story(wrappedLabel("overview.story")), m_row(new QHBoxLayout),
      m_examining(workspace.document()) {
    // Of one height whatever it says, so that the cards stay where they are.
    m_story->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_story->setAlignment(Qt::AlignTop);
    auto* head = new QHBoxLayout;
    head->addWidget(m_story, 1);
    head->addWidget(actionButton(steer), 0, Qt::AlignTop);
    m_row->addStrut(QPushButton("X").sizeHint().height());
    m_row->setSpacing(4);
    m_row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addLayout(m_row);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(&workspace.view(), &ViewState::currentBuiltChanged, this, &CureBar::examine);
    connect(&workspace.document(), &Document::structureChanged, this, &CureBar::examine);
}

void CureBar::showEvent(QShowEvent* /*event*/) {
    examine();
}

void CureBar::examine() {
    m_examining.cancel();
    const Asset* asset = m_workspace.view().currentAsset();
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    if (!isVisible() || !asset)
        return;
    const QString name = m_workspace.project().snapshot.paths.underImages(asset->id) + ' ';
    if (!asset->hasFile() || !built.artwork || !built.converted)
        return showCures(name + (asset->hasFile() ? "has no result to judge." : "is not drawn yet."), {});
    showCures(name + "…", {});
    const auto project = std::make_shared<const Project>(m_workspace.project());
    m_examining.start([this, name, project, sprite = LoadedSprite{*asset, built.artwork}](const Job::Run& run) {
        const Damage damage = trialOf(sprite, project->paletteOf(sprite.asset)).damage;
        const auto cures = curesFor(*project, sprite, run.progress(1, [](int) {}));
        run.deliver([this, story = name + storyOf(damage, !cures.empty()), cures] { showCures(story, cures); });
    });
}

void CureBar::showCures(const QString& story, std::vector<Cure> cures) {
    m_story->setText(story);
    m_story->setToolTip(plainToolTip(story));
    for (QWidget* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->setObjectName({});
        button->deleteLater(); // It may be the one that is clicked.
    }
    m_cures = std::move(cures);
    for (const Cure& cure : m_cures) {
        const QString text = cure.label + " → " + damageText(cure.trial.damage.figure);
        auto* button = new QPushButton(QString(text).replace('&', "&&"));
        button->setObjectName("overview.cure." + cure.key);
        button->setToolTip(plainToolTip("In assets.toml: " + cure.key));
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, cure] {
            const QString id = m_workspace.view().currentId();
            m_workspace.document().edit(
                cure.label, meansAssets({id}, aspectsOfSetting(cure.key)),
                [&](const Project& project) { return changeSettings(project, {id}, cure.edit); });
        });
        m_row->insertWidget(static_cast<int>(m_buttons.size()), button);
        m_buttons << button;
    }
    // The best come first, and those with no room are offered once a better one is taken.
    int room = width();
    for (QWidget* button : std::as_const(m_buttons)) {
        room -= button->sizeHint().width() + m_row->spacing();
        button->setVisible(room >= 0 || button == m_buttons.front());
    }
}

bool CureBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        m_tryOn.end();
    if (event->type() != QEvent::Enter && event->type() != QEvent::FocusIn)
        return false;
    if (const qsizetype place = m_buttons.indexOf(static_cast<QWidget*>(watched)); place >= 0)
        m_tryOn.showTrial(m_workspace.view().currentId(), m_cures[place].trial);
    return false;
}

} // namespace wolf
