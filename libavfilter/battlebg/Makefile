# Adds our sources to FFmpeg's build; its libavfilter/Makefile includes this.
# SPDX-License-Identifier: LGPL-2.1-or-later

# The objects of the sources that match patterns, relative to libavfilter/.
battlebg_objs = $(patsubst $(SRC_PATH)/libavfilter/%,%.o,$(basename \
                $(wildcard $(1:%=$(SRC_PATH)/libavfilter/%))))

BATTLEBG-OBJS := framesync.o $(call battlebg_objs,battlebg_adapter/*.c \
    $(patsubst %,battlebg/%/*.c,base options effect draw dsp))
ifeq ($(ARCH_X86_64)$(HAVE_X86ASM),yesyes)
BATTLEBG-OBJS += $(call battlebg_objs,battlebg/x86/*.c battlebg/x86/*.asm)
endif
ifeq ($(ARCH_AARCH64)$(HAVE_NEON),yesyes)
BATTLEBG-OBJS += $(call battlebg_objs,battlebg/aarch64/*.c battlebg/aarch64/*.S)
endif

OBJS-$(CONFIG_BATTLEBG_FILTER)    += vf_battlebg.o $(BATTLEBG-OBJS)
OBJS-$(CONFIG_BATTLEBGSRC_FILTER) += vsrc_battlebg.o $(BATTLEBG-OBJS) \
                                     $(call battlebg_objs,battlebg/game/*.c)

# A fused multiply-add rounds differently, so Arm would give other pixels.
libavfilter/battlebg%.o libavfilter/%_battlebg.o: CFLAGS += -ffp-contract=off

clean::
	$(RM) $(foreach dir,. game x86 aarch64, \
	                $(CLEANSUFFIXES:%=libavfilter/battlebg/$(dir)/%))
