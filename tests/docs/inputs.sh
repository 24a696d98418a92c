#!/bin/sh
# Usage: inputs.sh FFMPEG
# Writes the files that the docs' commands read into the current folder.
# SPDX-License-Identifier: LGPL-2.1-or-later
set -eu
ffmpeg=$1

render() {
    "$ffmpeg" -nostdin -v error -y -f lavfi -i "$@"
}

# The middle of each picture is one green, which the matrices disagree on.
green=format=rgb24,drawbox=iw/4:ih/4:iw/2:ih/2:#20c040:fill
bt709=scale=out_color_matrix=bt709:out_range=tv,format=yuv420p

# still SIZE FRAMES: any motion in a result is then the filter's work.
still() {
    echo "testsrc2=$1:r=30,trim=end_frame=1,$green,loop=$(($2 - 1)):1,setpts=N/30/TB"
}

render "$(still 640x480 1)" -frames:v 1 photo.jpg
render testsrc=384x224 -frames:v 1 picture.png
render testsrc2=64x64,format=rgb24 -frames:v 1 tile.png
render "testsrc2=160x160,$green,format=gbrap,
        geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a='255*lt(hypot(X-80,Y-80),70)'" \
    -frames:v 1 logo.png
render smptebars=32x1,format=rgb24 -frames:v 1 palette.png
# These are tagged, so an untagged result must have been made from RGB.
render "$(still 320x180 60),$bt709" -f lavfi -i sine=d=2 -r 30 -q:v 2 in.mp4
render "smptebars=240x320:r=25:d=2,$bt709" -f lavfi -i sine=880:d=2 -q:v 2 next.mp4
render "$(still 360x640 15),format=gbrp16,setparams=color_primaries=bt709:color_trc=bt709,
        scale=out_color_matrix=bt2020:out_primaries=bt2020:out_transfer=arib-std-b67,
        format=yuv422p10" -r 30 -c:v prores_ks phone.mov
render "$(still 1280x720 15),$bt709,setparams=colorspace=unknown" -r 30 -q:v 2 untagged.mp4
# The screen rests from its sixth frame to its last but one.
render "$(still 320x180 60),select='lt(n,6)+gt(n,57)',$bt709" -f lavfi -i sine=d=2 \
    -fps_mode vfr -bf 0 -q:v 2 screen.mp4
render testsrc=333x201 -frames:v 1 odd.png
# Three blues of water under a sky, so that they are entries 0 to 2.
render "nullsrc=s=256x224,format=gbrp,trim=end_frame=1,geq=i=n
        :r='st(0,mod(floor(X/9+Y/3),3));if(lt(Y,130),200,if(ld(0),8+16*ld(0),16))'
        :g='st(0,mod(floor(X/9+Y/3),3));if(lt(Y,130),100+16*floor(Y/20),if(ld(0),32+40*ld(0),40))'
        :b='st(0,mod(floor(X/9+Y/3),3));if(lt(Y,130),90,if(ld(0),120+40*ld(0),112))',
        split[a][b];[a]palettegen=reserve_transparent=0[p];[b][p]paletteuse=dither=none" \
    -frames:v 1 shore.png
"$ffmpeg" -nostdin -v error -y -i shore.png shore.gif
render "sine=d=2,volume='0.5+4*mod(t*2,1)':eval=frame,aformat=s16" song.wav
