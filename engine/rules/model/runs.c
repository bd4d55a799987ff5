/* The runs of 1 along a line, as in a nonogram.
 *
 * The lengths 2 and 1 allow the lines that match 0* 1 1 0+ 1 0*. Each symbol of that pattern is one
 * bit of a set, so a shift moves every way of matching on by a cell. A pass from each end of the
 * line gives the symbols that each cell can match, and with them exactly the values it can have.
 */
#include "rules.h"

enum {
    MOST_CELLS = 254,
    MOST_WORDS = (MOST_CELLS + 2) / 64
};

/* A filter's numbers. */
typedef struct Pattern {
    int32_t words, last;
    uint64_t symbols[2][MOST_WORDS]; /* where the zeros are, and where the ones */
} Pattern;

/* A rule as the genre stated it, for runs_encode. */
typedef struct Runs {
    struct Runs *next;
    Rule *filter;
    Literal guard;
    gr_list variables, lengths;
    int32_t slack; /* by how many cells the runs can slide */
} Runs;

/* The symbols that a cell with these values can match. */
static inline uint64_t matching(const Pattern *pattern, int32_t word, uint64_t values)
{
    return (pattern->symbols[0][word] & -(values & 1)) |
           (pattern->symbols[1][word] & -(values >> 1 & 1));
}

/* `words` is a constant wherever this is inlined, so that short lines pay for one word only. */
static inline __attribute__((always_inline)) bool
narrow_words(uint64_t *values, int32_t count, const Pattern *pattern, int32_t words)
{
    const uint64_t *zeros = pattern->symbols[0];
    uint64_t forward[MOST_CELLS + 1][MOST_WORDS], backward[MOST_WORDS + 1] = {0};
    for (int32_t word = 0; word < words; word++)
        forward[0][word] = word == 0;
    int32_t cell = 0;
    for (; cell < count; cell++) {
        for (int32_t word = 0; word < words; word++) {
            const uint64_t now = forward[cell][word],
                           carry = word ? forward[cell][word - 1] >> 63 : 0;
            forward[cell + 1][word] =
                (now << 1 | carry | (now & zeros[word])) & matching(pattern, word, values[cell]);
        }
    }
    for (int32_t end = MAX(pattern->last - 1, 0); end <= pattern->last; end++)
        backward[end / 64 % words] |= UINT64_C(1) << end % 64;
    for (int32_t i = cell - 1; i >= 0; i--) {
        uint64_t zero = 0, one = 0;
        for (int32_t word = 0; word < words; word++) {
            backward[word] &= forward[i + 1][word];
            zero |= backward[word] & zeros[word];
            one |= backward[word] & ~zeros[word];
        }
        values[i] = (uint64_t)(zero != 0) | (uint64_t)(one != 0) << 1;
        if (!values[i])
            return false;
        for (int32_t word = 0; word < words; word++)
            backward[word] =
                backward[word] >> 1 | backward[word + 1] << 63 | (backward[word] & zeros[word]);
    }
    return true;
}

static int32_t narrow(uint64_t *values, int32_t count, const int32_t *numbers)
{
    const Pattern *pattern = (const Pattern *)(const void *)numbers;
    return pattern->words == 1 ? narrow_words(values, count, pattern, 1)
                               : narrow_words(values, count, pattern, MOST_WORDS);
}

static void append(Pattern *pattern, int32_t symbol)
{
    pattern->last++;
    pattern->symbols[symbol][pattern->last / 64] |= UINT64_C(1) << pattern->last % 64;
    pattern->words = pattern->last / 64 + 1;
}

/* "Run `run` starts at this cell or later." */
static Literal starts_from(const Runs *runs, Literal first, int32_t run, int32_t earliest,
                           int32_t cell)
{
    const int32_t delay = cell - earliest;
    return delay <= 0            ? ALWAYS
           : delay > runs->slack ? NEVER
                                 : first + 2 * (run * runs->slack + delay - 1);
}

static void encode(Model *model, const Runs *runs)
{
    Solver *solver = model->solver;
    const Literal first = solver_new_atoms(solver, runs->lengths.count * runs->slack);
    const Literal unless = negate(runs->guard);
    for (int32_t cell = 0; cell < runs->variables.count; cell++) {
        const Literal filled = model_is(model, runs->variables.items[cell], 1);
        Literal unfinished = NEVER; /* the run before ends at this cell or later */
        for (int32_t run = 0, earliest = 0; run < runs->lengths.count; run++) {
            const int32_t length = runs->lengths.items[run];
            const Literal later = starts_from(runs, first, run, earliest, cell + 1);
            ADD_CLAUSE(solver, negate(later), starts_from(runs, first, run, earliest, cell));
            ADD_CLAUSE(solver, negate(unfinished),
                       starts_from(runs, first, run, earliest, cell + 2));
            ADD_CLAUSE(solver, unless, unfinished, negate(later), negate(filled));
            unfinished = starts_from(runs, first, run, earliest, cell - length + 1);
            ADD_CLAUSE(solver, unless, later, negate(unfinished), filled);
            earliest += length + 1;
        }
        ADD_CLAUSE(solver, unless, unfinished, negate(filled));
    }
}

void runs_encode(Model *model)
{
    for (const Runs *runs = model->runs; runs; runs = runs->next) {
        bool open = false;
        for (int32_t i = 0; i < runs->variables.count; i++)
            open |= model_value(model, runs->variables.items[i]) == GR_OPEN;
        if (open) {
            encode(model, runs);
            runs->filter->queued = true; /* It is in no queue, so it is never woken again. */
        }
    }
    model->runs = NULL;
}

void rule_runs(gr_model *shared, gr_list variables, gr_list lengths)
{
    Model *model = model_for_rule(shared);
    model_check_variables(model, variables);
    REQUIRE(model, variables.count <= MOST_CELLS, "give gr_runs a line of over 254 cells");
    for (int32_t i = 0; i < variables.count; i++)
        REQUIRE(model, model->variables.items[variables.items[i]].highest <= 1,
                "give gr_runs a variable that can be above 1");
    Pattern *pattern = ALLOCATE(model->workspace, Pattern, 1);
    *pattern = (Pattern){.last = -1};
    append(pattern, 0);
    Runs *runs = ALLOCATE(model->workspace, Runs, 1);
    *runs = (Runs){.next = model->runs,
                   .guard = model_guard(model),
                   .variables = model_copy_list(model, variables),
                   .lengths = gr_new_list(shared, lengths.count)};
    for (int32_t run = 0; run < lengths.count; run++) {
        const int32_t length = lengths.items[run];
        REQUIRE(model, length >= 0, "give gr_runs a negative length");
        if (length > 0 && length > variables.count - pattern->last) {
            gr_clause(shared, (gr_list){0});
            return;
        }
        for (int32_t i = 0; length > 0 && i <= length; i++)
            append(pattern, i < length);
        if (length > 0)
            gr_add(&runs->lengths, length);
    }
    runs->slack = variables.count + 1 - pattern->last;
    runs->filter = filter_add(model, variables, narrow, &pattern->words, true);
    model->runs = runs;
}
