# The files of a release, which appear in $(BUILD)/dist.
# SPDX-License-Identifier: LGPL-2.1-or-later

DIST_DIR    := $(BUILD)/dist
DIST_NAME   := battlebg-$(VERSION)
TARBALL     := $(DIST_DIR)/$(DIST_NAME).tar.gz
LINUX_ARCHIVE = $(DIST_DIR)/$(DIST_NAME)-linux-$(shell uname -m)-plugins.tar.gz
WINDOWS_ZIP := $(DIST_DIR)/$(DIST_NAME)-windows-x86_64.zip
DEB          = $(DIST_DIR)/battlebg_$(VERSION)_$(shell dpkg --print-architecture).deb

.PHONY: release dist dist-linux dist-windows deb
release: dist dist-linux dist-windows deb web
	cp $(WEB_PAGE) "$$(tools/fetch-ffmpeg $(SERIES))" $(DIST_DIR)

dist:
	@[ -e .git ] || { echo "make dist needs a git checkout" >&2; exit 1; }
	@git diff --quiet HEAD || echo "Uncommitted changes are left out." >&2
	@mkdir -p $(DIST_DIR)
	git archive --prefix=$(DIST_NAME)/ -o $(TARBALL) HEAD

dist-linux: plugins
	@tools/deps check plugins
	@mkdir -p $(DIST_DIR)
	@tools/pack-linux $(BUILD) $(VERSION) $(LINUX_ARCHIVE)

deb: $(FFMPEG) plugins
	@tools/deps check plugins deb
	@mkdir -p $(DIST_DIR)
	@tools/pack-deb $(BUILD) $(VERSION) $(DEB)

WINDOWS_DIR    := $(BUILD)/windows-$(SERIES)
WINDOWS_FFMPEG := $(WINDOWS_DIR)/bin/ffmpeg.exe
WINDOWS_FLAGS   = --enable-cross-compile --cross-prefix=$(MINGW)- --arch=x86_64 \
                  --cc=$(call quote,$(MINGW_CC)) --target-os=mingw32 --extra-ldflags=-static

$(WINDOWS_FFMPEG): FORCE
	@tools/deps check windows
	@$(call build_ffmpeg,$(WINDOWS_DIR),$(LEAN_COMPONENTS) $(WINDOWS_FLAGS) \
	    $(call components,tools/windows-components.txt) \
	    --enable-zlib --enable-mediafoundation --enable-d3d11va)

dist-windows: $(WINDOWS_FFMPEG) frei0r-windows obs-windows
	@mkdir -p $(DIST_DIR)
	@tools/pack-windows $(BUILD) $(VERSION) $(WINDOWS_DIR) $(WINDOWS_ZIP)
