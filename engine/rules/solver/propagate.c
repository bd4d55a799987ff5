/* Draws the consequences of what is on the trail: by clauses first, and then by rules. */
#include "solver.h"

void solver_wake(Solver *solver, Rule *rule)
{
    if (rule->queued)
        return;
    RuleQueue *queue = &solver->queues[rule->kind->slow];
    *(queue->first ? &queue->last->next : &queue->first) = rule;
    queue->last = rule;
    rule->next = NULL;
    rule->queued = true;
}

void solver_look_again(Solver *solver)
{
    for (int32_t i = 0; i < solver->rules.count; i++) {
        if (solver->rules.items[i]->kind->looks_far)
            solver_wake(solver, solver->rules.items[i]);
    }
}

void solver_set_sight(Solver *solver, int32_t sight)
{
    if (sight > solver->sight)
        solver_look_again(solver);
    solver_change(solver, &solver->sight, sight);
}

static Rule *take_woken(Solver *solver)
{
    RuleQueue *queue = &solver->queues[!solver->queues[0].first];
    Rule *rule = queue->first;
    if (rule) {
        queue->first = rule->next;
        rule->queued = false;
    }
    return rule;
}

/* One of the clause's two watched literals has become false. Returns whether another has taken its
 * place. If not, the watch's `detail` is the other watched literal, which must be true. */
static inline bool move_watch(Solver *solver, Source *watch, Literal lost)
{
    Clause *clause = solver_clause(solver, source_index(*watch));
    Literal *literals = clause->literals;
    watch->detail = literals[0] ^ literals[1] ^ lost;
    if (is_true(solver, watch->detail))
        return false;
    for (int32_t i = 2; i < clause->count; i++) {
        if (!is_false(solver, literals[i])) {
            literals[0] = watch->detail;
            literals[1] = literals[i];
            literals[i] = lost;
            solver_add_watch(solver, negate(literals[1]), *watch);
            return true;
        }
    }
    return false;
}

static inline bool exclude_others(Solver *solver, Source watch, Literal literal)
{
    const int32_t *list = solver->lists.items + source_index(watch);
    const Source cause = source_new(BY_PAIR, 0, negate(literal));
    for (int32_t i = 0; i < list[0]; i++) {
        if (i != watch.detail && !solver_imply(solver, negate(list[1 + i]), cause))
            return false;
    }
    return true;
}

static inline bool tell_rule(Solver *solver, Source watch, Literal literal)
{
    Rule *rule = solver->rules.items[source_index(watch)];
    if (source_kind(watch) == BY_NOTICE)
        return rule->kind->notice(solver, rule, watch.detail);
    if (!rule->queued && (solver->assignments[atom_of(literal)].cause.which != watch.which ||
                          !rule->kind->idempotent))
        solver_wake(solver, rule);
    return true;
}

static inline bool visit_watches(Solver *solver, Literal literal)
{
    Watches *watches = &solver->watches[literal];
    const int8_t *values = solver->values;
    Source *items = watches->items;
    for (int32_t i = 0, count = watches->count; i < count; i++) {
        Source *watch = &items[i];
        const SourceKind kind = source_kind(*watch);
        bool sound = true;
        if (kind <= BY_CLAUSE && values[watch->detail] > 0)
            continue;
        if (kind == BY_PAIR)
            sound = solver_imply(solver, watch->detail, source_new(BY_PAIR, 0, negate(literal)));
        else if (kind == BY_CLAUSE && move_watch(solver, watch, negate(literal)))
            items[i--] = items[watches->count = --count];
        else if (kind == BY_CLAUSE)
            sound = solver_imply(solver, watch->detail, *watch);
        else if (kind == BY_AT_MOST_ONE)
            sound = exclude_others(solver, *watch, literal);
        else
            sound = tell_rule(solver, *watch, literal);
        if (!sound)
            return false;
    }
    return true;
}

bool solver_propagate(Solver *solver)
{
    bool sound = !solver->unsolvable;
    for (Rule *rule; sound;) {
        if (solver->propagated < solver->trail_count)
            sound = visit_watches(solver, solver->trail[solver->propagated++]);
        else if ((rule = take_woken(solver)))
            sound = rule->kind->propagate(solver, rule);
        else
            return true;
    }
    solver->unsolvable |= solver->levels.count == 0;
    return false;
}

bool solver_propagate_rounds(Solver *solver, int32_t rounds)
{
    bool sound = true;
    while (sound && rounds-- > 0 && solver->propagated < solver->trail_count) {
        solver->next_round.count = 0;
        solver->in_rounds = true;
        sound = solver_propagate(solver);
        solver->in_rounds = false;
        for (int32_t i = 0; sound && i < solver->next_round.count; i++)
            sound = solver_suppose(solver, solver->next_round.items[i]);
    }
    return sound;
}

void solver_backtrack(Solver *solver, int32_t level)
{
    if (solver->levels.count <= level)
        return;
    const Level start = solver->levels.items[level];
    for (int32_t i = start.trail; i < solver->trail_count; i++)
        solver->values[solver->trail[i]] = solver->values[negate(solver->trail[i])] = 0;
    solver->trail_count = solver->propagated = start.trail;
    while (solver->changes.count > start.changes) {
        const Change change = solver->changes.items[--solver->changes.count];
        *change.place = change.before;
    }
    solver->levels.count = level;
    while (take_woken(solver))
        continue;
}
