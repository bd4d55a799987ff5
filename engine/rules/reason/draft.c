#include "draft.h"

void shuffle(gr_list list, gr_random *random)
{
    for (int32_t i = list.count - 1; i > 0; i--) {
        const uint32_t other = gr_random_below(random, (uint32_t)i + 1);
        const int32_t item = list.items[i];
        list.items[i] = list.items[other];
        list.items[other] = item;
    }
}

/* Lists a mark's values in the order in which to try them. */
static gr_list order_values(const Model *model, int32_t mark, int32_t *values, gr_random *random)
{
    const Variable variable = model->variables.items[mark];
    const int32_t density = model->puzzle->genre->density;
    gr_list order = {values, 0};
    for (int32_t value = variable.lowest; value <= variable.highest; value++)
        gr_add(&order, value);
    if (density && variable.lowest == 0 && variable.highest == 1) {
        values[0] = gr_random_below(random, 100) < (uint32_t)density;
        values[1] = !values[0];
    } else {
        shuffle(order, random);
    }
    return order;
}

/* Assumes a value if some solution has it. `answer` is always a solution under the assumptions. */
static bool try_value(Model *model, int32_t *answer, int32_t mark, int32_t value)
{
    Search *search = model->search;
    const int32_t before = search->assumptions.count;
    const Literal literal = model_is(model, mark, value);
    if (!is_open(model->solver, literal))
        return is_true(model->solver, literal);
    search_assume(search, literal);
    const bool possible = answer[mark] == value || search_solve(search, NO_BUDGET) == SOLVED;
    if (possible && answer[mark] != value)
        model_read(model, answer);
    search_retract(search, before + possible);
    search_propagate(search);
    return possible;
}

bool draft_marks(Model *model, int32_t *answer, gr_list marks, gr_random *random)
{
    Search *search = model_search(model);
    search_retract(search, 0);
    for (int32_t i = 0; i < marks.count; i++)
        answer[marks.items[i]] = GR_OPEN;
    for (int32_t mark = 0; mark < model->puzzle->marks; mark++) {
        if (answer[mark] != GR_OPEN)
            search_assume(search, model_is(model, mark, answer[mark]));
    }
    if (search_solve(search, NO_BUDGET) != SOLVED)
        return false;
    model_read(model, answer);
    search_retract(search, search->assumptions.count);
    shuffle(marks, random);
    for (int32_t i = 0; i < marks.count; i++) {
        int32_t values[MOST_VALUE + 1];
        const gr_list order = order_values(model, marks.items[i], values, random);
        for (int32_t k = 0; k < order.count; k++) {
            if (try_value(model, answer, marks.items[i], order.items[k]))
                break;
        }
    }
    return true;
}
