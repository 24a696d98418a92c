# The tests in headless libobs, and those of the drop-in libavfilter.
# SPDX-License-Identifier: LGPL-2.1-or-later

OBS_DRIVER := $(BUILD)/tests/obs/driver
FREE_PORT  := $(BUILD)/tests/obs/free-port
# From OBS 31 on, libobs.pc names the wrong folder of libraries.
OBS_LIBDIR  = /usr/lib/$(shell $(CC) -print-multiarch)
OBS_ENV     = $(HOSTS_ENV) OBS_MODULES=$(OBS_LIBDIR)/obs-plugins \
              OBS_GRAPHICS=$(firstword $(wildcard $(OBS_LIBDIR)/libobs-opengl.so*))

$(OBS_DRIVER): $(wildcard tests/hosts/obs/driver*.[ch])
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(OBS_CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^) -lobs -lX11

$(FREE_PORT): tests/hosts/obs/free-port.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $<

.PHONY: check-obs check-system-lib check-launcher check-stinger
check-hosts: check-obs check-launcher

check-obs: plugins $(OBS_DRIVER) $(FREE_PORT) $(GAME_ROM) $(LEAN)
	$(OBS_ENV) tests/hosts/obs/pixels.sh
	$(OBS_ENV) tests/hosts/obs/panel.sh
	$(OBS_ENV) tests/hosts/obs/saving.sh
	$(OBS_ENV) tests/hosts/obs/stream.sh
	$(OBS_ENV) tests/hosts/obs/travel.sh
	$(OBS_ENV) tests/hosts/saved.sh

check-stinger: web $(OBS_DRIVER) $(LEAN)
	$(call run_in_browser,stinger.js $(call quote,$(abspath $(BUILD)/tests/obs)))
	$(OBS_ENV) tests/hosts/obs/stinger.sh

# The studio saves the stinger, so that test needs a browser too.
ifneq ($(shell command -v chromium),)
check-hosts: check-stinger
else
.PHONY: skip-stinger
check-hosts: skip-stinger
skip-stinger:
	@echo "SKIP the studio's transition in libobs: no chromium; run tools/deps install web"
endif

check-launcher: $(LAUNCHER)
	$(HOSTS_ENV) tests/hosts/system-lib-launcher.sh

check-system-lib: system-lib $(OBS_DRIVER) $(LEAN)
	$(OBS_ENV) tests/hosts/system-lib.sh

# The library needs FFmpeg's many build packages, so only who has built it
# has it tested with the other hosts.
ifneq ($(wildcard $(BUILD)/lib/battlebg/replaces),)
check-hosts: check-system-lib
else
.PHONY: skip-system-lib
check-hosts: skip-system-lib
skip-system-lib:
	@echo "SKIP the drop-in libavfilter: not built; run make check-system-lib"
endif
