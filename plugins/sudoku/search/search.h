/* Solving, counting and listing classic 9x9 sudoku.
 *
 * A grid is 81 bytes in row order. A cell whose low four bits are 1 to 9 is a given, and any other
 * is empty. So numbers (0 for empty) and checked text (`.` or `0`) are both grids as they stand.
 *
 * Solutions are ordered as their lines of text are; "least" means first in that order. Except under
 * SUDOKU_GOAL_ANY, no result depends on the vector level or on how puzzles are cut into batches.
 */
#ifndef SUDOKU_SEARCH_SEARCH_H
#define SUDOKU_SEARCH_SEARCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SUDOKU_SEARCH_CELLS = 81
};

/* One thread's working memory. */
typedef struct sudoku_search sudoku_search;

typedef enum sudoku_search_status {
    SUDOKU_SEARCH_DONE,
    SUDOKU_SEARCH_CANCELLED, /* the results are incomplete; the search can be used again */
    SUDOKU_SEARCH_NO_MEMORY, /* likewise */
} sudoku_search_status;

typedef enum sudoku_goal {
    SUDOKU_GOAL_UNIQUE,  /* tell none, one and several apart; of several, give the least */
    SUDOKU_GOAL_ANY,     /* stop at any solution: the verdict is never SUDOKU_VERDICT_SEVERAL */
    SUDOKU_GOAL_VERDICT, /* tell none, one and several apart; write no solution */
} sudoku_goal;

/* Conflicting givens have no solution. */
enum {
    SUDOKU_VERDICT_NONE,
    SUDOKU_VERDICT_ONE,
    SUDOKU_VERDICT_SEVERAL
};

/* Puzzles and the room for their answers, which must not overlap them. Only the 81 bytes of each
 * grid are touched, so with a stride of 82 both can be lines of text. */
typedef struct sudoku_search_batch {
    sudoku_goal goal;
    size_t count; /* any number; thousands at a time are fastest */
    const uint8_t *puzzles;
    size_t puzzle_stride; /* bytes from one puzzle to the next, 81 or more */
    uint8_t *solutions;   /* unspecified for a puzzle with none; unused by SUDOKU_GOAL_VERDICT */
    size_t solution_stride;
    uint8_t zero;      /* 0 to write solutions as numbers, '0' to write them as text */
    uint8_t *verdicts; /* a SUDOKU_VERDICT_* for each puzzle */
} sudoku_search_batch;

/* Takes a solution as numbers, valid during the call. Returns false to end the listing. */
typedef bool sudoku_search_visitor(void *context, const uint8_t *solution);

/* `level` is 0 (portable), 1 (AVX2) or 2 (AVX-512), and the CPU must have it. This is cheap: the
 * large buffers wait for the first large batch. Returns NULL when out of memory. */
sudoku_search *sudoku_search_new(int level);
void sudoku_search_free(sudoku_search *search);

/* Has later calls ask `is_cancelled`, many times a millisecond, whether to give up. */
void sudoku_search_watch(sudoku_search *search, bool (*is_cancelled)(void *context), void *context);

sudoku_search_status sudoku_search_solve(sudoku_search *search, const sudoku_search_batch *batch);

/* Sets counts[k] to the number of solutions of puzzle k, or to `limit` if that is less. */
sudoku_search_status sudoku_search_count(sudoku_search *search, const uint8_t *puzzles,
                                         size_t puzzle_stride, size_t puzzle_count, uint64_t limit,
                                         uint64_t *counts);

/* Splits a puzzle into parts, which are grids with more givens, so that each of its solutions
 * solves exactly one part. Writes at most `most` parts, 81 bytes apart, and returns their number.
 * That is 0 unless a quick try finds so many solutions that counting them may be worth sharing. */
size_t sudoku_search_split(const uint8_t *puzzle, uint8_t *parts, size_t most);

/* Sets `count` to the number of solutions of some parts together, or to `limit` once the puzzle is
 * known to have that many. The threads that count one puzzle's parts share `progress`, which starts
 * at 0. There may be up to 1,024 parts. */
sudoku_search_status sudoku_search_count_parts(sudoku_search *search, const uint8_t *parts,
                                               size_t part_count, uint64_t limit,
                                               _Atomic uint64_t *progress, uint64_t *count);

/* Visits the solutions from the least upwards. */
sudoku_search_status sudoku_search_list(sudoku_search *search, const uint8_t *puzzle,
                                        sudoku_search_visitor *visit, void *context);

/* How many whole lines at the start of `text` are exactly 81 of `.0123456789` and a line feed.
 * Those lines can be a batch's puzzles with no copying. */
size_t sudoku_search_clean_lines(int level, const char *text, size_t size);

#endif
