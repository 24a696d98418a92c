# Checks of the build itself, of its variants and of a release's files.
# SPDX-License-Identifier: LGPL-2.1-or-later

SERIES_CHECKS := $(ALL_SERIES:%=check-series-%)
PACKAGE_CHECKS := check-tarball check-clone check-deb
.PHONY: check-scripts check-demo check-series $(SERIES_CHECKS) check-sanitize \
        check-arm check-windows check-packages $(PACKAGE_CHECKS) \
        check-full check-workflow check-all

check: check-scripts
check-scripts: $(LEAN)
	@tests/build/scripts.sh $(LEAN_DIR)/src $(SERIES)

check-demo: $(LEAN_FFMPEG)
	tools/verify-ffmpeg $<
	tools/demo $< $(INPUT) $(LEAN_DIR)/demo.mp4

# The filter tests pin their pixels, so passing means the same pixels.
# Light optimisation halves the time that FFmpeg takes to compile.
check-series: $(SERIES_CHECKS)
$(filter %-$(SERIES),$(SERIES_CHECKS)): check-filter check-game
$(filter-out %-$(SERIES),$(SERIES_CHECKS)): check-series-%:
	$(MAKE) check-filter check-game BUILD=$(BUILD)/series-$* SERIES=$* \
	    LEAN_OPTIMIZE=-O1

$(SERIES_CHECKS) check-sanitize check-arm check-tsan: export TEST_FEWER_LOOKS = 1

VARIANT_CHECKS := check-unit check-filter check-game

# Under the sanitizers, a process for each test costs more than the tests do.
check-sanitize: export CK_FORK = no
check-sanitize:
	$(MAKE) $(VARIANT_CHECKS) BUILD=$(BUILD)/sanitize LEAN_OPTIMIZE=-O1 \
	    SANITIZE=address,undefined

check-arm:
	@tools/deps check arm
	$(MAKE) $(VARIANT_CHECKS) BUILD=$(BUILD)/arm CROSS=aarch64-linux-gnu \
	    CC=aarch64-linux-gnu-gcc RUN=qemu-aarch64

# FFmpeg's frei0r filter is under the GPL, so the zip's ffmpeg.exe has none.
FREI0R_HOST := $(BUILD)/frei0r-host-$(SERIES)

$(FREI0R_HOST)/bin/ffmpeg.exe: FORCE
	@mkdir -p $(FREI0R_HOST) && cp -p '$(FREI0R_INCLUDE)/frei0r.h' $(FREI0R_HOST)
	@$(call build_ffmpeg,$(FREI0R_HOST),$(WINDOWS_FLAGS) --extra-cflags=-I.. \
	    --disable-everything --disable-autodetect --disable-asm --optflags=-O1 \
	    --disable-swscale --enable-gpl --enable-frei0r --enable-filter=frei0r \
	    --enable-protocol=file --enable-demuxer=nut --enable-decoder=rawvideo \
	    --enable-encoder=rawvideo --enable-muxer=framecrc)

check-windows: dist-windows $(LEAN) $(GAME_ROM) $(FREI0R_HOST)/bin/ffmpeg.exe
	@tools/deps check wine
	@tests/build/windows.sh $(WINDOWS_ZIP) $(LEAN_FFMPEG) $(GAME_ROM) $(lastword $^)

check-full: $(FFMPEG) $(FREE_PORT)
	@tools/deps check full
	@$(HOSTS_ENV) tests/docs/full.sh

check-packages: $(PACKAGE_CHECKS)
check-tarball: dist
	@tests/build/install.sh tarball $(VERSION) $(TARBALL)
check-clone:
	@tests/build/install.sh clone $(VERSION) .
check-deb: deb
	@tests/build/install.sh deb $(VERSION) $(DEB)

check-workflow:
	actionlint .github/workflows/*.yml

check-all: check-full check-roots check-windows check-windows-obs check-packages \
           check-series check-godot4 check-looks check-arm check-endurance check-tsan
