#include "core/base/symbols.h"

#include <algorithm>

namespace wolf {
namespace {

/// The few letters that Unicode keeps out of identifiers, and the invisible Hangul fillers.
bool isExcludedLetter(char32_t code) {
    return code == 0x037A || code == 0x2E2F || (code >= 0xFC5E && code <= 0xFC63) || code == 0xFDFA || code == 0xFDFB ||
           (code >= 0xFE70 && code <= 0xFE7E) || code == 0x115F || code == 0x1160 || code == 0x3164 || code == 0xFFA0;
}

bool isNameCharacter(char32_t code) {
    return code == '_' || QChar::isDigit(code) || (QChar::isLetter(code) && !isExcludedLetter(code));
}

/// These letters may follow another in a name, but not start it.
bool needsLeader(char32_t code) {
    return QChar::isDigit(code) || code == 0x0E33 || code == 0x0EB3 || code == 0xFF9E || code == 0xFF9F;
}

char32_t codeAt(QStringView text, qsizetype at) {
    const bool isPair = text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate();
    return isPair ? QChar::surrogateToUcs4(text[at], text[at + 1]) : text[at].unicode();
}

QString composed(const QString& text) {
    return text.normalized(QString::NormalizationForm_C);
}

} // namespace

QString symbolFromName(const QString& name) {
    QString symbol = composed(composed(name).toUpper());
    for (qsizetype at = 0; at < symbol.size();) {
        const char32_t code = codeAt(symbol, at);
        const qsizetype units = QChar::requiresSurrogates(code) ? 2 : 1;
        if (isNameCharacter(code))
            at += units;
        else
            symbol.replace(at++, units, u'_');
    }
    return symbol.isEmpty() || needsLeader(codeAt(symbol, 0)) ? '_' + symbol : symbol;
}

QString withoutExtension(const QString& path) {
    for (const auto ending : {QLatin1String(".aseprite.json"), QLatin1String(".ase.json")}) {
        if (path.endsWith(ending, Qt::CaseInsensitive))
            return path.chopped(ending.size());
    }
    const qsizetype dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.left(dot) : path;
}

QString symbolFromPath(const QString& path) {
    return symbolFromName(withoutExtension(path));
}

QString symbolFromTag(const QString& tag, int position) {
    QString symbol;
    for (const QChar character : composed(tag).toUpper()) {
        if (character == ' ' || character == '-' || character == '_')
            symbol += '_';
        else if (character.unicode() < 0x80 && character.isLetterOrNumber())
            symbol += character;
    }
    return symbol.isEmpty() ? "CLIP" + QString::number(position) : symbol;
}

bool isIdentifier(const QString& text) {
    const std::u32string codes = text.toStdU32String();
    return !codes.empty() && !needsLeader(codes.front()) && std::ranges::all_of(codes, isNameCharacter) &&
           text == composed(text) && !text.startsWith(QChar(0xFEFF));
}

} // namespace wolf
