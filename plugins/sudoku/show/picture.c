#include "picture.h"

#include <inttypes.h>

enum {
    GIVEN_INK = 0x1b1f27,
    SOLVED_INK = 0x1d63c8,
    CONFLICT_INK = 0xc01f2a,
    CONFLICT_FILL = 0xfbd9d9,
    DIAGONAL_FILL = 0xe9edf4,
    HINT_FILL = 0xfff1b8,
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

void picture_draw(gr_task *task, const gr_canvas *canvas, const struct picture *picture)
{
    const Work *work = task->data;
    const struct rules *rules = &work->rules;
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
        const int digit = picture->givens[index] ? picture->givens[index] : picture->digits[index];
        char text[NOTATION_SYMBOL_ROOM];
        notation_symbol(work->notation, digit, text);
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

void picture_draw_new_puzzle(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const Work *work = task->data;
    memcpy(picture->givens, findings_of(task)->grid, (size_t)rules_cells(&work->rules));
    picture_draw(task, canvas, picture);
}

void picture_start(const gr_task *task, struct picture *picture)
{
    static const char *const captions[] = {[SUDOKU_VERDICT_NONE] = NO_SOLUTION_TEXT,
                                           [SUDOKU_VERDICT_SEVERAL] = SEVERAL_SOLUTIONS_TEXT};
    *picture = (struct picture){.caption = captions[verdict_of(task)],
                                .is_blamed = findings_of(task)->is_blamed};
    (void)snprintf(picture->title, sizeof picture->title, "Puzzle %" PRIu64,
                   task->number + task->index);
    puzzle_of(task, picture->givens);
}

void picture_caption(struct picture *picture, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(picture->caption_room, sizeof picture->caption_room, format, arguments);
    va_end(arguments);
    picture->caption = picture->caption_room;
}
