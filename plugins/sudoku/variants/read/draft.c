#include "draft.h"

#include <stdlib.h>

enum {
    MOST_CLUES = 5000,
    MOST_CELLS = 20000, /* in all clues together */
    MOST_PILL_DIGITS = 3
};

int draft_take_place(gr_text *rest)
{
    gr_text text = *rest;
    int64_t row = 0;
    int64_t column = 0;
    if (!(gr_take(&text, 'r') || gr_take(&text, 'R')) ||
        !gr_take_number(&text, DRAFT_ROW - 1, &row) ||
        !(gr_take(&text, 'c') || gr_take(&text, 'C')) ||
        !gr_take_number(&text, DRAFT_ROW - 1, &column))
        return -1;
    *rest = text;
    return (int)(row * DRAFT_ROW + column);
}

bool draft_fail(struct draft *draft, const char *at, const char *format, ...)
{
    if (draft->fault[0])
        return false;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(draft->fault, sizeof draft->fault, format, arguments);
    va_end(arguments);
    draft->fault_at = at;
    return false;
}

static void append(struct draft *draft, const struct clue *clue, gr_list places)
{
    draft->cell_count += draft->fault[0] ? 0 : places.count;
    if (draft->fault[0] || ++draft->count > MOST_CLUES || draft->cell_count > MOST_CELLS) {
        draft_fail(draft, clue->at, "a puzzle may have at most %d clues, on %d cells in all",
                   MOST_CLUES, MOST_CELLS);
        return;
    }
    /* A clue outside the grid gets its whole line later. */
    const size_t room = (size_t)places.count + RULES_MAX_SIDE;
    struct clue *kept = gr_alloc_raw(draft->task, 1, sizeof *kept + room * sizeof(int32_t));
    if (!kept)
        return;
    *kept = *clue;
    kept->next = NULL;
    kept->cells = (gr_list){(int32_t *)(kept + 1), 0};
    for (int i = 0; i < places.count; i++)
        gr_add(&kept->cells, places.items[i]);
    *(draft->last ? &draft->last->next : &draft->first) = kept;
    draft->last = kept;
}

void draft_add(struct draft *draft, const struct clue *clue)
{
    for (const struct clue *old = draft->first; clue->kind->shape == SHAPE_GRID && old;
         old = old->next)
        if (old->kind == clue->kind)
            return;
    if (clue->kind->shape != SHAPE_CELL)
        append(draft, clue, clue->cells);
    for (int i = 0; clue->kind->shape == SHAPE_CELL && i < clue->cells.count; i++)
        append(draft, clue, (gr_list){clue->cells.items + i, 1});
}

void draft_add_region(struct draft *draft, int side, const int32_t *labels, int label,
                      const char *at)
{
    int32_t places[RULES_MAX_CELLS];
    struct clue clue = {.kind = &kinds[KIND_REGION], .cells = {places, 0}, .at = at};
    for (int cell = 0; cell < side * side; cell++)
        if (labels[cell] == label)
            gr_add(&clue.cells, (cell / side + 1) * DRAFT_ROW + cell % side + 1);
    draft_add(draft, &clue);
}

struct rules draft_box(const struct draft *draft, struct rules chosen)
{
    int regions = 0;
    int cells = 0;
    for (const struct clue *clue = draft->first; clue && !chosen.side; clue = clue->next)
        if (clue_is(clue, KIND_REGION)) {
            regions++;
            cells += clue->cells.count;
        }
    return regions >= RULES_MIN_SIDE && regions <= RULES_MAX_SIDE && cells == regions * regions
               ? rules_for_side(regions)
               : chosen;
}

/* ---- From places to cells ---- */

static int cell_at(int side, int row, int column)
{
    return row >= 0 && row < side && column >= 0 && column < side ? row * side + column : -1;
}

static bool find_cells(struct draft *draft, struct clue *clue, int side)
{
    for (int i = 0; i < clue->cells.count; i++) {
        const int row = clue->cells.items[i] / DRAFT_ROW;
        const int column = clue->cells.items[i] % DRAFT_ROW;
        const int cell = cell_at(side, row - 1, column - 1);
        if (cell < 0)
            return draft_fail(draft, clue->at, "this %s has r%dc%d, which is not in a %dx%d grid",
                              clue->kind->name, row, column, side, side);
        if (clue->kind->shape != SHAPE_LINE && clue->kind->shape != SHAPE_TWINS &&
            clue_has_cell(&(struct clue){.cells = {clue->cells.items, i}}, cell))
            return draft_fail(draft, clue->at, "this %s has r%dc%d twice", clue->kind->name, row,
                              column);
        clue->cells.items[i] = cell;
    }
    return true;
}

/* The places are the start of a line, with or without the clue's own place before it. */
static bool find_line(struct draft *draft, struct clue *clue, int side)
{
    const gr_list places = clue->cells;
    int row = places.items[0] / DRAFT_ROW - 1;
    int column = places.items[0] % DRAFT_ROW - 1;
    int down = (row < 0) - (row >= side);
    int right = (column < 0) - (column >= side);
    if (places.count > 1) {
        down = places.items[1] / DRAFT_ROW - 1 - row;
        right = places.items[1] % DRAFT_ROW - 1 - column;
    }
    const bool is_diagonal = clue->kind->shape == SHAPE_DIAGONAL;
    bool is_sound = abs(down) <= 1 && abs(right) <= 1 && abs(down) + abs(right) == 1 + is_diagonal;
    for (int i = 1; is_sound && i < places.count; i++)
        is_sound = places.items[i] - places.items[i - 1] == down * DRAFT_ROW + right &&
                   cell_at(side, row + i * down, column + i * right) >= 0;
    const bool starts_inside = cell_at(side, row, column) >= 0;
    clue->row = row -= starts_inside * down;
    clue->column = column -= starts_inside * right;
    if (!is_sound || cell_at(side, row, column) >= 0 ||
        cell_at(side, row + down, column + right) < 0)
        return draft_fail(draft, clue->at, "this %s does not look along a %s from the grid's edge",
                          clue->kind->name, is_diagonal ? "diagonal" : "row or a column");
    for (clue->cells.count = 0; cell_at(side, row += down, column += right) >= 0;)
        gr_add(&clue->cells, cell_at(side, row, column));
    return true;
}

/* Whether the cells, which all differ, fill a rectangle with no side longer than 2. */
static bool are_together(gr_list cells, int side)
{
    int widest = 0;
    for (int i = 0; i < cells.count; i++)
        for (int k = 0; k < i; k++) {
            const int rows = abs(cells.items[i] / side - cells.items[k] / side);
            const int columns = abs(cells.items[i] % side - cells.items[k] % side);
            if (rows > 1 || columns > 1)
                return false;
            widest = rows + columns > widest ? rows + columns : widest;
        }
    return cells.count == 2 * widest;
}

static bool check_clue(struct draft *draft, struct clue *clue, int side)
{
    const struct kind *kind = clue->kind;
    if (kind->shape == SHAPE_RIM || kind->shape == SHAPE_DIAGONAL)
        return find_line(draft, clue, side);
    if (!find_cells(draft, clue, side))
        return false;
    const int wanted = kind->shape == SHAPE_PAIR ? 2 : kind->shape == SHAPE_CORNER ? 4 : 0;
    if (wanted && (clue->cells.count != wanted || !are_together(clue->cells, side)))
        return draft_fail(draft, clue->at, "this %s needs %s", kind->name,
                          wanted == 2 ? "two cells that share a side"
                                      : "the four cells around a corner");
    for (int i = 0; kind->numbers == NUMBERS_DIGITS && i < clue->number_count; i++)
        if (clue->numbers[i] < 1 || clue->numbers[i] > side)
            return draft_fail(draft, clue->at, "this %s has %d, which is no digit from 1 to %d",
                              kind->name, clue->numbers[i], side);
    if (kind->numbers == NUMBERS_OPTIONAL && clue->number_count && !clue->numbers[0])
        return draft_fail(draft, clue->at, "this %s cannot have the number 0", kind->name);
    const int digits = clue->numbers[0];
    if (clue_is(clue, KIND_PILL) && (digits < 1 || digits > MOST_PILL_DIGITS ||
                                     digits >= clue->cells.count || side > CLASSIC_SIDE))
        return draft_fail(draft, clue->at,
                          "a pill needs 1 to %d digits, a shaft, and a grid of at most 9x9",
                          MOST_PILL_DIGITS);
    return true;
}

/* ---- What the rules hold outside their list ---- */

/* Regions that are boxes, wide or tall, are kept as such. */
static void prefer_boxes(struct item *item)
{
    const int side = item->rules.side;
    for (int rows = 2; rows < side; rows++) {
        const int columns = side / rows;
        bool fits = rows * columns == side;
        for (int cell = 0; fits && cell < side * side; cell++) {
            const int corner = cell - cell / side % rows * side - cell % columns;
            fits = item->regions[cell] == item->regions[corner];
        }
        if (fits) {
            item->rules.regions = NULL;
            item->rules.box_rows = (uint8_t)rows;
            item->rules.box_columns = (uint8_t)columns;
            return;
        }
    }
}

static void take_regions(struct draft *draft, struct item *item)
{
    const int side = item->rules.side;
    bool is_taken[RULES_MAX_CELLS] = {false};
    const char *at = NULL;
    int count = 0;
    for (const struct clue *clue = draft->first; clue; clue = clue->next) {
        if (!clue_is(clue, KIND_REGION))
            continue;
        at = clue->at;
        if (clue->cells.count != side)
            draft_fail(draft, at, "a region has %d cells where %d are expected", clue->cells.count,
                       side);
        for (int i = 0; i < clue->cells.count; i++) {
            const int cell = clue->cells.items[i];
            if (is_taken[cell])
                draft_fail(draft, at, "r%dc%d is in two regions", cell / side + 1, cell % side + 1);
            is_taken[cell] = true;
            item->regions[cell] = (uint8_t)count;
        }
        count++;
    }
    if (count && count != side)
        draft_fail(draft, at,
                   "regions replace the boxes, so %d are needed and not %d; see extraregion", side,
                   count);
    if (!count || draft->fault[0])
        return;
    item->rules.regions = item->regions;
    item->rules.box_rows = item->rules.box_columns = 0;
    prefer_boxes(item);
}

void draft_finish(struct draft *draft, struct item *item)
{
    int diagonals = 0;
    for (struct clue *clue = draft->first; clue && !draft->fault[0]; clue = clue->next) {
        check_clue(draft, clue, item->rules.side);
        diagonals += clue->kind->look == LOOK_DIAGONAL;
        item->rules.diagonal |= clue_is(clue, KIND_DIAGONALS) || diagonals == 2;
    }
    if (!draft->fault[0])
        take_regions(draft, item);
    if (draft->fault[0]) {
        item_fail(item, draft->fault_at, "%s", draft->fault);
        return;
    }
    for (struct clue **link = &draft->first; *link;) {
        const struct kind *kind = (*link)->kind;
        if (!kind->how_to || (kind->look == LOOK_DIAGONAL && item->rules.diagonal))
            *link = (*link)->next;
        else
            link = &(*link)->next;
    }
    item->rules.clues = draft->first;
}
