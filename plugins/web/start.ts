// The script's entry.
// SPDX-License-Identifier: LGPL-2.1-or-later

void import("./main");
