/* Most covered cells beside numbers are mines that one number gives away. Two passes of byte
 * vectors over the whole board find those, and a third finds the few numbers that still have
 * unknown neighbours. Only these are then followed up one by one, so the time is linear even where
 * each deduction waits for the one before. */
#include "grid.h"

#include "lanes.h"

static void lay_out(Grid *grid, Arena *arena, const Position *position)
{
    const int32_t stride = position->columns + 1;
    *grid = (Grid){
        .rows = position->rows,
        .columns = position->columns,
        .stride = stride,
        .first_spot = stride + 1,
        .end_spot = (position->rows + 1) * stride,
        .spot_count = (position->rows + 2) * stride + 2 * LANES,
        .around = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
    };
    const int32_t spots = grid->spot_count;
    grid->shown = arena_take_filled(arena, spots, 1, SHOWN_BORDER);
    grid->known = arena_take_filled(arena, spots, 1, KNOWN_CLEAR);
    grid->room = arena_take_filled(arena, spots, 1, 0);
    grid->need = arena_take(arena, spots, 1);
    for (int32_t row = 0; row < position->rows; row++)
        memcpy(grid->shown + grid_spot(grid, row, 0),
               position->cells + (ptrdiff_t)row * position->columns, (size_t)position->columns);
    arena_spend(arena, spots);
}

/* Marks the flags as mines, and all cells around a number that equals its covered neighbours. */
static void mark_plain_mines(const Grid *grid, uint8_t *crowded)
{
    const uint8_t *shown = grid->shown;
    uint8_t *known = grid->known;
    const int32_t stride = grid->stride;
    const int32_t end = grid->end_spot;

    for (int32_t spot = grid->first_spot; spot < end; spot += LANES) {
        const bytes cells = lanes_load(shown + spot);
        lanes_store(known + spot,
                    (bytes)((cells == POSITION_COVERED) | (cells == POSITION_FLAG)) & 1);
    }
    for (int32_t spot = grid->first_spot; spot < end; spot += LANES)
        lanes_store(crowded + spot,
                    (bytes)(lanes_load(shown + spot) == lanes_sum_around(known + spot, stride)));
    for (int32_t spot = grid->first_spot; spot < end; spot += LANES) {
        const bytes cells = lanes_load(shown + spot);
        const bytes covered = (bytes)(cells == POSITION_COVERED);
        const bytes unknown = covered & (bytes)(lanes_sum_around(crowded + spot, stride) == 0);
        const bytes mine = (covered ^ unknown) | (bytes)(cells == POSITION_FLAG);
        lanes_store(known + spot, (unknown & KNOWN_NOT) | (mine & KNOWN_MINE));
    }
}

/* Fills in room, need and the list of clues, and takes the known mines off the total. False if
 * some number cannot be met. */
static bool list_clues(Grid *grid)
{
    const Grid board = *grid; /* a copy, which stores of bytes cannot alias */
    bytes broken = {0};
    int32_t clues = 0;
    int32_t unknown = 0;
    int32_t mines = 0;
    for (int32_t spot = board.first_spot; spot < board.end_spot; spot += LANES) {
        const bytes shown = lanes_load(board.shown + spot);
        const bytes known = lanes_load(board.known + spot);
        const bytes open = (bytes)(shown < POSITION_COVERED);
        const bytes sum = lanes_sum_around(board.known + spot, board.stride);
        const bytes room = sum & 15 & open;
        const bytes need = (shown - (sum >> 4)) & open;
        broken |= (bytes)(need > room);
        lanes_store(board.room + spot, room);
        lanes_store(board.need + spot, need);
        unknown += lanes_sum(known & KNOWN_NOT);
        mines += lanes_sum(known >> 4);
        for (uint32_t bits = lanes_bits((bytes)(room != 0)); bits; bits &= bits - 1)
            board.clue_spots[clues++] = spot + __builtin_ctz(bits);
    }
    grid->clue_count = clues;
    grid->unknown = unknown;
    grid->mines -= mines;
    return lanes_bits(broken) == 0;
}

static bool decides_its_cells(const Grid *grid, int32_t spot)
{
    return grid->need[spot] == 0 || grid->need[spot] == grid->room[spot];
}

/* The numbers whose unknown neighbours are all mines or all safe. Once that is so it stays so, and
 * no number is pushed twice. */
typedef struct Pending {
    int32_t *spots, count;
} Pending;

static bool settle(Grid *grid, int32_t spot, bool mine, Pending *pending)
{
    grid->known[spot] = mine ? KNOWN_MINE : KNOWN_CLEAR;
    grid->unknown--;
    grid->mines -= mine;
    if (!mine)
        grid->safe_spots[grid->safe_count++] = spot;
#pragma GCC unroll 8
    for (int side = 0; side < NEIGHBOURS; side++) {
        const int32_t clue = spot + grid->around[side];
        if (grid->room[clue] == 0)
            continue;
        const bool was_pushed = decides_its_cells(grid, clue);
        grid->room[clue]--;
        grid->need[clue] -= mine;
        if (grid->need[clue] > grid->room[clue]) /* a need below 0 has wrapped */
            return false;
        if (!was_pushed && decides_its_cells(grid, clue))
            pending->spots[pending->count++] = clue;
    }
    return true;
}

static bool follow_up(Grid *grid, Arena *arena)
{
    Pending pending = {arena_take(arena, grid->clue_count, sizeof(int32_t)), 0};
    grid->safe_spots = arena_take(arena, grid->unknown, sizeof(int32_t));
    for (int32_t clue = 0; clue < grid->clue_count; clue++)
        if (decides_its_cells(grid, grid->clue_spots[clue]))
            pending.spots[pending.count++] = grid->clue_spots[clue];

    while (pending.count > 0) {
        const int32_t clue = pending.spots[--pending.count];
        const bool mine = grid->need[clue] != 0;
        for (int side = 0; grid->room[clue] != 0; side++) {
            const int32_t spot = clue + grid->around[side];
            if (grid->known[spot] == KNOWN_NOT && !settle(grid, spot, mine, &pending))
                return false;
        }
    }
    return true;
}

bool grid_settle(Grid *grid, Arena *arena, const Position *position)
{
    const int32_t cells = position->rows * position->columns;
    if (position->mines < 0 || position->mines > cells)
        return false;
    lay_out(grid, arena, position);
    grid->mines = grid->all_mines = (int32_t)position->mines;
    mark_plain_mines(grid, arena_take_filled(arena, grid->spot_count, 1, 0));

    grid->clue_spots = arena_take(arena, cells, sizeof(int32_t));
    const bool consistent = list_clues(grid);
    arena_trim(arena, grid->clue_spots, grid->clue_count, sizeof(int32_t));
    return consistent && follow_up(grid, arena) && grid->mines >= 0 && grid->mines <= grid->unknown;
}

static Clue *add_clue(Grid *grid, int32_t middle, Clue *clue)
{
    uint32_t sides = 0;
#pragma GCC unroll 8
    for (int side = 0; side < NEIGHBOURS; side++)
        sides |= (uint32_t)(grid->known[middle + grid->around[side]] & KNOWN_NOT) << side;

    int32_t cell_count = grid->frontier.cell_count;
    for (int32_t *next = clue->cells; sides; sides &= sides - 1) {
        const int32_t spot = middle + grid->around[__builtin_ctz(sides)];
        const bool is_new = grid->cell_at[spot] < 0;
        const int32_t cell = is_new ? cell_count : grid->cell_at[spot];
        cell_count += is_new;
        grid->cell_at[spot] = cell;
        grid->spot_of[cell] = spot;
        *next++ = cell;
    }
    grid->frontier.cell_count = cell_count;
    clue->size = grid->room[middle];
    clue->need = grid->need[middle];
    return clue + 1;
}

void grid_frontier(Grid *grid, Arena *arena)
{
    Frontier *frontier = &grid->frontier;
    *frontier = (Frontier){.mines = grid->mines};
    grid->cell_at = arena_take_filled(arena, grid->spot_count, sizeof(int32_t), -1);
    grid->spot_of = arena_take(arena, grid->unknown, sizeof(int32_t));
    frontier->clues = arena_take(arena, grid->clue_count, sizeof(Clue));

    Clue *next = frontier->clues;
    for (int32_t clue = 0; clue < grid->clue_count; clue++)
        if (grid->room[grid->clue_spots[clue]] != 0)
            next = add_clue(grid, grid->clue_spots[clue], next);
    frontier->clue_count = (int32_t)(next - frontier->clues);
    frontier->interior = grid->unknown - frontier->cell_count;
    arena_trim(arena, frontier->clues, frontier->clue_count, sizeof(Clue));
}
