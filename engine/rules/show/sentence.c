/* A step in words, such as "r4c7 must be shaded, because of the 2 at r4c6." */
#include "show.h"

#include "../forms/forms.h"

enum {
    MOST_DIFFERENCES = 12 /* that are named, of the cells in which two solutions differ */
};

/* What stands before item `index` of `count` in "a, b and c". */
static const char *joint(int32_t index, int32_t count)
{
    return !index ? "" : index + 1 < count ? ", " : " and ";
}

static void say_cell(GString *out, const gr_puzzle *puzzle, int32_t cell)
{
    g_string_append_printf(out, "r%dc%d", cell / puzzle->columns + 1, cell % puzzle->columns + 1);
}

static void say_cells(GString *out, const gr_puzzle *puzzle, gr_list cells, int32_t most)
{
    const int32_t named = cells.count > most + 1 ? most : cells.count;
    for (int32_t i = 0; i < named; i++) {
        g_string_append(out, joint(i, cells.count));
        say_cell(out, puzzle, cells.items[i]);
    }
    if (named < cells.count)
        g_string_append_printf(out, " and %d more cells", cells.count - named);
}

/* ---- Clues ---- */

static void say_outside(GString *out, const gr_puzzle *puzzle, const gr_clue *clue)
{
    static const char *const places[] = {"above column", "right of row", "below column",
                                         "left of row"};
    const int32_t rim = clue->second ^ 2;
    if (puzzle->genre->outside == GR_OUTSIDE_LISTS)
        g_string_append(out, "clue ");
    for (int32_t i = 0; i < clue->numbers.count; i++)
        g_string_append_printf(out, "%d ", clue->numbers.items[i]);
    g_string_append_printf(out, "%s %d", places[rim],
                           (rim % 2 ? clue->cell / puzzle->columns : clue->cell % puzzle->columns) +
                               1);
}

static void say_sums(GString *out, const gr_clue *clue)
{
    if (clue->value >= 0)
        g_string_append_printf(out, "%d down%s", clue->value, clue->second >= 0 ? " and " : "");
    if (clue->second >= 0)
        g_string_append_printf(out, "%d across", clue->second);
}

char *show_clue(const gr_puzzle *puzzle, const gr_clue *clue)
{
    const gr_genre *genre = puzzle->genre;
    GString *out = g_string_new("the ");
    if (clue->kind == GR_CLUE_OUTSIDE)
        say_outside(out, puzzle, clue);
    else if (clue->kind == GR_CLUE_OWN)
        g_string_append(out, clue->name);
    else if (clue->kind == GR_CLUE_ROOM && clue->value >= 0 &&
             genre->cells == GR_CELLS_ROOM_NUMBERS)
        g_string_append_printf(out, "%d in the %s", clue->value, genre->room);
    else if (clue->kind == GR_CLUE_ROOM)
        g_string_append(out, genre->room);
    else if (genre->cells == GR_CELLS_SUMS)
        say_sums(out, clue);
    else if (clue->value >= 0)
        g_string_append_printf(out, "%d", clue->value);
    else
        g_string_append(out, look_of_symbol(genre, clue->value).words);
    if (clue->kind != GR_CLUE_OUTSIDE && clue->cell >= 0) {
        g_string_append(out, " at ");
        say_cell(out, puzzle, clue->cell);
    }
    return g_string_free(out, FALSE);
}

static void say_clues(GString *out, const gr_puzzle *puzzle, const gr_step *step)
{
    for (int32_t i = 0; i < step->clue_count; i++) {
        g_autofree char *name = show_clue(puzzle, &step->clues[i]);
        g_string_append_printf(out, "%s%s", joint(i, step->clue_count), name);
    }
}

static void say_reasons(GString *out, const gr_puzzle *puzzle, const gr_step *step)
{
    g_string_append(out,
                    step->clue_count ? ", because of " : ", by the rules and the marks so far");
    say_clues(out, puzzle, step);
}

/* ---- Marks ---- */

/* Says `start` and the ways in which the cell has an edge. Returns false if it has none. */
static bool say_edges(GString *out, const gr_puzzle *puzzle, const int32_t *answer, int32_t cell,
                      const char *start)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    int32_t ways[4], count = 0;
    for (int32_t way = 0; way < 4; way++) {
        if (gr_beside(puzzle, cell, way) != GR_NOWHERE && answer[gr_side(puzzle, cell, way)] == 1)
            ways[count++] = way;
    }
    for (int32_t i = 0; i < count; i++)
        g_string_append_printf(out, "%s%s", i ? joint(i, count) : start, names[ways[i]]);
    return count;
}

/* What follows "must", as a new string. */
static char *words_for_mark(const gr_puzzle *puzzle, const int32_t *answer, int32_t cell)
{
    const gr_genre *genre = puzzle->genre;
    GString *out = g_string_new(NULL);
    if (answer_has_regions(genre)) {
        if (!say_edges(out, puzzle, answer, cell, "be parted only from the "))
            g_string_append(out, "be parted from no neighbour");
    } else if (genre->edges == GR_EDGES_ACROSS && answer[cell] == 0) {
        if (!say_edges(out, puzzle, answer, cell, "lead "))
            g_string_append(out, "stay off the line");
    } else if (answer_has_numbers(genre)) {
        g_string_append_printf(out, "be %d", answer[cell]);
    } else {
        const gr_look look = look_of_mark(genre, answer[cell]);
        g_string_append_printf(out, "%s%s", look.words ? "" : "be ",
                               look.words ? look.words : look.text);
    }
    return g_string_free(out, FALSE);
}

/* Cells with the same mark are named together, and those that stay blank come last. */
static void say_marks(GString *out, const gr_puzzle *puzzle, const gr_step *step)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int32_t i = 0; i < 2 * step->cells.count; i++) {
        const int32_t cell = step->cells.items[i % step->cells.count];
        if ((step->answer[cell] == 0) != (i >= step->cells.count))
            continue;
        g_autofree char *own = words_for_mark(puzzle, step->answer, cell);
        guint group = words->len;
        if (!g_ptr_array_find_with_equal_func(words, own, g_str_equal, &group)) {
            g_ptr_array_add(words, g_steal_pointer(&own));
            g_ptr_array_add(groups, g_array_new(FALSE, FALSE, sizeof cell));
        }
        g_array_append_val(groups->pdata[group], cell);
    }
    for (guint i = 0; i < groups->len; i++) {
        const GArray *cells = groups->pdata[i];
        g_string_append(out, !i ? "" : i + 1 < groups->len ? ", " : ", and ");
        say_cells(out, puzzle, (gr_list){&g_array_index(cells, int32_t, 0), (int32_t)cells->len},
                  (int32_t)cells->len);
        g_string_append_printf(out, " must %s", (const char *)words->pdata[i]);
    }
}

/* ---- Steps ---- */

static void say_clash(GString *out, const gr_puzzle *puzzle, const gr_step *step)
{
    static const char *const ends[] = {"the rules cannot be kept on this board", " cannot hold",
                                       " cannot both hold", " cannot all hold"};
    g_string_append(out, NO_SOLUTION " ");
    const size_t start = out->len;
    say_clues(out, puzzle, step);
    g_string_append(out, ends[MIN(step->clue_count, 3)]);
    out->str[start] = g_ascii_toupper(out->str[start]);
}

static void say_wrong(GString *out, const gr_puzzle *puzzle, const gr_step *step)
{
    const int32_t count = step->cells.count;
    g_string_append(out, count == 1 ? "The mark at " : "The marks at ");
    say_cells(out, puzzle, step->cells, count);
    g_string_append(out, count == 1   ? " is wrong"
                         : count == 2 ? " cannot both be right"
                                      : " cannot all be right");
    say_reasons(out, puzzle, step);
}

char *show_step(const gr_puzzle *puzzle, const gr_step *step)
{
    static const char *const trials[] = {"", "", "; a short trial shows it",
                                         "; a long trial shows it",
                                         "; it takes a very long trial, or trials within trials"};
    GString *out = g_string_new(NULL);
    if (step->kind == GR_STEP_CLASH) {
        say_clash(out, puzzle, step);
    } else if (step->kind == GR_STEP_WRONG) {
        say_wrong(out, puzzle, step);
    } else if (step->kind == GR_STEP_AMBIGUOUS) {
        g_string_append(out, "Several solutions. Two of them differ at ");
        say_cells(out, puzzle, step->cells, MOST_DIFFERENCES);
    } else {
        say_marks(out, puzzle, step);
        say_reasons(out, puzzle, step);
        g_string_append(out, trials[step->level]);
    }
    g_string_append_c(out, '.');
    return g_string_free(out, FALSE);
}
