#pragma once

#include "core/base/failure.h"
#include "core/model/product.h"
#include "core/settings/setting_spellings.h"
#include "core/sources/decode.h"
#include "core/sources/references.h"

#include <QDataStream>

/// A kind that exists only in tests, and the smallest whole example of one. A collage is the first pixel of each
/// picture that its file leads to. The file lists other files, one a line: pictures, `.part` files and other collages.
namespace wolf::test {

struct CollageSettings {
    QString notes; ///< a pattern of files, whose bytes are counted

    bool operator==(const CollageSettings&) const = default;
};

struct Collage : Product {
    QList<quint32> colours;
    qint64 noteBytes = 0;

    QStringList suffixes() const override { return {QString(), "_SMALL"}; }
    Picture picture(qsizetype, Size) const override {
        return blankPicture({1, 1}, opaque(rgbFromHex(colours.value(0))));
    }
    QString facts(qsizetype) const override { return QString("%1 pieces").arg(colours.size()); }
    std::int64_t flashBytes() const override { return 2 * colours.size() + noteBytes; }
    Aspects changesFrom(const Product& earlier) const override {
        return colours == static_cast<const Collage&>(earlier).colours ? Aspects() : Aspect::Pixels;
    }
};

inline QStringList collageNames(const QString&, const QByteArray& bytes) {
    return bytes.startsWith('{') ? QStringList() : QString::fromUtf8(bytes).split('\n', Qt::SkipEmptyParts);
}

inline QByteArray withCollageNames(const QString& path, const QByteArray& bytes,
                                   const std::function<QString(const QString&)>& renamed) {
    QStringList names = collageNames(path, bytes);
    std::ranges::transform(names, names.begin(), renamed);
    return names.join('\n').toUtf8();
}

inline const SourceFormat collageFormat{.name = "collage",
                                        .extensions = {"collage", "json"},
                                        .companionExtensions = {"part"},
                                        .filesNamed = collageNames,
                                        .withFilesNamed = withCollageNames};

inline std::vector<Setting> collageSettings() {
    Setting notes = spelling::row({"notes_from", "Notes", "Files to count."}, WOLF_OWN_MEMBER(CollageSettings, notes),
                                  spelling::freeText());
    notes.filesNamed = [](const AssetSettings& settings) {
        return settings.own.get<CollageSettings>().notes.split(' ', Qt::SkipEmptyParts);
    };
    return {notes};
}

inline std::shared_ptr<Product> buildCollage(const ProjectSnapshot& snapshot, const Asset& asset, const Palette*,
                                             Diagnostics&) {
    const FileFinder files(snapshot);
    auto collage = std::make_shared<Collage>();
    for (const QString& path : asset.inputs) {
        if (mayRefer(collageFormat, path)) {
            for (const QString& name : collageNames(path, snapshot.read(path))) {
                if (findReference(files, path, name).isEmpty())
                    throw Failure(error(Code::MissingFile, {path}, name + " is missing"));
            }
        } else if (const SourceFormat* format = sourceFormatOf(path)) {
            collage->colours << hexOf(decodeSource(snapshot, {format, path}).firstPicture().pixels.front().rgb());
        } else {
            collage->noteBytes += snapshot.read(path).size();
        }
    }
    return collage;
}

inline QByteArray encodeCollage(const Product& product) {
    const auto& collage = static_cast<const Collage&>(product);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << collage.colours << collage.noteBytes;
    return bytes;
}

inline std::shared_ptr<Product> decodeCollage(const QByteArray& bytes) {
    auto collage = std::make_shared<Collage>();
    QDataStream stream(bytes);
    stream >> collage->colours >> collage->noteBytes;
    return collage;
}

inline const Kind collageKind{
    .id = static_cast<AssetKind>(100),
    .name = "collage",
    .label = "Collage",
    .gives = Kind::Gives::Product,
    .borrowedSettings = {"palette"},
    .ownSettings = collageSettings,
    .formats = {&collageFormat},
    .uses = [](const Asset& asset, const Asset& other) { return std::ranges::count(asset.inputs, other.path) > 0; },
    .build = buildCollage,
    .encode = encodeCollage,
    .decode = decodeCollage};

} // namespace wolf::test
