# Builds and installs the OBS plugin.
# SPDX-License-Identifier: LGPL-2.1-or-later

OBS_PLUGIN := $(BUILD)/lib/obs-plugins/battlebg.so
OBS_SHARE  := $(BUILD)/share/obs/obs-plugins/battlebg
OBS_DATA   := $(OBS_SHARE)/battlebg.effect $(OBS_SHARE)/locale/en-US.ini
OBS_SRCS   := $(filter-out %/locale.c,$(wildcard plugins/obs/*.c))
HAVE_OBS   := $(shell $(PKG_CONFIG) --atleast-version=28 libobs 2>/dev/null && echo y)
# From OBS 31 on, libobs.pc names the folder above the headers, and passes on
# flags of OBS's own build. The headers do not pass our warnings.
OBS_FLAGS   = $(shell $(PKG_CONFIG) --cflags libobs) \
              -I$(shell $(PKG_CONFIG) --variable=includedir libobs)/obs
OBS_CFLAGS  = $(patsubst -I%,-isystem %, \
                $(filter-out -I/usr/include,$(filter -I% -D%,$(OBS_FLAGS))))
OBS_LIBS    = $(shell $(PKG_CONFIG) --libs libobs)

# Where OBS on Linux looks for one user's plugins.
OBS_PLUGIN_DIR ?= $(or $(XDG_CONFIG_HOME),$(HOME)/.config)/obs-studio/plugins/battlebg

$(OBS_PLUGIN): $(OBS_SRCS) $(wildcard plugins/obs/*.h) $(CORE_HEADERS) $(CORE_OBJS)
	@mkdir -p $(@D)
	$(CC) $(PLUGIN_CFLAGS) $(OBS_CFLAGS) $(LDFLAGS) -shared -o $@ \
	    $(filter %.c %.o,$^) $(OBS_LIBS) -pthread -lm

$(OBS_SHARE)/battlebg.effect: plugins/obs/battlebg.effect
	@mkdir -p $(@D)
	cp $< $@

$(BUILD)/plugins/locale: plugins/obs/locale.c $(TABLE_DEPS)
	$(TABLE_PRINTER)

$(OBS_SHARE)/locale/en-US.ini: plugins/obs/words.ini $(BUILD)/plugins/locale
	@mkdir -p $(@D)
	{ cat $< && $(BUILD)/plugins/locale; } >$@

.PHONY: obs-plugin install-obs-plugin
plugins: obs-plugin
install-plugins: install-obs-plugin

ifneq ($(HAVE_OBS),)
obs-plugin: $(OBS_PLUGIN) $(OBS_DATA)

# Overwriting the library in place would crash a running OBS.
install-obs-plugin: obs-plugin
	mkdir -p $(call path,$(OBS_PLUGIN_DIR)/bin/64bit)
	rm -f $(call path,$(OBS_PLUGIN_DIR)/bin/64bit/battlebg.so)
	cp $(OBS_PLUGIN) $(call path,$(OBS_PLUGIN_DIR)/bin/64bit)
	cp -R $(OBS_SHARE)/. $(call path,$(OBS_PLUGIN_DIR)/data)
else
install-obs-plugin: obs-plugin
obs-plugin:
	@echo "SKIP the OBS plugin: no libobs 28 or later (Debian: libobs-dev)"
endif
