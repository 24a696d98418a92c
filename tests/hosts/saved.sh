#!/bin/sh
# Scenes and projects that release 0.1.0 saved draw what they drew then.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# OBS 29, Kdenlive 22.12 and Shotcut 22.12 wrote the files in saved/. Never change them.
. tests/hosts/obs/lib.sh
need melt jq

cp "$root"/tests/hosts/saved/* .
"$PLUGINS/install-plugins" editors >install.log

noise picture.png 161x119
for name in preset layers; do
    jq -r --arg name $name '.sources[] | select(.name == $name) | "load \(.)"' 0.1.0-obs.json
    printf 'zero\ngrab %s\n' $name
done | drive_plugin
check "OBS: a preset with one value changed" shows preset picture.png battlebg=preset=battle:amp=5.5
check "OBS: two layers" shows layers picture.png \
    'battlebg=type=ecco:seed=77:layers=2:opacity=0.3:edge=mirror:scroll_x=-25:speed2=20:
     palette=#102040|teal|white:cycle=bounce:size=200x120:lines=60'

# project_shows FILE SIZE OPTIONS: its first six frames, where SIZE is the project's.
project_shows() {
    reference -f lavfi -i "testsrc2=$2,format=rgba" -frames:v 1 picture.png
    xvfb-run -a melt -quiet "xml:$1" in=0 out=5 -consumer avformat:got f=rawvideo \
        vcodec=rawvideo pix_fmt=rgba mlt_image_format=rgba an=1 real_time=-2 </dev/null 2>melt.log &&
        reference -loop 1 -i picture.png -frames:v 6 -vf "battlebg=$3" -f rawvideo want &&
        same_pixels want got
}

check Shotcut project_shows 0.1.0-shotcut.mlt 1920x1080 preset=shatter:amp=9.3
check Kdenlive project_shows 0.1.0.kdenlive 1280x720 \
    type=interlaced:palette=ember:cycle=rotate:lines=224
