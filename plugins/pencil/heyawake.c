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
    gr_joined(model, CLEAR);
    for (int line = 0; line < model->puzzle->rows + model->puzzle->columns; line++)
        break_line(model, gr_line(model, line));
    for (gr_clue room = {0}; gr_next_room(model, &room);) {
        if (room.value >= 0)
            gr_count(model, gr_are(model, room.cells, SHADED), room.value, room.value);
    }
}

static const gr_genre genre = {
    .size = sizeof genre,
    .flags = GR_ROOMS,
    .title = "Heyawake",
    .how_to = "Shade some cells. A number tells how many are shaded in its room. Shaded cells "
              "share no side, and the others are all connected. No straight run of unshaded cells "
              "crosses more than one border between rooms.",
    .cells = GR_CELLS_ROOM_NUMBERS,
    .symbols = "?",
    .letters = "-x",
    .rules = rules,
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
