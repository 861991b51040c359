#pragma once

#include <functional>

class QObject;

namespace wolf {

/// From any thread: has the event loop of `receiver` run `work`, unless the receiver is destroyed first.
void postTo(QObject& receiver, std::function<void()> work);

} // namespace wolf
