#include "core/sources/decode.h"

#include "core/base/failure.h"
#include "core/base/file_memo.h"

#include <atomic>

namespace wolf {
namespace {

std::atomic<std::int64_t> decodedFiles = 0;

} // namespace

Artwork decodeSource(const ProjectSnapshot& snapshot, const SourceFile& file) {
    if (!file.format->load)
        throw Failure(
            error(Code::InvalidValue, {file.path}, "this is a " + file.format->name + " file, and no picture"));
    ++decodedFiles;
    Artwork artwork;
    try {
        artwork = file.format->load(snapshot, file);
    } catch (const Failure& failure) {
        // A problem with a setting is placed by the caller, who knows its line.
        throw Failure(failure.diagnostic(failure.diagnostic().location.setting.isEmpty() ? file.path : QString()));
    }
    for (Diagnostic& problem : artwork.problems) {
        if (problem.location.file.isEmpty())
            problem.location.file = file.path;
    }
    return artwork;
}

std::shared_ptr<const Artwork> decodeShared(const ProjectSnapshot& snapshot, const SourceFile& file) {
    static FileMemo<Artwork> memo(
        [](const Artwork& artwork) { return artwork.size().area() * artwork.frames.size() * sizeof(Rgba); });
    // The very bytes that it is remembered by are decoded, even if a file changes meanwhile.
    ProjectSnapshot inputs{snapshot.paths};
    QByteArrayList contents;
    for (const QString& path : {file.path, file.companion}) {
        if (!path.isEmpty())
            contents << inputs.files[path].bytes.emplace(snapshot.read(path));
    }
    return memo.get(file.format->name + '/' + file.path + '/' + file.companion + '\n' + file.layers.join('\n'),
                    contents, [&] { return decodeSource(inputs, file); });
}

std::int64_t decodeCount() {
    return decodedFiles;
}

} // namespace wolf
