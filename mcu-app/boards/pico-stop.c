/*
 * When XS cannot go on, as when its memory is full, the SDK restarts the chip without a word. This
 * leaves the reason in a watchdog register, which outlasts a restart but not a power cut.
 */
#include "xsmc.h"
#include "hardware/watchdog.h"

/* pico-sdk uses the registers from 4 up. */
#define REASON (watchdog_hw->scratch[0])
#define NO_REASON 0

void __real_fxAbort(xsMachine *the, int status);

/* pico.mk has the linker send every call of fxAbort here. */
void __wrap_fxAbort(xsMachine *the, int status)
{
	REASON = status;
	__real_fxAbort(the, status);
}

/* This name takes the place of pico-sdk's handler, which halts. A panic ends here too. */
void isr_hardfault(void)
{
	REASON = xsFatalCheckExit;
	watchdog_reboot(0, 0, 0);
}

void xs_mastermind_take_stop_reason(xsMachine *the)
{
	if (REASON != NO_REASON)
		xsmcSetStringX(xsResult, (xsStringValue)fxAbortString(REASON));
	REASON = NO_REASON;
}
