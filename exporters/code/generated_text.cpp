#include "exporters/code/generated_text.h"

#include <QDir>

namespace wolf {
namespace {

// The Python converter writes the same line, so we take its files over.
constexpr std::string_view marker = "// AUTO-GENERATED — do not edit";

} // namespace

QString sourceName(const QString& folder, const QString& path) {
    const bool outside = folder.startsWith(u"../") || QDir::isAbsolutePath(folder);
    return outside ? path.mid(folder.lastIndexOf('/') + 1) : path;
}

std::string generatedBanner(const QString& source) {
    return std::string(marker).append("\n// Source: ").append(commentText(source)).append("\n");
}

bool isGenerated(std::string_view content) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (content.starts_with(byteOrderMark))
        content.remove_prefix(byteOrderMark.size());
    return content.substr(0, content.find_first_of("\r\n")) == marker;
}

std::string commentText(const QString& text) {
    // macOS may hand out decomposed file names, and the output must not depend on that.
    QString safe = text.normalized(QString::NormalizationForm_C);
    for (QChar& character : safe) {
        if (character.isLetterOrNumber())
            continue;
        const QChar::Category category = character.category();
        if (character.isSpace() || category == QChar::Other_Control || category == QChar::Other_Format)
            character = ' ';
    }
    safe = safe.trimmed();
    // A last backslash, or its trigraph, would join the next line to the comment.
    if (safe.endsWith('\\') || safe.endsWith(u"?\?/"))
        safe += '.';
    return safe.toStdString();
}

std::string hexLiteral(std::uint16_t value) {
    std::string literal = "0x";
    for (int shift = 12; shift >= 0; shift -= 4)
        literal += "0123456789ABCDEF"[value >> shift & 0xF];
    return literal;
}

std::string publicConstant(const std::string& type, const std::string& name, const std::string& value) {
    return "extern const " + type + ' ' + name + ";\nconstexpr " + type + ' ' + name + " = " + value + ";\n";
}

std::string declarations(const char* type, const std::set<std::string>& symbols) {
    std::string text;
    for (const std::string& symbol : symbols)
        text.append("extern const ").append(type).append(" ").append(symbol).append(";\n");
    return text;
}

} // namespace wolf
