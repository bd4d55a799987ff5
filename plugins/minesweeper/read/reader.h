/* Turns the input into jobs, whatever its format. */
#ifndef MINESWEEPER_READ_READER_H
#define MINESWEEPER_READ_READER_H

#include <gridrun/plugin.h>

#include <stdbool.h>

enum {
    FIELD_MOST_ROWS = 1000000000,
    FIELD_MOST_COLUMNS = 10000000,
};

/* The rows that a header announced, and how far they have been read. */
struct grid {
    const char *noun;  /* "field" or "position" */
    const char *order; /* of the numbers in its size, for messages */
    const char *symbols;
    uint64_t rows, columns;
    uint64_t rows_read;
    char safe_mark; /* see marks.h; 0 until it is known, and '.' for a position */
    bool compact;   /* its first row had no separators */
};

enum input_kind {
    INPUT_UNSEEN,
    INPUT_TEXT,
    INPUT_SPENT, /* a binary file, whose one field has been read */
};

struct reader {
    enum input_kind input;
    bool in_header;   /* an error now is on the case's first line */
    struct grid grid; /* the latest */
    char *last_rows;  /* of the latest piece of a field, two at most; from malloc */
};

/* The slots of these names. */
gr_status reader_parse(gr_task *task);
gr_status reader_recover(gr_task *task);
int32_t reader_recognise(gr_text bytes, gr_text text);

/* ---- The parts of the reader ---- */

/* The next `count` rows of a grid, each with '\n' and nothing else, padded for the hint kernel and
 * in the task's memory. NULL on failure. */
char *read_rows(gr_task *task, struct grid *grid, uint64_t count);

/* After a grid's last row: fails the case if another is at hand. It never waits for one. */
gr_status check_grid_ends(gr_task *task, const struct grid *grid);
gr_status report_surplus_row(gr_task *task, const struct grid *grid, gr_text line);

/* After a failure: passes over what is left of the grid's rows. */
void skip_rows(gr_task *task, struct grid *grid);

/* Makes the task the field whose grid is the reader's, or its next piece. */
gr_status read_field(gr_task *task);

/* Makes the task the position whose grid is the reader's. `meanings` maps each of the
 * grid's symbols to a cell. */
gr_status read_position(gr_task *task, int64_t mines, const uint8_t *meanings);

/* Whether a file that starts with these bytes is an .mbf. */
bool mbf_recognise(gr_text head);

/* Makes the task the field of the run's input, or returns GR_END if that is no .mbf. */
gr_status read_mbf(gr_task *task);

#endif
