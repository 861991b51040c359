#include "exporters/cli/replaceable.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/files.h"
#include "core/sources/source_format.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace wolf::cli {
namespace {

/// A comment among the first lines says so of the file itself, or it is one of our pages.
bool isMarkedAsGenerated(const QString& text) {
    static const QRegularExpression mark(
        R"(^\W*(/[/*]|\*|#|<!--)(\W*(\S+\.\w+\W+)?(this )?((file|header|code) )?((is|was|has been) )?)"
        R"((auto(matically)?[- ]?)?generated\b|.*(\bgenerated\b.*\bdo not (edit|modify)|\bdo not (edit|modify)\b.*generated\b)))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return text.left(2000).section('\n', 0, 9).contains(mark) ||
           (text.startsWith(u"<!DOCTYPE html>") && text.contains(u"<footer class=\"muted\">Made by WolfAsset"));
}

/// Rules with no recipe, and nothing else.
bool isDepfile(const QString& text) {
    static const QRegularExpression rule(R"(^(?!#|//|/\*)[^=]+:( [^=]*)?$)");
    return text.section('\n', 0, 0).trimmed().contains(rule) && !text.contains(u"\n\t") && !text.contains(';');
}

} // namespace

void requireReplaceable(const QString& output, const std::vector<Manifest>& manifests, Output kind) {
    const QFileInfo file(output);
    if (!file.isFile())
        return;
    // Of the sources, only sounds and settings are in no SourceFormat.
    const bool art = mayBeInput(output) || extensionOf(output) == u"wav" || extensionOf(output) == u"toml";
    if (art || std::ranges::any_of(manifests, [&](const Manifest& one) { return QFileInfo(one.file) == file; }))
        throw Failure(
            error(Code::WriteFailed, {output}, "this is a source file, and it would be lost; name another file"));
    const QString text = QString::fromUtf8(inFile(output, [&] { return readFile(output); }));
    if (!text.trimmed().isEmpty() && !(kind == Output::Depfile ? isDepfile(text) : isMarkedAsGenerated(text))) {
        throw Failure(error(Code::WouldOverwrite, {output},
                            "this file is not marked as generated, and it would be lost; name another file, or delete "
                            "this one first"));
    }
}

} // namespace wolf::cli
