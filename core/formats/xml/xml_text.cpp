#include "core/formats/xml/xml_text.h"

#include "core/base/failure.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <algorithm>

namespace wolf {
namespace {

/// The name of the declared encoding, or nothing when the file is to be read as Unicode. Accents that are valid UTF-8
/// overrule the declaration, because editors convert a file and leave that line as it was.
QByteArray narrowEncodingOf(const QByteArray& bytes) {
    static const QRegularExpression encoding(R"(encoding\s*=\s*["'](?!(?i)utf)([\w-]+))");
    const QString start = QString::fromUtf8(bytes.left(8192));
    const QByteArray name = encoding.match(xmlDeclarationOf(start).toString()).captured(1).toLatin1();
    if (name.isEmpty())
        return {};
    // The declaration was just read as ASCII, so it cannot be true of a wider encoding.
    if (QStringDecoder decoder(name.constData()); !decoder.isValid() || QString(decoder("<?")) != "<?")
        return {};
    const bool hasAccents = std::ranges::any_of(bytes, [](char byte) { return static_cast<uchar>(byte) > 0x7F; });
    return hasAccents && bytes.isValidUtf8() ? QByteArray() : name;
}

} // namespace

QStringView xmlDeclarationOf(const QString& text) {
    static const QRegularExpression declaration(R"((?s)\A(?:\s++|<!--.*?-->)*+\K<\?xml\s[^<>\n]*+>)");
    const QRegularExpressionMatch found = declaration.match(text);
    return found.hasMatch() ? QStringView(text).sliced(found.capturedStart(), found.capturedLength()) : QStringView();
}

bool hasNarrowEncoding(const QByteArray& bytes) {
    return !narrowEncodingOf(bytes).isEmpty();
}

QString decodeAsDeclared(const QByteArray& bytes) {
    const QByteArray name = narrowEncodingOf(bytes);
    return name.isEmpty() ? decodeLossily(bytes) : QString(QStringDecoder(name.constData())(bytes));
}

QByteArray encodeLike(const QByteArray& original, const QString& text) {
    const QByteArray name = narrowEncodingOf(original);
    if (name.isEmpty())
        return encodeText({text, decodeLongText(original).encoding});
    QStringEncoder encoder(name.constData());
    if (QByteArray(encoder(decodeAsDeclared(original))) != original)
        throw Failure("the text is not in " + QString::fromLatin1(name) + ", as it declares; save the file as UTF-8");
    return encoder(text);
}

} // namespace wolf
