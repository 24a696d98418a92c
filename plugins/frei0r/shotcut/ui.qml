// Shotcut's panel: a row for each control in the generated controls.js.
// SPDX-License-Identifier: LGPL-2.1-or-later
import QtQuick 2.12
import QtQuick.Controls 2.12
import QtQuick.Layouts 1.12
import Shotcut.Controls 1.0 as Shotcut
import "controls.js" as Controls

Item {
    id: panel

    readonly property var names: Controls.all.map(control => control.name)

    // Asks every row to show the filter's value at the playhead.
    signal refresh()

    function playhead() {
        return Math.max(producer.position - (filter.in - producer.in), 0);
    }

    // The plugin hears nothing of a property that is merely removed.
    function reset(control) {
        filter.resetProperty(control.name);
        filter.set(control.name, control.untouched);
    }

    width: 400
    height: rows.implicitHeight + 16
    Component.onCompleted: {
        if (filter.isNew) {
            Controls.all.forEach(reset);
            filter.savePreset(names);
        }
        refresh();
    }

    ColumnLayout {
        id: rows

        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 8

        ControlRow {
            label: qsTr("Saved settings")

            Shotcut.Preset {
                parameters: panel.names
                onBeforePresetLoaded: Controls.all.forEach(panel.reset)
                onPresetSelected: panel.refresh()
            }
        }

        CheckBox {
            id: showAll

            text: qsTr("Show all settings")
        }

        Repeater {
            model: Controls.all.length

            Loader {
                readonly property var control: Controls.all[index]

                Layout.fillWidth: true
                visible: control.main || showAll.checked
                source: control.scale ? "NumberRow.qml" : "TextRow.qml"
            }
        }
    }

    Connections {
        function onChanged() {
            panel.refresh();
        }

        function onPropertyChanged() {
            panel.refresh();
        }

        target: filter
    }

    Connections {
        function onPositionChanged() {
            panel.refresh();
        }

        target: producer
    }
}
