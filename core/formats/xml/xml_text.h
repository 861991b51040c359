#pragma once

#include <QString>

namespace wolf {

/// The `<?xml ... ?>` of the text, which may follow blanks and comments; empty when there is none.
QStringView xmlDeclarationOf(const QString& text);

/// Whether the file is XML in an encoding that lacks most characters, such as Latin-1.
bool hasNarrowEncoding(const QByteArray& bytes);

/// As decodeLossily(), but XML may declare another encoding.
QString decodeAsDeclared(const QByteArray& bytes);

/// Returns changed text in the encoding of the bytes that it came from. Throws Failure if they could not be decoded.
QByteArray encodeLike(const QByteArray& original, const QString& text);

} // namespace wolf
