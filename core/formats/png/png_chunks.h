#pragma once

#include <QByteArray>

#include <vector>

namespace wolf {

struct PngChunk {
    QByteArray type;
    QByteArray data;
};

/// A PNG taken apart, to change some chunks and keep the rest in their order.
struct PngChunks {
    std::vector<PngChunk> chunks; ///< IHDR first; no IEND
    QByteArray trailer;           ///< what follows IEND

    const QByteArray* find(const char* type) const;
    /// Leaves one chunk of this type, with this data: in the place of the first, or else just before IDAT.
    void set(const char* type, const QByteArray& data);
    /// Returns whether there was one.
    bool remove(const char* type);
    /// For when the image data changes. An unknown chunk that is marked unsafe to copy depends on the old data, and
    /// the PNG standard says that it must go.
    void removeUnsafeToCopy();
};

/// Leaves out chunks with a wrong checksum, which readers ignore. Throws Failure without a header or image data.
PngChunks splitPng(const QByteArray& bytes);

QByteArray joinPng(const PngChunks& file);

} // namespace wolf
