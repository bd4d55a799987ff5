/* What the techniques share: the state of one solving, and the form in which they hand back a
 * deduction. */
#ifndef SUDOKU_RATE_TECHNIQUE_H
#define SUDOKU_RATE_TECHNIQUE_H

#include "board.h"
#include "rate.h"
#include "words.h"

/* Either places a digit or removes candidates. */
struct deduction {
    int tenths;
    const char *technique;
    bool is_placement;
    int cell, digit;     /* if it is a placement */
    cell_set removed[9]; /* by digit, if it is not */
};

/* The costly techniques that look at one digit at a time. */
enum digit_search {
    SEARCH_TWO_LINKS,
    SEARCH_THREE_LINKS,
    SEARCH_FOUR_LINKS,
    SEARCH_NISHIO,
    DIGIT_SEARCHES,
};

struct solver {
    struct board board;
    cell_set solution[9]; /* by digit */
    struct deduction found;

    /* Where each digit could go when a search last failed on it. Until that changes, the search
     * would only fail again. */
    cell_set failed_on[DIGIT_SEARCHES][9];
    /* Likewise, the houses that have changed since they had no direct hidden pair, and triple. */
    unsigned unsearched_houses[2];

    struct words *words; /* NULL unless explaining */
    const volatile int *cancel;
    struct chain_graph *graph;
    struct net_store *nets;
};

/* Looks for the simplest use of one technique, and leaves the board as it is. On success it fills
 * `solver->found` and, when explaining, gives its reasons in `solver->words`, up to but without the
 * conclusion. `variant` picks a member of the family, where it has several. */
typedef bool technique_finder(struct solver *solver, int variant);

technique_finder rate_find_hidden_single;
technique_finder rate_find_naked_single;
technique_finder rate_find_direct_intersection;
technique_finder rate_find_intersection;
technique_finder rate_find_direct_hidden_set; /* of 2 or 3 cells */
technique_finder rate_find_hidden_set;        /* of 2 to 4 cells */
technique_finder rate_find_naked_set;         /* of 2 to 4 cells */
technique_finder rate_find_fish;              /* of 2 to 4 lines */
technique_finder rate_find_strong_links;      /* 2 to 4 of them */
technique_finder rate_find_small_wing;        /* with 2 or 3 candidates in the pivot */
technique_finder rate_find_large_wing;        /* of 4 to 7 cells */
technique_finder rate_find_unique_loop;
technique_finder rate_find_bug;
technique_finder rate_find_aligned_exclusion; /* of 2 or 3 cells */
technique_finder rate_find_chain;
technique_finder rate_find_forcing_net; /* by a net_rules */

/* How far a forcing net may reason from its assumption. */
enum net_rules {
    NET_NISHIO,       /* one digit; what is ruled out stays ruled out */
    NET_STATIC,       /* all digits; each fact follows from one other alone */
    NET_DYNAMIC,      /* all digits; what is ruled out stays ruled out */
    NET_DYNAMIC_PLUS, /* also intersections, pairs and X-wings */
};

/* Scratch memory, to be released with free(). NULL when out of memory. */
struct chain_graph *rate_chain_graph_new(void);
struct net_store *rate_net_store_new(void);

/* ---- The order of the techniques, in steps.c ---- */

/* The least that the scale gives to a step beyond these techniques: chains nested within chains. */
enum {
    NESTED_CHAINS_TENTHS = 95
};

void rate_solver_start(struct solver *solver, const uint8_t puzzle[CELL_COUNT],
                       const uint32_t *candidates, const uint8_t solution[CELL_COUNT]);

/* Finds the next step, as a technique_finder does. Leaves out the techniques that could only rate
 * above `ceiling`. After a cancel, the result means nothing. */
bool rate_find_step(struct solver *solver, int ceiling);

/* Carries out `solver->found`. */
void rate_take_step(struct solver *solver);

/* In diagram.c: describes `solver->found`, whose reasons must be in `solver->words`. */
void rate_make_diagram(const struct solver *solver, struct sudoku_diagram *diagram);

/* ---- For the techniques ---- */

static inline bool is_cancelled(const struct solver *solver)
{
    return solver->cancel && __atomic_load_n(solver->cancel, __ATOMIC_RELAXED);
}

static inline void deduce_placement(struct solver *solver, int tenths, const char *technique,
                                    int cell, int digit)
{
    solver->found.tenths = tenths;
    solver->found.technique = technique;
    solver->found.is_placement = true;
    solver->found.cell = cell;
    solver->found.digit = digit;
}

/* Starts a deduction that removes nothing yet. */
static inline void deduce_removal(struct solver *solver, int tenths, const char *technique)
{
    solver->found = (struct deduction){.tenths = tenths, .technique = technique};
}

/* Adds to it whichever of `digits` are candidates in `cells`. */
static inline void also_remove(struct solver *solver, cell_set cells, unsigned digits)
{
    while (digits) {
        int digit = take_bit(&digits);
        solver->found.removed[digit] |= cells & solver->board.cells_with[digit];
    }
}

#endif
