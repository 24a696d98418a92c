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
