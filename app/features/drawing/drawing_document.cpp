#include "app/features/drawing/drawing_document.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/changes/drawing/drawing_intent.h"
#include "core/formats/png/png_draft.h"
#include "core/sources/snapshot_part.h"

#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace wolf {

DrawingDocument::DrawingDocument(Shell& shell) : m_shell(shell), m_drafting(shell.workspace().document()) {
    const ViewState* view = &shell.workspace().view();
    connect(&shell, &Shell::viewChanged, this, &DrawingDocument::reload);
    connect(&shell.workspace().document(), &Document::projectChanged, this, &DrawingDocument::reload);
    connect(view, &ViewState::currentAssetChanged, this, &DrawingDocument::reload);
    connect(view, &ViewState::currentLayerChanged, this, &DrawingDocument::reload);
    connect(view, &ViewState::currentFrameChanged, this, [this, view] {
        // A held frame only seems to change, when the build catches up with one that was added.
        if (!editable() || view->isFrameHeld())
            return;
        emit frameReplaced();
        emit changed();
    });
}

void DrawingDocument::setToolInHand(bool inHand) {
    m_toolInHand = inHand;
    m_opened.clear();
    reload();
}

bool DrawingDocument::mayOpen() const {
    const Asset* asset = m_shell.workspace().view().currentAsset();
    return m_shell.currentView() == "sprite" && asset && hasDrawableFiles(*asset) && m_fault.isEmpty();
}

bool DrawingDocument::open() {
    if (!editable()) {
        m_opened = m_shell.workspace().view().currentId();
        reload();
    }
    return editable();
}

std::vector<int> DrawingDocument::chosenFrames() const {
    const std::set<int>& picked = m_shell.workspace().view().pickedFrames();
    if (picked.empty() || *picked.rbegin() >= strip().count())
        return {frameNumber()};
    return {picked.begin(), picked.end()};
}

int DrawingDocument::frameNumber() const {
    return m_shell.workspace().view().frameAmong(strip().frames.size());
}

int DrawingDocument::mostSide() const {
    constexpr int mostReferenceSide = 2048;
    const Asset& asset = m_source.asset;
    if (!asset.settings().declared.runtime)
        return mostReferenceSide;
    const auto [width, height] = asset.device.screen;
    return asset.kind().fillsScreen ? std::max(width, height) : asset.device.maxSpriteSide;
}

void DrawingDocument::reload() {
    const Project& project = m_shell.workspace().project();
    const ViewState& view = m_shell.workspace().view();
    if (m_opened != view.currentId() || m_shell.currentView() != "sprite")
        m_opened.clear();
    const Asset* asset = m_toolInHand || !m_opened.isEmpty() ? view.currentAsset() : nullptr;
    if (!asset && id().isEmpty())
        return;
    Source source{asset ? *asset : Asset{}, {}, project.assetsTomlParsed, view.currentLayer()};
    source.files = snapshotPart(project.snapshot, source.asset.inputs).files;
    const bool replaced = source != m_source;
    if (source.asset.id != id())
        m_acceptedLosses.clear();
    if (source.asset != m_source.asset)
        m_counted.clear();
    m_source = std::move(source);
    m_colouring = {};
    try {
        if (replaced)
            decode();
        if (editable())
            m_colouring = colouringOf(project, m_source.asset);
    } catch (const Failure& failure) {
        const Diagnostic problem = failure.diagnostic(m_source.asset.path);
        m_fault = problem.location.file + ": " + problem.message;
        m_drawing.reset();
    }
    if (replaced)
        emit frameReplaced();
    emit changed();
}

void DrawingDocument::decode() {
    m_drafting.cancel();
    const std::optional<Drawing> earlier = std::exchange(m_drawing, std::nullopt);
    m_fault.clear();
    if (!hasDrawableFiles(m_source.asset))
        return;
    const Project& project = m_shell.workspace().project();
    m_drawing = loadDrawing(project, m_source.asset, m_source.layer, earlier ? &*earlier : nullptr);
    countColours();
    if (!needsDraft(*m_drawing))
        return;
    m_drafting.start([this, png = project.snapshot.read(m_drawing->files.front().path)](const Job::Run& run) {
        run.deliver([this, draft = draftPng(png)] {
            if (editable() && m_drawing->files.front().draft.isEmpty())
                m_drawing->files.front().draft = draft;
        });
    });
}

// Of a file with layers, only the frames that an edit has changed are counted again.
void DrawingDocument::countColours() {
    const std::optional<LayeredDrawing>& layered = m_drawing->layered;
    m_colours.frames.resize(m_drawing->places.size());
    m_counted.resize(m_drawing->places.size());
    for (std::size_t frame = 0; frame < m_counted.size(); ++frame) {
        const auto composed = layered ? layered->composed[m_drawing->places[frame].file] : nullptr;
        if (std::exchange(m_counted[frame], composed) != composed || !composed)
            m_colours.frames[frame] = distinctColours(m_drawing->shown(frame), m_source.asset.settings().alpha);
    }
}

bool DrawingDocument::refusesPaint() const {
    const QString reason = lock();
    if (!reason.isEmpty())
        m_shell.showStatus(sentence(reason));
    return !reason.isEmpty();
}

bool DrawingDocument::confirm(const std::vector<QString>& losses) {
    QStringList unasked;
    for (const QString& loss : losses) {
        if (!m_acceptedLosses.contains(loss))
            unasked << loss;
    }
    if (unasked.isEmpty())
        return true;
    QMessageBox box(QMessageBox::Warning, "Change the File?",
                    "Saving this edit would lose something in " + m_source.asset.path + ".\n\n" + unasked.join('\n'),
                    QMessageBox::Cancel, &m_shell);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* proceed = box.addButton("Edit Anyway", QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() != proceed)
        return false;
    m_acceptedLosses.insert(unasked.begin(), unasked.end());
    return true;
}

bool DrawingDocument::commit(const QString& label, const Strip& strip) {
    if (!editable())
        return false;
    if (strip == m_drawing->strip)
        return true;
    if (strip.origins.empty() && strip.canvasChanges.empty() && strip.frames != m_drawing->strip.frames &&
        refusesPaint())
        return false;
    const Source source = m_source;
    const Strip wanted = strip;
    const Intent intent = intentOfDrawing(source.asset, m_drawing->strip, wanted);
    const auto save = [&] { return saveDrawing(m_shell.workspace().project(), source.asset, *m_drawing, wanted); };
    try {
        DrawingSave planned = save();
        // Another program may change the project while the question is open.
        if (!planned.losses.empty()) {
            if (!confirm(planned.losses) || source != m_source)
                return false;
            planned = save();
        }
        return m_shell.workspace().document().apply(label, intent, planned.changes) && editable();
    } catch (const Failure& failure) {
        emit m_shell.workspace().document().failed(failure.diagnostic(source.asset.path));
        return false;
    }
}

bool DrawingDocument::commitFrame(const QString& label, const Picture& picture) {
    if (!editable() || picture == frame())
        return editable();
    if (refusesPaint())
        return false;
    const int number = frameNumber();
    const QString paintedFile = m_drawing->layered ? m_source.asset.path : m_drawing->files.front().path;
    std::optional<FileChanges> changes;
    const bool done =
        m_shell.workspace().document().edit(label, intentOfPainting(m_source.asset), [&](const Project& project) {
            changes = paintFrame(project, m_source.asset, *m_drawing, number, picture);
            if (changes && changes->contains(paintedFile))
                adoptPainted(number, *changes);
            return changes.value_or(FileChanges());
        });
    if (!done)
        reload();
    return done && (changes || commit(label, withFrame(strip(), number, picture)));
}

// The drawing is what the new file reads as, so reload() has nothing to decode.
void DrawingDocument::adoptPainted(int number, const FileChanges& changes) {
    if (m_drawing->layered) {
        m_source.files[m_source.asset.path] = {changes.at(m_source.asset.path)};
        countColours();
        emit frameReplaced();
        return;
    }
    const DrawnFile& file = m_drawing->files.front();
    m_source.files[file.path] = {file.draft};
    for (int other = 0; other < strip().count(); ++other) {
        if (m_drawing->places[other].overlaps(m_drawing->places[number]))
            m_colours.frames[other] = distinctColours(strip().frames[other], m_source.asset.settings().alpha);
    }
    emit frameReplaced();
}

} // namespace wolf
