#pragma once

#include "tests/support/paths.h"
#include "tests/support/scratch.h"

namespace wolf::test {

/// A copy of tests/adventure.
struct Adventure : Scratch {
    static constexpr const char* index = "assets/index.json";

    Adventure() {
        for (const QString name : {"assets", "engine.h", "scene.c", "Makefile", "build.ninja"})
            copy(sourcePath("tests/adventure/" + name), name);
    }

    void replace(const QByteArray& from, const QByteArray& to) const { write(index, read(index).replace(from, to)); }

    /// Puts entries at the head of the list, on its line.
    void add(const QByteArray& entries) const { replace("\"tasks\": [", "\"tasks\": [" + entries + ','); }

    Outcome manifest(const QStringList& more = {}) const {
        return exporter(QStringList{"manifest", index, "--out", "build/lighthouse_assets.h"} + more);
    }
};

} // namespace wolf::test

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QString whole = (text);                                                                                  \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
