#!/bin/sh
# The OBS filter's pixels and timing against the FFmpeg filter's.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/obs/lib.sh

noise opaque.png 161x119
noise clear.png 161x119 'mod(X*7+Y,256)*gt(mod(X,9),1)'
noise dot.png 1x1
printf '%s\n' 102870 1848a0 f0e0a0 >sea.hex
cp "$BUILD/tests/game/earthbound.sfc" .
# Multiples of 3 at a third of full alpha keep their bands when premultiplied.
reference -i opaque.png -vf "lutrgb=a=85$(printf ":%s=3*floor(val/3)" r g b)" veiled.png

reference -f lavfi -i "nullsrc=s=160x120,format=gray,geq='255*mod(X,2)'" -frames:v 1 stripes.png

# near GRAB PICTURE FILTERS: no byte is more than 2 levels off.
near() {
    expect "$@" && near_expected "$1"
}

# frame NAME OPTIONS: the commands that grab a new filter soon after its start.
frame() {
    printf 'filter %s\nzero\nwait 2\ngrab %s\n' "$2" "$1"
}

# A line each: the comparison, the picture and the options.
cat >cases <<'EOF'
shows opaque amp=0
shows opaque type=horizontal
shows opaque type=1:amp=-40.5:freq=0.31:phase=2
shows opaque type=vertical:compression=1.7:amp=30
shows opaque type=ecco:start=1.5
shows opaque type=ecco:seed=7:size=100x90
shows opaque shape=square:edge=smear:x=-30:y=50:shear=0.7
shows opaque shape=saw:edge=mirror:amp=700:y=-200:size=400x300
shows opaque shape=triangle:edge=blank:x=20:y=-20:size=200x150
shows opaque lines=40:type=interlaced:scroll_x=90:scroll_y=-70:start=-3.3
shows opaque size=1280x720:lines=224:x=1000000
shows opaque loop=2:scroll_x=50:cycle=rotate:start=7.7
shows opaque palette=#102030|Red|0x00ff7f|white|navy
shows opaque palette=ember:cycle=bounce:cycle_range=1-5|8-15:start=2.1
shows opaque cycle=rotate:cycle_speed=-30:edge=blank
shows opaque layers=2:start=0.4
shows opaque type2=ecco:opacity=0.3:edge2=mirror:palette2=neon:cycle2=rotate
shows opaque mix=interleave:lines=50:amp2=3:palette=dusk:palette2=none
shows dot size=9x7:edge=mirror
shows opaque pattern=maze:seed=3:lines=50:tile=20:cycle=rotate:scroll_x=30
shows opaque tile=150:type=vertical:size=300x200:lines=170:edge=mirror
shows opaque pattern2=rings:lines=40:tile2=16:mix=interleave
shows opaque rom=earthbound.sfc:motion=2:motion2=9:start=3
shows opaque angle=33:edge=mirror:ramp_start=0.2:ramp_end=0.9:horizon=0.4
shows opaque angle=-100:angle2=10:mix=sum:edge=blank:palette=ember:strength=0.7
shows opaque angle2=200:type2=vertical:tile2=119:lines=40:size=300x200:tile=0:pattern2=cells
shows opaque palette=neon:cycle=bounce:cycle_fade=1:cycle_range=0-7|8-15@-0.5
shows stripes cycle_colors=white|black|red:start=0.13:amp=3
shows stripes cycle_colors=white|black|red:start=0.13:tile=240
shows opaque palette_file=sea.hex
shows opaque letterbox=small
shows opaque letterbox=large:edge=blank:x=40:angle=20:size=300x200
shows opaque anchor=center:tile=150:size=300x200:lines=170:anchor2=corner
shows opaque theme=#1b1464|#ff5a36
shows opaque theme=navy:layers=2:tempo=-2.5:scroll_x=30:start=1
shows opaque theme=ember:shuffle=2:start=1.85:tile=119:tile2=119:lines=119
near opaque interp=linear:angle=70:angle2=-5:mix=sum:edge=smear:amp=4
near opaque tile=23:lines=60:edge=mirror:tile2=7
near clear tile=23:lines=60
near opaque interp=linear:tile=23:lines=60:edge=mirror:tile2=90
near opaque interp=linear:lines=40:pattern=rings:tile=20:cycle=rotate:pattern2=hoops:start=0.3
near opaque interp=linear:amp=5.3:y=0.4
near opaque interp=linear:type=vertical:edge=mirror:x=0.3:lines=50:layers=2
near clear type=interlaced
near clear layers=2:opacity=0.7:start=1
near veiled palette=prism
near opaque palette=black@0|lime|#ff000080:cycle=rotate:cycle_fade=on:start=0.3
near opaque palette=ember:reveal=0.4:letterbox=small
near clear pattern2=hoops:reveal=0.2:lines=40:interp=linear
EOF

# Each preset that the panel offers.
{
    image_source opaque.png
    printf 'filter\nopen\nlist panel\n'
} | drive_plugin
awk -F '\t' '/^preset=/ { for (i = 3; i <= NF; i++) print $i }' panel.txt >presets
check "the panel offers a dozen presets" [ "$(wc -l <presets)" -gt 12 ]
# A tie in a tile's mean may go either way, and then fall into another band.
sed 's/.*/shows opaque preset=&:interp=nearest:start=1.3/
    /=motif:\|=tapestry:/s/$/:tile=224/' presets >>cases

cat >sources <<'EOF'
size=256x224
size=320x180:random=7:start=2
size=400x448:random=10:loop=4
size=300x224:rom=earthbound.sfc:layer1=2:layer2=9:letterbox=small
size=90x50:rom=earthbound.sfc:random=5
size=90x50:rom=earthbound.sfc:shuffle=2:tempo=2:start=1.85
size=320x180:style=duotone:letterbox=medium
size=320x180:style=neon:random=2:theme=#1b1464|#ff5a36
size=320x180:style=pastel:random=3:tempo=0.5:start=1
size=320x180:style=quiet:random=4
size=180x320:style=portal:random=5
size=320x180:style=boss:random=3:start=1
size=320x180:style=all:random=14:theme=navy|gold:loop=4
size=320x180:style=any:shuffle=2:start=1.85
size=320x180:style=any:shuffle=2:theme=gold:start=4.05
size=320x180:style=any:shuffle=2:start=6.5
size=320x180:preset=swirl
size=320x180:style=any:shuffle=1.875:shuffle_fade=0:start=1.875
EOF

video_formats='bgra gbrp10'
[ -z "${WINDOWS_OBS:-}" ] || video_formats=
month=type=ecco:type2=vertical:scroll_x=37:cycle=rotate:start=2592000
moving=type=interlaced:cycle=rotate:layers=2:start=100
{
    n=0
    while read -r _ picture options; do
        [ "$picture" = "${loaded-}" ] || image_source "$picture.png"
        loaded=$picture
        frame "case$((n += 1))" "$options"
    done <cases

    frame month1 $month
    printf 'grab month2\ngrab month3\n'

    frame unused $moving:speed=3:scroll_x=20:scroll_y=0:cycle_speed=8
    printf 'set speed=-11:scroll_x=-90:scroll_y=33:cycle_speed=50\n'
    printf 'grab turn\nwait 9\ngrab turned\n'
    printf 'open\npress restart\nzero\ngrab restarted\n'

    frame unused loop=4:speed=3:start=1
    printf 'set speed=8\ngrab loop-turn\nwait 9\ngrab loop-turned\n'

    frame unused $moving:scroll_x=20
    printf 'set tempo=3\ngrab tempo-turn\nwait 9\ngrab tempo-turned\n'
    printf 'set tempo=0\ngrab frozen\nwait 9\ngrab still-frozen\n'

    frame unused scroll_x=400
    printf 'set preset=ripple:scroll_x=0\nzero\ngrab new-preset\n'

    frame unused speed=20
    printf 'hide\nwait 3\nshow\ngrab kept-time\n'
    frame unused speed=20:restart_on_show=true
    printf 'hide\nwait 3\nshow\nzero\ngrab shown\n'
    printf 'hide\nwait 3\nshow\ngrab first-shown\n'

    frame unused speed=0:size=200x100
    printf 'stack type=vertical:speed=0:palette=lagoon\ngrab stacked\n'

    image_source opaque.png
    frame unused amp=0:edge=blank:scroll_x=9000
    printf 'wait 9\nset scroll_x=0\ngrab returned\n'

    frame unheard speed=0:sound_source=tone:sound_sensitivity=0
    printf 'tone 0.5\nwait 40\ngrab half\ntone 1\nset sound_sensitivity=20\nwait 2\ngrab loud\n'
    printf 'tone 0\nwait 1\ngrab fading\nwait 90\ngrab silent\n'
    printf 'tone 1\nwait 2\ntone -1\nwait 90\ngrab gone\nsave sound\n'

    for angle in 0 20; do
        image_source stripes.png
        printf 'place 0.5 %s\nwait 2\ngrab alone%s\n' $angle $angle
        frame placed$angle amp=0
    done

    for format in $video_formats; do
        media_source lavfi "movie=opaque.png,loop=-1:1,format=$format"
        frame "$format" type=interlaced:layers=2
    done

    n=0
    while read -r options; do
        printf 'source %s\nzero\nwait 2\ngrab source%s\n' "$options" $((n += 1))
    done <sources
    printf 'source\nwait 2\ngrab canvas\n'
} | drive_plugin

check "Metal would pass each function its own textures" \
    awk -f "$root/tests/hosts/obs/textures.awk" "$root/plugins/obs/battlebg.effect"

# source_shows GRAB OPTIONS: the time keeps its nanoseconds, since OBS's frames fall
# just short of the sixtieths of a second at which a look may step.
source_shows() {
    reference -f lavfi -i "battlebgsrc=start=$(awk -v start="$(echo "$2" | sed -n 's/.*start=//p')" \
        '{ printf "%.9f", $1 / 1e9 + start }' "$1.ns"):${2%:start=*}" \
        -frames:v 1 -pix_fmt rgba -f rawvideo "$1.expected" &&
        same_pixels "$1.rgba" "$1.expected"
}

n=0
while read -r options; do
    check "the source with $options" source_shows "source$((n += 1))" "$options"
done <sources
check "the source fills the canvas" [ "$(wc -c <canvas.rgba)" -eq $((64 * 64 * 4)) ]

n=0
while read -r compare picture options; do
    filters=battlebg=$options
    case $picture:$options in clear:* | veiled:* | *reveal=* | *black@0*) filters=$filters,$premultiply ;; esac
    check "$picture $options" "$compare" "case$((n += 1))" "$picture.png" "$filters"
done <cases

for grab in month1 month2 month3; do
    check "after a month: $grab" shows $grab opaque.png battlebg=$month
done

# Motion turns at time T, from where the old rates had taken it.
T="(100+$(cat turn.ns)/1e9)"
check "new rates do not make the picture jump" shows turn opaque.png \
    battlebg=$moving:speed=3:scroll_x=20:cycle_speed=8
check "motion goes on at the new rates" shows turned opaque.png \
    "battlebg=$moving:speed=-11:phase=14*$T:phase2=-14*$T:scroll_x=-90:x=110*$T:scroll_y=33:y=-33*$T:cycle_speed=50-42*$T/t"
check "Restart forgets earlier rates" shows restarted opaque.png \
    battlebg=$moving:speed=-11:scroll_x=-90:scroll_y=33:cycle_speed=50
check "nor does a new rate in a loop" shows loop-turn opaque.png \
    battlebg=loop=4:speed=3:start=1
check "the loop goes on at its fitted rate" shows loop-turned opaque.png \
    "battlebg=loop=4:speed=8:start=1:phase=-3/2*PI*(1+$(cat loop-turn.ns)/1e9)"
check "nor does a new tempo" shows tempo-turn opaque.png battlebg=$moving:scroll_x=20
# From its turn on, each second counts for three.
for grab in tempo-turned frozen; do
    echo $((3 * $(cat $grab.ns) - 2 * $(cat tempo-turn.ns))) >$grab.ns
    check "motion goes on at the new tempo: $grab" shows $grab opaque.png \
        battlebg=$moving:scroll_x=20
done
check "tempo 0 holds the picture" same_pixels frozen.rgba still-frozen.rgba
check "a new preset starts afresh" shows new-preset opaque.png battlebg=preset=ripple

check "time runs on while hidden" shows kept-time opaque.png battlebg=speed=20
check "restart_on_show restarts time" shows shown opaque.png battlebg=speed=20
echo 0 >first-shown.ns
check "from the first frame shown" shows first-shown opaque.png battlebg=speed=20

check "half the level is half the strength" shows half opaque.png battlebg=speed=0:strength=0.5
check "no sound goes past the strength" shows loud opaque.png battlebg=speed=0
check "it dies away, and does not just stop" [ "$(md5sum <fading.rgba)" != "$(md5sum <silent.rgba)" ]
for grab in unheard silent gone; do
    check "a source that is $grab leaves a steady picture" shows $grab opaque.png null
done
check "the scene keeps the choice" grep -q '"sound_source":"tone"' sound.json

check "a picture that scrolled away comes back" shows returned opaque.png null

for angle in 0 20; do
    cp alone$angle.rgba placed$angle.expected
    check "at half size and $angle degrees it is as smooth as OBS alone" \
        near_expected placed$angle
done
check "which makes stripes grey" [ $(($(od -An -tu1 -j 1320 -N 1 placed0.rgba) / 10)) -eq 18 ]

check "two filters on one source" shows stacked opaque.png \
    battlebg=speed=0:size=200x100,battlebg=type=vertical:speed=0:palette=lagoon
if [ -z "$video_formats" ]; then
    echo "SKIP $suite: video sources, whose module is not built for Windows"
    exit
fi
check "on a video source" shows bgra opaque.png battlebg=type=interlaced:layers=2
check "on a 10-bit video source" near gbrp10 opaque.png battlebg=type=interlaced:layers=2
