# The manifest names this file in the place of the SDK's makefile, which it adds to.
include $(MODDABLE)/tools/mcconfig/make.pico.mk

# The SDK's makefile uses [[, which Debian's /bin/sh lacks.
SHELL = bash

# See pico-stop.c.
LDFLAGS += -Wl,--wrap=fxAbort

LDFLAGS += $(PROJECT)/mcu-app/boards/pico-saves.ld

HOT_CODE = $(PROJECT)/mcu-app/boards/pico-hot-code.h
HOT_OBJECTS = $(LIB_DIR)/xsRun.c.o $(LIB_DIR)/xsType.c.o $(LIB_DIR)/xsProperty.c.o
$(HOT_OBJECTS): C_FLAGS += --include=$(HOT_CODE)
$(HOT_OBJECTS): $(HOT_CODE)

# Apple's make reads file times in whole seconds. After this pause, any edit is newer than the build.
precursor: $(TMP_DIR)/settled
$(TMP_DIR)/settled: $(BIN_DIR)/xs_pico.elf
	sleep 1
	touch $@

# All programs share the engine's objects, but these three differ with the manifest's "defines".
$(LIB_DIR)/xsHost.c.o $(LIB_DIR)/xsHosts.c.o $(LIB_DIR)/xsPlatform.c.o: $(LIB_DIR)/last-defines.h
$(LIB_DIR)/last-defines.h: env_vars | $(LIB_DIR)
	cmp -s $(TMP_DIR)/mc.defines.h $@ || cp $(TMP_DIR)/mc.defines.h $@
