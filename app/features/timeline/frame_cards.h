#pragma once

#include "app/widgets/card_list.h"

namespace wolf {

class Player;
class Workspace;

struct FrameCards {
    std::vector<Card> frames; ///< of the file, or the steps of a still's effect
    std::vector<Card> steps;  ///< of a named clip
    QString summary;          ///< the count and length of what is played
};

FrameCards frameCardsOf(const Workspace& workspace, const Player& player);

} // namespace wolf
