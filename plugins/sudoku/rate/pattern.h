/* Intersections, sets and fish have one shape: because some digits are absent from some cells,
 * other candidates are ruled out. They can be listed on any board, which lets a forcing net use
 * them on a board that it only supposes. */
#ifndef SUDOKU_RATE_PATTERN_H
#define SUDOKU_RATE_PATTERN_H

#include "technique.h"

/* Each of some digits in each of some cells. */
struct candidate_block {
    cell_set cells;
    unsigned digits;
};

enum pattern_kind {
    PATTERN_COVER, /* an intersection or a fish */
    PATTERN_HIDDEN_SET,
    PATTERN_NAKED_SET,
};

struct pattern {
    enum pattern_kind kind;
    unsigned bases;  /* the houses in which it is seen */
    unsigned covers; /* PATTERN_COVER: the houses to which the digit is confined */
    struct candidate_block subject, absent, ruled_out;
};

/* Returns true to end the listing. */
typedef bool pattern_visitor(const struct pattern *pattern, void *context);

/* Shows the visitor each pattern of a size that rules out at least one candidate. Returns whether
 * the visitor ended the listing. Intersections have size 1. */
typedef bool pattern_lister(const struct board *board, int size, pattern_visitor *visit,
                            void *context);

pattern_lister rate_list_intersections;
pattern_lister rate_list_hidden_sets;
pattern_lister rate_list_naked_sets;
pattern_lister rate_list_fish;

/* Copies out the first pattern that `list` finds. */
bool rate_first_pattern(const struct board *board, pattern_lister *list, int size,
                        struct pattern *pattern);

/* Makes a pattern the deduction. */
void rate_deduce_pattern(struct solver *solver, const struct pattern *pattern, int tenths,
                         const char *technique);

/* States a pattern as a clause, such as "r1c1 and r1c2 can hold only 3 and 5". */
void rate_say_pattern(struct words *words, const struct pattern *pattern);

#endif
