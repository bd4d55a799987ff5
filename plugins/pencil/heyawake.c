/* Heyawake: shade cells by the counts of the rooms, and break every line through three rooms. */
#include <gridrun/ext/rules.h>

enum {
    CLEAR,
    SHADED
};

/* Each stretch of the line that crosses two borders holds a shaded cell. */
static void break_line(gr_model *model, gr_list line)
{
    const int32_t *rooms = model->puzzle->rooms;
    for (int i = 1, start = -1; i < line.count; i++) {
        if (rooms[line.items[i]] == rooms[line.items[i - 1]])
            continue;
        if (start >= 0)
            gr_clause(model, gr_are(model, (gr_list){line.items + start, i + 1 - start}, SHADED));
        start = i - 1;
    }
}

static void rules(gr_model *model)
{
    gr_apart(model, SHADED);
    gr_all_connected(model, CLEAR);
    for (int line = 0; line < model->puzzle->rows + model->puzzle->columns; line++)
        break_line(model, gr_line(model, line));
    for (gr_clue room = {0}; gr_next_room(model, &room);) {
        if (room.value >= 0)
            gr_count(model, gr_are(model, room.cells, SHADED), room.value, room.value);
    }
}

/* Cuts a rectangle in two, again and again, into rooms of 2 to 15 cells. */
static void cut(gr_puzzle *puzzle, int32_t corner, int rows, int columns, gr_random *random)
{
    const int across = gr_random_from(random, 1, rows * rows + columns * columns) <= rows * rows;
    const int length = across ? rows : columns,
              least = rows > 1 && columns > 1 && length < 5 ? 1 : 2;
    if (rows * columns <= gr_random_from(random, 4, 15) || length < 2 * least) {
        if (rows * columns > 15 || rows > 6 || columns > 6) {
            cut(puzzle, corner, rows, columns, random);
            return;
        }
        for (int i = 0; i < rows * columns; i++)
            puzzle->rooms[gr_offset(puzzle, corner, i / columns, i % columns)] = corner;
        return;
    }
    const int first = gr_random_from(random, least, length - least);
    cut(puzzle, corner, across ? first : rows, across ? columns : first, random);
    cut(puzzle, gr_offset(puzzle, corner, across ? first : 0, across ? 0 : first),
        across ? rows - first : rows, across ? columns : columns - first, random);
}

static void lay_out(gr_puzzle *puzzle, gr_random *random)
{
    cut(puzzle, 0, puzzle->rows, puzzle->columns, random);
}

/* A room's number is that of its top left cell, which holds its count. */
static int32_t derive(gr_puzzle *puzzle, gr_random *random)
{
    (void)random;
    for (int cell = 0; cell < puzzle->cells; cell++) {
        int32_t *count = &puzzle->clues[puzzle->rooms[cell]];
        *count = (*count == GR_EMPTY ? 0 : *count) + puzzle->answer[cell];
    }
    return 1;
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_ROOMS | GR_CLUES_ARE_OPTIONAL,
    .title = "Heyawake",
    .how_to = "Shade some cells. A number tells how many are shaded in its room. Shaded cells "
              "share no side, and the others are all connected. No straight run of unshaded cells "
              "crosses more than one border between rooms.",
    .cells = GR_CELLS_ROOM_NUMBERS,
    .symbols = "?",
    .letters = "-x",
    .rules = rules,
    .lay_out = lay_out,
    .derive = derive,
    .density = 75,
    .link_names = "heyawake heyawacky",
};

const gr_plugin gridrun_plugin = {
    GR_GENRE(genre),
    .name = "heyawake",
    .version = PACKAGE_VERSION,
    .summary = "Shade cells by the counts of the rooms",
    .sample_input = "3 4\n2 - 1 -\n- - - -\n- - - 1\n1 1 2 2\n1 1 2 2\n3 3 3 4\n",
    .sample_output = "x - - x\n- x - -\n- - - x\n",
};
