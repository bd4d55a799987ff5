/* What was found in a grid, and the ways to show it. */
#ifndef BUILDINGS_SHOW_RESULT_H
#define BUILDINGS_SHOW_RESULT_H

#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>

#include "../kernel/samples.h"
#include "../measure/city.h"
#include "../read/frame.h"

typedef struct Result {
    Frame frame;
    Plan plan;
    bool is_plain; /* is the surface in the exercise's format? */
    bool is_exact; /* the exercise's whole numbers, with no unit */
    CellCounts counts;
    BlockTotals totals;
    Block largest;           /* the one with the most wall; all zeros if there is none */
    uint64_t largest_number; /* or 0 */
    uint64_t *ties;          /* the numbers of all blocks with that wall, if the plan keeps them */
    size_t tie_count;
    const City *city; /* if the plan keeps or traces blocks */
} Result;

/* Named values: the measures of a block or of a grid, on their way to a table or to a map. */
typedef enum FieldKind {
    FIELD_INTEGER,
    FIELD_REAL,
    FIELD_BOOLEAN,
} FieldKind;

typedef struct Field {
    const char *name;
    FieldKind kind;
    int64_t integer; /* also a boolean's 0 or 1 */
    double real;
    int decimals; /* as for gr_record.real */
} Field;

typedef struct Fields {
    const Result *answer; /* whose they are */
    size_t count;
    Field items[32];
} Fields;

/* The fields of the block with this number, from a plan that keeps all blocks. Number 0 stands for
 * an empty block, which tells their names and kinds. */
void block_fields(const Result *answer, uint64_t number, Fields *to);

typedef struct Text {
    char bytes[128];
} Text;

/* A block's wall as the text output has it, and all of that output: see print.c. */
Text wall_text(const Result *answer, const Block *measured);
Text answer_text(const Result *answer, uint64_t largest_number);

/* Warns of the usual mistakes in the choice of files. */
void result_warn(gr_task *task, const Result *answer);

/* For merge: puts aside the runs of the bands so far, and at the end writes the files that --labels
 * and --outlines name. */
gr_status labels_spool(gr_task *task);
gr_status labels_write(gr_task *task, const Result *answer);

/* The slots of gr_describe and gr_draw. */
const char *const *csv_columns(gr_task *task);
void describe(gr_task *task, const gr_record *record);
void draw(gr_task *task, const gr_canvas *canvas);

#endif
