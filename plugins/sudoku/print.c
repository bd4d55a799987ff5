/* The printing stage: hands each case to its mode to be shown, and writes grids as text. */
#include "modes/mode.h"
#include "variants/write.h"

void print(gr_task *task)
{
    const Mode *mode = state_of(task)->mode;
    if (verdict_of(task) == SUDOKU_VERDICT_NONE && !mode->prints_unsolved)
        print_line(task, NO_SOLUTION_TEXT);
    else
        mode->print(task);
}

/* A puzzle that --variant makes is nothing without its rules. */
static const char *const *const variant_columns =
    COLUMNS("solution", RATING_COLUMNS, "level", "rules");

const char *const *csv_columns(gr_task *task)
{
    return state_of(task)->variant == VARIANT_NONE ? state_of(task)->mode->columns
                                                   : variant_columns;
}

void describe(gr_task *task, const gr_record *record)
{
    state_of(task)->mode->describe(task, record);
}

void draw(gr_task *task, const gr_canvas *canvas)
{
    struct picture picture;
    picture_start(task, &picture);
    state_of(task)->mode->draw(task, canvas, &picture);
}

void print_solution(gr_task *task)
{
    const Work *work = task->data;
    if (rules_are_classic(&work->rules) && !work->notation.is_grid) {
        char *line = (char *)work->solutions + task->index * CLASSIC_STRIDE;
        line[CLASSIC_CELLS] = '\n';
        gr_write(task, line, CLASSIC_STRIDE);
    } else {
        uint8_t solution[RULES_MAX_CELLS];
        print_grid(task, solution_of(task, solution));
    }
}

void print_line(gr_task *task, const char *text)
{
    gr_write(task, text, strlen(text));
    gr_write(task, "\n", 1);
}

void print_grid(gr_task *task, const uint8_t *grid)
{
    const Work *work = task->data;
    char text[NOTATION_GRID_ROOM];
    size_t length = notation_grid(work->notation, work->rules.side, grid, text);
    text[length++] = '\n';
    gr_write(task, text, length);
}

void print_rules(gr_task *task)
{
    g_autoptr(GString) text = write_rules(&work_of(task)->rules);
    gr_write(task, text->str, text->len);
}

/* A puzzle keeps the rules that came with it: typed, or as the game ID that it was. */
void print_new_puzzle(gr_task *task)
{
    const Work *work = task->data;
    const struct rules *rules = &work->rules;
    const uint8_t *grid = findings_of(task)->grid;
    const bool has_own_rules =
        rules->diagonal || rules->cages || rules->box_rows != rules_for_side(rules->side).box_rows;
    if (work->has_drafted_rules || !work->game_id.before.length || !has_own_rules) {
        if (work->has_drafted_rules)
            print_rules(task);
        print_grid(task, grid);
        return;
    }
    if (work->notation.is_grid)
        gr_warn(task, NULL, "a plain grid would lose this puzzle's rules, so it stays a game ID");
    char givens[NOTATION_GRID_ROOM];
    gr_write(task, work->game_id.before.bytes, work->game_id.before.length);
    gr_write(task, givens, notation_solo(rules->side, grid, givens));
    gr_write(task, work->game_id.after.bytes, work->game_id.after.length);
    gr_write(task, "\n", 1);
}
