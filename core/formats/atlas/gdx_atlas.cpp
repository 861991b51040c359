#include "core/base/text.h"
#include "core/formats/atlas/atlas_entries.h"

#include <QStringTokenizer>

#include <algorithm>
#include <array>
#include <map>

// A page is its picture's name and "key: value" lines, after a blank line. Each region follows in the same form.
namespace wolf {
namespace {

struct GdxField {
    QStringView value;
    int line = 0;
};

/// A page or a region. Its texts are views of the file's.
struct GdxBlock {
    QStringView name;
    int line = 0;
    bool isPage = false;
    std::map<QString, GdxField> fields;
};

/// Calls `use` with each block in turn, until it returns false.
template <class Use>
void forEachGdxBlock(QStringView text, const Use& use) {
    static const QStringList keys{"size",   "format", "filter",  "pma",    "xy",   "bounds",
                                  "offset", "orig",   "offsets", "rotate", "index"};
    GdxBlock block;
    bool afterBlank = true;
    int line = 0;
    for (QStringView row : qTokenize(text, text.contains('\n') ? u'\n' : u'\r')) {
        ++line;
        row = row.trimmed();
        if (const qsizetype colon = row.indexOf(':'); row.isEmpty()) {
            afterBlank = true;
        } else if (colon < 0) {
            if (block.line > 0 && !use(block))
                return;
            block = {row, line, afterBlank};
            afterBlank = false;
        } else if (const QString key = row.left(colon).trimmed().toString().toLower(); keys.contains(key)) {
            block.fields[key] = {row.mid(colon + 1).trimmed(), line};
        }
    }
    if (block.line > 0)
        use(block);
}

bool hasGdxPlace(const GdxBlock& block) {
    return block.fields.contains("xy") || block.fields.contains("bounds");
}

/// A stray blank line does not make a page of a region.
bool isGdxPage(const GdxBlock& block) {
    return block.isPage && !hasGdxPlace(block);
}

template <std::size_t Count>
std::optional<std::array<int, Count>> gdxNumbers(const GdxBlock& block, const QString& key, int least) {
    const auto field = block.fields.find(key);
    if (field == block.fields.end())
        return std::nullopt;
    const QStringView value = field->second.value;
    std::array<int, Count> numbers{};
    bool valid = value.count(',') == static_cast<qsizetype>(Count) - 1;
    const auto parts = valid ? value.split(',') : QList<QStringView>();
    for (std::size_t at = 0; valid && at < Count; ++at) {
        numbers[at] = parts[static_cast<qsizetype>(at)].trimmed().toInt(&valid);
        valid = valid && numbers[at] >= least && numbers[at] <= largestAtlasNumber;
    }
    if (!valid) {
        throw Failure(
            QString("\"%1\" must be %2 from %3 to %4; correct it, or pack the atlas again")
                .arg(key, counted(Count, "whole number"), QString::number(least), QString::number(largestAtlasNumber)),
            field->second.line);
    }
    return numbers;
}

/// The new syntax has in one key what the old one has in two.
std::optional<Rect> gdxRect(const GdxBlock& block, const QString& both, const QString& corner, const QString& size,
                            int least) {
    if (const auto all = gdxNumbers<4>(block, both, least))
        return Rect{(*all)[0], (*all)[1], (*all)[2], (*all)[3]};
    const auto at = gdxNumbers<2>(block, corner, least).value_or(std::array{0, 0});
    const auto sides = gdxNumbers<2>(block, size, 0);
    return sides ? std::optional(Rect{at[0], at[1], (*sides)[0], (*sides)[1]}) : std::nullopt;
}

bool gdxSays(const GdxBlock& block, const QString& key, QStringView word) {
    const auto field = block.fields.find(key);
    return field != block.fields.end() && field->second.value.compare(word, Qt::CaseInsensitive) == 0;
}

/// libGDX turns counter-clockwise.
int gdxTurns(const GdxBlock& block) {
    const auto says = [&](QStringView word) { return gdxSays(block, "rotate", word); };
    if (!block.fields.contains("rotate") || says(u"false") || says(u"0"))
        return 0;
    if (says(u"true") || says(u"90"))
        return 3;
    if (says(u"180") || says(u"270"))
        return says(u"180") ? 2 : 1;
    throw Failure("\"rotate\" must be true, false, 90, 180 or 270; correct it, or pack the atlas again",
                  block.fields.at("rotate").line);
}

AtlasEntry readGdxRegion(const GdxBlock& block) {
    const std::optional<Rect> upright = gdxRect(block, "bounds", "xy", "size", 0);
    if (!upright || !hasGdxPlace(block))
        throw Failure(R"(this region needs "bounds", or "xy" and "size"; pack the atlas again)");
    AtlasEntry entry{.canvas = upright->size(), .turns = gdxTurns(block)};
    const Size stored = uprightSize(*upright, entry.turns);
    entry.area = {upright->x, upright->y, stored.width, stored.height};
    // The offset counts from the bottom left.
    if (const auto whole = gdxRect(block, "offsets", "offset", "orig", -largestAtlasNumber);
        whole && whole->width > 0 && whole->height > 0) {
        entry.canvas = whole->size();
        entry.offset = {whole->x, whole->height - whole->y - upright->height};
    }
    return withOverhang(entry);
}

} // namespace

std::optional<Atlas> readGdxAtlas(const QByteArray& bytes) {
    requireTextSize(bytes);
    const QString text = decodeLossily(bytes);
    bool isAtlas = false;
    forEachGdxBlock(text, [&](const GdxBlock& block) { return !(isAtlas = !block.fields.empty()); });
    if (!isAtlas)
        return std::nullopt;
    Atlas atlas;
    int page = 0;
    bool premultiplied = false;
    std::map<QString, std::multimap<int, int>> indexed;
    forEachGdxBlock(text, [&](const GdxBlock& block) {
        const QString name = block.name.toString();
        if (isGdxPage(block)) {
            page = addPage(atlas, name, block.line);
            premultiplied = gdxSays(block, "pma", u"true");
            return true;
        }
        if (atlas.pages.isEmpty())
            throw Failure("the file must start with its picture's name; pack the atlas again", block.line);
        int index = -1;
        addEntry(atlas, name, block.line, [&] {
            index = gdxNumbers<1>(block, "index", -1).value_or(std::array{-1})[0];
            AtlasEntry entry = readGdxRegion(block);
            entry.page = page;
            entry.premultiplied = premultiplied;
            return entry;
        });
        // The packer took the index off the end of the file's name.
        if (index >= 0) {
            atlas.entries.back().name += '_' + QString::number(index);
            indexed[name].emplace(index, static_cast<int>(atlas.entries.size()) - 1);
        }
        return true;
    });
    requireUsable(atlas);
    for (const auto& [name, frames] : indexed) {
        if (frames.size() < 2)
            continue;
        atlas.animations.push_back({name});
        for (const auto& [index, entry] : frames)
            atlas.animations.back().steps.push_back(entry);
    }
    return atlas;
}

QByteArray withGdxPages(const QByteArray& bytes, const QStringList& pages) {
    const TextFile file = decodeText(bytes);
    const QStringView text = file.text;
    Atlas old;
    QString changed;
    qsizetype done = 0;
    forEachGdxBlock(text, [&](const GdxBlock& block) {
        if (isGdxPage(block)) {
            const qsizetype at = block.name.data() - text.data();
            changed += text.sliced(done, at - done);
            changed += pages.value(addPage(old, block.name.toString(), block.line));
            done = at + block.name.size();
        }
        return true;
    });
    requireNameForEachPage(old.pages, pages);
    if (const QStringList unfit = pages.filter(":"); !unfit.isEmpty())
        throw Failure("an .atlas file cannot name \"" + unfit.front() + "\"; choose a name with no colon");
    changed += text.sliced(done);
    return encodeText({changed, file.encoding});
}

} // namespace wolf
