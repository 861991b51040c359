/* A scene that declares its tables from the generated header, and prints what a game would load and play. */
#include "engine.h"

#include "lighthouse_assets.h"

#include <stdio.h>

static const Image images[LIGHTHOUSE_SHORE_IMAGES_COUNT] = LIGHTHOUSE_SHORE_IMAGES_INIT;
static const Image* const background = &images[LIGHTHOUSE_SHORE_IMAGE_BACKGROUND];
static const Chunk lines[LIGHTHOUSE_SHORE_DIALOG_CHUNKS_COUNT] = LIGHTHOUSE_SHORE_DIALOG_CHUNKS_INIT;
static const Chunk effects[LIGHTHOUSE_SFX_COUNT] = LIGHTHOUSE_SFX_INIT;
static const Asset music = LIGHTHOUSE_SHORE_CHUNK_WAVES_ASSET_INIT;
static const AnimationSpec animations[] = {LIGHTHOUSE_SHORE_ANIM_SPECS, LIGHTHOUSE_TOWER_ANIM_LAMP_SPEC};

void scene_say(int index) {
    const Chunk* line = &lines[index];
    printf("say %s/%s%s\n", line->directory, line->filename, line->optional_audio ? " if recorded" : "");
}

int sfx_play(int index) {
    printf("play %s/%s\n", effects[index].directory, effects[index].filename);
    return 0;
}

static void load(Asset asset) {
    printf("load %s/%s\n", asset.directory, asset.filename);
}

int main(void) {
    for (int i = 0; i < LIGHTHOUSE_SHORE_IMAGES_COUNT; ++i)
        printf("%s %s/%s\n", &images[i] == background ? "background" : "image", images[i].directory,
               images[i].filename);
    for (int i = 0; i < LIGHTHOUSE_SHORE_ANIMS_COUNT + LIGHTHOUSE_TOWER_ANIMS_COUNT; ++i) {
        const AnimationSpec* spec = &animations[i];
        printf("%s %s/%s: %d frames, %d ms, %d loops\n", spec->style == LOOP ? "loop" : "once", spec->sprite.directory,
               spec->sprite.filename, spec->frames, spec->ms_per_frame, spec->max_loop_count);
    }
    load(music);
    load(LIGHTHOUSE_SHORE_ANIM_GULL_DATA_ASSET);
    say_locked();
    return play_splash();
}
