#include "app/shell/offscreen.h"

#include <QString>

namespace wolf {

void hushOffscreenPlatform() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith(u"This plugin does not support"))
                next(type, context, message);
        });
}

} // namespace wolf
