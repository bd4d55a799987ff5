/* A 9x9 with its pencil marks, as players post it when they ask for help. */
#ifndef SUDOKU_READ_PENCIL_H
#define SUDOKU_READ_PENCIL_H

#include "item.h"
#include "line.h"

/* False if the source does not start with pencil marks. The item's end may have moved then. */
bool pencil_read(struct source source, struct item *item);

#endif
