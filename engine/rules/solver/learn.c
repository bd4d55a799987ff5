#include "learn.h"

enum {
    UNMARKED,
    IN_CLAUSE, /* or implied by those that are */
    NOT_IMPLIED
};

enum {
    MOST_DEPTH = 30, /* of the search for literals that the others imply */
    KEPT_GLUE = 3    /* a clause over so few levels is never forgotten */
};

void learner_update(Learner *learner, Solver *solver)
{
    order_update(&learner->order, solver);
    while (learner->marks.count < solver->atoms)
        VECTOR_PUSH(solver->workspace, learner->marks, UNMARKED);
}

void learner_backtrack(Learner *learner, Solver *solver, int32_t level)
{
    if (solver->levels.count <= level)
        return;
    for (int32_t i = solver->levels.items[level].trail; i < solver->trail_count; i++)
        order_release(&learner->order, solver->trail[i]);
    solver_backtrack(solver, level);
}

static int32_t level_of(const Solver *solver, Literal literal)
{
    return solver->assignments[atom_of(literal)].level;
}

/* Has a rule spell out the cause that it gave. */
static void spell_out(Solver *solver, Source *cause, int32_t position)
{
    if (source_kind(*cause) != BY_RULE)
        return;
    Rule *rule = solver->rules.items[source_index(*cause)];
    const Source explanation = solver_begin_explanation(solver);
    rule->kind->explain(solver, rule, cause->detail, position);
    *cause = explanation;
}

/* Literal `i` of a cause that is spelled out, or ALWAYS past its end. They are false, but for the
 * implied literal itself, which may be among them. */
static inline Literal cause_literal(const Solver *solver, Source cause, int32_t i)
{
    const int32_t index = source_index(cause);
    if (source_kind(cause) == BY_PAIR)
        return i == 0 ? cause.detail : ALWAYS;
    if (source_kind(cause) == BY_CLAUSE)
        return i < solver_clause(solver, index)->count ? solver_clause(solver, index)->literals[i]
                                                       : ALWAYS;
    const bool has_more =
        source_kind(cause) == BY_EXPLANATION && index + i < solver->explanations.count;
    return has_more ? solver->explanations.items[index + i] : ALWAYS;
}

static Source cause_of(Solver *solver, Literal literal)
{
    Assignment *assignment = &solver->assignments[atom_of(literal)];
    spell_out(solver, &assignment->cause, assignment->position);
    return assignment->cause;
}

static void mark(Learner *learner, Solver *solver, Literal literal, int32_t value)
{
    learner->marks.items[atom_of(literal)] = value;
    VECTOR_PUSH(solver->workspace, learner->marked, atom_of(literal));
}

static bool needs_mark(const Learner *learner, const Solver *solver, Literal literal)
{
    return learner->marks.items[atom_of(literal)] == UNMARKED && level_of(solver, literal) > 0;
}

static void clear_marks(Learner *learner)
{
    while (learner->marked.count)
        learner->marks.items[learner->marked.items[--learner->marked.count]] = UNMARKED;
}

/* Adds a false literal to the clause. Returns 1 if it is of the latest level, where the clause is
 * still to be traced back, and keeps it in the marks alone. */
static int32_t gather(Learner *learner, Solver *solver, Literal literal)
{
    if (!needs_mark(learner, solver, literal))
        return 0;
    mark(learner, solver, literal, IN_CLAUSE);
    order_bump(&learner->order, atom_of(literal), 1);
    if (level_of(solver, literal) == solver->levels.count)
        return 1;
    VECTOR_PUSH(solver->workspace, learner->clause, literal);
    return 0;
}

static int32_t gather_cause(Learner *learner, Solver *solver, Source cause)
{
    if (source_kind(cause) == BY_CLAUSE)
        solver_clause(solver, source_index(cause))->used = learner->conflicts;
    int32_t to_trace = 0;
    for (Literal literal, i = 0; (literal = cause_literal(solver, cause, i)) != ALWAYS; i++)
        to_trace += gather(learner, solver, literal);
    return to_trace;
}

/* Replaces literals of the latest level by their causes until one is left, which goes first. */
static void trace_conflict(Learner *learner, Solver *solver)
{
    learner->clause.count = 0;
    VECTOR_PUSH(solver->workspace, learner->clause, ALWAYS);
    int32_t to_trace = gather(learner, solver, solver->conflict) +
                       gather_cause(learner, solver, solver->conflict_cause);
    for (int32_t position = solver->trail_count - 1;; position--) {
        const Literal literal = solver->trail[position];
        if (learner->marks.items[atom_of(literal)] == UNMARKED)
            continue;
        learner->clause.items[0] = negate(literal);
        if (--to_trace == 0)
            return;
        to_trace += gather_cause(learner, solver, cause_of(solver, literal));
    }
}

/* Do the other literals of the clause imply this one? */
static bool is_implied(Learner *learner, Solver *solver, Literal literal, int32_t depth)
{
    const Assignment *assignment = &solver->assignments[atom_of(literal)];
    const SourceKind kind = source_kind(assignment->cause);
    if (kind == BY_NOTHING || depth > MOST_DEPTH ||
        learner->level_seen.items[assignment->level] != learner->conflicts ||
        (kind == BY_RULE && solver->rules.items[source_index(assignment->cause)]->kind->slow))
        return false;
    const Source cause = cause_of(solver, literal);
    for (Literal other, i = 0; (other = cause_literal(solver, cause, i)) != ALWAYS; i++) {
        if (atom_of(other) == atom_of(literal))
            continue;
        if (needs_mark(learner, solver, other))
            mark(learner, solver, other,
                 is_implied(learner, solver, other, depth + 1) ? IN_CLAUSE : NOT_IMPLIED);
        if (learner->marks.items[atom_of(other)] == NOT_IMPLIED)
            return false;
    }
    return true;
}

/* Drops the implied literals, and puts the one of the highest level second. Returns the glue. */
static int32_t shorten(Learner *learner, Solver *solver)
{
    Literal *literals = learner->clause.items;
    while (learner->level_seen.count <= solver->levels.count)
        VECTOR_PUSH(solver->workspace, learner->level_seen, 0);
    int32_t glue = 0, kept = 1;
    for (int32_t i = 0; i < learner->clause.count; i++) {
        int32_t *seen = &learner->level_seen.items[level_of(solver, literals[i])];
        glue += *seen != learner->conflicts;
        *seen = learner->conflicts;
    }
    for (int32_t i = 1; i < learner->clause.count; i++) {
        const Literal literal = literals[i];
        if (is_implied(learner, solver, literal, 0))
            continue;
        const bool highest = kept > 1 && level_of(solver, literal) > level_of(solver, literals[1]);
        literals[kept++] = highest ? literals[1] : literal;
        if (highest)
            literals[1] = literal;
    }
    learner->clause.count = kept;
    return glue;
}

/* A rule may notice a conflict late, when none of its literals is of the latest level. */
static int32_t find_conflict_level(Solver *solver)
{
    spell_out(solver, &solver->conflict_cause, solver->trail_count);
    int32_t level = level_of(solver, solver->conflict);
    for (Literal other, i = 0; (other = cause_literal(solver, solver->conflict_cause, i)) != ALWAYS;
         i++)
        level = MAX(level, level_of(solver, other));
    return level;
}

int32_t learner_learn(Learner *learner, Solver *solver)
{
    learner->conflicts = learner->conflicts % G_MAXINT32 + 1;
    learner_backtrack(learner, solver, find_conflict_level(solver));
    if (solver->levels.count == 0) {
        solver->unsolvable = true;
        return 0;
    }
    trace_conflict(learner, solver);
    const int32_t glue = shorten(learner, solver), count = learner->clause.count;
    const Literal *literals = learner->clause.items;
    clear_marks(learner);
    order_decay(&learner->order);

    learner_backtrack(learner, solver, count > 1 ? level_of(solver, literals[1]) : 0);
    const Source cause =
        count > 1 ? solver_attach(solver, literals, count, glue) : source_new(BY_NOTHING, 0, 0);
    if (source_kind(cause) == BY_CLAUSE) {
        solver_clause(solver, source_index(cause))->used = learner->conflicts;
        learner->learnt_count += glue > KEPT_GLUE;
    }
    solver_assign(solver, literals[0], cause);
    return glue;
}

void learner_find_decisions(Learner *learner, Solver *solver, Literal literal, Numbers *decisions)
{
    if (needs_mark(learner, solver, literal))
        mark(learner, solver, literal, IN_CLAUSE);
    for (int32_t next = 0; next < learner->marked.count; next++) {
        const Literal traced = solver->trail[position_of(solver, 2 * learner->marked.items[next])];
        const Source cause = cause_of(solver, traced);
        if (source_kind(cause) == BY_NOTHING)
            VECTOR_PUSH(solver->workspace, *decisions, traced);
        for (Literal other, i = 0; (other = cause_literal(solver, cause, i)) != ALWAYS; i++) {
            if (needs_mark(learner, solver, other))
                mark(learner, solver, other, IN_CLAUSE);
        }
    }
    clear_marks(learner);
}

static int32_t clause_size(const Clause *clause)
{
    return (int32_t)(sizeof *clause / sizeof(int32_t)) + clause->count;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

/* The number of the conflict since which half of the learnt clauses have been used. */
static int32_t find_median_use(Learner *learner, Solver *solver)
{
    Numbers *uses = &learner->clause;
    uses->count = 0;
    for (int32_t index = 0; index < solver->clauses.count;) {
        const Clause *clause = solver_clause(solver, index);
        if (clause->glue > KEPT_GLUE)
            VECTOR_PUSH(solver->workspace, *uses, clause->used);
        index += clause_size(clause);
    }
    if (uses->count == 0)
        return 0;
    qsort(uses->items, (size_t)uses->count, sizeof *uses->items, compare_numbers);
    return uses->items[uses->count / 2];
}

static void unwatch_clauses(Solver *solver)
{
    for (Literal literal = 0; literal < 2 * solver->atoms; literal++) {
        Watches *watches = &solver->watches[literal];
        int32_t kept = 0;
        for (int32_t i = 0; i < watches->count; i++) {
            if (source_kind(watches->items[i]) != BY_CLAUSE)
                watches->items[kept++] = watches->items[i];
        }
        watches->count = kept;
    }
}

void learner_forget(Learner *learner, Solver *solver)
{
    const int32_t median_use = find_median_use(learner, solver), end = solver->clauses.count;
    unwatch_clauses(solver);
    solver->clauses.count = learner->learnt_count = 0;
    for (int32_t index = 0; index < end;) {
        Clause *clause = solver_clause(solver, index);
        const int32_t glue = clause->glue, used = clause->used;
        index += clause_size(clause);
        bool keep = glue <= KEPT_GLUE || used > median_use;
        int32_t count = 0;
        for (int32_t i = 0; keep && i < clause->count; i++) {
            keep = !is_true(solver, clause->literals[i]);
            if (is_open(solver, clause->literals[i]))
                clause->literals[count++] = clause->literals[i];
        }
        if (!keep)
            continue;
        const Source moved = solver_attach(solver, clause->literals, count, glue);
        if (source_kind(moved) == BY_CLAUSE) {
            solver_clause(solver, source_index(moved))->used = used;
            learner->learnt_count += glue > KEPT_GLUE;
        }
    }
}
