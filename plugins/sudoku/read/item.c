#include "item.h"

void item_reset(struct item *item, struct rules box, const char *start)
{
    item->kind = ITEM_NOTHING;
    item->start = start;
    item->message[0] = '\0';
    item->rules = box;
    item->notation = (struct notation){0};
    item->id = (gr_text){0};
    item->game_id = (struct game_id){0};
    item->has_entries = false;
}

void item_start_entries(struct item *item)
{
    memset(item->entries, 0, sizeof item->entries);
    item->has_entries = true;
}

bool item_keeps_givens(const struct item *later, const struct item *item)
{
    bool keeps = later->kind == ITEM_PUZZLE && later->rules.side == item->rules.side;
    for (int cell = 0; keeps && cell < rules_cells(&item->rules); cell++)
        keeps = !item->grid[cell] || later->grid[cell] == item->grid[cell];
    return keeps;
}

void item_warn(struct item *item, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(item->message, sizeof item->message, format, arguments);
    va_end(arguments);
    item->message_at = at;
}

bool item_fail(struct item *item, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(item->message, sizeof item->message, format, arguments);
    va_end(arguments);
    item->message_at = at;
    item->kind = ITEM_MISTAKE;
    return false;
}

bool item_fail_count(struct item *item, const char *at, int found, const char *noun, int expected)
{
    return item_fail(item, at, "%d %s%s where %d are expected", found, noun, found == 1 ? "" : "s",
                     expected);
}

bool item_fail_symbol(struct item *item, const char *at)
{
    const int side = item->rules.side;
    int length = 1;
    while (length < 4 && (at[length] & 0xc0) == 0x80)
        length++;
    char last[NOTATION_SYMBOL_ROOM];
    notation_symbol((struct notation){.from_a = item->notation.from_a}, side, last);
    const char *first = item->notation.from_a ? "A to "
                        : side > CLASSIC_SIDE ? "1 to 9 and A to "
                                              : "1 to ";
    return item_fail(item, at,
                     "'%.*s' is not a cell of a %dx%d sudoku: use %s%s, and 0 or . if empty",
                     length, at, side, side, first, last);
}

/* 0 is a symbol only in a 16x16 that has no 16th symbol and marks its empty cells another way. */
static bool counts_from_zero(struct item *item, const struct cells *cells)
{
    bool has[CELL_FOREIGN + 1] = {false};
    for (int cell = 0; cell < NOTATION_HEXADECIMAL_SIDE * NOTATION_HEXADECIMAL_SIDE; cell++)
        has[cells->code[cell]] = true;
    if (has[NOTATION_HEXADECIMAL_SIDE])
        return false;
    if (has[0] && (has[CELL_MARK] || has[CELL_BLANK]))
        return true;
    if (has[NOTATION_HEXADECIMAL_SIDE - 1] && !cells->summary.has_numbers)
        item_warn(item, item->start,
                  "this 16x16 has no G and might be in 0-F; it is read as 1-9A-G");
    return false;
}

/* A 16x16 is in the letters A to P if it has no digit but 0, and a letter after G. */
static bool is_in_letters(const struct cells *cells)
{
    bool has_late_letter = false;
    for (int cell = 0; cell < NOTATION_HEXADECIMAL_SIDE * NOTATION_HEXADECIMAL_SIDE; cell++) {
        const int code = cells->code[cell];
        if (code && code < CELL_MARK && gr_is_digit(*cells->at[cell]))
            return false;
        has_late_letter |= code > NOTATION_HEXADECIMAL_SIDE && code < CELL_MARK;
    }
    return has_late_letter;
}

bool item_take_cells(struct item *item, const struct cells *cells)
{
    const int side = item->rules.side;
    item->notation.is_numeric = side > CLASSIC_SIDE && cells->summary.has_numbers;
    if (side == NOTATION_HEXADECIMAL_SIDE) {
        item->notation.from_a = is_in_letters(cells);
        item->notation.from_zero = !item->notation.from_a && counts_from_zero(item, cells);
    }
    const int shift = notation_shift(item->notation);
    for (int cell = 0; cell < side * side; cell++) {
        const int code = cells->code[cell];
        if (code == CELL_MARK || code == CELL_BLANK || (code == 0 && !item->notation.from_zero))
            item->grid[cell] = 0;
        else if (code - shift <= side)
            item->grid[cell] = (uint8_t)(code - shift);
        else if (code >= 10 && gr_is_digit(*cells->at[cell]))
            return item_fail(item, cells->at[cell], "%d is too large for a %dx%d sudoku", code,
                             side, side);
        else
            return item_fail_symbol(item, cells->at[cell]);
    }
    item->kind = ITEM_PUZZLE;
    return true;
}
