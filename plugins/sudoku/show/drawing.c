#include "show.h"

#include <inttypes.h>

enum {
    GIVEN_INK = 0x1b1f27,
    SOLVED_INK = 0x1d63c8,
    CONFLICT_INK = 0xc01f2a,
    CONFLICT_FILL = 0xfbd9d9,
    DIAGONAL_FILL = 0xe9edf4,
    HINT_FILL = 0xfff1b8,
    TITLE_ROOM = 96,
};

/* One board. Only `givens` is required. */
struct picture {
    const char *title, *caption;
    bool is_appendix;
    const uint8_t *givens, *solution;
    const bool *is_blamed;
    const struct sudoku_step *hint;
    const int *step_of; /* for each cell, the number of the step that filled it, or 0 */
};

static bool is_hinted(const struct sudoku_step *hint, int row, int column)
{
    bool is_touched =
        hint->placed.digit && hint->placed.row == row + 1 && hint->placed.column == column + 1;
    for (int i = 0; i < hint->removed_count; i++)
        is_touched |= hint->removed[i].row == row + 1 && hint->removed[i].column == column + 1;
    return is_touched;
}

static uint32_t fill_of(const struct rules *rules, const struct picture *picture, int cell)
{
    const int row = cell / rules->side;
    const int column = cell % rules->side;
    if (picture->is_blamed && picture->is_blamed[cell])
        return CONFLICT_FILL;
    if (picture->hint && is_hinted(picture->hint, row, column))
        return HINT_FILL;
    return rules->diagonal && (row == column || row + column == rules->side - 1) ? DIAGONAL_FILL
                                                                                 : 0;
}

static gr_cell style_of(const struct rules *rules, const struct picture *picture, int cell)
{
    const bool is_given = picture->givens[cell] != 0;
    const bool is_blamed = picture->is_blamed && picture->is_blamed[cell];
    const uint32_t ink = is_given ? GIVEN_INK : SOLVED_INK;
    return (gr_cell){.size = sizeof(gr_cell),
                     .fill = fill_of(rules, picture, cell),
                     .ink = is_blamed ? CONFLICT_INK : ink,
                     .flags = is_given ? GR_CELL_BOLD : 0,
                     .region = (uint32_t)rules_region(rules, cell),
                     .cage = rules->cages ? rules->cages->of_cell[cell] + 1U : 0};
}

static void draw_board(gr_task *task, const gr_canvas *canvas, const struct picture *picture)
{
    const struct batch *batch = task->data;
    const struct rules *rules = &batch->rules;
    canvas->board(
        task, &(gr_board){.size = sizeof(gr_board),
                          .rows = rules->side,
                          .columns = rules->side,
                          .flags = GR_BOARD_LINES | (picture->is_appendix ? GR_BOARD_APPENDIX : 0),
                          .title = picture->title,
                          .caption = picture->caption});
    uint32_t cages_met = 0; /* cages are numbered in the order of their first cells */
    for (int index = 0; index < rules_cells(rules); index++) {
        gr_cell cell = style_of(rules, picture, index);
        const int digit = picture->solution ? picture->solution[index] : picture->givens[index];
        char text[NOTATION_SYMBOL_ROOM];
        notation_symbol(batch->notation, digit, text);
        cell.text = digit ? text : NULL;

        int small_number = picture->step_of ? picture->step_of[index] : 0;
        if (rules->cages && cell.cage > cages_met)
            small_number = rules->cages->sum[cages_met++];
        char note[16];
        if (small_number) {
            (void)snprintf(note, sizeof note, "%d", small_number);
            cell.note = note;
        }
        canvas->cell(task, (uint64_t)(index / rules->side), (uint64_t)(index % rules->side), &cell);
    }
}

static void draw_each_solution(gr_task *task, const gr_canvas *canvas, struct picture picture,
                               const struct findings *findings)
{
    uint64_t number = 0;
    char caption[TITLE_ROOM];
    picture.caption = caption;
    for (const struct solution_list *entry = findings->solutions;
         entry && task->status != GR_ERROR && !gr_cancelled(task); entry = entry->next) {
        (void)snprintf(caption, sizeof caption, "Solution %" PRIu64 " of %" PRIu64 "%s", ++number,
                       findings->count, findings->count == settings_of(task)->limit ? "+" : "");
        picture.solution = entry->grid;
        draw_board(task, canvas, &picture);
    }
}

/* Shows the cells that the steps fill: for a hint its place, else each with its step's number. */
static void draw_steps(gr_task *task, const gr_canvas *canvas, struct picture picture,
                       const struct step_list *steps)
{
    uint8_t reached[RULES_MAX_CELLS];
    int step_of[RULES_MAX_CELLS] = {0};
    int number = 0;
    picture.solution = batch_puzzle(task->data, task->index, reached);
    for (const struct step_list *entry = steps; entry; entry = entry->next) {
        const struct sudoku_candidate placed = entry->step.placed;
        number++;
        if (placed.digit) {
            const int cell = (placed.row - 1) * CLASSIC_SIDE + placed.column - 1;
            reached[cell] = placed.digit;
            step_of[cell] = number;
        }
    }
    if (steps && !steps->next) {
        picture.hint = &steps->step;
        picture.caption = steps->step.sentence;
    } else {
        picture.step_of = step_of;
        picture.caption = "A small number is the step that fills the cell.";
    }
    draw_board(task, canvas, &picture);
}

/* The hardest technique would give something away, so only the solution names it. */
static void draw_book_entry(gr_task *task, const gr_canvas *canvas, struct picture picture,
                            struct sudoku_rating rating)
{
    uint8_t solution[RULES_MAX_CELLS];
    char title[TITLE_ROOM];
    char caption[SHOW_RATING_ROOM];
    (void)snprintf(caption, sizeof caption, "Rating %d.%d%s", rating.tenths / 10,
                   rating.tenths % 10, rating.is_lower_bound ? "+" : "");
    draw_board(task, canvas,
               &(struct picture){.title = picture.title,
                                 .caption = rating.technique ? caption : NULL,
                                 .givens = picture.givens});
    (void)snprintf(title, sizeof title, "Solution %" PRIu64, task->number + task->index);
    picture.title = title;
    picture.is_appendix = true;
    picture.solution = batch_solution(task->data, task->index, solution);
    draw_board(task, canvas, &picture);
}

static const char *write_caption(const gr_task *task, char text[SHOW_RATING_ROOM])
{
    const struct batch *batch = task->data;
    const struct findings *findings = &batch->findings[task->index];
    const int verdict = batch->verdicts[task->index];
    if (verdict == SUDOKU_VERDICT_NONE)
        return NO_SOLUTION_TEXT;
    if (findings->count)
        (void)snprintf(text, SHOW_RATING_ROOM, "%" PRIu64 "%s solution%s", findings->count,
                       findings->count == settings_of(task)->limit ? "+" : "",
                       findings->count == 1 ? "" : "s");
    else if (findings->rating.technique)
        show_rating(findings->rating, text);
    else
        return verdict == SUDOKU_VERDICT_SEVERAL ? SEVERAL_SOLUTIONS_TEXT : NULL;
    return text;
}

void show_drawing(gr_task *task, const gr_canvas *canvas)
{
    const struct batch *batch = task->data;
    const struct findings *findings = &batch->findings[task->index];
    const enum mode mode = settings_of(task)->mode;
    uint8_t puzzle[RULES_MAX_CELLS];
    uint8_t solution[RULES_MAX_CELLS];
    char title[TITLE_ROOM];
    char caption[SHOW_RATING_ROOM];
    (void)snprintf(title, sizeof title, "Puzzle %" PRIu64, task->number + task->index);
    struct picture picture = {
        .title = title,
        .caption = write_caption(task, caption),
        .givens =
            findings->rewritten ? findings->rewritten : batch_puzzle(batch, task->index, puzzle),
        .is_blamed = findings->is_blamed,
    };
    if (mode == MODE_SOLVE && batch->verdicts[task->index] != SUDOKU_VERDICT_NONE)
        picture.solution = batch_solution(batch, task->index, solution);

    if (mode == MODE_GENERATE)
        draw_book_entry(task, canvas, picture, findings->rating);
    else if (findings->solutions)
        draw_each_solution(task, canvas, picture, findings);
    else if (findings->steps)
        draw_steps(task, canvas, picture, findings->steps);
    else
        draw_board(task, canvas, &picture);
}
