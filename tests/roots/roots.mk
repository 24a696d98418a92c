# The checks that run in throw-away roots of Debian releases.
# SPDX-License-Identifier: LGPL-2.1-or-later

ROOT_CHECKS := $(addprefix check-root-,bookworm trixie sid)
.PHONY: check-roots $(ROOT_CHECKS) check-windows-obs check-godot4 check-readme
check-roots: $(ROOT_CHECKS)

# The reference ffmpeg goes along ready-made, and -o keeps make from rebuilding it.
$(ROOT_CHECKS): check-root-%: dist-linux $(LEAN_FFMPEG) $(MINGW_DIR)/obs.def
	@tools/deps check roots
	@tests/roots/in-root.sh $* '$(LINUX_ARCHIVE) $(filter-out dist-linux,$^)' \
	    'tools/deps install build plugins hosts >/dev/null && \
	    tests/roots/hosts.sh $(LINUX_ARCHIVE) $(MINGW_DIR)/obs.def \
	        BUILD=$(BUILD) SERIES=$(SERIES) -o $(LEAN) -o $(LEAN_FFMPEG)'

WINDOWS_LIBS = $(WINDOWS_DIR)/lib $(WINDOWS_DIR)/src/ffbuild/config.mak \
               $(WINDOWS_DIR)/src/lib*/*.h

# The script's mends are written for the source of trixie's OBS.
check-windows-obs: dist-windows $(LEAN_FFMPEG) $(GAME_ROM)
	@tools/deps check roots
	@tests/roots/in-root.sh trixie '$(WINDOWS_ZIP) $(LEAN_FFMPEG) $(GAME_ROM) $(WINDOWS_LIBS)' \
	    'tools/deps install wine windows-obs >/dev/null && \
	    tests/roots/windows-obs.sh $(BUILD) $(LEAN_FFMPEG) $(WINDOWS_ZIP) $(WINDOWS_DIR)'

# The studio's test saves the kits here, with the frames that they must draw.
KITS_DIR = $(BUILD)/web/kits

check-godot4:
	@tools/deps check roots
	@rm -rf $(KITS_DIR)
	@KITS=$(call quote,$(abspath $(KITS_DIR))) $(MAKE) check-web TESTS=kit.test.js ONLY='is saved of'
	@tests/roots/in-root.sh sid $(KITS_DIR) \
	    'tools/deps install godot4 >/dev/null && node tests/web/kit/godot4.js $(KITS_DIR)'

# The README's two commands, on a system that has nothing but apt.
check-readme:
	@tools/deps check roots
	@tests/roots/in-root.sh bookworm '' \
	    'tests/docs/block.sh README.md first-steps >/steps && sh -e /steps'
