/* Results as data. A plugin offers this, names each value once, and the host writes JSON or CSV. */
#ifndef GRIDRUN_EXT_DESCRIBE_H
#define GRIDRUN_EXT_DESCRIBE_H

#include "../plugin.h"

#define GR_DESCRIBE_ID "gridrun.describe/1"

/* The host's side, for use in describe. Names are snake_case, and NULL inside a list. `plugin`,
 * `case`, `line`, `status`, `error` and `file` are the host's. Text may hold any bytes: the host
 * makes it safe. In CSV, a list or an object is one cell that holds its JSON. */
typedef struct gr_record {
    uint64_t size;
    void (*null)(gr_task *task, const char *name);
    void (*boolean)(gr_task *task, const char *name, int32_t value);
    void (*integer)(gr_task *task, const char *name, int64_t value);
    /* Rounded to `decimals` places, or with -1 as many as it takes. NaN and infinity are null. */
    void (*real)(gr_task *task, const char *name, double value, int32_t decimals);
    void (*text)(gr_task *task, const char *name, const char *bytes, uint64_t length);
    void (*list)(gr_task *task, const char *name);
    void (*object)(gr_task *task, const char *name);
    /* Closes the innermost list or object. What is open when the case ends is closed then. */
    void (*close)(gr_task *task);
    /* For GR_OUTPUT_TABLE: ends a row and begins another of the same case. The last row needs no
     * ending. A case that describes no value has no row. */
    void (*end_row)(gr_task *task);
} gr_record;

typedef struct gr_describe {
    uint64_t size;
    /* The CSV columns of this run, to NULL; called once, after start. A value under another name is
     * left out, and a column with no value is empty. The array must outlive the run. */
    const char *const *(*columns)(gr_task *task);
    /* Describes case `index`, in place of print and on its terms. The pieces of a case continue one
     * record, so a list that the first piece opens can grow with each. */
    void (*describe)(gr_task *task, const gr_record *record);
} gr_describe;

#endif
