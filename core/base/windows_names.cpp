#include "core/base/windows_names.h"

#include <QRegularExpression>

namespace wolf {

bool isDeviceName(const QString& name) {
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    // Three letters and a digit at most: this spares most names the slow match.
    return (name.size() <= 4 || name[3] == '.' || name[3] == ' ' || name[4] == '.' || name[4] == ' ') &&
           name.contains(device);
}

QString windowsNameFault(const QString& name) {
    if (isDeviceName(name))
        return "Windows keeps the name " + name.section('.', 0, 0).trimmed() + " for a device";
    for (const QChar character : name) {
        if (character < u' ')
            return "Windows allows no control character in a name";
        if (!character.isLetterOrNumber() && QStringView(u"<>:\"|?*\\").contains(character))
            return QString("Windows allows no %1 in a name").arg(character);
    }
    if (name.endsWith('.') || name.endsWith(' '))
        return "Windows allows no dot or space at the end of a name";
    return {};
}

} // namespace wolf
