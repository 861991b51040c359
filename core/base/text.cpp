#include "core/base/text.h"

#include "core/base/failure.h"
#include "core/base/limits.h"

#include <QLocale>
#include <QStringConverter>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

namespace wolf {
namespace {

constexpr QChar byteOrderMark{0xFEFF};

/// TextEncoding has each of these twice: without a mark, then with one.
constexpr std::array converters = {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE};

TextFile decoded(const QByteArray& bytes) {
    // Every format that we read starts with an ASCII character, by which Qt knows UTF-16 that has no mark.
    const char16_t first = bytes.size() < 2 ? 0 : static_cast<std::uint8_t>(bytes[0] | bytes[1]);
    const auto found = std::ranges::find(converters, QStringConverter::encodingForData(bytes, first));
    const auto number = found == converters.end() ? 0 : found - converters.begin();
    const QString text = QStringDecoder(converters[number], QStringConverter::Flag::Stateless |
                                                                QStringConverter::Flag::ConvertInitialBom)(bytes);
    const int marks = text.startsWith(byteOrderMark) ? 1 : 0;
    return {text.mid(marks), static_cast<TextEncoding>(2 * number + marks)};
}

/// Insertions, deletions, substitutions and swaps of neighbours.
/// A distance of `enough` or more is given as `enough`.
qsizetype editDistance(const QString& one, const QString& other, qsizetype enough) {
    const auto length = static_cast<std::size_t>(other.size()) + 1;
    std::vector<qsizetype> rows(3 * length);
    std::span older = std::span(rows).first(length);
    std::span previous = std::span(rows).subspan(length, length);
    std::span row = std::span(rows).last(length);
    std::iota(previous.begin(), previous.end(), 0);
    qsizetype leastOfRow = 0;
    for (qsizetype i = 1; i <= one.size(); ++i) {
        const qsizetype leastOfPrevious = std::exchange(leastOfRow, i);
        row[0] = i;
        for (qsizetype j = 1; j <= other.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (one[i - 1] != other[j - 1])});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
            leastOfRow = std::min(leastOfRow, row[j]);
        }
        if (leastOfRow >= enough && leastOfPrevious >= enough - 1)
            return enough;
        std::swap(older, previous);
        std::swap(previous, row);
    }
    return std::min(previous.back(), enough);
}

bool endsWithWords(QStringView name, QStringView words) {
    return name.endsWith(words) && name.chopped(words.size()).endsWith('_');
}

} // namespace

void requireTextSize(const QByteArray& bytes) {
    if (bytes.size() > limits::textBytes) {
        throw Failure(
            error(Code::TooLarge, {},
                  QString("a text file may have at most %1 MB; make it smaller").arg(limits::textBytes >> 20)));
    }
}

TextFile decodeText(const QByteArray& bytes) {
    requireTextSize(bytes);
    return decodeLongText(bytes);
}

TextFile decodeLongText(const QByteArray& bytes) {
    TextFile file = decoded(bytes);
    // An edit writes the text back, so it must give the same bytes.
    if (const QByteArray again = encodeText(file); again != bytes || !file.text.isValidUtf16()) {
        const QString before = decodeLossily(bytes.left(std::ranges::mismatch(bytes, again).in1 - bytes.begin()));
        throw Failure("the text is not UTF-8 or UTF-16; save the file as UTF-8",
                      static_cast<int>(before.count('\n') + 1),
                      static_cast<int>(before.size() - before.lastIndexOf('\n')));
    }
    return file;
}

QString decodeLossily(const QByteArray& bytes) {
    return decoded(bytes).text;
}

QByteArray encodeText(const TextFile& file) {
    const auto number = static_cast<std::size_t>(file.encoding);
    const QString text = number % 2 == 1 ? byteOrderMark + file.text : file.text;
    return QStringEncoder(converters[number / 2])(text);
}

QString nearestName(const QString& typed, const std::vector<QString>& candidates) {
    constexpr qsizetype longestName = 256;
    const QString folded = typed.trimmed().toCaseFolded().left(longestName);
    const qsizetype tolerated = std::max<qsizetype>(folded.size() > 3 ? 2 : 1, folded.size() / 3);
    QString best;
    qsizetype least = tolerated + 1;
    for (const QString& candidate : candidates) {
        const QString name = candidate.toCaseFolded();
        qsizetype distance = least;
        if (qAbs(name.size() - folded.size()) < least)
            distance = editDistance(folded, name, least);
        // A forgotten prefix: "warm" for PALETTE_WARM, "blob" for enemies_blob.
        if (endsWithWords(name, folded) || endsWithWords(folded, name))
            distance = std::min(distance, tolerated);
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

QString didYouMean(const QString& name) {
    return name.isEmpty() ? QString() : "; did you mean \"" + name + "\"?";
}

QString counted(qint64 count, const QString& noun) {
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return english.toString(count) + ' ' + noun + (count == 1 ? "" : "s");
}

} // namespace wolf
