/*
 * Captures FFmpeg's log, so that tests can read what a user would.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_LOG_H
#define TESTS_SUPPORT_LOG_H

/* Forgets what was logged so far and captures what follows. */
void log_capture(void);

/* Everything at AV_LOG_VERBOSE or graver, from any part of FFmpeg. */
const char *log_text(void);

/* What our own filters said at exactly this level, and in how many lines. */
const char *log_ours(int level);
int log_count(int level);

#endif
