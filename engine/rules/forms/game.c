/* The descriptions in the game IDs of Simon Tatham's collection. A description has the clues
 * outside, a comma and the cells; in GR_CODE_GAPS the cells come first. */
#include "forms.h"

#include <gridrun/ext/tatham.h>

typedef struct Description {
    gr_task *task;
    gr_puzzle *puzzle;
    gr_text rest;
} Description;

gr_text game_name_in(gr_text line)
{
    gr_tatham_game game;
    return gr_tatham_find(&line, &game) ? game.name : (gr_text){0};
}

static bool refuse(const Description *description)
{
    if (description->rest.length)
        gr_error(description->task, description->rest.bytes,
                 "this has no place in a game ID of %s at this size",
                 description->puzzle->genre->tatham_name);
    else
        gr_error(description->task, description->rest.bytes,
                 "the game ID ends before its board is complete");
    return false;
}

/* A list has dots between its numbers. */
static bool read_line_outside(Description *description, int32_t rim, int32_t index)
{
    gr_puzzle *puzzle = description->puzzle;
    const bool has_lists = puzzle->genre->outside == GR_OUTSIDE_LISTS;
    int64_t number = 0;
    do {
        const char *at = description->rest.bytes;
        if ((gr_take_number(&description->rest, INT32_MAX, &number) || has_lists) &&
            !clues_add_outside(description->task, puzzle, rim, index, (int32_t)number, at))
            return false;
    } while (has_lists && gr_take(&description->rest, '.'));
    return true;
}

static bool read_outside(Description *description, char separator)
{
    const int32_t *rims = clues_rims(description->puzzle->genre);
    for (const int32_t *rim = rims; *rim != GR_NOWHERE; rim++) {
        for (int32_t index = 0; index < clues_rim_length(description->puzzle, *rim); index++) {
            if ((rim > rims || index) && !gr_take(&description->rest, separator))
                return refuse(description);
            if (!read_line_outside(description, *rim, index))
                return false;
        }
    }
    return true;
}

/* Takes one clue, or returns GR_NOWHERE. */
static int32_t take_clue(gr_text *rest, const gr_genre *genre)
{
    static const char full[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char next = gr_next_character(*rest);
    const char *symbols = genre->tatham_symbols ? genre->tatham_symbols : "";
    int64_t number = 0;
    if (gr_is_one_of(next, symbols) && strlen(symbols) <= strlen(genre->symbols)) {
        gr_take_bytes(rest, 1);
        return GR_SYMBOL(genre->symbols[strchr(symbols, next) - symbols]);
    }
    if (genre->tatham_code == GR_CODE_NUMBERS && gr_take_number(rest, INT32_MAX, &number)) {
        gr_take(rest, '_');
        return (int32_t)number;
    }
    if (genre->tatham_code == GR_CODE_FULL ? !gr_is_one_of(next, full) : !gr_is_digit(next))
        return GR_NOWHERE;
    gr_take_bytes(rest, 1);
    return (int32_t)(strchr(full, next) - full);
}

/* The letters `a` to `z` are runs of 1 to 26 empty cells. */
static bool read_cells(Description *description)
{
    gr_puzzle *puzzle = description->puzzle;
    for (int32_t cell = 0; cell < puzzle->cells;) {
        const char *at = description->rest.bytes;
        const char next = gr_next_character(description->rest);
        if (gr_is_lower(next) && puzzle->genre->tatham_code != GR_CODE_FULL) {
            cell += next - 'a' + 1;
            if (cell > puzzle->cells)
                return refuse(description);
            gr_take_bytes(&description->rest, 1);
            continue;
        }
        const int32_t clue = take_clue(&description->rest, puzzle->genre);
        if (clue == GR_NOWHERE)
            return refuse(description);
        if (!clues_set(description->task, puzzle, cell++, clue, at))
            return false;
    }
    return true;
}

/* `_` and `a` to `y` are 0 to 25 empty cells before a symbol, and `z` is 25 with none. The last
 * symbol stands just past the board. */
static bool read_gaps(Description *description)
{
    gr_puzzle *puzzle = description->puzzle;
    for (int32_t cell = 0; cell <= puzzle->cells;) {
        const char next = gr_next_character(description->rest);
        cell += next == '_' ? 0 : MIN(next - 'a' + 1, 25);
        if ((next != '_' && !gr_is_lower(next)) || cell > puzzle->cells)
            return refuse(description);
        const char *at = gr_take_bytes(&description->rest, 1).bytes;
        if (next != 'z' && cell++ < puzzle->cells &&
            !clues_set(description->task, puzzle, cell - 1, GR_SYMBOL(*puzzle->genre->symbols), at))
            return false;
    }
    return true;
}

static bool read_description(Description *description)
{
    const gr_genre *genre = description->puzzle->genre;
    const bool has_outside = genre->outside != GR_OUTSIDE_NOTHING;
    if (genre->tatham_code == GR_CODE_GAPS) {
        if (!read_gaps(description))
            return false;
        return !has_outside || (gr_take(&description->rest, ',') ? read_outside(description, ',')
                                                                 : refuse(description));
    }
    if (!read_outside(description, '/'))
        return false;
    if (genre->cells == GR_CELLS_NOTHING || (has_outside && !gr_take(&description->rest, ',')))
        return true;
    return read_cells(description);
}

/* Where the options give the parameter of `kind` another value, or NULL. */
static const char *find_other_kind(gr_text options, const char *kind)
{
    while (kind && options.length) {
        const char *start = gr_take_bytes(&options, 1).bytes;
        const bool has_value = gr_take_while(&options, gr_is_digit).length;
        if (*start == *kind && has_value &&
            !gr_text_equals(gr_text_between(start, options.bytes), kind))
            return start;
    }
    return NULL;
}

gr_puzzle *game_read(gr_task *task, const Genre *genre)
{
    const gr_tatham *tatham = gr_host_extension(task, GR_TATHAM_ID);
    const char *name = genre->table.tatham_name;
    const gr_tatham_game *game = name ? tatham->read(task, name) : NULL;
    if (!game)
        return NULL;
    const char *other_kind = find_other_kind(game->options, genre->table.tatham_kind);
    if (other_kind) {
        gr_error(task, other_kind, "only games of %s with the parameter %s can be read", name,
                 genre->table.tatham_kind);
        return NULL;
    }
    Description description = {
        task, clues_new_puzzle(task, genre, game->height, game->width, game->parameters.bytes),
        game->description};
    if (!description.puzzle || !read_description(&description))
        return NULL;
    return !description.rest.length || refuse(&description) ? description.puzzle : NULL;
}
