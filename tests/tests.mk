# Builds and runs the tests; docs/testing.md describes them.
# SPDX-License-Identifier: LGPL-2.1-or-later

TEST_DIR    = $(BUILD)/tests
TEST_CFLAGS = -D_DEFAULT_SOURCE -Itests -Ilibavfilter $(LEAN_CFLAGS) \
              $(shell $(PKG_CONFIG) --cflags check)
TEST_LIBS   = $(LEAN_LIBS) $(shell $(PKG_CONFIG) --libs check)
TEST_LINK   = @echo "LD $@"; \
              $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(TEST_LIBS)

# The objects of the sources under tests/ that match the patterns in $(1).
test_objects = $(patsubst tests/%.c,$(TEST_DIR)/%.o, \
                          $(wildcard $(addprefix tests/,$(1))))

TEST_SUPPORT = $(call test_objects,support/*.c)

$(TEST_DIR)/%.o: tests/%.c | $(LEAN)
	@echo "CC $<"
	@mkdir -p $(@D)
	@$(CC) $(TEST_CFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(TEST_DIR)/unit/test: $(call test_objects,unit/*.c) $(TEST_SUPPORT) $(LEAN)
	$(TEST_LINK)

$(TEST_DIR)/filter/test: $(call test_objects,filter/*.c model/*.c) \
                         $(TEST_SUPPORT) $(LEAN)
	$(TEST_LINK)

-include $(wildcard $(TEST_DIR)/*/*.d)
include tests/game/game.mk tests/endurance/endurance.mk

PAGES = $(wildcard README.md docs/*.md)

.PHONY: check check-unit check-filter check-looks check-docs update-pixels
check: check-unit check-filter check-game check-docs

check-unit check-filter: check-%: $(TEST_DIR)/%/test
	$(RUN) $<

check-looks: $(TEST_DIR)/filter/test
	TEST_ALL_LOOKS=1 $(RUN) $<

check-docs: $(LEAN_FFMPEG) $(DOCS_INPUTS)
	tests/docs/run.sh $(<D) '$(DOCS_INPUTS)' $(PAGES)
	$(if $(filter docs/recipes.md,$(PAGES)),$(HOSTS_ENV) tests/docs/frames.sh)

# Only results that the reference model accepts can be pinned.
update-pixels: $(TEST_DIR)/filter/test
	CK_RUN_CASE=properties CK_VERBOSITY=silent TEST_PRINT_PIXELS=1 \
	    $(RUN) $< >$(TEST_DIR)/pixels.txt
	LC_ALL=C sort $(TEST_DIR)/pixels.txt >tests/filter/pixels.txt
