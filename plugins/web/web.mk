# The studio: one page that holds the core as WebAssembly.
# SPDX-License-Identifier: LGPL-2.1-or-later

WEB_PAGE := $(BUILD)/web/battlebg.html
# Node looks for packages above a source, so the sources are copied beside them.
WEB_WORK := $(BUILD)/web/work
WEB_BIN  := $(WEB_WORK)/node_modules/.bin
web_files = $(sort $(wildcard plugins/web/*.$(1))) $(sort $(wildcard plugins/web/*/*.$(1)))
WEB_SRCS := $(call web_files,ts) $(call web_files,tsx) plugins/web/tsconfig.json \
            $(wildcard plugins/web/kit/files/*)
WEB_CSS  := $(call web_files,css)

WASM_CC    ?= clang
WASM_TARGET = --target=wasm32-wasi -msimd128 -mbulk-memory
WASM_SRCS  := $(call web_files,c) $(filter-out %/base/file.c,$(CORE_SRCS))
WASM_OBJS  := $(WASM_SRCS:%.c=$(WEB_WORK)/%.o)

$(WASM_OBJS): $(WEB_WORK)/%.o: %.c $(CORE_HEADERS) plugins/web/bridge.h
	@echo "CC $< (WebAssembly)"
	@mkdir -p $(@D)
	@$(WASM_CC) $(WASM_TARGET) -std=c11 -O2 -ffp-contract=off $(WARNINGS) \
	    -Ilibavfilter -c -o $@ $<

$(WEB_WORK)/battlebg.wasm: $(WASM_OBJS)
	@echo "LD $@"
	@$(WASM_CC) $(WASM_TARGET) -mexec-model=reactor -s -o $@ $^ \
	    -Wl,--export=malloc,--export=free,--stack-first,-z,stack-size=1048576

$(WEB_WORK)/installed: plugins/web/package.json plugins/web/package-lock.json
	@mkdir -p $(@D)
	cp $^ $(@D)
	cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

# The libraries under the MIT License that end up in the page.
WEB_LIBRARIES := preact @preact/signals @preact/signals-core gifenc gifuct-js \
                 js-binary-schema-parser fast-png fflate iobuffer

$(WEB_WORK)/credits.txt: plugins/web/credits.txt $(WEB_WORK)/installed
	{ cat $<; cd $(@D)/node_modules && tail -n +1 $(WEB_LIBRARIES:=/LICENSE*); } >$@

$(WEB_WORK)/studio.js: $(WEB_SRCS) $(WEB_WORK)/battlebg.wasm $(WEB_WORK)/installed
	@rm -rf $(@D)/src
	@cp -R plugins/web $(@D)/src
	gzip -9n <$(@D)/battlebg.wasm >$(@D)/src/battlebg.wasm.gz
	$(WEB_BIN)/esbuild $(@D)/src/start.ts --bundle --minify --target=es2022 \
	    --loader:.gz=binary --legal-comments=none --log-level=warning --outfile=$@

$(WEB_WORK)/studio.js.txt: $(WEB_WORK)/studio.js
	{ gzip -9n <$< | base64; echo; } >$@

$(WEB_WORK)/style.css: $(WEB_CSS) $(WEB_WORK)/installed
	cat $(WEB_CSS) | $(WEB_BIN)/esbuild --loader=css --minify --log-level=warning >$@

# Each of these replaces the line of page.html that names it.
WEB_PARTS := credits.txt style.css studio.js.txt

$(WEB_PAGE): plugins/web/page.html $(WEB_PARTS:%=$(WEB_WORK)/%)
	sed $(foreach part,$(WEB_PARTS),-e '/build: $(part)/{r $(WEB_WORK)/$(part)' -e 'd;}') $< >$@

.PHONY: web lint-web format-web check-web bench-web
web: $(WEB_PAGE)
	@echo "$< is ready: open it in a browser"

BIOME = cd plugins/web && $(call quote,$(abspath $(WEB_BIN)/biome)) check \
        --error-on-warnings . ../../tests/web

lint-web: $(WEB_WORK)/studio.js
	$(WEB_BIN)/tsc -p $(WEB_WORK)/src
	$(BIOME)

format-web: $(WEB_WORK)/installed
	$(BIOME) --write

# $(call run_in_browser,NODE_ARGUMENTS)
run_in_browser = rm -rf $(WEB_WORK)/tests && cp -R tests/web $(WEB_WORK)/tests && \
    cd $(WEB_WORK)/tests && \
    PAGE=$(call quote,$(abspath $(WEB_PAGE))) ROM=$(call quote,$(abspath $(GAME_ROM))) \
    REFERENCE=$(call quote,$(abspath $(LEAN_FFMPEG))) node $(1)

# TESTS names files of tests/web, and ONLY is a pattern for the names of tests.
WEB_TESTS = $(or $(TESTS),$(notdir $(wildcard tests/web/*.test.js)))
# This many files run at once. A browser waits much, and then leaves a core idle.
WEB_JOBS ?= 2

check-web: $(WEB_PAGE) $(LEAN_FFMPEG) $(GAME_ROM)
	$(call run_in_browser,--test --test-concurrency=$(WEB_JOBS) --test-reporter=spec \
	    $(if $(ONLY),--test-name-pattern=$(call quote,$(ONLY))) $(WEB_TESTS))

bench-web: $(WEB_PAGE) $(LEAN_FFMPEG)
	$(call run_in_browser,bench.js $(MINUTES))
