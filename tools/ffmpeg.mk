# The two FFmpeg builds: a full one for users, a lean one for the tests.
# SPDX-License-Identifier: LGPL-2.1-or-later

# $(call build_ffmpeg,DIR,FLAGS). It runs every time, and touches what changed.
build_ffmpeg = tools/build-ffmpeg $(1) $(SERIES) \
               $(call quote,$(FFMPEG_SOURCE_$(SERIES))) \
               --cc=$(call quote,$(CC)) --disable-doc --disable-debug $(2)

# $(call libraries,NAMES,USER_FLAGS): the flags for those that are installed, of
# all if none is named. A change in them makes FFmpeg's configure run again.
libraries = $(shell PKG_CONFIG=$(call quote,$(PKG_CONFIG)) CC=$(call quote,$(CC)) \
                    USER_FLAGS=$(call quote,$(2)) tools/libraries flags $(1))

# $(call components,FILE): the flags that enable what FILE lists.
components = $(shell awk '/^[a-z]/ { kind = $$1; sub(/^[a-z]+ +/, ""); \
                     gsub(/ +/, ","); print "--enable-" kind "=" $$0 }' $(1))
LEAN_COMPONENTS = --disable-everything --disable-autodetect \
                  $(call components,tools/lean-components.txt)

FULL_DIR := $(BUILD)/full-$(SERIES)
FFMPEG   := $(BUILD)/bin/ffmpeg

$(FFMPEG): FORCE
	@$(call build_ffmpeg,$(FULL_DIR),$(call libraries,,$(FFMPEG_FLAGS)) \
	    $(FFMPEG_FLAGS))
	@tools/verify-ffmpeg $(RUN) $(FULL_DIR)/bin/ffmpeg
	@mkdir -p $(@D)
	@for program in ffmpeg ffprobe ffplay zmqsend; do \
	    built=$(FULL_DIR)/bin/$$program; \
	    if [ ! -f $$built ]; then rm -f $(@D)/$$program; \
	    elif [ ! $$built -ef $(@D)/$$program ]; then ln -f $$built $(@D); fi; \
	done

LEAN_DIR     := $(BUILD)/lean-$(SERIES)
# The folder, whose time changes when any library in it does.
LEAN         := $(LEAN_DIR)/lib
LEAN_FFMPEG  := $(LEAN_DIR)/bin/ffmpeg
LEAN_FFPROBE := $(LEAN_DIR)/bin/ffprobe
LEAN_CFLAGS  := -isystem $(LEAN_DIR)/src
# Read when a recipe runs, by which time $(LEAN) has been configured.
LEAN_LIBS     = $(patsubst %,$(LEAN_DIR)/lib/lib%.a,avdevice avfilter \
                    avformat avcodec swresample swscale avutil) \
                $(shell sed -n 's/^EXTRALIBS-[as][vw][a-z]*=//p' \
                    $(LEAN_DIR)/src/ffbuild/config.mak)

LEAN_FLAGS = $(LEAN_COMPONENTS) $(LEAN_OPTIMIZE:%=--optflags=%)
ifdef SANITIZE
LEAN_FLAGS += --extra-cflags='-g1 $(SANITIZE_FLAGS)' \
              --extra-ldflags='$(SANITIZE_FLAGS)'
endif
ifdef CROSS
LEAN_FLAGS += --enable-cross-compile --cross-prefix=$(CROSS)- \
              --arch=$(firstword $(subst -, ,$(CROSS))) --target-os=linux
endif

$(LEAN): FORCE
	@$(call build_ffmpeg,$(LEAN_DIR),$(LEAN_FLAGS) \
	    $(call libraries,zlib libx264 frei0r) --disable-stripping)
$(LEAN_FFMPEG) $(LEAN_FFPROBE): $(LEAN) ;

.PHONY: lean
lean: $(LEAN)
