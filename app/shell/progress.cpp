#include "app/shell/progress.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace wolf {
namespace {

constexpr int unnoticedMs = 300;
constexpr int progressSteps = 200;

} // namespace

bool waitFor(Shell& shell, const QString& title, const std::function<void(const Progress&, const Say&)>& work) {
    QProgressDialog dialog({}, "Cancel", 0, 0, &shell);
    QLabel* label = hintLabel(title + "…");
    label->setMinimumWidth(360);
    dialog.setLabel(label);
    dialog.setObjectName("progress");
    dialog.setWindowTitle("WolfAsset");
    dialog.setAutoReset(false);
    dialog.reset(); // Or it would show itself.
    QEventLoop loop;
    bool succeeded = false;
    Job job(shell.workspace().document());
    const auto piece = [&](const Job::Run& run) {
        const Progress progress = run.progress(progressSteps, [&dialog](int step) {
            dialog.setMaximum(progressSteps);
            dialog.setValue(step);
        });
        work(progress, [&](const QString& text) {
            run.stopIfCancelled();
            run.deliver([label, text] { label->setText(text + "…"); });
        });
        run.deliver([&] { succeeded = true; });
    };
    job.start(piece, [&] { loop.quit(); });
    QObject::connect(&dialog, &QProgressDialog::canceled, &job, &Job::cancel);
    // Input waits until the dialog is there to take it, so that keys typed ahead are not lost on quick work.
    QTimer::singleShot(unnoticedMs, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.isBusy()) {
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.show();
    }
    while (job.isBusy())
        loop.exec();
    return succeeded;
}

bool runWithProgress(Shell& shell, const QString& title,
                     const std::function<void(const Project&, const Progress&)>& work) {
    while (true) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the event loop may replace the original.
        const Project project = shell.workspace().project();
        if (!waitFor(shell, title, [&](const Progress& progress, const Say&) { work(project, progress); }))
            return false;
        if (project.snapshot == shell.workspace().project().snapshot)
            return true;
    }
}

bool editWithProgress(Shell& shell, const QString& label, const Intent& intent,
                      const std::function<Edit(const Project&, const Progress&)>& change) {
    Edit edit;
    const auto work = [&](const Project& project, const Progress& progress) { edit = change(project, progress); };
    return runWithProgress(shell, label, work) && shell.workspace().document().apply(label, intent, edit);
}

} // namespace wolf
