/* The forms in which puzzles and answers are written down. Each reader reports what is wrong, and
 * then returns NULL or false. Each writer appends to `out`. */
#ifndef ENGINE_RULES_FORMS_FORMS_H
#define ENGINE_RULES_FORMS_FORMS_H

#include "../rules.h"

#include <gridrun/scan.h>

enum {
    HIGHEST_MARK = 63,
    LARGEST_CLUE = 1000000,
    TOKEN_SIZE = 16
};

/* The letters of GR_NORTH to GR_WEST. */
#define WAY_LETTERS "nesw"

/* ---- clues.c: puts clues on a board, and checks them. `at` is their place in the input. ---- */

/* `own`, unless `text` names another genre and the run may mix them. */
const Genre *clues_genre_for(gr_task *task, const Genre *own, gr_text text);
/* Why the genre can have no board of this size, as a new string; or NULL. */
char *clues_size_fault(const Genre *genre, int64_t rows, int64_t columns);
gr_puzzle *clues_new_puzzle(gr_task *task, const Genre *genre, int64_t rows, int64_t columns,
                            const char *at);
/* `clue` is a number, a symbol or GR_EMPTY. */
bool clues_set(gr_task *task, gr_puzzle *puzzle, int32_t cell, int32_t clue, const char *at);
/* Makes the cell a wall. Either sum may be GR_EMPTY. */
bool clues_set_sums(gr_task *task, gr_puzzle *puzzle, int32_t cell, int32_t down, int32_t across,
                    const char *at);
bool clues_add_outside(gr_task *task, gr_puzzle *puzzle, int32_t rim, int32_t index, int32_t number,
                       const char *at);
bool clues_set_number(gr_task *task, gr_puzzle *puzzle, int64_t number, const char *at);

/* The rims that have clues, in the order in which every form lists them, up to GR_NOWHERE. */
const int32_t *clues_rims(const gr_genre *genre);

static inline int32_t clues_rim_length(const gr_puzzle *puzzle, int32_t rim)
{
    return rim % 2 ? puzzle->rows : puzzle->columns;
}

/* The most numbers that the list of a line can have. */
static inline int32_t clues_list_capacity(const gr_puzzle *puzzle, int32_t rim)
{
    return (clues_rim_length(puzzle, rim + 1) + 1) / 2;
}

static inline bool clues_has_symbol(const gr_genre *genre, int32_t clue)
{
    return clue < 0 && gr_is_one_of((char)-clue, genre->symbols);
}

/* Numbers the regions from 0, by their first cells, and returns how many there are. Neighbours are
 * in one region where the mark of their side in `borders` is 0. */
int32_t clues_find_regions(const gr_puzzle *puzzle, const int32_t *borders, int32_t *regions);

/* ---- lines.c: rows of tokens, from the input or from memory ---- */

typedef struct Lines {
    gr_task *task;
    bool is_in_memory;
    gr_text rest;         /* if so, what is unread */
    bool is_quiet;        /* a fault is not reported, */
    const char *fault;    /* but its place is kept here */
    bool comma_is_data;   /* as in sums */
    bool is_at_next_case; /* after a fault: nothing of this case is left to skip */
} Lines;

/* Returns false. */
G_GNUC_PRINTF(3, 4) bool lines_fail(Lines *lines, const char *at, const char *format, ...);
/* The next line, which is number `index` from 0 of `count` lines of `what`: "rows". It is empty on
 * failure. A header after a blank line is the next puzzle's, unless a line of two tokens `fits`. */
gr_text lines_next(Lines *lines, int32_t index, int32_t count, const char *what, bool fits);
/* The same, for a line that must have `length` tokens. */
gr_text lines_next_row(Lines *lines, int32_t index, int32_t count, const char *what,
                       int32_t length);
/* It is empty only at the line's end. */
gr_text lines_take_token(const Lines *lines, gr_text *line);
/* The token's value, which stops at INT32_MAX; -1 if it is not all digits. */
int32_t lines_number(gr_text token);

/* ---- plain.c ---- */

gr_puzzle *plain_read(Lines *lines, const Genre *genre);
void plain_write(GString *out, const gr_puzzle *puzzle);

/* ---- answer.c ---- */

/* Is a cell's mark a number? If it is no letter either, the cell has only its sides. */
static inline bool answer_has_numbers(const gr_genre *genre)
{
    return !genre->letters && (genre->highest || genre->edges == GR_EDGES_NONE);
}

/* Is the answer no more than a division into regions? */
static inline bool answer_has_regions(const gr_genre *genre)
{
    return genre->edges == GR_EDGES_BORDERS && !genre->letters && !genre->highest;
}

/* An answer of which nothing is known, in the task's memory. */
int32_t *answer_new(gr_task *task, const gr_puzzle *puzzle);
/* Is all known that the cell's token tells? */
bool answer_knows(const gr_puzzle *puzzle, const int32_t *answer, int32_t cell);
/* Copies that much of one cell. */
void answer_copy_cell(const gr_puzzle *puzzle, int32_t *to, const int32_t *from, int32_t cell);
int32_t *answer_read(Lines *lines, const gr_puzzle *puzzle);
void answer_write(GString *out, const gr_puzzle *puzzle, const int32_t *answer);

/* ---- link.c: the addresses of puzz.link and pzv.jp ---- */

typedef struct Address {
    gr_text whole;
    gr_text name; /* of the genre */
    gr_text rest; /* what follows that */
} Address;

/* Finds the first address in a line. */
bool link_find(gr_text line, Address *address);
bool link_names_genre(const Address *address, const gr_genre *genre);
gr_puzzle *link_read(gr_task *task, const Genre *genre, const Address *address);
/* Returns why the puzzle has no address, and then appends nothing; or NULL. */
const char *link_write(GString *out, const gr_puzzle *puzzle);

/* ---- game.c and json.c: both return NULL with no fault if something else comes next ---- */

/* The game that a link in the line names; empty if there is none. */
gr_text game_name_in(gr_text line);
gr_puzzle *game_read(gr_task *task, const Genre *genre);
gr_puzzle *json_read(gr_task *task, const Genre *genre);

/* ---- look.c: a genre's looks, or else the usual ones ---- */

/* `words` is NULL for a mark that is only its letter, as is `text` for a letter that is no text. */
gr_look look_of_mark(const gr_genre *genre, int32_t mark);
gr_look look_of_symbol(const gr_genre *genre, int32_t symbol);

#endif
