# The files of a release, which appear in $(BUILD)/dist.
# SPDX-License-Identifier: LGPL-2.1-or-later

DIST_DIR    := $(BUILD)/dist
DIST_NAME   := battlebg-$(VERSION)
TARBALL     := $(DIST_DIR)/$(DIST_NAME).tar.gz
WINDOWS_ZIP := $(DIST_DIR)/$(DIST_NAME)-windows-x86_64.zip
DEB          = $(DIST_DIR)/battlebg_$(VERSION)_$(shell dpkg --print-architecture).deb

.PHONY: dist deb dist-windows
dist:
	@[ -e .git ] || { echo "make dist needs a git checkout" >&2; exit 1; }
	@git diff --quiet HEAD || echo "Uncommitted changes are left out." >&2
	@mkdir -p $(DIST_DIR)
	git archive --prefix=$(DIST_NAME)/ -o $(TARBALL) HEAD

deb: $(FFMPEG) plugins
	@tools/deps check plugins deb
	@mkdir -p $(DIST_DIR)
	@tools/pack-deb $(BUILD) $(VERSION) $(DEB)

WINDOWS_DIR    := $(BUILD)/windows-$(SERIES)
WINDOWS_FFMPEG := $(WINDOWS_DIR)/bin/ffmpeg.exe

$(WINDOWS_FFMPEG): FORCE
	@tools/deps check windows
	@$(call build_ffmpeg,$(WINDOWS_DIR),$(LEAN_COMPONENTS) \
	    $(call components,tools/windows-components.txt) \
	    --enable-cross-compile --cross-prefix=x86_64-w64-mingw32- \
	    --cc=$(call quote,$(MINGW_CC)) --arch=x86_64 --target-os=mingw32 \
	    --enable-zlib --enable-mediafoundation --enable-d3d11va \
	    --extra-ldflags=-static)

dist-windows: $(WINDOWS_FFMPEG) frei0r-windows
	@mkdir -p $(DIST_DIR)
	@tools/pack-windows $(BUILD) $(WINDOWS_DIR) $(WINDOWS_ZIP)
