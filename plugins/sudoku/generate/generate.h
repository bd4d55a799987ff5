/* Making the puzzles that the options ask for. */
#ifndef SUDOKU_GENERATE_GENERATE_H
#define SUDOKU_GENERATE_GENERATE_H

#include "../modes/scratch.h"

#include <gridrun/random.h>

enum {
    GENERATE_ATTEMPTS_A_ROUND = 1024
};

/* These fill `puzzles`, and the work's solutions, verdicts and ratings. They report the puzzles
 * that cannot be made. The second makes one puzzle of any kind but the classic 9x9. */
void generate_classic(Scratch *scratch, Work *work, uint8_t *puzzles);
void generate_general(Scratch *scratch, Work *work, uint8_t *puzzle);

/* Empties two cells of a puzzle, which may be the same, if the work's solution is then still its
 * only one. The givens stay if the proof meets `most_dead_ends`, unless that is 0. */
void generate_try_removing(Scratch *scratch, const Work *work, uint8_t *puzzle, const int cells[2],
                           long most_dead_ends);

/* In layout.c. Turns the boxes into a jigsaw's regions that the solution also fits. False if too
 * few cells moved. */
bool generate_regions(const struct rules *boxed, const uint8_t *solution, uint8_t *regions,
                      gr_random *random);

/* The first gives each cell of the work's solution a cage of its own. The second merges the cages
 * of the work's rules as far as its level allows. */
void generate_single_cages(const Work *work, struct cages *cages);
void generate_merge_cages(Scratch *scratch, const Work *work, struct cages *cages,
                          gr_random *random);

/* Reports each case of the task that has no puzzle after so many attempts. */
void generate_report_unmet(gr_task *task, uint64_t attempts);

/* Takes a random one out of a list of cells that is not empty. */
static inline int generate_draw(gr_random *random, int *cells, uint32_t *count)
{
    int *drawn = &cells[gr_random_below(random, *count)];
    const int cell = *drawn;
    *drawn = cells[--*count];
    return cell;
}

#endif
