#include "show.h"

#include <inttypes.h>

void show_rating(struct sudoku_rating rating, char text[SHOW_RATING_ROOM])
{
    (void)snprintf(text, SHOW_RATING_ROOM, "%d.%d%s %s", rating.tenths / 10, rating.tenths % 10,
                   rating.is_lower_bound ? "+" : "", rating.technique);
}

static void print_line(gr_task *task, const char *text)
{
    gr_write(task, text, strlen(text));
    gr_write(task, "\n", 1);
}

static void print_grid(gr_task *task, const uint8_t *grid)
{
    const struct batch *batch = task->data;
    char text[NOTATION_GRID_ROOM];
    size_t length = notation_grid(batch->notation, batch->rules.side, grid, text);
    text[length++] = '\n';
    gr_write(task, text, length);
}

static void print_solution(gr_task *task, const struct batch *batch)
{
    if (rules_are_classic(&batch->rules) && !batch->notation.is_grid) {
        char *line = (char *)batch->solutions + task->index * CLASSIC_STRIDE;
        line[CLASSIC_CELLS] = '\n';
        gr_write(task, line, CLASSIC_STRIDE);
    } else {
        uint8_t solution[RULES_MAX_CELLS];
        print_grid(task, batch_solution(batch, task->index, solution));
    }
}

/* A puzzle from a game ID stays one if a plain line would lose its rules. */
static void print_puzzle(gr_task *task, const struct batch *batch, const uint8_t *grid)
{
    const struct rules *rules = &batch->rules;
    const bool has_own_rules =
        rules->diagonal || rules->cages || rules->box_rows != rules_for_side(rules->side).box_rows;
    if (!batch->game_id.before.length || !has_own_rules || batch->notation.is_grid) {
        print_grid(task, grid);
        return;
    }
    char givens[NOTATION_GRID_ROOM];
    gr_write(task, batch->game_id.before.bytes, batch->game_id.before.length);
    gr_write(task, givens, notation_solo(rules->side, grid, givens));
    gr_write(task, batch->game_id.after.bytes, batch->game_id.after.length);
    gr_write(task, "\n", 1);
}

static void print_findings(gr_task *task, const struct batch *batch)
{
    const struct settings *settings = settings_of(task);
    const struct findings *findings = &batch->findings[task->index];
    uint8_t puzzle[RULES_MAX_CELLS];
    char rating[SHOW_RATING_ROOM];
    switch (settings->mode) {
    case MODE_COUNT:
        gr_printf(task, "%" PRIu64 "%s\n", findings->count,
                  findings->count == settings->limit ? "+" : "");
        break;
    case MODE_ALL:
        for (const struct solution_list *entry = findings->solutions; entry; entry = entry->next) {
            if (entry != findings->solutions && batch->notation.is_grid)
                gr_write(task, "\n", 1);
            print_grid(task, entry->grid);
        }
        break;
    case MODE_RATE:
        if (findings->rating.technique)
            show_rating(findings->rating, rating);
        print_line(task, findings->rating.technique ? rating : SEVERAL_SOLUTIONS_TEXT);
        break;
    case MODE_EXPLAIN:
    case MODE_HINT:
        for (const struct step_list *entry = findings->steps; entry; entry = entry->next)
            print_line(task, entry->step.sentence);
        break;
    case MODE_MINIMIZE:
    case MODE_CANONICAL:
        print_puzzle(task, batch, findings->rewritten);
        break;
    default:
        print_grid(task, batch_puzzle(batch, task->index, puzzle));
    }
}

void show_text(gr_task *task)
{
    const struct batch *batch = task->data;
    const enum mode mode = settings_of(task)->mode;
    const bool has_own_words = mode == MODE_COUNT || mode == MODE_EXPLAIN || mode == MODE_HINT;
    if (batch->verdicts[task->index] == SUDOKU_VERDICT_NONE && !has_own_words)
        print_line(task, NO_SOLUTION_TEXT);
    else if (mode == MODE_SOLVE)
        print_solution(task, batch);
    else
        print_findings(task, batch);
}
