#pragma once

#include "core/model/manifest.h"

#include <QByteArray>

namespace wolf {

struct JsonNode;

/// An adventure's index.json in either dialect, or nothing when it is not JSON or has no list of entries. Touches
/// no file. Adds what is wrong to `problems`.
std::optional<Manifest> readIndexJson(const QString& path, const QByteArray& bytes, Diagnostics& problems);

/// The `tasks` or `assets` member, or null.
const JsonNode* findEntryList(const JsonNode& top);

} // namespace wolf
