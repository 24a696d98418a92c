#!/bin/sh
# The frei0r plugin in GStreamer.
# SPDX-License-Identifier: LGPL-2.1-or-later

. tests/hosts/frei0r-lib.sh
need gst-launch-1.0 localedef

# gives OPTIONS PROPERTY...
gives() {
    options=$1
    shift
    gst-launch-1.0 -q filesrc location=clip.rgba ! \
        rawvideoparse width=130 height=72 format=rgba framerate=25/1 ! \
        frei0r-filter-battlebg "$@" ! filesink location=got &&
        equals "battlebg$options"
}

in_german() (
    localedef -i de_DE -f ISO-8859-1 ./de_DE &&
        export LOCPATH="$scratch" LC_ALL=de_DE &&
        [ "$(locale decimal_point)" = , ] && "$@"
)

make_clip 130x72
# shellcheck disable=SC2086
reference -i clip.nut $RAW clip.rgba

check 'no settings' gives ''
check 'numbers from 0 to 1' gives =type=vertical:amp=7:freq=0.3:scroll_x=30 \
    type=vertical amp=0.007 freq=0.03 scroll-x=0.03
check 'options in real units' gives "=$BUSY" options="$BUSY"
check 'a locale with a decimal comma' \
    in_german gives =freq=0.25:amp=7.5 options=freq=0.25:amp=7,5
