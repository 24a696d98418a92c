# The studio: one page that holds the core as WebAssembly.
# SPDX-License-Identifier: LGPL-2.1-or-later

WEB_PAGE := $(BUILD)/web/battlebg.html
# Node looks for packages above a source, so the sources are copied beside them.
WEB_WORK := $(BUILD)/web/work
WEB_BIN  := $(WEB_WORK)/node_modules/.bin
WEB_SRCS := $(wildcard plugins/web/*.ts) plugins/web/tsconfig.json

WASM_CC    ?= clang
WASM_TARGET = --target=wasm32-wasi -msimd128 -mbulk-memory
WASM_SRCS  := plugins/web/host.c $(filter-out %/base/file.c,$(CORE_SRCS))
WASM_OBJS  := $(WASM_SRCS:%.c=$(WEB_WORK)/%.o)

$(WASM_OBJS): $(WEB_WORK)/%.o: %.c $(CORE_HEADERS)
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

$(WEB_WORK)/studio.js: $(WEB_SRCS) $(WEB_WORK)/battlebg.wasm $(WEB_WORK)/installed \
                       plugins/web/credits.txt
	@cp $(WEB_SRCS) $(@D)
	gzip -9nfk $(@D)/battlebg.wasm
	$(WEB_BIN)/esbuild $(@D)/main.ts --bundle --minify --target=es2022 \
	    --loader:.gz=binary --log-level=warning --outfile=$@ \
	    --banner:js="/* $$(cat plugins/web/credits.txt $(@D)/node_modules/gifenc/LICENSE.md) */"

$(WEB_PAGE): plugins/web/page.html plugins/web/style.css $(WEB_WORK)/studio.js
	sed -e '/build: style.css/{r plugins/web/style.css' -e 'd;}' \
	    -e '/build: studio.js/{r $(WEB_WORK)/studio.js' -e 'd;}' $< >$@

.PHONY: web lint-web format-web check-web bench-web
web: $(WEB_PAGE)
	@echo "$< is ready: open it in a browser"

BIOME = cd plugins/web && $(call quote,$(abspath $(WEB_BIN)/biome)) check \
        --error-on-warnings . ../../tests/web

lint-web: $(WEB_WORK)/studio.js
	$(WEB_BIN)/tsc -p $(WEB_WORK)
	$(BIOME)

format-web: $(WEB_WORK)/installed
	$(BIOME) --write

# $(call run_in_chromium,NODE_ARGUMENTS)
run_in_chromium = cp tests/web/*.js $(WEB_WORK) && cd $(WEB_WORK) && \
    PAGE=$(call quote,$(abspath $(WEB_PAGE))) ROM=$(call quote,$(abspath $(GAME_ROM))) \
    REFERENCE=$(call quote,$(abspath $(LEAN_FFMPEG))) node $(1)

check-web: $(WEB_PAGE) $(LEAN_FFMPEG) $(GAME_ROM)
	$(call run_in_chromium,studio.test.js)

bench-web: $(WEB_PAGE) $(LEAN_FFMPEG)
	$(call run_in_chromium,bench.js $(MINUTES))
