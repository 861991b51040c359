#include "app/features/palette/files/colour_views.h"
#include "app/features/palette/files/palette_file_commands.h"
#include "app/features/palette/palette_dialogs.h"
#include "app/shell/progress.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/job.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/shared_palette.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>

namespace wolf {
namespace {

constexpr int previewSide = 192;

/// Of more than 31 colours, it lets the artist choose which to keep. The current sprite is shown in them.
class ImportForm : public PaletteNameForm {
public:
    ImportForm(Shell& shell, const QString& suggestion, std::vector<Swatch> swatches)
        : PaletteNameForm(shell,
                          {.title = "Import Palette", .name = suggestion, .accept = "&Import", .replaces = true}),
          m_swatches(std::move(swatches)), m_trying(shell.workspace().document()) {
        std::vector<SwatchCell> cells(m_swatches.size());
        for (std::size_t at = 0; at < cells.size(); ++at) {
            if (const Swatch& swatch = m_swatches[at]; !swatch.blank())
                cells[at] = {opaque(swatch.colour.rgb()), (swatch.name + ' ' + hexText(swatch.colour.rgb())).trimmed()};
        }
        m_list->setCells(std::move(cells));
        watch("colours", m_list);
        rows().addRow("&File:", m_list->scrolled(5));
        auto* countRow = new QHBoxLayout;
        countRow->addWidget(m_count, 1);
        if (m_swatches.size() > maxColours) {
            auto* merge = new QPushButton("&Merge Closest");
            merge->setAutoDefault(false);
            countRow->addWidget(merge);
            connect(merge, &QPushButton::clicked, this, &ImportForm::mergeClosestColours);
        }
        rows().addRow(QString(), countRow);
        addField("result", "Slots:", m_result);
        const ViewState& view = shell.workspace().view();
        if (view.currentAsset() && view.currentBuilt().converted && view.currentBuilt().artwork)
            addPreview({*view.currentAsset(), view.currentBuilt().artwork});
        connect(m_list, &SwatchView::chosen, this, &ImportForm::showChoice);
        mergeClosestColours();
    }

    std::vector<Swatch> kept() const {
        std::vector<Swatch> swatches;
        for (int position = 0; position < std::ssize(m_swatches); ++position) {
            if (m_swatches[position].blank() || m_list->selection().contains(position))
                swatches.push_back(m_swatches[position]);
        }
        return swatches;
    }

private:
    void addPreview(const LoadedSprite& sample) {
        m_sample = sample;
        auto* source = new QLabel;
        source->setAccessibleName("The sprite as it is drawn");
        source->setPixmap(pixmapOf(sample.artwork->firstPicture()));
        m_preview = new QLabel;
        m_preview->setObjectName("preview");
        m_preview->setAccessibleName("The sprite in the chosen colours");
        m_preview->setFixedSize(previewSide, previewSide);
        m_error = plainLabel("previewError");
        auto* grid = new QGridLayout;
        grid->addWidget(source, 0, 0);
        grid->addWidget(m_preview, 0, 1);
        grid->addWidget(plainLabel({}, "As drawn"), 1, 0);
        grid->addWidget(m_error, 1, 1, 1, 2);
        grid->setColumnStretch(2, 1);
        rows().addRow("Preview:", grid);
    }

    QPixmap pixmapOf(const Picture& picture) const {
        return QPixmap::fromImage(spriteOnGrey(picture, previewSide, devicePixelRatioF()));
    }

    void mergeClosestColours() {
        const std::vector<bool> left = keptByMerging(m_swatches);
        QList<int> positions;
        for (int position = 0; position < std::ssize(left); ++position) {
            if (left[position] && !m_swatches[position].blank())
                positions << position;
        }
        m_list->setSelection(positions);
        showChoice();
    }

    void showChoice() {
        const qsizetype count = m_list->selection().size();
        const auto all = std::ssize(m_swatches) - std::ranges::count_if(m_swatches, &Swatch::blank);
        m_count->setText(QString("Keeping %1 of ").arg(count) + counted(all, "colour") +
                         ". Click one to keep or drop it.");
        setObstacle(count > maxColours
                        ? "A palette holds 31 colours. Drop " + counted(count - maxColours, "colour") + '.'
                    : count == 0 ? "Keep at least one colour."
                                 : QString());

        std::vector<Swatch> swatches = kept();
        swatches.resize(std::min<std::size_t>(swatches.size(), maxColours));
        const Palette palette = importedPalette({}, "PALETTE_DRAFT", swatches);
        m_result->setCells(slotCells(palette));
        if (!m_sample)
            return;
        m_error->setText("Trying these colours…");
        m_trying.start([this, palette, sample = *m_sample](const Job::Run& run) {
            run.deliver([this, trial = tryPalette(sample, palette)] {
                m_preview->setPixmap(trial.converted ? pixmapOf(devicePicture(*trial.converted, 0)) : QPixmap());
                m_error->setText(trial.converted ? "In these colours: damage " + damageText(trial.damage.figure)
                                                 : QString());
            });
        });
    }

    std::vector<Swatch> m_swatches;
    std::optional<LoadedSprite> m_sample;
    SwatchView* m_list = colourRows("The file's colours; selected ones are kept", SwatchView::Choice::Keep);
    SwatchView* m_result = colourRows("The new palette's slots");
    QLabel* m_count = plainLabel("count");
    QLabel* m_preview = nullptr;
    QLabel* m_error = nullptr;
    Job m_trying;
};

class PaletteDrops : public QObject {
public:
    PaletteDrops(Shell& shell, QWidget& widget) : QObject(&widget), m_shell(shell) {}

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (urls.size() != 1 || !urls.front().isLocalFile())
            return false;
        // Never a move: the file manager would delete the artist's file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        // The program that it came from waits until this event is over.
        if (event->type() == QEvent::Drop)
            QTimer::singleShot(0, this,
                               [this, path = urls.front().toLocalFile()] { importPaletteFile(m_shell, path); });
        return true;
    }

private:
    Shell& m_shell;
};

} // namespace

void importPaletteFile(Shell& shell, const QString& path) {
    std::vector<Swatch> swatches;
    const auto read = [&](const Project&, const Progress&) {
        swatches = inFile(path, [&] { return importableSwatches(readSwatches(readFile(path))); });
    };
    if (!runWithProgress(shell, "Reading the palette", read))
        return;
    Workspace& workspace = shell.workspace();
    ImportForm form(shell, freePaletteName(workspace.project(), QFileInfo(path).completeBaseName()),
                    std::move(swatches));
    const auto store = [&](const Project& project) {
        return storePalette(project, importedPalette(project, form.name(), form.kept()));
    };
    if (form.askName() &&
        workspace.document().edit("Import palette", meansPalette(form.name(), Aspect::Colours), store))
        workspace.view().inspectPalette(form.name());
}

void importPalettesDroppedOn(Shell& shell, QWidget& widget) {
    widget.setAcceptDrops(true);
    widget.installEventFilter(new PaletteDrops(shell, widget));
}

} // namespace wolf
