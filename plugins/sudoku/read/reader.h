/* Reads every text format of sudoku, an item at a time. It knows nothing of the host. */
#ifndef SUDOKU_READ_READER_H
#define SUDOKU_READ_READER_H

#include "grid.h"

/* What a file's earlier items say about its later ones. Start with zeros and `box`. */
struct reader {
    struct rules box;         /* the size that the user chose, or zeros */
    bool has_count;           /* a count is in force */
    uint64_t announced, seen; /* cases, by and since that count */
    int last_side;            /* of the latest puzzle, or 0 */
    bool last_was_grid;
    bool follows_grid;        /* with not even a blank line since */
    bool follows_state;       /* the heading of a player's progress in an .sdk file */
    bool is_in_opensudoku;    /* its root element is open */
    bool has_text, has_cases; /* so far: any line that is not blank; any count, puzzle or mistake */
};

/* Reads the item at the start of a source that is not empty, and leaves `after` as the reader would
 * be past it. The caller may also drop the item, and read it again later. */
void reader_next(const struct reader *reader, struct source source, struct item *item,
                 struct reader *after);

/* At the end of the input: makes the item a mistake, once, if it is cut off or was all titles. */
bool reader_check_end(struct reader *reader, struct item *item);

/* How many clean lines of 81 cells the caller may take past the reader, and noting that it did. */
uint64_t reader_room(const struct reader *reader);
void reader_note_lines(struct reader *reader, uint64_t count);

#endif
