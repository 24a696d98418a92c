/*
 * The project's version
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_VERSION_H
#define AVFILTER_BATTLEBG_BASE_VERSION_H

#define BB_VERSION "0.4.0"

#endif /* AVFILTER_BATTLEBG_BASE_VERSION_H */
