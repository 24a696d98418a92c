#!/bin/sh
# Installs the plugins that lie beside this script, for this user alone.
# SPDX-License-Identifier: LGPL-2.1-or-later
#
# usage: install-plugins [obs | editors]
#
# OBS_PLUGIN_DIR, FREI0R_DIR, KDENLIVE_DIR and SHOTCUT_DIR name other folders
# than the usual ones. A Flatpak of a program is served too, unless its folder
# is named.
set -eu
here=$(dirname "$0")
config=${XDG_CONFIG_HOME:-$HOME/.config}
data=${XDG_DATA_HOME:-$HOME/.local/share}
flatpaks=$HOME/.var/app

# put FOLDER FILE...: as new files, so that a running program keeps its old ones.
put() {
    folder=$1
    shift
    mkdir -p "$folder"
    install -m 644 "$@" "$folder"
}

obs_in() {
    share=$here/share/obs/obs-plugins/battlebg
    put "$1/bin/64bit" "$here/lib/obs-plugins/battlebg.so"
    put "$1/data" "$share/battlebg.effect"
    put "$1/data/locale" "$share"/locale/*
    echo "Installed for OBS: $1"
}

kdenlive_in() {
    put "$1" "$here/share/kdenlive/effects/battlebg.xml"
    echo "Installed Kdenlive's panel: $1"
}

shotcut_in() {
    put "$1/battlebg" "$here"/share/shotcut/qml/filters/battlebg/*
    echo "Installed Shotcut's panel: $1"
}

# Flatpak makes a program's folder when it first runs.
has_flatpak() {
    [ -d "$flatpaks/$1" ]
}

# These Flatpaks look for frei0r plugins inside themselves only.
explain_flatpak() {
    echo "To let that Flatpak see the plugin, run this once:"
    printf "    flatpak override --user --env=FREI0R_PATH='%s' %s\n" \
        "$(printf '/app/lib/frei0r-1:%s' "$frei0r" | sed "s/'/'\\\\''/g")" "$1"
}

install_obs() {
    plugin=obs-studio/plugins/battlebg
    obs_in "${OBS_PLUGIN_DIR:-$config/$plugin}"
    if [ -z "${OBS_PLUGIN_DIR:-}" ] && has_flatpak com.obsproject.Studio; then
        obs_in "$flatpaks/com.obsproject.Studio/config/$plugin"
    fi
}

install_editors() {
    frei0r=${FREI0R_DIR:-$HOME/.frei0r-1/lib}
    put "$frei0r" "$here/lib/frei0r-1/battlebg.so"
    echo "Installed the frei0r plugin: $frei0r"

    kdenlive_in "${KDENLIVE_DIR:-$data/kdenlive/effects}"
    if [ -z "${KDENLIVE_DIR:-}" ] && has_flatpak org.kde.kdenlive; then
        kdenlive_in "$flatpaks/org.kde.kdenlive/data/kdenlive/effects"
        explain_flatpak org.kde.kdenlive
    fi

    panels=Meltytech/Shotcut/extensions/filters
    shotcut_in "${SHOTCUT_DIR:-$data/$panels}"
    if [ -z "${SHOTCUT_DIR:-}" ] && has_flatpak org.shotcut.Shotcut; then
        shotcut_in "$flatpaks/org.shotcut.Shotcut/data/$panels"
        explain_flatpak org.shotcut.Shotcut
    fi
    echo "Shotcut before 26.6.25 needs one more step: see docs/editors.md"
}

case $* in
obs) install_obs ;;
editors) install_editors ;;
'')
    install_obs
    install_editors
    ;;
*)
    echo "usage: $0 [obs | editors]" >&2
    exit 1
    ;;
esac
