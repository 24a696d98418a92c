# `make system-lib`: a drop-in libavfilter for the system's programs, and the
# launcher that runs them with it.
# SPDX-License-Identifier: LGPL-2.1-or-later

LAUNCHER = $(BUILD)/bin/battlebg-run

.PHONY: system-lib
system-lib: $(LAUNCHER)
	@tools/system-lib $(BUILD)/system-lib $(BUILD)/lib/battlebg \
	    '$(SYSTEM_SOURCE)'

$(LAUNCHER): tools/system-lib-run
	@mkdir -p $(@D)
	cp $< $@
