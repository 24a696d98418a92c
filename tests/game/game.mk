# The tests of battlebgsrc, and the ROM of our own artwork that they use.
# SPDX-License-Identifier: LGPL-2.1-or-later

GAME_FIXTURE_SRCS := $(wildcard tests/game/fixture/*.c)
GAME_HEADERS      := $(wildcard tests/game/fixture/*.h tests/support/random.h \
                                libavfilter/battlebg/*/*.h)

GAME_ROM     := $(TEST_DIR)/game/earthbound.sfc
DOCS_INPUTS  += $(GAME_ROM)

$(TEST_DIR)/game/write_rom: tests/game/write_rom.c $(GAME_FIXTURE_SRCS) \
                            $(GAME_HEADERS)
	@mkdir -p $(@D)
	$(CC) -Itests $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^)

$(GAME_ROM): $(TEST_DIR)/game/write_rom
	$(RUN) $< $@

$(TEST_DIR)/game/test: $(call test_objects,game/test*.c game/model.c) \
                       $(call test_objects,game/fixture/*.c) \
                       $(TEST_SUPPORT) $(LEAN)
	$(TEST_LINK)

-include $(wildcard $(TEST_DIR)/game/fixture/*.d)

.PHONY: check-game
check-game: $(TEST_DIR)/game/test
	$(RUN) $<
