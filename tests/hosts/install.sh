#!/bin/sh
# Installing the plugins finds each program's folder, in Flatpaks too.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/lib.sh

HOME="$scratch/it's home"
mkdir "$HOME"
flatpaks=$HOME/.var/app

is_obs_plugin() {
    cmp "$1/bin/64bit/battlebg.so" "$2/lib/obs-plugins/battlebg.so" &&
        [ -s "$1/data/battlebg.effect" ] && [ -s "$1/data/locale/en-US.ini" ]
}

# shellcheck disable=SC2088 # as a shell that leaves the tilde passes it
MAKEFLAGS='' make -s -C "$root" install-plugins BUILD="$BUILD" KDENLIVE_DIR='~/my effects' >log
check "make install-plugins" is_obs_plugin "$HOME/.config/obs-studio/plugins/battlebg" "$BUILD"
check "a folder of the user's choice" [ -s "$HOME/my effects/battlebg.xml" ]
check "no folder for a Flatpak that is not there" [ ! -e "$flatpaks" ]

for program in com.obsproject.Studio org.kde.kdenlive org.shotcut.Shotcut; do
    mkdir -p "$flatpaks/$program"
done
"$PLUGINS/install-plugins" >log
check "OBS's Flatpak" is_obs_plugin \
    "$flatpaks/com.obsproject.Studio/config/obs-studio/plugins/battlebg" "$PLUGINS"
check "Kdenlive's" [ -s "$flatpaks/org.kde.kdenlive/data/kdenlive/effects/battlebg.xml" ]
check "Shotcut's" [ -s \
    "$flatpaks/org.shotcut.Shotcut/data/Meltytech/Shotcut/extensions/filters/battlebg/ui.qml" ]

# The printed command runs as it stands, and its last folder has the plugin.
flatpak() {
    [ -s "${3##*:}/battlebg.so" ]
}
check "the command for an editor's Flatpak" eval "$(grep -m 1 '^ *flatpak ' log || echo false)"
