#!/bin/sh
# The OBS filter's panel as a user works it, and what saved scenes hold.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/obs/lib.sh
need jq

noise picture.png 161x119
cp "$BUILD/tests/game/earthbound.sfc" .

# has LIST NAME=VALUE...: the panel showed these controls with these values.
has() {
    list=$1.txt
    shift
    for control; do
        cut -f 1 "$list" | grep -qxF -- "$control" || return
    done
}

# lacks LIST NAME...: the panel showed controls, and none of these.
lacks() {
    list=$1.txt
    shift
    [ -s "$list" ] || return
    for name; do
        ! grep "^$name=" "$list" || return
    done
}

# saved NAME JSON: OBS's versions differ in the order of keys, and in digits.
saved() {
    holds "$1" "map_values((numbers + 0) // .) == $2"
}

# A label that the locale file lacks comes out as its key.
all_translated() {
    cut -f 2 "$@" >labels && [ -s labels ] && ! <labels grep '^[a-z]'
}

# Each option of the FFmpeg filter that OBS could have was on show.
all_options_shown() {
    "$REFERENCE" -hide_banner -h filter=battlebg |
        awk '/^ +[a-z][a-z_0-9]* +<[a-z_]*> +\.\.F/ && !/^    / { print $1 }' |
        grep -vxE 's|inputs|expr2?|r|rate|d|duration' >options
    sed 's/=.*//; s/look_number/random/' "$@" >shown
    grep -qx amp2 options && ! grep -vxFf shown options
}

# Saved scenes name their choices, so a list may grow but never lose one.
keeps_choices() {
    while read -r option choices; do
        grep "^$option=" every1.txt | tr '\t' '\n' >offered
        ! echo "$choices" | tr ' ' '\n' | grep -vxFf offered || return
    done <<'EOF'
preset none ripple shimmer squeeze ecco water haze reflection dream shatter
preset zigzag battle inferno abyss psi toxic
palette none prism ember lagoon neon venom sorbet dusk
type horizontal interlaced vertical ecco
shape sine triangle square saw
edge wrap smear mirror blank
cycle none rotate bounce
interp nearest linear
mix blend interleave sum
style wallpaper any duotone neon pastel quiet portal boss all
letterbox none small medium large
anchor corner center
EOF
}

# holds NAME JQ_CONDITION: jq's `input` makes an empty file fail too.
holds() {
    jq -en "input | ($2)" "$1.json" >/dev/null && return
    cat "$1.json"
    return 1
}

# keeps BEFORE AFTER NAME...: another look, whose controls of these names show the same.
keeps() {
    before=$1 after=$2
    shift 2
    for name; do
        has "$after" "$(grep "^$name=" "$before.txt" | cut -f 1)" || return
    done
    ! has "$after" "$(grep '^look_number=' "$before.txt" | cut -f 1)"
}

# Scenes saved by release 0.1.0 hold these names and units: never change them.
cat >scene.json <<'EOF'
{"id":"image_source","name":"pinned","settings":{"file":"picture.png"},
"filters":[{"id":"battlebg","name":"filter","settings":{
"preset":"none","type":"vertical","amp":7.5,"freq":0.2,"speed":4.0,
"compression":1.25,"phase":1.0,"edge":"mirror","shape":"triangle","seed":99,
"x":3.0,"y":-4.0,"scroll_x":50.0,"scroll_y":-60.0,"shear":0.5,
"palette":"#000000|#ff0000|#00ff00|#0000ff|#ffffff","cycle":"bounce",
"cycle_range":"1-4","cycle_speed":3.0,"type2":"ecco","amp2":9.0,
"palette2":"ember","lines":60,"interp":"nearest","start":1.5,"loop":8.0,
"layers":2,"mix":"blend","opacity":0.25,"size":"200x120",
"restart_on_show":true}}]}
EOF
pinned=$(sed 1,2d scene.json | tr -d '"}]\n' | tr :, =: | sed 's/:restart_on.*//')

every=type=vertical:type2=ecco:cycle=rotate
twins=$(for name in shape edge seed compression x y scroll_x scroll_y shear \
    palette cycle cycle_range cycle_speed tile pattern angle ramp_start ramp_end cycle_fade anchor; do printf ':%s2=1' $name; done)
{
    printf 'load %s\n' "$(tr -d '\n' <scene.json)"
    printf 'zero\ngrab pinned\nhide\nwait 2\nshow\nzero\ngrab pinned-shown\n'
    image_source picture.png
    cat <<EOF
source
open
list folded
change palette=ember
press dice
save rolled
press dice
save rolled-again
change rom=earthbound.sfc
change layer1=3
press dice
list game
change rom=picture.png
list wrong-rom
source show_all=true
open
type look_number=7
list typed
type look_number=7x
save typed
type look_number=
save untyped
change amp=3
change style=neon
save styled
change tempo=0.5
change size=64x36
change palette=ember
change theme=#2a2fb0|#ff5a36
change theme.color2=$((0xff00c0ff))
list themed
press dice
save themed
change shuffle=10
list shuffling
change preset=ripple
save themed-preset
source style=neon:random=9:shuffle=4:start=9
open
press restart
change shuffle=0
save held
source preset=reef
open
change shuffle=10
save endless
source pattern=maze:palette2=jade
open
change theme=ember
save two-themed
source theme=ember:palette=jade
open
change theme=none
save unthemed
source show_all=true:random=7
open
list unvaried
press keep_picture
list picture-kept
press keep_motion
list motion-kept
press keep_colors
list colors-kept
source theme=Navy + gold:shuffle=7.5:sound_source=gone:show_all=true
open
list unlisted
$(image_source picture.png)
filter show_all=true
open
paste $MANY_RANGES
press restart
zero
grab ranges
$(image_source picture.png)
filter
open
list new
save new
change show_all=true
list unfolded
change type=ecco
list ecco
change amp=5
change preset=ripple
list preset
save preset
change freq=0.2
open
list tweaked
save tweaked
press restart
zero
grab tweaked
defaults
list defaults
change show_all=true
change layers=2
change speed=5
list following
change detach=speed2
list detached
change speed=7
save detached
press restart
zero
grab detached
press reattach
list reattached
save reattached
filter amp=3:x=7
open
paste battlebg=preset=water:size=90x60:palette='red|navy':expr=l:duration=3
list pasted
save pasted
paste What a look!
save not-pasted
filter show_all=true:palette=red|bleu:amp=5:size=big
zero
open
press check
list typo
grab typo
filter cycle=rotate:cycle_range=3-40
zero
open
list range
grab range
filter amp=16*sin(t)
open
list expression
filter show_all=true:type=2:edge= Mirror :amp=5 :size= 200 X 120
zero
open
list loose
grab loose
filter show_all=true:$every$(echo "$twins" | sed 's/range2=1/range2=1-2/'):motion2=0:cycle_colors2=red|green|blue
open
list every1
change type=ecco
change type2=vertical
list every2
EOF
} | drive_plugin

check "a saved scene opens" shows pinned picture.png "battlebg=$pinned"
check "with restart_on_show" shows pinned-shown picture.png "battlebg=$pinned"

check "a new filter shows the defaults" has unfolded preset=none type=horizontal \
    amp=16 freq=0.1 speed=3 palette=none layers=1
check "and hides what has no effect" lacks unfolded seed compression cycle_speed \
    opacity amp2 detach error
check "and at first folds all but the main ones" lacks new type freq layers
check "and stores nothing" saved new '{}'
check "ecco brings its own defaults" has ecco amp=32 freq=1 speed=60 seed=1440

check "a preset moves the sliders" has preset type=horizontal lines=224
check "and replaces earlier settings" saved preset '{"preset":"ripple","show_all":true}'
check "a slider then wins, also when reopened" has tweaked freq=0.2 lines=224
check "and is all that is stored" saved tweaked '{"freq":0.2,"preset":"ripple","show_all":true}'
check "and is drawn" shows tweaked picture.png battlebg=preset=ripple:freq=0.2
check "Defaults restores the panel" cmp new.txt defaults.txt

check "a second layer follows the first" lacks following speed2 amp2
check "a twin set apart starts where it was" has detached speed2=-5
check "and then stays" shows detached picture.png battlebg=speed=7:speed2=-5
check "until it is reset" saved reattached '{"layers":2,"show_all":true,"speed":7.0}'
check "which hides it again" lacks reattached speed2

check "the source starts with a pattern" has folded pattern=diamonds tile=64 strength=1 dice=
check "the dice replace the look" holds rolled '.random > 0 and del(.random) == {style: "all"}'
check "with another each time" [ "$(cat rolled.json)" != "$(cat rolled-again.json)" ]
check "with a ROM they choose a background" grep -q '^layer1=[1-9]' game.txt
check "which has no waves to set" lacks game speed pattern
check "a wrong ROM is named" grep -q "^error=Cannot use 'picture.png'" wrong-rom.txt

check "no style counts as chosen at first" has folded style= look=
check "a typed number moves the other controls" \
    [ "$(grep '^speed=' typed.txt)" != "$(grep '^speed=' folded.txt)" ]
check "and a stray letter is left out" saved typed '{"random":7,"show_all":true}'
check "and an empty box is no look" saved untyped '{"show_all":true}'
check "a style replaces earlier settings" saved styled '{"style":"neon","show_all":true}'
check "a theme has a picker for each colour" has themed 'theme=#2a2fb0|#ffc000' \
    theme.color1=0xffb02f2a theme.color2=0xff00c0ff
check "and no more" lacks themed theme.color3
check "and replaces the palette" has themed \
    'look=size=64x36:style=neon:theme=#2a2fb0|#ffc000:tempo=0.5'
check "the dice keep style, theme, tempo and size" holds themed 'del(.random, .show_all) ==
    {style: "neon", theme: "#2a2fb0|#ffc000", tempo: 0.5, size: "64x36"}'
check "a preset ends style and shuffle" holds themed-preset 'del(.show_all) ==
    {preset: "ripple", theme: "#2a2fb0|#ffc000", tempo: 0.5, size: "64x36"}'
check "no shuffle below 2 s is offered" \
    [ "$(grep '^shuffle=' shuffling.txt | cut -f 1,3,4 | xargs)" = 'shuffle=10 0 2' ]
check "the end of a shuffle holds the look on show" saved held \
    '{"random":11,"start":9.0,"style":"neon"}'
check "and its start ends a preset" saved endless '{"shuffle":10.0,"style":"all"}'
check "a theme keeps the second layer" saved two-themed \
    '{"layers":2,"pattern":"maze","theme":"ember"}'
check "and no theme keeps the palette" saved unthemed '{"palette":"jade"}'
check "a variation keeps the picture" keeps unvaried picture-kept pattern tile
check "or the motion" keeps picture-kept motion-kept type amp freq speed scroll_x
check "or the colours" keeps motion-kept colors-kept palette cycle
check "lists keep what they would not offer" has unlisted 'theme=#000080|#ffd700' \
    shuffle=7.5 sound_source=gone
check "the longest lists are stored whole" shows ranges picture.png "battlebg=$MANY_RANGES"

check "a pasted look replaces the settings" saved pasted \
    '{"palette":"#ff0000|#000080","preset":"water","size":"90x60"}'
check "and is shown again" has pasted 'look=preset=water:palette=#ff0000|#000080:size=90x60'
check "what OBS lacks is named" [ "$(grep -c "ignoring expr=l\|ignoring 'duration'" pasted.txt)" -eq 2 ]
check "text that is no look changes nothing" cmp pasted.json not-pasted.json

check "a wrong colour is named" grep -q 'palette=red|bleu: .*bleu' typo.txt
check "and a wrong size" grep -q 'size=big: .*WIDTHxHEIGHT' typo.txt
check "and the rest is drawn" shows typo picture.png battlebg=amp=5
check "a range outside the palette is named" grep -q cycle_range=3-40 range.txt
check "and all colours cycle" shows range picture.png battlebg=cycle=rotate
check "an expression is named" grep -q 'amp=16.*plain number' expression.txt
check "a script's loose values show" has loose type=vertical edge=mirror amp=5
check "and are drawn" shows loose picture.png \
    battlebg=type=vertical:edge=mirror:amp=5:size=200x120

check "saved choices keep their names" keeps_choices
check "every option has a control" all_options_shown every1.txt every2.txt shuffling.txt
check "every control has a label" all_translated every1.txt every2.txt shuffling.txt
