#include "app/shell/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace wolf {
namespace {

/// Colours the drawing each time that it is asked for, so that icons follow the theme without being set again.
class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString file) : m_file(std::move(file)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_file); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(area.width(), area.height());
        QRect square(0, 0, side, side);
        square.moveCenter(area.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QColor colour =
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const int side = std::min(size.width(), size.height());
        const QString key = m_file + colour.name() + QString::number(side);
        QPixmap result;
        QFile file(m_file);
        if (side <= 0 || QPixmapCache::find(key, &result) || !file.open(QIODevice::ReadOnly))
            return result;
        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_file;
};

} // namespace

QIcon icon(const QString& name) {
    const QString file = ":/icons/" + name + ".svg";
    if (QFile::exists(file))
        return QIcon(new ThemedIcon(file));
    if (!name.isEmpty())
        qWarning("There is no icon %s", qUtf8Printable(file));
    return {};
}

} // namespace wolf
