#include "app/features/checking/question_dialog.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/workspace/edit_check.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace wolf {
namespace {

constexpr std::size_t mostChangesShown = 30;
constexpr QSize pictureRoom{270, 128};
constexpr int largestChangeZoom = 8;

/// One zoom for both pictures of a change: whole, unless they have to shrink.
double zoomOfChange(const UnmeantChange& change, qreal pixelRatio) {
    const int width = std::max({1, change.before.size.width, change.after.size.width});
    const int height = std::max({1, change.before.size.height, change.after.size.height});
    const double fit = pixelRatio * std::min(1.0 * pictureRoom.width() / width, 1.0 * pictureRoom.height() / height);
    return fit < 0.75 ? fit : std::clamp(std::floor(fit), 1.0, std::floor(largestChangeZoom * pixelRatio));
}

QLabel* sideOfChange(const QString& name, const Picture& picture, double zoom, qreal pixelRatio) {
    QLabel* label = hintLabel(picture.pixels.empty() ? "nothing" : QString());
    label->setAccessibleName(name);
    if (picture.pixels.empty())
        return label;
    const QImage image = imageOf(picture);
    const QImage scaled = zoom < 1
                              ? image.scaledToWidth(std::max(1, qRound(image.width() * zoom)), Qt::SmoothTransformation)
                              : magnified(image, qRound(zoom));
    QPixmap pixmap(scaled.size());
    QPainter painter(&pixmap);
    painter.fillRect(pixmap.rect(), checkerboard(qRound(8 * pixelRatio)));
    painter.drawImage(0, 0, scaled);
    painter.end();
    pixmap.setDevicePixelRatio(pixelRatio);
    label->setPixmap(pixmap);
    return label;
}

QWidget* listOfChanges(const UnmeantChanges& changes, qreal pixelRatio) {
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const UnmeantChange& change : std::span(changes).first(std::min(changes.size(), mostChangesShown))) {
        grid->addWidget(wrappedLabel("question.change", sentence(change.text)), row++, 0, 1, 2);
        if (!change.before.pixels.empty() || !change.after.pixels.empty()) {
            const double zoom = zoomOfChange(change, pixelRatio);
            grid->addWidget(sideOfChange("Before", change.before, zoom, pixelRatio), row, 0);
            grid->addWidget(sideOfChange("After", change.after, zoom, pixelRatio), row++, 1);
            grid->addWidget(hintLabel("Before"), row, 0);
            grid->addWidget(hintLabel("After"), row++, 1);
        }
        grid->setRowMinimumHeight(row++, 8);
    }
    if (changes.size() > mostChangesShown)
        grid->addWidget(
            hintLabel("And " + counted(std::ssize(changes) - qint64{mostChangesShown}, "other change") + '.'), row++, 0,
            1, 2);
    grid->setRowStretch(row, 1);
    return list;
}

bool askAboutChanges(Shell& shell, const Question& question) {
    QDialog dialog(&shell);
    dialog.setObjectName("question");
    dialog.setWindowTitle("This Changes More");
    auto* column = new QVBoxLayout(&dialog);
    QLabel* heading =
        wrappedLabel("question.heading", "“" + question.label + "” also changes other parts of the game.");
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    column->addWidget(heading);

    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(listOfChanges(question.changes, shell.devicePixelRatioF()));
    column->addWidget(scroll, 1);

    auto* buttons = new QDialogButtonBox;
    QPushButton* refuse = buttons->addButton(question.isMade ? "&Undo" : "Cancel", QDialogButtonBox::RejectRole);
    buttons->addButton(question.isMade ? "&Keep" : "&Change Anyway", QDialogButtonBox::AcceptRole)
        ->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(buttons);
    refuse->setDefault(true);
    refuse->setFocus();
    const int width = 2 * pictureRoom.width() + 90;
    dialog.resize(width, std::min(scroll->widget()->heightForWidth(width - 40) + 110, 560));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

void installQuestionDialog(Shell& shell) {
    shell.workspace().document().check().setAsker(
        [&shell](const Question& question) { return askAboutChanges(shell, question); });
}

} // namespace wolf
