#include "app/widgets/target_chooser.h"

#include "core/model/target.h"

#include <QComboBox>

namespace wolf {

QComboBox* targetChooser(const Target& chosen) {
    auto* chooser = new QComboBox;
    for (const Target* target : allTargets())
        chooser->addItem(target->title());
    chooser->setCurrentText(chosen.title());
    return chooser;
}

} // namespace wolf
