/* Addresses: https://puzz.link/p?NAME/COLUMNS/ROWS/BODY. The body spells the clues outside, the
 * borders of the rooms and the cells, each if the genre has them. */
#include "link_codes.h"

/* ---- Finding one ---- */

/* An address is ASCII, so quotation marks and punctuation of any script end it. */
static bool ends_address(char character)
{
    return gr_is_separator(character) || character & 0x80 ||
           gr_is_one_of(character, "'`<>()[]{}#\\");
}

static bool is_name_character(char character)
{
    return g_ascii_isalnum(character) || character == '-' || character == '_' || character == '.';
}

/* Many sites run pzprjs, all with a page named `p` or `p.html`. */
static bool is_page(gr_text before)
{
    const char *slash = g_strrstr_len(before.bytes, (gssize)before.length, "/");
    const gr_text page = slash ? gr_text_from(before, slash + 1) : before;
    return gr_text_equals(page, "p") || gr_text_equals(page, "p.html");
}

static void drop_suffix(gr_text *name, const char *suffix)
{
    const size_t length = strlen(suffix);
    if (name->length > length && memcmp(gr_text_end(*name) - length, suffix, length) == 0)
        name->length -= length;
}

bool link_find(gr_text line, Address *address)
{
    if (!line.length || !memchr(line.bytes, '?', line.length))
        return false;
    while (gr_take_while(&line, ends_address), line.length) {
        uint64_t length = 0;
        while (length < line.length && !ends_address(line.bytes[length]))
            length++;
        gr_text rest = address->whole = gr_take_bytes(&line, length);
        if (!is_page(gr_take_until(&rest, '?')) || !rest.length)
            continue;
        /* Settings such as `type=editor&` may come first. */
        for (gr_text setting = rest; gr_take_while(&setting, is_name_character).length &&
                                     gr_take(&setting, '=') &&
                                     gr_take_until(&setting, '&').length && setting.length;)
            rest = setting;
        /* Sites that pass an address on add settings after it, and people add punctuation. */
        address->rest = gr_take_until(&rest, '&');
        while (address->rest.length && gr_is_one_of(gr_text_end(address->rest)[-1], "=*!?:~"))
            address->rest.length--;
        address->name = gr_take_while(&address->rest, is_name_character);
        drop_suffix(&address->name, "_edit");
        drop_suffix(&address->name, "_play");
        return true;
    }
    return false;
}

bool link_names_genre(const Address *address, const gr_genre *genre)
{
    gr_text names = gr_text_of(genre->link_names ? genre->link_names : "");
    for (gr_text name; (name = gr_take_word(&names)).length;) {
        if (name.length == address->name.length &&
            g_ascii_strncasecmp(name.bytes, address->name.bytes, name.length) == 0)
            return true;
    }
    return false;
}

/* ---- Reading ---- */

/* pzprjs counts the ways from 1: up, down, left and right. */
static const int32_t arrow_ways[] = {GR_EMPTY, GR_NORTH, GR_SOUTH, GR_WEST, GR_EAST};

typedef struct Body {
    gr_task *task;
    gr_puzzle *puzzle;
    gr_text rest;
    int32_t *values; /* the latest that were decoded, and where each was spelt */
    const char **places;
} Body;

static bool decode(Body *body, int32_t code, int32_t count)
{
    if (link_decode(code, &body->rest, body->values, body->places, count))
        return true;
    if (body->rest.length)
        gr_error(body->task, body->rest.bytes, "this character has no meaning here in an address");
    else
        gr_error(body->task, body->rest.bytes, "the address ends before its board is complete");
    return false;
}

/* How many numbers the address has room for at each line of a rim. */
static int32_t places_outside(const gr_puzzle *puzzle, int32_t rim)
{
    return puzzle->genre->outside == GR_OUTSIDE_LISTS ? clues_list_capacity(puzzle, rim) : 1;
}

static int32_t count_outside(const gr_puzzle *puzzle)
{
    int32_t count = 0;
    for (const int32_t *rim = clues_rims(puzzle->genre); *rim != GR_NOWHERE; rim++)
        count += clues_rim_length(puzzle, *rim) * places_outside(puzzle, *rim);
    return count;
}

/* A list is spelt from the board outwards. One with no number is that of an empty line. */
static bool read_line_outside(Body *body, int32_t rim, int32_t index, int32_t first)
{
    gr_puzzle *puzzle = body->puzzle;
    const bool has_lists = puzzle->genre->outside == GR_OUTSIDE_LISTS;
    for (int32_t i = first + places_outside(puzzle, rim) - 1; i >= first; i--) {
        if (body->values[i] == GR_OPEN && has_lists) {
            gr_error(body->task, body->places[i], "a list of clues cannot hide a number");
            return false;
        }
        if (body->values[i] >= 0 &&
            !clues_add_outside(body->task, puzzle, rim, index, body->values[i], body->places[i]))
            return false;
    }
    if (has_lists && !gr_outside(puzzle, rim, index)->count)
        gr_add(gr_outside(puzzle, rim, index), 0);
    return true;
}

static bool read_outside(Body *body)
{
    const gr_puzzle *puzzle = body->puzzle;
    bool is_read = decode(body, GR_CODE_NUMBERS, count_outside(puzzle));
    int32_t first = 0;
    for (const int32_t *rim = clues_rims(puzzle->genre); *rim != GR_NOWHERE; rim++) {
        for (int32_t index = 0; is_read && index < clues_rim_length(puzzle, *rim); index++) {
            is_read = read_line_outside(body, *rim, index, first);
            first += places_outside(puzzle, *rim);
        }
    }
    return is_read;
}

/* Zeros for all marks that gr_side can name, which only a genre with edges has. */
static int32_t *new_borders(const gr_puzzle *puzzle)
{
    return g_new0(int32_t, gr_side(puzzle, puzzle->cells - 1, GR_EAST) + 1);
}

/* The borders east of the cells come first, and then those south of them. Returns the number of
 * rooms, or 0 on failure. */
static int32_t read_rooms(Body *body)
{
    gr_puzzle *puzzle = body->puzzle;
    g_autofree int32_t *borders = new_borders(puzzle);
    for (int32_t way = GR_EAST; way <= GR_SOUTH; way++) {
        if (!decode(body, LINK_CODE_BITS, puzzle->cells - clues_rim_length(puzzle, way)))
            return 0;
        for (int32_t cell = 0, i = 0; cell < puzzle->cells; cell++) {
            if (gr_beside(puzzle, cell, way) != GR_NOWHERE)
                borders[gr_side(puzzle, cell, way)] = body->values[i++] != GR_EMPTY;
        }
    }
    const int32_t count = clues_find_regions(puzzle, borders, puzzle->rooms);
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        for (int32_t way = GR_EAST; way <= GR_SOUTH; way++) {
            if (borders[gr_side(puzzle, cell, way)] &&
                puzzle->rooms[cell] == puzzle->rooms[gr_beside(puzzle, cell, way)]) {
                gr_warn(body->task, NULL, "a border within one %s is ignored", puzzle->genre->room);
                return count;
            }
        }
    }
    return count;
}

static bool has_only_symbols(int32_t code)
{
    return code == GR_CODE_SYMBOLS || code == GR_CODE_GAPS;
}

/* Where a genre has walls but hides no numbers, a hidden number is a bare wall. */
static int32_t clue_from(const gr_genre *genre, int32_t value)
{
    if (value >= 0 && has_only_symbols(genre->link_code))
        return (size_t)value < strlen(genre->symbols) ? GR_SYMBOL(genre->symbols[value]) : GR_OPEN;
    return value == GR_OPEN && !clues_has_symbol(genre, GR_OPEN) ? GR_WALL : value;
}

/* With `rooms`, a value is a room's, and goes into its first cell. */
static bool read_clues(Body *body, int32_t rooms)
{
    gr_puzzle *puzzle = body->puzzle;
    const gr_genre *genre = puzzle->genre;
    const bool has_arrows = genre->cells == GR_CELLS_ARROWS;
    if (!decode(body, has_arrows ? LINK_CODE_ARROWS : genre->link_code,
                rooms ? rooms : puzzle->cells))
        return false;
    for (int32_t cell = 0, i = 0; cell < puzzle->cells; cell++) {
        if (rooms && puzzle->rooms[cell] < i)
            continue;
        int32_t value = body->values[i];
        if (has_arrows && value != GR_EMPTY) {
            puzzle->second[cell] = arrow_ways[value / LINK_PAIR];
            value = value % LINK_PAIR < 2 ? GR_OPEN : value % LINK_PAIR - 2;
        }
        if (!clues_set(body->task, puzzle, cell, clue_from(genre, value), body->places[i++]))
            return false;
    }
    return true;
}

/* Older addresses have the sum 0 for none. */
static int32_t sum_from(int32_t value)
{
    return value > 1 ? value - 1 : GR_EMPTY;
}

/* The address leaves the top row and the left column out of its board. It ends with their sums, for
 * those of their cells that an open cell follows. */
static bool read_sums(Body *body)
{
    gr_puzzle *puzzle = body->puzzle;
    bool is_read = decode(body, LINK_CODE_SUMS, (puzzle->rows - 1) * (puzzle->columns - 1));
    for (int32_t cell = 0, i = 0; is_read && cell < puzzle->cells; cell++) {
        if (cell < puzzle->columns || cell % puzzle->columns == 0)
            puzzle->clues[cell] = GR_WALL;
        else if (body->values[i++] != GR_EMPTY)
            is_read =
                clues_set_sums(body->task, puzzle, cell, sum_from(body->values[i - 1] % LINK_PAIR),
                               sum_from(body->values[i - 1] / LINK_PAIR), body->places[i - 1]);
    }
    for (int32_t way = GR_SOUTH; way >= GR_EAST; way--) {
        for (int32_t index = 1; is_read && index < clues_rim_length(puzzle, way); index++) {
            const int32_t cell = gr_rim_cell(puzzle, way ^ 2, index);
            if (gr_clue_in(puzzle, gr_beside(puzzle, cell, way)) != GR_EMPTY)
                continue;
            is_read = decode(body, LINK_CODE_SUM, 1);
            const int32_t sum = sum_from(*body->values);
            is_read = is_read &&
                      clues_set_sums(body->task, puzzle, cell, way == GR_SOUTH ? sum : GR_EMPTY,
                                     way == GR_EAST ? sum : GR_EMPTY, *body->places);
        }
    }
    return is_read;
}

/* Beside clues outside, cells that are all empty are left out. */
static bool may_leave_out_cells(const gr_genre *genre)
{
    return genre->outside != GR_OUTSIDE_NOTHING && genre->link_code == GR_CODE_NUMBERS;
}

static bool read_body(Body *body)
{
    const gr_genre *genre = body->puzzle->genre;
    int32_t rooms = 0;
    if (!read_outside(body) || (genre->flags & GR_ROOMS && !(rooms = read_rooms(body))))
        return false;
    if (genre->cells == GR_CELLS_NOTHING ||
        (may_leave_out_cells(genre) && gr_text_is_only(body->rest, "/")))
        return true;
    if (genre->cells == GR_CELLS_SUMS)
        return read_sums(body);
    return read_clues(body, genre->cells == GR_CELLS_ROOM_NUMBERS ? rooms : 0);
}

/* Takes what stands between the name and the body, and makes the board. */
static gr_puzzle *read_size(gr_task *task, const Genre *genre, gr_text *rest)
{
    const char *flags = genre->table.link_flags ? genre->table.link_flags : "";
    gr_text part = gr_take_until(rest, '/');
    if (part.length && lines_number(part) < 0 && !gr_text_is_only(part, flags)) {
        gr_error(task, part.bytes,
                 "'%.*s' asks for a variant, and only the usual rules of %s are known",
                 gr_text_shown(part), part.bytes, genre->name);
        return NULL;
    }
    if (part.length && lines_number(part) < 0)
        part = gr_take_until(rest, '/');
    const int64_t columns = lines_number(part), rows = lines_number(gr_take_until(rest, '/'));
    const int frame = genre->table.cells == GR_CELLS_SUMS;
    if (rows < 1 || columns < 1) {
        gr_error(task, part.bytes, "expected the address to go on with COLUMNS/ROWS/");
        return NULL;
    }
    gr_puzzle *puzzle = clues_new_puzzle(task, genre, rows + frame, columns + frame, part.bytes);
    if (!puzzle || !genre->table.number)
        return puzzle;
    part = gr_take_until(rest, '/');
    return clues_set_number(task, puzzle, MAX(lines_number(part), 0), part.bytes) ? puzzle : NULL;
}

/* What follows the genre's name and its slash. Some sites escape the whole query. `%` is also part
 * of the code for numbers, so only an escaped first slash tells that they have. */
static gr_text path_of(const Address *address, char **unescaped)
{
    gr_text path = address->rest;
    if (gr_next_character(path) == '%')
        *unescaped = g_uri_unescape_segment(path.bytes, gr_text_end(path), NULL);
    if (*unescaped)
        path = gr_text_of(*unescaped);
    gr_take(&path, '/');
    return path;
}

gr_puzzle *link_read(gr_task *task, const Genre *genre, const Address *address)
{
    const gr_text name = address->name;
    if (!link_names_genre(address, &genre->table)) {
        if (gr_text_starts_with(name, "pzprv"))
            gr_error(task, name.bytes, "this address holds a saved game; export the puzzle's own");
        else
            gr_error(task, name.bytes, "this is an address of '%.*s', %s %s", gr_text_shown(name),
                     name.bytes,
                     gr_host_extension(task, RULES_GENRES_ID) ? "for which no plugin is"
                                                              : "but the plugin is",
                     gr_host_extension(task, RULES_GENRES_ID) ? "installed" : genre->name);
        return NULL;
    }
    g_autofree char *unescaped = NULL;
    Body body = {.task = task, .rest = path_of(address, &unescaped)};
    gr_puzzle *puzzle = body.puzzle = read_size(task, genre, &body.rest);
    if (!puzzle || (!body.rest.length && genre->table.outside == GR_OUTSIDE_NOTHING &&
                    genre->table.cells != GR_CELLS_SUMS))
        return puzzle;
    const int32_t most = MAX(puzzle->cells, count_outside(puzzle));
    g_autofree int32_t *values = g_new0(int32_t, most);
    g_autofree const char **places = g_new0(const char *, most);
    body.values = values;
    body.places = places;
    if (!read_body(&body))
        return NULL;
    if (!gr_text_is_only(body.rest, "/.0"))
        gr_warn(task, body.rest.bytes, "the rest of the address is ignored: %s has no use for it",
                genre->name);
    return puzzle;
}

/* ---- Writing ---- */

static bool write_outside(GString *out, const gr_puzzle *puzzle, int32_t *values)
{
    int32_t count = 0;
    for (const int32_t *rim = clues_rims(puzzle->genre); *rim != GR_NOWHERE; rim++) {
        for (int32_t index = 0; index < clues_rim_length(puzzle, *rim); index++) {
            const gr_list *list = gr_outside(puzzle, *rim, index);
            for (int32_t i = 1; i <= places_outside(puzzle, *rim); i++)
                values[count++] = i <= list->count ? list->items[list->count - i] : GR_EMPTY;
        }
    }
    return link_encode(GR_CODE_NUMBERS, out, values, count);
}

/* Numbers the rooms as a reader will, and returns how many there are, or 0 if one is in pieces. */
static int32_t write_rooms(GString *out, const gr_puzzle *puzzle, int32_t *values, int32_t *rooms)
{
    g_autofree int32_t *borders = new_borders(puzzle);
    for (int32_t way = GR_EAST; way <= GR_SOUTH; way++) {
        int32_t count = 0;
        for (int32_t cell = 0; cell < puzzle->cells; cell++) {
            const int32_t next = gr_beside(puzzle, cell, way);
            if (next == GR_NOWHERE)
                continue;
            borders[gr_side(puzzle, cell, way)] = puzzle->rooms[cell] != puzzle->rooms[next];
            values[count++] = borders[gr_side(puzzle, cell, way)] ? 0 : GR_EMPTY;
        }
        link_encode(LINK_CODE_BITS, out, values, count);
    }
    const int32_t count = clues_find_regions(puzzle, borders, rooms);
    g_autofree int32_t *pieces = g_new0(int32_t, puzzle->cells);
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        int32_t *piece = &pieces[puzzle->rooms[cell]];
        if (*piece && *piece != rooms[cell] + 1)
            return 0;
        *piece = rooms[cell] + 1;
    }
    return count;
}

static int32_t value_of(const gr_puzzle *puzzle, int32_t cell)
{
    const gr_genre *genre = puzzle->genre;
    const int32_t clue = puzzle->clues[cell];
    if (clue == GR_EMPTY)
        return GR_EMPTY;
    if (genre->cells == GR_CELLS_ARROWS) {
        int32_t way = G_N_ELEMENTS(arrow_ways) - 1;
        while (way && arrow_ways[way] != puzzle->second[cell])
            way--;
        return way * LINK_PAIR + (clue < 0 ? 1 : MIN(clue + 2, LINK_PAIR - 1));
    }
    if (has_only_symbols(genre->link_code))
        return clues_has_symbol(genre, clue)
                   ? (int32_t)(strchr(genre->symbols, -clue) - genre->symbols)
                   : LARGEST_CLUE;
    return clue >= 0 ? clue : clue == clue_from(genre, GR_OPEN) ? GR_OPEN : INT32_MAX;
}

static bool write_clues(GString *out, const gr_puzzle *puzzle, int32_t *values,
                        const int32_t *rooms, int32_t count)
{
    const gr_genre *genre = puzzle->genre;
    bool has_clues = false;
    for (int32_t i = 0; i < count; i++)
        values[i] = GR_EMPTY;
    for (int32_t cell = 0; cell < puzzle->cells; cell++) {
        if (puzzle->clues[cell] != GR_EMPTY) {
            values[rooms ? rooms[cell] : cell] = value_of(puzzle, cell);
            has_clues = true;
        }
    }
    return (!has_clues && may_leave_out_cells(genre)) ||
           link_encode(genre->cells == GR_CELLS_ARROWS ? LINK_CODE_ARROWS : genre->link_code, out,
                       values, count);
}

/* 1 if the address can leave out the top row or the left column, which is all walls; else 0. */
static int32_t frame_at(const gr_puzzle *puzzle, int32_t rim)
{
    if (puzzle->genre->cells != GR_CELLS_SUMS || clues_rim_length(puzzle, rim + 1) == 1)
        return 0;
    for (int32_t index = 0; index < clues_rim_length(puzzle, rim); index++) {
        if (puzzle->clues[gr_rim_cell(puzzle, rim, index)] == GR_EMPTY)
            return 0;
    }
    return 1;
}

static int32_t sum_towards(const gr_puzzle *puzzle, int32_t cell, int32_t way)
{
    const int32_t *sums = way == GR_SOUTH ? puzzle->clues : puzzle->second;
    return cell == GR_NOWHERE ? 0 : CLAMP(sums[cell] + 1, 0, LINK_PAIR / 4);
}

static bool write_sums(GString *out, const gr_puzzle *puzzle, int32_t *values)
{
    const int32_t top = frame_at(puzzle, GR_NORTH), left = frame_at(puzzle, GR_WEST);
    int32_t count = 0;
    for (int32_t cell = top * puzzle->columns; cell < puzzle->cells; cell++) {
        if (cell % puzzle->columns >= left)
            values[count++] = puzzle->clues[cell] == GR_EMPTY
                                  ? GR_EMPTY
                                  : sum_towards(puzzle, cell, GR_SOUTH) +
                                        sum_towards(puzzle, cell, GR_EAST) * LINK_PAIR;
    }
    if (!link_encode(LINK_CODE_SUMS, out, values, count))
        return false;
    count = 0;
    for (int32_t way = GR_SOUTH; way >= GR_EAST; way--) {
        for (int32_t cell = gr_at(puzzle, top, left); cell != GR_NOWHERE;
             cell = gr_beside(puzzle, cell, GR_SOUTH + GR_EAST - way)) {
            if (puzzle->clues[cell] == GR_EMPTY)
                values[count++] = sum_towards(puzzle, gr_beside(puzzle, cell, way ^ 2), way);
        }
    }
    return link_encode(LINK_CODE_SUM, out, values, count);
}

static const char *write_body(GString *out, const gr_puzzle *puzzle)
{
    const gr_genre *genre = puzzle->genre;
    g_autofree int32_t *values = g_new(int32_t, 2 * puzzle->cells + count_outside(puzzle));
    g_autofree int32_t *rooms = g_new0(int32_t, puzzle->cells);
    bool is_spelt = write_outside(out, puzzle, values);
    const int32_t room_count =
        genre->flags & GR_ROOMS ? write_rooms(out, puzzle, values, rooms) : 1;
    if (!room_count)
        return "an address cannot hold a room that is in several pieces";
    if (genre->cells == GR_CELLS_SUMS)
        is_spelt = is_spelt && write_sums(out, puzzle, values);
    else if (genre->cells == GR_CELLS_ROOM_NUMBERS)
        is_spelt = is_spelt && write_clues(out, puzzle, values, rooms, room_count);
    else if (genre->cells != GR_CELLS_NOTHING)
        is_spelt = is_spelt && write_clues(out, puzzle, values, NULL, puzzle->cells);
    return is_spelt ? NULL : "an address has no way to spell one of this puzzle's clues";
}

const char *link_write(GString *out, const gr_puzzle *puzzle)
{
    const gr_genre *genre = puzzle->genre;
    if (!genre->link_names)
        return "this genre has no address at puzz.link";
    const size_t start = out->len;
    g_string_append_printf(out, "https://puzz.link/p?%.*s/%d/%d/",
                           (int)strcspn(genre->link_names, " "), genre->link_names,
                           puzzle->columns - frame_at(puzzle, GR_WEST),
                           puzzle->rows - frame_at(puzzle, GR_NORTH));
    if (genre->number)
        g_string_append_printf(out, "%d/", puzzle->number);
    const char *fault = write_body(out, puzzle);
    if (fault)
        g_string_truncate(out, start);
    else if (!g_ascii_isalnum(out->str[out->len - 1]) && out->str[out->len - 1] != '/')
        g_string_append_c(out, '/'); /* or a last dot would be taken for the end of a sentence */
    return fault;
}
