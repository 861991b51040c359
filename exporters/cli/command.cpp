#include "exporters/cli/command.h"

#include "core/base/disk.h"
#include "core/base/file_roles.h"

#include <QDir>

namespace wolf::cli {

const std::vector<Option>& commonOptions() {
    using Type = Option::Type;
    static const std::vector<Option> options = {
        {"--project", Type::Text, "DIR", "The project's root (default: the current folder)"},
        {"--images", Type::Text, "DIR", "The art (default: Images in the project)"},
        {"--palettes", Type::Text, "DIR", "The palette files (default: tools/palettes in the project)"},
        {"--quiet", Type::Flag, {}, "Print errors only"},
        {"--verbose", Type::Flag, {}, "Print notes too"},
        {"--absolute-paths", Type::Flag, {}, "Name files in problems by their absolute paths"},
    };
    return options;
}

QString Arguments::text(const QString& name, const QString& fallback) const {
    const auto found = values.find(name);
    return found == values.end() || found->second.empty() ? fallback : found->second.back();
}

std::vector<QString> Arguments::texts(const QString& name) const {
    return has(name) ? values.at(name) : std::vector<QString>();
}

qint64 Arguments::integer(const QString& name, qint64 fallback) const {
    return has(name) ? text(name).toLongLong() : fallback;
}

double Arguments::number(const QString& name, double fallback) const {
    return has(name) ? text(name).toDouble() : fallback;
}

QString projectRelative(const ProjectPaths& paths, const QString& typed) {
    const QString relative = QDir(paths.root).relativeFilePath(QDir::cleanPath(QDir(typed).absolutePath()));
    return relative.isEmpty() ? "." : QDir::cleanPath(relative);
}

QString projectInput(const ProjectPaths& paths, const QString& typed) {
    QStringList parts = projectRelative(paths, typed).split('/');
    for (qsizetype at = 0; at < parts.size(); ++at) {
        QStringList matches;
        for (const FolderEntry& entry : listFolder(paths.absolute(parts.first(at).join('/'))).entries) {
            if (foldedPath(entry.name) == foldedPath(parts[at]))
                matches << entry.name;
        }
        if (matches.size() == 1)
            parts[at] = matches.front();
    }
    return parts.join('/');
}

} // namespace wolf::cli
