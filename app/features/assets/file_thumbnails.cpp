#include "app/features/assets/file_thumbnails.h"

#include "app/widgets/images.h"
#include "app/workspace/document.h"
#include "core/base/failure.h"
#include "core/convert/cut/transparency.h"
#include "core/pipeline/artwork.h"
#include "core/sources/source_format.h"

namespace wolf {
namespace {

constexpr int keptSide = 128;
constexpr int longestStrip = 4; ///< times its thickness; more would shrink to a line

/// An asset that reads the file as it is.
Asset readerOf(const Project& project, const QString& idOrPath) {
    const Asset* asset = project.find(idOrPath);
    if (const auto readers = asset ? std::vector{asset} : project.assetsOf(idOrPath);
        !readers.empty() && (asset || !readers.front()->givesProduct())) {
        const Asset& first = *readers.front();
        return {.format = first.format,
                .path = first.path,
                .inputs = first.inputs,
                .companion = first.companion,
                .table = {.settings = {.transparent = first.settings().transparent}},
                .sequence = first.sequence};
    }
    return {.format = sourceFormatOf(idOrPath), .path = idOrPath, .inputs = {idOrPath}};
}

std::map<QString, SnapshotFile> filesOf(const Project& project, const Asset& reader) {
    std::map<QString, SnapshotFile> files;
    for (const QString& input : reader.inputs) {
        if (const auto file = project.snapshot.files.find(input); file != project.snapshot.files.end())
            files.insert(*file);
    }
    return files;
}

QImage wholeImageOf(const ProjectSnapshot& snapshot, const Asset& reader) {
    if (!reader.format)
        return QImage(snapshot.paths.absolute(reader.path));
    try {
        Picture picture = loadUncut(snapshot, reader)->frames.front().picture;
        if (const auto& key = reader.settings().transparent)
            keyOut(picture, *key);
        return imageOf(picture);
    } catch (const Failure&) {
        return {}; // The build reports it.
    }
}

QImage reduced(const QImage& whole) {
    const int longest = std::max(keptSide / 4, longestStrip * std::min(whole.width(), whole.height()));
    const QImage start = whole.copy(QRect(QPoint(), whole.size().boundedTo({longest, longest})));
    return std::max(start.width(), start.height()) > keptSide
               ? start.scaled(keptSide, keptSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : start;
}

} // namespace

FileThumbnails::FileThumbnails(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_making(document) {
    connect(&document, &Document::projectChanged, this, &FileThumbnails::noteChanges);
    connect(&document, &Document::leaving, this, [this] {
        m_making.cancel();
        m_wanted.clear();
        m_thumbnails.clear();
    });
}

std::optional<QImage> FileThumbnails::of(const QString& idOrPath) {
    const Thumbnail& thumbnail = m_thumbnails[idOrPath];
    if (!thumbnail.fresh) {
        m_wanted.removeOne(idOrPath);
        m_wanted.prepend(idOrPath);
        makeNext();
    }
    return thumbnail.image;
}

// An outdated picture stays until the new one is there, so that a row does not flicker with each stroke.
void FileThumbnails::noteChanges() {
    const Project& project = m_document.project();
    for (auto& [id, thumbnail] : m_thumbnails) {
        thumbnail.fresh = thumbnail.fresh && thumbnail.reader == readerOf(project, id) &&
                          thumbnail.files == filesOf(project, thumbnail.reader);
    }
}

void FileThumbnails::makeNext() {
    if (m_wanted.isEmpty() || m_making.isBusy())
        return;
    const Project& project = m_document.project();
    const QString id = m_wanted.takeFirst();
    Thumbnail& thumbnail = m_thumbnails[id];
    thumbnail.reader = readerOf(project, id);
    thumbnail.files = filesOf(project, thumbnail.reader);
    thumbnail.fresh = true;
    const auto make =
        [this, id, reader = thumbnail.reader,
         snapshot = ProjectSnapshot{.paths = project.snapshot.paths, .files = thumbnail.files}](const Job::Run& run) {
            run.deliver([this, id, image = reduced(wholeImageOf(snapshot, reader))] {
                m_thumbnails[id].image = image;
                emit made();
            });
        };
    m_making.start(make, [this] { makeNext(); });
}

} // namespace wolf
