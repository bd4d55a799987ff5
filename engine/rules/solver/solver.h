/* A clause-learning solver that also takes rules written as code.
 *
 * An atom is true, false or open, and a literal is an atom or its negation. Deciding a literal
 * begins a level; propagation then puts all that the clauses and rules imply on the trail. A rule
 * that is code says why it implied a literal only when a conflict is traced through it, so counts,
 * sums and connectivity need no encoding as clauses. The method is lazy clause generation
 * (Ohrimenko, Stuckey and Codish, 2009).
 *
 * No call here returns a failure: when memory runs out or the task is cancelled, it jumps to the
 * workspace's exit.
 */
#ifndef ENGINE_RULES_SOLVER_SOLVER_H
#define ENGINE_RULES_SOLVER_SOLVER_H

#include "workspace.h"

/* Twice the atom's number, plus 1 for its negation. Atom 0 is always true. */
typedef int32_t Literal;
enum {
    ALWAYS = 0,
    NEVER = 1
};

enum {
    FULL_SIGHT = G_MAXINT32
};

static inline Literal negate(Literal literal)
{
    return literal ^ 1;
}

static inline int32_t atom_of(Literal literal)
{
    return literal >> 1;
}

typedef struct Solver Solver;
typedef struct Rule Rule;

/* A clause, rule or list in the solver's tables, with one of these kinds in its low bits. */
typedef enum SourceKind {
    BY_NOTHING, /* a decision, or a fact whose cause nobody will ask for */
    BY_PAIR,    /* a clause of two literals; `detail` is the other */
    BY_CLAUSE,
    BY_AT_MOST_ONE, /* only in watches; `detail` is the watched literal's place in the list */
    BY_RULE,        /* `detail` is the rule's own */
    BY_NOTICE,      /* only in watches: the rule wants to hear of each such literal at once */
    BY_EXPLANATION  /* only in causes: what a rule gave as its reason */
} SourceKind;

/* Why a literal is true, or whom to tell when it becomes so. */
typedef struct Source {
    uint32_t which;
    int32_t detail;
} Source;

static inline Source source_new(SourceKind kind, int32_t index, int32_t detail)
{
    return (Source){(uint32_t)index << 3 | kind, detail};
}

static inline SourceKind source_kind(Source source)
{
    return (SourceKind)(source.which & 7);
}

static inline int32_t source_index(Source source)
{
    return (int32_t)(source.which >> 3);
}

/* The functions that return bool return false for a conflict. */
typedef struct RuleKind {
    /* Implies what follows. It is called once at first, and then whenever the rule was woken. */
    bool (*propagate)(Solver *solver, Rule *rule);
    /* Hears of a literal that was watched with solver_notice. */
    bool (*notice)(Solver *solver, Rule *rule, int32_t detail);
    /* Calls solver_because with literals that were true before this position of the trail, and
     * that imply what the rule implied with `detail`. */
    void (*explain)(Solver *solver, Rule *rule, int32_t detail, int32_t position);
    bool slow;       /* it waits until the other rules are done */
    bool idempotent; /* what it implies need not wake it */
    bool looks_far;  /* it may find more when the solver is not hasty, or sees further */
} RuleKind;

/* The first member of every rule. */
struct Rule {
    const RuleKind *kind;
    Rule *next; /* in its queue */
    int32_t index;
    bool queued;
};

typedef struct RuleQueue {
    Rule *first, *last;
} RuleQueue;

/* It lies in `Solver.clauses`, followed by its literals. The first two are watched. */
typedef struct Clause {
    int32_t count;
    int32_t glue; /* of a learnt clause: over how many levels it was spread; else 0 */
    int32_t used; /* the number of the latest conflict in which it took part */
    Literal literals[];
} Clause;

typedef struct Assignment {
    Source cause;
    int32_t level, position;
} Assignment;

typedef struct Change {
    int32_t *place, before;
} Change;

/* Where a level begins. */
typedef struct Level {
    int32_t trail, changes;
} Level;

typedef VECTOR(Source) Watches;

struct Solver {
    Workspace *workspace;
    int32_t atoms, atom_capacity;
    int8_t *values;          /* by literal: 1 true, -1 false, 0 open */
    Watches *watches;        /* by the literal that becomes true */
    Assignment *assignments; /* by atom */
    Literal *trail;
    int32_t trail_count, propagated;
    VECTOR(Level) levels;
    VECTOR(Change) changes;

    Numbers clauses;      /* each a Clause */
    Numbers lists;        /* for at most one: a count, and then the literals */
    Numbers explanations; /* each is ALWAYS, and then literals that were false */
    VECTOR(Rule *) rules;
    RuleQueue queues[2]; /* the quick rules and the slow ones */

    bool unsolvable; /* there was a conflict with no decision */
    bool learning;   /* causes may be asked for */
    bool hasty;      /* rules leave out what is costly to find */
    bool in_rounds;  /* implied literals wait in `next_round` */
    int32_t sight;   /* the most cells or edges that a rule may follow along a region or a path */
    Numbers next_round;
    Literal conflict; /* it is false, but `conflict_cause` implies it */
    Source conflict_cause;
};

/* ---- Building: all before the first propagation, but for atoms and clauses at level 0 ---- */

Solver *solver_new(Workspace *workspace, int32_t expected_atoms);
/* Returns the positive literal of the first. */
Literal solver_new_atoms(Solver *solver, int32_t count);
/* It may reorder the literals. */
void solver_add_clause(Solver *solver, Literal *literals, int32_t count);
void solver_add_at_most_one(Solver *solver, const Literal *literals, int32_t count);
/* A zeroed rule of `size` bytes. */
void *solver_add_rule(Solver *solver, const RuleKind *kind, size_t size);
/* Watches a clause whose first two literals are the last to become false. */
Source solver_attach(Solver *solver, const Literal *literals, int32_t count, int32_t glue);

#define ADD_CLAUSE(solver, ...)                                                                    \
    solver_add_clause(solver, (Literal[]){__VA_ARGS__},                                            \
                      sizeof((Literal[]){__VA_ARGS__}) / sizeof(Literal))

static inline void solver_add_watch(Solver *solver, Literal literal, Source source)
{
    VECTOR_PUSH(solver->workspace, solver->watches[literal], source);
}

/* Wakes the rule whenever the literal becomes true. */
static inline void solver_watch(Solver *solver, Literal literal, const Rule *rule)
{
    if (!solver->values[literal])
        solver_add_watch(solver, literal, source_new(BY_RULE, rule->index, 0));
}

/* Calls the rule's `notice` whenever the literal becomes true, or at first if it is so already. */
static inline void solver_notice(Solver *solver, Literal literal, const Rule *rule, int32_t detail)
{
    if (solver->values[literal] >= 0)
        solver_add_watch(solver, literal, source_new(BY_NOTICE, rule->index, detail));
}

static inline Clause *solver_clause(const Solver *solver, int32_t index)
{
    return (Clause *)(solver->clauses.items + index);
}

/* ---- The trail ---- */

static inline bool is_true(const Solver *solver, Literal literal)
{
    return solver->values[literal] > 0;
}

static inline bool is_false(const Solver *solver, Literal literal)
{
    return solver->values[literal] < 0;
}

static inline bool is_open(const Solver *solver, Literal literal)
{
    return solver->values[literal] == 0;
}

static inline int32_t position_of(const Solver *solver, Literal literal)
{
    return solver->assignments[atom_of(literal)].position;
}

/* Was it true before this position of the trail? */
static inline bool was_true(const Solver *solver, Literal literal, int32_t position)
{
    return is_true(solver, literal) && position_of(solver, literal) < position;
}

static inline void solver_assign(Solver *solver, Literal literal, Source cause)
{
    solver->values[literal] = 1;
    solver->values[negate(literal)] = -1;
    solver->assignments[atom_of(literal)] =
        (Assignment){cause, solver->levels.count, solver->trail_count};
    solver->trail[solver->trail_count++] = literal;
}

/* Makes the literal true. False for a conflict. */
static inline bool solver_imply(Solver *solver, Literal literal, Source cause)
{
    if (is_open(solver, literal)) {
        if (G_UNLIKELY(solver->in_rounds))
            VECTOR_PUSH(solver->workspace, solver->next_round, literal);
        else
            solver_assign(solver, literal, cause);
    } else if (is_false(solver, literal)) {
        solver->conflict = literal;
        solver->conflict_cause = cause;
        return false;
    }
    return true;
}

/* The same with no cause. */
static inline bool solver_suppose(Solver *solver, Literal literal)
{
    return solver_imply(solver, literal, source_new(BY_NOTHING, 0, 0));
}

static inline void solver_begin_level(Solver *solver)
{
    VECTOR_PUSH(solver->workspace, solver->levels,
                ((Level){solver->trail_count, solver->changes.count}));
}

/* False for a conflict, after which the caller must backtrack. */
bool solver_propagate(Solver *solver);
/* The same, but it stops after so many rounds. A round draws only on the rounds before it. */
bool solver_propagate_rounds(Solver *solver, int32_t rounds);
/* Undoes the levels above this one. */
void solver_backtrack(Solver *solver, int32_t level);

/* Wakes the rules that look far. */
void solver_look_again(Solver *solver);
/* Sets `sight` until the latest level is undone. */
void solver_set_sight(Solver *solver, int32_t sight);

/* ---- For rules ---- */

void solver_wake(Solver *solver, Rule *rule);

/* Implies a literal that the rule's `explain` will account for. */
static inline bool rule_imply(Solver *solver, const Rule *rule, Literal literal, int32_t detail)
{
    return solver_imply(solver, literal, source_new(BY_RULE, rule->index, detail));
}

/* Sets a rule's own state so that backtracking restores it. */
static inline void solver_change(Solver *solver, int32_t *place, int32_t value)
{
    if (solver->levels.count)
        VECTOR_PUSH(solver->workspace, solver->changes, ((Change){place, *place}));
    *place = value;
}

/* Will the cause of what is implied now ever be asked for? */
static inline bool solver_wants_causes(const Solver *solver)
{
    return solver->learning && solver->levels.count;
}

/* Begins an explanation, for a rule that gives its cause at once. solver_because adds to it. */
static inline Source solver_begin_explanation(Solver *solver)
{
    if (!solver_wants_causes(solver))
        return source_new(BY_NOTHING, 0, 0);
    VECTOR_PUSH(solver->workspace, solver->explanations, ALWAYS);
    return source_new(BY_EXPLANATION, solver->explanations.count, 0);
}

/* Adds a true literal to the latest explanation. */
static inline void solver_because(Solver *solver, Literal literal)
{
    if (solver_wants_causes(solver) && solver->assignments[atom_of(literal)].level)
        VECTOR_PUSH(solver->workspace, solver->explanations, negate(literal));
}

#endif
