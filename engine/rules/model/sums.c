/* Filters for sums. */
#include "rules.h"

static int32_t lowest_in(uint64_t values)
{
    return __builtin_ctzll(values);
}

static int32_t highest_in(uint64_t values)
{
    return MOST_VALUE - __builtin_clzll(values);
}

/* Keeps the values with which the others could still bring the sum within its bounds. The numbers
 * are those two bounds, and then the weights. */
static int32_t narrow_sum(uint64_t *values, int32_t count, const int32_t *numbers)
{
    const int32_t *weights = numbers + 2;
    int64_t least = 0, most = 0;
    for (int32_t i = 0; i < count; i++) {
        const int64_t low = (int64_t)weights[i] * lowest_in(values[i]);
        const int64_t high = (int64_t)weights[i] * highest_in(values[i]);
        least += MIN(low, high);
        most += MAX(low, high);
    }
    const int64_t may_rise = numbers[1] - least, may_fall = most - numbers[0];
    if (may_rise < 0 || may_fall < 0)
        return false;
    for (int32_t i = 0; i < count; i++) {
        const int64_t weight = llabs(weights[i]);
        const int32_t low = lowest_in(values[i]), high = highest_in(values[i]);
        const int64_t up = weights[i] > 0 ? may_rise : may_fall;
        const int64_t down = weights[i] > 0 ? may_fall : may_rise;
        if ((high - low) * weight > up)
            values[i] &= UINT64_MAX >> (MOST_VALUE - low - up / weight);
        if ((high - low) * weight > down)
            values[i] &= UINT64_MAX << (high - down / weight);
    }
    return true;
}

void rule_sum(gr_model *shared, gr_list variables, const int32_t *weights, int32_t least,
              int32_t most)
{
    Model *model = model_for_rule(shared);
    model_check_variables(model, variables);
    int32_t *numbers = ALLOCATE(model->workspace, int32_t, 2 + variables.count);
    numbers[0] = least;
    numbers[1] = most;
    for (int32_t i = 0; i < variables.count; i++)
        numbers[2 + i] = weights ? weights[i] : 1;
    filter_add(model, variables, narrow_sum, numbers, false);
}

/* Keeps the values of the sets that can still be placed. The numbers are how many sets of different
 * values have the right sum, and then each as a bit mask. */
static int32_t narrow_different_sum(uint64_t *values, int32_t count, const int32_t *numbers)
{
    uint64_t placed = 0, once = 0, twice = 0;
    for (int32_t i = 0; i < count; i++) {
        const uint64_t single = values[i] & (values[i] - 1) ? 0 : values[i];
        if (placed & single)
            return false;
        placed |= single;
        twice |= once & values[i];
        once |= values[i];
    }
    for (int32_t i = 0; i < count; i++)
        values[i] &= values[i] & (values[i] - 1) ? ~placed : UINT64_MAX;

    uint64_t allowed = 0, needed = UINT64_MAX;
    for (int32_t k = 1; k <= numbers[0]; k++) {
        const uint64_t set = (uint32_t)numbers[k];
        bool fits = !(set & ~once) && !(placed & ~set);
        for (int32_t i = 0; fits && i < count; i++)
            fits = values[i] & set;
        allowed |= fits ? set : 0;
        needed &= fits ? set : UINT64_MAX;
    }
    for (int32_t i = 0; i < count; i++) {
        const uint64_t only_here = values[i] & needed & ~twice;
        if (only_here & (only_here - 1))
            return false;
        values[i] = only_here ? only_here : values[i] & allowed;
    }
    return allowed != 0;
}

enum {
    MOST_SETS = 1000,
    HIGHEST_IN_SET = 30
};

/* Lists each way to add `count` different values from `lowest` to `highest` to a set. */
static void list_sets(Model *model, Numbers *sets, int32_t set, int32_t lowest, int32_t highest,
                      int32_t count, int32_t sum)
{
    const int32_t spread = count * (count - 1) / 2;
    if (count == 0 && sum == 0)
        VECTOR_PUSH(model->workspace, *sets, set);
    if (count == 0 || highest < 0 || count > highest - lowest + 1 ||
        sum < count * lowest + spread || sum > count * highest - spread || sets->count > MOST_SETS)
        return;
    list_sets(model, sets, set | 1 << highest, lowest, highest - 1, count - 1, sum - highest);
    list_sets(model, sets, set, lowest, highest - 1, count, sum);
}

void rule_different_sum(gr_model *shared, gr_list variables, int32_t sum)
{
    Model *model = model_for_rule(shared);
    model_check_variables(model, variables);
    int32_t lowest = MOST_VALUE, highest = 0;
    for (int32_t i = 0; i < variables.count; i++) {
        lowest = MIN(lowest, model->variables.items[variables.items[i]].lowest);
        highest = MAX(highest, model->variables.items[variables.items[i]].highest);
    }
    Numbers sets = {0};
    VECTOR_PUSH(model->workspace, sets, 0);
    if (highest <= HIGHEST_IN_SET)
        list_sets(model, &sets, 0, lowest, highest, MIN(variables.count, MOST_VALUE), sum);
    if (highest > HIGHEST_IN_SET || sets.count > MOST_SETS) {
        rule_all_different(shared, variables);
        rule_sum(shared, variables, NULL, sum, sum);
        return;
    }
    sets.items[0] = sets.count - 1;
    filter_add(model, variables, narrow_different_sum, sets.items, false);
}
