#!/bin/sh
# OBS goes on drawing while it saves sources that are looking for their sound.
# SPDX-License-Identifier: LGPL-2.1-or-later
. tests/hosts/obs/lib.sh

version=$(pkg-config --modversion libobs)
if ! pkg-config --atleast-version=29.1 libobs; then
    echo "SKIP $suite: libobs $version draws and saves under one lock, so it cannot hang"
    exit
fi

PATIENCE=90

# The sound is missing at first, then comes, and goes again.
saves_in_a_loop() {
    printf '%s\n' 'autosave sound_source=tone' 'wait 60' 'tone 1' 'wait 30' \
        'tone -1' 'wait 30' | drive_plugin && [ "$(cat saves.txt)" -ge 10 ]
}

check "saving in a loop does not hang" saves_in_a_loop
