#include "terms.h"

#include <stdlib.h>

gr_list region_cells(gr_model *model, int region)
{
    gr_list cells = gr_new_list(model, side_of(model));
    for (int cell = 0; cell < model->puzzle->cells; cell++)
        if (rules_region(rules_of(model), cell) == region)
            gr_add(&cells, cell);
    return cells;
}

/* Each digit of either cell needs a partner in the other. As clauses, that removes every digit that
 * has none. */
void relate(gr_model *model, int first, int second, relation *allows, int number)
{
    const int side = side_of(model);
    int32_t is[2][RULES_MAX_SIDE + 1];
    for (int digit = 1; digit <= side; digit++) {
        is[0][digit] = gr_is(model, first, digit);
        is[1][digit] = gr_is(model, second, digit);
    }
    for (int turn = 0; turn < 2; turn++)
        for (int digit = 1; digit <= side; digit++) {
            int32_t literals[RULES_MAX_SIDE + 1] = {-is[turn][digit]};
            gr_list clause = {literals, 1};
            for (int other = 1; other <= side; other++)
                if (turn ? allows(other, digit, number) : allows(digit, other, number))
                    gr_add(&clause, is[!turn][other]);
            if (clause.count <= side)
                gr_clause(model, clause);
        }
}

/* ---- Sums ----
 *
 * The cells of a sum are put in groups, whose cells have one weight and must all differ. A filter's
 * numbers are the total, and then each group's size and weight.
 */

enum {
    MOST_SETS = 400, /* of digits, that get a flag each */
    MIRROR = 32      /* MIRROR - digit turns the greatest sum into a least one */
};

/* The least sum of different numbers that are each at least their bound. One may be left out. */
static int least_sum(const int *bounds, int count, int left_out)
{
    uint64_t taken = 0;
    int sum = 0;
    for (int i = 0; i < count; i++) {
        if (i == left_out)
            continue;
        const int number = bounds[i] + __builtin_ctzll(~taken >> bounds[i]);
        taken |= UINT64_C(1) << number;
        sum += number;
    }
    return sum;
}

struct group {
    int count, weight;
    int lows[RULES_MAX_SIDE], mirrored_highs[RULES_MAX_SIDE];
};

static void measure(struct group *group, const uint64_t *values, const int32_t *numbers)
{
    group->count = numbers[0];
    group->weight = numbers[1];
    for (int i = 0; i < group->count; i++) {
        group->lows[i] = __builtin_ctzll(values[i]);
        group->mirrored_highs[i] = MIRROR - (63 - __builtin_clzll(values[i]));
    }
}

static int least_of(const struct group *group, int left_out)
{
    return least_sum(group->lows, group->count, left_out);
}

static int most_of(const struct group *group, int left_out)
{
    return MIRROR * (group->count - (left_out >= 0)) -
           least_sum(group->mirrored_highs, group->count, left_out);
}

/* Keeps the digits that leave the group's sum within `rise` of its least and `fall` of its most. */
static void narrow_group(uint64_t *values, const struct group *group, int rise, int fall)
{
    const int ceiling = least_of(group, -1) + rise;
    const int floor = most_of(group, -1) - fall;
    for (int i = 0; i < group->count; i++) {
        if (!(values[i] & (values[i] - 1)))
            continue;
        const int highest = ceiling - least_of(group, i);
        const int lowest = floor - most_of(group, i);
        if (highest < MIRROR)
            values[i] &= (UINT64_C(2) << highest) - 1;
        if (lowest > 0)
            values[i] &= UINT64_MAX << lowest;
    }
}

static int32_t narrow_sum(uint64_t *values, int32_t count, const int32_t *numbers)
{
    struct group group;
    int rise = numbers[0];
    int fall = -numbers[0];
    for (int start = 0, at = 1; start < count; start += group.count, at += 2) {
        measure(&group, values + start, numbers + at);
        const int least = least_of(&group, -1);
        const int most = most_of(&group, -1);
        if (least > most)
            return false;
        rise -= group.weight * (group.weight > 0 ? least : most);
        fall += group.weight * (group.weight > 0 ? most : least);
    }
    if (rise < 0 || fall < 0)
        return false;
    for (int start = 0, at = 1; start < count; start += group.count, at += 2) {
        measure(&group, values + start, numbers + at);
        const int weight = abs(group.weight);
        narrow_group(values + start, &group, (group.weight > 0 ? rise : fall) / weight,
                     (group.weight > 0 ? fall : rise) / weight);
    }
    return true;
}

static bool must_differ(const struct rules *rules, int cell, gr_list others)
{
    const int side = rules->side;
    for (int i = 0; i < others.count; i++) {
        const int other = others.items[i];
        if (other == cell || (other / side != cell / side && other % side != cell % side &&
                              rules_region(rules, other) != rules_region(rules, cell)))
            return false;
    }
    return others.count < side;
}

static bool add_to(int first, int second, int total)
{
    return first + second == total;
}

/* Lists each way to add `count` different digits, none above `highest`, to a set. */
static void list_sets(gr_list *sets, int set, int highest, int count, int sum)
{
    const int spread = count * (count - 1) / 2;
    if (count == 0 && sum == 0)
        gr_add(sets, set);
    if (count == 0 || count > highest || sum < count + spread || sum > count * highest - spread)
        return;
    if (sets->count <= MOST_SETS)
        list_sets(sets, set | 1 << highest, highest - 1, count - 1, sum - highest);
    if (sets->count <= MOST_SETS)
        list_sets(sets, set, highest - 1, count, sum);
}

/* The literal "one of the cells holds the digit". It bars the digit from each cell that sees all.
 */
static int32_t flag_use(gr_model *model, gr_list cells, gr_list seeing, int digit)
{
    const int32_t is_used = gr_boolean(model);
    gr_list places = {(int32_t[RULES_MAX_SIDE + 1]){-is_used}, 1};
    for (int i = 0; i < cells.count; i++) {
        gr_add(&places, gr_is(model, cells.items[i], digit));
        gr_clause(model, GR_LIST(-places.items[i + 1], is_used));
    }
    gr_clause(model, places);
    for (int i = 0; i < seeing.count; i++)
        gr_clause(model, GR_LIST(-is_used, -gr_is(model, seeing.items[i], digit)));
    return is_used;
}

/* A flag for each digit and for each set of digits lets the search learn about those, which it
 * cannot with gr_different_sum alone. */
void add_up_different(gr_model *model, gr_list cells, int total)
{
    const int side = side_of(model);
    if (cells.count == 2)
        relate(model, cells.items[0], cells.items[1], add_to, total);
    gr_list sets = {(int32_t[MOST_SETS + 1]){0}, 0};
    list_sets(&sets, 0, side, cells.count, total);
    if (sets.count > MOST_SETS || cells.count < 2) {
        gr_different_sum(model, cells, total);
        return;
    }
    gr_list seeing = {(int32_t[RULES_MAX_CELLS]){0}, 0};
    for (int cell = 0; cell < side * side; cell++)
        if (must_differ(rules_of(model), cell, cells))
            gr_add(&seeing, cell);
    gr_list flags = {(int32_t[MOST_SETS]){0}, 0};
    for (int k = 0; k < sets.count; k++)
        gr_add(&flags, gr_boolean(model));
    gr_clause(model, flags);
    for (int digit = 1; digit <= side; digit++) {
        const int32_t is_used = flag_use(model, cells, seeing, digit);
        for (int has = 0; has < 2; has++) {
            const int32_t literal = has ? is_used : -is_used;
            gr_list support = {(int32_t[MOST_SETS + 1]){-literal}, 1};
            for (int k = 0; k < sets.count; k++)
                if ((sets.items[k] >> digit & 1) == has) {
                    gr_add(&support, flags.items[k]);
                    gr_clause(model, GR_LIST(-flags.items[k], literal));
                }
            gr_clause(model, support);
        }
    }
}

static bool exceeds_by(int first, int second, int excess)
{
    return first - second == excess;
}

void add_up(gr_model *model, gr_list cells, const int32_t *weights, int total)
{
    if (cells.count == 2 && weights && weights[0] == 1 && abs(weights[1]) == 1) {
        relate(model, cells.items[0], cells.items[1], weights[1] > 0 ? add_to : exceeds_by, total);
        return;
    }
    gr_list grouped = gr_new_list(model, cells.count);
    gr_list numbers = gr_new_list(model, 1 + 2 * cells.count);
    int32_t *is_taken = gr_new_list(model, cells.count).items;
    for (int i = 0; i < cells.count; i++)
        is_taken[i] = false;
    gr_add(&numbers, total);
    for (int first = 0; first < cells.count; first++) {
        if (is_taken[first])
            continue;
        gr_list group = part_of(grouped, grouped.count, 0);
        for (int i = first; i < cells.count; i++)
            if (!is_taken[i] && (!weights || weights[i] == weights[first]) &&
                must_differ(rules_of(model), cells.items[i], group)) {
                gr_add(&group, cells.items[i]);
                is_taken[i] = true;
            }
        grouped.count += group.count;
        gr_add(&numbers, group.count);
        gr_add(&numbers, weights ? weights[first] : 1);
    }
    if (numbers.count == 3 && numbers.items[2] == 1)
        add_up_different(model, grouped, total);
    else
        gr_filter(model, grouped, narrow_sum, numbers);
}

void equal_sums(gr_model *model, gr_list left, gr_list right)
{
    gr_list cells = gr_new_list(model, left.count + right.count);
    gr_list weights = gr_new_list(model, left.count + right.count);
    for (int i = 0; i < left.count + right.count; i++) {
        gr_add(&cells, i < left.count ? left.items[i] : right.items[i - left.count]);
        gr_add(&weights, i < left.count ? 1 : -1);
    }
    add_up(model, cells, weights.items, 0);
}
