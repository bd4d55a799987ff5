#include "fpuzzles.h"

#include "decorations.h"
#include "keys.h"
#include "lzstring.h"

#include <glib.h>

/* What `{"` is packed to, and so the start of every puzzle. */
#define PACKED_START "N4I"

enum {
    SHORTEST_BARE = 40 /* characters of packed JSON that stands alone */
};

static bool has_objects_for_cells(const gr_json_value *grid)
{
    return grid && grid->type == GR_JSON_LIST && grid->first && grid->first->type == GR_JSON_LIST &&
           grid->first->first && grid->first->first->type == GR_JSON_OBJECT;
}

bool fpuzzles_is_puzzle(const gr_json_value *value)
{
    return has_objects_for_cells(gr_json_member(value, "grid"));
}

/* ---- The grid ---- */

struct grid_reader {
    struct draft *draft;
    struct item *item;
    int32_t regions[RULES_MAX_CELLS];
};

static int read_digit(struct grid_reader *reader, const gr_json_value *value)
{
    const int digit = keys_number(value);
    if (digit >= 1 && digit <= reader->item->rules.side)
        return digit;
    draft_fail(reader->draft, value->at, "a cell's digit is a number from 1 to %d",
               reader->item->rules.side);
    return 1;
}

static void read_cell(struct grid_reader *reader, const gr_json_value *cell, int index)
{
    /* Colours, and a player's notes. `parity` is left over in old puzzles, and no solver reads it.
     */
    static const char *const known[] = {"value",
                                        "given",
                                        "region",
                                        "givenpencilmarks",
                                        "c",
                                        "carray",
                                        "highlight",
                                        "highlightarray",
                                        "centerpencilmarks",
                                        "cornerpencilmarks",
                                        "candidates",
                                        "parity",
                                        NULL};
    struct item *item = reader->item;
    const int side = item->rules.side;
    const gr_json_value *value = gr_json_member(cell, "value");
    const gr_json_value *region = gr_json_member(cell, "region");
    const gr_json_value *marks = gr_json_member(cell, "givenpencilmarks");
    if (cell->type != GR_JSON_OBJECT)
        draft_fail(reader->draft, cell->at, "a cell is an object, such as {} or {\"value\": 5}");
    for (const gr_json_value *member = cell->first; member; member = member->next)
        if (keys_is_set(member) && !keys_is_one_of(member, known))
            draft_fail(reader->draft, member->at, "the rule '%.*s' in a cell is not implemented",
                       KEY_ARGUMENTS(member));
    if (keys_is_set(value))
        (keys_is_set(gr_json_member(cell, "given")) ? item->grid : item->entries)[index] =
            (uint8_t)read_digit(reader, value);

    reader->regions[index] = region ? keys_number(region) : rules_region(&item->rules, index);
    if (region && (reader->regions[index] < 0 || reader->regions[index] >= side))
        draft_fail(reader->draft, region->at,
                   "a cell with no 'region' from 0 to %d is not implemented", side - 1);

    item->candidates[index] = keys_is_set(marks) ? 0 : (UINT32_C(1) << side) - 1;
    if (!keys_is_set(marks))
        return;
    item->rules.candidates = item->candidates;
    if (marks->type != GR_JSON_LIST)
        draft_fail(reader->draft, marks->at, "'givenPencilMarks' is a list of digits");
    for (const gr_json_value *mark = marks->first; mark; mark = mark->next)
        item->candidates[index] |= UINT32_C(1) << (read_digit(reader, mark) - 1);
}

static bool read_grid(struct draft *draft, const gr_json_value *grid, struct item *item)
{
    const int side = (int)MIN(grid->count, RULES_MAX_SIDE + 1);
    if (side < RULES_MIN_SIDE || side > RULES_MAX_SIDE)
        return item_fail(item, grid->at, "a sudoku has from %d to %d rows", RULES_MIN_SIDE,
                         RULES_MAX_SIDE);
    struct grid_reader reader = {.draft = draft, .item = item};
    item->rules = rules_for_side(side);
    memset(item->grid, 0, sizeof item->grid);
    item_start_entries(item);
    int index = 0;
    for (const gr_json_value *row = grid->first; row; row = row->next) {
        if (row->type != GR_JSON_LIST || row->count != grid->count)
            return item_fail_count(item, row->at, (int)MIN(row->count, G_MAXINT), "cell", side);
        for (const gr_json_value *cell = row->first; cell; cell = cell->next)
            read_cell(&reader, cell, index++);
    }
    for (int region = 0; region < side; region++)
        draft_add_region(draft, side, reader.regions, region, grid->at);
    return true;
}

/* ---- The puzzle ---- */

/* A chess rule has no picture, so a setter may state it in words and never switch it on. */
static void check_ruleset(const struct draft *draft, const gr_json_value *puzzle)
{
    static const struct {
        const char *words, *key;
    } moves[] = {{"knight's move", "antiknight"}, {"knights move", "antiknight"},
                 {"anti-knight", "antiknight"},   {"antiknight", "antiknight"},
                 {"king's move", "antiking"},     {"kings move", "antiking"},
                 {"anti-king", "antiking"},       {"antiking", "antiking"}};
    const gr_json_value *ruleset = gr_json_member(puzzle, "ruleset");
    for (size_t i = 0; ruleset && i < G_N_ELEMENTS(moves); i++)
        if (gr_text_find(ruleset->text, moves[i].words) &&
            !keys_is_set(gr_json_member(puzzle, moves[i].key))) {
            gr_warn(draft->task, ruleset->at,
                    "the 'ruleset' says \"%s\", but '%s' is not set and is not applied",
                    moves[i].words, moves[i].key);
            return;
        }
}

void fpuzzles_read(struct draft *draft, const gr_json_value *puzzle, bool wants_progress,
                   struct item *item)
{
    static const char *const settings[] = {"size",
                                           "grid",
                                           "title",
                                           "author",
                                           "ruleset",
                                           "solution",
                                           "successmessage",
                                           "highlightconflicts",
                                           "disabledlogic",
                                           "truecandidatesoptions",
                                           NULL};
    const gr_json_value *grid = gr_json_member(puzzle, "grid");
    const gr_json_value *size = gr_json_member(puzzle, "size");
    const gr_json_value *title = gr_json_member(puzzle, "title");
    if (!read_grid(draft, grid, item))
        return;
    if (size && keys_number(size) != item->rules.side)
        draft_fail(draft, size->at, "the 'size' is not that of the grid, which has %d rows",
                   item->rules.side);
    for (const gr_json_value *member = puzzle->first; member; member = member->next)
        if (keys_is_set(member) && !keys_is_one_of(member, settings) &&
            !decorations_have_key(member) && !keys_read(draft, member))
            draft_fail(draft, member->at, "the rule '%.*s' is not implemented",
                       KEY_ARGUMENTS(member));
    decorations_check(draft, puzzle);
    check_ruleset(draft, puzzle);

    const int entries = rules_count_givens(&item->rules, item->entries);
    item->has_entries = wants_progress && entries;
    if (!wants_progress && entries && entries < rules_cells(&item->rules) &&
        !rules_count_givens(&item->rules, item->grid))
        item_warn(item, grid->at, "no digit is marked as given, so only --next reads the digits");
    if (title && title->type == GR_JSON_STRING && !item->id.length)
        item->id = title->text;
    item->kind = ITEM_PUZZLE;
}

/* ---- Links ---- */

static bool is_packed(char character)
{
    return gr_is_letter(character) || gr_is_digit(character) || gr_is_one_of(character, "+/=%-");
}

gr_text fpuzzles_find_packed(gr_text line)
{
    static const char *const prefixes[] = {"load=", "fpuzzles", "fpuz"};
    if (line.length < SHORTEST_BARE)
        return (gr_text){0};
    for (const char *at = line.bytes;
         (at = memmem(at, (size_t)(gr_text_end(line) - at), PACKED_START, strlen(PACKED_START)));
         at++) {
        const gr_text before = gr_text_between(line.bytes, at);
        gr_text rest = gr_text_from(line, at);
        bool is_found = (!before.length || gr_is_one_of(at[-1], " \t,;\"")) &&
                        gr_take_while(&rest, is_packed).length >= SHORTEST_BARE;
        for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
            is_found |=
                before.length >= strlen(prefixes[i]) &&
                gr_text_starts_with(gr_text_from(line, at - strlen(prefixes[i])), prefixes[i]);
        if (is_found)
            return gr_text_from(line, at);
    }
    return (gr_text){0};
}

bool fpuzzles_is_other_link(gr_text line)
{
    return gr_text_starts_with(line, "http") &&
           (gr_text_find(line, "f-puzzles.com/?") || gr_text_find(line, "sudokupad.app/") ||
            gr_text_find(line, "app.crackingthecryptic.com/"));
}

void fpuzzles_read_link(struct draft *draft, gr_text line, bool wants_progress, struct item *item)
{
    static const char *const causes[] = {
        [LZSTRING_DAMAGED] = "is damaged",
        [LZSTRING_CUT_OFF] = "is cut off; it must stand on one line",
        [LZSTRING_TOO_LONG] = "unpacks to more than a million characters"};
    gr_task *task = draft->task;
    g_autofree char *text = NULL;
    const enum lzstring_status status = lzstring_unpack(fpuzzles_find_packed(line), &text);
    if (status != LZSTRING_OK) {
        item_fail(item, item->start, "this puzzle from f-puzzles %s", causes[status]);
        return;
    }
    const gr_json *json = gr_host_extension(task, GR_JSON_ID);
    const gr_json_value *puzzle = json->parse(task, gr_text_of(text), item->start);
    if (fpuzzles_is_puzzle(puzzle))
        fpuzzles_read(draft, puzzle, wants_progress, item);
    else
        item_fail(item, item->start, "this link holds no puzzle of f-puzzles");
}
