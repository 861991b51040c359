#include "core/sources/decode.h"

#include "core/base/failure.h"
#include "core/sources/file_memo.h"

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
    Artwork artwork = inFile(file.path, [&] { return file.format->load(snapshot, file); });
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
    return memo.get(file.format->name + '/' + file.path + '/' + file.companion, contents,
                    [&] { return decodeSource(inputs, file); });
}

std::int64_t decodeCount() {
    return decodedFiles;
}

} // namespace wolf
