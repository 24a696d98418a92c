# The benchmark, which docs/performance.md describes.
# SPDX-License-Identifier: LGPL-2.1-or-later

BENCHES := $(addprefix $(TEST_DIR)/bench/,summary matrix rows worst)

$(BENCHES): %: %.o $(TEST_DIR)/bench/runner.o $(LEAN)
	$(TEST_LINK)

.PHONY: bench bench-summary bench-matrix bench-rows bench-worst bench-melt
bench:
	@$(MAKE) -j1 bench-summary bench-matrix
	@$(MAKE) bench-matrix FORMATS=yuv420p,p010le,rgba WITH=lines=224:tile=224
	@$(MAKE) -j1 bench-rows bench-worst bench-melt

bench-summary bench-worst: bench-%: $(TEST_DIR)/bench/%
	@$<

bench-matrix: $(TEST_DIR)/bench/matrix frei0r
	FREI0R_PATH=$(dir $(FREI0R_PLUGIN)) $< $(call quote,$(SIZE)) \
	    $(call quote,$(FORMATS)) $(call quote,$(PRESETS)) $(call quote,$(WITH))

bench-rows: $(TEST_DIR)/bench/rows $(GAME_ROM)
	$< $(GAME_ROM) $(call quote,$(ONLY))

bench-melt: frei0r
	tests/bench/melt.sh $(FREI0R_PLUGIN)
