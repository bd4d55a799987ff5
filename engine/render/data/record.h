/* One case's record as it is written: a JSON object on a line, or rows of CSV.
 *
 * JSON is written as it comes. The cells of a row are gathered first, since values come in any
 * order. A case in pieces does not know its status, or whether it has an answer at all, before the
 * last piece: its record waits in a spool until then, with a NUL where the status belongs.
 */
#ifndef ENGINE_RENDER_DATA_RECORD_H
#define ENGINE_RENDER_DATA_RECORD_H

#include "engine/host/task.h"
#include "engine/render/spool.h"

#define DEEPEST_NESTING 32

/* What all the records of a request share. */
typedef struct Schema {
    bool is_table;
    char *start;        /* a record up to its case number */
    GPtrArray *columns; /* the plugin's, in a table */
    bool has_error_column, names_file;
} Schema;

typedef struct TableCell {
    Spool text; /* safe, but with its quotes not yet doubled */
    bool quoted;
} TableCell;

typedef struct Record {
    const Schema *schema;
    Task *task;
    Buffer *out; /* the task's output, or the tail of `waiting` */
    Spool waiting;

    uint64_t number, line;
    gr_text status;
    bool row_has_values;

    TableCell *cells; /* one for each column, and one more for what is left out */
    guint column;     /* the latest that got a value */
    Buffer *value;    /* where the present value goes */

    unsigned depth;                /* of open lists and objects */
    char closers[DEEPEST_NESTING]; /* their closing brackets */
    bool is_first;                 /* the innermost is still empty */

    Buffer printed; /* what the plugin has written with gr_write */
} Record;

Record *record_new(const Schema *schema);
void record_free(Record *record);

/* The calls below report their failures to the task. */

/* Turns to the task's case `index`: begins its record, or takes it up again for a later piece. */
void record_enter(Record *record, Task *task);
/* Ends the record and puts it out, unless more pieces follow. */
void record_leave(Record *record);
/* Puts out the whole record of a case that failed, which began on `line`. */
void record_failure(Record *record, Task *task, uint64_t line, const char *cause);

/* Makes `value` the place for the field `name`, or for the next item of a list. */
void record_place_value(Record *record, const char *name);
void record_close_innermost(Record *record);
void record_end_row(Record *record);
/* Moves the long text of a case in pieces to temporary files, to bound the memory. */
void record_settle(Record *record);

static inline bool record_is_in_list(const Record *record)
{
    return record->depth && record->closers[record->depth - 1] == ']';
}

/* Is the present value a whole CSV cell? Inside a list or an object it would be written as JSON. */
static inline bool record_is_at_cell(const Record *record)
{
    return record->schema->is_table && !record->depth;
}

#endif
