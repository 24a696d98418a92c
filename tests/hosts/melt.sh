#!/bin/sh
# The frei0r plugin in MLT, driven as Kdenlive and Shotcut drive it.
# SPDX-License-Identifier: LGPL-2.1-or-later
# shellcheck disable=SC2016 # the dollars in single quotes are awk's

. tests/hosts/frei0r-lib.sh
need melt xmllint

EFFECT=.local/share/kdenlive/effects/battlebg.xml
PANEL=.local/share/Meltytech/Shotcut/extensions/filters/battlebg
melt_threads=2

# pinned AWK_PROGRAM, over the lines of controls.txt.
pinned() {
    grep -v '^#' "$root/tests/hosts/controls.txt" | awk "$1"
}

# effect XPATH: the values of those attributes of Kdenlive's description.
effect() {
    xmllint --xpath "$1" "$EFFECT" | cut -d'"' -f2
}

# render MELT_ARGUMENT...
render() {
    melt_to got melt -profile ./profile "$@"
}

# gives OPTIONS PROPERTY...
gives() {
    options=$1
    shift
    render avformat:clip.nut length="$FRAMES" out=$((FRAMES - 1)) \
        -attach frei0r.battlebg "$@" &&
        equals "battlebg$options"
}

# Cuts of one filtered clip, so that one instance sees time jump about.
seeks() {
    {
        echo "<mlt><producer id=\"clip\" out=\"$((FRAMES - 1))\">"
        echo '<property name="resource">avformat:clip.nut</property>'
        echo "<property name=\"length\">$FRAMES</property>"
        echo '<filter mlt_service="frei0r.battlebg">'
        echo '<property name="cycle">rotate</property></filter></producer>'
        echo '<playlist>'
        for frame; do
            echo "<entry producer=\"clip\" in=\"$frame\" out=\"$frame\"/>"
        done
        echo '</playlist></mlt>'
    } >cuts.mlt
    render cuts.mlt && equals "battlebg=cycle=rotate,shuffleframes=$*"
}

has_pinned_order() {
    pinned '{ print $1 }' >want
    melt -query filter=frei0r.battlebg | sed -n 's/^    title: //p' >got
    diff want got
}

# keeps_pinned_scales TYPE TYPE2
keeps_pinned_scales() {
    # shellcheck disable=SC2046
    gives "=type=$1:type2=$2$(pinned '$4 != "-" && !/^motion/ { printf ":%s=%s", $1, $4 }')" \
        "type=$1" "type2=$2" $(pinned '$3 != "-" && !/^motion/ { print $1 "=" $3 }')
}

# Each control that a panel shows, as "name untouched-value real/stored", sorted.
pinned_rows() {
    pinned '$2 != "-" { print $1, $2, $2 == "auto" ? "" : $4 / $3 }' | sort
}

kdenlive_has_pinned_rows() {
    rows="//effect[@id='frei0r.battlebg.full']/parameter"
    for name in $(effect "$rows/@name"); do
        row="${rows}[@name='$name']"
        xmllint --xpath "concat('$name ', $row/@default, ' ', $row/@factor)" \
            "$EFFECT"
    done | sed 's/  $/ auto /' | sort >got
    pinned_rows | diff - got
}

shotcut_has_pinned_rows() {
    tr -d '",' <"$PANEL/controls.js" | awk '$2 == "name:" { name = $3 }
        $1 == "untouched:" { print name, $2, $3 == "scale:" ? $4 : "" }' | sort >got
    pinned_rows | diff - got
}

# from_panel OPTIONS PROPERTY...: as gives, with every other control sent too.
from_panel() {
    options=$1
    shift
    # shellcheck disable=SC2046
    gives "$options" $(pinned '$2 != "-" { print $1 "=" $2 }') "$@" &&
        ! grep battlebg: log
}

make_clip 128x72
printf '%s\n' description=test width=128 height=72 progressive=1 \
    frame_rate_num=25 frame_rate_den=1 sample_aspect_num=1 sample_aspect_den=1 \
    display_aspect_num=16 display_aspect_den=9 colorspace=709 >profile

check 'no settings' gives ''
check 'seeks out of order' seeks 9 2 11 0 2 7 6 5 10 1 8 3

check 'the order of parameters is as pinned' has_pinned_order
check 'the scales are as pinned' keeps_pinned_scales vertical ecco
check 'the scales are as pinned, layers swapped' \
    keeps_pinned_scales ecco vertical
cp "$BUILD/tests/game/earthbound.sfc" .
check "the game's motion" gives =rom=earthbound.sfc:motion=3:motion2=221 \
    rom=earthbound.sfc motion=0.003 motion2=0.221
check "without its file the rest applies" gives =motion=0:lines=224:amp=5 \
    rom=missing.sfc motion=0.003 amp=0.005
check 'and the cause is named' grep -q "Cannot use 'missing.sfc'" log
# The clip is short, so it starts just before the look changes.
check 'a themed shuffle' gives "=style=any:theme=navy|gold:shuffle=2:start=1.8" \
    style=any 'theme=navy|gold' shuffle=0.002 start=0.0018
check 'a boss' gives '=style=boss:theme=navy|gold' style=boss 'theme=navy|gold'
check 'a slider below the shortest shuffle gives the shortest' \
    gives =shuffle=1:start=1.8 shuffle=0.0005 start=0.0018
check '64 ranges' gives "=$MANY_RANGES" "options=0=$MANY_RANGES" _not_thread_safe=1
check "Kdenlive's rows are as pinned" kdenlive_has_pinned_rows
check "Shotcut's rows are as pinned" shotcut_has_pinned_rows

check 'an untouched panel' from_panel ''
check "an untouched panel takes ecco's defaults" from_panel =ecco type=ecco
check 'keyframes pass through the default' \
    from_panel "=ecco:'round(100*t)'" type=ecco 'amp=0=0;11=0.044'
short="//effect[@id='frei0r.battlebg']"
presets=$(effect "$short/*[@name='preset']/@paramlist" | tr ';' ' ')
[ -n "${presets#auto}" ]
for preset in ${presets#auto}; do
    check "preset $preset" from_panel "=preset=$preset" "preset=$preset"
done
check 'a control at the default wins over a preset' \
    from_panel "=preset=$preset:amp=16:speed=3" "preset=$preset" amp=0.016 \
    speed=0.003
