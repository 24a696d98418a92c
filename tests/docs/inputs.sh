#!/bin/sh
# Usage: inputs.sh FFMPEG
# Writes the files that the docs' commands read into the current folder.
# SPDX-License-Identifier: LGPL-2.1-or-later
set -eu
ffmpeg=$1

render() {
    "$ffmpeg" -nostdin -v error -y -f lavfi -i "$@"
}

render testsrc2=640x480 -frames:v 1 photo.jpg
render testsrc=384x224 -frames:v 1 picture.png
render testsrc2=64x64,format=rgb24 -frames:v 1 tile.png
render 'testsrc2=256x224,trim=end_frame=1,split[a][b];[a]palettegen=16[p];
        [b][p]paletteuse' -frames:v 1 indexed.png
render "testsrc2=160x160,format=gbrap,
        geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a='255*lt(hypot(X-80,Y-80),70)'" \
    -frames:v 1 subject.png
# The picture stands still, so any motion in a result is the filter's work.
render testsrc2=320x180:r=30,trim=end_frame=1,loop=59:1,setpts=N/30/TB \
    -f lavfi -i sine=d=2 -r 30 -q:v 2 -pix_fmt yuv420p in.mp4
render smptebars=320x180:r=30:d=2 -q:v 2 -pix_fmt yuv420p next.mp4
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
