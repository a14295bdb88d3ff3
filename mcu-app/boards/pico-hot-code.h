/*
 * Puts XS's interpreter loop into RAM; pico.mk has the loop's C file start with this one. At 30 KB
 * the loop is twice the size of the RP2040's flash cache, and would push all else out of it. It alone
 * is compiled for speed, and the rest for size.
 */
void fxRunID() __attribute__((section(".time_critical.fxRunID"), optimize("O2")));
