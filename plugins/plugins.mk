# Builds and installs the plugins, which need the core but no FFmpeg.
# SPDX-License-Identifier: LGPL-2.1-or-later

# A plugin is one run of the compiler over its own sources and the core's.
PLUGIN_CFLAGS = -Ilibavfilter $(CFLAGS) -O3 -fPIC -fvisibility=hidden
PLUGIN_DEPS   = $(CORE_SRCS) $(wildcard libavfilter/battlebg/*/*.h)

# Each plugin adds itself to these, or a rule that says why it is skipped.
.PHONY: plugins install-plugins
plugins:
install-plugins:

include plugins/frei0r/frei0r.mk
include plugins/obs/obs.mk
