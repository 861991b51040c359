#include "app/features/timeline/clip_dialog.h"

#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/symbols.h"
#include "core/changes/animation/clip_edits.h"
#include "core/changes/toml_file_edit.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace wolf {
namespace {

/// "1-3, 2", counted from 1 as on the cards.
QString rangesText(const std::vector<Cue>& cues) {
    QStringList ranges;
    for (std::size_t first = 0, last = 0; first < cues.size(); first = ++last) {
        while (last + 1 < cues.size() && cues[last + 1].frame == cues[last].frame + 1)
            ++last;
        ranges << QString::number(cues[first].frame + 1) +
                      (last > first ? '-' + QString::number(cues[last].frame + 1) : QString());
    }
    return ranges.join(", ");
}

std::vector<Cue> cuesOfRanges(QString text, const std::vector<int>& frameMs, int maxSteps) {
    static const QRegularExpression dash(R"(\s*[-–]\s*)");
    std::vector<Cue> cues;
    for (const QString& range : text.replace(dash, "-").replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const int first = range.section('-', 0, 0).toInt();
        const int last = range.contains('-') ? range.section('-', 1).toInt() : first;
        if (std::min(first, last) < 1 || std::max(first, last) > std::ssize(frameMs))
            refuseEdit({}, QString("type frames from 1 to %1, as in \"1-%1\" or \"%1, 1\"").arg(frameMs.size()));
        for (int step = 0; step <= std::abs(last - first) && std::ssize(cues) <= maxSteps; ++step) {
            const int frame = first - 1 + (last < first ? -step : step);
            cues.push_back({frame, frameMs[frame]});
        }
    }
    return cues;
}

/// Another program may remove it while a form is open.
const Asset& askedAbout(const Shell& shell, const QString& id) {
    const Asset* asset = shell.workspace().project().find(id);
    if (!asset)
        refuseEdit({}, "the sprite is gone");
    return *asset;
}

QString exportNote(const Asset& asset, const QString& name) {
    return "The game gets " + asset.target().inCode(asset.symbol + '_' + symbolFromTag(name, 0), SymbolGroup::Clip) +
           '.';
}

} // namespace

std::optional<NewClip> askNewClip(Shell& shell, const std::vector<Cue>& cues, PlayStyle style, const QString& reason) {
    const QString id = shell.workspace().view().currentId();
    const BuiltAsset built = shell.workspace().view().currentBuilt();
    FormDialog form(&shell, "New Clip", "Create");
    const QLineEdit* name = form.addText("clip.name", "&Name:");
    const QLineEdit* frames = form.addText("clip.frames", "&Frames:", rangesText(cues));
    form.addNote(reason.isEmpty() ? "In the order of play. They may repeat, as in \"1-3, 2\"." : reason);
    QComboBox* plays = form.addField("clip.style", "&Plays:", new QComboBox);
    plays->addItems({"Loop", "One shot"});
    plays->setCurrentIndex(style == PlayStyle::Loop ? 0 : 1);
    NewClip clip;
    const auto check = [&] {
        clip = {name->text().trimmed(),
                frames->text() == rangesText(cues) ? cues
                                                   : cuesOfRanges(frames->text(), built.converted->frameMs,
                                                                  shell.workspace().project().device.maxSteps),
                plays->currentIndex() == 0 ? PlayStyle::Loop : PlayStyle::OneShot};
        if (clip.name.isEmpty())
            return Verdict{.fault = "Type a name, such as walk."};
        const Asset& asset = askedAbout(shell, id);
        addClip(shell.workspace().project(), asset, clip.name, clip.cues, clip.style);
        return Verdict{.note = exportNote(asset, clip.name) +
                               (built.artwork->tags.empty()
                                    ? " From now on only clips are exported, and " + asset.symbol + " is not."
                                    : QString())};
    };
    return form.ask(check) ? std::optional(clip) : std::nullopt;
}

std::optional<QString> askClipName(Shell& shell, const QString& name) {
    const QString id = shell.workspace().view().currentId();
    FormDialog form(&shell, "Rename Clip", "Rename");
    QLineEdit* field = form.addText("clip.name", "&Name:", name);
    field->selectAll();
    const auto check = [&] {
        const Asset& asset = askedAbout(shell, id);
        renameClip(shell.workspace().project(), asset, name, field->text().trimmed());
        return Verdict{.note = exportNote(asset, field->text().trimmed())};
    };
    return form.ask(check) ? std::optional(field->text().trimmed()) : std::nullopt;
}

} // namespace wolf
