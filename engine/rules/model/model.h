/* A puzzle's rules as a solver holds them. The genre states them through ext/model.h. */
#ifndef ENGINE_RULES_MODEL_MODEL_H
#define ENGINE_RULES_MODEL_MODEL_H

#include "engine/rules/solver/search.h"

#include <gridrun/ext/rules.h>

enum {
    MOST_VALUE = 63
};

/* An integer. With two values it is one atom, and with more an atom for each. */
typedef struct Variable {
    int16_t lowest, highest;
    Literal first;
} Variable;

/* A clue, and the literal under which its rules hold. */
typedef struct Clue {
    gr_clue shown;
    Literal given;
} Clue;

typedef struct Check {
    gr_check_fn function;
    Literal given, condition;
} Check;

typedef enum ClueUse {
    CLUES_FIXED,     /* every clue holds */
    CLUES_SWITCHABLE /* a clue holds while its literal `given` does */
} ClueUse;

typedef struct Model {
    gr_model shared;
    const gr_puzzle *puzzle;
    Workspace *workspace;
    Solver *solver;
    Search *search;             /* after model_search */
    VECTOR(Variable) variables; /* the marks come first */
    int32_t mark_atoms;         /* and their atoms are those below this */
    VECTOR(Check) checks;
    Numbers objections; /* in a check: its clauses, each ended by -1 */
    bool checking;
    bool has_loop;

    ClueUse clue_use;
    VECTOR(Clue) clues; /* if they are switchable */
    Literal *given_at;  /* by a clue's place; ALWAYS until it has a literal */
    gr_list *rooms;     /* by a room's number: its cells */

    /* The rules that are being stated hold where both of these do. */
    Literal given, condition;
    Literal both; /* once model_guard has made a literal for that, or ALWAYS */

    Numbers literals;        /* the argument of the latest rule */
    struct Walker *walker;   /* memory that the rules on regions share */
    struct Runs *runs;       /* the rules of gr_runs */
    struct Domains *domains; /* memory that the filters share */
} Model;

/* Has `rules` state the puzzle's rules. Nothing has been propagated yet. */
Model *model_new(Workspace *workspace, const gr_puzzle *puzzle, void (*rules)(gr_model *model),
                 ClueUse clue_use);
/* The model's search, which also runs its checks. */
Search *model_search(Model *model);

/* The same, once it has tried each mark both ways, which solves most published puzzles, and has
 * restated what is left in the form that suits a long search. */
Search *model_search_after_trials(Model *model);

static inline Model *model_of(gr_model *shared)
{
    return (Model *)shared;
}

/* The literal "this variable has this value". */
static inline Literal variable_is(Variable variable, int32_t value)
{
    if (value < variable.lowest || value > variable.highest)
        return NEVER;
    if (variable.highest - variable.lowest == 1)
        return variable.first ^ (value == variable.lowest);
    return variable.first + 2 * (value - variable.lowest);
}

static inline Literal model_is(const Model *model, int32_t variable, int32_t value)
{
    return variable_is(model->variables.items[variable], value);
}

/* A variable's value, or GR_OPEN. */
static inline int32_t model_value(const Model *model, int32_t index)
{
    const Variable variable = model->variables.items[index];
    for (int32_t value = variable.lowest; value <= variable.highest; value++) {
        if (is_true(model->solver, variable_is(variable, value)))
            return value;
    }
    return GR_OPEN;
}

/* Has the next search start from this answer. */
void model_prefer(const Model *model, const int32_t *answer);
/* Copies every mark. */
void model_read(const Model *model, int32_t *answer);

/* ---- For the files that implement the rules ---- */

/* Reports a fault of the plugin unless the condition holds. */
#define REQUIRE(model, condition, cause)                                                           \
    do {                                                                                           \
        if (G_UNLIKELY(!(condition)))                                                              \
            workspace_fail((model)->workspace, GR_FAILURE, "the plugin's rules " cause);           \
    } while (0)

/* The model behind a call that adds a rule other than a clause. */
Model *model_for_rule(gr_model *shared);
/* Checks a list from the plugin. The result has room for two more, and lasts until the next call.
 */
Literal *model_take_literals(Model *model, gr_list literals);
void model_check_variables(Model *model, gr_list variables);
gr_list model_copy_list(Model *model, gr_list list);
/* A literal that is true where the rule being stated must hold. */
Literal model_guard(Model *model);
/* Adds a clause for the rule being stated. The array must have room for two more. */
void model_add_clause(Model *model, Literal *literals, int32_t count);
void model_begin_rules(Model *model, Literal given);

static inline int32_t literal_for_plugin(Literal literal)
{
    return literal & 1 ? GR_FALSE - atom_of(literal) : GR_TRUE + atom_of(literal);
}

#endif
