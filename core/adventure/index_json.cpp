#include "core/adventure/index_json.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/json/json_tree.h"

#include <QStringList>

#include <algorithm>
#include <limits>
#include <set>

namespace wolf {
namespace {

using Type = JsonNode::Type;

/// Reads the members of one object. The keys that it is asked for are the known ones.
class ObjectReader {
public:
    ObjectReader(const QString& path, const JsonNode& object, Diagnostics& problems)
        : m_path(path), m_object(object), m_problems(problems) {}

    bool valid() const { return m_valid; }

    /// Of a value, or else of the object.
    Location locationOf(const QString& key) const {
        const JsonNode* value = m_object.find(key);
        return at((value ? *value : m_object).span);
    }

    void refuse(Code code, const QString& key, const QString& message) {
        m_problems.push_back(error(code, locationOf(key), message));
        m_valid = false;
    }

    void require(const QString& key, const QString& cure) {
        if (!m_object.find(key))
            refuse(Code::MissingKey, key, '"' + key + "\" is missing; " + cure);
    }

    const JsonNode* value(const QString& key, Type type, const QString& expected) {
        m_known.push_back(key);
        const JsonNode* found = m_object.find(key);
        if (!found || found->type == type)
            return found;
        refuse(Code::InvalidValue, key, '"' + key + "\" must be " + expected);
        return nullptr;
    }

    QString text(const QString& key, const QString& fallback = {}) {
        const JsonNode* found = value(key, Type::String, "text in quotes");
        return found ? found->string : fallback;
    }

    bool flag(const QString& key, bool fallback) {
        const JsonNode* found = value(key, Type::Boolean, "true or false, without quotes");
        return found ? found->boolean : fallback;
    }

    std::optional<int> integer(const QString& key, int least, int most) {
        const QString expected = QString("a whole number from %1 to %2, without quotes").arg(least).arg(most);
        const JsonNode* found = value(key, Type::Integer, expected);
        if (found && found->integer >= least && found->integer <= most)
            return static_cast<int>(found->integer);
        if (found)
            refuse(Code::InvalidValue, key, '"' + key + "\" must be " + expected);
        return std::nullopt;
    }

    template <class Enum>
    std::optional<Enum> choice(const QString& key, const std::vector<QString>& names) {
        const QString expected = "one of \"" + QStringList(names.begin(), names.end()).join("\", \"") + '"';
        const JsonNode* found = value(key, Type::String, expected);
        if (!found)
            return std::nullopt;
        if (const auto match = std::ranges::find(names, found->string); match != names.end())
            return static_cast<Enum>(match - names.begin());
        refuse(Code::InvalidValue, key,
               QString("unknown %1 \"%2\": it must be %3%4")
                   .arg(key, found->string, expected, didYouMean(nearestName(found->string, names))));
        return std::nullopt;
    }

    /// Text that becomes part of a path under the assets folder, on any system.
    QString pathPart(const QString& key, const QString& fallback = {}) {
        QString part = text(key, fallback);
        const QString slashed = QString(part).replace('\\', '/');
        const bool drive = slashed.mid(1, 2) == ":/";
        if (drive || slashed.startsWith('/') || slashed.split('/').contains("..")) {
            refuse(Code::OutsideAssets, key,
                   QString("\"%1\" is \"%2\", which could leave the assets folder; give a relative path without \"..\"")
                       .arg(key, part));
        } else if (part.contains(QChar(0))) {
            refuse(Code::InvalidValue, key, '"' + key + "\" holds \\u0000, which no file's name can; remove it");
        }
        return part;
    }

    void reportOtherKeys() {
        std::set<QString> seen;
        for (const JsonNode& member : m_object.children) {
            const QString quoted = '"' + member.key + '"';
            if (std::ranges::find(m_known, member.key) == m_known.end()) {
                m_problems.push_back(warning(Code::UnknownKey, at(member.keySpan),
                                             "unknown key " + quoted + didYouMean(nearestName(member.key, m_known))));
            } else if (!seen.insert(member.key).second) {
                m_problems.push_back(warning(Code::DuplicateKey, at(member.keySpan),
                                             quoted + " is given twice, and the last one counts; remove the other"));
            }
        }
    }

private:
    Location at(const JsonSpan& span) const { return {m_path, span.line, span.column}; }

    const QString& m_path;
    const JsonNode& m_object;
    Diagnostics& m_problems;
    std::vector<QString> m_known;
    bool m_valid = true;
};

Declaration readDeclaration(ObjectReader& in, bool taskByDefault) {
    Declaration declared;
    declared.frames = in.integer("frames", 1, limits::frames);
    declared.msPerFrame = in.integer("ms_per_frame", 0, std::numeric_limits<int>::max());
    declared.style = in.choice<PlayStyle>("style", {"loop", "one_shot"});
    declared.task = in.flag("task", taskByDefault);
    declared.runtime = in.flag("runtime", true);
    declared.group = in.text("group");
    declared.description = in.text("description");
    const QString expected = "a width and a height, such as \"120x80\"";
    if (const JsonNode* size = in.value("size", Type::String, expected)) {
        declared.size = parseSize(size->string);
        if (!declared.size)
            in.refuse(Code::InvalidValue, "size", "\"size\" must be " + expected);
    }
    return declared;
}

ManifestEntry readEntry(const Manifest& manifest, const JsonNode& node, Diagnostics& problems) {
    ManifestEntry entry;
    entry.location = {manifest.file, node.span.line, node.span.column};
    if (node.type != Type::Object) {
        problems.push_back(
            error(Code::InvalidValue, entry.location, R"(an entry must be an object with "type", "dir" and "name")"));
        entry.valid = false;
        return entry;
    }
    ObjectReader in(manifest.file, node, problems);
    for (const char* key : {"type", "dir", "name"})
        in.require(key, R"(every entry needs "type", "dir" and "name")");
    entry.type = in.choice<EntryType>("type", entryTypeNames()).value_or(EntryType::Image);
    entry.dir = in.pathPart("dir");
    entry.name = in.pathPart("name");
    if (in.valid() && entry.name.isEmpty())
        in.refuse(Code::InvalidValue, "name", "\"name\" is empty; give the file's name without its extension");
    if (entry.type == EntryType::Animation)
        in.require("frames", "give the number of rows in " + entry.name + ".anim");
    entry.declared = readDeclaration(in, manifest.taskByDefault);
    entry.framesLocation = in.locationOf("frames");
    entry.maxLoopCount = in.integer("max_loop_count", 0, std::numeric_limits<int>::max()).value_or(0);
    entry.text = in.text("text");
    entry.localized = in.flag("localized", false) || entry.type == EntryType::Speech || entry.type == EntryType::Voice;
    in.reportOtherKeys();
    entry.valid = in.valid();
    return entry;
}

bool tasksByDefault(const JsonNode& list) {
    const auto anyMarked = [&](bool value) {
        return std::ranges::any_of(list.children, [value](const JsonNode& entry) {
            const JsonNode* task = entry.find("task");
            return task && task->type == Type::Boolean && task->boolean == value;
        });
    };
    return list.key == "tasks" || (anyMarked(false) && !anyMarked(true));
}

std::optional<Manifest> readTop(const QString& path, const JsonNode& top, Diagnostics& problems) {
    ObjectReader in(path, top, problems);
    if (top.type != Type::Object) {
        in.refuse(Code::InvalidValue, {},
                  R"(a manifest must be an object, such as {"adventure": "demo", "tasks": []})");
        return std::nullopt;
    }
    Manifest manifest;
    manifest.file = path;
    const bool prefixed = top.find("prefix") != nullptr;
    if (!prefixed)
        in.require("adventure", "give the adventure's id, which starts every macro");
    const QString adventure = in.text("adventure");
    manifest.prefix = in.text("prefix", macroPart(adventure));
    manifest.prefixLocation = in.locationOf(prefixed ? "prefix" : "adventure");
    manifest.title = in.text("title", adventure.isEmpty() ? manifest.prefix : adventure);
    manifest.assetsRoot = in.text("assets_root");
    manifest.referenceLocale = in.pathPart("reference_locale", manifest.referenceLocale);
    const JsonNode* tasks = in.value("tasks", Type::Array, "a list of entries");
    const JsonNode* assets = in.value("assets", Type::Array, "a list of entries");
    if (tasks && assets)
        in.refuse(Code::InvalidValue, "assets", R"(there is both a "tasks" and an "assets" list; join them into one)");
    if (!findEntryList(top))
        in.require("tasks", R"(a manifest lists its entries under "tasks" or "assets")");
    in.reportOtherKeys();
    if (!in.valid())
        return std::nullopt;

    const JsonNode& list = *findEntryList(top);
    manifest.taskByDefault = tasksByDefault(list);
    for (const JsonNode& node : list.children)
        manifest.entries.push_back(readEntry(manifest, node, problems));
    return manifest;
}

} // namespace

std::optional<Manifest> readIndexJson(const QString& path, const QByteArray& bytes, Diagnostics& problems) {
    try {
        return readTop(path, parseJson(decodeText(bytes).text), problems);
    } catch (const Failure& failure) {
        problems.push_back(failure.diagnostic(path));
        return std::nullopt;
    }
}

const JsonNode* findEntryList(const JsonNode& top) {
    const JsonNode* tasks = top.find("tasks");
    return tasks ? tasks : top.find("assets");
}

} // namespace wolf
