/* The way of a grid through the host's stages.
 *
 *     parse   cuts the inputs into bands of rows, a piece for each       (parse.c)
 *     solve   converts a band and measures it, on any thread             (solve.c)
 *     merge   joins the band to the survey of those above it             (solve.c)
 *
 * The last piece then carries the result to one of the writers in write/.
 */
#ifndef BUILDINGS_JOB_H
#define BUILDINGS_JOB_H

#include "read/layer.h"
#include "settings.h"
#include "write/labels.h"
#include "write/result.h"

/* The state of a run. */
typedef struct job {
    settings settings;

    /* Parse's. */
    layer surface, ground;
    frame frame;
    scan_plan plan;
    uint64_t next_row;

    /* Merge's. */
    survey survey;
    label_spool spool;
    bool has_decimals;
    double greatest_height;
} job;

/* The data of a task. */
typedef struct piece {
    result result; /* its frame and plan are set by parse, and the rest in the last piece */
    uint32_t first_row;
    size_t rows; /* 0 in a piece that only ends its grid */
    slice surface, ground;

    band band;
} piece;

/* The slots of the same names in gr_plugin. */
gr_status job_start(gr_task *task);
void job_finish(gr_task *task);
gr_status job_parse(gr_task *task);
gr_status job_recover(gr_task *task);
void *job_new_scratch(gr_task *task);
void job_free_scratch(void *memory);
gr_status job_solve(gr_task *task);
gr_status job_merge(gr_task *task);

#endif
