/* Where constants lie, and how they are read. AVR and the ESP8266 keep a constant in flash only when they are told to,
 * and then need special instructions to read it. Elsewhere these macros are plain C. */
#ifndef WA_FLASH_H
#define WA_FLASH_H

#if defined(__AVR__)
#include <avr/pgmspace.h>
#define WA_SEPARATE_FLASH 1
#elif defined(ARDUINO_ARCH_ESP8266)
#include <pgmspace.h>
#define WA_SEPARATE_FLASH 1
#else
#define WA_SEPARATE_FLASH 0
#endif

/* WA_FLASH follows the name in a constant's definition. WA_READ copies one value of any type into a variable.
 * WA_READ_COLOUR reads from a palette that may lie in flash or in RAM. */
#if WA_SEPARATE_FLASH
#define WA_FLASH PROGMEM
#define WA_READ(variable, address) ((void)memcpy_P(&(variable), (address), sizeof(variable)))
#define WA_READ_8(address) pgm_read_byte(address)
#define WA_READ_COLOUR(address, in_flash) ((in_flash) ? pgm_read_word(address) : *(address))
#else
#define WA_FLASH
#define WA_READ(variable, address) ((void)((variable) = *(address)))
#define WA_READ_8(address) (*(address))
#define WA_READ_COLOUR(address, in_flash) ((void)(in_flash), *(address))
#endif

#endif
