# Builds and runs the tests; docs/testing.md describes them.
# SPDX-License-Identifier: LGPL-2.1-or-later

PKG_CONFIG ?= pkg-config

TEST_DIR    = $(BUILD)/tests
TEST_CFLAGS = -std=c11 -D_DEFAULT_SOURCE -Itests -Ilibavfilter \
              $(shell $(PKG_CONFIG) --cflags check) $(LEAN_CFLAGS)
TEST_LIBS   = $(LEAN_LIBS) $(shell $(PKG_CONFIG) --libs check)
TEST_LINK   = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(TEST_LIBS)

# The objects of the sources under tests/ that match the patterns in $(1).
test_objects = $(patsubst tests/%.c,$(TEST_DIR)/%.o, \
                          $(wildcard $(addprefix tests/,$(1))))

TEST_SUPPORT = $(call test_objects,support/*.c)

$(TEST_DIR)/%.o: tests/%.c | $(LEAN)
	@mkdir -p $(@D)
	$(CC) $(TEST_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

-include $(wildcard $(TEST_DIR)/*/*.d)
-include tests/game/game.mk

.PHONY: check
check: check-game
