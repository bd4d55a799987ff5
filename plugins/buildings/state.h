/* What the plugin remembers, and the way of a grid through the host's stages.
 *
 *     parse   reads a grid's size, and cuts its heights into bands of rows     (parse.c)
 *     solve   converts one band and measures its blocks, on any thread         (solve.c)
 *     merge   joins the band to the city above it                              (solve.c)
 *     print   writes the three lines of the answer, after the last band        (print.c)
 *
 * Each band is one piece of its case. A grid of the exercise fits in one band, so solve answers it
 * and there is nothing to merge. The formats are in read/, the algorithm in measure/, its vector
 * code in kernel/, the other outputs in show/, and all that calls GDAL in gdal/.
 */
#ifndef BUILDINGS_STATE_H
#define BUILDINGS_STATE_H

#include "read/layer.h"
#include "show/result.h"

/* The inputs. */
typedef enum Role {
    SURFACE,
    GROUND,
    MASK,
    ROLES
} Role;

typedef struct Options {
    bool has[ROLES];
    bool fills_ground;
    double min_height, min_area;
    double height_unit;                      /* in metres; 0 unless it is given */
    double cell_width, cell_height;          /* likewise */
    const char *labels_path, *outlines_path; /* NULL unless they are wanted */
    bool has_tiff_labels, has_geojson_outlines;
} Options;

/* The state of a run: gr_task.state. */
typedef struct State {
    Options options;

    /* Only parse changes these. */
    Layer layers[ROLES];
    Frame frame;
    Plan plan;
    uint64_t next_row;

    /* Only merge uses these. They tell of the bands so far. */
    City city;
    gr_file *spool; /* holds the runs of built cells, for the labels */
    uint64_t spooled_runs;
    bool is_exact;
    CellCounts counts;
} State;

/* A thread's working memory: gr_task.scratch. */
typedef struct Scratch {
    Labeller labeller;
    City city;               /* for grids that come in one piece */
    ARRAY_OF(double) levels; /* a row of the ground or of the mask */
    Gdal gdal[ROLES];
} Scratch;

/* What a task carries, which is one band: gr_task.data. */
typedef struct Work {
    Result result; /* parse sets its frame and plan, and the last piece gets the rest */
    uint32_t row;  /* the next to be read */
    size_t rows;   /* 0 in a piece that only ends its grid */
    Slice slices[ROLES];
    Band band;
} Work;

/* The slots of the same names in gr_plugin. */
extern const gr_option buildings_options[];
gr_status start(gr_task *task);
void finish(gr_task *task);
gr_status parse(gr_task *task);
gr_status recover(gr_task *task);
gr_status solve(gr_task *task);
gr_status merge(gr_task *task);
void print(gr_task *task);

/* The grid's result, or NULL before its last piece. */
static inline const Result *result_of(const gr_task *task)
{
    return task->more ? NULL : &((const Work *)task->data)->result;
}

#endif
