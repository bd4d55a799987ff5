/* A puzzle is a string in any of the plain forms, a list of rows, or a list of all its cells. A row
 * is a string or a list of cells. A value is taken for a puzzle if it reads as one, and for a
 * damaged one if it comes close, or if its key says that it is one.
 */
#include "json.h"

#include "../variants/read/around.h"
#include "../variants/read/fpuzzles.h"
#include "reader.h"

#include <stdlib.h>

enum {
    LONGER_THAN_AN_ID = 50,
    MOST_LOST_ROWS = 2,
    MOST_MEMBERS_COMPARED = 16
};

/* A key such as `puzzle_id` only refers to one. */
static bool is_named_puzzle(const gr_json_value *value)
{
    static const char *const words[] = {"puzzle", "grid",   "board", "sudoku",
                                        "quiz",   "givens", "clues"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        const char *word = gr_text_find(value->key, words[i]);
        if (word && !gr_text_find(gr_text_from(value->key, word + strlen(words[i])), "id"))
            return true;
    }
    return false;
}

/* ---- Strings ---- */

/* Whether nearly all of it is digits, signs for empty, and what parts them. */
static bool is_mostly_cells(gr_text text)
{
    uint64_t others = 0;
    for (uint64_t i = 0; i < text.length; i++) {
        const uint8_t code = cells_code(text.bytes[i]);
        others += code > CLASSIC_SIDE && code != CELL_MARK && !cells_are_parted_by(text.bytes[i]);
    }
    return others <= text.length / 10;
}

/* Whether it is so many cells, with spaces for the empty ones. */
static bool is_spaced_out(gr_text text, uint64_t cells)
{
    return text.length == cells && memchr(text.bytes, ' ', cells) &&
           gr_text_is_only(text, " 123456789");
}

/* Returns whether it is meant as a puzzle. */
static bool read_string(const gr_json_value *value, struct item *item)
{
    struct reader reader = {.box = item->rules};
    gr_text rest = value->text;
    if (is_spaced_out(rest, CLASSIC_CELLS)) {
        for (int cell = 0; cell < CLASSIC_CELLS; cell++)
            item->grid[cell] = rest.bytes[cell] == ' ' ? 0 : cells_code(rest.bytes[cell]);
        item->rules = rules_classic;
        item->kind = ITEM_PUZZLE;
        return true;
    }
    bool has_rules = false;
    for (; rest.length >= SMALLEST_CELLS && (item->kind == ITEM_NOTHING || item->kind == ITEM_RULE);
         rest = gr_text_from(rest, item->end)) {
        reader_next(&reader, (struct source){rest, true}, item, &reader);
        has_rules |= item->kind == ITEM_RULE;
    }
    if (item->kind == ITEM_FPUZZLES)
        return true;
    if (item->kind == ITEM_PUZZLE && has_rules)
        return !item_fail(
            item, value->at,
            "in JSON, rules stand beside the puzzle, as in \"rules\": [\"antiking\"]");
    if (item->kind == ITEM_PUZZLE) {
        if (!gr_text_is_only(rest, GR_SEPARATORS GR_STROKES "\n.*']"))
            item_warn(item, rest.bytes, "the rest of this string is skipped");
        /* A long number or a time may pass for a 4x4, but hardly for one without a repeated digit.
         */
        return value->text.length > LONGER_THAN_AN_ID || is_named_puzzle(value) ||
               !rules_conflicts(&item->rules, item->grid, &(struct conflict){0}, 1, NULL);
    }
    const bool has_cells = is_mostly_cells(value->text);
    const bool is_game_id =
        item->kind == ITEM_TATHAM ||
        (item->game_id.before.length && (item->rules.side || gr_text_find(value->text, "#")));
    if (item->kind != ITEM_MISTAKE)
        item_fail(item, value->at,
                  item->kind == ITEM_TATHAM ? "this is no game ID of Solo" : "this is no sudoku");
    return value->text.length >= SMALLEST_CELLS &&
           ((is_game_id && !gr_text_find(value->text, " ")) ||
            (has_cells && (value->text.length > LONGER_THAN_AN_ID || is_named_puzzle(value))));
}

/* ---- Lists ---- */

static void split_row(const gr_json_value *row, struct cells *cells)
{
    const bool has_spaces = row->parent && is_spaced_out(row->text, row->parent->count);
    cells_split(has_spaces ? (gr_text){row->at, 0} : row->text, cells);
    for (uint64_t i = 0; has_spaces && i < row->text.length; i++)
        cells_add_field(cells, (gr_text){row->text.bytes + i, 1});
    for (const gr_json_value *cell = row->first; cell; cell = cell->next) {
        const bool is_plain = cell->type == GR_JSON_NULL || cell->type == GR_JSON_NUMBER ||
                              cell->type == GR_JSON_STRING;
        const gr_text empty = {cell->at, 0};
        cells_add_field(cells, !is_plain           ? (gr_text){cell->at, 1}
                               : cell->text.length ? cell->text
                                                   : empty);
        if (!is_plain && cells->summary.count <= RULES_MAX_CELLS)
            cells->code[cells->summary.count - 1] = CELL_FOREIGN;
    }
}

/* Whether the list is all the cells of a grid. */
static bool read_cells(const gr_json_value *list, struct item *item)
{
    int side = RULES_MIN_SIDE;
    while (side < RULES_MAX_SIDE && (uint64_t)side * (uint64_t)(side + 1) < list->count)
        side++;
    const int count = list->count <= RULES_MAX_CELLS ? (int)list->count : 0;
    const bool is_close = side >= CLASSIC_SIDE && abs(count - side * side) <= MOST_LOST_ROWS;
    if ((count != side * side && !is_close) || list->first->type >= GR_JSON_LIST ||
        list->first->text.length > 3)
        return false;
    struct cells cells;
    split_row(list, &cells);
    item->rules = item->rules.side ? item->rules : rules_for_side(side);
    if (count != rules_cells(&item->rules))
        item_fail_count(item, list->at, count, "cell", rules_cells(&item->rules));
    else
        item_take_cells(item, &cells);
    return cells.summary.foreign <= LINE_MOST_TYPOS &&
           (cells.summary.greatest <= side || (count > CLASSIC_CELLS / 2 && is_named_puzzle(list)));
}

/* The number of cells that at least half of the rows have, or 0. */
static int count_columns(const gr_json_value *list)
{
    int rows_with[RULES_MAX_SIDE + 1] = {0};
    int greatest = 0;
    int columns = 0;
    for (const gr_json_value *row = list->first; row; row = row->next) {
        struct cells cells;
        /* Its values are rows, so this is a list of grids. */
        if (row->first && (row->first->type == GR_JSON_LIST || row->first->text.length > 3))
            return 0;
        if (row->type != GR_JSON_STRING && row->type != GR_JSON_LIST)
            return 0;
        split_row(row, &cells);
        const int count = cells.summary.count;
        const bool is_word = row->type == GR_JSON_STRING && count <= CLASSIC_SIDE &&
                             2 * (cells.summary.letters + cells.summary.foreign) > count;
        greatest = cells.summary.greatest > greatest ? cells.summary.greatest : greatest;
        if (count >= RULES_MIN_SIDE && count <= RULES_MAX_SIDE && !is_word &&
            ++rows_with[count] * 2 >= (int)list->count)
            columns = count;
    }
    return columns == SMALLEST_CELLS && greatest <= RULES_MIN_SIDE ? 0 : columns;
}

static bool has_line_of_its_own(const gr_json_value *row)
{
    return row && row->next && row->at < row->next->at &&
           memchr(row->at, '\n', (size_t)(row->next->at - row->at));
}

/* Whether the list is the rows of a grid. */
static bool read_rows(const gr_json_value *list, struct item *item)
{
    const int rows = list->count <= RULES_MAX_SIDE + MOST_LOST_ROWS ? (int)list->count : 0;
    const int columns = rows > 1 ? count_columns(list) : 0;
    const bool is_close = abs(rows - columns) <= (columns < CLASSIC_SIDE ? 0 : MOST_LOST_ROWS);
    if (!columns || (!is_close && !is_named_puzzle(list) && columns != CLASSIC_SIDE))
        return false;
    item->rules = item->rules.side ? item->rules : rules_for_side(columns);
    const int side = item->rules.side;
    if (rows != side)
        return !item_fail_count(item, list->at, rows, "row", side);

    struct cells grid;
    grid.summary = (struct summary){0};
    for (const gr_json_value *row = list->first; row; row = row->next) {
        struct cells cells;
        split_row(row, &cells);
        if (cells.summary.count != side)
            return !item_fail_count(item, row->at, cells.summary.count, "cell", side);
        memcpy(grid.code + grid.summary.count, cells.code, (size_t)side);
        memcpy(grid.at + grid.summary.count, cells.at, (size_t)side * sizeof *grid.at);
        grid.summary.count += side;
        grid.summary.has_numbers |= cells.summary.has_numbers;
    }
    item->notation.is_grid = has_line_of_its_own(list->first);
    return item_take_cells(item, &grid) || side >= CLASSIC_SIDE || is_named_puzzle(list) ||
           !list->key.length;
}

/* ---- Records ---- */

static void read_candidates(const gr_json_value *lists, struct item *item)
{
    const int side = item->rules.side;
    const gr_json_value *list = lists->first;
    if (lists->count != (uint64_t)rules_cells(&item->rules)) {
        item_fail(item, lists->at, "the candidates need a list for each cell");
        return;
    }
    item->rules.candidates = memset(item->candidates, 0, sizeof item->candidates);
    for (int cell = 0; list; cell++, list = list->next) {
        for (const gr_json_value *digit = list->first; digit; digit = digit->next) {
            if (digit->number >= 1 && digit->number <= side)
                item->candidates[cell] |= 1U << ((int)digit->number - 1);
            else
                item_fail(item, digit->at, "a candidate is a number from 1 to %d", side);
        }
    }
}

/* A record of gridrun's holds its rules in `rules`, which 1.0 did not write. */
static bool read_record(const gr_json_value *record, struct item *item)
{
    const gr_json_value *puzzle = gr_json_member(record, "puzzle");
    const gr_json_value *variant = gr_json_member(record, "variant");
    if (!gr_json_member(record, "plugin") || !gr_json_member(record, "status") || !puzzle ||
        !variant)
        return false;
    if (!gr_json_member(record, "rules") && !gr_text_equals(variant->text, "classic") &&
        !gr_text_equals(variant->text, "diagonal"))
        return !item_fail(item, variant->at,
                          "this record from gridrun does not hold the rules of its %.*s sudoku",
                          gr_text_shown(variant->text), variant->text.bytes);
    read_string(puzzle, item);
    item->rules.diagonal = gr_text_equals(variant->text, "diagonal");
    const gr_json_value *candidates = gr_json_member(record, "candidates");
    if (item->kind == ITEM_PUZZLE && candidates && candidates->type == GR_JSON_LIST)
        read_candidates(candidates, item);
    return true;
}

/* ---- Values ---- */

/* Returns whether the value, taken alone, is meant as a puzzle. */
static bool read_value(const gr_json_value *value, struct rules box, struct item *item)
{
    item_reset(item, box, value->at);
    if (fpuzzles_is_puzzle(value)) {
        item->kind = ITEM_FPUZZLES;
        return true;
    }
    if (around_is_part_of_rule(value))
        return false;
    if (value->type == GR_JSON_OBJECT)
        return read_record(value, item);
    if (value->type == GR_JSON_LIST)
        return read_rows(value, item) || read_cells(value, item);
    return value->text.length >= SMALLEST_CELLS &&
           (value->type == GR_JSON_STRING || value->text.length > LONGER_THAN_AN_ID) &&
           read_string(value, item);
}

static bool holds_puzzle(const gr_json_value *value)
{
    struct item item;
    bool holds = read_value(value, (struct rules){0}, &item);
    for (const gr_json_value *inner = value->first; inner && !holds; inner = inner->next)
        holds = holds_puzzle(inner);
    return holds;
}

/* Whether `item` is the puzzle in `other` with digits added, or if allowed the very same. */
static bool continues(const struct item *item, const gr_json_value *other, bool may_be_equal)
{
    struct item base;
    if (!other || !read_value(other, (struct rules){0}, &base) || base.kind != ITEM_PUZZLE ||
        !item_keeps_givens(item, &base))
        return false;
    const int givens = rules_count_givens(&base.rules, base.grid);
    return givens && (may_be_equal || givens < rules_count_givens(&item->rules, item->grid));
}

/* Whether it only says more about a puzzle beside it: its solution, a player's progress, or which
 * cells are given. Keys or spellings must tell progress from an easier puzzle. */
static bool is_companion(const gr_json_value *value, const struct item *item)
{
    const gr_json_value *parent = value->parent;
    const int cells = rules_cells(&item->rules);
    const int givens = rules_count_givens(&item->rules, item->grid);
    int ones = 0;
    for (int cell = 0; cell < cells; cell++)
        ones += item->grid[cell] == 1;
    if (ones == givens && value->key.length && !is_named_puzzle(value))
        return true;
    if (!parent || parent->type == GR_JSON_LIST || parent->count > MOST_MEMBERS_COMPARED)
        return givens == cells &&
               (continues(item, value->previous, false) || continues(item, value->next, false));
    bool is_earlier = true;
    for (const gr_json_value *other = parent->first; other; other = other->next) {
        is_earlier = is_earlier && other != value;
        if (other == value || (!other->count && other->text.length < SMALLEST_CELLS))
            continue;
        const bool is_respelled =
            other->type != value->type || other->text.length != value->text.length;
        const bool may_repeat = is_named_puzzle(other) == is_named_puzzle(value)
                                    ? is_earlier && is_respelled
                                    : is_named_puzzle(other);
        if ((givens == cells || may_repeat) && continues(item, other, may_repeat))
            return true;
    }
    return false;
}

static bool is_sound(const gr_json_value *value)
{
    struct item item;
    return value && read_value(value, (struct rules){0}, &item) && item.kind == ITEM_PUZZLE;
}

/* The member that has the same key in another object. */
static const gr_json_value *counterpart(const gr_json_value *member, const gr_json_value *object)
{
    const gr_json_value *other = object && object->type == GR_JSON_OBJECT ? object->first : NULL;
    while (other && (other->key.length != member->key.length ||
                     memcmp(other->key.bytes, member->key.bytes, member->key.length) != 0))
        other = other->next;
    return other;
}

/* Whether a value that is no puzzle stands where one belongs, by its key or by its neighbours. */
static bool takes_place_of_puzzle(const gr_json_value *value)
{
    const gr_json_value *parent = value->parent;
    if (!parent)
        return false;
    if (parent->type == GR_JSON_LIST)
        return value->type == GR_JSON_STRING && is_mostly_cells(value->text) &&
               is_sound(value->previous) + is_sound(value->next) >
                   (value->text.length < SMALLEST_CELLS);
    return ((gr_text_is_word(value->key, "puzzle") && value->type != GR_JSON_OBJECT) ||
            is_sound(counterpart(value, parent->previous)) ||
            is_sound(counterpart(value, parent->next))) &&
           !holds_puzzle(parent);
}

int32_t json_is_puzzle(const gr_json_value *value)
{
    struct item item;
    if (read_value(value, (struct rules){0}, &item))
        return item.kind != ITEM_PUZZLE || value->type == GR_JSON_OBJECT ||
               !is_companion(value, &item);
    return takes_place_of_puzzle(value);
}

void json_read_progress(const gr_json_value *value, struct item *item)
{
    const gr_json_value *parent = value->parent;
    if (item->kind != ITEM_PUZZLE || !parent || parent->type != GR_JSON_OBJECT ||
        parent->count > MOST_MEMBERS_COMPARED)
        return;
    const int cells = rules_cells(&item->rules);
    for (const gr_json_value *other = parent->first; other; other = other->next) {
        struct item later;
        if (!read_value(other, (struct rules){0}, &later) || !item_keeps_givens(&later, item) ||
            !memchr(later.grid, 0, (size_t)cells) || !continues(&later, value, false) ||
            !is_companion(other, &later))
            continue;
        item_start_entries(item);
        for (int cell = 0; cell < cells; cell++)
            item->entries[cell] = item->grid[cell] ? 0 : later.grid[cell];
    }
}

void json_read(const gr_json_value *value, struct rules box, struct item *item)
{
    read_value(value, box, item);
    if (item->kind != ITEM_PUZZLE && item->kind != ITEM_MISTAKE && item->kind != ITEM_FPUZZLES)
        item_fail(item, value->at, "this is no sudoku");
    else if (item->kind == ITEM_PUZZLE && item->rules.box_rows == 1 && !box.side)
        item_fail(item, value->at, "a %dx%d sudoku has no boxes", item->rules.side,
                  item->rules.side);
    /* A string with an escape is a copy, which has no place in the input. */
    if (value->type == GR_JSON_STRING && value->text.bytes != value->at + 1)
        item->message_at = value->at;
    item->start = value->at;

    const gr_json_value *holder = value->type == GR_JSON_OBJECT ? value : value->parent;
    const gr_json_value *name = gr_json_member(holder, "id");
    name = name ? name : gr_json_member(holder, "name");
    item->id = name ? name->text : item->id;
}
