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
OBS_DEPS    = $(OBS_SRCS) $(wildcard plugins/obs/*.h) $(CORE_HEADERS)

# OBS has loaded libobs already, under a name that differs between systems, so
# the plugin names none.
$(OBS_PLUGIN): $(OBS_DEPS) $(CORE_OBJS)
	@echo "LD $@"
	@mkdir -p $(@D)
	@$(CC) $(PLUGIN_CFLAGS) $(OBS_CFLAGS) $(LDFLAGS) -shared -o $@ \
	    $(filter %.c %.o,$^) -pthread -lm

OBS_DLL          := $(OBS_PLUGIN:.so=.dll)
OBS_WINDOWS_OBJS := $(OBS_SRCS:%.c=$(MINGW_DIR)/%.o)

$(OBS_WINDOWS_OBJS): $(OBS_DEPS)
$(OBS_WINDOWS_OBJS): MINGW_CFLAGS += $(OBS_CFLAGS) -idirafter /usr/include

# A DLL must name where each import comes from. Those from obs.dll are the
# functions that we call and this system's libobs has.
$(MINGW_DIR)/obs.def: $(OBS_WINDOWS_OBJS)
	@nm -D -j --defined-only /usr/lib/*/libobs.so >$@.all
	@{ echo 'LIBRARY obs.dll' && echo EXPORTS && \
	    $(MINGW)-nm -u -j $^ | sort -u | grep -x -F -f $@.all; } >$@

$(OBS_DLL): $(OBS_WINDOWS_OBJS) $(MINGW_CORE_OBJS) $(MINGW_DIR)/obs.def
	@echo "LD $@"
	@mkdir -p $(@D)
	@$(MINGW)-dlltool -d $(MINGW_DIR)/obs.def -l $(MINGW_DIR)/libobs.a
	@$(MINGW_LINK) $(MINGW_DIR)/libobs.a -pthread \
	    -Wl,--version-script=plugins/obs/exports.map

$(OBS_SHARE)/battlebg.effect: plugins/obs/battlebg.effect
	@mkdir -p $(@D)
	cp $< $@

$(BUILD)/plugins/locale: plugins/obs/locale.c $(TABLE_DEPS)
	$(TABLE_PRINTER)

$(OBS_SHARE)/locale/en-US.ini: plugins/obs/words.ini $(BUILD)/plugins/locale
	@mkdir -p $(@D)
	{ cat $< && $(BUILD)/plugins/locale; } >$@

.PHONY: obs-plugin obs-windows install-obs-plugin
plugins: obs-plugin
install-plugins: install-obs-plugin
obs-windows: $(OBS_DLL) $(OBS_DATA)

ifneq ($(HAVE_OBS),)
obs-plugin: $(OBS_PLUGIN) $(OBS_DATA) $(INSTALLER)
install-obs-plugin: obs-plugin
	@$(call install_with,OBS_PLUGIN_DIR) obs
else
install-obs-plugin: obs-plugin
obs-plugin:
	@echo "SKIP the OBS plugin: no headers of OBS 28 or later; see docs/obs.md"
endif
