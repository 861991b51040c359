#pragma once

#include "app/features/cutting/proposals.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/job.h"

#include <QElapsedTimer>
#include <QImage>

class QComboBox;

namespace wolf {

class CardList;
class Shell;
struct Card;
struct Setting;

/// Each file with its guess and the result playing. It changes nothing in the project.
class ProposalDialog : public FormDialog {
public:
    ProposalDialog(Shell& shell, Proposals proposals, const QString& title);

    /// Tells whether the user has accepted items().
    bool run();
    const std::vector<Proposal>& items() const { return m_proposals.items; }

private:
    struct Shown {
        ProposalResult result;
        QImage still; ///< the file, small, when nothing of it plays
        bool isStale = true;
    };

    QWidget* makeDetails();
    Proposal* currentItem();
    Card cardAt(std::size_t item) const;
    void showCards();
    void showDetails(bool otherSettings);
    Verdict verdict() const;
    void enter(const Setting& field, const QString& value);
    void change(std::size_t item, const AssetSettings& settings);
    void leaveOutFailing();
    void rebuild();

    Proposals m_proposals;
    std::vector<Shown> m_shown;       ///< one for each item
    std::vector<std::size_t> m_cards; ///< the item of each card
    std::size_t m_current = 0;
    QString m_objection;
    CardList* m_list;
    QLabel* m_name;
    QComboBox* m_options;
    QLabel* m_reason;
    QPushButton* m_leaveOut;
    std::vector<std::pair<const Setting*, QWidget*>> m_controls;
    QElapsedTimer m_clock;
    bool m_hasNews = false; ///< results have come that the cards do not show yet
    Job m_building;
};

} // namespace wolf
