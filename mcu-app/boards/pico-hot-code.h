/*
 * Puts XS's interpreter loop into RAM, with the look-ups that it calls for every property; pico.mk
 * has their C files start with this one. At 30 KB the loop is twice the size of the RP2040's flash
 * cache, and would push all else out of it. These are compiled for speed, and the rest for size.
 */
#include "xsAll.h"

#define IN_RAM(name) __typeof__(name) name __attribute__((section(".time_critical." #name), optimize("O2")))

IN_RAM(fxRunID);
IN_RAM(fxOrdinaryGetProperty);
IN_RAM(fxOrdinarySetProperty);
IN_RAM(fxGetPrivateProperty);
IN_RAM(fxSetPrivateProperty);
IN_RAM(fxGetIndexProperty);
IN_RAM(fxSetIndexProperty);
IN_RAM(fxGetPrototype);
