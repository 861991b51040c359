#include "core/pipeline/referee.h"

#include "core/base/text.h"

namespace wolf {

Diagnostics referee(const Declaration& declared, const DeclaredAt& at, const Delivery& delivery) {
    if (!delivery.exists)
        return {error(Code::MissingFile, at.entry, delivery.file + " is missing")};
    Diagnostics problems;
    if (declared.frames && delivery.frames && *declared.frames != *delivery.frames) {
        problems.push_back(
            error(Code::FrameCount, at.frames,
                  QString("%1 has %2, but \"frames\" is %3; change one of them")
                      .arg(delivery.file, counted(*delivery.frames, "frame"), QString::number(*declared.frames))));
    }
    if (declared.size && delivery.size && *declared.size != *delivery.size) {
        problems.push_back(error(Code::SizeMismatch, at.size,
                                 QString("%1 is %2, but \"size\" is %3; change one of them")
                                     .arg(delivery.file, sizeText(*delivery.size), sizeText(*declared.size))));
    }
    return problems;
}

} // namespace wolf
