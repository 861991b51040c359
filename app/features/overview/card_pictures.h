#pragma once

#include "app/workspace/job.h"
#include "core/pipeline/build.h"

#include <QCache>
#include <QHash>
#include <QImage>

namespace wolf {

class Workspace;

/// The frame in its place on a canvas of the artwork's size, which differs from its own when it is trimmed.
Picture untrimmedPicture(const ConvertedAsset& converted, int frame, Size size);

/// The pictures of the Library's cards, scaled once. Artwork that the build does not keep is read in the background.
class CardPictures : public QObject {
    Q_OBJECT

public:
    explicit CardPictures(Workspace& workspace);

    /// Of the squares, in logical pixels.
    void setSide(int side, qreal pixelRatio);
    /// None until loaded(), when it has to be read.
    std::shared_ptr<const Artwork> artwork(const QString& id);
    /// Reads what artwork() was asked for in vain, and lets go of what is out of sight.
    void load(const QStringList& inSight);

    QImage source(const std::shared_ptr<const Artwork>& artwork, int frame);
    QImage result(const std::shared_ptr<const ConvertedAsset>& converted, Size size, int frame);

signals:
    void loaded();

private:
    struct Square {
        std::weak_ptr<const void> owner;
        QImage image;
    };

    QImage square(const std::shared_ptr<const void>& owner, int frame, const std::function<Picture()>& draw);

    Workspace& m_workspace;
    int m_side = 0;
    qreal m_pixelRatio = 1;
    QCache<std::pair<const void*, int>, Square> m_squares;
    QHash<QString, std::shared_ptr<const Artwork>> m_large;
    QStringList m_missed;
    Job m_loading;
};

} // namespace wolf
