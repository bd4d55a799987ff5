/* The host's side of ext/book.h: numbers the puzzles, and checks that they can be published. */
#ifndef ENGINE_RENDER_DRAW_BOOK_H
#define ENGINE_RENDER_DRAW_BOOK_H

#include "board.h"

#include "engine/host/task.h"

typedef struct Book Book;

Book *book_new(uint64_t first_number);
void book_free(Book *book);

/* Makes the task's case the book's latest puzzle, and warns if it is not fit to print. */
void book_add(Book *book, Task *task, const gr_book_entry *entry);
/* If the book has not yet stated the latest puzzle's rules, makes `board` a section that does. */
bool book_make_section(Book *book, Board *board);
/* Gives a board of the latest puzzle its title. */
void book_give_title(const Book *book, Board *board);

#endif
