/* Random rules on a small board, and a plain check of each against a full answer. */
#ifndef TESTS_SOLVER_ORACLE_H
#define TESTS_SOLVER_ORACLE_H

#include <gridrun/ext/rules.h>
#include <stdbool.h>

enum {
    MOST_CELLS = 16,
    MOST_RULES = 6
};

typedef enum Kind {
    CLAUSE,
    COUNT,
    SUM,
    ALL_DIFFERENT,
    DIFFERENT_SUM,
    TABLE,
    AUTOMATON,
    FILTER,
    CHECK,
    CONNECTED,
    REGIONS,
    RUNS,
    ISLANDS,
    KINDS
} Kind;

/* Each cell is paired with the statement "it has `value`". */
typedef struct RandomRule {
    Kind kind;
    int32_t cells[MOST_CELLS], count;
    int32_t value, least, most;
    int32_t numbers[4 * MOST_CELLS], number_count;
    int32_t condition; /* a cell that must have the highest value for the rule to hold, or -1 */
} RandomRule;

typedef struct RandomRules {
    RandomRule rules[MOST_RULES];
    int32_t count;
} RandomRules;

/* The first rule is of this kind. */
RandomRules random_rules(const gr_puzzle *puzzle, Kind kind, gr_random *random);
/* States the rules in `puzzle->data`, each as a clue named after its place there. */
void state_rules(gr_model *model);
bool obeys(const gr_puzzle *puzzle, const RandomRule *rule, const int32_t *answer);

#endif
