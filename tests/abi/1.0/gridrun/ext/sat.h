/* A SAT solver. The host offers this where it was built with CaDiCaL: gr_host_extension.
 *
 * Variables count from 1. A literal is a variable or its negative. The same calls give the same
 * solution on every run.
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
     * again. GR_UNSOLVABLE after the first solution proves it unique. */
    gr_status (*another)(gr_formula *formula, int32_t first, uint64_t count);
} gr_sat;

#endif
