#!/bin/sh
# The frei0r plugin in the distribution's ffmpeg, and in the project's own.
# SPDX-License-Identifier: LGPL-2.1-or-later

. tests/hosts/frei0r-lib.sh
need ffmpeg

# gives PLUGIN_FILTERS FILTERS: in $program, the first make the second's pixels.
gives() {
    # shellcheck disable=SC2086
    "$program" -nostdin -v error -y -i clip.nut -vf "$1" \
        -fps_mode passthrough $RAW got 2>log && equals "$2"
}

# says TEXT PARAMETERS OPTIONS: told once, and the rest still applies.
says() {
    gives "frei0r=battlebg:'$2'" "battlebg=amp=16:$3" &&
        [ "$(grep -c "^battlebg: .*$1" log)" -eq 1 ]
}

# The wrong unit, whichever that is here, is out by a factor of 1000.
overrides() {
    gives "frei0r=battlebg:'||s'" battlebg=speed=3000 >/dev/null ||
        gives "frei0r=battlebg:'|speed=3000|ms'" battlebg
}

is_quiet() {
    gives "$@" && ! grep . log
}

make_clip 128x72
for program in ffmpeg "$REFERENCE"; do
    version=$("$program" -version | awk '{ print $3; exit }')
    check "$version: no settings" is_quiet frei0r=battlebg battlebg
    check "$version: options in real units" \
        is_quiet "frei0r=battlebg:'|$(echo "$BUSY" | tr : ' ')'" \
        "battlebg=$BUSY"
done

program=ffmpeg
check 'time_unit overrides' overrides
check 'the first frame, late in a film' \
    gives setpts=PTS+7/TB,frei0r=battlebg battlebg=start=7
check 'numbers by position' \
    gives "frei0r=battlebg:'|||vertical|0.008'" battlebg=vertical:8
check 'values as people type them' \
    gives "frei0r=battlebg:'| freq = 0,25  type=Interlaced palette=red \\\\| Blue '" \
    'battlebg=interlaced:freq=0.25:palette=red|blue'

check 'times as fractions, and a list that survives the host' \
    gives "frei0r=battlebg:'|loop=256/60 start=1001/30 palette=red+blue'" \
    'battlebg=loop=256/60:start=1001/30:palette=red|blue'

check 'a list that the host has cut' says "join a list with '+'" \
    '|speed=5|blue' speed=5
check 'a number in real units' says 'amp=20 stands for 20000 .*amp=0.02' \
    '||||20' amp=20000
check 'an unknown preset' says 'preset=nope' 'nope|speed=5' speed=5
check 'an unknown option' says "'ampl'" '|ampl=3 speed=5' speed=5
check 'an expression' says 'amp=8\*t: .*plain number' '|amp=8*t speed=5' speed=5
check 'a number that is none' says 'amp=nan' '|speed=5|||nan' speed=5
check 'a bad time unit' says 'time_unit=hours' '|speed=5|hours' speed=5
check 'an option with no effect' says 'seed has no effect' '|seed=7' seed=7
check 'a range beyond the palette' says 'cycle_range' \
    '|palette=prism cycle=rotate cycle_range=0-200' cycle=rotate

# FFmpeg 5.1 pads the rows at these widths, and at 720 drops the timestamps.
for size in 854x16 1366x16 1080x16 33x7 1x1 720x16; do
    make_clip $size
    check "size $size" gives frei0r=battlebg battlebg
done

make_clip 128x72
check 'frames with no timestamp keep moving' \
    gives setpts=NAN,frei0r=battlebg,setpts=N/25/TB battlebg

# Repacking needs a stride that the frei0r filter does not make itself.
check 'after fps, repacked frames keep their speed' \
    gives fps=50,pad=iw+64,crop=iw-64:ih:0:0,frei0r=battlebg fps=50,battlebg
