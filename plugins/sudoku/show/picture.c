#include "picture.h"

#include "../variants/draw.h"

#include <inttypes.h>

enum {
    GIVEN_INK = 0x1b1f27,
    SOLVED_INK = 0x1d63c8,
    CONFLICT_INK = 0xc01f2a,
    CONFLICT_FILL = 0xfbd9d9,
    DIAGONAL_FILL = 0xe9edf4,
    HOUSE_FILL = 0xeef1f6,
};

static int digit_of(const struct picture *picture, int cell)
{
    return picture->givens[cell] ? picture->givens[cell] : picture->digits[cell];
}

static bool is_at_fault(const struct picture *picture, int cell)
{
    return (picture->is_blamed && picture->is_blamed[cell]) ||
           (picture->mistakes && picture->mistakes[cell]);
}

static uint32_t fill_of(const struct rules *rules, const struct picture *picture, int cell)
{
    const int row = cell / rules->side;
    const int column = cell % rules->side;
    if (is_at_fault(picture, cell))
        return CONFLICT_FILL;
    if (picture->diagram && picture->diagram->cells[cell].is_in_house)
        return HOUSE_FILL;
    return rules->diagonal && (row == column || row + column == rules->side - 1) ? DIAGONAL_FILL
                                                                                 : 0;
}

static gr_cell style_of(const struct rules *rules, const struct picture *picture, int cell)
{
    const bool is_given = picture->givens[cell] != 0;
    const uint32_t ink = is_given ? GIVEN_INK : SOLVED_INK;
    return (gr_cell){.size = sizeof(gr_cell),
                     .fill = fill_of(rules, picture, cell),
                     .ink = is_at_fault(picture, cell) ? CONFLICT_INK : ink,
                     .flags = is_given ? GR_CELL_BOLD : 0,
                     .region = (uint32_t)rules_region(rules, cell),
                     .cage = rules->cages ? rules->cages->of_cell[cell] + 1U : 0};
}

/* Pencil marks may still hold digits that a filled cell rules out, and those are not shown. */
static uint32_t marks_of(const struct rules *rules, const struct picture *picture, int cell)
{
    const int side = rules->side;
    uint32_t marks = rules->candidates[cell] & ((UINT32_C(1) << side) - 1);
    const int row = cell / side;
    const int column = cell % side;
    const int region = rules_region(rules, cell);
    for (int other = 0; other < rules_cells(rules); other++)
        if (other / side == row || other % side == column || rules_region(rules, other) == region)
            marks &= ~(UINT32_C(1) << digit_of(picture, other) >> 1);
    return marks;
}

static void add_candidates(const struct rules *rules, const struct picture *picture, int index,
                           gr_cell *cell)
{
    if (picture->diagram) {
        cell->candidates = picture->diagram->cells[index].candidates;
        cell->marked = picture->diagram->cells[index].marked;
        cell->struck = picture->diagram->cells[index].removed;
    } else if (rules->candidates) {
        cell->candidates = marks_of(rules, picture, index);
    }
}

static void start_board(gr_task *task, const gr_canvas *canvas, const struct picture *picture)
{
    const Work *work = task->data;
    char title[PICTURE_TEXT_ROOM];
    char symbols[RULES_MAX_SIDE + NOTATION_SYMBOL_ROOM];
    (void)snprintf(title, sizeof title, "%s %" PRIu64, picture->noun, task->number + task->index);
    struct notation letters = work->notation;
    letters.is_numeric = false;
    for (int digit = 1; digit <= RULES_MAX_SIDE; digit++)
        notation_symbol(letters, digit, symbols + digit - 1);
    symbols[work->rules.side] = '\0';
    canvas->board(
        task, &(gr_board){.size = sizeof(gr_board),
                          .rows = work->rules.side,
                          .columns = work->rules.side,
                          .flags = GR_BOARD_LINES | (picture->is_appendix ? GR_BOARD_APPENDIX : 0),
                          .title = title,
                          .caption = picture->caption,
                          .candidates = symbols});
}

void picture_draw(gr_task *task, const gr_canvas *canvas, const struct picture *picture)
{
    const Work *work = task->data;
    const struct rules *rules = &work->rules;
    start_board(task, canvas, picture);
    uint32_t cages_met = 0; /* cages are numbered in the order of their first cells */
    const int cells = rules_cells(rules);
    for (int index = 0; index < cells; index++) {
        gr_cell cell = style_of(rules, picture, index);
        const int digit = digit_of(picture, index);
        char text[NOTATION_SYMBOL_ROOM];
        notation_symbol(work->notation, digit, text);
        if (digit)
            cell.text = text;
        else
            add_candidates(rules, picture, index, &cell);

        int small_number = picture->step_of ? picture->step_of[index] : 0;
        if (rules->cages && cell.cage > cages_met)
            small_number = rules->cages->sum[cages_met++];
        char note[DRAW_NOTE_ROOM];
        if (small_number) {
            (void)snprintf(note, sizeof note, "%d", small_number);
            cell.note = note;
        }
        draw_clues_in_cell(rules, index, &cell, note);
        canvas->cell(task, (uint64_t)(index / rules->side), (uint64_t)(index % rules->side), &cell);
    }
    draw_clues(task, canvas, rules);
}

void picture_draw_new_puzzle(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    memcpy(picture->givens, findings_of(task)->grid, (size_t)rules_cells(&work_of(task)->rules));
    picture_draw(task, canvas, picture);
}

void picture_start(const gr_task *task, struct picture *picture)
{
    static const char *const captions[] = {[SUDOKU_VERDICT_NONE] = NO_SOLUTION_TEXT,
                                           [SUDOKU_VERDICT_SEVERAL] = SEVERAL_SOLUTIONS_TEXT};
    *picture = (struct picture){.noun = "Puzzle",
                                .caption = captions[verdict_of(task)],
                                .is_blamed = findings_of(task)->is_blamed,
                                .mistakes = findings_of(task)->mistakes};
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
