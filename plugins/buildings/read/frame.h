/* The size of a grid and its place on the map. */
#ifndef BUILDINGS_READ_FRAME_H
#define BUILDINGS_READ_FRAME_H

#include <gridrun/plugin.h>
#include <stdbool.h>

/* The least and greatest side of a cell, in metres. */
#define MIN_CELL_SIZE 1e-6
#define MAX_CELL_SIZE 1e6

/* Files that are meant to share a grid may differ by this part of a cell. */
#define SAME_CELL_SLACK 0.01

#define TOLERATED_SIZE_ERROR 0.01 /* in a cell's size, with no word said */
#define METRES_PER_FOOT 0.3048
#define METRES_PER_SURVEY_FOOT (1200.0 / 3937)

typedef struct Frame {
    uint64_t rows, columns;
    bool has_cell_size, has_origin; /* did the file give them? */
    bool is_in_degrees;
    /* From columns and rows to map coordinates, as GDAL orders it. `x` and `y` are the outer corner
     * of the first cell, `step_y` is usually negative, and the turns are 0 if north is up. */
    union {
        double transform[6];
        struct {
            double x, step_x, turn_x, y, turn_y, step_y;
        };
    };
    double metres_per_unit;         /* of the map; 1 for degrees */
    double cell_width, cell_height; /* in metres on the ground */
    double size_error; /* by what part that size is off at worst; NaN if the map is off the earth */
    const char *system;            /* the coordinate system as well-known text, or NULL */
    const char *horizontal_system; /* its horizontal part; NULL also for a local system */
} Frame;

typedef struct Point {
    double x, y;
} Point;

/* A frame with no more than a size: cells of one metre, and its lower left corner at the origin. */
static inline Frame frame_unplaced(uint64_t rows, uint64_t columns)
{
    return (Frame){rows,
                   columns,
                   .transform = {0, 1, 0, (double)rows, 0, -1},
                   .metres_per_unit = 1,
                   .cell_width = 1,
                   .cell_height = 1};
}

/* The map coordinates of a place that is counted in cells from the first one's outer corner. */
static inline Point frame_point(const Frame *grid, double column, double row)
{
    return (Point){grid->x + column * grid->step_x + row * grid->turn_x,
                   grid->y + row * grid->step_y + column * grid->turn_y};
}

static inline bool is_cell_size(double metres)
{
    return metres >= MIN_CELL_SIZE && metres <= MAX_CELL_SIZE;
}

/* For a frame whose file gave no cell size. The lower left corner stays where it is. */
void frame_set_cell_size(Frame *grid, double width, double height);

/* Refuses a frame whose cells or origin are beyond belief. `at` is as for gr_error. */
gr_status frame_check(gr_task *task, const char *at, const Frame *grid);

/* Warns of, or refuses, a frame whose cells cannot be measured as all of one size. */
gr_status frame_check_evenness(gr_task *task, const Frame *grid);

/* Have two frames the same cells, as far as both say? If only GDAL could tell, they have not. */
bool frame_matches(const Frame *a, const Frame *b);

#endif
