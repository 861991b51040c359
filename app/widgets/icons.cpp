#include "app/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

#include <optional>

namespace wolf {
namespace {

QImage drawnIcon(const QString& file, int side) {
#ifdef QT_SVG_LIB
    // Qt's image readers would need the SVG plugin, which some distributions keep in a package of its own.
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(file).render(&painter);
    painter.end();
    return image;
#else
    // The build has drawn the icon large; see cmake/Icons.cmake.
    return QImage(file)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
#endif
}

/// Colours the drawing each time that it is asked for, so that icons follow the theme without being set again.
class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString file, std::optional<Tone> tone) : m_file(std::move(file)), m_tone(tone) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_file, m_tone); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(area.width(), area.height());
        QRect square(0, 0, side, side);
        square.moveCenter(area.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QColor colour = colourFor(mode);
        const int side = std::min(size.width(), size.height());
        const QString key = m_file + colour.name() + QString::number(side);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;
        QImage image = drawnIcon(m_file, side);
        if (image.allGray()) { // All but the logo are drawn in black.
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), colour);
        }
        result = QPixmap::fromImage(image);
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QColor colourFor(QIcon::Mode mode) const {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::WindowText);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return m_tone ? toneColour(*m_tone) : palette.color(QPalette::WindowText);
    }

    QString m_file;
    std::optional<Tone> m_tone;
};

QIcon loadIcon(const QString& name, std::optional<Tone> tone) {
    const QString file = ":/icons/" + name;
    if (!name.isEmpty() && QFile::exists(file))
        return QIcon(new ThemedIcon(file, tone));
    if (!name.isEmpty())
        qWarning("There is no icon %s", qUtf8Printable(file));
    return {};
}

} // namespace

QIcon icon(const QString& name) {
    return loadIcon(name, {});
}

QIcon tonedIcon(const QString& name, Tone tone) {
    return loadIcon(name, tone);
}

} // namespace wolf
