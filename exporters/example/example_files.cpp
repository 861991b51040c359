#include "exporters/example/example_files.h"

#include "core/base/files.h"

#include <QDirIterator>

namespace wolf {
namespace {

FileChanges embeddedFiles(const QString& folder, QDirIterator::IteratorFlag depth) {
    FileChanges files;
    for (QDirIterator file(folder, QDir::Files, depth); file.hasNext();) {
        const QString path = file.next();
        files[path.mid(folder.size() + 1)] = readFile(path);
    }
    return files;
}

} // namespace

FileChanges sampleFiles() {
    return embeddedFiles(":/sample", QDirIterator::Subdirectories);
}

FileChanges exampleCode(const QString& target) {
    FileChanges files = embeddedFiles(":/example", QDirIterator::NoIteratorFlags);
    files.merge(embeddedFiles(":/example/" + target, QDirIterator::Subdirectories));
    return files;
}

} // namespace wolf
