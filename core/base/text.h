#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace wolf {

enum class TextEncoding { Utf8, Utf8WithMark, Utf16Le, Utf16LeWithMark, Utf16Be, Utf16BeWithMark };

/// A text file without its byte order mark. Line ends are as they were.
struct TextFile {
    QString text;
    TextEncoding encoding = TextEncoding::Utf8;
};

/// Reads UTF-8 or UTF-16. Throws Failure, with the line and column, for anything else, and over limits::textBytes.
TextFile decodeText(const QByteArray& bytes);

/// The same for a format that has a larger limit of its own.
TextFile decodeLongText(const QByteArray& bytes);

/// Turns bytes that cannot be decoded, such as Latin-1 in a comment, into U+FFFD. Use it only for text that is never
/// written back.
QString decodeLossily(const QByteArray& bytes);

/// Throws Failure over limits::textBytes.
void requireTextSize(const QByteArray& bytes);

/// The inverse of decodeText.
QByteArray encodeText(const TextFile& file);

/// The candidate that `typed` most likely means, or an empty string when none is close.
QString nearestName(const QString& typed, const std::vector<QString>& candidates);

/// `; did you mean "NAME"?`, or nothing for an empty name.
QString didYouMean(const QString& name);

/// "1 frame", "2 frames".
QString counted(qint64 count, const QString& noun);

} // namespace wolf
