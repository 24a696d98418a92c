# Compares the pixels that real host programs make with the filter's own.
# SPDX-License-Identifier: LGPL-2.1-or-later

# What tests/hosts/lib.sh expects; put it before a test's command.
HOSTS_ENV = BUILD='$(abspath $(BUILD))' REFERENCE='$(abspath $(LEAN_FFMPEG))'

.PHONY: check-hosts
check-hosts:

-include tests/hosts/obs/obs.mk
