/* The plain form of an answer: a token for each cell. That is its letter or its number, the ways in
 * which a line leaves it, or the number of its region; and `?` if it is not known. */
#include "forms.h"

/* The order in which a token names ways: `ns ew ne nw se sw`. */
static const int32_t ways_in_order[] = {GR_NORTH, GR_SOUTH, GR_EAST, GR_WEST};

int32_t *answer_new(gr_task *task, const gr_puzzle *puzzle)
{
    int32_t *answer = gr_alloc_raw(task, (uint64_t)puzzle->marks, sizeof *answer);
    for (int32_t place = 0; answer && place < puzzle->marks; place++)
        answer[place] = place < puzzle->cells && gr_is_wall(puzzle, place) ? 0 : GR_OPEN;
    return answer;
}

static bool token_tells_sides(const gr_genre *genre)
{
    return genre->edges == GR_EDGES_ACROSS || answer_has_regions(genre);
}

bool answer_knows(const gr_puzzle *puzzle, const int32_t *answer, int32_t cell)
{
    const gr_genre *genre = puzzle->genre;
    const bool has_mark = genre->letters || genre->highest || !token_tells_sides(genre);
    if (gr_is_wall(puzzle, cell) || (has_mark && answer[cell] > 0))
        return true;
    for (int32_t way = 0; way < 4 && token_tells_sides(genre); way++) {
        if (gr_beside(puzzle, cell, way) != GR_NOWHERE &&
            answer[gr_side(puzzle, cell, way)] == GR_OPEN)
            return false;
    }
    return !has_mark || answer[cell] != GR_OPEN;
}

/* A loop along the sides runs between a cell inside and one outside. */
static void draw_loop_around(const gr_puzzle *puzzle, int32_t *answer, int32_t cell)
{
    for (int32_t way = 0; way < 4; way++) {
        const int32_t next = gr_beside(puzzle, cell, way);
        const int32_t mark = next == GR_NOWHERE ? 0 : answer[next];
        if (mark != GR_OPEN && answer[cell] != GR_OPEN)
            answer[gr_side(puzzle, cell, way)] = mark != answer[cell];
    }
}

void answer_copy_cell(const gr_puzzle *puzzle, int32_t *to, const int32_t *from, int32_t cell)
{
    to[cell] = from[cell];
    if (puzzle->genre->edges == GR_EDGES_ALONG)
        draw_loop_around(puzzle, to, cell);
    for (int32_t way = 0; way < 4 && puzzle->genre->edges > GR_EDGES_ALONG; way++)
        to[gr_side(puzzle, cell, way)] = from[gr_side(puzzle, cell, way)];
}

/* A wall is `x`, as in the puzzle, unless that is the letter of a mark. */
static char wall_letter(const gr_genre *genre)
{
    const bool is_taken = genre->letters && strchr(genre->letters, 'x');
    return clues_has_symbol(genre, GR_WALL) && !is_taken ? 'x' : '-';
}

/* ---- Reading ---- */

static bool read_ways(Lines *lines, const gr_puzzle *puzzle, int32_t *answer, int32_t cell,
                      gr_text token, bool has_line)
{
    for (int32_t way = 0; way < 4; way++) {
        int32_t *side = &answer[gr_side(puzzle, cell, way)];
        const int32_t is_drawn = has_line && memchr(token.bytes, WAY_LETTERS[way], token.length);
        if (*side != GR_OPEN && *side != is_drawn)
            return lines_fail(lines, token.bytes,
                              "this cell and the one %s it disagree about the line between them",
                              way == GR_NORTH ? "above" : "left of");
        *side = is_drawn;
    }
    return true;
}

/* Of regions, it leaves the number as the cell's mark. */
static bool read_token(Lines *lines, const gr_puzzle *puzzle, int32_t *answer, int32_t cell,
                       gr_text token)
{
    const gr_genre *genre = puzzle->genre;
    const char *letters = genre->letters                     ? genre->letters
                          : genre->edges == GR_EDGES_BORDERS ? ""
                                                             : "-x";
    const char first = *token.bytes;
    const int32_t number = lines_number(token);
    const bool is_across = genre->edges == GR_EDGES_ACROSS;
    if (gr_text_equals(token, "?"))
        return true;
    if (gr_is_wall(puzzle, cell))
        return (token.length == 1 && (first == wall_letter(genre) || !lines->is_quiet) &&
                gr_is_one_of(first, "-x")) ||
               lines_fail(lines, token.bytes, "this cell is a wall: write %c", wall_letter(genre));
    if (is_across && token.length <= 4 && gr_text_is_only(token, WAY_LETTERS)) {
        answer[cell] = puzzle->lowest;
        return read_ways(lines, puzzle, answer, cell, token, true);
    }
    if (answer_has_numbers(genre) || answer_has_regions(genre)) {
        answer[cell] = number;
        if (answer_has_regions(genre) ? number >= 0
                                      : number >= puzzle->lowest && number <= puzzle->highest)
            return true;
    } else if (token.length == 1 && gr_is_one_of(first, letters)) {
        answer[cell] = (int32_t)(strchr(letters, first) - letters);
        if (answer[cell] <= puzzle->highest)
            return !is_across || read_ways(lines, puzzle, answer, cell, token, false);
    }
    return lines_fail(lines, token.bytes,
                      "'%.*s' is no mark of this puzzle; write ? for an open cell",
                      gr_text_shown(token), token.bytes);
}

static void turn_regions_into_borders(const gr_puzzle *puzzle, int32_t *answer)
{
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        for (int32_t way = GR_EAST; way <= GR_SOUTH; way++) {
            const int32_t next = gr_beside(puzzle, cell, way);
            if (next != GR_NOWHERE && answer[cell] != GR_OPEN && answer[next] != GR_OPEN &&
                !gr_is_wall(puzzle, cell) && !gr_is_wall(puzzle, next))
                answer[gr_side(puzzle, cell, way)] = answer[cell] != answer[next];
        }
        answer[cell] = answer[cell] == GR_OPEN ? GR_OPEN : 0;
    }
}

int32_t *answer_read(Lines *lines, const gr_puzzle *puzzle)
{
    int32_t *answer = answer_new(lines->task, puzzle);
    for (int32_t row = 0, cell = 0; answer && row < puzzle->rows; row++) {
        gr_text line =
            lines_next_row(lines, row, puzzle->rows, "rows of the answer", puzzle->columns);
        if (!line.length)
            return NULL;
        for (int32_t column = 0; column < puzzle->columns; column++, cell++) {
            if (!read_token(lines, puzzle, answer, cell, lines_take_token(lines, &line)))
                return NULL;
        }
    }
    if (answer && answer_has_regions(puzzle->genre))
        turn_regions_into_borders(puzzle, answer);
    for (int32_t cell = 0; answer && cell < puzzle->cells; cell++) {
        if (puzzle->genre->edges == GR_EDGES_ALONG)
            draw_loop_around(puzzle, answer, cell);
    }
    return answer;
}

/* ---- Writing ---- */

static void write_number(GString *out, int32_t number)
{
    if (number > 9)
        write_number(out, number / 10);
    g_string_append_c(out, (char)('0' + number % 10));
}

static void write_mark(GString *out, const gr_puzzle *puzzle, const int32_t *answer, int32_t cell)
{
    const gr_genre *genre = puzzle->genre;
    const size_t start = out->len;
    for (size_t i = 0; i < 4 && genre->edges == GR_EDGES_ACROSS; i++) {
        if (answer[gr_side(puzzle, cell, ways_in_order[i])] == 1)
            g_string_append_c(out, WAY_LETTERS[ways_in_order[i]]);
    }
    if (out->len > start)
        return;
    if (answer_has_numbers(genre))
        write_number(out, answer[cell]);
    else
        g_string_append_c(out, (genre->letters ? genre->letters : "-x")[answer[cell]]);
}

void answer_write(GString *out, const gr_puzzle *puzzle, const int32_t *answer)
{
    const bool has_regions = answer_has_regions(puzzle->genre);
    g_autofree int32_t *regions = has_regions ? g_new(int32_t, puzzle->cells) : NULL;
    g_autofree int32_t *labels =
        regions ? g_new0(int32_t, clues_find_regions(puzzle, answer, regions)) : NULL;
    for (int32_t cell = 0, count = 0; cell < puzzle->cells; cell++) {
        if (gr_is_wall(puzzle, cell)) {
            g_string_append_c(out, wall_letter(puzzle->genre));
        } else if (!answer_knows(puzzle, answer, cell)) {
            g_string_append_c(out, '?');
        } else if (labels) {
            int32_t *label = &labels[regions[cell]];
            *label = *label ? *label : ++count;
            write_number(out, *label);
        } else {
            write_mark(out, puzzle, answer, cell);
        }
        g_string_append_c(out, (cell + 1) % puzzle->columns ? ' ' : '\n');
    }
}
