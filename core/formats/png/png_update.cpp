#include "core/formats/png/png_update.h"

#include "core/base/failure.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_chunks.h"
#include "core/formats/png/png_draft.h"
#include "core/formats/png/png_indexing.h"

#include <QtEndian>

#include <spng.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <memory>

namespace wolf {
namespace {

/// Red, green, blue and alpha on the scale of 16 bits, which holds the samples of every depth exactly.
using Deep = std::array<std::uint16_t, 4>;
constexpr std::uint16_t full = 0xFFFF;

constexpr int depthAt = 8; // in IHDR
constexpr int colourTypeAt = 9;
constexpr int interlaceAt = 12;

struct Layout {
    int depth = 8;
    bool indexed = false;
    bool colour = true;
    bool alpha = true;

    /// A sample times this is on the scale of Deep.
    unsigned step() const { return full / ((1U << depth) - 1); }
    std::size_t colourChannels() const { return colour ? 3 : 1; }
    bool operator==(const Layout&) const = default;
};

Layout storageOf(const PngChunks& file) {
    const QByteArray& header = file.chunks.front().data;
    const auto type = static_cast<std::uint8_t>(header[colourTypeAt]);
    return {header[depthAt], (type & 1) != 0, (type & 2) != 0, (type & 4) != 0};
}

Deep deepen(Rgba pixel) {
    const auto twice = [](int value) { return static_cast<std::uint16_t>(value * 0x101); };
    return {twice(pixel.r), twice(pixel.g), twice(pixel.b), twice(pixel.a)};
}

/// The one colour of a tRNS or bKGD chunk in a file that is not indexed.
std::optional<Deep> readColour(const QByteArray* data, Layout layout) {
    if (!data || static_cast<std::size_t>(data->size()) != 2 * layout.colourChannels())
        return std::nullopt;
    Deep colour{};
    for (std::size_t channel = 0; channel < 3; ++channel) {
        const unsigned sample = qFromBigEndian<quint16>(data->constData() + (layout.colour ? 2 * channel : 0));
        colour[channel] = static_cast<std::uint16_t>((sample & ((1U << layout.depth) - 1)) * layout.step());
    }
    return colour;
}

QByteArray writeColour(Deep colour, Layout layout) {
    QByteArray data(static_cast<qsizetype>(2 * layout.colourChannels()), 0);
    for (std::size_t channel = 0; channel < layout.colourChannels(); ++channel)
        qToBigEndian(static_cast<quint16>(colour[channel] / layout.step()), data.data() + 2 * channel);
    return data;
}

std::vector<Rgba> paletteOf(const PngChunks& file) {
    const QByteArray* colours = file.find("PLTE");
    const QByteArray* alphas = file.find("tRNS");
    std::vector<Rgba> palette;
    for (qsizetype index = 0; storageOf(file).indexed && colours && index < colours->size() / 3; ++index) {
        palette.push_back(
            opaque(rgbOf(colours->at(3 * index), colours->at(3 * index + 1), colours->at(3 * index + 2))));
        if (alphas && index < alphas->size())
            palette.back().a = static_cast<std::uint8_t>(alphas->at(index));
    }
    return palette;
}

std::vector<Deep> readSixteenBits(const QByteArray& bytes, Size size) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
    std::vector<Deep> pixels(size.area());
    if (spng_set_png_buffer(context.get(), bytes.constData(), static_cast<std::size_t>(bytes.size())) != 0 ||
        spng_decode_image(context.get(), pixels.data(), pixels.size() * sizeof(Deep), SPNG_FMT_RGBA16,
                          SPNG_DECODE_TRNS) != 0)
        throw Failure("the PNG is damaged or cut short; export it again");
    return pixels;
}

/// A pixel that stayed gets its own low bytes back, and one that moved those of its colour, where they are known.
void restoreLowBytes(std::vector<Deep>& pixels, const Picture& picture, const Picture& old,
                     const std::vector<Deep>& oldPixels, std::vector<QString>& losses) {
    std::map<std::uint32_t, std::optional<Deep>> byColour;
    for (std::size_t at = 0; at < oldPixels.size(); ++at) {
        auto& known = byColour.try_emplace(std::bit_cast<std::uint32_t>(old.pixels[at]), oldPixels[at]).first->second;
        if (known != oldPixels[at])
            known.reset();
    }
    bool rounded = false;
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        if (picture.size == old.size && picture.pixels[at] == old.pixels[at]) {
            pixels[at] = oldPixels[at];
        } else if (const auto found = byColour.find(std::bit_cast<std::uint32_t>(picture.pixels[at]));
                   found != byColour.end()) {
            pixels[at] = found->second.value_or(pixels[at]);
            rounded |= !found->second;
        }
    }
    if (rounded)
        losses.emplace_back("The file has 16 bits per sample, and pixels that are moved or copied keep only 8.");
}

/// The narrowest layout from `layout` up that holds the pixels, with `key` as its transparent colour if that will do.
Layout widened(Layout layout, const std::vector<Deep>& pixels, std::optional<Deep> key) {
    for (const Deep& pixel : pixels) {
        const bool isKey = key && std::equal(key->begin(), key->begin() + 3, pixel.begin());
        layout.colour |= pixel[0] != pixel[1] || pixel[0] != pixel[2];
        layout.alpha |= pixel[3] != (isKey ? 0 : full);
        while (layout.depth < 8 && (layout.colour || layout.alpha || pixel[0] % layout.step() != 0))
            layout.depth *= 2;
    }
    return layout;
}

/// Rows are not filtered: flat pixel art packs best as it is.
QByteArray imageData(const std::vector<std::uint16_t>& samples, Size size, int depth, bool interlaced) {
    struct Pass {
        int x, y, stepX, stepY;
    };
    const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    const std::size_t channels = samples.size() / size.area();
    QByteArray rows;
    for (const Pass& pass : interlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) {
        for (int y = pass.y; y < size.height && pass.x < size.width; y += pass.stepY) {
            rows += '\0';
            unsigned bits = 0;
            int pending = 0;
            for (int x = pass.x; x < size.width; x += pass.stepX) {
                for (std::size_t channel = 0; channel < channels; ++channel) {
                    bits = bits << depth | samples[size.offsetOf({x, y}) * channels + channel];
                    for (pending += depth; pending >= 8; pending -= 8)
                        rows += static_cast<char>(bits >> (pending - 8));
                }
            }
            if (pending > 0)
                rows += static_cast<char>(bits << (8 - pending));
        }
    }
    return packedRows(rows);
}

void storeImage(PngChunks& file, Size size, Layout layout, const std::vector<std::uint16_t>& samples) {
    QByteArray& header = file.chunks.front().data;
    qToBigEndian<qint32>(size.width, header.data());
    qToBigEndian<qint32>(size.height, header.data() + 4);
    header[depthAt] = static_cast<char>(layout.depth);
    header[colourTypeAt] =
        static_cast<char>((layout.indexed ? 1 : 0) | (layout.colour ? 2 : 0) | (layout.alpha ? 4 : 0));
    file.set("IDAT", imageData(samples, size, layout.depth, header[interlaceAt] != 0));
    file.removeUnsafeToCopy();
}

void storePalette(PngChunks& file, const std::vector<Rgba>& palette) {
    QByteArray colours;
    QByteArray alphas;
    for (const Rgba entry : palette) {
        for (const std::uint8_t channel : {entry.r, entry.g, entry.b})
            colours += static_cast<char>(channel);
        alphas += static_cast<char>(entry.a);
    }
    if (const QByteArray* counts = file.find("hIST"))
        file.set("hIST", counts->leftJustified(2 * alphas.size(), '\0'));
    while (alphas.endsWith('\xFF'))
        alphas.chop(1);
    if (palette != paletteOf(file)) {
        file.set("PLTE", colours);
        file.remove("tRNS");
        if (!alphas.isEmpty())
            file.set("tRNS", alphas);
    }
}

void storeIndexed(PngChunks& file, Size size, const IndexedPixels& image) {
    storePalette(file, image.palette);
    Layout layout = storageOf(file);
    while (image.palette.size() > std::size_t{1} << layout.depth)
        layout.depth *= 2;
    storeImage(file, size, layout, {image.indices.begin(), image.indices.end()});
}

/// Rewrites the chunks whose form depends on the colour type and depth.
void adaptChunks(PngChunks& file, Layout to, std::vector<QString>& losses) {
    const Layout from = storageOf(file);
    if (const QByteArray* data = file.find("bKGD")) {
        std::optional<Deep> background = readColour(data, from);
        const std::vector<Rgba> palette = paletteOf(file);
        if (data->size() == 1 && static_cast<std::uint8_t>(data->front()) < palette.size())
            background = deepen(palette[static_cast<std::uint8_t>(data->front())]);
        if (background)
            file.set("bKGD", writeColour(*background, to));
    }
    if (const QByteArray* bits = file.find("sBIT"); bits && !bits->isEmpty()) {
        QByteArray adapted = from.colour ? bits->left(3) : QByteArray(to.colour ? 3 : 1, bits->front());
        if (to.alpha)
            adapted += from.alpha ? bits->back() : static_cast<char>(to.depth);
        file.set("sBIT", adapted);
    }
    if (to.alpha)
        file.remove("tRNS");
    else if (const auto key = readColour(file.find("tRNS"), from))
        file.set("tRNS", writeColour(*key, to));
    if (to.colour != from.colour && file.remove("iCCP"))
        losses.emplace_back("The file's grey colour profile does not suit a picture in colour, and is removed.");
}

/// The file's transparent colour, if it has one, which then takes the place of erased pixels.
std::optional<Deep> applyKey(const PngChunks& file, std::vector<Deep>& pixels) {
    const Layout layout = storageOf(file);
    const auto key = layout.indexed || layout.alpha ? std::nullopt : readColour(file.find("tRNS"), layout);
    if (key)
        std::ranges::replace(pixels, Deep{}, *key);
    return key;
}

std::vector<std::uint16_t> samplesOf(const std::vector<Deep>& pixels, Layout layout) {
    std::vector<std::uint16_t> samples;
    const unsigned step = layout.step();
    for (const Deep& pixel : pixels) {
        for (std::size_t channel = 0; channel < pixel.size(); ++channel) {
            if (channel < layout.colourChannels() || (channel == 3 && layout.alpha))
                samples.push_back(static_cast<std::uint16_t>(pixel[channel] / step));
        }
    }
    return samples;
}

void storeDirect(PngChunks& file, Size size, std::vector<Deep> pixels, std::vector<QString>& losses) {
    const Layout from = storageOf(file);
    const auto key = applyKey(file, pixels);
    const Layout to = from.indexed ? Layout{} : widened(from, pixels, key);
    if (to != from)
        adaptChunks(file, to, losses);
    storeImage(file, size, to, samplesOf(pixels, to));
}

/// The samples of `part`, which becomes what they read back as. None when the rest of `whole` would have to change.
std::vector<std::uint16_t> samplesInPlace(PngChunks& file, Picture& part, const Picture& whole, IndexUse indexUse) {
    const Layout layout = storageOf(file);
    if (!layout.indexed) {
        std::vector<Deep> pixels(part.pixels.size());
        std::ranges::transform(part.pixels, pixels.begin(), deepen);
        const auto key = applyKey(file, pixels);
        if (key)
            std::ranges::replace(part.pixels, Rgba{},
                                 Rgba{std::uint8_t((*key)[0]), std::uint8_t((*key)[1]), std::uint8_t((*key)[2]), 0});
        return widened(layout, pixels, key) == layout ? samplesOf(pixels, layout) : std::vector<std::uint16_t>();
    }
    const std::vector<Rgba> old = paletteOf(file);
    const auto fitted = fitToPalette(part, old, indexUse);
    if (!fitted || !std::equal(old.begin(), old.end(), fitted->palette.begin()) ||
        fitted->palette.size() > std::size_t{1} << layout.depth ||
        (fitted->palette != old && std::ranges::max(whole.indices) >= old.size()))
        return {};
    storePalette(file, fitted->palette);
    part.indices = fitted->indices;
    std::ranges::transform(part.indices, part.pixels.begin(),
                           [&](std::size_t index) { return fitted->palette[index]; });
    return {part.indices.begin(), part.indices.end()};
}

} // namespace

PngUpdate updatePng(const QByteArray& original, const Picture& picture, IndexUse indexUse) {
    requireWithinLimits(picture.size);
    const Picture old = readPng(original);
    if (picture.size == old.size && picture.pixels == old.pixels &&
        (indexUse == IndexUse::Hint || !picture.indexed() || picture.indices == old.indices))
        return {original, {}};

    PngChunks file = splitPng(original);
    const Layout from = storageOf(file);
    std::vector<QString> losses;
    const auto indexed = from.indexed ? fitToPalette(picture, paletteOf(file), indexUse) : std::nullopt;
    if (indexed) {
        storeIndexed(file, picture.size, *indexed);
        if (indexed->replacedEntries > 0)
            losses.emplace_back("The file's palette is full, so new colours replace entries that no pixel uses.");
    } else {
        if (from.indexed)
            losses.emplace_back("The picture has over 256 colours, so the file is no longer indexed.");
        std::vector<Deep> pixels(picture.pixels.size());
        std::ranges::transform(picture.pixels, pixels.begin(), deepen);
        if (from.depth == 16)
            restoreLowBytes(pixels, picture, old, readSixteenBits(original, old.size), losses);
        storeDirect(file, picture.size, std::move(pixels), losses);
    }
    if ((picture.size != old.size || storageOf(file) != from) && file.remove("acTL")) {
        file.remove("fcTL");
        file.remove("fdAT");
        losses.emplace_back("The file is an animated PNG, and its other frames are removed.");
    }
    return {joinPng(file), losses};
}

QByteArray patchPng(const QByteArray& draft, Picture& picture, Picture part, Point corner, IndexUse indexUse) {
    const Picture old = cropped(picture, {corner.x, corner.y, part.size.width, part.size.height});
    if (!part.indexed() || !old.indexed())
        part.indices = old.indices;
    if (part.pixels == old.pixels && (indexUse == IndexUse::Hint || part.indices == old.indices))
        return draft;
    PngChunks file = splitPng(draft);
    const std::vector<std::uint16_t> samples = samplesInPlace(file, part, picture, indexUse);
    if (samples.empty())
        return {};

    const auto depth = static_cast<std::size_t>(storageOf(file).depth);
    const std::size_t channels = samples.size() / part.size.area();
    const std::size_t rowBytes = 1 + (picture.size.width * channels * depth + 7) / 8;
    std::vector<RowBits> edits;
    for (std::size_t at = 0; at < part.pixels.size(); ++at) {
        if (part.pixels[at] == old.pixels[at] && (!old.indexed() || part.indices[at] == old.indices[at]))
            continue;
        const std::size_t x = corner.x + at % part.size.width;
        const std::size_t y = corner.y + at / part.size.width;
        for (std::size_t channel = 0; channel < channels; ++channel) {
            const std::size_t bit = (x * channels + channel) * depth;
            const std::size_t shift = 8 - depth - bit % 8;
            edits.push_back({y * rowBytes + 1 + bit / 8, static_cast<std::uint8_t>(((1U << depth) - 1) << shift),
                             static_cast<std::uint8_t>(samples[at * channels + channel] << shift)});
        }
    }
    patchRows(file, edits, rowBytes * picture.size.height);
    overwrite(picture, part, corner);
    return joinPng(file);
}

QByteArray writeIndexedPng(const Picture& picture) {
    const auto indexed = fitToPalette(picture, {Rgba{}}, IndexUse::Exact);
    if (!indexed)
        throw Failure("the picture has over 256 colours, which an indexed PNG cannot hold");
    PngChunks file = splitPng(writePng(blankPicture({1, 1})));
    file.chunks.front().data[colourTypeAt] = SPNG_COLOR_TYPE_INDEXED;
    file.set("PLTE", {});
    storeIndexed(file, picture.size, *indexed);
    return joinPng(file);
}

std::vector<Rgba> pngPalette(const QByteArray& bytes) {
    return paletteOf(splitPng(bytes));
}

} // namespace wolf
