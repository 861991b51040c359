#include "exporters/wolfengine/engine_names.h"

#include "exporters/code/drawing_code.h"

#include <algorithm>

namespace wolf::wolfengine {
namespace {

// What preprocessing WolfEngine.hpp shows, for the ESP32 and for the desktop. `a{b,c}` stands for `ab ac`. Macros with
// parameters are left out, since no bracket follows a generated name.

/// Macros, and the types that generated code uses.
constexpr auto namesInEveryBuild =
    "Assets Sprite WE_Animation{,Raw} DISPLAY_ST7735 FONT_5x7_{WIDTH,HEIGHT,SPACING} WE_{DEBUG,DIAG}_ENABLED "
    "WE_{DIAG_LOG_INTERVAL_FRAMES,DUAL_CORE_RENDER,I2C_DEBUG_VERBOSE,UI_LABEL_MAX_LEN}";

constexpr auto macrosOfSomeBuilds =
    "DISPLAY_{SDL,CUSTOM} DISPLAY_TASK_{CORE_ID,PRIORITY,STACK_SIZE} PLATFORM_{ESP32,DESKTOP} SDL_MAIN_HANDLED "
    "WE_{DESKTOP_BUILD,PLATFORM_SDL,MODULE_COLLISION} WE_DEBUG_BACKEND_{ESP,CUSTOM} "
    "WA_{FLASH,SEPARATE_FLASH,DRAW_H,FLASH_H,MAP_H,FONT_H,TEXT_H}";

constexpr auto globalNames =
    "Animator BaseUIElement Button Camera Collider{,Disabled,Shape} CollisionLayer Component{,Type} "
    "Controller{,Settings} Display{Driver,Target,TargetConfig} DrawCommand{,Type} Engine Expander{Settings,Type} Flow "
    "{Debug,Engine,GameFlow,GameFlowMasks,Hardware,Input,Limits,Render}Config {Display,I2C,SPI,Sound}PinConfig "
    "{Engine,Frame,Render}Diagnostics GameFlow{Manager,State} GameObject{,Registry} GetDriver I2CManager IExpander "
    "IInputProvider Input{,Manager} {,Int}Vec2 JoyAxis MCP23017 MainCamera ModuleSystem Note_t PCF857{4,5} "
    "Render{Layer,Sys,er} ResolvePaletteColor Rotation Settings Sound{,Clip,Manager} SpriteRenderer Timer "
    "TransformComponent UI{,Anchor,ElementRef,Label,Manager,Panel,Rect,Shape,ShapeType,Transform} UpdateLayer WETime "
    "WE_{DEBUG,CollisionModule,DiagBegin,DiagElapsedUs} WolfEngine DISPLAY_TARGET FONT_5x7 kButtonCount "
    "COMP_{ANIMATOR,COLLIDER,MAX_TYPE,SPRITE,TRANSFORM} UL_UPDATE_{AI,GAMEPLAY,INPUT,PHYSICS,UI} "
    "{A,AS,B,C,CS,D,DS,E,F,FS,G,GS}{1,2,3,4,5,6,7} {C,CS,D,DS}8 REST anchorOrigin dist{,Sq} floorDiv2 lerp "
    "cmd{GetLayer,GetRotation,MakeSortKey,SetRotation} resolve{Anchor,Layout} sanitizeAnchorIndex toPixel{,Trunc}";

} // namespace

Reservation reservationOf(const QString& identifier) {
    static const QSet<QString> everywhere = expandedNames(namesInEveryBuild);
    static const QSet<QString> somewhere = expandedNames(macrosOfSomeBuilds);
    static const QSet<QString> globals = expandedNames(globalNames);
    if (everywhere.contains(identifier))
        return Reservation::Language;
    if (const Reservation common = commonReservationOf(identifier); common != Reservation::None)
        return common;
    if (somewhere.contains(identifier))
        return Reservation::Sdk;
    return globals.contains(identifier) || isDrawingCodeName(identifier) ? Reservation::EngineName : Reservation::None;
}

bool clashesWithEngine(const QString& globalName) {
    return reservationOf(globalName) != Reservation::None ||
           std::ranges::any_of(builtinPalettes, [&](const BuiltinPalette& palette) {
               return globalName == palette.name || globalName == palette.enumType ||
                      globalName.startsWith(palette.enumeratorPrefix);
           });
}

} // namespace wolf::wolfengine
