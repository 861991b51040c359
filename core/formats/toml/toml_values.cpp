#include "core/formats/toml/toml_values.h"

#include "core/base/failure.h"
#include "core/formats/toml/toml_edit.h"

#include <algorithm>

namespace wolf {
namespace {

const QString indexKey = QStringLiteral("index");

bool isIndexedList(const TomlNode& node) {
    const auto hasIndex = [](const TomlNode& element) {
        const TomlNode* index = element.type == TomlNode::Type::Table ? element.find(indexKey) : nullptr;
        return index && index->type == TomlNode::Type::Integer && index->integer >= 0;
    };
    return node.type == TomlNode::Type::Array && !node.children.empty() && std::ranges::all_of(node.children, hasIndex);
}

class Flattener {
public:
    explicit Flattener(const QString& text) {
        const TomlNode root = parseToml(text);
        for (const TomlItem& item : outlineToml(text)) {
            if (item.kind != TomlItem::Kind::Header)
                m_spellings[item.path] = text.mid(item.value.begin, item.value.end - item.value.begin);
        }
        addChildren(root, {}, {});
    }

    TomlValues take() { return std::move(m_values); }

private:
    void addChildren(const TomlNode& table, const TomlPath& path, const TomlPath& place) {
        for (const TomlNode& child : table.children)
            add(child, path + TomlPath{child.key}, place + TomlPath{child.key});
    }

    void add(const TomlNode& node, const TomlPath& path, const TomlPath& place) {
        if (node.type == TomlNode::Type::Table && !node.children.empty())
            return addChildren(node, path, place);
        if (!isIndexedList(node)) {
            const QString meaning = meaningOf(node, place);
            const auto spelled = m_spellings.find(place);
            const auto order = static_cast<int>(m_values.size());
            m_values[path] = {meaning, spelled == m_spellings.end() ? meaning : spelled->second, place, order};
            return;
        }
        for (std::size_t at = 0; at < node.children.size(); ++at) {
            const auto index = static_cast<std::size_t>(node.children[at].find(indexKey)->integer);
            const TomlPath element = path + TomlPath{tomlElement(index)};
            if (hasKey(m_values, element))
                throw Failure(error(Code::InvalidValue, {}, keyText(element) + " is there twice; remove one"));
            addChildren(node.children[at], element, place + TomlPath{tomlElement(at)});
        }
    }

    /// Returns the meaning of a value as text, which is itself valid TOML.
    QString meaningOf(const TomlNode& node, const TomlPath& place) {
        QStringList parts;
        switch (node.type) {
        case TomlNode::Type::Table:
            for (const TomlNode& child : node.children)
                parts << tomlKey(child.key) + " = " + meaningOf(child, place + TomlPath{child.key});
            parts.sort();
            return '{' + parts.join(", ") + '}';
        case TomlNode::Type::Array:
            for (std::size_t at = 0; at < node.children.size(); ++at)
                parts << meaningOf(node.children[at], place + TomlPath{tomlElement(at)});
            return '[' + parts.join(", ") + ']';
        case TomlNode::Type::String:
            return tomlString(node.string);
        case TomlNode::Type::Integer:
            return QString::number(node.integer);
        case TomlNode::Type::Boolean:
        case TomlNode::Type::Other:
            break;
        }
        return m_spellings[place];
    }

    std::map<TomlPath, QString> m_spellings;
    TomlValues m_values;
};

TomlPath tableOf(const TomlPath& path) {
    return path.first(path.size() - 1);
}

/// A table that is wanted with keys, or has them, is no fault.
TomlKeys faultyKeys(const TomlValues& present, const TomlValues& wanted) {
    TomlKeys keys = changedKeys(present, wanted);
    std::erase_if(keys, [&](const TomlPath& key) {
        const auto value = wanted.find(key);
        return value != wanted.end() && value->second.isEmptyTable() && hasKey(present, key) && !present.contains(key);
    });
    return keys;
}

/// Each key goes with the outermost table that is not wanted, so that no bare header stays.
void removeUnwanted(TomlEditor& editor, const TomlValues& present, const TomlValues& wanted) {
    for (const auto& [key, value] : present) {
        if (wanted.contains(key) || (value.isEmptyTable() && hasKey(wanted, key)))
            continue;
        qsizetype length = 1;
        while (length < key.size() && hasKey(wanted, key.first(length)))
            ++length;
        editor.remove(value.place.first(length));
    }
}

void setWanted(TomlEditor& editor, const TomlValues& present, const TomlValues& wanted) {
    std::multimap<int, TomlPath> missing;
    for (const TomlPath& key : faultyKeys(present, wanted)) {
        if (wanted.contains(key))
            missing.emplace(wanted.at(key).order, key);
    }
    std::map<TomlPath, TomlEntries> newElements;
    for (const auto& [order, key] : missing) {
        const TomlValue& value = wanted.at(key);
        const QString spelled = QString(value.spelled).replace("\r\n", "\n").replace('\n', editor.lineEnd());
        const TomlPath table = tableOf(key);
        if (present.contains(key))
            editor.set(present.at(key).place, spelled);
        else if (value.isEmptyTable())
            editor.addTable(key);
        else if (!isIndexedElement(table))
            editor.set(key, spelled);
        else if (const auto index = present.find(table + TomlPath{indexKey}); index != present.end())
            editor.set(tableOf(index->second.place) + TomlPath{key.last()}, spelled);
        else
            newElements[table].emplace_back(key.last(), spelled);
    }
    for (const auto& [element, entries] : newElements)
        editor.addElement(tableOf(element), entries);
}

} // namespace

TomlValues tomlValues(const QByteArray& bytes) {
    return Flattener(decodeText(bytes).text).take();
}

TomlKeys changedKeys(const TomlValues& before, const TomlValues& after) {
    TomlKeys keys;
    for (const auto& [key, value] : before) {
        if (const auto now = after.find(key); now == after.end() || now->second.meaning != value.meaning)
            keys.insert(key);
    }
    for (const auto& [key, value] : after) {
        if (!before.contains(key))
            keys.insert(key);
    }
    return keys;
}

bool hasKey(const TomlValues& values, const TomlPath& path) {
    const auto first = values.lower_bound(path);
    return first != values.end() && first->first.mid(0, path.size()) == path;
}

bool isAmong(TomlPath path, const TomlKeys& keys) {
    while (!path.isEmpty() && !keys.contains(path))
        path.removeLast();
    return !path.isEmpty();
}

bool isIndexedElement(const TomlPath& path) {
    return !path.isEmpty() && path.last().startsWith(tomlElement(0).front());
}

QString keyText(const TomlPath& path) {
    QString text;
    for (const QString& part : path)
        text += isIndexedElement({part}) ? '[' + part.mid(1) + ']' : (text.isEmpty() ? "" : ".") + tomlKey(part);
    return text;
}

TomlValues withKeysOf(TomlValues values, const TomlValues& source, const TomlKeys& keys) {
    std::erase_if(values, [&keys](const auto& entry) { return isAmong(entry.first, keys); });
    for (const auto& entry : source) {
        if (isAmong(entry.first, keys))
            values.insert(entry);
    }
    return values;
}

QByteArray withValues(QByteArray bytes, const TomlValues& wanted) {
    TomlValues present = tomlValues(bytes);
    // Removing and setting are separate passes, or a key could be added to a table that is being removed.
    for (const auto pass : {removeUnwanted, setWanted}) {
        if (faultyKeys(present, wanted).empty())
            return bytes;
        TomlEditor editor(bytes);
        pass(editor, present, wanted);
        bytes = editor.finish();
        present = tomlValues(bytes);
    }
    if (const TomlKeys left = faultyKeys(present, wanted); !left.empty())
        throw Failure(error(Code::InvalidToml, {}, keyText(*left.begin()) + " cannot be set here; edit it by hand"));
    return bytes;
}

} // namespace wolf
