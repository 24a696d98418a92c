# SPDX-License-Identifier: LGPL-2.1-or-later

PLUGIN_CFLAGS = -Ilibavfilter $(CFLAGS) -O3 -fPIC -fvisibility=hidden
CC_FOR_BUILD ?= cc

# Both plugins link these. They are compiled apart, since kernels take a while.
CORE_OBJS := $(CORE_SRCS:libavfilter/battlebg/%.c=$(BUILD)/core/%.o)

$(BUILD)/core/%.o: libavfilter/battlebg/%.c
	@echo "CC $<"
	@mkdir -p $(@D)
	@$(CC) $(PLUGIN_CFLAGS) -MMD -MP -c -o $@ $<

-include $(wildcard $(CORE_OBJS:.o=.d))

# The same for Windows. There gcc does not align the stack for wide vectors.
MINGW           := x86_64-w64-mingw32
MINGW_CC        ?= $(MINGW)-gcc
MINGW_DIR       := $(BUILD)/mingw
MINGW_CFLAGS     = $(PLUGIN_CFLAGS) -Wa,-muse-unaligned-vector-move
MINGW_CORE_OBJS := $(CORE_SRCS:%.c=$(MINGW_DIR)/%.o)
MINGW_LINK       = $(MINGW_CC) $(MINGW_CFLAGS) -static -shared -s -o $@ $(filter %.c %.o,$^)

$(MINGW_DIR)/%.o: %.c $(CORE_HEADERS)
	@echo "CC $< (Windows)"
	@mkdir -p $(@D)
	@$(MINGW_CC) $(MINGW_CFLAGS) -c -o $@ $<

# The installer works on the files beside it, here as in the release's archive.
INSTALLER := $(BUILD)/install-plugins

$(INSTALLER): plugins/install.sh
	@mkdir -p $(@D)
	cp $< $@

# $(call install_with,VARIABLES): the installer, with those folders that are set.
install_with = $(foreach name,$(1),$(name)=$(call path,$($(name)))) $(INSTALLER)

# Builds a program that prints something from the option table.
TABLE_DEPS    = libavfilter/battlebg/options/options.c $(CORE_HEADERS)
TABLE_PRINTER = mkdir -p $(@D) && \
    $(CC_FOR_BUILD) -std=c11 $(WARNINGS) -Ilibavfilter -o $@ $(filter %.c,$^) -lm

# Each plugin adds itself to these, or a rule that says why it is skipped.
.PHONY: plugins install-plugins
plugins install-plugins:
	$(if $(FREI0R_INCLUDE)$(HAVE_OBS),,$(error no plugin can be built; \
	    tools/deps install plugins adds the headers that they need))

include plugins/frei0r/frei0r.mk
include plugins/obs/obs.mk
