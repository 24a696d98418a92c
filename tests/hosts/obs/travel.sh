#!/bin/sh
# A look goes from FFmpeg's log into OBS's panel, and from there to melt.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/obs/lib.sh
need melt

"$PLUGINS/install-plugins" editors >install.log
noise picture.png 128x72
printf '%s\n' description=test width=128 height=72 progressive=1 \
    frame_rate_num=25 frame_rate_den=1 sample_aspect_num=1 sample_aspect_den=1 \
    display_aspect_num=16 display_aspect_den=9 colorspace=709 >profile
reference -i picture.png -c:v rawvideo -pix_fmt rgba clip.nut

# The tiles are as high as the picture, since a mean's ties may differ in OBS.
awk 'BEGIN {
    srand(1)
    split("blend interleave sum", mixes)
    for (n = 1; n <= 12; n++)
        printf "random=%d:lines=%d:tile=72:tile2=72:mix=%s:angle=%.1f:strength=%.2f:ramp_end=%.2f:horizon=%.2f:start=%.2f\n",
            1 + rand() * 99999, 20 + rand() * 52, mixes[1 + n % 3],
            rand() * 360 - 180, rand() * 2, rand(), 0.5 + rand() / 2, rand() * 9
}' >looks

n=0
{
    image_source picture.png
    while read -r look; do
        "$REFERENCE" -nostdin -v verbose -i picture.png -vf "battlebg=$look" -f null - 2>&1 |
            sed -n 's/.*\] Look: //p' >spelled
        printf 'filter\nopen\npaste %s\nlist %s\n' "$(cat spelled)" $((n += 1))
        printf 'press restart\nzero\ngrab %s\n' $n
    done <looks
} | drive_plugin

# in_melt N LOOK: melt draws the text of that panel as FFmpeg draws the look.
in_melt() {
    melt_to got melt -profile ./profile avformat:clip.nut length=1 out=0 -attach frei0r.battlebg \
        options="0=$(sed -n 's/^look=//p' "$1.txt" | cut -f 1)" &&
        reference -i clip.nut -vf "battlebg=$2" -f rawvideo want &&
        same_pixels want got
}

n=0
while read -r look; do
    check "to OBS: $look" shows $((n += 1)) picture.png "battlebg=$look"
    check "and on to melt" in_melt $n "$look"
done <looks
