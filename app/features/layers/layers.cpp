#include "app/features/layers/layers.h"

#include "app/features/layers/layer_commands.h"
#include "app/features/layers/layer_grid.h"
#include "app/features/layers/layer_session.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QToolButton>

namespace wolf {

std::function<bool()> installLayers(Shell& shell, QGridLayout& grid, int row, const QAbstractItemView& frames,
                                    const std::function<void(int frame)>& goToFrame) {
    auto* session = new LayerSession(shell);
    addLayerCommands(*session);
    QObject::connect(session, &LayerSession::frameWanted, &frames, goToFrame);

    auto* buttons = new QWidget;
    buttons->setFixedWidth(LayerGrid::headWidth);
    auto* line = new QHBoxLayout(buttons);
    line->setContentsMargins(0, 0, 0, 2);
    line->setSpacing(0);
    for (const CommandId id :
         CommandIds{"layer.new", "layer.reference", "layer.group", "layer.properties", "layer.delete"})
        line->addWidget(actionButton(shell.command(id)), 0, Qt::AlignBottom);
    line->addStretch();
    auto* rows = new LayerGrid(*session, frames);
    grid.addWidget(buttons, row - 1, 0);
    grid.addWidget(rows, row, 0, 1, 2);

    const auto show = [=] {
        for (QWidget* widget : std::initializer_list<QWidget*>{buttons, rows})
            widget->setHidden(!session->sprite());
    };
    buttons->hide();
    rows->hide();
    QObject::connect(session, &LayerSession::changed, rows, show);
    return [session] { return session->sprite() != nullptr; };
}

} // namespace wolf
