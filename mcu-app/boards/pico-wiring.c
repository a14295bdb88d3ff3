/* Room for the wiring as JSON, which tools/kit writes into a finished image. */
#include "xsmc.h"

const char gMastermindWiring[512] = "null";

void xs_mastermind_wiring(xsMachine *the)
{
	xsmcSetStringX(xsResult, (xsStringValue)gMastermindWiring);
}
