#include "core/scenes/scenes_toml.h"

#include "core/base/failure.h"
#include "core/base/file_memo.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/toml/toml_fields.h"
#include "core/project/engine_toml.h"

#include <QRegularExpression>

#include <algorithm>

namespace wolf {
namespace {

using Type = TomlNode::Type;

/// The text with empty lines for those under a header of `scenes`. Nothing when a setting of the engine would go too.
std::optional<QString> withoutScenes(const QString& text) {
    static const QRegularExpression header(R"(^\s*\[+\s*["']?([^\W\d]\w*))");
    static const QRegularExpression engineKey(R"(^\s*["']?(engine|target|tick_us|screen|drawing_code)\b)");
    QStringList lines = text.split('\n');
    bool inScene = false;
    for (QString& line : lines) {
        if (const QRegularExpressionMatch match = header.match(line); match.hasMatch())
            inScene = match.captured(1) == u"scenes";
        if (inScene && line.contains(engineKey))
            return std::nullopt;
        if (inScene)
            line.clear();
    }
    return lines.join('\n');
}

std::optional<Point> readPair(TomlFields& fields, const QString& key, int least, int most, const char* shape) {
    const TomlNode* value = fields.node(key);
    if (!value)
        return std::nullopt;
    const auto fits = [&](const TomlNode& number) {
        return number.type == Type::Integer && number.integer >= least && number.integer <= most;
    };
    if (value->type == Type::Array && value->children.size() == 2 && std::ranges::all_of(value->children, fits))
        return Point{static_cast<int>(value->children[0].integer), static_cast<int>(value->children[1].integer)};
    fields.reject(key,
                  QString("\"%1\" must be %2, with whole numbers from %3 to %4").arg(key, shape).arg(least).arg(most));
    return std::nullopt;
}

Rotation readRotation(TomlFields& fields) {
    const TomlNode* value = fields.node("rotation");
    if (value && value->type == Type::Integer && value->integer >= 0 && value->integer < 360 &&
        value->integer % 90 == 0)
        return static_cast<Rotation>(value->integer / 90);
    if (value)
        fields.reject("rotation", "\"rotation\" must be 0, 90, 180 or 270");
    return Rotation::R0;
}

/// Throws Failure.
std::vector<int> readFloorRow(const TomlNode& row) {
    static const QRegularExpression word(R"([^\s,]+)", QRegularExpression::UseUnicodePropertiesOption);
    const auto refuse = [&row](const QString& message) { throw Failure(message, row.begin.line, row.begin.column); };
    if (row.type != Type::String)
        refuse(R"(a row of "tiles" is text in quotes, such as "6 6 . 7")");
    std::vector<int> tiles;
    for (const QRegularExpressionMatch& match : word.globalMatch(row.string)) {
        bool isNumber = false;
        const int tile = match.captured().toInt(&isNumber);
        if (match.captured() != u"." && (!isNumber || tile < Floor::noTile || tile >= limits::frames))
            refuse('"' + match.captured().left(20) + R"(" is no tile; write its number, or "." for none)");
        if (std::ssize(tiles) == Floor::longestSide)
            refuse(QString("a floor has at most %1 columns; split it in two").arg(Floor::longestSide));
        tiles.push_back(isNumber ? tile : Floor::noTile);
    }
    return tiles;
}

/// A faulty one is empty.
Floor readFloor(const TomlNode& list, TomlFields& fields) {
    if (list.type != Type::Array || std::ssize(list.children) > Floor::longestSide) {
        fields.reject(
            "tiles",
            QString(R"("tiles" must be a list of at most %1 rows, such as ["6 6", "7 ."])").arg(Floor::longestSide));
        return {};
    }
    std::vector<std::vector<int>> rows;
    Floor floor;
    try {
        for (const TomlNode& row : list.children) {
            rows.push_back(readFloorRow(row));
            floor.size = {std::max(floor.size.width, static_cast<int>(rows.back().size())), floor.size.height + 1};
        }
    } catch (const Failure& failure) {
        fields.add(failure.diagnostic(fields.locationOf("tiles").file));
        return {};
    }
    for (std::vector<int>& row : rows) {
        row.resize(floor.size.width, Floor::noTile);
        floor.tiles.insert(floor.tiles.end(), row.begin(), row.end());
    }
    return floor;
}

SceneItem readText(const TomlNode& table, SceneFile& file) {
    TomlFields fields(table, file.path);
    SceneItem item{fields.string("font").value_or(QString()).trimmed()};
    if (const TomlNode* font = table.find("font"); item.sprite.isEmpty() && (!font || font->type == Type::String))
        fields.reject("font", R"(a text names its font, as in { text = "Hello", font = "FONTS_SMALL", at = [4, 4] })");
    item.at = readPair(fields, "at", -SceneItem::farthest, SceneItem::farthest, "[x, y]").value_or(Point{});
    item.effect = fields.string("effect").value_or(QString());
    StyledText& text = item.text.emplace();
    text.words = fields.string("text").value_or(QString());
    if (text.words.size() > StyledText::longest) {
        fields.reject("text", QString("a text has at most %1 characters; shorten it").arg(StyledText::longest));
        text.words.clear();
    }
    text.colour = fields.colour("colour").value_or(text.colour);
    text.width = fields.integer("width", 0, StyledText::widest).value_or(0);
    const TomlNode* align = fields.node("align");
    text.align = align && align->string.compare(u"center", Qt::CaseInsensitive) == 0
                     ? TextAlign::Centre
                     : static_cast<TextAlign>(fields.choice("align", {"left", "centre", "right"}).value_or(0));
    append(file.problems, fields.finish());
    return item;
}

SceneItem readItem(const TomlNode& table, SceneFile& file) {
    constexpr int farthest = SceneItem::farthest;
    if (table.find("text") || table.find("font"))
        return readText(table, file);
    TomlFields fields(table, file.path);
    SceneItem item;
    item.sprite = fields.string("sprite").value_or(QString()).trimmed();
    if (const TomlNode* sprite = table.find("sprite");
        item.sprite.isEmpty() && (!sprite || sprite->type == Type::String))
        fields.reject("sprite", R"(an item names its sprite, as in { sprite = "HERO", at = [64, 80] })");
    item.at = readPair(fields, "at", -farthest, farthest, "[x, y]").value_or(Point{});
    item.rotation = readRotation(fields);
    item.tile = fields.integer("tile", 0, limits::frames - 1).value_or(0);
    if (const auto repeat = readPair(fields, "repeat", 1, SceneItem::mostCopies, "[columns, rows]"))
        item.repeat = {repeat->x, repeat->y};
    item.step = readPair(fields, "step", -farthest, farthest, "[x, y]");
    item.effect = fields.string("effect").value_or(QString());
    if (const TomlNode* tiles = fields.node("tiles")) {
        item.floor = readFloor(*tiles, fields);
        for (const QString key : {"tile", "repeat"}) {
            if (table.find(key))
                fields.reject(key, '"' + key + R"(" means nothing beside "tiles"; remove one of the two)");
        }
    }
    append(file.problems, fields.finish());
    return item;
}

WrittenScene readScene(const TomlNode& table, SceneFile& file) {
    TomlFields fields(table, file.path);
    WrittenScene written{{table.key}, {file.path, table.keyBegin.line, table.keyBegin.column}};
    written.scene.backdrop = fields.colour("backdrop").value_or(Rgb{});
    written.scene.effect = fields.string("effect").value_or(QString());
    written.effectLocation = fields.locationOf("effect");
    written.scene.map = fields.string("map").value_or(QString()).trimmed();
    written.mapLocation = fields.locationOf("map");
    written.scene.camera = readPair(fields, "camera", -limits::mapReach, limits::mapReach, "[x, y]").value_or(Point{});
    written.scene.mapEffect = fields.string("map_effect").value_or(QString());
    const TomlNode* items = fields.node("items");
    written.whole = !items || (items->type == Type::Array && std::ssize(items->children) <= Scene::mostItems);
    if (!written.whole) {
        fields.reject(
            "items",
            QString(R"("items" must be a list of at most %1, such as [{ sprite = "HERO" }])").arg(Scene::mostItems));
    } else if (items) {
        for (const TomlNode& item : items->children) {
            written.scene.items.push_back(readItem(item, file));
            written.itemLocations.push_back({file.path, item.begin.line, item.begin.column});
        }
    }
    append(file.problems, fields.finish());
    return written;
}

void readSceneTables(const TomlNode& scenes, SceneFile& file) {
    const auto refuse = [&file](const TomlNode& node, const QString& message) {
        file.problems.push_back(
            warning(Code::BrokenScene, {file.path, node.keyBegin.line, node.keyBegin.column}, message));
    };
    const QString shape = "a scene is a table with a name; write [scenes.NAME]";
    if (scenes.type != Type::Table) {
        refuse(scenes, shape);
        return;
    }
    for (const TomlNode& table : scenes.children) {
        if (std::ssize(file.scenes) == Scene::mostScenes) {
            refuse(table, QString("a project has at most %1 scenes; the rest are left out").arg(Scene::mostScenes));
            return;
        }
        if (table.type == Type::Table && !table.key.isEmpty())
            file.scenes.push_back(readScene(table, file));
        else
            refuse(table, shape);
    }
}

std::optional<TomlNode> readDespiteScenes(const QString& path, const QByteArray& bytes, Diagnostics& problems) {
    Diagnostics faults;
    std::optional<TomlNode> root = readTomlFile(path, bytes, faults);
    if (const std::optional<QString> rest = root ? std::nullopt : withoutScenes(decodeLossily(bytes))) {
        Diagnostics ofTheRest;
        root = readTomlFile(path, rest->toUtf8(), ofTheRest);
        if (!root)
            faults = ofTheRest;
        else if (*rest == decodeLossily(bytes))
            root.reset(); // The encoding is at fault, and no scene.
        else
            faults = {warning(Code::BrokenScene, faults.front().location,
                              faults.front().message + "; no scene is shown until this is mended")};
    }
    append(problems, faults);
    return root;
}

SceneFile scenesIn(const TomlNode& root, SceneFile file) {
    const TomlNode* engine = root.find("engine");
    const TomlNode* clips = engine ? engine->find("clips_sprites") : nullptr;
    file.engineClips = clips && clips->boolean;
    if (const TomlNode* scenes = root.find("scenes"))
        readSceneTables(*scenes, file);
    for (Diagnostic& problem : file.problems)
        problem = warning(Code::BrokenScene, problem.location, problem.message);
    return file;
}

} // namespace

const WrittenScene* SceneFile::find(const QString& name) const {
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found = std::ranges::find_if(
            scenes, [&](const WrittenScene& written) { return written.scene.name.compare(name, letterCase) == 0; });
        if (found != scenes.end())
            return &*found;
    }
    return nullptr;
}

std::shared_ptr<const ProjectToml> readProjectToml(const QString& path, const QByteArray& bytes) {
    // Following and checking one edit ask several times, about the file before it and after it.
    static FileMemo<ProjectToml> memo(4);
    return memo.get(path, {bytes}, [&] {
        ProjectToml toml;
        toml.root = readDespiteScenes(path, bytes, toml.problems);
        toml.scenes = toml.root ? scenesIn(*toml.root, {.path = path, .problems = toml.problems}) : SceneFile{path};
        return toml;
    });
}

SceneFile readScenes(const ProjectSnapshot& snapshot) {
    const QString path = engineTomlPath(snapshot);
    try {
        return snapshot.contains(path) ? readProjectToml(path, snapshot.read(path))->scenes : SceneFile{path};
    } catch (const Failure&) {
        return {path}; // readEngineToml() reports it, and bad syntax outside the scenes.
    }
}

} // namespace wolf
