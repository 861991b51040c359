#include "core/kinds/font/characters.h"

#include "core/base/failure.h"
#include "core/base/limits.h"

namespace wolf {
namespace {

QString textOfCharacter(char32_t character) {
    return QString::fromUcs4(&character, 1);
}

/// Where the first of the characters stands.
Location firstPlaceOf(const Characters& characters, const GameText& file) {
    Location place{file.path, 1, 1};
    for (const char32_t character : file.text.toStdU32String()) {
        if (characters.contains(character == '\t' ? U' ' : character))
            break;
        place.line += character == '\n' ? 1 : 0;
        place.column = character == '\n' ? 1 : place.column + 1;
    }
    return place;
}

} // namespace

Characters charactersIn(const QString& text) {
    Characters characters;
    for (const char32_t character : text.toStdU32String()) {
        if (character == '\t')
            characters.insert(' ');
        else if (QChar::category(character) != QChar::Other_Control && character != QChar::ByteOrderMark)
            characters.insert(character);
    }
    return characters;
}

QString listOfCharacters(const Characters& characters, int most) {
    QStringList names;
    for (const char32_t character : characters) {
        if (names.size() == most)
            return names.join(", ") + QString(" and %1 more").arg(std::ssize(characters) - most);
        const QString code = QString::asprintf("U+%04X", unsigned{character});
        names << (QChar::isPrint(character) ? '"' + textOfCharacter(character) + "\" (" + code + ')' : code);
    }
    return names.join(", ");
}

Characters wantedCharacters(const FontSettings& settings, const std::vector<GameText>& texts) {
    Characters wanted = charactersIn(settings.characters.value_or(QString()));
    for (char32_t character = ' '; character <= '~' && !settings.characters; ++character)
        wanted.insert(character);
    for (const GameText& file : texts)
        wanted.merge(charactersIn(file.text));
    if (std::ssize(wanted) > limits::glyphs) {
        throw Failure(error(Code::TooLarge, {.setting = texts.empty() ? "characters" : "characters_from"},
                            QString("%1 characters are asked for, and a font holds at most %2; ask for fewer")
                                .arg(wanted.size())
                                .arg(limits::glyphs)));
    }
    return wanted;
}

Characters lackedBy(const FontLayout& font, const QString& text) {
    Characters lacked = charactersIn(text);
    std::erase_if(lacked, [&](char32_t character) { return font.find(character) != nullptr; });
    return lacked;
}

Diagnostics missingCharacters(const FontLayout& font, const FontSettings& settings,
                              const std::vector<GameText>& texts) {
    Diagnostics problems;
    if (const Characters lacked = lackedBy(font, settings.characters.value_or(QString())); !lacked.empty()) {
        problems.push_back(error(Code::MissingCharacter, {.setting = "characters"},
                                 "the font lacks " + listOfCharacters(lacked) +
                                     "; remove what it lacks from \"characters\", or choose another font"));
    }
    for (const GameText& file : texts) {
        if (const Characters lacked = lackedBy(font, file.text); !lacked.empty()) {
            problems.push_back(error(Code::MissingCharacter, firstPlaceOf(lacked, file),
                                     "a font that reads this file lacks " + listOfCharacters(lacked) +
                                         "; change the text, or choose another font"));
        }
    }
    return problems;
}

} // namespace wolf
