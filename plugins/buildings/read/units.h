/* Units of length, as files name them. */
#ifndef BUILDINGS_READ_UNITS_H
#define BUILDINGS_READ_UNITS_H

#include "frame.h"

/* Metres in the unit called `name` ("m", "US survey foot"), or 0 if that is none we know. */
double unit_by_name(gr_text name);

/* Metres in the foot that the title of a coordinate system mentions ("Long Island (ftUS)"), or 0.
 */
double foot_in_title(gr_text title);

/* Metres in the unit with this EPSG code, or 0. */
double unit_by_code(unsigned code);

/* Sets `scale` to the metres in a unit of height, given that unit, or 0 if the file names none.
 * Then a map in feet is refused, because such maps come with heights in either. */
gr_status settle_height_unit(gr_task *task, const char *name, const Frame *grid, double stated,
                             double *scale);

#endif
