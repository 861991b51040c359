// Plays the example with no display. Each argument is a step, and a number after it counts ticks:
//
//   wait:N, left:N, right:N, up:N, down:N, a:N   hold that button
//   win:N    walk to each coin and then to the chest, and jump at enemies, until the level ends
//   lose:N   walk into enemies until the level ends
//   film:N   from now on, save every Nth frame; 0 stops that
//   look     print the game's state, and save the frame
//
// Frames are frame-1000.ppm and so on. The player includes the game's source, so that it can ask its rules.
#include "front_end.h"
#include "game.cpp"

#include <deque>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <vector>

using namespace game;

namespace {

void saveFrame() {
    static int number = 1000;
    std::ofstream file("frame-" + std::to_string(number++) + ".ppm", std::ios::binary);
    file << "P6 " << screenWidth << ' ' << screenHeight << " 255\n";
    for (const int pixel : screenPixels()) {
        const int red = pixel >> 11, green = pixel >> 5 & 63, blue = pixel & 31;
        file << char(red << 3 | red >> 2) << char(green << 2 | green >> 4) << char(blue << 3 | blue >> 2);
    }
}

/// Whether a thing of this class is at most `reach` pixels from x, y.
bool isNear(int x, int y, unsigned type, int reach) {
    for (const Thing& thing : things) {
        if (thing.image && !thing.dying && thing.type == type && abs(thing.x - x) <= reach && abs(thing.y - y) <= reach)
            return true;
    }
    return false;
}

/// The buttons that start a shortest walk to a thing of this class.
unsigned buttonsTowards(unsigned type) {
    struct Walk {
        int x, y;
        unsigned buttons;
    };
    const Walk steps[] = {{1, 0, ButtonRight}, {-1, 0, ButtonLeft}, {0, 1, ButtonDown}, {0, -1, ButtonUp}};
    const wa_rect bounds = wa_map_bounds(art::meadow);
    static std::vector<bool> open;
    for (int at = int(open.size()); at < bounds.w * bounds.h; ++at)
        open.push_back(isFree(art::boxOf(art::cubFeet), at % bounds.w, at / bounds.w, walls));

    std::vector<bool> unseen = open;
    for (std::deque<Walk> walks = {{hero.x, hero.y, 0}}; !walks.empty(); walks.pop_front()) {
        const Walk walk = walks.front();
        if (isNear(walk.x, walk.y, type, 4))
            return walk.buttons;
        for (const Walk& step : steps) {
            const Walk next = {walk.x + step.x, walk.y + step.y, walk.buttons ? walk.buttons : step.buttons};
            if (unseen.at(next.y * bounds.w + next.x))
                walks.push_back(next);
            unseen.at(next.y * bounds.w + next.x) = false;
        }
    }
    return 0;
}

unsigned buttonsFor(const std::string& step) {
    static const std::map<std::string, unsigned> plain = {
        {"wait", 0},      {"left", ButtonLeft}, {"right", ButtonRight},
        {"up", ButtonUp}, {"down", ButtonDown}, {"a", ButtonA}};
    if (step == "lose")
        return buttonsTowards(MAP_CLASS_ENEMY);
    if (step != "win")
        return plain.at(step);
    const bool jumps = !hero.resting && isNear(hero.x, hero.y, MAP_CLASS_ENEMY, 20);
    return buttonsTowards(coinsLeft ? MAP_CLASS_COIN : MAP_CLASS_CHEST) | (jumps ? ButtonA : 0);
}

} // namespace

int main(int count, char** steps) {
    const char* const screens[] = {"title", "playing", "won", "lost"};
    int filming = 0;
    for (int at = 1; at < count; ++at) {
        const std::string text = steps[at];
        const std::string step = text.substr(0, text.find(':'));
        const int ticks = step == text ? 0 : std::stoi(text.substr(step.size() + 1));
        if (step == "look") {
            std::cout << screens[screen] << " at " << hero.x << ',' << hero.y << " hearts " << hero.hearts << " score "
                      << score << '\n';
            saveFrame();
        } else if (step == "film") {
            filming = ticks;
        } else {
            const bool endsWithLevel = step == "win" || step == "lose";
            for (int played = 0; played < ticks && (!endsWithLevel || screen == Playing); ++played) {
                playUntil(now + tickMs, buttonsFor(step));
                if (filming && now / tickMs % filming == 0)
                    saveFrame();
            }
        }
    }
}
