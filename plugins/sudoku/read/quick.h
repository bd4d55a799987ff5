/* The two forms in which large files of classic puzzles come, read without asking what else they
 * could be: nine bare rows, and a line with an id, a rating or a solution beside the puzzle. */
#ifndef SUDOKU_READ_QUICK_H
#define SUDOKU_READ_QUICK_H

#include "item.h"

/* Makes the item the puzzle at the start of `text`, just as the rest of read/ would, or returns
 * false. */
bool quick_read(gr_text text, struct item *item);

#endif
