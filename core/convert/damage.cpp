#include "core/convert/damage.h"

#include "core/convert/fidelity.h"
#include "core/model/oklab.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

// The weights were set by looking at sprites, source beside result, in the order that they give.
namespace wolf {
namespace {

constexpr double colourWeight = 3;
constexpr double mergeWeight = 70;
constexpr double lossWeight = 100;
constexpr double hardeningWeight = 45;
constexpr double grainShare = 0.04; ///< of a squared error, what counts even though its neighbours cancel it
constexpr double faintestEdge = 1;  ///< a difference between neighbours that nobody misses
constexpr double plainContrast = 2; ///< for each pair of neighbours, so that a nearly flat sprite has little to lose

/// A colour or a difference as it is seen: Oklab times 100.
struct Look {
    double l = 0;
    double a = 0;
    double b = 0;

    Look operator+(const Look& other) const { return {l + other.l, a + other.a, b + other.b}; }
    Look operator-(const Look& other) const { return {l - other.l, a - other.a, b - other.b}; }
    Look operator*(double factor) const { return {l * factor, a * factor, b * factor}; }
    double squared() const { return l * l + a * a + b * b; }
};

/// No screen is quite black. Without this glow Oklab finds wide gaps between colours that all look black.
Look lookOf(Rgb colour) {
    const auto lit = [](int channel) { return 24 + channel * (255 - 24) / 255; };
    const Oklab lab = toOklab(rgbOf(lit(colour.r), lit(colour.g), lit(colour.b)));
    constexpr double scale = 100.0 / Oklab::one;
    return {lab.l * scale, lab.a * scale, lab.b * scale};
}

/// Averages each value with its neighbours, in a way that evens out patterns of 2 and of 4 pixels wholly.
template <typename Value>
std::vector<Value> softened(std::vector<Value> values, Size size) {
    constexpr std::array weights{0.125, 0.25, 0.25, 0.25, 0.125};
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        std::vector<Value> sums(values.size());
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                Value& sum = sums[size.offsetOf({x, y})];
                for (int away = -2; away <= 2; ++away) {
                    const Point other{std::clamp(x + away * step.x, 0, size.width - 1),
                                      std::clamp(y + away * step.y, 0, size.height - 1)};
                    sum = sum + values[size.offsetOf(other)] * weights[away + 2];
                }
            }
        }
        values = std::move(sums);
    }
    return values;
}

/// How much each colour of the art suffers from each colour that is shown for it.
using Blame = std::map<Rgb, std::map<Rgb, double>>;

ColourChange mostBlamed(const Blame& blame) {
    ColourChange change;
    double most = 0;
    for (const auto& [shown, sources] : blame) {
        double sum = 0;
        for (const auto& source : sources)
            sum += source.second;
        if (sum <= most)
            continue;
        most = sum;
        change = {{}, shown};
        for (const auto& source : sources)
            change.from.push_back(source.first);
        std::ranges::stable_sort(change.from, std::greater(), [&all = sources](Rgb colour) { return all.at(colour); });
    }
    return change;
}

class DamageTally {
public:
    /// `shown` has the source's size. `holes` of its pixels have a slot, and yet are not drawn.
    void add(const Picture& source, const Picture& shown, std::ptrdiff_t holes) {
        std::vector<Pixel> pixels(source.pixels.size());
        for (std::size_t at = 0; at < pixels.size(); ++at)
            pixels[at] = pixelOf(source.pixels[at], shown.pixels[at]);
        m_holes += static_cast<double>(holes);
        addCoverage(pixels, source.size);
        addColours(pixels, source.size);
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            if ((at + 1) % source.size.width != 0)
                addEdge(pixels[at], pixels[at + 1]);
            if (at + source.size.width < pixels.size())
                addEdge(pixels[at], pixels[at + source.size.width]);
        }
    }

    Damage damage() const {
        const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
        Damage damage{.colour = colourWeight * std::sqrt(share(m_colourError, m_drawn)),
                      .merged = mergeWeight * share(m_contrastLost, m_contrast),
                      .lost = lossWeight * std::sqrt(share(m_lost, m_ink)),
                      .hardened = hardeningWeight * std::sqrt(share(m_hardened, m_ink)),
                      .faintShare = share(m_undrawn - m_holes, m_present),
                      .holeShare = share(m_holes, m_present),
                      .worstShift = mostBlamed(m_shifts),
                      .worstMerge = mostBlamed(m_merges)};
        const double whole = std::sqrt(damage.colour * damage.colour + damage.merged * damage.merged +
                                       damage.lost * damage.lost + damage.hardened * damage.hardened);
        damage.figure = std::min(std::ceil(whole * 10) / 10, 100.0); // Upwards, so that 0 means exact.
        return damage;
    }

private:
    struct Pixel {
        Rgba source;
        Rgba shown;
        Look wanted;
        Look error; ///< none unless it is drawn, and not exact
        bool exact = true;

        double alpha() const { return source.a / 255.0; }
        bool drawn() const { return shown.a != 0; }
    };

    const Look& cachedLook(Rgb colour) {
        const auto [known, isNew] = m_looks.try_emplace(hexOf(colour));
        if (isNew)
            known->second = lookOf(colour);
        return known->second;
    }

    Pixel pixelOf(Rgba source, Rgba shown) {
        Pixel pixel{source, shown};
        if (!pixel.drawn())
            return pixel;
        pixel.wanted = cachedLook(source.rgb());
        pixel.exact = showsExactly(source.rgb(), pack(shown.rgb()));
        if (!pixel.exact)
            pixel.error = cachedLook(shown.rgb()) - pixel.wanted;
        return pixel;
    }

    void addCoverage(const std::vector<Pixel>& pixels, Size size) {
        std::vector<double> errors(pixels.size());
        std::vector<double> ink(pixels.size());
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            const Pixel& pixel = pixels[at];
            errors[at] = (pixel.drawn() ? 1 : 0) - pixel.alpha();
            ink[at] = pixel.alpha() + std::max(errors[at], 0.0) / 4;
            m_present += pixel.source.a != 0 ? 1 : 0;
            m_undrawn += pixel.source.a != 0 && !pixel.drawn() ? 1 : 0;
        }
        for (const double amount : softened(std::move(ink), size))
            m_ink += amount * amount;
        if (std::ranges::all_of(errors, [](double error) { return error == 0; }))
            return;
        const std::vector<double> soft = softened(errors, size);
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            (soft[at] < 0 ? m_lost : m_hardened) += soft[at] * soft[at];
            (errors[at] < 0 ? m_lost : m_hardened) += errors[at] * errors[at] * grainShare / 8;
        }
    }

    void addColours(const std::vector<Pixel>& pixels, Size size) {
        m_drawn += static_cast<double>(std::ranges::count_if(pixels, &Pixel::drawn));
        if (std::ranges::all_of(pixels, &Pixel::exact))
            return;
        std::vector<Look> errors(pixels.size());
        std::vector<double> drawn(pixels.size());
        std::ranges::transform(pixels, errors.begin(), &Pixel::error);
        std::ranges::transform(pixels, drawn.begin(), &Pixel::drawn);
        errors = softened(std::move(errors), size);
        drawn = softened(std::move(drawn), size);
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            const Pixel& pixel = pixels[at];
            if (!pixel.drawn())
                continue;
            m_colourError +=
                (errors[at] * (1 / drawn[at])).squared() * (1 - grainShare) + pixel.error.squared() * grainShare;
            if (!pixel.exact)
                m_shifts[pixel.shown.rgb()][pixel.source.rgb()] += pixel.error.squared();
        }
    }

    void addEdge(const Pixel& one, const Pixel& other) {
        if (!one.drawn() || !other.drawn())
            return;
        const double contrast = std::sqrt((one.wanted - other.wanted).squared());
        m_contrast += contrast + plainContrast;
        if (one.shown != other.shown || contrast <= faintestEdge || (one.exact && other.exact))
            return;
        m_contrastLost += contrast - faintestEdge;
        for (const Pixel* pixel : {&one, &other})
            m_merges[one.shown.rgb()][pixel->source.rgb()] += contrast - faintestEdge;
    }

    std::unordered_map<std::uint32_t, Look> m_looks;
    Blame m_shifts;
    Blame m_merges;
    double m_present = 0;
    double m_drawn = 0;
    double m_undrawn = 0;
    double m_holes = 0;
    double m_ink = 0;
    double m_lost = 0;
    double m_hardened = 0;
    double m_colourError = 0;
    double m_contrast = 0;
    double m_contrastLost = 0;
};

DeviceColours asDrawnInTheArt(DeviceColours colours, const Palette* palette) {
    for (int slot = 1; palette && slot < slotCount; ++slot) {
        if (const auto& entry = palette->entries[slot]; entry && entry->artRgb && colours.has(slot))
            colours.put(slot, *entry->artRgb);
    }
    return colours;
}

} // namespace

Damage measureDamage(const Artwork& source, const ConvertedAsset& converted, const Palette* palette) {
    DamageTally tally;
    for (const int frame : exportedFrames(converted)) {
        if (!source.frames[frame].isLoaded()) // The file was saved with other tags since it was converted.
            continue;
        const DeviceColours colours = asDrawnInTheArt(converted.coloursOf(frame), palette);
        Picture untrimmed = blankPicture(source.frames[frame].picture.size);
        overwrite(untrimmed, devicePicture(converted, frame, colours), converted.origin);
        const auto isHole = [&](std::uint8_t slot) { return slot != 0 && !colours.has(slot); };
        tally.add(source.frames[frame].picture, untrimmed, std::ranges::count_if(converted.frame(frame), isHole));
    }
    return tally.damage();
}

QString damageText(double figure) {
    return QString::number(figure, 'f', 1);
}

} // namespace wolf
