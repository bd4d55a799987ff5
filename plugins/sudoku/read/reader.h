/* Reads the forms of sudoku that do not declare their format, an item at a time. It knows nothing
 * of the host. */
#ifndef SUDOKU_READ_READER_H
#define SUDOKU_READ_READER_H

#include "grid.h"

/* What a file's earlier items say about its later ones. Start with zeros, `box` and
 * `wants_progress`. */
struct reader {
    struct rules box;         /* the size that the user chose, or zeros */
    bool wants_progress;      /* the digits that a player has entered below a grid */
    bool has_count;           /* a count is in force */
    uint64_t announced, seen; /* cases, by and since that count */
    int last_side;            /* of the latest puzzle, or 0 */
    bool last_was_grid;
    bool follows_grid;        /* with not even a blank line since */
    bool follows_stars;       /* the top of Simple Sudoku's frame */
    bool follows_state;       /* the heading of a player's progress in an .sdk file */
    bool has_text, has_cases; /* so far: any line that is not blank; any count, puzzle or mistake */
};

/* Reads the item at the start of a source that is not empty, and leaves `after` as the reader would
 * be past it. The caller may also drop the item, and read it again later. */
void reader_next(const struct reader *reader, struct source source, struct item *item,
                 struct reader *after);

/* Counts an item that another format gave. It may get a warning. */
void reader_note(struct reader *reader, struct item *item);

/* For the item on a last line that has no line end: warns if it looks like what is left of a
 * puzzle. `before` is the reader as it was before the item. */
void reader_check_last_line(const struct reader *before, gr_text line, struct item *item);

/* At the end of the input: makes the item a mistake, once, if it is cut off or was all titles. */
bool reader_check_end(struct reader *reader, struct item *item);

/* How many clean lines of 81 cells the caller may take past the reader, and noting that it did. */
uint64_t reader_room(const struct reader *reader);
void reader_note_lines(struct reader *reader, uint64_t count);

#endif
