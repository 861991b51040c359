#include "core/formats/header_name.h"

#include <QStringList>

#include <algorithm>

namespace wolf {

bool isPlainHeaderName(const QString& name) {
    const bool plain = std::ranges::all_of(name, [](QChar character) {
        return character.isLetterOrNumber() || character.isMark() || QStringView(u"_-+. ").contains(character);
    });
    const QStringList extensions = {"h", "hh", "hpp", "hxx"};
    return plain && !name.startsWith('.') && name.contains('.') && name.toUtf8().size() <= 200 &&
           extensions.contains(name.section('.', -1).toLower());
}

} // namespace wolf
