# The checks that need a sanitizer: allocation, endurance, fuzzing and threads.
# SPDX-License-Identifier: LGPL-2.1-or-later

# Our own sources, compiled again with clang's instruments. Linked in front of
# the plain lean FFmpeg they replace its copies, which saves building another.
PROBED_DIR   = $(TEST_DIR)/probed
PROBED_CC    = clang -std=c11 -O2 -g -ffp-contract=off $(WARNINGS) \
               -fsanitize=address,undefined,float-cast-overflow,fuzzer-no-link \
               -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp
PROBED_LINK  = @echo "LD $@"; $(PROBED_CC) -o $@ $(filter %.o,$^) $(TEST_LIBS)

probed_objects = $(patsubst %.c,$(PROBED_DIR)/%.o,$(wildcard $(1)))

PROBED_FILTER = $(call probed_objects,libavfilter/*.c $(CORE_SRCS) \
                                      libavfilter/battlebg_adapter/*.c \
                                      tests/support/*.c)

$(PROBED_DIR)/libavfilter/%.o: PROBED_FLAGS = -DHAVE_AV_CONFIG_H \
                                   -isystem $(LEAN_DIR)/src/libavfilter
# The kernels have no branches to explore, and take minutes to optimise with the instruments.
$(PROBED_DIR)/libavfilter/battlebg/dsp/%.o: PROBED_FLAGS = -O0 -fno-sanitize=fuzzer-no-link
$(PROBED_DIR)/%.o: %.c | $(LEAN)
	@echo "CC $< (instrumented)"
	@mkdir -p $(@D)
	@$(PROBED_CC) $(TEST_CFLAGS) $(PROBED_FLAGS) -MMD -MP -c -o $@ $<

$(PROBED_DIR)/endurance: $(call probed_objects,tests/endurance/*.c) \
                         $(PROBED_FILTER) $(LEAN)
	$(PROBED_LINK) -Wl,--wrap=posix_memalign,--wrap=realloc \
	    -Wl,--wrap=malloc,--wrap=calloc,--wrap=av_dict_set

$(PROBED_DIR)/fuzz-options: $(call probed_objects,tests/fuzz/options.c) \
                            $(PROBED_FILTER) $(LEAN)
	$(PROBED_LINK) -fsanitize=fuzzer

$(PROBED_DIR)/fuzz-rom: $(call probed_objects,tests/fuzz/rom.c $(GAME_FIXTURE_SRCS) $(CORE_SRCS))
	$(PROBED_LINK) -fsanitize=fuzzer

-include $(wildcard $(PROBED_DIR)/*/*.d $(PROBED_DIR)/*/*/*.d \
                    $(PROBED_DIR)/*/*/*/*.d)

.PHONY: check-allocation check-endurance check-fuzz check-fuzz-options \
        check-fuzz-rom check-tsan
check-allocation: export CK_RUN_CASE = allocation
check-endurance: export CK_TIMEOUT_MULTIPLIER = 4
check-allocation check-endurance: $(PROBED_DIR)/endurance $(GAME_ROM)
	cd $(dir $(GAME_ROM)) && $(call quote,$(abspath $<))

check-fuzz: check-fuzz-options check-fuzz-rom

# What a long run finds is kept for the next one; a short run always repeats.
FUZZ_CORPUS = $(PROBED_DIR)/corpus$(if $(FUZZ_SECONDS),,-short)

check-fuzz-options: $(PROBED_DIR)/fuzz-options
	@rm -rf $(PROBED_DIR)/corpus-short && mkdir -p $(FUZZ_CORPUS)
	$< -max_len=2500 -len_control=20 -timeout=60 -verbosity=0 -print_final_stats=1 \
	    -artifact_prefix=$<- $(FUZZ_CORPUS) tests/fuzz/seeds \
	    $(if $(FUZZ_SECONDS),-max_total_time=$(FUZZ_SECONDS),-seed=1 -runs=30000)

check-fuzz-rom: $(PROBED_DIR)/fuzz-rom
	$< -max_len=512 -len_control=0 -timeout=60 -verbosity=0 -print_final_stats=1 \
	    -artifact_prefix=$<- \
	    $(if $(FUZZ_SECONDS),-max_total_time=$(FUZZ_SECONDS),-seed=1 -runs=5000)

# FFmpeg's own threads need the instruments too, so this is a whole build. Only these
# groups of tests draw in more than one thread.
THREADED_GROUPS := frames properties

check-tsan:
	for group in $(THREADED_GROUPS); do \
	    CK_RUN_CASE=$$group TSAN_OPTIONS=halt_on_error=1 $(MAKE) check-filter \
	        BUILD=$(BUILD)/tsan SANITIZE=thread LEAN_OPTIMIZE=-O1 || exit; \
	done
