#include "rules.h"

#include <string.h>

const struct rules rules_classic = {.side = CLASSIC_SIDE, .box_rows = 3, .box_columns = 3};

struct rules rules_for_side(int side)
{
    int box_rows = 1;
    for (int rows = 2; rows * rows <= side; rows++)
        if (side % rows == 0)
            box_rows = rows;
    return (struct rules){.side = (uint8_t)side,
                          .box_rows = (uint8_t)box_rows,
                          .box_columns = (uint8_t)(side / box_rows)};
}

int rules_count_givens(const struct rules *rules, const uint8_t *grid)
{
    int givens = 0;
    for (int cell = 0; cell < rules_cells(rules); cell++)
        givens += grid[cell] != 0;
    return givens;
}

int rules_region(const struct rules *rules, int cell)
{
    if (rules->regions)
        return rules->regions[cell];
    const int band = cell / rules->side / rules->box_rows;
    return band * rules->box_rows + cell % rules->side / rules->box_columns;
}

int rules_units_of(const struct rules *rules, int cell, int units[RULES_UNITS_PER_CELL])
{
    const int side = rules->side;
    const int row = cell / side;
    const int column = cell % side;
    int count = 0;
    units[count++] = row;
    units[count++] = side + column;
    units[count++] = 2 * side + rules_region(rules, cell);
    if (rules->diagonal && row == column)
        units[count++] = 3 * side;
    if (rules->diagonal && row + column == side - 1)
        units[count++] = 3 * side + 1;
    return count;
}

/* The kind of unit or cage that holds both cells, or NULL. */
static const char *shared_by(const struct rules *rules, int first, int second)
{
    int ours[RULES_UNITS_PER_CELL];
    int theirs[RULES_UNITS_PER_CELL];
    const int our_count = rules_units_of(rules, first, ours);
    const int their_count = rules_units_of(rules, second, theirs);
    const char *const kinds[] = {"row", "column", rules->regions ? "region" : "box", "diagonal"};
    for (int i = 0; i < our_count; i++)
        for (int j = 0; j < their_count; j++)
            if (ours[i] == theirs[j])
                return kinds[ours[i] / rules->side];
    if (rules->cages && rules->cages->of_cell[first] == rules->cages->of_cell[second])
        return "cage";
    return NULL;
}

struct conflict_list {
    struct conflict *list;
    int count, room;
    bool marks[RULES_MAX_CELLS];
};

static void record(struct conflict_list *found, struct conflict conflict)
{
    if (found->count < found->room)
        found->list[found->count++] = conflict;
}

static void find_repeats(const struct rules *rules, const uint8_t *grid,
                         struct conflict_list *found)
{
    const int cells = rules_cells(rules);
    for (int first = 0; first < cells; first++)
        for (int second = first + 1; grid[first] && second < cells; second++) {
            const char *where =
                grid[first] == grid[second] ? shared_by(rules, first, second) : NULL;
            if (!where)
                continue;
            record(found, (struct conflict){CONFLICT_REPEAT, first, second, where});
            found->marks[first] = found->marks[second] = true;
        }
}

static void check_sum(const struct rules *rules, const uint8_t *grid, int cage,
                      struct conflict_list *found)
{
    const struct cages *cages = rules->cages;
    int first = -1;
    int sum = 0;
    int empty = 0;
    for (int cell = rules_cells(rules) - 1; cell >= 0; cell--)
        if (cages->of_cell[cell] == cage) {
            first = cell;
            sum += grid[cell];
            empty += !grid[cell];
        }
    if (sum + empty <= cages->sum[cage] && cages->sum[cage] <= sum + empty * rules->side)
        return;
    record(found, (struct conflict){CONFLICT_SUM, first, first, "cage"});
    for (int cell = 0; cell < rules_cells(rules); cell++)
        found->marks[cell] |= cages->of_cell[cell] == cage;
}

int rules_conflicts(const struct rules *rules, const uint8_t *grid, struct conflict *list, int room,
                    bool *marks)
{
    struct conflict_list found = {.list = list, .room = room};
    find_repeats(rules, grid, &found);
    for (int cage = 0; rules->cages && cage < rules->cages->count; cage++)
        check_sum(rules, grid, cage, &found);
    if (marks)
        memcpy(marks, found.marks, (size_t)rules_cells(rules) * sizeof *marks);
    return found.count;
}
