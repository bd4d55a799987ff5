/* The formats that all of Simon Tatham's puzzles share. The host offers this since 1.1:
 * gr_host_extension. The plugin is left to decode the description.
 *
 *     9x9n10:4,4,m3bdc6c1c7feff6371fcf0                  a game ID: PARAMETERS:DESCRIPTION
 *     Game ID: 9x9n10:4,4,m3bdc6c1c7feff6371fcf0         behind a label
 *     https://.../puzzles/js/mines.html#9x9n10:4,4,m3b   in a link, which names its game
 *     SAVEFILE:41:Simon Tatham's Portable Puzzle...      a save file, which does too
 *     9x9n10#893601541163166                             a random seed, which holds no puzzle
 */
#ifndef GRIDRUN_EXT_TATHAM_H
#define GRIDRUN_EXT_TATHAM_H

#include "../scan.h"

#define GR_TATHAM_ID "gridrun.tatham/1"

/* What a save file starts with. */
#define GR_TATHAM_SAVE_FILE "SAVEFILE:"

/* All of its text lies in the input. It has no size, and cannot grow. */
typedef struct gr_tatham_game {
    gr_text label;       /* what stands before it on its line */
    gr_text name;        /* as a link or a save file gives it: "lightup", "Light Up"; or empty */
    gr_text parameters;  /* "7x5b20s4" */
    int64_t width;       /* their first number, 7, or 2^31 - 1 if it is larger */
    int64_t height;      /* the number after the `x`, 5; the width if there is none */
    gr_text options;     /* the rest of them: "b20s4" */
    gr_text description; /* or the seed */
    int32_t is_seed;
    uint64_t move_count;  /* the moves that lead to a save file's present state */
    const gr_text *moves; /* in the game's own notation */
} gr_tatham_game;

typedef struct gr_tatham {
    uint64_t size;
    /* In parse: reads the save file, or the first game on the line, that comes next. Further games
     * on that line come with later calls. `name` is the game's as in its link: "lightup". NULL if
     * something else comes next, which stays unread, or on failure. It refuses a seed, another
     * game and a damaged save file. After an error in a game, --keep-going needs no `recover`. */
    const gr_tatham_game *(*read)(gr_task *task, const char *name);
} gr_tatham;

/* Takes parameters off `rest`, and sets the fields that come from them. */
static inline bool gr_tatham_take_parameters(gr_text *rest, gr_tatham_game *game)
{
    const char *start = rest->bytes;
    if (!gr_take_number(rest, INT32_MAX, &game->width))
        return false;
    game->height = game->width;
    if (rest->length > 1 && gr_is_digit(rest->bytes[1]) && gr_take(rest, 'x'))
        gr_take_number(rest, INT32_MAX, &game->height);
    const char *after_size = rest->bytes;
    while (gr_take_while(rest, gr_is_letter).length)
        gr_take_while(rest, gr_is_digit);
    game->options = gr_text_between(after_size, rest->bytes);
    game->parameters = gr_text_between(start, rest->bytes);
    return true;
}

/* Takes a game ID or a seed that starts `rest`, unless it is more likely a time or a name. */
static inline bool gr_tatham_take_id(gr_text *rest, gr_tatham_game *game)
{
    if (!gr_tatham_take_parameters(rest, game) || game->parameters.length > 24)
        return false;
    game->is_seed = gr_take(rest, '#') || gr_take_string(rest, "%23");
    if (!game->is_seed && !gr_take(rest, ':'))
        return false;
    uint64_t length = 0;
    for (; length < rest->length; length++) {
        const char next = rest->bytes[length];
        if (!gr_is_digit(next) && !gr_is_letter(next) && gr_is_one_of(next, " \t\n;|\"'`<>)]:"))
            break;
    }
    /* A further colon belongs to the next ID, which a comma parts from this one. */
    if (length < rest->length && rest->bytes[length] == ':') {
        while (length && rest->bytes[length - 1] != ',')
            length--;
    }
    while (length && gr_is_one_of(rest->bytes[length - 1], ",."))
        length--;
    game->description = gr_take_bytes(rest, length);
    if (!gr_text_is_only(game->parameters, "0123456789"))
        return length > 0;
    return game->parameters.length <= 3 &&
           (game->is_seed ? length > 9 : !gr_text_is_only(game->description, "0123456789."));
}

/* Finds the first game ID or seed in a line, and takes all up to its end. It needs no task, so
 * recognise can use it. A short seed behind a label, as in `Sudoku 3x3#12`, is taken for a name. */
static inline bool gr_tatham_find(gr_text *line, gr_tatham_game *game)
{
    for (uint64_t start = 0; start < line->length; start++) {
        gr_text rest = *line;
        gr_text before = gr_take_bytes(&rest, start);
        if (!gr_is_digit(*rest.bytes) ||
            (start && !gr_is_one_of(rest.bytes[-1], " \t,;|\"'`#=:([<>")))
            continue;
        memset(game, 0, sizeof *game);
        if (!gr_tatham_take_id(&rest, game))
            continue;
        if (start > 6 && memcmp(before.bytes + start - 6, ".html#", 6) == 0) {
            for (before.length -= 6;
                 before.length && gr_is_letter(before.bytes[before.length - 1]);)
                before.length--;
            game->name = gr_text_between(gr_text_end(before), line->bytes + start - 6);
            while (before.length && !gr_is_separator(before.bytes[before.length - 1]))
                before.length--;
        }
        if (game->is_seed && before.length && !game->name.length && game->description.length <= 9 &&
            !gr_text_find(before, "seed"))
            continue;
        game->label = before;
        *line = rest;
        return true;
    }
    return false;
}

#endif
