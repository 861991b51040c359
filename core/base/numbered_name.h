#pragma once

#include <QString>

namespace wolf {

/// Returns the first name that is not taken. With the stem "hero", the separator "_" and the ending ".png", it tries
/// "hero.png", "hero_2.png", "hero_3.png" and so on.
template <class IsTaken>
QString firstFreeName(const QString& stem, const QString& separator, const IsTaken& isTaken,
                      const QString& ending = {}) {
    QString name = stem + ending;
    for (int number = 2; isTaken(name); ++number)
        name = stem + separator + QString::number(number) + ending;
    return name;
}

} // namespace wolf
