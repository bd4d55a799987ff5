/* A SAT solver. The host offers this where it was built with CaDiCaL: gr_host_extension.
 *
 * Variables count from 1. A literal is a variable or its negative. With one version of CaDiCaL,
 * the same calls give the same results on every run. Another version may find another of several
 * solutions, or another core; it agrees on whether there is a solution, and on minimise_core.
 */
#ifndef GRIDRUN_EXT_SAT_H
#define GRIDRUN_EXT_SAT_H

#include "../plugin.h"

#define GR_SAT_ID "gridrun.sat/1"

typedef struct gr_formula gr_formula;

typedef struct gr_sat {
    uint64_t size;
    /* An empty formula, for the calling slot alone, which must destroy it. NULL on failure, which
     * has been reported. */
    gr_formula *(*create)(gr_task *task);
    void (*destroy)(gr_formula *formula);

    /* Makes `count` variables with consecutive numbers, and returns the first. */
    int32_t (*variables)(gr_formula *formula, uint64_t count);
    /* At least one of the literals is true. */
    void (*clause)(gr_formula *formula, const int32_t *literals, uint64_t count);
    void (*exactly_one)(gr_formula *formula, const int32_t *literals, uint64_t count);
    void (*at_most)(gr_formula *formula, const int32_t *literals, uint64_t count, uint64_t most);

    /* GR_OK with a solution, GR_UNSOLVABLE, or GR_ERROR once the task is cancelled or memory has
     * run out. Rules may be added between calls. */
    gr_status (*solve)(gr_formula *formula);
    /* Is the literal true in the latest solution? It can be asked until the next one is found. */
    int32_t (*value)(const gr_formula *formula, int32_t literal);
    /* Rules out the latest solution, as told by the `count` variables from `first`, and solves
     * again. GR_UNSOLVABLE after the first solution proves it unique. The assumptions of the latest
     * solve still hold, but the solution stays ruled out under any others too. */
    gr_status (*another)(gr_formula *formula, int32_t first, uint64_t count);

    /* Since 1.1: require GR_ABI_1_1_ID, or check GR_HAS first. */

    /* Solves as if each of the literals were true, without making a rule of them. */
    gr_status (*solve_assuming)(gr_formula *formula, const int32_t *literals, uint64_t count);
    /* After GR_UNSOLVABLE: writes a core, some of the assumptions that are enough to leave no
     * solution, in their given order, and returns their number. `literals` must have room for all
     * the assumptions. After any other result it returns 0. */
    uint64_t (*core)(const gr_formula *formula, int32_t *literals);
    /* After GR_UNSOLVABLE: makes the core one from which no literal can be spared, by dropping each
     * assumption in turn if those that remain still leave no solution. That takes up to one search
     * for each. Returns GR_UNSOLVABLE, or GR_ERROR as solve does. */
    gr_status (*minimise_core)(gr_formula *formula);
} gr_sat;

#endif
