#pragma once

#include <QString>

#include <set>
#include <string>
#include <string_view>

namespace wolf {

/// How generated files name a source that lies in this folder of the project. A folder outside the project gives only
/// its own name, to keep the output the same on every machine.
QString sourceName(const QString& folder, const QString& path);

/// The first two lines of every generated file.
std::string generatedBanner(const QString& source);

/// Whether a file starts with our first line, so that it is ours to replace or delete.
bool isGenerated(std::string_view content);

/// Users' text made safe for the rest of a `//` comment.
std::string commentText(const QString& text);

/// "0xF81F".
std::string hexLiteral(std::uint16_t value);

/// `    a, b, c,` in lines of `perLine` items, and the closing brace.
template <typename Items, typename Spell>
void addList(std::string& text, const Items& items, std::size_t perLine, const Spell& spell) {
    for (std::size_t at = 0; at < items.size(); ++at) {
        text += at % perLine == 0 ? "\n    " : " ";
        text += spell(items[at]);
        text += ',';
    }
    text += "\n};\n";
}

/// The `extern` line gives the constant external linkage without the header that declares it.
std::string publicConstant(const std::string& type, const std::string& name, const std::string& value);

/// An `extern` line for each.
std::string declarations(const char* type, const std::set<std::string>& symbols);

} // namespace wolf
