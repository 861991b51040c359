#include "tests/support/paths.h"

#include <QDir>

namespace wolf::test {

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(SOURCE_DIR "/" + relative);
}

QString buildPath(const QString& relative) {
    return QDir::cleanPath(BUILD_DIR "/" + relative);
}

QString exporterPath() {
    return buildPath("bin/wolfasset-export");
}

QString cxxCompiler() {
    return CXX;
}

QString cCompiler() {
    return CC;
}

QString crossTool(const QString& name) {
    return "xtensa-lx106-elf-" + name;
}

QString corpusPath(const QString& relative) {
    const QString corpus = qEnvironmentVariable("WOLFASSET_CORPUS");
    return corpus.isEmpty() ? QString() : QDir::cleanPath(corpus + '/' + relative);
}

} // namespace wolf::test
