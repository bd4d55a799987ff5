/* The host's --book: each puzzle unsolved, with its level, its rules and its solution. Generated
 * puzzles enter a book in the same way. */
#include "mode.h"

#include "../variants/model.h"
#include "../variants/write.h"

enum {
    TEXT_ROOM = 400
};

/* No technique above the lowest rating of an expert's puzzle needs to be tried. */
void book_find_level(Scratch *scratch, Work *work)
{
    const gr_task *task = scratch->task;
    uint8_t position[RULES_MAX_CELLS];
    uint8_t solution[RULES_MAX_CELLS];
    struct sudoku_rating rating;
    if (verdict_of(task) != SUDOKU_VERDICT_ONE || findings_of(task)->level)
        return;
    if (!rules_have_rating(&work->rules)) {
        const int level = model_level(scratch, &work->rules, position_of(task, position));
        findings_of(task)->level = level < 0 ? NULL : &levels[level];
        return;
    }
    if (!scratch_prepare_rater(scratch))
        return;
    const enum sudoku_rate_status status = sudoku_rate(
        scratch->rater, position_of(task, position), work->rules.candidates,
        solution_of(task, solution), levels[LEVEL_COUNT - 1].ratings.lowest - 1, &rating);
    int level = status == SUDOKU_RATE_OK ? 0 : LEVEL_COUNT - 1;
    while (status == SUDOKU_RATE_OK && rating.tenths > levels[level].ratings.highest)
        level++;
    if (scratch_check_rater(scratch, status))
        findings_of(task)->level = &levels[level];
}

static void name_genre(const struct rules *rules, char *text)
{
    const int length =
        snprintf(text, TEXT_ROOM, "%s%s%s%s%sSudoku", rules->candidates ? "Pencil-mark " : "",
                 rules->diagonal ? "Diagonal " : "", rules->regions ? "Jigsaw " : "",
                 rules->cages ? "Killer " : "", rules->clues ? "Variant " : "");
    if (rules->side != CLASSIC_SIDE)
        (void)snprintf(text + length, TEXT_ROOM - (size_t)length, " %d×%d", rules->side,
                       rules->side);
}

static void state_rules(const Work *work, char *text)
{
    const struct rules *rules = &work->rules;
    char first[NOTATION_SYMBOL_ROOM];
    char last[NOTATION_SYMBOL_ROOM];
    notation_symbol(work->notation, 1, first);
    notation_symbol(work->notation, rules->side, last);
    const bool is_mixed = first[0] <= '9' && last[0] > '9';
    (void)snprintf(
        text, TEXT_ROOM,
        "Fill the grid so that every row, column and outlined %s holds each of %s%s to %s exactly "
        "once.%s%s%s",
        rules->regions ? "region" : "box", first, is_mixed ? " to 9 and A" : "", last,
        rules->diagonal ? " So do both long diagonals." : "",
        rules->cages
            ? " The numbers in a dashed cage all differ, and add up to the total in its corner."
            : "",
        rules->candidates ? " An empty cell takes one of the small numbers in it." : "");
}

/* The hardest technique would give something away, so only the solution names it. */
void book_draw_boards(gr_task *task, const gr_canvas *canvas, struct picture *picture)
{
    const struct sudoku_rating rating = findings_of(task)->rating;
    if (rating.technique)
        picture_caption(picture, "Rating " RATING_FORMAT, RATING_ARGUMENTS(rating));
    picture_draw(task, canvas, picture);
    if (verdict_of(task) == SUDOKU_VERDICT_NONE)
        return;
    if (rating.technique)
        picture_caption(picture, RATING_FORMAT " %s", RATING_ARGUMENTS(rating), rating.technique);
    picture->noun = "Solution";
    picture->is_appendix = true;
    solution_of(task, picture->digits);
    picture_draw(task, canvas, picture);
}

void book_draw(gr_task *task, const gr_canvas *canvas, gr_book_entry *entry)
{
    const Work *work = task->data;
    char *genre = gr_alloc_raw(task, 1, TEXT_ROOM);
    g_autoptr(GString) further = g_string_new(NULL);
    write_how_to(further, &work->rules, true);
    char *rules = gr_alloc_raw(task, 1, TEXT_ROOM + further->len);
    uint8_t *solution = gr_alloc_raw(task, 1, (uint64_t)rules_cells(&work->rules));
    if (!genre || !rules || !solution)
        return;
    name_genre(&work->rules, genre);
    state_rules(work, rules);
    memcpy(rules + strlen(rules), further->str, further->len + 1);
    entry->title = genre;
    entry->how_to = rules;
    entry->level = findings_of(task)->level ? findings_of(task)->level->name : NULL;
    entry->solutions = (uint64_t)verdict_of(task);
    if (entry->solutions)
        entry->solution = (gr_text){(const char *)solution_of(task, solution),
                                    (uint64_t)rules_cells(&work->rules)};

    struct picture picture;
    picture_start(task, &picture);
    picture.caption = NULL;
    picture.is_blamed = NULL;
    position_of(task, picture.digits);
    book_draw_boards(task, canvas, &picture);
}

/* The host calls only book_draw, and it gives the warnings. */
const Mode mode_book = {
    .batch_size = 128,
    .expects_several = true,
    .solve_batch = solve_puzzles,
    .solve_case = book_find_level,
};
