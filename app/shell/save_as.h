#pragma once

#include "core/project/project.h"

#include <functional>

namespace wolf {

class Shell;

struct Saved {
    QByteArray bytes;
    QString what;
};

/// Asks where to save, and writes what `make` gives for that path. `make` runs off the GUI thread.
void saveAs(Shell& shell, const QString& title, const QString& stem, const QString& extension,
            const std::function<Saved(const Project&, const QString& path)>& make);

/// Has the system open a file of the project, unless it or one of the files that it `needs` has unsaved changes.
void openInItsEditor(Shell& shell, const QString& path, const std::vector<QString>& needs = {});

} // namespace wolf
