/* OpenSudoku's XML: a collection of puzzles, or the app's export of saved games. */
#ifndef SUDOKU_READ_OPENSUDOKU_H
#define SUDOKU_READ_OPENSUDOKU_H

#include "item.h"

/* The parser of one element at the top level, or of one comment or declaration there. */
struct opensudoku;

enum opensudoku_state {
    OPENSUDOKU_OPEN,
    OPENSUDOKU_ENDED,
    OPENSUDOKU_BROKEN /* so that no later game can be told from another */
};

bool opensudoku_starts_here(gr_text text);

struct opensudoku *opensudoku_new(struct rules box);
void opensudoku_free(struct opensudoku *parser);

/* Parses `text` up to the first game or message in it, and else to its end or to that of the
 * element. An empty text is the end of the input. It gives the same item until that is taken. */
const struct item *opensudoku_peek(struct opensudoku *parser, gr_text text);

/* Takes the item, and says how the XML stands after it. */
enum opensudoku_state opensudoku_take(struct opensudoku *parser);

#endif
