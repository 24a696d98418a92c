# make lint and make format. FILES narrows either to some files or folders.
# SPDX-License-Identifier: LGPL-2.1-or-later

FILES = configure .ci libavfilter plugins tests tools

lint_files   = $(sort $(shell find $(FILES) -type f $(1)))
LINT_C       = $(call lint_files,-name '*.[ch]')
LINT_SCRIPTS = $(call lint_files,-exec grep -l -I -E \
                   '^(.!/bin/sh|. shellcheck shell=)' {} +)
LINT_TARGETS := $(addprefix lint/,$(filter %.c,$(LINT_C)))

# The core gets no include path at all, which is what keeps FFmpeg out of it.
LINT_ADAPTERS := $(addprefix lint/,$(wildcard libavfilter/*.c \
                     libavfilter/battlebg_adapter/*.c))
LINT_FFMPEG    = -D_DEFAULT_SOURCE -Ilibavfilter $(LEAN_CFLAGS) \
                 -isystem $(LEAN_DIR)/src/libavfilter
LINT_PLUGINS   = -Ilibavfilter $(patsubst -I%,-isystem %, \
                     $(shell $(PKG_CONFIG) --cflags libobs frei0r))
$(LINT_ADAPTERS): LINT_FLAGS = $(LINT_FFMPEG) -DHAVE_AV_CONFIG_H
lint/plugins/%:   LINT_FLAGS = $(LINT_PLUGINS)
lint/plugins/web/%: LINT_FLAGS = -Ilibavfilter $(WASM_TARGET)
lint/plugins/web/%: CC = $(WASM_CC)
lint/tests/%:     LINT_FLAGS = $(LINT_PLUGINS) $(LINT_FFMPEG) -Itests

.PHONY: format lint lint-format lint-shell lint-includes $(LINT_TARGETS)
format:
	$(if $(LINT_C),@clang-format -i $(LINT_C))

lint-includes:
	@tools/check-includes

lint: lint-format lint-shell lint-includes $(LINT_TARGETS)

lint-format:
	$(if $(LINT_C),@clang-format --dry-run -Werror $(LINT_C))

lint-shell:
	$(if $(LINT_SCRIPTS),@shellcheck -x -P SCRIPTDIR $(LINT_SCRIPTS))

$(filter $(LINT_ADAPTERS) lint/tests/%,$(LINT_TARGETS)): $(LEAN)
$(LINT_TARGETS): lint/%:
	@echo "LINT $*"
	@$(CC) $(CFLAGS) $(LINT_FLAGS) -Werror -S -o - $* >/dev/null
	@clang-tidy --quiet $* -- $(CFLAGS) $(LINT_FLAGS) -fno-caret-diagnostics
