#pragma once

#include "core/formats/atlas/atlas.h"
#include "core/formats/json/json_tree.h"
#include "core/model/artwork.h"

/// The parts of a JSON sheet, as Aseprite, TexturePacker and others write it. All throw Failure, with the place.
namespace wolf::sheet {

/// Nothing for a file that is no JSON, unless it looks like a sheet.
std::optional<JsonNode> parseAnyJson(const QByteArray& bytes);

/// One picture, with the list of its frames.
struct Page {
    const JsonNode* image = nullptr; ///< some packers do not name it
    const JsonNode* frames = nullptr;
};

/// The one page of a sheet, or those of Phaser's `textures`. None for other JSON.
std::vector<Page> pagesOf(const JsonNode& root);

/// Nothing for JSON that is no sheet. The result has `frames`, with one or more, and `meta.image`.
std::optional<JsonNode> parse(const QByteArray& bytes);

[[noreturn]] void refuse(const JsonNode& at, const QString& fault);
const JsonNode& member(const JsonNode& object, const QString& name);
int number(const JsonNode& object, const QString& name, int least, int most);
const QString& text(const JsonNode& object, const QString& name);

/// Returns the name of an entry of `frames`, in a hash or in an array. It may be empty.
QString nameOf(const JsonNode& entry);

AtlasEntry readEntry(const JsonNode& entry);

/// Split Grid writes a frame's cells under its one name, each with its place in the frame as its offset.
bool isSplitByGrid(const std::vector<JsonNode>& entries);

std::vector<Tag> readTags(const JsonNode& meta);

/// PixiJS's `animations`, over the entries with these names. One that shows another frame adds a warning instead.
std::vector<AtlasAnimation> readAnimations(const JsonNode& root, const std::vector<QString>& names,
                                           Diagnostics& problems);

/// Slices change no pixel, so damaged ones only add a note to `problems`.
std::vector<Slice> readSlices(const JsonNode& meta, Diagnostics& problems);

} // namespace wolf::sheet
