/* A puzzle and its arrays lie in one block of memory. */
#include "puzzle.h"

#include "reason.h"

static int32_t count_outside(const gr_puzzle *puzzle)
{
    return 2 * (puzzle->rows + puzzle->columns);
}

/* How many numbers a list outside has room for. */
static int32_t outside_capacity(const gr_puzzle *puzzle)
{
    return (MAX(puzzle->rows, puzzle->columns) + 1) / 2;
}

/* Those that a copy takes along: all but the spare ones. */
static size_t count_numbers(const gr_puzzle *puzzle)
{
    return (size_t)3 * puzzle->cells + puzzle->marks +
           count_outside(puzzle) * outside_capacity(puzzle);
}

static size_t block_size(const gr_puzzle *puzzle)
{
    return sizeof *puzzle + (size_t)count_outside(puzzle) * sizeof(gr_list) +
           (count_numbers(puzzle) + 2 * (size_t)puzzle->cells) * sizeof(int32_t);
}

static gr_puzzle *lay_out_block(void *block, const gr_puzzle *header)
{
    gr_puzzle *puzzle = block;
    *puzzle = *header;
    puzzle->outside = (gr_list *)(puzzle + 1);
    puzzle->clues = (int32_t *)(puzzle->outside + count_outside(puzzle));
    puzzle->second = puzzle->clues + puzzle->cells;
    puzzle->rooms = puzzle->second + puzzle->cells;
    puzzle->answer = puzzle->rooms + puzzle->cells;
    puzzle->spare = memset(puzzle->clues + count_numbers(puzzle), 0,
                           2 * (size_t)puzzle->cells * sizeof(int32_t));
    for (int32_t i = 0; i < count_outside(puzzle); i++)
        puzzle->outside[i] =
            (gr_list){puzzle->answer + puzzle->marks + i * outside_capacity(puzzle), 0};
    return puzzle;
}

gr_puzzle *reason_new_puzzle(gr_task *task, const gr_genre *genre, int32_t rows, int32_t columns)
{
    if (MIN(rows, columns) < 1 || MAX(rows, columns) > GR_MOST_SIDE) {
        gr_error(task, NULL, "a board must have from 1 to %d rows and columns", GR_MOST_SIDE);
        return NULL;
    }
    const int32_t cells = rows * columns;
    gr_puzzle header = {.size = sizeof header,
                        .genre = genre,
                        .rows = rows,
                        .columns = columns,
                        .cells = cells,
                        .marks = genre->edges ? 3 * cells + rows + columns : cells};
    if (genre->letters) {
        header.highest = (int32_t)strlen(genre->letters) - 1;
    } else if (genre->highest || !genre->edges) {
        header.lowest = 1;
        header.highest = genre->highest ? genre->highest : MAX(rows, columns);
    }
    if (header.highest > 63) {
        gr_error(task, NULL, "the board is too large: a cell's number can be at most 63");
        return NULL;
    }
    void *block = gr_alloc(task, 1, block_size(&header));
    if (!block)
        return NULL;
    gr_puzzle *puzzle = lay_out_block(block, &header);
    for (int32_t cell = 0; cell < cells; cell++)
        puzzle->clues[cell] = puzzle->second[cell] = GR_EMPTY;
    return puzzle;
}

gr_puzzle *puzzle_clone(Workspace *workspace, const gr_puzzle *puzzle)
{
    gr_puzzle *clone = lay_out_block(workspace_allocate(workspace, block_size(puzzle)), puzzle);
    puzzle_copy(clone, puzzle);
    return clone;
}

void puzzle_copy(gr_puzzle *to, const gr_puzzle *from)
{
    memcpy(to->clues, from->clues, count_numbers(from) * sizeof(int32_t));
    for (int32_t i = 0; i < count_outside(from); i++)
        to->outside[i].count = from->outside[i].count;
}
