/* The plain form of a puzzle: a header, the clues outside, the cells, and the rooms. */
#include "forms.h"

static bool refuse_token(Lines *lines, gr_text token, const char *expected)
{
    return lines_fail(lines, token.bytes, "expected %s, not '%.*s'", expected, gr_text_shown(token),
                      token.bytes);
}

static bool is_empty(gr_text token)
{
    return gr_text_equals(token, "-") || gr_text_equals(token, ".");
}

static gr_puzzle *read_header(Lines *lines, const Genre *genre)
{
    const char *third = genre->table.number;
    const gr_text line =
        lines->is_in_memory ? gr_take_line(&lines->rest) : gr_read_line(lines->task);
    gr_text rest = line;
    const int32_t rows = lines_number(lines_take_token(lines, &rest));
    const int32_t columns = lines_number(lines_take_token(lines, &rest));
    const gr_text number = third ? lines_take_token(lines, &rest) : gr_text_of("0");
    if (rows < 0 || columns < 0 || lines_number(number) < 0 ||
        lines_take_token(lines, &rest).length) {
        g_autofree char *expected =
            g_strdup_printf("a header with the numbers of rows%s%s",
                            third ? ", columns and " : " and columns", third ? third : "");
        refuse_token(lines, line.length ? line : gr_text_of(""), expected);
        return NULL;
    }
    gr_puzzle *puzzle = clues_new_puzzle(lines->task, genre, rows, columns, line.bytes);
    if (puzzle && third &&
        !clues_set_number(lines->task, puzzle, lines_number(number), number.bytes))
        return NULL;
    return puzzle;
}

static bool read_outside_number(Lines *lines, gr_puzzle *puzzle, int32_t rim, int32_t index,
                                gr_text token)
{
    return lines_number(token) < 0 ? refuse_token(lines, token, "a number")
                                   : clues_add_outside(lines->task, puzzle, rim, index,
                                                       lines_number(token), token.bytes);
}

static bool read_lists(Lines *lines, gr_puzzle *puzzle, int32_t rim)
{
    const int32_t count = clues_rim_length(puzzle, rim);
    const char *what = rim == GR_NORTH ? "lines for the columns" : "lines for the rows";
    for (int32_t index = 0; index < count; index++) {
        gr_text line = lines_next(lines, index, count, what, index == 0);
        gr_text token = lines_take_token(lines, &line);
        if (!token.length)
            return line.bytes && lines_fail(lines, line.bytes, "this line has no number");
        for (; token.length; token = lines_take_token(lines, &line)) {
            if (!read_outside_number(lines, puzzle, rim, index, token))
                return false;
        }
    }
    return true;
}

static bool read_outside(Lines *lines, gr_puzzle *puzzle)
{
    const int32_t *rims = clues_rims(puzzle->genre);
    const int32_t count = puzzle->genre->outside == GR_OUTSIDE_FOUR_RIMS ? 4 : 2;
    if (puzzle->genre->outside == GR_OUTSIDE_LISTS)
        return read_lists(lines, puzzle, GR_NORTH) && read_lists(lines, puzzle, GR_WEST);
    for (int32_t i = 0; rims[i] != GR_NOWHERE; i++) {
        const int32_t length = clues_rim_length(puzzle, rims[i]);
        gr_text line = lines_next_row(lines, i, count, "lines of clues outside", length);
        if (!line.length)
            return false;
        for (int32_t index = 0; index < length; index++) {
            const gr_text token = lines_take_token(lines, &line);
            if (!is_empty(token) && !read_outside_number(lines, puzzle, rims[i], index, token))
                return false;
        }
    }
    return true;
}

static bool read_sums(Lines *lines, gr_puzzle *puzzle, int32_t cell, gr_text token)
{
    if (gr_text_equals(token, "0"))
        return true;
    gr_text across = is_empty(token) ? gr_text_of(",") : token;
    const bool has_comma = memchr(across.bytes, ',', across.length);
    const gr_text down = gr_take_until(&across, ',');
    if (!has_comma || (down.length && lines_number(down) < 0) ||
        (across.length && lines_number(across) < 0))
        return refuse_token(lines, token, "0, - or the sums DOWN,ACROSS");
    return clues_set_sums(lines->task, puzzle, cell, down.length ? lines_number(down) : GR_EMPTY,
                          across.length ? lines_number(across) : GR_EMPTY, token.bytes);
}

static bool refuse_clue(Lines *lines, const gr_genre *genre, gr_text token)
{
    g_autoptr(GString) expected = g_string_new(NULL);
    if (genre->cells != GR_CELLS_SYMBOLS)
        g_string_append(expected,
                        genre->cells == GR_CELLS_ARROWS ? "a clue such as 2e" : "a number");
    for (const char *symbol = genre->symbols; *symbol; symbol++)
        g_string_append_printf(expected, "%s%c", expected->len ? ", " : "", *symbol);
    g_string_append(expected, " or -");
    return refuse_token(lines, token, expected->str);
}

static bool read_clue(Lines *lines, gr_puzzle *puzzle, int32_t cell, gr_text token)
{
    const gr_genre *genre = puzzle->genre;
    gr_text value = token;
    const char last = token.bytes[token.length - 1];
    if (genre->cells == GR_CELLS_ARROWS && token.length > 1 && gr_is_one_of(last, WAY_LETTERS)) {
        puzzle->second[cell] = (int32_t)(strchr(WAY_LETTERS, last) - &WAY_LETTERS[0]);
        value.length--;
    }
    if (value.length == 1 && gr_is_one_of(*value.bytes, genre->symbols))
        return clues_set(lines->task, puzzle, cell, GR_SYMBOL(*value.bytes), token.bytes);
    if (lines_number(value) >= 0 && genre->cells != GR_CELLS_SYMBOLS)
        return clues_set(lines->task, puzzle, cell, lines_number(value), token.bytes);
    return is_empty(token) || refuse_clue(lines, genre, token);
}

/* What reading the rooms must remember. */
typedef struct Rooms {
    GHashTable *by_label; /* the room's number, plus 1 */
    int32_t *clue_cells;  /* by room: the cell that holds its clue, plus 1 */
} Rooms;

static bool read_room(Lines *lines, gr_puzzle *puzzle, int32_t cell, gr_text token, Rooms *rooms)
{
    const int32_t label = lines_number(token);
    if (label < 0 || label == INT32_MAX)
        return refuse_token(lines, token, "a room's number");
    void *key = GINT_TO_POINTER(label);
    if (!g_hash_table_contains(rooms->by_label, key))
        g_hash_table_insert(rooms->by_label, key,
                            GUINT_TO_POINTER(g_hash_table_size(rooms->by_label) + 1));
    const int32_t room = GPOINTER_TO_INT(g_hash_table_lookup(rooms->by_label, key)) - 1;
    const int32_t other = rooms->clue_cells[room] - 1, columns = puzzle->columns;
    puzzle->rooms[cell] = room;
    if (puzzle->genre->cells != GR_CELLS_ROOM_NUMBERS || puzzle->clues[cell] == GR_EMPTY)
        return true;
    rooms->clue_cells[room] = cell + 1;
    return other < 0 || lines_fail(lines, token.bytes, "%s %d has two clues, at r%dc%d and r%dc%d",
                                   puzzle->genre->room, label, other / columns + 1,
                                   other % columns + 1, cell / columns + 1, cell % columns + 1);
}

/* Reads the cells' clues, or with `rooms` their rooms. */
static bool read_rows(Lines *lines, gr_puzzle *puzzle, Rooms *rooms)
{
    lines->comma_is_data = !rooms && puzzle->genre->cells == GR_CELLS_SUMS;
    for (int32_t row = 0, cell = 0; row < puzzle->rows; row++) {
        gr_text line = lines_next_row(lines, row, puzzle->rows, rooms ? "rows of rooms" : "rows",
                                      puzzle->columns);
        if (!line.length)
            return false;
        for (int32_t column = 0; column < puzzle->columns; column++, cell++) {
            const gr_text token = lines_take_token(lines, &line);
            const bool is_read = rooms ? read_room(lines, puzzle, cell, token, rooms)
                                 : lines->comma_is_data ? read_sums(lines, puzzle, cell, token)
                                                        : read_clue(lines, puzzle, cell, token);
            if (!is_read)
                return false;
        }
    }
    return true;
}

gr_puzzle *plain_read(Lines *lines, const Genre *genre)
{
    gr_puzzle *puzzle = read_header(lines, genre);
    if (!puzzle || !read_outside(lines, puzzle) ||
        (genre->table.cells != GR_CELLS_NOTHING && !read_rows(lines, puzzle, NULL)))
        return NULL;
    if (!(genre->table.flags & GR_ROOMS))
        return puzzle;
    g_autoptr(GHashTable) by_label = g_hash_table_new(NULL, NULL);
    g_autofree int32_t *clue_cells = g_new0(int32_t, puzzle->cells);
    return read_rows(lines, puzzle, &(Rooms){by_label, clue_cells}) ? puzzle : NULL;
}

/* ---- Writing: each token is followed by a space, and a line's last space becomes its end ---- */

static void end_line(GString *out)
{
    out->str[out->len - 1] = '\n';
}

static void write_outside(GString *out, const gr_puzzle *puzzle, int32_t rim)
{
    const bool has_lists = puzzle->genre->outside == GR_OUTSIDE_LISTS;
    for (int32_t index = 0; index < clues_rim_length(puzzle, rim); index++) {
        const gr_list *list = gr_outside(puzzle, rim, index);
        if (!list->count)
            g_string_append(out, has_lists ? "0 " : "- ");
        for (int32_t i = 0; i < list->count; i++)
            g_string_append_printf(out, "%d ", list->items[i]);
        if (has_lists)
            end_line(out);
    }
    end_line(out);
}

static void write_sums(GString *out, int32_t down, int32_t across)
{
    if (down < 0 && across < 0) {
        g_string_append_c(out, down == GR_EMPTY ? '0' : '-');
        return;
    }
    if (down >= 0)
        g_string_append_printf(out, "%d", down);
    g_string_append_c(out, ',');
    if (across >= 0)
        g_string_append_printf(out, "%d", across);
}

static void write_cells(GString *out, const gr_puzzle *puzzle)
{
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        const int32_t clue = puzzle->clues[cell], second = puzzle->second[cell];
        if (puzzle->genre->cells == GR_CELLS_SUMS)
            write_sums(out, clue, second);
        else if (clue >= 0)
            g_string_append_printf(out, "%d", clue);
        else
            g_string_append_c(out, (char)-clue);
        if (puzzle->genre->cells == GR_CELLS_ARROWS && clue != GR_EMPTY && second >= 0)
            g_string_append_c(out, WAY_LETTERS[second % 4]);
        g_string_append_c(out, (cell + 1) % puzzle->columns ? ' ' : '\n');
    }
}

/* Rooms are numbered from 1, by their first cells. */
static void write_rooms(GString *out, const gr_puzzle *puzzle)
{
    g_autofree int32_t *labels = g_new0(int32_t, puzzle->cells);
    for (int32_t cell = 0, count = 0; cell < puzzle->cells; cell++) {
        int32_t *label = &labels[puzzle->rooms[cell]];
        *label = *label ? *label : ++count;
        g_string_append_printf(out, "%d%c", *label, (cell + 1) % puzzle->columns ? ' ' : '\n');
    }
}

void plain_write(GString *out, const gr_puzzle *puzzle)
{
    g_string_append_printf(out, "%d %d ", puzzle->rows, puzzle->columns);
    if (puzzle->genre->number)
        g_string_append_printf(out, "%d ", puzzle->number);
    end_line(out);
    for (const int32_t *rim = clues_rims(puzzle->genre); *rim != GR_NOWHERE; rim++)
        write_outside(out, puzzle, *rim);
    if (puzzle->genre->cells != GR_CELLS_NOTHING)
        write_cells(out, puzzle);
    if (puzzle->genre->flags & GR_ROOMS)
        write_rooms(out, puzzle);
}
