// A slider in real units, with keyframes. ui.qml supplies control and panel.
// SPDX-License-Identifier: LGPL-2.1-or-later
import QtQuick 2.12
import QtQuick.Layouts 1.12
import Shotcut.Controls 1.0 as Shotcut

ControlRow {
    // While set, the slider follows the filter and must not write back.
    property bool following: true

    function stored() {
        return filter.getDouble(control.name, panel.playhead());
    }

    function follow() {
        const value = filter.get(control.name) ? stored() : control.untouched;
        following = true;
        keyframes.checked = filter.keyframeCount(control.name) > 0;
        slider.value = value * control.scale;
        // A preset or the first layer may put another value in force.
        slider.opacity = Math.abs(value - control.untouched) < 1e-9 ? 0.5 : 1;
        following = false;
    }

    function store(animated) {
        const value = slider.value / control.scale;
        if (animated) {
            filter.set(control.name, value, panel.playhead());
        } else {
            filter.resetProperty(control.name);
            filter.set(control.name, value);
        }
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
                store(keyframes.checked);
        }
    }

    Shotcut.UndoButton {
        onClicked: panel.reset(control)
    }

    Shotcut.KeyframesButton {
        id: keyframes

        enabled: control.keyframes
        onToggled: {
            if (checked)
                filter.clearSimpleAnimation(control.name);
            store(checked);
        }
    }

    Connections {
        function onRefresh() {
            follow();
        }

        target: panel
    }
}
