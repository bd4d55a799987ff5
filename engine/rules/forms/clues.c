/* What all readers share: a board's size, and the ranges of its clues. */
#include "forms.h"

#include "../reason/reason.h"

#include <inttypes.h>

const Genre *clues_genre_for(gr_task *task, const Genre *own, gr_text text)
{
    const RulesGenres *genres = gr_host_extension(task, RULES_GENRES_ID);
    const Genre *other =
        genres && !rules_recognise(own, text) ? genres->find(genres->context, text) : NULL;
    return other ? other : own;
}

char *clues_size_fault(const Genre *genre, int64_t rows, int64_t columns)
{
    const bool side_is_highest = answer_has_numbers(&genre->table) && !genre->table.highest;
    const int most = side_is_highest ? HIGHEST_MARK : GR_MOST_SIDE;
    if (rows < 1 || columns < 1)
        return g_strdup("a board needs at least one row and one column");
    if (rows > most || columns > most)
        return g_strdup_printf("the board is too large: the limit is %d rows and %d columns", most,
                               most);
    if (genre->table.flags & GR_SQUARE && rows != columns)
        return g_strdup_printf("a board of %s must be square, not %" PRId64 " x %" PRId64,
                               genre->name, rows, columns);
    return NULL;
}

gr_puzzle *clues_new_puzzle(gr_task *task, const Genre *genre, int64_t rows, int64_t columns,
                            const char *at)
{
    g_autofree char *fault = clues_size_fault(genre, rows, columns);
    if (fault) {
        gr_error(task, at, "%s", fault);
        return NULL;
    }
    return reason_new_puzzle(task, &genre->table, (int32_t)rows, (int32_t)columns);
}

static bool check_range(gr_task *task, const char *what, int64_t number, int32_t least,
                        int32_t most, const char *at)
{
    if (number >= least && number <= most)
        return true;
    if (number > LARGEST_CLUE)
        gr_error(task, at, "%s is out of range: it must be from %d to %d", what, least, most);
    else
        gr_error(task, at, "%s %" PRId64 " is out of range: it must be from %d to %d", what, number,
                 least, most);
    return false;
}

bool clues_set(gr_task *task, gr_puzzle *puzzle, int32_t cell, int32_t clue, const char *at)
{
    const gr_genre *genre = puzzle->genre;
    const int32_t usual_most = answer_has_numbers(genre) ? puzzle->highest : puzzle->cells;
    puzzle->clues[cell] = clue;
    if (clue >= 0 && genre->cells != GR_CELLS_SYMBOLS)
        return check_range(task, "the clue", clue, genre->least,
                           genre->most ? genre->most : usual_most, at);
    if (clue == GR_EMPTY || clues_has_symbol(genre, clue))
        return true;
    gr_error(task, at, "%s has no such clue", genre->title);
    return false;
}

bool clues_set_sums(gr_task *task, gr_puzzle *puzzle, int32_t cell, int32_t down, int32_t across,
                    const char *at)
{
    const gr_genre *genre = puzzle->genre;
    const int32_t most = genre->most ? genre->most : LARGEST_CLUE;
    puzzle->clues[cell] = down == GR_EMPTY ? GR_WALL : down;
    puzzle->second[cell] = across;
    return (down == GR_EMPTY || check_range(task, "the sum", down, genre->least, most, at)) &&
           (across == GR_EMPTY || check_range(task, "the sum", across, genre->least, most, at));
}

bool clues_add_outside(gr_task *task, gr_puzzle *puzzle, int32_t rim, int32_t index, int32_t number,
                       const char *at)
{
    const gr_genre *genre = puzzle->genre;
    const int32_t length = clues_rim_length(puzzle, rim + 1);
    gr_list *list = gr_outside(puzzle, rim, index);
    if (!check_range(task, "the clue", number, genre->least, genre->most ? genre->most : length,
                     at))
        return false;
    if (list->count == clues_list_capacity(puzzle, rim)) {
        gr_error(task, at, "%s %d has more numbers than its %d cells have room for",
                 rim % 2 ? "row" : "column", index + 1, length);
        return false;
    }
    gr_add(list, number);
    return true;
}

bool clues_set_number(gr_task *task, gr_puzzle *puzzle, int64_t number, const char *at)
{
    g_autofree char *what = g_strconcat("the number of ", puzzle->genre->number, NULL);
    puzzle->number = (int32_t)number;
    return check_range(task, what, number, 1, puzzle->cells, at);
}

const int32_t *clues_rims(const gr_genre *genre)
{
    static const int32_t two[] = {GR_NORTH, GR_WEST, GR_NOWHERE};
    static const int32_t four[] = {GR_NORTH, GR_SOUTH, GR_WEST, GR_EAST, GR_NOWHERE};
    if (genre->outside == GR_OUTSIDE_NOTHING)
        return &two[2];
    return genre->outside == GR_OUTSIDE_FOUR_RIMS ? four : two;
}

int32_t clues_find_regions(const gr_puzzle *puzzle, const int32_t *borders, int32_t *regions)
{
    g_autofree int32_t *stack = g_new(int32_t, puzzle->cells);
    int32_t count = 0;
    for (int32_t cell = 0; cell < puzzle->cells; cell++)
        regions[cell] = GR_NOWHERE;
    for (int32_t first = 0; first < puzzle->cells; first++) {
        if (regions[first] != GR_NOWHERE)
            continue;
        regions[stack[0] = first] = count;
        for (int32_t height = 1; height;) {
            const int32_t cell = stack[--height];
            for (int32_t way = 0; way < 4; way++) {
                const int32_t next = gr_beside(puzzle, cell, way);
                if (next != GR_NOWHERE && regions[next] == GR_NOWHERE &&
                    borders[gr_side(puzzle, cell, way)] == 0)
                    regions[stack[height++] = next] = count;
            }
        }
        count++;
    }
    return count;
}
