/* A player's "rule of 45". An area of whole rows, columns or boxes has a known total. Less the
 * cages that lie in it, that leaves the sum of a few cells. A cage that lies mostly in it is
 * subtracted too, and its cells outside then count against that sum. No search finds these in time
 * by itself.
 */
#include "terms.h"

const char totals_name[] = "total";

enum {
    MOST_CELLS = 4 /* in a sum that spans houses; a longer one rules out too little for its cost */
};

struct known_sums {
    gr_model *model;
    int count;
    gr_list cells[RULES_MAX_CELLS];
    int sums[RULES_MAX_CELLS];
    bool is_covered[RULES_MAX_CELLS];
};

/* Keeps the sums that do not overlap. */
static void note_sum(void *context, const struct clue *clue)
{
    struct known_sums *known = context;
    const int sum = clue_is(clue, KIND_CAGE) ? clue->numbers[0]
                    : clue_is(clue, KIND_X)  ? 10
                    : clue_is(clue, KIND_V)  ? 5
                                             : 0;
    if (!sum)
        return;
    for (int i = 0; i < clue->cells.count; i++)
        if (known->is_covered[clue->cells.items[i]])
            return;
    gr_list *copy = &known->cells[known->count];
    *copy = gr_new_list(known->model, clue->cells.count);
    for (int i = 0; i < clue->cells.count; i++) {
        gr_add(copy, clue->cells.items[i]);
        known->is_covered[clue->cells.items[i]] = true;
    }
    known->sums[known->count++] = sum;
}

/* Which of the cages that cross the area's border are subtracted. */
enum crossing {
    CROSSING_NONE,
    CROSSING_MOSTLY_INSIDE,
    CROSSING_ALL
};

/* States one sum for the area, if it is short and subtracts more cages than the `last` did.
 * Returns how many cages it subtracted. */
static int state_sum(const struct known_sums *known, gr_list area, enum crossing crossing, int last)
{
    gr_model *model = known->model;
    const int side = side_of(model);
    int weight_of[RULES_MAX_CELLS] = {0};
    for (int i = 0; i < area.count; i++)
        weight_of[area.items[i]] = 1;
    int total = area.count * (side + 1) / 2;
    int subtracted = 0;
    for (int cage = 0; cage < known->count; cage++) {
        const gr_list cells = known->cells[cage];
        int inside = 0;
        for (int i = 0; i < cells.count; i++)
            inside += weight_of[cells.items[i]];
        if (inside < (crossing == CROSSING_NONE  ? cells.count
                      : crossing == CROSSING_ALL ? 1
                                                 : cells.count / 2 + 1))
            continue;
        for (int i = 0; i < cells.count; i++)
            weight_of[cells.items[i]]--;
        total -= known->sums[cage];
        subtracted++;
    }
    gr_list cells = {(int32_t[RULES_MAX_CELLS]){0}, 0};
    int32_t weights[RULES_MAX_CELLS];
    for (int cell = 0; cell < side * side; cell++)
        if (weight_of[cell]) {
            weights[cells.count] = weight_of[cell];
            gr_add(&cells, cell);
        }
    const bool is_in_one_house = area.count == side && crossing == CROSSING_NONE;
    if (subtracted == last || (cells.count > MOST_CELLS && !is_in_one_house))
        return subtracted;
    const int sign = cells.count ? weights[0] : 1;
    for (int i = 0; i < cells.count; i++)
        weights[i] *= sign;
    add_up(model, cells, weights, sign * total);
    return subtracted;
}

static void state_area(const struct known_sums *known, gr_list area)
{
    gr_begin_clue(known->model, totals_name, area);
    int subtracted = 0;
    for (enum crossing crossing = CROSSING_NONE; crossing <= CROSSING_ALL; crossing++)
        subtracted = state_sum(known, area, crossing, subtracted);
}

/* Every rectangle of boxes, but those that are also whole rows or columns. */
static void state_boxes(const struct known_sums *known, const struct rules *rules)
{
    const int side = rules->side;
    for (int top = 0; top < side; top += rules->box_rows)
        for (int left = 0; left < side; left += rules->box_columns)
            for (int rows = rules->box_rows; top + rows <= side; rows += rules->box_rows)
                for (int columns = rules->box_columns; left + columns <= side;
                     columns += rules->box_columns)
                    if (rows < side && columns < side)
                        state_area(known, gr_block(known->model, top * side + left, rows, columns));
}

void state_totals(gr_model *model)
{
    const struct rules *rules = rules_of(model);
    const int side = rules->side;
    struct known_sums known = {.model = model};
    clues_visit(rules, note_sum, &known);
    if (!known.count)
        return;
    for (int first = 0; first < side; first++) {
        for (int count = 1; first + count <= side && count < side; count++) {
            state_area(&known, gr_block(model, first * side, count, side));
            state_area(&known, gr_block(model, first, side, count));
        }
        if (rules->regions)
            state_area(&known, region_cells(model, first));
    }
    state_area(&known, gr_all_cells(model));
    if (!rules->regions)
        state_boxes(&known, rules);
}
