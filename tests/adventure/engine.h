/* What a game declares before it includes the generated header. */
#ifndef ENGINE_H
#define ENGINE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char* filename;
    const char* directory;
} Asset;

typedef struct {
    void* texture;
    const char* filename;
    const char* directory;
    int width;
    int height;
} Image;

typedef struct {
    void* samples;
    const char* filename;
    const char* directory;
    bool optional_audio;
} Chunk;

typedef enum { LOOP, ONE_SHOT } Style;

typedef struct {
    int frames;
    Style style;
    Asset sprite;
    Asset data;
    int ms_per_frame;
    int max_loop_count;
} AnimationSpec;

#endif
