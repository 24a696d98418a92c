#!/bin/sh
# The drop-in libavfilter's pixels in the system's ffmpeg, mpv, melt and libobs,
# with the commands of docs/advanced.md.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/obs/lib.sh
need /usr/bin/ffmpeg mpv melt

run=$BUILD/bin/battlebg-run
ln -s "$BUILD" build
noise picture.png 128x96
reference -f lavfi -i testsrc2=s=128x96:r=25 -t 2 in.mp4

block() {
    (cd "$root" && tests/docs/block.sh docs/advanced.md "$1")
}

# The battlebg=... in the text on standard input.
filter_in() {
    grep -o 'battlebg=[^] ]*'
}

filter_names() {
    "$@" /usr/bin/ffmpeg -hide_banner -filters | awk '$3 ~ /->/ { print $2 }' | sort
}

adds_only_ours() {
    filter_names env >system.txt
    filter_names "$run" >ours.txt
    [ "$(comm -3 system.txt ours.txt | tr -d '\t' | xargs)" = 'battlebg battlebgsrc' ]
}

same_flags() {
    /usr/bin/ffmpeg 2>system.txt
    "$run" /usr/bin/ffmpeg 2>ours.txt
    grep -q configuration: ours.txt && cmp system.txt ours.txt
}

# equals FILE FORMAT INPUT FILTERS [ARGUMENT...]: FILE holds their raw frames.
equals() {
    file=$1 format=$2 input=$3 filters=$4
    shift 4
    reference -i "$input" -vf "$filters" "$@" -pix_fmt "$format" -f rawvideo \
        "$file.expected" && same_pixels "$file" "$file.expected"
}

in_ffmpeg() {
    block ffmpeg | sed 's/out.mp4/-v error -f rawvideo ffmpeg.yuv/' |
        PATH=/usr/bin:$PATH sh -e &&
        equals ffmpeg.yuv yuv420p in.mp4 "$(block ffmpeg | filter_in)"
}

# in_mpv START_SECONDS
in_mpv() {
    raw="--really-quiet --start=$1 --of=rawvideo --ovc=rawvideo --o=mpv.yuv"
    block mpv | sed "s/in.mp4/$raw &/" | sh -e &&
        equals mpv.yuv yuv420p in.mp4 \
            "$(block mpv | filter_in),trim=start=$1" -fps_mode passthrough
}

in_melt() {
    reference -loop 1 -i picture.png -frames:v 50 -c:v png -pix_fmt rgba in.mov
    raw='avformat:melt.rgba f=rawvideo vcodec=rawvideo pix_fmt=rgba an=1'
    raw="$raw mlt_image_format=rgba"
    block melt | sed "s/in.mp4/in.mov/; s/avformat:out.mp4/$raw/" >melt.sh &&
        until_written melt.rgba sh -e melt.sh &&
        equals melt.rgba rgba in.mov "battlebg=type=interlaced:amp='min(25*t,40)'"
}

# With a loop, so that there are few frames to know.
in_obs() {
    graph=$(sed -n 's|^Input  *movie=[^,]*|movie=picture.png|p' "$root/docs/advanced.md" |
        sed 's/battlebg=/&loop=1:/')
    frame_sums -f lavfi -i "$graph" -frames:v 60 >frames.md5
    {
        media_source lavfi "$graph"
        printf 'wait 5\ngrab a\nwait 11\ngrab b\nwait 7\ngrab c\n'
    } | drive_media "$run" && plays frames.md5 a b c
}

check "keeps every filter, and adds ours" adds_only_ours
check "has the system's version and flags" same_flags
check "ffmpeg" in_ffmpeg
check "mpv" in_mpv 0
check "mpv, after a seek" in_mpv 1.2
check "melt, with keyframes" in_melt
check "a lavfi Media Source in libobs" in_obs
