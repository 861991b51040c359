#include "core/base/files.h"
#include "exporters/wolfengine/switching/build_file.h"

#include <QStringList>

namespace wolf {
namespace {

const QString hookScript = QStringLiteral("pre:tools/wolfasset_hook.py");

/// The SHA-256 of each hook that was released before this one.
const QStringList earlierHooks = {"d38730a6f8693816429c5d718d4a3702da4eaaa87a327236661a970ab238e7ec"};

/// From its heading to the next one.
QRegularExpressionMatch iniSection(const QString& text, const QString& name) {
    return linePattern(R"(^\[)" + name + R"(\].*(\n(?!\[).*)*+)").match(text);
}

/// With the lines that continue it, but without the last line end. PlatformIO takes any letter case, and `:` for `=`.
QRegularExpressionMatch iniOption(const QString& section, const QString& name) {
    return linePattern("(?i)^" + name + R"([ \t]*[=:].*((\n[ \t]*(?=\n)|\n[;#].*)*+\n[ \t]+\S.*)*+)").match(section);
}

/// The desktop environment does not inherit the scripts of the ESP32 ones.
std::optional<QString> withDesktopHook(QString text) {
    const QRegularExpressionMatch base = iniSection(text, "base_desktop");
    const QRegularExpressionMatch desktop = iniSection(text, "env:desktop");
    if (!desktop.hasMatch())
        return text;
    // Indented options would be read as the continuation of an unindented one that we add.
    const auto isIndented = [](const QRegularExpressionMatch& section) {
        return section.captured().contains(linePattern(R"(\A.*(\n[ \t]*([;#].*)?)*\n[ \t]+[^\s;#])"));
    };
    if (isIndented(desktop) || isIndented(base) || isIndented(iniSection(text, "env")))
        return std::nullopt;
    const bool extendsBase = iniOption(desktop.captured(), "extends").captured().contains(u"base_desktop");
    for (const auto& section : {desktop, extendsBase ? base : desktop, iniSection(text, "env")}) {
        const QRegularExpressionMatch scripts = iniOption(section.captured(), "extra_scripts");
        if (!scripts.hasMatch())
            continue;
        // The hook may also be inherited from another section, but listing it twice does no harm.
        if (scripts.captured().contains(linePattern("^[^;#\\n]*wolfasset_hook")))
            return text;
        // A second line would end the meaning of commas.
        if (!scripts.captured().contains('\n') && scripts.captured().contains(linePattern("^[^;#]*, ")))
            return std::nullopt;
        return text.insert(section.capturedStart() + scripts.capturedEnd(), "\n    " + hookScript);
    }
    if (!extendsBase && iniOption(desktop.captured(), "extends").hasMatch())
        return std::nullopt;
    const QRegularExpressionMatch& home = extendsBase && base.hasMatch() ? base : desktop;
    return text.insert(home.capturedStart() + home.captured().section('\n', 0, 0).size(),
                       "\nextra_scripts = " + hookScript);
}

std::optional<QString> editPlatformio(const QString& original) {
    QString text = original;
    // The spaces keep a comment in its column.
    const QString converter = R"(^([^;#\n]*)pre:tools[/\\]run_asset_converter\.py)";
    text.replace(linePattern(converter + "(?= +;)"), "\\1" + hookScript + "     ");
    text.replace(linePattern(converter), "\\1" + hookScript);
    if (namesConverter(text) || !text.contains(linePattern("^[^;#\\n]*wolfasset_hook")))
        return std::nullopt;
    return withDesktopHook(text);
}

std::optional<QString> editHook(const QString& text) {
    const QString hook = QString::fromUtf8(readFile(":/platformio/wolfasset_hook.py")).remove('\r');
    if (text.isEmpty() || text == hook || earlierHooks.contains(contentDigest(text.toUtf8()).toHex()))
        return hook;
    return std::nullopt;
}

} // namespace

BuildFile platformioFile() {
    return {"platformio.ini", editPlatformio,
            "In place of tools/run_asset_converter.py, and for every environment, name the hook:\n" +
                indentedLines("extra_scripts = " + hookScript + '\n')};
}

BuildFile hookFile() {
    return {"tools/wolfasset_hook.py", editHook,
            "Move it away and switch again to get the current hook, then carry your changes over.\n",
            platformioFile().path};
}

} // namespace wolf
