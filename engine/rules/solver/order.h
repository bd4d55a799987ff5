/* Which atom to decide next: the one that took part in the most recent conflicts, with the value
 * that it had last. */
#ifndef ENGINE_RULES_SOLVER_ORDER_H
#define ENGINE_RULES_SOLVER_ORDER_H

#include "solver.h"

typedef struct Choice {
    double activity;
    int32_t place;   /* in the heap, or -1 */
    Literal literal; /* to decide */
} Choice;

typedef struct Order {
    VECTOR(Choice) choices; /* by atom */
    Numbers heap;           /* of atoms, the most active first; it holds every open one */
    double increment;
} Order;

/* Takes in the atoms that the solver has gained. */
void order_update(Order *order, Solver *solver);
/* The literal is about to become open again. */
void order_release(Order *order, Literal literal);
/* Counts the atom as if it had just taken part in so many conflicts. */
void order_bump(Order *order, int32_t atom, double conflicts);
/* Lets later bumps count for more. */
void order_decay(Order *order);
/* ALWAYS if no atom is open. */
Literal order_next(Order *order, const Solver *solver);

#endif
