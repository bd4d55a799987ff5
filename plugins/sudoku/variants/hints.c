#include "hints.h"

#include "model.h"
#include "terms.h"

#include <glib.h>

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

static void say_clues(GString *text, const Work *work, const gr_step *step)
{
    for (int i = 0; i < step->clue_count; i++) {
        g_string_append(text, i == 0 ? "" : i + 1 < step->clue_count ? ", " : " and ");
        say_clue(text, work, &step->clues[i]);
    }
    g_string_append_c(text, '.');
}

/* An entry for one of the step's cells, or for a clash if that is GR_NOWHERE. */
static struct step_list *make_entry(Scratch *scratch, const Work *work, const gr_step *step,
                                    int cell)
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
        g_string_append(text, step->clue_count ? ", because of " : ", its only candidate");
    }
    say_clues(text, work, step);

    const size_t cells = (size_t)rules_cells(&work->rules);
    struct step_list *entry = scratch_alloc(scratch, sizeof *entry + cells + text->len + 1);
    if (!entry)
        return NULL;
    bool *is_reason = (bool *)(entry + 1);
    for (int i = 0; i < step->clue_count; i++)
        for (int at = 0; at < step->clues[i].cells.count; at++)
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

struct step_list *hints_find(Scratch *scratch, const Work *work, int most)
{
    uint8_t position[RULES_MAX_CELLS];
    const gr_step *steps = NULL;
    const int count =
        model_steps(scratch, &work->rules, position_of(scratch->task, position), most, &steps);
    if (count && steps->kind == GR_STEP_CLASH)
        return make_entry(scratch, work, steps, GR_NOWHERE);
    struct step_list *first = NULL;
    struct step_list **end = &first;
    for (int i = 0; i < count; i++)
        for (int at = 0; at < steps[i].cells.count && most-- > 0; at++) {
            *end = make_entry(scratch, work, &steps[i], steps[i].cells.items[at]);
            if (!*end)
                return NULL;
            end = &(*end)->next;
        }
    return first;
}
