// A row of the panel, which begins with a label.
// SPDX-License-Identifier: LGPL-2.1-or-later
import QtQuick 2.12
import QtQuick.Controls 2.12
import QtQuick.Layouts 1.12
import Shotcut.Controls 1.0 as Shotcut

RowLayout {
    property alias label: caption.text
    property alias help: tip.text

    Label {
        id: caption

        Layout.preferredWidth: 100
        horizontalAlignment: Text.AlignRight

        Shotcut.HoverTip {
            id: tip
        }
    }
}
