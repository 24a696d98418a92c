# Shared by the libobs tests: the driver, and comparisons with its grabs.
# SPDX-License-Identifier: LGPL-2.1-or-later
# shellcheck shell=sh

. tests/hosts/lib.sh
need xvfb-run
driver=$BUILD/tests/obs/driver

# OBS holds colours multiplied by their alpha.
# shellcheck disable=SC2034
premultiply="format=gbrap,geq=i=n:a='alpha(X,Y)'$(for c in r g b; do
    printf ":%s='round(%s(X,Y)*alpha(X,Y)/255)'" $c $c
done),format=rgba"

# logged_driver COMMAND...: OBS's log is shown only if the driver fails, or has not
# ended after PATIENCE seconds.
logged_driver() {
    xvfb-run -a timeout --foreground "${PATIENCE:-900}" "$@" >obs.log 2>&1 && return
    tail -n 20 obs.log >&2
    return 1
}

# Runs the script on standard input, with the plugin as `make install-plugins`
# leaves it for a user. WINDOWS_OBS, if set, is where tests/roots/windows-obs.sh
# has built OBS, and the plugin is then the one that it has unpacked.
drive_plugin() {
    if [ -n "${WINDOWS_OBS:-}" ]; then
        plugin=C:/ProgramData/obs-studio/plugins/%module%
        # Debian's wine aborts if TMPDIR is set.
        logged_driver env -u TMPDIR wine "$WINDOWS_OBS/driver.exe" \
            "$plugin/bin/64bit" "$plugin/data" "Z:$WINDOWS_OBS/plugins" .
        return
    fi
    plugin=$HOME/.config/obs-studio/plugins/battlebg
    "$PLUGINS/install-plugins" obs >install.log
    logged_driver "$driver" "$plugin/bin/64bit/battlebg.so" "$plugin/data" \
        "$OBS_MODULES/image-source.so" . "$OBS_MODULES/obs-ffmpeg.so" .
}

# drive_media LAUNCHER: the same with no plugin of ours.
drive_media() {
    logged_driver "$@" "$driver" "$OBS_MODULES/obs-ffmpeg.so" .
}

# These print the command that loads a source.
image_source() {
    printf 'load {"id":"image_source","name":"%s","settings":{"file":"%s"}}\n' \
        "$1" "$1"
}

# media_source FORMAT INPUT
media_source() {
    printf 'load {"id":"ffmpeg_source","name":"media","settings":{%s,%s}}\n' \
        '"is_local_file":false,"reconnect_delay_sec":1' \
        "\"input_format\":\"$1\",\"input\":\"$2\""
    echo picture
}

# noise FILE SIZE [ALPHA]: a picture with every level and no two rows alike.
noise() {
    reference -filter_threads 1 -f lavfi -i "nullsrc=s=$2,format=gbrap,
        geq=r='256*random(0)':g='mod(X*5+Y*3,256)':b='mod(X*Y,256)':a='${3-255}'" \
        -frames:v 1 -pix_fmt rgba "$1"
}

# expect GRAB PICTURE FILTERS: GRAB.expected is their frame at the grab's time.
expect() {
    reference -i "$2" -frames:v 1 -f rawvideo \
        -vf "format=rgba,settb=1/1000000000,setpts=$(cat "$1.ns"),$3,setpts=0" \
        "$1.expected"
}

# shows GRAB PICTURE FILTERS
shows() {
    expect "$@" && same_pixels "$1.rgba" "$1.expected"
}

# near_expected GRAB: no byte of it is more than 2 levels from GRAB.expected.
near_expected() {
    [ "$(wc -c <"$1.rgba")" -eq "$(wc -c <"$1.expected")" ] &&
        cmp -l "$1.rgba" "$1.expected" | awk '
            function value(o) { return int(o / 100) * 64 + int(o / 10) % 10 * 8 + o % 10 }
            (value($2) - value($3)) ^ 2 > 4 { print "byte", $1, "is far off"; exit 1 }'
}

# frame_sums ARGUMENT...: the MD5 of each frame that ffmpeg makes, as RGBA.
frame_sums() {
    reference "$@" -an -pix_fmt rgba -fps_mode passthrough -enc_time_base demux \
        -f framemd5 - | awk '!/^#/ { print $NF }'
}

# plays SUMS GRAB...: each grab is one of those frames, and not all the same.
plays() {
    sums=$1
    shift
    for grab; do
        md5sum <"$grab.rgba" | cut -d ' ' -f 1
    done | sort -u >grabbed.md5
    [ "$(wc -l <grabbed.md5)" -gt 1 ] && ! grep -vxFf "$sums" grabbed.md5
}
