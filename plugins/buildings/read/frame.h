/* The size of a grid and its place on the map. */
#ifndef BUILDINGS_READ_FRAME_H
#define BUILDINGS_READ_FRAME_H

#include <gridrun/plugin.h>
#include <stdbool.h>

/* The least and greatest side of a cell, in metres. */
#define MIN_CELL_SIZE 1e-6
#define MAX_CELL_SIZE 1e6

#define METRES_PER_FOOT 0.3048
#define METRES_PER_SURVEY_FOOT (1200.0 / 3937)

typedef struct Frame {
    uint64_t rows, columns;
    bool has_cell_size, has_origin; /* did the file give them? */
    double x, y;                    /* the outer corner of the first cell, in map units */
    double step_x, step_y;          /* to the next column and row; step_y is usually negative */
    double metres_per_unit;
    unsigned epsg; /* the code of the coordinate system, or 0 */
} Frame;

typedef struct Bounds {
    double min_x, min_y, max_x, max_y;
} Bounds;

/* A frame with no more than a size: cells of one metre, and its lower left corner at the origin. */
Frame frame_unplaced(uint64_t rows, uint64_t columns);

/* For a frame whose file gave no cell size. The lower left corner stays where it is. */
void frame_set_cell_size(Frame *grid, double width, double height);

/* The map coordinates of the edges of some columns and rows, counted from 0. */
Bounds frame_bounds(const Frame *grid, double left, double top, double right, double bottom);

/* Refuses a frame whose cells or origin are beyond belief. `at` is as for gr_error. */
gr_status frame_check(gr_task *task, const char *at, const Frame *grid);

/* Refuses a ground that does not lie on the surface's cells, with the command that mends it. */
gr_status frame_match(gr_task *task, const Frame *surface, const Frame *ground,
                      const char *ground_name);

/* Refuses a raster in degrees, with the command that projects it. `x` and `y` lie within it. */
gr_status refuse_degrees(gr_task *task, const char *at, const char *name, double x, double y);

typedef struct ShellWord {
    char text[400];
} ShellWord;

/* A file's name as it must be typed in a command. */
ShellWord shell_quote(const char *name);

#endif
