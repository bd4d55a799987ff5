/* Mixes every kind of rule at random, and compares the solver with a look at every answer: the
 * count, the forced marks, and that the clues of a clash clash and that none of them can go.
 *
 * Usage: vocabulary-test [ROUNDS]
 */
#include "oracle.h"

#include "engine/rules/reason/reason.h"
#include "tests/lib/tap.h"

#include <glib.h>

static GPtrArray *memory;

static void *allocate(gr_task *task, uint64_t count, uint64_t size)
{
    (void)task;
    g_ptr_array_add(memory, g_malloc(count * size + 1));
    return memory->pdata[memory->len - 1];
}

static void report(gr_task *task, int32_t kind, const char *at, const char *message)
{
    (void)task, (void)kind, (void)at;
    tap_note("%s", message);
}

static const gr_host host = {.allocate = allocate, .report = report};
static const int32_t never_cancelled;
static gr_task task = {.host = &host, .cancel = &never_cancelled};

typedef struct Truth {
    uint64_t count;
    int32_t forced[MOST_CELLS];
    bool can_hold[1 << MOST_RULES]; /* by a set of rules */
} Truth;

static Truth look_at_every_answer(const gr_puzzle *puzzle)
{
    const RandomRules *rules = puzzle->data;
    const unsigned all = (1U << rules->count) - 1;
    Truth truth = {0};
    int32_t answer[MOST_CELLS];
    for (int cell = 0; cell < puzzle->cells; cell++)
        answer[cell] = puzzle->lowest;
    for (int cell = 0; cell < puzzle->cells;) {
        unsigned obeyed = 0;
        for (int i = 0; i < rules->count; i++)
            obeyed |= (unsigned)obeys(puzzle, &rules->rules[i], answer) << i;
        truth.can_hold[obeyed] = true;
        for (int i = 0; obeyed == all && i < puzzle->cells; i++)
            truth.forced[i] = !truth.count || truth.forced[i] == answer[i] ? answer[i] : GR_OPEN;
        truth.count += obeyed == all;
        for (cell = 0; cell < puzzle->cells && ++answer[cell] > puzzle->highest; cell++)
            answer[cell] = puzzle->lowest;
    }
    for (unsigned set = all; set > 0; set--) {
        for (int i = 0; i < rules->count; i++)
            truth.can_hold[set & ~(1U << i)] |= truth.can_hold[set];
    }
    return truth;
}

static bool names_a_least_clash(const gr_puzzle *puzzle, const Truth *truth)
{
    const gr_step *step = NULL;
    int32_t count = 0;
    if (reason_explain(&task, puzzle, NULL, 1, &step, &count) != GR_UNSOLVABLE || count != 1 ||
        step->kind != GR_STEP_CLASH)
        return false;
    const unsigned always = ((RandomRules *)puzzle->data)->rules[0].kind == ISLANDS;
    unsigned named = 0;
    for (int i = 0; i < step->clue_count; i++)
        named |= 1U << (step->clues[i].name[0] - '0');
    bool least = !truth->can_hold[named | always];
    for (unsigned left = named; left; left &= left - 1)
        least &= truth->can_hold[(named ^ (left & -left)) | always];
    return least;
}

static bool agrees(const gr_puzzle *puzzle, const Truth *truth)
{
    uint64_t count = 0;
    int32_t forced[MOST_CELLS];
    if (reason_solve(&task, puzzle, UINT64_MAX, NULL, NULL, &count) == GR_ERROR ||
        count != truth->count)
        return false;
    if (count == 0)
        return names_a_least_clash(puzzle, truth);
    return reason_forced(&task, puzzle, forced) == GR_OK &&
           !memcmp(forced, truth->forced, sizeof *forced * (size_t)puzzle->cells);
}

int main(int argc, char **argv)
{
    static const char *const names[KINDS] = {
        "clause", "count", "sum",       "all different", "different sum", "table",  "automaton",
        "filter", "check", "connected", "regions",       "runs",          "islands"};
    static const gr_genre shading = {.size = sizeof shading, .letters = "-x", .rules = state_rules};
    static const gr_genre digits = {.size = sizeof digits, .highest = 4, .rules = state_rules};
    const int rounds = argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 60;
    memory = g_ptr_array_new_with_free_func(g_free);
    for (Kind kind = 0; kind < KINDS; kind++) {
        int wrong = 0, solvable = 0;
        for (int round = 0; round < rounds; round++) {
            gr_random random = gr_random_stream(kind, (uint64_t)round);
            const bool on_digits = kind < CONNECTED && round % 2;
            const int rows = kind >= CONNECTED && round % 10 == 0 ? 4 : 3;
            gr_puzzle *puzzle =
                reason_new_puzzle(&task, on_digits ? &digits : &shading, rows, on_digits ? 2 : 4);
            RandomRules rules = random_rules(puzzle, kind, &random);
            puzzle->data = &rules;
            const Truth truth = look_at_every_answer(puzzle);
            solvable += truth.count > 0;
            if (!agrees(puzzle, &truth) && wrong++ < 3)
                tap_note("round %d differs", round);
            g_ptr_array_set_size(memory, 0);
        }
        tap_check(!wrong && solvable > 0 && solvable < rounds,
                  "%s: %d sets of rules, %d of them solvable", names[kind], rounds, solvable);
    }
    g_ptr_array_unref(memory);
    return tap_done();
}
