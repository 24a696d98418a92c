# Builds and installs the OBS plugin.
# SPDX-License-Identifier: LGPL-2.1-or-later

OBS_PLUGIN := $(BUILD)/lib/obs-plugins/battlebg.so
OBS_SHARE  := $(BUILD)/share/obs/obs-plugins/battlebg
OBS_DATA   := $(patsubst plugins/obs/data/%,$(OBS_SHARE)/%,\
                $(wildcard plugins/obs/data/*.effect plugins/obs/data/*/*.ini))
# OBS's headers do not pass our warnings.
OBS_CFLAGS  = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags libobs))
OBS_LIBS    = $(shell $(PKG_CONFIG) --libs libobs)

# Where OBS on Linux looks for one user's plugins.
OBS_PLUGIN_DIR ?= $(or $(XDG_CONFIG_HOME),$(HOME)/.config)/obs-studio/plugins/battlebg

$(OBS_PLUGIN): $(wildcard plugins/obs/*.[ch]) $(PLUGIN_DEPS)
	@mkdir -p $(@D)
	$(CC) $(PLUGIN_CFLAGS) $(OBS_CFLAGS) $(LDFLAGS) -shared -o $@ \
	    $(filter %.c,$^) $(OBS_LIBS) -pthread -lm

$(OBS_SHARE)/%: plugins/obs/data/%
	@mkdir -p $(@D)
	cp $< $@

.PHONY: obs-plugin install-obs-plugin
plugins: obs-plugin
install-plugins: install-obs-plugin

ifeq ($(shell $(PKG_CONFIG) --atleast-version=28 libobs 2>/dev/null && echo y),y)
obs-plugin: $(OBS_PLUGIN) $(OBS_DATA)

# Overwriting the library in place would crash a running OBS.
install-obs-plugin: obs-plugin
	mkdir -p $(call quote,$(OBS_PLUGIN_DIR)/bin/64bit)
	rm -f $(call quote,$(OBS_PLUGIN_DIR)/bin/64bit/battlebg.so)
	cp $(OBS_PLUGIN) $(call quote,$(OBS_PLUGIN_DIR)/bin/64bit)
	cp -R $(OBS_SHARE)/. $(call quote,$(OBS_PLUGIN_DIR)/data)
else
install-obs-plugin: obs-plugin
obs-plugin:
	@echo "SKIP the OBS plugin: no libobs 28 or later (Debian: libobs-dev)"
endif
