#pragma once

#include <QString>

namespace wolf::test {

/// A path in the checkout.
QString sourcePath(const QString& relative = {});
QString buildPath(const QString& relative = {});
QString exporterPath();
QString cxxCompiler();
QString cCompiler();
/// A program of the 32-bit cross toolchain, such as "g++".
QString crossTool(const QString& name);

/// A path under the folder that WOLFASSET_CORPUS names; empty when the variable is not set.
QString corpusPath(const QString& relative = {});

} // namespace wolf::test

#define SKIP_WITHOUT_CORPUS()                                                                                          \
    do {                                                                                                               \
        if (wolf::test::corpusPath().isEmpty())                                                                        \
            QSKIP("WOLFASSET_CORPUS is not set");                                                                      \
    } while (false)
