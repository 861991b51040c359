#include "core/model/declaration.h"

#include "core/base/limits.h"

#include <QStringList>

namespace wolf {

std::optional<Size> parseSize(const QString& text) {
    const QStringList sides = text.toLower().replace(QChar(0xD7), 'x').split('x');
    if (sides.size() != 2)
        return std::nullopt;
    const Size size{sides[0].toInt(), sides[1].toInt()};
    if (!Rect{0, 0, size.width, size.height}.fitsIn({limits::canvasSide, limits::canvasSide}))
        return std::nullopt;
    return size;
}

QString sizeText(Size size) {
    return QString::number(size.width) + 'x' + QString::number(size.height);
}

} // namespace wolf
