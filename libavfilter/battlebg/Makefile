# Adds our sources to FFmpeg's build; its libavfilter/Makefile includes this.
# SPDX-License-Identifier: LGPL-2.1-or-later

# The objects of the sources that match patterns, relative to libavfilter/.
battlebg_objs = $(patsubst $(SRC_PATH)/libavfilter/%,%.o,$(basename \
                $(wildcard $(1:%=$(SRC_PATH)/libavfilter/%))))

BATTLEBG-OBJS := $(call battlebg_objs,battlebg_adapter/*.c \
    battlebg/*.c battlebg/*/*.c)

OBJS-$(CONFIG_BATTLEBG_FILTER)    += vf_battlebg.o $(BATTLEBG-OBJS)
OBJS-$(CONFIG_BATTLEBGSRC_FILTER) += vsrc_battlebg.o $(BATTLEBG-OBJS)

# A fused multiply-add rounds differently, so Arm would give other pixels.
libavfilter/battlebg%.o libavfilter/%_battlebg.o: CFLAGS += -ffp-contract=off

# gcc does not align the stack of 64-bit Windows for vectors over 16 bytes.
ifeq ($(ARCH_X86_64)$(EXESUF)$(firstword $(CC_IDENT)),yes.exegcc)
libavfilter/battlebg/dsp/%.o: CFLAGS += -Wa,-muse-unaligned-vector-move
endif

clean::
	$(RM) $(foreach dir,battlebg battlebg/* battlebg_adapter, \
	                $(CLEANSUFFIXES:%=libavfilter/$(dir)/%))
