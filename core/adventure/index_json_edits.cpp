#include "core/adventure/index_json_edits.h"

#include "core/adventure/index_json.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/formats/json/json_tree.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wolf {
namespace {

QString literal(const FieldValue& value) {
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const int* number = std::get_if<int>(&value))
        return QString::number(*number);
    const QByteArray list = QJsonDocument(QJsonArray{std::get<QString>(value)}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.mid(1, list.size() - 2));
}

QString between(const QString& text, int begin, int end) {
    return text.mid(begin, end - begin);
}

void addMember(QString& text, const JsonNode& object, const QString& key, const QString& value) {
    if (object.children.empty()) {
        text.insert(object.span.begin + 1, literal(key) + ": " + value);
        return;
    }
    const JsonNode& last = object.children.back();
    int indent = last.keySpan.begin;
    while (text[indent - 1].isSpace())
        --indent;
    text.insert(last.span.end, ',' + between(text, indent, last.keySpan.begin) + literal(key) +
                                   between(text, last.keySpan.end, last.span.begin) + value);
}

void removeMember(QString& text, const JsonNode& object, const JsonNode* member) {
    int begin = member->keySpan.begin;
    int end = member->span.end;
    if (member != &object.children.front())
        begin = (member - 1)->span.end;
    else if (object.children.size() > 1)
        end = (member + 1)->keySpan.begin;
    text.remove(begin, end - begin);
}

} // namespace

QByteArray withEntryField(const QByteArray& bytes, std::size_t position, const QString& key, const FieldValue& value) {
    TextFile file = decodeText(bytes);
    const JsonNode top = parseJson(file.text);
    const JsonNode* list = findEntryList(top);
    if (!list || position >= list->children.size() || list->children[position].type != JsonNode::Type::Object)
        throw Failure("this entry is no JSON object; mend it in a text editor");
    const JsonNode& entry = list->children[position];
    const JsonNode* member = entry.find(key);

    if (std::holds_alternative<std::monostate>(value)) {
        if (!member)
            return bytes;
        removeMember(file.text, entry, member);
        // An earlier member of the same name would count now.
        return withEntryField(encodeText(file), position, key, value);
    }
    if (member && member->type == JsonNode::Type::String && value == FieldValue(member->string))
        return bytes;
    if (member)
        file.text.replace(member->span.begin, member->span.end - member->span.begin, literal(value));
    else
        addMember(file.text, entry, key, literal(value));
    return encodeText(file);
}

QByteArray withEntryTask(const QByteArray& bytes, std::size_t position, bool task) {
    const auto read = [](const QByteArray& text) {
        Diagnostics problems;
        std::optional<Manifest> manifest = readIndexJson({}, text, problems);
        if (!manifest)
            throw Failure(problems.front());
        return *manifest;
    };
    Manifest wanted = read(bytes);
    QByteArray edited =
        withEntryField(bytes, position, "task", task == wanted.taskByDefault ? FieldValue() : FieldValue(task));
    wanted.entries[position].declared.task = task;
    // A mark can change the default back, so look again after each.
    Manifest got = read(edited);
    for (std::size_t other = 0; other < got.entries.size();) {
        const ManifestEntry& entry = wanted.entries[other];
        if (got.entries[other].declared.task == entry.declared.task) {
            ++other;
            continue;
        }
        edited = withEntryField(edited, other, "task", entry.declared.task);
        got = read(edited);
        other = 0;
    }
    return edited;
}

} // namespace wolf
