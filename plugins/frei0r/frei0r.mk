# The frei0r plugin, and the panels that Kdenlive and Shotcut show for it.
# SPDX-License-Identifier: LGPL-2.1-or-later

FREI0R_INCLUDE := $(shell $(PKG_CONFIG) --variable=includedir frei0r 2>/dev/null)
FREI0R_SRCS    := $(filter-out %/describe.c,\
                    $(wildcard plugins/frei0r/*.c plugins/frei0r/*/*.c))
FREI0R_DEPS    := $(FREI0R_SRCS) $(CORE_HEADERS) \
                  $(wildcard plugins/frei0r/*.h plugins/frei0r/*/*.h)
FREI0R_PLUGIN  := $(BUILD)/lib/frei0r-1/battlebg.so
FREI0R_DLL     := $(FREI0R_PLUGIN:.so=.dll)
# Searched last, so that a cross compiler takes only frei0r.h from there.
FREI0R_CFLAGS  := -idirafter '$(FREI0R_INCLUDE)'

DESCRIBE        := $(BUILD)/plugins/describe
KDENLIVE_EFFECT := $(BUILD)/share/kdenlive/effects/battlebg.xml
SHOTCUT_PANEL   := $(BUILD)/share/shotcut/qml/filters/battlebg
SHOTCUT_MADE    := $(SHOTCUT_PANEL)/meta.qml $(SHOTCUT_PANEL)/controls.js
SHOTCUT_FILES   := $(SHOTCUT_MADE) \
                   $(patsubst plugins/frei0r/shotcut/%,$(SHOTCUT_PANEL)/%, \
                              $(wildcard plugins/frei0r/shotcut/*.qml))

$(FREI0R_PLUGIN): $(FREI0R_DEPS) $(CORE_OBJS)
	@echo "LD $@"
	@mkdir -p $(@D)
	@$(CC) $(PLUGIN_CFLAGS) $(FREI0R_CFLAGS) $(LDFLAGS) -shared -o $@ \
	    $(filter %.c %.o,$^) -lm -ldl

$(FREI0R_DLL): $(FREI0R_DEPS) $(MINGW_CORE_OBJS)
	@echo "LD $@"
	@mkdir -p $(@D)
	@$(MINGW_LINK) $(FREI0R_CFLAGS)

$(DESCRIBE): plugins/frei0r/describe.c plugins/frei0r/controls.c \
             plugins/frei0r/controls.h $(TABLE_DEPS)
	$(TABLE_PRINTER)

$(KDENLIVE_EFFECT) $(SHOTCUT_MADE): $(DESCRIBE)
	@mkdir -p $(@D)
	$(DESCRIBE) $(@F) >$@

$(SHOTCUT_PANEL)/%.qml: plugins/frei0r/shotcut/%.qml
	@mkdir -p $(@D)
	cp $< $@

.PHONY: frei0r frei0r-windows install-frei0r
plugins: frei0r
install-plugins: install-frei0r

FREI0R_MISSING := frei0r.h was not found (Debian: frei0r-plugins-dev)

ifeq ($(FREI0R_INCLUDE),)
frei0r install-frei0r:
	@echo 'SKIP the frei0r plugin: $(FREI0R_MISSING)'
frei0r-windows:
	$(error $(FREI0R_MISSING))
else
frei0r: $(FREI0R_PLUGIN) $(KDENLIVE_EFFECT) $(SHOTCUT_FILES) $(INSTALLER)
frei0r-windows: $(FREI0R_DLL) $(KDENLIVE_EFFECT) $(SHOTCUT_FILES)

install-frei0r: frei0r
	@$(call install_with,FREI0R_DIR KDENLIVE_DIR SHOTCUT_DIR) editors
endif
