// The one script runs in the page, and again in each worker that saves a file.
// SPDX-License-Identifier: LGPL-2.1-or-later

void (typeof document === "undefined" ? import("./save/worker") : import("./main"));
