#include "app/features/palette/files/group_table.h"

#include "app/features/palette/files/colour_views.h"
#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "core/base/text.h"

#include <QHeaderView>

namespace wolf {
namespace {

constexpr int groupThumbnailSide = 32;
constexpr int groupSwatchSide = 12;

enum GroupColumn { SpriteColumn, DrawnColumn, ShownColumn, DamageColumn };

/// Its pictures are made when it is in sight.
class SpriteRow : public QTreeWidgetItem {
public:
    SpriteRow(const LoadedSprite& loadedSprite, const Trial& trial)
        : QTreeWidgetItem(
              {loadedSprite.asset.symbol, {}, {}, trial.converted ? damageText(trial.damage.figure) : "Errors"}),
          m_artwork(loadedSprite.artwork), m_converted(trial.converted) {
        setSizeHint(DrawnColumn, {groupThumbnailSide, groupThumbnailSide + 2});
        setTextAlignment(DamageColumn, Qt::AlignRight | Qt::AlignVCenter);
        if (trial.damage.figure >= noticeableDamage)
            setForeground(DamageColumn, toneColour(Tone::Warning));
    }

    QVariant data(int column, int role) const override {
        if (role != Qt::DecorationRole || (column != DrawnColumn && (column != ShownColumn || !m_converted)))
            return QTreeWidgetItem::data(column, role);
        return spriteOnGrey(column == DrawnColumn ? m_artwork->firstPicture() : devicePicture(*m_converted, 0),
                            groupThumbnailSide, treeWidget()->devicePixelRatioF());
    }

private:
    std::shared_ptr<const Artwork> m_artwork;
    std::shared_ptr<const ConvertedAsset> m_converted;
};

QImage slotsInARow(const Palette& palette, qreal pixelRatio) {
    Picture row = blankPicture({maxColours, 1});
    for (int slot = 1; slot < slotCount; ++slot) {
        if (palette.entries[slot])
            row.at({slot - 1, 0}) = opaque(palette.entries[slot]->rgb);
    }
    QImage image = magnified(imageOf(row), qRound(groupSwatchSide * pixelRatio));
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace

GroupTable::GroupTable() {
    setObjectName("groups");
    setAccessibleName("The palettes, and each sprite's damage");
    setHeaderLabels({"Sprite", "As drawn", "Result", "Damage"});
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setTextElideMode(Qt::ElideLeft);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(fontMetrics().horizontalAdvance("As drawn") + 16);
    header()->setSectionResizeMode(SpriteColumn, QHeaderView::Stretch);
}

void GroupTable::showGroups(const PaletteGroups& groups) {
    clear();
    for (const PaletteGroup& group : groups) {
        const QString sprites = counted(std::ssize(group.loadedSprites), "sprite");
        auto* head = new QTreeWidgetItem({QString("Palette %1: %2").arg(topLevelItemCount() + 1).arg(sprites)});
        head->setData(SpriteColumn, Qt::DecorationRole, slotsInARow(group.palette, devicePixelRatioF()));
        std::multimap<double, std::size_t, std::greater<>> worstFirst;
        for (std::size_t at = 0; at < group.trials.size(); ++at)
            worstFirst.emplace(group.trials[at].damage.figure, at);
        for (const auto& [figure, at] : worstFirst)
            head->addChild(new SpriteRow(group.loadedSprites[at], group.trials[at]));
        addTopLevelItem(head);
        head->setFirstColumnSpanned(true);
        head->setExpanded(true);
    }
}

} // namespace wolf
