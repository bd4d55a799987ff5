/* Most covered cells beside numbers are mines that one number gives away. Two sweeps of byte
 * vectors over the whole board find those, and a third finds the few numbers that still have
 * something to say. Only these are then followed up one by one, so the time is linear even where
 * each deduction waits for the one before. */
#include "survey.h"

#include "lanes.h"

static void lay_out(struct survey *survey, struct scratch *scratch, const struct position *position)
{
    const int32_t stride = position->columns + 1;
    *survey = (struct survey){
        .rows = position->rows,
        .columns = position->columns,
        .stride = stride,
        .first_spot = stride + 1,
        .end_spot = (position->rows + 1) * stride,
        .spot_count = (position->rows + 2) * stride + 2 * LANES,
        .around = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
    };
    const int32_t spots = survey->spot_count;
    survey->shown = scratch_take_filled(scratch, spots, 1, SHOWN_BORDER);
    survey->known = scratch_take_filled(scratch, spots, 1, KNOWN_CLEAR);
    survey->room = scratch_take_filled(scratch, spots, 1, 0);
    survey->need = scratch_take(scratch, spots, 1);
    for (int32_t row = 0; row < position->rows; row++)
        memcpy(survey->shown + survey_spot(survey, row, 0),
               position->cells + (ptrdiff_t)row * position->columns, (size_t)position->columns);
    scratch_spend(scratch, spots);
}

/* Marks the flags as mines, and all cells around a number that has no neighbour to spare. */
static void mark_plain_mines(const struct survey *survey, uint8_t *crowded)
{
    const uint8_t *shown = survey->shown;
    uint8_t *known = survey->known;
    const int32_t stride = survey->stride;
    const int32_t end = survey->end_spot;

    for (int32_t spot = survey->first_spot; spot < end; spot += LANES) {
        const bytes cells = lanes_load(shown + spot);
        lanes_store(known + spot,
                    (bytes)((cells == POSITION_COVERED) | (cells == POSITION_FLAG)) & 1);
    }
    for (int32_t spot = survey->first_spot; spot < end; spot += LANES)
        lanes_store(crowded + spot,
                    (bytes)(lanes_load(shown + spot) == lanes_sum_around(known + spot, stride)));
    for (int32_t spot = survey->first_spot; spot < end; spot += LANES) {
        const bytes cells = lanes_load(shown + spot);
        const bytes covered = (bytes)(cells == POSITION_COVERED);
        const bytes unknown = covered & (bytes)(lanes_sum_around(crowded + spot, stride) == 0);
        const bytes mine = (covered ^ unknown) | (bytes)(cells == POSITION_FLAG);
        lanes_store(known + spot, (unknown & KNOWN_NOT) | (mine & KNOWN_MINE));
    }
}

/* Fills in room, need and the list of clues, and takes the known mines off the total. False if
 * some number cannot be met. */
static bool list_clues(struct survey *survey)
{
    const struct survey board = *survey; /* a copy, which stores of bytes cannot alias */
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
    survey->clue_count = clues;
    survey->unknown = unknown;
    survey->mines -= mines;
    return lanes_bits(broken) == 0;
}

static bool decides_its_cells(const struct survey *survey, int32_t spot)
{
    return survey->need[spot] == 0 || survey->need[spot] == survey->room[spot];
}

/* Numbers that decide their cells. One never ceases to, so it is pushed once at most. */
struct pending {
    int32_t *spots, count;
};

static bool settle(struct survey *survey, int32_t spot, bool mine, struct pending *pending)
{
    survey->known[spot] = mine ? KNOWN_MINE : KNOWN_CLEAR;
    survey->unknown--;
    survey->mines -= mine;
    if (!mine)
        survey->safe_spots[survey->safe_count++] = spot;
#pragma GCC unroll 8
    for (int side = 0; side < NEIGHBOURS; side++) {
        const int32_t clue = spot + survey->around[side];
        if (survey->room[clue] == 0)
            continue;
        const bool was_pushed = decides_its_cells(survey, clue);
        survey->room[clue]--;
        survey->need[clue] -= mine;
        if (survey->need[clue] > survey->room[clue]) /* a need below 0 has wrapped */
            return false;
        if (!was_pushed && decides_its_cells(survey, clue))
            pending->spots[pending->count++] = clue;
    }
    return true;
}

static bool follow_up(struct survey *survey, struct scratch *scratch)
{
    struct pending pending = {scratch_take(scratch, survey->clue_count, sizeof(int32_t)), 0};
    survey->safe_spots = scratch_take(scratch, survey->unknown, sizeof(int32_t));
    for (int32_t clue = 0; clue < survey->clue_count; clue++)
        if (decides_its_cells(survey, survey->clue_spots[clue]))
            pending.spots[pending.count++] = survey->clue_spots[clue];

    while (pending.count > 0) {
        const int32_t clue = pending.spots[--pending.count];
        const bool mine = survey->need[clue] != 0;
        for (int side = 0; survey->room[clue] != 0; side++) {
            const int32_t spot = clue + survey->around[side];
            if (survey->known[spot] == KNOWN_NOT && !settle(survey, spot, mine, &pending))
                return false;
        }
    }
    return true;
}

bool survey_begin(struct survey *survey, struct scratch *scratch, const struct position *position)
{
    const int32_t cells = position->rows * position->columns;
    if (position->mines < 0 || position->mines > cells)
        return false;
    lay_out(survey, scratch, position);
    survey->mines = survey->all_mines = (int32_t)position->mines;
    mark_plain_mines(survey, scratch_take_filled(scratch, survey->spot_count, 1, 0));

    survey->clue_spots = scratch_take(scratch, cells, sizeof(int32_t));
    const bool consistent = list_clues(survey);
    scratch_trim(scratch, survey->clue_spots, survey->clue_count, sizeof(int32_t));
    return consistent && follow_up(survey, scratch) && survey->mines >= 0 &&
           survey->mines <= survey->unknown;
}

static struct clue *state_clue(struct survey *survey, int32_t middle, struct clue *clue)
{
    uint32_t sides = 0;
#pragma GCC unroll 8
    for (int side = 0; side < NEIGHBOURS; side++)
        sides |= (uint32_t)(survey->known[middle + survey->around[side]] & KNOWN_NOT) << side;

    int32_t cell_count = survey->frontier.cell_count;
    for (int32_t *next = clue->cells; sides; sides &= sides - 1) {
        const int32_t spot = middle + survey->around[__builtin_ctz(sides)];
        const bool is_new = survey->cell_at[spot] < 0;
        const int32_t cell = is_new ? cell_count : survey->cell_at[spot];
        cell_count += is_new;
        survey->cell_at[spot] = cell;
        survey->spot_of[cell] = spot;
        *next++ = cell;
    }
    survey->frontier.cell_count = cell_count;
    clue->size = survey->room[middle];
    clue->need = survey->need[middle];
    return clue + 1;
}

void survey_frontier(struct survey *survey, struct scratch *scratch)
{
    struct frontier *frontier = &survey->frontier;
    *frontier = (struct frontier){.mines = survey->mines};
    survey->cell_at = scratch_take_filled(scratch, survey->spot_count, sizeof(int32_t), -1);
    survey->spot_of = scratch_take(scratch, survey->unknown, sizeof(int32_t));
    frontier->clues = scratch_take(scratch, survey->clue_count, sizeof(struct clue));

    struct clue *next = frontier->clues;
    for (int32_t clue = 0; clue < survey->clue_count; clue++)
        if (survey->room[survey->clue_spots[clue]] != 0)
            next = state_clue(survey, survey->clue_spots[clue], next);
    frontier->clue_count = (int32_t)(next - frontier->clues);
    frontier->interior = survey->unknown - frontier->cell_count;
    scratch_trim(scratch, frontier->clues, frontier->clue_count, sizeof(struct clue));
}
