#!/bin/sh
# Scenes and projects that earlier releases saved draw what they drew then.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# saved/pixels.txt says what wrote each file in saved/. Only ever add to them and it. Some
# show the backgrounds of the ROM that tests/game/fixture/ makes.
. tests/hosts/obs/lib.sh
need melt jq

cp "$root"/tests/hosts/saved/* .
cp "$BUILD/tests/game/earthbound.sfc" .
"$PLUGINS/install-plugins" editors >install.log

# picture SIZE: the same in every FFmpeg. Red and blue stripes run down its left.
picture() {
    reference -f lavfi -i "nullsrc=s=$1,format=gbrp,geq=i=n
        :r='if(lt(X,16),255*lt(X,8),mod(X*X+Y*7,256))'
        :g='if(lt(X,16),0,mod(X*5+Y*3,256))'
        :b='if(lt(X,16),255*gte(X,8),mod(X*Y,256))'" -frames:v 1 -pix_fmt rgba picture.png
}

# is_pinned NAME: the pixels in NAME.rgba are those of the release.
is_pinned() {
    line="$(md5sum <"$1.rgba" | cut -d ' ' -f 1) $1"
    grep -qxF "$line" pixels.txt || ! echo "$line"
}

# keeps_settings NAME LOOK: it is today's drawing of that look.
keeps_settings() {
    reference -f lavfi -i "battlebgsrc=size=200x112:$2:start=$(cat "$1.ns")/1000000000" \
        -frames:v 1 -f rawvideo -pix_fmt rgba "$1.expected" && near_expected "$1"
}

picture 161x119
for release in 0.1.0 0.2.0 0.3.0; do
    jq -r --arg release $release '.sources[] | select(.id != "scene") |
        "load \(.)\nmoment 20\ngrab \($release)-obs-\(.name)"' $release-obs.json
done >script
drive_plugin <script
sed -n 's/^grab //p' script >names
while read -r name; do
    # The changelog says why these looks are no longer drawn as they were.
    case $name in
    0.3.0-obs-themed-duotone) look='style=duotone:random=57570:theme=#2a2fb0|#ff5a36:tempo=0.5' ;;
    0.3.0-obs-smooth) look=preset=wormhole:interp=linear ;;
    0.3.0-obs-slowed) look=random=24:tempo=0.9 ;;
    *) look= ;;
    esac
    if [ -n "$look" ]; then
        check "$name keeps its settings" keeps_settings "$name" "$look"
    else
        check "$name" is_pinned "$name"
    fi
done <names

# project_is_pinned FILE SIZE FRAMES, where SIZE is the project's.
project_is_pinned() {
    picture "$2"
    melt_to "$1.rgba" xvfb-run -a melt "xml:$1" in=0 out=$(($3 - 1)) && is_pinned "$1"
}

check 0.1.0-shotcut.mlt project_is_pinned 0.1.0-shotcut.mlt 1920x1080 6
check 0.1.0.kdenlive project_is_pinned 0.1.0.kdenlive 1280x720 6
check 0.2.0-melt.mlt project_is_pinned 0.2.0-melt.mlt 160x90 30
check 0.3.0-melt.mlt project_is_pinned 0.3.0-melt.mlt 160x90 24
check 0.3.0.kdenlive project_is_pinned 0.3.0.kdenlive 1280x720 6
