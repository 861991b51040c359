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
class ReviewSheet : public FormDialog {
public:
    ReviewSheet(Shell& shell, Review review, const QString& title);

    /// Tells whether the user has accepted items().
    bool run();
    const std::vector<ReviewItem>& items() const { return m_review.items; }

private:
    struct Shown {
        ReviewResult result;
        QImage still; ///< the file, small, when nothing of it plays
        bool isStale = true;
    };

    QWidget* makeDetails();
    ReviewItem* currentItem();
    Card cardAt(std::size_t item) const;
    void showCards();
    void showDetails(bool otherSettings);
    Verdict verdict() const;
    void enter(const Setting& field, const QString& value);
    void change(std::size_t item, const AssetSettings& settings);
    void leaveOutFailing();
    void rebuild();

    Review m_review;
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
