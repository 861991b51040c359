#include "core/formats/jpeg/jpeg.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/jpeg/exif.h"
#include "core/formats/signature.h"

#include <array>
#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>

#ifndef LIBJPEG_TURBO_VERSION
#error "JPEG is read with libjpeg-turbo. Other libraries of this name give other pixels."
#endif

namespace wolf {
namespace {

constexpr int exifMarker = JPEG_APP0 + 1;

/// libjpeg is C, so its errors cannot be thrown through it. They jump back to call(), which throws.
class JpegDecoder {
public:
    JpegDecoder() {
        m_info.err = jpeg_std_error(&m_errors);
        m_info.client_data = this;
        m_errors.error_exit = giveUp;
        m_errors.emit_message = judgeMessage;
        call([&] { jpeg_create_decompress(&m_info); });
    }
    ~JpegDecoder() { jpeg_destroy_decompress(&m_info); }
    Q_DISABLE_COPY_MOVE(JpegDecoder)

    /// Gives the upright size. The bytes must outlive this.
    Size readHeader(const QByteArray& bytes) {
        requireFormat(bytes, FileFormat::Jpeg);
        call([&] {
            jpeg_mem_src(&m_info, reinterpret_cast<const unsigned char*>(bytes.constData()),
                         static_cast<unsigned long>(bytes.size()));
            jpeg_save_markers(&m_info, exifMarker, 0xFFFF);
            jpeg_read_header(&m_info, TRUE);
        });
        std::optional<Orientation> found;
        for (const auto* marker = m_info.marker_list; marker && !found; marker = marker->next)
            found = exifOrientation({marker->data, qsizetype{marker->data_length}});
        m_orientation = found.value_or(Orientation{});
        return m_orientation.upright(storedSize());
    }

    Picture readPixels() {
        const Size stored = storedSize();
        const bool inks = m_info.out_color_space == JCS_CMYK;
        m_info.out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBA;
        // Only this transform gives the same pixels with every processor's vector instructions, and with none.
        m_info.dct_method = JDCT_ISLOW;
        // Block smoothing guesses at what a progressive file leaves out, and each version of the library guesses
        // differently.
        m_info.do_block_smoothing = FALSE;
        m_progress.progress_monitor = limitScans;
        m_info.progress = &m_progress;
        call([&] { jpeg_start_decompress(&m_info); });

        Picture picture = blankPicture(m_orientation.upright(stored));
        std::vector<Rgba> row(static_cast<std::size_t>(stored.width));
        static_assert(sizeof(Rgba) == 4);
        for (int y = 0; y < stored.height; ++y) {
            auto* samples = reinterpret_cast<JSAMPLE*>(row.data());
            call([&] { jpeg_read_scanlines(&m_info, &samples, 1); });
            for (int x = 0; x < stored.width; ++x)
                picture.at(m_orientation.upright({x, y}, stored)) = inks ? colourOfInks(row[x]) : row[x];
        }
        return picture;
    }

private:
    /// Files store CMYK as Photoshop does, with 255 for no ink.
    static Rgba colourOfInks(Rgba inks) {
        const auto left = [&](int channel) { return (channel * inks.a + 127) / 255; };
        return opaque(rgbOf(left(inks.r), left(inks.g), left(inks.b)));
    }

    static JpegDecoder& of(j_common_ptr info) { return *static_cast<JpegDecoder*>(info->client_data); }

    [[noreturn]] static void giveUp(j_common_ptr info) { std::longjmp(of(info).m_return, 1); }

    /// After most warnings the library invents the pixels that it lacks. Only the few warnings that lose no pixels are
    /// allowed.
    static void judgeMessage(j_common_ptr info, int level) {
        const int code = info->err->msg_code;
        if (level < 0 && code != JWRN_JFIF_MAJOR && code != JWRN_NOT_SEQUENTIAL &&
            !(code == JWRN_EXTRANEOUS_DATA && of(info).m_info.input_scan_number == 0))
            giveUp(info);
    }

    static void limitScans(j_common_ptr info) {
        if (of(info).hasTooManyScans())
            giveUp(info);
    }

    bool hasTooManyScans() const { return m_info.input_scan_number > limits::jpegScans; }
    Size storedSize() const { return {static_cast<int>(m_info.image_width), static_cast<int>(m_info.image_height)}; }

    /// `work` must hold nothing that has a destructor.
    template <class Work>
    void call(const Work& work) {
        if (setjmp(m_return) != 0)
            refuse();
        work();
    }

    [[noreturn]] void refuse() {
        if (hasTooManyScans()) {
            throw Failure(
                error(Code::TooLarge, {},
                      QString("the JPEG has more than %1 scans; save it again, or as a PNG").arg(limits::jpegScans)));
        }
        std::array<char, JMSG_LENGTH_MAX> reason{};
        m_errors.format_message(reinterpret_cast<j_common_ptr>(&m_info), reason.data());
        throw Failure(QString("the JPEG is damaged, cut short or of a rare kind (%1); save it again, or as a PNG")
                          .arg(reason.data()));
    }

    std::jmp_buf m_return{};
    jpeg_decompress_struct m_info{};
    jpeg_error_mgr m_errors{};
    jpeg_progress_mgr m_progress{};
    Orientation m_orientation;
};

} // namespace

Size jpegSize(const QByteArray& bytes) {
    return JpegDecoder().readHeader(bytes);
}

Picture readJpeg(const QByteArray& bytes) {
    JpegDecoder decoder;
    requireWithinLimits(decoder.readHeader(bytes));
    return decoder.readPixels();
}

} // namespace wolf
