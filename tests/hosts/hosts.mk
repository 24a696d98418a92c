# Compares the pixels that real host programs make with the filter's own.
# SPDX-License-Identifier: LGPL-2.1-or-later

# The plugins under test: those of the build, or an unpacked archive of a release.
PLUGINS = $(BUILD)

# What tests/hosts/lib.sh expects; put it before a test's command.
HOSTS_ENV = BUILD='$(abspath $(BUILD))' PLUGINS='$(abspath $(PLUGINS))' \
            REFERENCE='$(abspath $(LEAN_FFMPEG))'

FREI0R_CHECKS := check-host-melt check-host-mpv check-host-gstreamer \
                 check-host-ffmpeg check-host-editors-page check-host-install
HOST_CHECKS   := $(FREI0R_CHECKS) check-host-farm

.PHONY: check-hosts $(HOST_CHECKS)
check-hosts: $(HOST_CHECKS)

$(FREI0R_CHECKS): plugins $(GAME_ROM)
$(HOST_CHECKS): check-host-%: $(LEAN_FFMPEG)
	@$(HOSTS_ENV) tests/hosts/$*.sh

include tests/hosts/obs/obs.mk
