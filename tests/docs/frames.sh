#!/bin/sh
# The recipes in which it matters what each frame shows.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/lib.sh

mkdir bin
cat >bin/ffmpeg <<END
#!/bin/sh
exec "$root/tests/docs/quick.sh" "$REFERENCE" -nostdin -v warning "\$@"
END
chmod +x bin/ffmpeg
PATH=$scratch/bin:$(dirname "$REFERENCE"):$PATH

# runs NAME: the block succeeds, with no warning from the filter.
runs() {
    run_block recipes.md "$1" 2>"$1.log" && ! grep battlebg "$1.log"
}

# clip FILE GRAPH SECONDS, with sound.
clip() {
    reference -f lavfi -i "$2,scale=out_color_matrix=bt709,format=yuv420p" -f lavfi -i sine -t "$3" "$1"
}

# pixels FILE FILTERS: a line of red, green and blue for each pixel that the filters leave.
pixels() {
    reference -i "$1" -an -vf "$2,format=rgb24" -f rawvideo - | od -An -v -tu1 -w3
}

# frames_with COLOUR FILE [FILTERS]: the runs of frames in which the colour shows, as in "0-5 9-12".
frames_with() {
    pixels "$2" "${3:-null},scale=32:18:flags=neighbor" |
        awk -v r=$((0x$1 >> 16)) -v g=$((0x$1 >> 8 & 255)) -v b=$((0x$1 & 255)) '
            ($1 - r) ^ 2 + ($2 - g) ^ 2 + ($3 - b) ^ 2 < 100 { seen[int((NR - 1) / 576)] = 1 }
            END { for (n = 0; n < NR / 576; n++) if (n in seen) {
                      if (!((n - 1) in seen)) printf "%s%d-", runs++ ? " " : "", n
                      if (!((n + 1) in seen)) printf "%d", n } }'
}

# is TEXT PATTERN
is() {
    echo "$1" | grep -q -x -E "$2" || { echo "got '$1', not '$2'" && false; }
}

# The size, and how long the picture and the sound last, to a tenth of a second.
shape() {
    ffprobe -v error -show_entries stream=width,height,duration -of csv=p=0 "$1" |
        awk -F, '{ printf "%s%.1f\n", (NF > 1 ? $1 "x" $2 " " : "sound "), $NF }' | sort | xargs
}

# No look in the recipes has these colours.
first=20c040 second=e0c020 enemy=40e0e0 screen=00b140 lime=00ff00
clip in.mp4 color=0x$first:960x540:r=30000/1001,format=rgb24 2
clip next.mp4 color=0x$second:240x320:r=25,format=rgb24 1
clip greenscreen.mp4 color=0x$screen:320x180:r=30,format=rgb24,drawbox=80:40:160:100:0x$second:fill 1
reference -f lavfi -i color=0x$enemy:64x64,format=rgba -frames:v 1 enemy.png
reference -f lavfi -i sine=d=6 song.wav

check "a battle's opening" runs battle
check "it lasts as long as its parts" is "$(shape battle.mp4)" '1280x720 6.0 sound 6.0'
check "the swirl hides the first clip just before the cut at frame 60" is "$(frames_with $first battle.mp4)" '0-5[4-7]'
check "the enemy shows just after it, for the battle" is "$(frames_with $enemy battle.mp4)" '6[3-7]-149'
check "the bars show once the swirl has left" is "$(frames_with 000000 battle.mp4 crop=200:40:540:0)" '[67][0-9]-149'
check "the next clip follows whole" is "$(frames_with $second battle.mp4)" '150-179'

brightest_green="format=rgb24,lutrgb=0:'255*gt(val,230)':0"
check "overlays" runs overlays
check "the hoops are over every frame" is "$(frames_with $lime over.mp4 "$brightest_green")" '0-59'
check "and the clip shows between them" is "$(frames_with $first over.mp4)" '0-59'
check "the green screen is gone" is "$(frames_with $screen keyed.mp4)" ''
check "and its subject stays" is "$(frames_with $second keyed.mp4)" '0-29'
check "9:16 has the clip" is "$(frames_with $first short.mp4)" '0-59'
check "each keeps its length and sound" is "$(shape over.mp4), $(shape keyed.mp4), $(shape short.mp4)" \
    '960x540 2.0 sound 2.0, 320x180 1.0 sound 1.0, 720x1280 2.0 sound 2.0'

# The frames whose mean colour is far from that of the frame before.
cuts() {
    pixels "$1" scale=1:1:flags=area |
        awk 'NR > 1 && ($1 - r) ^ 2 + ($2 - g) ^ 2 + ($3 - b) ^ 2 > 900 { print NR - 1 }
             { r = $1; g = $2; b = $3 }' | xargs
}

# The frames in which a white half reaches much further into a black one.
pulses() {
    pixels "$1" crop=8:180:150:0,scale=1:1:flags=area |
        awk '$1 > last + 20 { print NR - 1 } { last = $1 }' | xargs
}

clip in.mp4 color=black:320x180:r=30,format=rgb24,drawbox=158:0:162:180:white:fill 2
check "the beat" runs beat
check "the looks last as long as the song" is "$(shape bars.mp4)" '1280x720 6.0 sound 6.0'
check "they cut on the first frame of each bar of 56.25" is "$(cuts bars.mp4)" '57 113 169'
check "the pulse comes on the first frame of each beat of 14.06" is "$(pulses pulse.mp4)" '0 15 29 43 57'
