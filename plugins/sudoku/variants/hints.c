#include "hints.h"

#include "model.h"
#include "terms.h"

#include <glib.h>

enum {
    MOST_HOUSES_NAMED = 5 /* more are only counted */
};

static void say_cell(GString *text, const char *before, int side, int cell)
{
    g_string_append_printf(text, "%sr%dc%d", before, cell / side + 1, cell % side + 1);
}

static void say_digit(GString *text, const char *before, const Work *work, int digit)
{
    char symbol[NOTATION_SYMBOL_ROOM];
    notation_symbol(work->notation, digit, symbol);
    g_string_append_printf(text, "%s%s", before, symbol);
}

static void say_clue(GString *text, const Work *work, const gr_clue *clue)
{
    const int side = work->rules.side;
    if (clue->kind == GR_CLUE_CELL) {
        say_digit(text, "the ", work, clue->value);
        say_cell(text, " at ", side, clue->cell);
    } else if (clue->name == model_row || clue->name == model_column) {
        const int line = clue->name == model_row ? clue->cell / side : clue->cell % side;
        g_string_append_printf(text, "%s %d", clue->name, line + 1);
    } else if (clue->name == model_box && work->rules.regions) {
        say_cell(text, "the region at ", side, clue->cell);
    } else if (clue->name == model_box) {
        g_string_append_printf(text, "box %d", rules_region(&work->rules, clue->cell) + 1);
    } else if (clue->name == totals_name) {
        say_cell(text, "the total of the area from ", side, clue->cell);
        say_cell(text, " to ", side, clue->cells.items[clue->cells.count - 1]);
    } else {
        g_string_append_printf(text, "the %s", clue->name);
        if (clue->cell != GR_NOWHERE)
            say_cell(text, " at ", side, clue->cell);
    }
}

static bool is_house(const gr_clue *clue)
{
    return clue->name == model_row || clue->name == model_column || clue->name == model_box;
}

static void say_clues(GString *text, const Work *work, const gr_step *step)
{
    int houses = 0;
    for (int i = 0; i < step->clue_count; i++)
        houses += is_house(&step->clues[i]);
    const bool counts_houses = houses > MOST_HOUSES_NAMED;
    const int parts = counts_houses ? step->clue_count - houses + 1 : step->clue_count;
    for (int i = 0, said = 0; i < step->clue_count; i++) {
        if (counts_houses && is_house(&step->clues[i]))
            continue;
        say_clue(text, work, &step->clues[i]);
        said++;
        g_string_append(text, said + 1 < parts ? ", " : said < parts ? " and " : "");
    }
    if (counts_houses)
        g_string_append_printf(text, "%d rows, columns and %s", houses,
                               work->rules.regions ? "regions" : "boxes");
    g_string_append_c(text, '.');
}

/* An entry for one of the step's cells, or for a clash if that is GR_NOWHERE. */
static struct step_list *make_entry(Scratch *scratch, const Work *work, const gr_step *step,
                                    int cell, const char *before_clues)
{
    const int side = work->rules.side;
    g_autoptr(GString) text = g_string_new(NULL);
    if (cell == GR_NOWHERE) {
        g_string_append(text, step->clue_count ? NO_SOLUTION_TEXT " These cannot all hold: "
                                               : NO_SOLUTION_TEXT
                                  " No solution fits the pencil marks");
    } else {
        say_cell(text, "", side, cell);
        say_digit(text, " must be ", work, step->answer[cell]);
        g_string_append(text, step->clue_count ? before_clues : ", its only candidate");
    }
    say_clues(text, work, step);

    const size_t cells = (size_t)rules_cells(&work->rules);
    struct step_list *entry = scratch_alloc(scratch, sizeof *entry + cells + text->len + 1);
    if (!entry)
        return NULL;
    bool *is_reason = (bool *)(entry + 1);
    for (int i = 0; i < step->clue_count; i++)
        for (int at = 0; at < step->clues[i].cells.count &&
                         (!is_house(&step->clues[i]) || step->clue_count <= MOST_HOUSES_NAMED);
             at++)
            is_reason[step->clues[i].cells.items[at]] = true;
    entry->is_reason = is_reason;
    entry->step.sentence = memcpy(is_reason + cells, text->str, text->len);
    if (cell != GR_NOWHERE) {
        entry->level = &levels[step->level - GR_LEVEL_EASY];
        entry->step.placed = (struct sudoku_candidate){
            (uint8_t)(cell / side + 1), (uint8_t)(cell % side + 1), (uint8_t)step->answer[cell]};
    }
    return entry;
}

/* ---- Singles ----
 *
 * The rules layer may name a cell at the far end of a chain of singles. So singles are found here,
 * and the layer is asked only when there is none.
 */

struct single {
    int32_t cells[RULES_MAX_SIDE]; /* of its house */
    int32_t answer[RULES_MAX_CELLS];
    int32_t cell;
    gr_clue house;
};

static void list_candidates(const struct rules *rules, const uint8_t *position,
                            uint32_t *candidates)
{
    uint32_t placed[RULES_MAX_UNITS] = {0};
    for (int pass = 0; pass < 2; pass++)
        for (int cell = 0; cell < rules_cells(rules); cell++) {
            int units[RULES_UNITS_PER_CELL];
            const uint32_t marks = rules->candidates ? rules->candidates[cell] : UINT32_MAX;
            candidates[cell] = position[cell] ? 0 : marks & ((UINT32_C(1) << rules->side) - 1);
            for (int i = rules_units_of(rules, cell, units) - 1; i >= 0; i--) {
                placed[units[i]] |= UINT32_C(1) << position[cell] >> 1;
                candidates[cell] &= ~placed[units[i]];
            }
        }
}

/* A digit that has one place in a box, a row or a column; or else a cell that has one candidate. */
static bool find_single(const struct rules *rules, const uint8_t *position, struct single *single)
{
    const int side = rules->side;
    uint32_t candidates[RULES_MAX_CELLS] = {0};
    list_candidates(rules, position, candidates);
    const char *const names[] = {model_box, model_row, model_column};
    for (int house = 0; house < 3 * side; house++) {
        gr_list cells = {single->cells, 0};
        uint32_t once = 0;
        uint32_t twice = 0;
        for (int cell = 0; cell < side * side; cell++) {
            const int numbers[] = {rules_region(rules, cell), cell / side, cell % side};
            if (numbers[house / side] != house % side)
                continue;
            gr_add(&cells, cell);
            twice |= once & candidates[cell];
            once |= candidates[cell];
        }
        single->house = (gr_clue){.kind = GR_CLUE_OWN,
                                  .cell = single->cells[0],
                                  .cells = cells,
                                  .name = names[house / side]};
        for (int i = 0; i < cells.count; i++) {
            const uint32_t only_here = candidates[single->cell = cells.items[i]] & ~twice;
            if (only_here) {
                single->answer[single->cell] = __builtin_ctz(only_here) + 1;
                return true;
            }
        }
    }
    single->house.name = NULL;
    for (single->cell = 0; single->cell < side * side; single->cell++)
        if (__builtin_popcount(candidates[single->cell]) == 1) {
            single->answer[single->cell] = __builtin_ctz(candidates[single->cell]) + 1;
            return true;
        }
    return false;
}

/* ---- Steps ---- */

struct step_list *hints_find(Scratch *scratch, const Work *work, int most)
{
    uint8_t position[RULES_MAX_CELLS];
    const bool is_solvable = verdict_of(scratch->task) != SUDOKU_VERDICT_NONE;
    struct step_list *first = NULL;
    struct step_list **end = &first;
    position_of(scratch->task, position);
    while (most > 0) {
        struct single single;
        gr_step own = {.level = GR_LEVEL_EASY,
                       .cells = {&single.cell, 1},
                       .clues = &single.house,
                       .answer = single.answer};
        const gr_step *step = &own;
        const bool is_single = is_solvable && find_single(&work->rules, position, &single);
        if (is_single)
            own.clue_count = single.house.name != NULL;
        else if (!model_step(scratch, &work->rules, position, &step))
            break;
        if (step->kind == GR_STEP_CLASH)
            return make_entry(scratch, work, step, GR_NOWHERE, "");
        for (int i = 0; i < step->cells.count && most-- > 0; i++) {
            const int cell = step->cells.items[i];
            *end = make_entry(scratch, work, step, cell,
                              is_single ? ", which has no other place in " : ", because of ");
            if (!*end)
                return NULL;
            end = &(*end)->next;
            position[cell] = (uint8_t)step->answer[cell];
        }
    }
    return first;
}
