#include "app/features/cutting/proposal_dialog.h"

#include "app/shell/shell.h"
#include "app/widgets/card_list.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/widgets/setting_control.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/assets/cut_edits.h"
#include "core/settings/settings_table.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

#include <algorithm>

namespace wolf {
namespace {

constexpr int cardPictureSide = 96;
constexpr int repaintMs = 33;

QString acceptTextOf(const Proposals& proposals) {
    return proposals.added.isEmpty() ? "Apply" : proposals.replaced.isEmpty() ? "Add" : "Replace";
}

QImage stillOf(const Artwork& artwork) {
    constexpr int side = 2 * cardPictureSide;
    const QImage image = imageOf(artwork.frames.front().picture);
    return std::max(image.width(), image.height()) <= side
               ? image
               : image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// Whether it is worth a look: a guess that is not sure was taken, or passed over.
bool isInDoubt(const Proposal& item) {
    const int chosen = item.chosen();
    return item.hasGuesses() && !item.options.front().isSure() && (chosen == 0 || !item.isTaken());
}

QString filesText(const QString& first, const Proposal& item) {
    return first + (item.files.size() > 1 ? " to " + item.files.back().section('/', -1) : QString());
}

} // namespace

ProposalDialog::ProposalDialog(Shell& shell, Proposals proposals, const QString& title)
    : FormDialog(&shell, title, acceptTextOf(proposals)), m_proposals(std::move(proposals)),
      m_shown(m_proposals.items.size()),
      m_list(new CardList("sheet.cards", "The files and what they become", cardPictureSide, 160)),
      m_name(wrappedLabel("sheet.name")), m_options(calmComboBox("sheet.guess", "What it is")),
      m_reason(wrappedLabel("sheet.reason")), m_leaveOut(new QPushButton("&Leave Out All That Fail")),
      m_building(shell.workspace().document()) {
    setObjectName("sheet");
    resize(QSize(1020, 640).boundedTo(shell.size() - QSize(40, 60)));
    m_list->setWrapping(true);
    auto* body = new QWidget;
    body->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* columns = new QHBoxLayout(body);
    columns->setContentsMargins({});
    columns->addWidget(m_list, 1);
    columns->addWidget(makeDetails());
    rows().addRow(body);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& card) {
        if (!card.isValid() || m_cards[card.row()] == m_current)
            return;
        m_current = m_cards[card.row()];
        m_list->mark(card.row());
        showDetails(true);
    });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (std::exchange(m_hasNews, false)) {
            showCards();
            showDetails(false);
        }
        m_list->viewport()->update();
    });
    timer->start(repaintMs);
    m_clock.start();
    rebuild();
    showDetails(true);
    m_list->setFocus();
}

QWidget* ProposalDialog::makeDetails() {
    auto* details = new QWidget;
    details->setFixedWidth(310);
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const char* key : {"kind", "size", "frames", "margin", "spacing", "transparent", "shrink", "resize", "trim"}) {
        const Setting* field = findSetting(key);
        QWidget* control = addSettingControl(*form, *field, "sheet.", [this, field](const QString& value) {
            enter(*field, value);
            // The field has its last value again, but the Enter that was refused must not accept the sheet.
            QTimer::singleShot(0, this, [this] {
                m_objection.clear();
                recheck();
            });
        });
        // Enter accepts the sheet, so the result has to show before it.
        if (auto* line = qobject_cast<QLineEdit*>(control))
            connect(line, &QLineEdit::textEdited, this,
                    [this, field](const QString& text) { enter(*field, text.trimmed()); });
        m_controls.emplace_back(field, control);
    }
    m_reason->setAlignment(Qt::AlignTop);
    m_reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_leaveOut->setObjectName("sheet.leaveOut");
    m_leaveOut->setAutoDefault(false);
    m_leaveOut->setToolTip("They stay in the project as reference art, and can be cut later.");
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(6, 0, 0, 0);
    column->addWidget(m_name);
    column->addWidget(m_options);
    column->addLayout(form);
    column->addWidget(m_reason, 1);
    column->addWidget(m_leaveOut);
    details->setEnabled(!m_proposals.items.empty() && m_proposals.project.assetsTomlParsed);

    connect(m_options, &QComboBox::activated, this, [this](int option) {
        if (const Proposal* item = currentItem(); option < std::ssize(item->options)) {
            change(m_current, item->options[option].settings);
            rebuild();
            showDetails(true);
        }
    });
    connect(m_leaveOut, &QPushButton::clicked, this, &ProposalDialog::leaveOutFailing);
    return details;
}

bool ProposalDialog::run() {
    const bool accepted = ask([this] { return verdict(); });
    m_building.cancel();
    return accepted;
}

Proposal* ProposalDialog::currentItem() {
    return m_current < m_proposals.items.size() ? &m_proposals.items[m_current] : nullptr;
}

Card ProposalDialog::cardAt(std::size_t position) const {
    const Proposal& item = m_proposals.items[position];
    const Shown& shown = m_shown[position];
    const int chosen = item.chosen();
    Card card{.title = filesText(item.files.front().section('/', -1), item)};
    if (!shown.result.fault.isEmpty())
        card.detail = "⚠ does not export";
    else if (!item.settings.declared.runtime)
        card.detail = item.leftOut().words;
    else
        card.detail = shown.result.summary + (isInDoubt(item) && !shown.isStale ? "?" : "");
    card.tip = filesText(item.files.front(), item) + (chosen < 0 ? QString() : '\n' + item.options[chosen].words);
    card.marked = position == m_current;
    if (!shown.result.parts.empty() || !shown.still.isNull()) {
        card.picture = [this, &shown] {
            const std::int64_t ticks = m_clock.elapsed() * 1000 / m_proposals.project.device.tickMicroseconds;
            return shown.result.parts.empty() ? shown.still : imageOf(playedPicture(shown.result, ticks));
        };
    }
    return card;
}

void ProposalDialog::showCards() {
    m_cards = standingItems(m_proposals.items);
    if (!m_cards.empty() && std::ranges::count(m_cards, m_current) == 0)
        m_current = m_cards.front();
    std::vector<Card> cards;
    cards.reserve(m_cards.size());
    for (const std::size_t item : m_cards)
        cards.push_back(cardAt(item));
    m_list->setCards(std::move(cards));
    const auto row = static_cast<int>(std::ranges::find(m_cards, m_current) - m_cards.begin());
    if (m_list->currentIndex().row() != row)
        m_list->setCurrentIndex(m_list->model()->index(row, 0));
}

void ProposalDialog::showDetails(bool otherSettings) {
    if (otherSettings)
        m_objection.clear();
    m_leaveOut->setVisible(
        std::ranges::any_of(m_cards, [this](std::size_t at) { return !m_shown[at].result.fault.isEmpty(); }));
    recheck();
    const Proposal* item = currentItem();
    if (!item)
        return;
    m_name->setText(filesText(m_proposals.project.snapshot.paths.underImages(item->files.front()), *item));
    const int chosen = item->chosen();
    QStringList options;
    for (const Guess& option : item->options)
        options << option.words;
    if (chosen < 0)
        options << "your own settings";
    setItems(*m_options, options);
    m_options->setCurrentIndex(chosen < 0 ? m_options->count() - 1 : chosen);
    for (const auto& [field, control] : m_controls)
        showSettingValue(*control, *field, field->text(item->settings), otherSettings ? Typing::Drop : Typing::Keep);

    const ProposalResult& result = m_shown[m_current].result;
    QStringList lines;
    if (!result.fault.isEmpty())
        lines << sentence(result.fault);
    else if (!m_shown[m_current].isStale)
        lines << "The game gets " + result.summary + '.';
    if (chosen >= 0 && !item->options[chosen].reason.isEmpty())
        lines << sentence(item->options[chosen].words + ": " + item->options[chosen].reason);
    if (item->hasGuesses() && !item->isTaken())
        lines << "It may be " + item->options.front().words + ": " + item->options.front().reason + '.';
    m_reason->setText(lines.join("\n\n"));
    setTone(*m_reason, result.fault.isEmpty() ? Tone::MutedText : Tone::Error);
}

Verdict ProposalDialog::verdict() const {
    const auto count = [this](const auto& test) { return std::ranges::count_if(m_cards, test); };
    const qint64 taken = count([this](std::size_t at) { return m_proposals.items[at].isTaken(); });
    const qint64 failing = count([this](std::size_t at) { return !m_shown[at].result.fault.isEmpty(); });
    QStringList parts;
    if (!m_proposals.added.isEmpty())
        parts << "Copies " + counted(m_proposals.added.size(), "file") + " into the project.";
    if (!m_proposals.replaced.isEmpty())
        parts << "Replaces " + counted(m_proposals.replaced.size(), "file") +
                     " that it has already: " + m_proposals.replaced.mid(0, 3).join(", ") +
                     (m_proposals.replaced.size() > 3 ? "…" : ".");
    if (taken > 0)
        parts << "Writes settings for " + counted(taken, "asset") + '.';
    if (count([this](std::size_t at) { return isInDoubt(m_proposals.items[at]); }) > 0)
        parts << "A question mark stands for a guess that is not sure.";
    if (failing > 0)
        parts << counted(failing, "asset") + " would not export.";
    parts << (count([this](std::size_t at) { return m_shown[at].isStale; }) > 0 ? "Converting…" : "Enter accepts all.");
    return {m_objection, parts.join(' ')};
}

void ProposalDialog::enter(const Setting& field, const QString& value) {
    const Proposal& item = *currentItem();
    AssetSettings settings = item.settings;
    m_objection = field.parse(settings, value) ? QString() : field.label + ": " + field.tip;
    if (settings != item.settings) {
        if (field.key == "size" && settings.declared.size && item.files.size() == 1)
            assignCellSize(settings, *settings.declared.size);
        if (item.hasGuesses())
            findSetting("source")->copy(item.options.front().settings, settings);
        settings.declared.runtime = true;
        change(m_current, settings);
        rebuild();
    }
    showDetails(false);
}

void ProposalDialog::change(std::size_t item, const AssetSettings& settings) {
    m_proposals.items[item].settings = settings;
    m_shown[item].isStale = true;
}

void ProposalDialog::leaveOutFailing() {
    for (const std::size_t at : m_cards) {
        const Proposal& item = m_proposals.items[at];
        if (m_shown[at].result.fault.isEmpty())
            continue;
        // Numbered files that stay apart have cards of their own.
        const bool apart = item.files.size() > 1 && !item.isTaken();
        change(at, apart ? item.settings : item.leftOut().settings);
    }
    m_list->setFocus();
    rebuild();
    showDetails(true);
}

void ProposalDialog::rebuild() {
    showCards();
    std::vector<std::size_t> stale;
    std::ranges::copy_if(m_cards, std::back_inserter(stale), [this](std::size_t at) { return m_shown[at].isStale; });
    std::ranges::stable_partition(stale, [this](std::size_t at) { return at == m_current; });
    // The project of the proposals never changes, and outlives the job.
    m_building.start([this, stale, items = m_proposals.items, &project = m_proposals.project](const Job::Run& run) {
        const Project trial = withAddedFiles(project, settingsOfProposals(project, items));
        for (const std::size_t at : stale) {
            run.stopIfCancelled();
            Shown shown{.result = resultOf(trial, items[at]), .isStale = false};
            if (const auto uncut = std::exchange(shown.result.uncut, nullptr))
                shown.still = stillOf(*uncut);
            run.deliver([this, at, shown] {
                m_shown[at] = shown;
                m_hasNews = true;
            });
        }
    });
}

} // namespace wolf
