/* A job is what one task holds. Its kind says how it is solved and shown. */
#ifndef MINESWEEPER_JOBS_JOB_H
#define MINESWEEPER_JOBS_JOB_H

#include "../hints/band.h"
#include "../run.h"

#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>

struct job_kind {
    gr_status (*solve)(gr_task *task);
    gr_status (*merge)(gr_task *task); /* may be NULL */
    void (*print)(gr_task *task);
    void (*describe)(gr_task *task, const gr_record *record);
    void (*draw)(gr_task *task, const gr_canvas *canvas);
};

extern const struct job_kind hints_job;    /* a field that was read, or a piece of one */
extern const struct job_kind generate_job; /* a field to make */
extern const struct job_kind chances_job;  /* a position's probabilities */
extern const struct job_kind move_job;     /* a position's next move */
extern const struct job_kind play_job;     /* some of the games to play */

struct field_job {
    struct band band;
    uint64_t rows;      /* of the whole field */
    uint64_t first_row; /* the first that this piece answers, from 0 */
    const char *hints;  /* from solve */
};

struct position_job {
    struct position position;
    struct move move; /* from solve, in the task's memory; for text, perhaps only the chances */
};

struct games_job {
    uint64_t first;
    struct play_totals totals; /* plan sets the games, and solve the rest */
};

/* gr_task.data */
struct job {
    const struct job_kind *kind;
    union {
        struct field_job field;
        struct position_job position;
        struct games_job games;
    };
};

static inline struct job *job_of(const gr_task *task)
{
    return task->data;
}

static inline struct field_job whole_field(const char *text, size_t rows, size_t columns)
{
    return (struct field_job){
        .band = {.columns = columns, .text = text, .rows = rows, .ends_field = true},
        .rows = rows,
    };
}

/* In place of parse, as gr_generate.plan. */
uint64_t generate_plan(gr_task *task, uint64_t first);
uint64_t play_plan(gr_task *task, uint64_t first);

/* For jobs that hold a field. The first describes `text`, which is its hints or its cells, as a
 * list of rows called `name`, and then its mines, openings and 3BV. */
void field_describe(gr_task *task, const gr_record *record, const char *name, const char *text);
gr_status field_solve(gr_task *task);

/* What solve returns when the exact solver ends with `status`, having reported any error. */
gr_status status_of_odds(gr_task *task, enum odds_status status);

#endif
