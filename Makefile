# The build's settings and main targets; make help lists them all.
# SPDX-License-Identifier: LGPL-2.1-or-later

-include config.mk

ALL_SERIES := $(shell awk '/^[0-9]/ { print $$1 }' tools/ffmpeg-versions.txt)
VERSION    := $(shell sed -n 's/.*define BB_VERSION  *"\(.*\)".*/\1/p' \
                      libavfilter/battlebg/base/version.h)

# A variant of the build is these variables with a BUILD folder of its own.
BUILD    = build
SERIES  ?= $(firstword $(ALL_SERIES))
SANITIZE =
CROSS    =
RUN      =

ifneq ($(words $(BUILD)),1)
$(error BUILD must be one folder with no space in its name, not '$(BUILD)')
endif

PKG_CONFIG ?= pkg-config
ifdef CROSS
CC         = $(CROSS)-gcc
PKG_CONFIG = env PKG_CONFIG_LIBDIR=/usr/lib/$(CROSS)/pkgconfig pkg-config
endif

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wvla -Wformat=2 -Wundef -Wpointer-arith -Wwrite-strings
SANITIZE_FLAGS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) \
                  -fno-sanitize-recover=all -fno-omit-frame-pointer)

CFLAGS ?= -O2 -g
# A fused multiply-add would round otherwise than the filter does.
override CFLAGS  += -std=c11 -ffp-contract=off $(WARNINGS) $(SANITIZE_FLAGS)
override LDFLAGS += $(SANITIZE_FLAGS)
# FFmpeg's configure would take these for its own.
unexport CFLAGS CPPFLAGS LDFLAGS
export MAKE

CORE_SRCS    := $(wildcard libavfilter/battlebg/*.c libavfilter/battlebg/*/*.c)
CORE_HEADERS := $(wildcard libavfilter/battlebg/*.h libavfilter/battlebg/*/*.h)

# $(call quote,TEXT): TEXT as one word for the shell.
quote = '$(subst ','\'',$(1))'

# $(call path,PATH): the same, where a shell has left a leading ~ alone.
path = $(if $(filter ~ ~/%,$(firstword $(1))),"$$HOME"$(call quote,$(subst @@~,,@@$(1))),$(call quote,$(1)))

.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: all demo help install clean distclean FORCE
all:

include tools/ffmpeg.mk tools/lint.mk tools/system-lib.mk
include plugins/plugins.mk tests/tests.mk tests/hosts/hosts.mk
include plugins/web/web.mk tests/bench/bench.mk docs/gallery.mk
include tools/release.mk tests/build/build.mk tests/roots/roots.mk

all: $(FFMPEG)
	@echo "$(FFMPEG) is ready: FFmpeg $(SERIES) with battlebg $(VERSION)"

INPUT = docs/art/scene.png
demo: $(FFMPEG)
	@tools/demo $(FFMPEG) $(call path,$(value INPUT)) $(BUILD)/demo.mp4

# Private, so that it shadows the system's ffmpeg only if put on PATH.
PREFIX ?= $(HOME)/.local/opt/battlebg
INSTALL_DIR = $(call path,$(DESTDIR))$(call path,$(PREFIX)/bin)
install: $(FFMPEG)
	mkdir -p $(INSTALL_DIR)
	install $(FULL_DIR)/bin/* $(INSTALL_DIR)
	@echo Installed. Run it as $(INSTALL_DIR)/ffmpeg, or put its folder on PATH.

help:
	@cat tools/targets.txt

clean:
	rm -rf $(BUILD)

distclean: clean
	rm -f config.mk
