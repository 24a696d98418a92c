# Shared by the tests of the frei0r plugin: its installation, a clip, and the
# filter's own pixels for that clip.
# SPDX-License-Identifier: LGPL-2.1-or-later
# shellcheck shell=sh

. tests/hosts/lib.sh

# Hosts must find the plugin where it is installed, with no path set.
"$PLUGINS/install-plugins" editors >install.log

RAW='-f rawvideo -pix_fmt rgba'
FRAMES=12

# Both layers and colours, as the filter and the plugin's options take them.
# shellcheck disable=SC2034
BUSY='type=interlaced:amp=-7.5:freq=0.25:scroll_x=-40:palette=prism'\
':cycle=rotate:type2=vertical:opacity=0.3:interp=linear'

# make_clip WxH: picture.png and clip.nut, at 25 fps, whose alpha varies too.
make_clip() {
    reference -f lavfi -i "testsrc=s=$1,format=rgba,geq=r='r(X,Y)'\
:g='mod(X*7+Y*3,256)':b='b(X,Y)':a='255-mod(X+Y,200)'" -frames:v 1 picture.png
    reference -loop 1 -i picture.png -frames:v "$FRAMES" -c:v rawvideo \
        -pix_fmt rgba clip.nut
}

# equals FILTERS: the file "got" holds what these filters make of the clip.
equals() {
    # shellcheck disable=SC2086
    reference -i clip.nut -vf "$1" -fps_mode passthrough $RAW want &&
        same_pixels want got && rm got
}
