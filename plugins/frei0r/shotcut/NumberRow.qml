// A slider in real units, with keyframes. ui.qml supplies control and panel.
// SPDX-License-Identifier: LGPL-2.1-or-later
import QtQuick 2.12
import QtQuick.Layouts 1.12
import Shotcut.Controls 1.0 as Shotcut

ControlRow {
    // While set, the slider follows the filter and must not write back.
    property bool following: true

    function follow() {
        const value = filter.get(control.name)
            ? filter.getDouble(control.name, panel.playhead())
            : control.untouched;
        following = true;
        stopwatch.checked = filter.keyframeCount(control.name) > 0;
        slider.value = value * control.scale;
        // A preset or the first layer may put another value in force.
        slider.opacity = Math.abs(value - control.untouched) < 1e-9 ? 0.5 : 1;
        following = false;
    }

    function store(animated, afresh) {
        // Each change to the filter moves the slider, so read it first.
        // Rounding makes an untouched value the default that it shows.
        const value = slider.value.toFixed(control.decimals) / control.scale;
        if (afresh)
            filter.resetProperty(control.name);
        filter.set(control.name, value, animated ? panel.playhead() : -1);
    }

    label: control.label
    help: control.help

    Shotcut.SliderSpinner {
        id: slider

        Layout.fillWidth: true
        minimumValue: control.low
        maximumValue: control.high
        decimals: control.decimals
        suffix: control.unit
        onValueChanged: {
            if (!following)
                store(stopwatch.checked, false);
        }
    }

    Shotcut.UndoButton {
        onClicked: panel.reset(control)
    }

    Shotcut.KeyframesButton {
        id: stopwatch

        enabled: control.keyframes
        onToggled: store(checked, true)
    }

    Connections {
        function onRefresh() {
            follow();
        }

        target: panel
    }
}
