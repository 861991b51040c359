#pragma once

#include <QStringList>

namespace wolf::test {

struct Outcome {
    int status = -1; ///< -1: it crashed or did not start
    QString out;
    QString err;
};

Outcome run(const QString& program, const QStringList& arguments, const QString& folder = {});

} // namespace wolf::test
