#include "oracle.h"

static void choose_numbers(const gr_puzzle *puzzle, RandomRule *rule, gr_random *random)
{
    rule->number_count = rule->kind == TABLE  ? 4 * rule->count
                         : rule->kind == RUNS ? gr_random_from(random, 0, 3)
                                              : puzzle->cells;
    for (int i = 0; i < rule->number_count; i++) {
        const int any = gr_random_from(random, 0, 29);
        rule->numbers[i] = rule->kind == SUM    ? any % 6 - 2
                           : rule->kind == RUNS ? any % 3
                           : rule->kind != ISLANDS
                               ? gr_random_from(random, puzzle->lowest, puzzle->highest)
                           : any < 5 ? (any ? any + 1 : GR_OPEN)
                                     : GR_EMPTY;
    }
}

static RandomRule random_rule(const gr_puzzle *puzzle, Kind kind, gr_random *random)
{
    RandomRule rule = {.kind = kind, .condition = GR_NOWHERE};
    const bool whole = kind == REGIONS || kind == ISLANDS, distinct = whole || kind == CONNECTED;
    rule.count = distinct ? puzzle->cells : gr_random_from(random, 2, puzzle->cells / 2);
    for (int i = 0; i < rule.count; i++) /* Other lists may name a cell twice. */
        rule.cells[i] = distinct ? i : gr_random_from(random, 0, puzzle->cells - 1);
    for (int drop = gr_random_from(random, -2, 3); kind == CONNECTED && drop > 0; drop--) {
        const int place = gr_random_from(random, 0, --rule.count);
        rule.cells[place] = rule.cells[rule.count];
    }
    rule.value = gr_random_from(random, puzzle->lowest, puzzle->highest);
    rule.least = gr_random_from(random, kind == REGIONS, rule.count / (kind == REGIONS ? 3 : 2));
    if (kind == SUM || kind == DIFFERENT_SUM)
        rule.least = gr_random_from(random, 0, rule.count * puzzle->highest);
    rule.most = rule.least + gr_random_from(random, 0, 1);
    if (kind != ISLANDS && gr_random_below(random, 3) == 0)
        rule.condition = gr_random_from(random, 0, puzzle->cells - 1);
    choose_numbers(puzzle, &rule, random);
    return rule;
}

RandomRules random_rules(const gr_puzzle *puzzle, Kind kind, gr_random *random)
{
    RandomRules rules = {.count = gr_random_from(random, 1, MOST_RULES)};
    for (int i = 0; i < rules.count; i++) {
        rules.rules[i] = random_rule(puzzle, kind, random);
        kind = gr_random_below(random, puzzle->highest > 1 ? RUNS : ISLANDS);
        kind = kind == CHECK || gr_random_below(random, 3) == 0 ? COUNT : kind;
    }
    return rules;
}

/* ---- As the host is told them ---- */

/* The values add up to a number that leaves the remainder numbers[0] when divided by 3. */
static int32_t add_modulo_3(int32_t state, int32_t value, const int32_t *numbers)
{
    return value != GR_EMPTY ? (state + value) % 3 : state == numbers[0] % 3 ? 0 : -1;
}

/* No value is smaller than the one before. */
static int32_t narrow_rising(uint64_t *values, int32_t count, const int32_t *numbers)
{
    (void)numbers;
    for (int i = 1; i < count && values[i - 1]; i++)
        values[i] &= ~((values[i - 1] & -values[i - 1]) - 1);
    return 1;
}

/* An even number of the first rule's cells have its value. */
static void check_even(gr_model *model)
{
    RandomRule *rule = ((RandomRules *)model->puzzle->data)->rules;
    const gr_list other = gr_are(model, (gr_list){rule->cells, rule->count}, rule->value);
    int found = 0;
    for (int i = 0; i < other.count; i++) {
        found += gr_holds(model, other.items[i]);
        other.items[i] *= gr_holds(model, other.items[i]) ? -1 : 1;
    }
    if (found % 2)
        gr_clause(model, other);
}

static void state_rule(gr_model *model, RandomRule *rule)
{
    const gr_list cells = {rule->cells, rule->count}, numbers = {rule->numbers, rule->number_count};
    const gr_list literals = gr_are(model, cells, rule->value);
    /* clang-format off */
    switch (rule->kind) {
    case CLAUSE: gr_clause(model, literals); break;
    case COUNT: gr_count(model, literals, rule->least, rule->most); break;
    case SUM: gr_sum(model, cells, rule->numbers, rule->least, rule->most); break;
    case ALL_DIFFERENT: gr_all_different(model, cells); break;
    case DIFFERENT_SUM: gr_different_sum(model, cells, rule->least); break;
    case TABLE: gr_table(model, cells, numbers); break;
    case AUTOMATON: gr_automaton(model, cells, add_modulo_3, numbers); break;
    case FILTER: gr_filter(model, cells, narrow_rising, numbers); break;
    case CHECK: gr_check(model, check_even); break;
    case CONNECTED: gr_connected(model, cells, literals); break;
    case REGIONS: gr_regions(model, literals, rule->least); break;
    case RUNS: gr_runs(model, cells, numbers); break;
    default: gr_islands(model, literals, rule->numbers); break;
    }
    /* clang-format on */
}

void state_rules(gr_model *model)
{
    static const char *const names[MOST_RULES] = {"0", "1", "2", "3", "4", "5"};
    RandomRules *rules = model->puzzle->data;
    for (int i = 0; i < rules->count; i++) {
        RandomRule *rule = &rules->rules[i];
        gr_begin_clue(model, rule->kind == ISLANDS ? NULL : names[i],
                      (gr_list){rule->cells, rule->count});
        if (rule->condition != GR_NOWHERE)
            gr_when(model, gr_is(model, rule->condition, model->puzzle->highest));
        state_rule(model, rule);
    }
}

/* ---- As they are checked ---- */

/* Takes the region around a cell out of `left`, a bit for each cell, and returns it. */
static unsigned take_region(const gr_puzzle *puzzle, unsigned *left, int cell)
{
    if (cell == GR_NOWHERE || !(*left >> cell & 1))
        return 0;
    unsigned region = 1U << cell;
    *left &= ~region;
    for (int way = 0; way < 4; way++)
        region |= take_region(puzzle, left, gr_beside(puzzle, cell, way));
    return region;
}

static bool has_right_regions(const gr_puzzle *puzzle, const RandomRule *rule, unsigned left)
{
    unsigned seeds = 0;
    for (int cell = 0; rule->kind == ISLANDS && cell < puzzle->cells; cell++)
        seeds |= (unsigned)(rule->numbers[cell] != GR_EMPTY) << cell;
    bool right = !(seeds & ~left);
    while (left && right) {
        const unsigned region = take_region(puzzle, &left, __builtin_ctz(left));
        const int size = __builtin_popcount(region);
        if (rule->kind != ISLANDS)
            right = rule->kind == CONNECTED ? !left : size == rule->least;
        else
            right = __builtin_popcount(region & seeds) == 1 &&
                    (rule->numbers[__builtin_ctz(region & seeds)] == size ||
                     rule->numbers[__builtin_ctz(region & seeds)] == GR_OPEN);
    }
    return right;
}

static bool has_runs(const RandomRule *rule, const int32_t *values)
{
    int place = 0;
    for (int run = 0; run <= rule->number_count; run++) {
        const int wanted = run < rule->number_count ? rule->numbers[run] : 0;
        if (run < rule->number_count && wanted == 0)
            continue;
        int length = 0;
        while (place < rule->count && !values[place])
            place++;
        for (; place < rule->count && values[place]; place++)
            length++;
        if (length != wanted)
            return false;
    }
    return true;
}

bool obeys(const gr_puzzle *puzzle, const RandomRule *rule, const int32_t *answer)
{
    if (rule->condition != GR_NOWHERE && answer[rule->condition] != puzzle->highest)
        return true;
    int32_t values[MOST_CELLS], found = 0, sum = 0, weighted = 0;
    unsigned cells = 0, used = 0;
    bool rising = true, in_table = false;
    for (int i = 0; i < rule->count; i++) {
        values[i] = answer[rule->cells[i]];
        found += values[i] == rule->value;
        cells |= (unsigned)(values[i] == rule->value) << rule->cells[i];
        used |= 1U << values[i];
        sum += values[i];
        weighted += values[i] * rule->numbers[i];
        rising &= i == 0 || values[i] >= values[i - 1];
    }
    for (int i = 0; rule->kind == TABLE && i < rule->number_count; i += rule->count)
        in_table |= !memcmp(values, rule->numbers + i, sizeof *values * (size_t)rule->count);
    const bool different = __builtin_popcount(used) == rule->count;
    /* clang-format off */
    switch (rule->kind) {
    case CLAUSE: return found > 0;
    case COUNT: return found >= rule->least && found <= rule->most;
    case SUM: return weighted >= rule->least && weighted <= rule->most;
    case ALL_DIFFERENT: return different;
    case DIFFERENT_SUM: return different && sum == rule->least;
    case TABLE: return in_table;
    case AUTOMATON: return sum % 3 == rule->numbers[0] % 3;
    case FILTER: return rising;
    case CHECK: return found % 2 == 0;
    case RUNS: return has_runs(rule, values);
    default: return has_right_regions(puzzle, rule, cells);
    }
    /* clang-format on */
}
