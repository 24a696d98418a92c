#!/bin/sh
# The frei0r plugin in mpv.
# SPDX-License-Identifier: LGPL-2.1-or-later

. tests/hosts/frei0r-lib.sh
need mpv

# plays PLUGIN_FILTER FILTERS [MPV_OPTION]
plays() {
    mpv --no-config --really-quiet --vf="lavfi=[$1]" ${3:+"$3"} clip.nut \
        --o=got --of=rawvideo --ovc=rawvideo && equals "$2"
}

make_clip 128x72
check 'no settings' plays frei0r=battlebg battlebg
check 'options in real units' \
    plays "frei0r=battlebg:|$(echo "$BUSY" | tr : ' ')" "battlebg=$BUSY"
check 'after a seek' plays frei0r=battlebg battlebg,trim=start=0.2 --start=0.2

make_clip 1080x16
check 'an upright video' plays frei0r=battlebg battlebg
