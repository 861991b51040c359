#include "core/changes/assets/asset_name.h"

#include "core/base/symbols.h"
#include "core/base/windows_names.h"

#include <QRegularExpression>

namespace wolf {

QString assetNameFault(const QString& name, const Target& target) {
    static const QRegularExpression forbidden(R"([<>:"|?*\\\x00-\x1f])");
    constexpr qsizetype longestPart = 200;
    if (name.contains(forbidden))
        return R"(A name cannot have any of < > : " | ? *.)";
    for (const QString& part : name.split('/')) {
        if (part.isEmpty())
            return "Type a name, such as hero or enemies/bat.";
        if (part.startsWith('.') || part.endsWith('.') || part != part.trimmed())
            return "A name or folder cannot start or end with a dot or a space.";
        if (isDeviceName(part))
            return "Windows keeps the name " + part + " for a device; choose another.";
        if (part.toUtf8().size() > longestPart)
            return "The name is too long for a file; shorten it.";
    }
    if (const QString symbol = symbolFromName(name); target.reservationOfSymbol(symbol) == Reservation::Language)
        return "C++ or the engine uses the name " + symbol + "; choose another.";
    return {};
}

} // namespace wolf
