#pragma once

// A stand-in for WolfEngine's header: what generated code needs of it.

#include "WolfEngine/Graphics/SpriteSystem/WE_Sprite.hpp"

struct WE_AnimationRaw {
    const Sprite* const* sprites;
    const uint8_t* sequence;
};

struct WE_Animation {
    const WE_AnimationRaw* raw;
    uint8_t frameDuration;
    bool looping;
};
