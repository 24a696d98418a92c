#!/bin/sh
# The commands of docs/editors.md make the picture that the page says.
# SPDX-License-Identifier: LGPL-2.1-or-later

. tests/hosts/frei0r-lib.sh
need ffmpeg mpv melt gst-launch-1.0

LOOK=preset=ripple:amp=20:scroll_x=-40

# makes BLOCK OUTPUT OPTIONS: the output is lossy, so it need only come close.
makes() {
    block=$("$root/tests/docs/block.sh" "$root/docs/editors.md" "$1") &&
        until_written "$2" sh -ec "$block" &&
        reference -i in.mp4 -vf "format=rgba,battlebg=$3" -c:v rawvideo want.nut &&
        ffmpeg -nostdin -i "$2" -i want.nut -lavfi \
            '[0]fps=30,format=rgb24,format=gray[a];[1]format=gray[b];[a][b]psnr' -f null - 2>&1 |
        sed -n 's/inf/99/g; s/.*PSNR.* min:\([0-9]*\).*/\1/p' >decibels &&
        [ "$(cat decibels)" -ge 35 ]
}

gst-launch-1.0 -q videotestsrc pattern=smpte75 num-buffers=60 ! \
    video/x-raw,format=RGBA ! filesink location=bars.rgba
# shellcheck disable=SC2086
reference $RAW -s 320x240 -r 30 -i bars.rgba -pix_fmt yuv420p in.mp4

# An mpv that plays into a file.
mkdir bin
printf '#!/bin/sh\nexec %s --o=out.nut --ovc=rawvideo "$@"\n' \
    "$(command -v mpv)" >bin/mpv
chmod +x bin/mpv
PATH=$scratch/bin:$PATH

check ffmpeg makes in_ffmpeg out.mp4 $LOOK
check mpv makes in_mpv out.nut $LOOK
check GStreamer makes in_gstreamer out.ogv $LOOK
check melt makes in_melt out.mp4 $LOOK
check "melt with keyframes" makes in_melt_keyframes out.mp4 "$LOOK:amp='min(12*t,20)'"

# A player takes untagged HD for BT.709, so ffmpeg's result must say what it is.
keeps_hd_colours() {
    rm -f out.mp4
    reference -f lavfi -i color=0x20c040:s=1280x720:d=0.1,format=rgb24 \
        -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 in.mp4 &&
        run_block editors.md in_ffmpeg </dev/null >log 2>&1 &&
        reference -i out.mp4 -vf scale=1:1:in_color_matrix=bt709,format=rgb24 -frames:v 1 -f rawvideo - |
        od -An -tu1 | awk '{ off = ($1 - 32) ^ 2 + ($2 - 192) ^ 2 + ($3 - 64) ^ 2 } END { exit !NR || off > 27 }'
}

check "ffmpeg keeps the colours of HD" keeps_hd_colours
