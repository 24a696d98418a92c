# make gallery: redraws docs/gallery.md and its pictures.
# SPDX-License-Identifier: LGPL-2.1-or-later

.PHONY: gallery
gallery: $(LEAN_FFMPEG)
	tools/gallery $(LEAN_FFMPEG)
