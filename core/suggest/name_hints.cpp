#include "core/suggest/name_hints.h"

#include "core/base/symbols.h"
#include "core/model/declaration.h"

#include <QSet>
#include <QStringList>

#include <algorithm>

namespace wolf {
namespace {

bool isAsciiDigit(QChar character) {
    return character >= '0' && character <= '9';
}

/// Runs of letters and of digits, in lower case: "heroRun_02" gives hero, run and 02.
QStringList wordsOf(const QString& name) {
    QStringList words;
    QChar last;
    for (const QChar character : name) {
        if (character.isLetter() || isAsciiDigit(character) || character == u'×') {
            const bool continues = isAsciiDigit(character)
                                       ? isAsciiDigit(last)
                                       : last.isLetter() && !(last.isLower() && character.isUpper());
            if (!continues)
                words.emplace_back();
            words.back() += character == u'×' ? QChar('x') : character.toLower();
        }
        last = character;
    }
    return words;
}

class Vocabulary {
public:
    explicit Vocabulary(const char* words) {
        for (const QString& word : QString(words).split(' '))
            m_words.insert(word);
    }

    /// Also with an English ending: "runs", "running", "sliding".
    bool isIn(const QStringList& words) const {
        return std::ranges::any_of(words, [&](const QString& word) {
            return m_words.contains(word) || (word.endsWith('s') && m_words.contains(word.chopped(1))) ||
                   (word.endsWith(u"ing") &&
                    (m_words.contains(word.chopped(3)) || m_words.contains(word.chopped(3) + 'e') ||
                     m_words.contains(word.chopped(4))));
        });
    }

private:
    QSet<QString> m_words;
};

} // namespace

NameHints hintsOf(const QString& path) {
    static const Vocabulary loops("anim animation animated frame idle walk run fly swim climb roll spin blink move "
                                  "flap burn sleep dizzy push rotate");
    static const Vocabulary moves(
        "jump fall attack atk hit hurt death dead die dying crouch duck slide dash shoot cast "
        "explosion explode appear spawn throw punch kick slash melee land dive fx");
    static const Vocabulary sheets("sheet spritesheet strip atlas sprites");
    static const Vocabulary tiles("tiles tileset tilesheet tilemap autotile font icons items");
    static const Vocabulary tile("tile tileset terrain");
    static const Vocabulary variants(
        "tile tileset floor wall ground terrain block brick face faceset portrait avatar level lvl stage map icon item "
        "font digit number num letter card button btn decor decoration prop background bg layer variant skin hair head "
        "weapon rock stone tree bush grass cloud ui hud gui");
    static const Vocabulary framed(
        "tile tileset floor wall ground terrain block brick face faceset portrait avatar level "
        "lvl stage map icon card button btn ui hud gui");
    static const Vocabulary effects(
        "effect vfx particle exp expl boom bang blast burst pop impact splash smoke puff poof "
        "spark sparkle flash flame fire dust magic spell ripple shockwave");
    static const Vocabulary backgrounds("background bg backdrop sky parallax title splash screen wallpaper");
    static const Vocabulary showcases("preview screenshot sample mockup thumbnail");

    const QStringList own = wordsOf(withoutExtension(path).section('/', -1));
    const QStringList folder = wordsOf(path.section('/', -2, -2));
    const auto endsAsBackground = [](const QString& word) {
        return word.endsWith(u"screen") || word.endsWith(u"background");
    };
    NameHints hints;
    for (qsizetype at = 1; at < own.size(); ++at) {
        if (own[at] == u"x" && at + 1 < own.size() && !hints.size)
            hints.size = parseSize(own[at - 1] + 'x' + own[at + 1]);
        const int count = own[at - 1] == u"strip" ? own[at].toInt() : own[at] == u"frames" ? own[at - 1].toInt() : 0;
        if (count > 0)
            hints.frames = count;
    }
    const auto named = [&](const Vocabulary& words) {
        return words.isIn(own) || (words.isIn(folder) && !variants.isIn(own));
    };
    hints.action = named(loops) || named(moves);
    hints.loop = loops.isIn(own) || (named(loops) && !moves.isIn(own));
    hints.sheet = sheets.isIn(own);
    hints.tiles = tiles.isIn(own);
    hints.tile = !hints.action && (tile.isIn(own) || tile.isIn(folder));
    hints.namesake = !folder.empty() && own.size() > 1 && own.first(own.size() - 1) == folder;
    hints.variants = !hints.action && (variants.isIn(own) || variants.isIn(folder));
    hints.framed = !hints.action && (framed.isIn(own) || framed.isIn(folder));
    hints.effect = named(effects);
    hints.background = !hints.tiles && !tile.isIn(own) && !hints.sheet &&
                       (backgrounds.isIn(own) || std::ranges::any_of(own, endsAsBackground) ||
                        backgrounds.isIn(folder.mid(folder.size() - 1)));
    hints.showcase = showcases.isIn(own);
    return hints;
}

std::optional<NumberedName> numberedName(const QString& path) {
    constexpr qsizetype mostDigits = 6;
    const qsizetype name = path.lastIndexOf('/') + 1;
    const auto isTimes = [&](qsizetype at) {
        return at > name && at + 1 < path.size() && path[at].toLower() == 'x' && isAsciiDigit(path[at - 1]) &&
               isAsciiDigit(path[at + 1]);
    };
    for (qsizetype end = withoutExtension(path).size(); end > name; --end) {
        qsizetype start = end;
        while (start > name && isAsciiDigit(path[start - 1]))
            --start;
        if (start < end && end - start <= mostDigits && !isTimes(start - 1) && !isTimes(end))
            return NumberedName{path.left(start), path.mid(start, end - start).toInt(), path.mid(end)};
        end = std::min(end, start + 1);
    }
    return std::nullopt;
}

} // namespace wolf
