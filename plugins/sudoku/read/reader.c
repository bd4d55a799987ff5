#include "reader.h"

#include "../variants/read/fpuzzles.h"
#include "../variants/read/typed.h"
#include "pencil.h"
#include "progress.h"
#include "quick.h"
#include "solo.h"
#include "title.h"

#include <inttypes.h>

enum {
    SIX_BY_SIX = 36, /* cells: the most that line.c may take for a row */
    MOST_COUNT_DIGITS = 15,
    LONGEST_HEADING = 40,
    MOST_DIGITS_ABOVE_A_GRID = 7, /* more are a row that lost a cell */
};

#define NO_SUDOKU_TEXT                                                                             \
    "this is no sudoku: expected a count, a row of a grid or a puzzle on one line"

/* ---- Counts ---- */

struct count {
    uint64_t value;
    ptrdiff_t digits;
    bool is_labelled;
};

static bool parse_count(gr_text text, struct count *count)
{
    gr_text rest = text;
    const gr_text label = gr_take_until(&rest, ':');
    int64_t value = 0;
    count->is_labelled = line_says_input(gr_text_between(label.bytes, rest.bytes));
    rest = count->is_labelled ? rest : text;
    gr_take_any(&rest, " \t\"'");
    const char *start = rest.bytes;
    gr_take_number(&rest, INT64_MAX, &value);
    count->value = (uint64_t)value;
    count->digits = rest.bytes - start;
    return count->digits > 0 && count->digits <= MOST_COUNT_DIGITS &&
           gr_text_is_only(rest, " \t\"',;");
}

/* A number can also be a row: `1000` of a 4x4, or `2,,,,,,,,` of a spreadsheet. Among uncounted
 * puzzles on one line it is one of them, cut off, unless a grid follows. */
static enum reply is_count(const struct reader *reader, const struct line *line, struct count count,
                           struct source source)
{
    const bool is_among_lines = reader->last_side && !reader->last_was_grid && !reader->has_count;
    if (count.is_labelled)
        return REPLY_YES;
    if (line->summary.delimiter)
        return reply_not(grid_starts_here(source));
    if (count.digits < RULES_MIN_SIDE && !is_among_lines)
        return REPLY_YES;
    if (line->body.bytes[0] == '0')
        return REPLY_NO;
    struct line next;
    line_next(&source.text, &next);
    do {
        if (!grid_next_line(&source.text, &next))
            return source.is_all ? REPLY_NO : REPLY_NEEDS_TEXT;
    } while (next.kind == LINE_TITLE || next.kind == LINE_FILLER);
    if (next.kind != LINE_ROW)
        return count.digits != CLASSIC_SIDE && !is_among_lines;
    return count.digits <= MOST_DIGITS_ABOVE_A_GRID && next.summary.count >= CLASSIC_SIDE;
}

static bool owes_cases(const struct reader *reader)
{
    return reader->has_count && reader->seen < reader->announced;
}

static bool check_count(struct reader *reader, const char *at, struct item *item)
{
    const bool is_short = owes_cases(reader);
    reader->has_count = false;
    const uint64_t side = (uint64_t)reader->last_side;
    const bool may_be_size = reader->seen == 1 && (reader->announced == side ||
                                                   reader->announced * reader->announced == side);
    return !is_short ||
           item_fail(item, at, "%" PRIu64 " grid%s where %" PRIu64 " %s announced%s", reader->seen,
                     reader->seen == 1 ? "" : "s", reader->announced,
                     reader->announced == 1 ? "was" : "were",
                     may_be_size ? "; if that number is the grid's size, remove it" : "");
}

bool reader_check_end(struct reader *reader, struct item *item)
{
    const bool is_all_titles = reader->has_text && !reader->has_cases;
    reader->has_cases = true;
    return is_all_titles ? item_fail(item, NULL, NO_SUDOKU_TEXT) : check_count(reader, NULL, item);
}

/* Returns false if the line is no count. */
static bool read_count(struct reader *reader, const struct line *line, struct source source,
                       struct item *item)
{
    struct count count;
    if (!parse_count(line->body, &count))
        return false;
    const bool must_be_row = owes_cases(reader) && line->summary.count >= RULES_MIN_SIDE;
    const enum reply answer =
        must_be_row && !count.is_labelled ? REPLY_NO : is_count(reader, line, count, source);
    if (answer == REPLY_NEEDS_TEXT) {
        item->kind = ITEM_UNFINISHED;
    } else if (answer == REPLY_YES) {
        check_count(reader, line->body.bytes, item);
        reader->has_count = reader->has_cases = true;
        reader->announced = count.value;
        reader->seen = 0;
    }
    return answer != REPLY_NO;
}

void reader_note(struct reader *reader, struct item *item)
{
    if (item->kind != ITEM_PUZZLE && item->kind != ITEM_MISTAKE)
        return;
    if (item->kind == ITEM_PUZZLE) {
        reader->last_side = item->rules.side;
        reader->last_was_grid = item->notation.is_grid;
    }
    if (reader->has_count && reader->seen == reader->announced && item->kind == ITEM_PUZZLE) {
        item_warn(item, item->start, "more grids than the %" PRIu64 " announced; all are answered",
                  reader->announced);
        reader->has_count = false;
    }
    reader->seen += owes_cases(reader);
    reader->has_cases = true;
}

static bool may_be_classic(const struct reader *reader)
{
    return !reader->box.side || reader->box.side == CLASSIC_SIDE;
}

uint64_t reader_room(const struct reader *reader)
{
    if (!may_be_classic(reader))
        return 0;
    return reader->has_count ? reader->announced - reader->seen : UINT64_MAX;
}

void reader_note_lines(struct reader *reader, uint64_t count)
{
    reader->seen += count;
    reader->has_cases = true;
    reader->last_side = CLASSIC_SIDE;
    reader->last_was_grid = reader->follows_grid = reader->follows_state = reader->follows_stars =
        false;
}

/* ---- Puzzles on one line ---- */

/* The size whose number of cells is nearest, or the one that the file has had if that is close. */
static int nearest_side(const struct reader *reader, int cells)
{
    int best = CLASSIC_SIDE;
    for (int side = RULES_MIN_SIDE; side <= RULES_MAX_SIDE; side++)
        if (rules_for_side(side).box_rows > 1 &&
            (side * side == cells ||
             (side > CLASSIC_SIDE && side * (side - 1) < cells && best * best != cells)))
            best = side;
    const int last = reader->last_side;
    return best * best != cells && last && rules_for_side(last).box_rows > 1 ? last : best;
}

static void check_words_beside(gr_text words, struct item *item)
{
    if (item->kind == ITEM_PUZZLE && typed_is_near_miss(words))
        item_warn(item, gr_text_trim(words).bytes,
                  "the words beside this puzzle are ignored; a rule needs a line of its own");
}

static void read_one_line(const struct reader *reader, const struct line *line, struct item *item)
{
    struct cells cells;
    const bool is_whole_line = line->summary.delimiter != '\0';
    cells_split(is_whole_line ? line->text : line->body, &cells);
    const struct summary *summary = &cells.summary;
    const int count = summary->mark && summary->blanks_before == 0
                          ? summary->count - summary->blanks_after
                          : summary->count;
    if (!item->rules.side)
        item->rules = rules_for_side(nearest_side(reader, count));
    item->start = line->body.bytes;
    item->id = line_id(gr_text_between(line->text.bytes, line->body.bytes));
    if (line->hides_data)
        item_warn(item, gr_text_end(line->body), "a second grid on this line is skipped");

    const int expected = rules_cells(&item->rules);
    if (count == expected)
        item_take_cells(item, &cells);
    else
        item_fail_count(item,
                        count > expected && expected < RULES_MAX_CELLS ? cells.at[expected]
                                                                       : gr_text_end(line->body),
                        count, "cell", expected);
    check_words_beside(item->id, item);
    check_words_beside(
        gr_text_between(gr_text_end(line->body), line->next ? line->next : gr_text_end(line->text)),
        item);
}

static bool repeats_a_digit(const struct line *line)
{
    struct cells cells;
    cells_split(line->text, &cells);
    int seen[RULES_MIN_SIDE + 1] = {0};
    for (int cell = 0; cell < SMALLEST_CELLS; cell++)
        if (cells.code[cell] >= 1 && cells.code[cell] <= RULES_MIN_SIDE && seen[cells.code[cell]]++)
            return true;
    return false;
}

/* Sixteen cells are a 4x4 or a row of a 16x16. A 4x4 has no digit above 4, and a row repeats none.
 * One line of either sort may be a slip, so two settle it; but a 4x4 that repeats a digit, as
 * nearly all do, waits for no line that is not at hand. */
static enum reply is_smallest_puzzle(const struct reader *reader, const struct line *first,
                                     struct source source, struct item *item)
{
    if (reader->box.side)
        return reader->box.side == RULES_MIN_SIDE;
    if (reader->last_side == RULES_MIN_SIDE && !reader->last_was_grid)
        return first->summary.greatest <= CLASSIC_SIDE;
    if (first->summary.greatest > RULES_MIN_SIDE)
        return REPLY_NO;
    int repeating = 0;
    int large = 0;
    for (int rows = 0; rows < SMALLEST_CELLS; rows++) {
        struct line line;
        if (!grid_next_line(&source.text, &line))
            return source.is_all || repeating ? REPLY_YES : REPLY_NEEDS_TEXT;
        if (line.summary.count != SMALLEST_CELLS)
            return REPLY_YES;
        large += line.summary.greatest > RULES_MIN_SIDE;
        repeating += repeats_a_digit(&line);
        if (large > 1 || repeating > 1)
            return large <= 1;
    }
    if (large || (reader->last_side == SMALLEST_CELLS && reader->last_was_grid))
        return REPLY_NO;
    item_warn(item, first->body.bytes,
              "these 16 lines are read as 4x4 puzzles; for one 16x16, give --box 4x4");
    return REPLY_YES;
}

/* ---- Items ---- */

/* One more row at the very end may also be the start of a grid that was cut off. That is the
 * likelier where the grids have no gaps between them, or another is owed. */
static void read_grid(const struct reader *reader, struct source source, struct item *item)
{
    const bool is_another_owed = reader->has_count && reader->announced - reader->seen > 1;
    grid_read(source, !reader->follows_grid && !is_another_owed, item);
}

static void read_from_row(const struct reader *reader, const struct line *line,
                          struct source source, struct item *item)
{
    const int count = line->summary.count;
    const enum reply is_heading =
        may_be_classic(reader) ? grid_has_heading(source, item) : REPLY_NO;
    enum reply is_whole_puzzle = line->summary.filled == SIX_BY_SIX || count == SIX_BY_SIX ||
                                 (reader->box.side && count == rules_cells(&reader->box));
    if (count == SMALLEST_CELLS)
        is_whole_puzzle = is_smallest_puzzle(reader, line, source, item);

    if (is_heading == REPLY_NEEDS_TEXT || is_whole_puzzle == REPLY_NEEDS_TEXT)
        item->kind = ITEM_UNFINISHED;
    else if (count < RULES_MIN_SIDE && !reader->last_side && !reader->has_count)
        item_fail(item, line->body.bytes, NO_SUDOKU_TEXT);
    else if (is_whole_puzzle == REPLY_YES)
        read_one_line(reader, line, item);
    else if (is_heading == REPLY_NO)
        read_grid(reader, source, item);
}

static void read_from_filler(const struct reader *reader, struct source source, struct item *item)
{
    const enum reply starts_grid = grid_starts_here(source);
    if (starts_grid == REPLY_NEEDS_TEXT)
        item->kind = ITEM_UNFINISHED;
    else if (starts_grid == REPLY_YES)
        read_grid(reader, source, item);
}

/* The answer may follow the heading on its line. */
static bool starts_with_output_heading(gr_text line)
{
    line.length = line.length < LONGEST_HEADING ? line.length : LONGEST_HEADING;
    return !is_digit_or_dot(*line.bytes) && gr_is_output_heading(gr_text_trim(line));
}

/* A link may hold a puzzle in a code of its site. */
static bool is_address(gr_text line)
{
    return memchr(line.bytes, '/', line.length) &&
           (gr_text_find(line, "://") || gr_text_find(line, "/p?"));
}

static void read_title(const struct line *line, struct item *item)
{
    if (typed_is_rule(line->body))
        item->kind = ITEM_RULE;
    else if (typed_is_near_miss(line->body))
        item_warn(item, item->start, "this is skipped as a title; " TYPED_ADVICE);
    else if (fpuzzles_is_other_link(line->body))
        item_warn(item, item->start,
                  "this link is skipped: only a long one that holds the puzzle in the format of "
                  "f-puzzles can be read, after 'load=' or 'fpuzzles'");
    else if (line->hides_data || is_address(line->body))
        item_warn(item, item->start, "this line is skipped as a title, but it might be data");
}

static void read_game_id(const struct line *line, struct item *item)
{
    const gr_tatham_game *game = &line->game;
    if (gr_text_starts_with(line->body, GR_TATHAM_SAVE_FILE) ||
        (game->name.length && !gr_text_is_word(game->name, SOLO_NAME)))
        item->kind = ITEM_TATHAM;
    else if (solo_read(game, item))
        item->id = line_id(game->label);
}

static void read_item(struct reader *reader, struct source source, struct item *item)
{
    gr_text rest = source.text;
    struct line line;
    line_next(&rest, &line);
    item->start = line.body.bytes;
    item->end = line.next ? line.next : rest.bytes;
    reader->has_text |= line.kind != LINE_BLANK;
    if (reader->has_cases &&
        starts_with_output_heading(gr_text_between(source.text.bytes, rest.bytes)))
        item_warn(item, item->start, GR_AFTER_OUTPUT_HEADING);
    if ((line.kind == LINE_ROW || line.kind == LINE_TITLE) &&
        read_count(reader, &line, source, item))
        return;
    if (line.kind == LINE_TITLE)
        read_title(&line, item);
    else if (line.kind == LINE_LINK)
        item->kind = ITEM_FPUZZLES;
    else if (line.kind == LINE_FILLER)
        read_from_filler(reader, source, item);
    else if (line.kind == LINE_ROW)
        read_from_row(reader, &line, source, item);
    else if (line.kind == LINE_PUZZLE)
        read_one_line(reader, &line, item);
    else if (line.kind == LINE_GAME_ID)
        read_game_id(&line, item);
    if (line.kind == LINE_TITLE)
        reader->follows_state = gr_text_starts_with(line.body, "[State]");
    reader->follows_stars = line.kind == LINE_RULING && progress_is_frame(line.body);
}

void reader_next(const struct reader *reader, struct source source, struct item *item,
                 struct reader *after)
{
    *after = *reader;
    item_reset(item, reader->box, source.text.bytes);
    if (!may_be_classic(reader) || !quick_read(source.text, item)) {
        if (may_be_classic(reader) && pencil_read(source, item))
            check_words_beside(item->id, item);
        else
            read_item(after, source, item);
    }
    if (item->kind == ITEM_PUZZLE && item->notation.is_grid && !reader->follows_state &&
        (reader->wants_progress || reader->follows_stars))
        progress_read(source, reader->wants_progress, item);
    after->follows_grid = item->notation.is_grid;
    if (item->kind != ITEM_PUZZLE && item->kind != ITEM_MISTAKE)
        return;
    after->follows_state = after->follows_stars = false;
    if (reader->follows_state && reader->last_was_grid && item->kind == ITEM_PUZZLE)
        item->kind = ITEM_NOTHING;
    reader_note(after, item);
}

void reader_check_last_line(const struct reader *before, gr_text line, struct item *item)
{
    if (!before->last_side || item->message[0])
        return;
    bool is_suspect = item->kind == ITEM_PUZZLE && !item->notation.is_grid &&
                      !before->last_was_grid && !item->game_id.before.length &&
                      item->rules.side < before->last_side;
    gr_text rest = line;
    struct line last;
    if (item->kind == ITEM_NOTHING && line_next(&rest, &last) && !rest.length &&
        last.kind != LINE_BLANK && !title_is_move(last.body)) {
        is_suspect =
            last.summary.digits > 0 || (last.summary.marks > 0 && !last.summary.letters &&
                                        !last.summary.foreign && !gr_text_find(last.body, "---"));
    }
    if (is_suspect)
        item_warn(item, gr_text_end(gr_text_trim(line)),
                  "the input ends inside this line, which may be a puzzle that is cut off");
}
