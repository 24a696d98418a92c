#!/bin/sh
# In libobs's stinger, the scenes change while the studio's transition covers them.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/obs/lib.sh

saved=$BUILD/tests/obs/stinger
cp "$saved.webm" stinger.webm

# scene COLOUR: a source of the transition's size, in OBS's 0xAABBGGRR.
scene() {
    printf '{"id":"color_source","name":"%s","settings":{%s,"color":%d}}\n' \
        "$1" '"width":160,"height":90' "$1"
}

# Prints a letter for each run of frames that are alike: R or G where all is the red or
# the green scene, r or g where some of it shows, and - where none of either does.
phases() {
    cat frame*.rgba | od -An -v -tu1 -w4 | awk '
        { red += $1 > 24; green += $2 > 24 }
        NR % (160 * 90) == 0 {
            phase = red ? (red < 160 * 90 ? "r" : "R") : "-"
            if (green)
                phase = red ? "?" : green < 160 * 90 ? "g" : "G"
            if (phase != last)
                printf "%s", phase
            last = phase
            red = green = 0
        }'
}

# plays_as POINT PHASES: a change of scene, with that transition point, has these phases.
plays_as() {
    {
        echo "load $(scene 0xFF0000FF)"
        echo "stinger path=stinger.webm:transition_point=$1"
        echo 'wait 30'
        echo 'grab frame100'
        echo "switch $(scene 0xFF00FF00)"
        seq -f 'grab frame%g' 101 220
    } | logged_driver "$driver" "$OBS_MODULES/image-source.so" . \
        "$OBS_MODULES/obs-ffmpeg.so" . "$OBS_MODULES/obs-transitions.so" \
        /usr/share/obs/obs-plugins/obs-transitions || return
    seen=$(phases)
    [ "$seen" = "$2" ] || ! echo "the phases were $seen" >&2
}

check "it grows over one scene, covers the change, and clears from the next" \
    plays_as "$(cat "$saved.ms")" Rr-gG
check "with too early a point, the change is seen" plays_as 300 Rrg-gG
