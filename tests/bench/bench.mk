# make bench; ONLY=text runs the rows whose label has that text.
# SPDX-License-Identifier: LGPL-2.1-or-later

$(TEST_DIR)/bench/bench: $(call test_objects,bench/*.c) $(LEAN)
	$(TEST_LINK)

.PHONY: bench
bench: $(TEST_DIR)/bench/bench $(GAME_ROM) $(if $(ONLY),,frei0r)
	$< $(GAME_ROM) $(call quote,$(ONLY))
	$(if $(ONLY),,tests/bench/melt.sh $(FREI0R_PLUGIN))
