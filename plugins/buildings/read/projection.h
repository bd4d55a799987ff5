/* The `.prj` file that may lie beside an ASCII grid, and name its coordinate system. */
#ifndef BUILDINGS_READ_PROJECTION_H
#define BUILDINGS_READ_PROJECTION_H

#include "frame.h"

typedef struct Projection {
    bool is_known;       /* is there such a file, of a map that is not in degrees? */
    double height_scale; /* the metres in a unit of height */
    char wkt[4096];      /* the system as well-known text, or empty */
} Projection;

/* Reads the file beside the grid called `name`, if there is one, and sets the unit of `grid`. */
gr_status projection_read(gr_task *task, const char *name, Frame *grid, Projection *found);

#endif
