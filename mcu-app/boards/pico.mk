# The manifest names this file in the place of the SDK's makefile, which it adds to.
include $(MODDABLE)/tools/mcconfig/make.pico.mk

# The SDK's makefile uses [[, which Debian's /bin/sh lacks.
SHELL = bash

# See pico-stop.c.
LDFLAGS += -Wl,--wrap=fxAbort

HOT_CODE = $(PROJECT)/mcu-app/boards/pico-hot-code.h
$(LIB_DIR)/xsRun.c.o: C_FLAGS += --include=$(HOT_CODE)
$(LIB_DIR)/xsRun.c.o: $(HOT_CODE)

# Apple's make reads file times in whole seconds. After this pause, any edit is newer than the build.
precursor: $(TMP_DIR)/settled
$(TMP_DIR)/settled: $(BIN_DIR)/xs_pico.elf
	sleep 1
	touch $@
