#include "core/formats/toml/toml_fields.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/model/hex_text.h"

#include <QStringList>

#include <algorithm>

namespace wolf {
namespace {

bool isIntegerIn(const TomlNode& node, int least, int most) {
    return node.type == TomlNode::Type::Integer && node.integer >= least && node.integer <= most;
}

/// What to write in place of an unknown key that resembles no known one.
QString keysOnOffer(const std::vector<QString>& known) {
    constexpr qsizetype mostListed = 16;
    QStringList keys(known.begin(), known.end());
    keys.removeDuplicates();
    return keys.size() > mostListed ? "; see Settings in the manual" : "; this table takes " + keys.join(", ");
}

} // namespace

std::optional<TomlNode> readTomlFile(const QString& path, const QByteArray& bytes, Diagnostics& problems) {
    try {
        return parseToml(decodeText(bytes).text);
    } catch (const Failure& failure) {
        problems.push_back(failure.diagnostic(path));
        problems.back().code = Code::InvalidToml;
        return std::nullopt;
    }
}

const TomlNode* TomlFields::node(const QString& key) {
    m_known.push_back(key);
    return m_table.find(key);
}

const TomlNode* TomlFields::typed(const QString& key, TomlNode::Type type, const char* wanted) {
    const TomlNode* value = node(key);
    if (value == nullptr || value->type == type)
        return value;
    reject(key, QString("\"%1\" must be %2").arg(key, wanted));
    return nullptr;
}

std::optional<QString> TomlFields::string(const QString& key) {
    const TomlNode* value = typed(key, TomlNode::Type::String, "text in quotes");
    return value != nullptr ? std::optional(value->string) : std::nullopt;
}

std::optional<bool> TomlFields::boolean(const QString& key) {
    const TomlNode* value = typed(key, TomlNode::Type::Boolean, "true or false, without quotes");
    return value != nullptr ? std::optional(value->boolean) : std::nullopt;
}

std::optional<int> TomlFields::integer(const QString& key, int least, int most) {
    const TomlNode* value = node(key);
    if (value != nullptr && isIntegerIn(*value, least, most))
        return static_cast<int>(value->integer);
    if (value != nullptr)
        reject(key, QString("\"%1\" must be a whole number from %2 to %3").arg(key).arg(least).arg(most));
    return std::nullopt;
}

std::optional<Rgb> TomlFields::colour(const QString& key) {
    const std::optional<QString> text = string(key);
    const std::optional<Rgb> value = text ? parseHex(*text) : std::nullopt;
    if (text && !value)
        reject(key, '"' + key + R"(" must be a colour such as "#FF00FF", not ")" + *text + '"');
    return value;
}

std::optional<std::vector<int>> TomlFields::integers(const QString& key, std::size_t count, int most,
                                                     const QString& shape) {
    const TomlNode* value = node(key);
    if (value == nullptr)
        return std::nullopt;
    std::vector<int> numbers;
    for (const TomlNode& element : value->children) {
        if (isIntegerIn(element, 0, most))
            numbers.push_back(static_cast<int>(element.integer));
    }
    if (value->type == TomlNode::Type::Array && value->children.size() == count && numbers.size() == count)
        return numbers;
    reject(key, QString("\"%1\" must be %2, with whole numbers from 0 to %3").arg(key, shape).arg(most));
    return std::nullopt;
}

std::optional<int> TomlFields::choice(const QString& key, const std::vector<QString>& names) {
    const std::optional<QString> typedName = string(key);
    if (!typedName)
        return std::nullopt;
    const auto plain = [](const QString& name) { return name.trimmed().toLower().replace('_', '-'); };
    if (const auto found = std::ranges::find(names, plain(*typedName), plain); found != names.end())
        return static_cast<int>(found - names.begin());
    const QString nearest = nearestName(*typedName, names);
    reject(key,
           QString("\"%1\" must be \"%2\", not \"%3\"%4")
               .arg(key, QStringList(names.begin(), names.end()).join("\" or \""), *typedName, didYouMean(nearest)));
    if (!nearest.isEmpty())
        m_problems.back().fixes = {{Fix::Kind::SetValue, m_table.key, key, nearest}};
    return std::nullopt;
}

void TomlFields::reject(const QString& key, const QString& message) {
    m_problems.push_back(error(Code::InvalidValue, locationOf(key), message));
}

Location TomlFields::locationOf(const QString& key) const {
    const TomlNode* value = m_table.find(key);
    const TextPosition at = (value != nullptr ? *value : m_table).begin;
    return {m_path, at.line, at.column};
}

Diagnostics TomlFields::finish() {
    for (const TomlNode& child : m_table.children) {
        if (std::ranges::find(m_known, child.key) != m_known.end())
            continue;
        const QString nearest = nearestName(child.key, m_known);
        const QString cure = nearest.isEmpty() ? keysOnOffer(m_known) : didYouMean(nearest);
        m_problems.push_back(warning(Code::UnknownKey, {m_path, child.keyBegin.line, child.keyBegin.column},
                                     "the key \"" + child.key + "\" is unknown and ignored" + cure));
        if (!nearest.isEmpty() && m_table.find(nearest) == nullptr)
            m_problems.back().fixes = {{Fix::Kind::RenameKey, m_table.key, child.key, nearest}};
    }
    return std::move(m_problems);
}

} // namespace wolf
