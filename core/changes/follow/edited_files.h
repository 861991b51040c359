#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

#include <functional>

/// The files as an edit has left them so far. `before` is the project without the edit.
namespace wolf {

class TomlEditor;

/// A snapshot that holds only this file, if it exists.
ProjectSnapshot editedFile(const Project& before, const Edit& edit, const QString& path);

/// Adds further changes of a TOML file to the edit. Throws Failure.
void amendToml(const Project& before, Edit& edit, const QString& path, const std::function<void(TomlEditor&)>& amend);

/// Resolves the project as the edit leaves it, which costs as much as opening it.
Project editedProject(const Project& before, const Edit& edit);

/// Returns the new name that `renames` gives, or the name itself if it was not renamed.
QString nameNow(const std::map<QString, QString>& renames, const QString& name);

} // namespace wolf
