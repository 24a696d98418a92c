// A menu, which may take typed text too. ui.qml supplies control and panel.
// SPDX-License-Identifier: LGPL-2.1-or-later
import QtQuick 2.12
import QtQuick.Layouts 1.12
import Shotcut.Controls 1.0 as Shotcut

ControlRow {
    label: control.label
    help: control.help

    Shotcut.ComboBox {
        id: menu

        Layout.fillWidth: true
        model: control.choices
        editable: control.editable
        onActivated: filter.set(control.name, currentText)
        onAccepted: filter.set(control.name, editText)
        onActiveFocusChanged: {
            if (editable && !activeFocus)
                accepted();
        }
    }

    Shotcut.UndoButton {
        onClicked: panel.reset(control)
    }

    Connections {
        function onRefresh() {
            // Playback refreshes all the time: leave the typing alone.
            if (menu.editable && menu.activeFocus)
                return;
            const text = filter.get(control.name) || control.untouched;
            menu.currentIndex = control.choices.indexOf(text);
            menu.editText = text;
        }

        target: panel
    }
}
