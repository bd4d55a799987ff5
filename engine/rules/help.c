/* What --help says about a genre's input, if its plugin says nothing. */
#include "forms/forms.h"
#include "state.h"

static void tell_cells(GString *out, const gr_genre *genre)
{
    static const char *const numbers[] = {
        [GR_CELLS_NUMBERS] = ", a number",
        [GR_CELLS_SYMBOLS] = "",
        [GR_CELLS_ROOM_NUMBERS] = ", a room's number in any one of its cells",
        [GR_CELLS_ARROWS] = ", a number with a way such as 2e",
    };
    if (genre->cells == GR_CELLS_SUMS) {
        g_string_append(out, " Then come the rows of cells: 0 to be filled, - for a wall, or the "
                             "sums DOWN,ACROSS with either left out.");
        return;
    }
    g_string_append_printf(out, " Then come the rows of cells: - if empty%s",
                           numbers[genre->cells]);
    for (const char *symbol = genre->symbols; *symbol; symbol++)
        g_string_append_printf(out, ", %c for a %s", *symbol,
                               look_of_symbol(genre, GR_SYMBOL(*symbol)).words);
    g_string_append_c(out, '.');
}

/* Turns spaces into line ends so that no line is too wide for a terminal. */
static void wrap(GString *text)
{
    enum {
        WIDTH = 78
    };
    char *space = NULL;
    for (char *at = text->str, *start = at; *at; at++) {
        space = *at == ' ' ? at : space;
        if (*at == '\n') {
            start = at + 1;
        } else if (at - start >= WIDTH && space && space > start) {
            *space = '\n';
            start = space + 1;
        }
    }
}

char *rules_help(const gr_genre *genre)
{
    static const char *const outside[] = {
        [GR_OUTSIDE_NOTHING] = "",
        [GR_OUTSIDE_TWO_RIMS] =
            " Two lines hold the clues at the top and the left, with - for none.",
        [GR_OUTSIDE_FOUR_RIMS] = " Four lines hold the clues at the top, bottom, left and right, "
                                 "with - for none.",
        [GR_OUTSIDE_LISTS] = " A line of numbers follows for each column, and then for each row; 0 "
                             "is an empty one.",
    };
    GString *out = g_string_new(genre->how_to);
    g_autofree char *number = g_ascii_strup(genre->number ? genre->number : "", -1);
    g_string_append_printf(out, "%sA puzzle starts with a line ROWS COLUMNS%s%s.%s",
                           out->len ? "\n\n" : "", *number ? " " : "", number,
                           outside[genre->outside]);
    if (genre->cells != GR_CELLS_NOTHING)
        tell_cells(out, genre);
    if (genre->flags & GR_ROOMS)
        g_string_append_printf(out, " Last come rows with the number of each cell's %s.",
                               genre->room);
    if (genre->link_names)
        g_string_append(out, " A puzz.link address is read too.");
    if (genre->tatham_name)
        g_string_append_printf(out, " So is a game ID of Tatham's %s.", genre->tatham_name);
    wrap(out);
    return g_string_free(out, FALSE);
}
