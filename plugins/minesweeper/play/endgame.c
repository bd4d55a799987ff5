/* A state of the game is the set of layouts that still fit, and its value is how many of them the
 * best play wins. Opening a cell drops those with a mine there and splits the rest by the number
 * shown. A cell is *alive* if it can show two numbers; any other tells nothing, and can wait.
 *
 * Each layout is a row of bytes, one for each cell, so one sweep of vectors over a set finds every
 * cell's mines and whether it is alive. The search is a branch and bound: a cell wins no more
 * layouts than it survives, so the safest go first and most others are never tried. Sets that have
 * been met before are remembered by a 64-bit hash.
 */
#include "endgame.h"

#include "../odds/lanes.h"

#include <gridrun/random.h>

enum {
    MINE = 0xff,
    NUMBERS = NEIGHBOURS + 1,
    STEPS_A_SET = 32
};

struct memory {
    uint64_t key;
    int32_t wins;
    bool exact; /* or else an upper bound */
};

struct search {
    struct scratch *scratch;
    const struct layouts *layouts;
    int row_size;   /* a multiple of LANES */
    uint8_t *shows; /* for each layout a row: each cell's unknown mines around it, or MINE */
    uint64_t *keys; /* for each layout */
    struct memory *memories;
    uint64_t memory_mask;
    int64_t work_left;
};

struct set {
    int32_t *layouts, size;
};

struct census {
    int32_t survivors[LAYOUT_CELLS];
    uint64_t alive, safe;
};

static void take_census(const struct search *search, struct set set, struct census *census)
{
    census->alive = census->safe = 0;
    for (int first = 0; first < search->row_size; first += LANES) {
        bytes some = {0}; /* bits of the numbers shown */
        bytes every = ~some;
        int32_t *survivors = census->survivors + first;
        for (int lane = 0; lane < LANES; lane++)
            survivors[lane] = set.size;
        for (int32_t next = 0; next < set.size;) {
            const int32_t end = set.size - next > UINT8_MAX ? next + UINT8_MAX : set.size;
            bytes mines = {0};
            for (; next < end; next++) {
                const bytes row =
                    lanes_load(search->shows + set.layouts[next] * search->row_size + first);
                const bytes mine = (bytes)(row == MINE);
                some |= row & ~mine;
                every &= row;
                mines -= mine;
            }
            for (int lane = 0; lane < LANES; lane++)
                survivors[lane] -= mines[lane];
        }
        census->alive |= (uint64_t)lanes_bits((bytes)((some & ~every) != 0)) << first;
    }
    for (uint64_t cells = census->alive; cells; cells &= cells - 1)
        census->safe |= census->survivors[__builtin_ctzll(cells)] == set.size ? cells & -cells : 0;
}

/* The functions below return the wins if those exceed `floor`, and else some upper bound that does
 * not. */
static int32_t play(struct search *search, struct set set, uint64_t safe, int32_t floor);

/* Opens a cell, and then the `safe` ones. */
static int32_t open_cell(struct search *search, struct set set, int cell, uint64_t safe,
                         int32_t floor)
{
    const uint8_t *shows = search->shows + cell;
    int32_t sizes[LANES] = {0}; /* by the low bits of what is shown, so mines come last */
    const ptrdiff_t row_size = search->row_size;
    search->work_left -= set.size;
    for (int32_t index = 0; index < set.size; index++)
        sizes[shows[set.layouts[index] * row_size] % LANES]++;

    const struct scratch_mark mark = search->scratch->top;
    int32_t *ends[LANES];
    int32_t *next = scratch_take(search->scratch, set.size, sizeof *next);
    for (int number = 0; number < NUMBERS; next += sizes[number++])
        ends[number] = next;
    ends[MINE % LANES] = next;
    for (int32_t index = 0; index < set.size; index++)
        *ends[shows[set.layouts[index] * row_size] % LANES]++ = set.layouts[index];

    int32_t bound = set.size - sizes[MINE % LANES];
    for (int number = 0; number < NUMBERS && bound > floor; number++) {
        if (sizes[number] < 2)
            continue;
        const struct set part = {ends[number] - sizes[number], sizes[number]};
        bound -= part.size;
        bound += play(search, part, safe, floor - bound);
    }
    search->scratch->top = mark;
    return bound;
}

static int safest_of(const struct census *census, uint64_t cells)
{
    int safest = __builtin_ctzll(cells);
    for (; cells; cells &= cells - 1) {
        const int cell = __builtin_ctzll(cells);
        safest = census->survivors[cell] > census->survivors[safest] ? cell : safest;
    }
    return safest;
}

/* Whether one of the `rivals` is clear whenever `cell` is. Opening that first can be no worse. */
static bool is_dominated(const struct search *search, struct set set, int cell, uint64_t rivals)
{
    for (int32_t index = 0; index < set.size && rivals; index++) {
        const uint64_t mines = search->layouts->mines[set.layouts[index]];
        rivals &= ~mines | -(mines >> cell & 1);
    }
    return rivals != 0;
}

/* Tries the living cells, and sets `best_cell` if one wins more than 1 and `floor`. */
static int32_t guess(struct search *search, struct set set, const struct census *census,
                     int32_t floor, int *best_cell)
{
    int32_t best = 1;
    for (uint64_t untried = census->alive; untried && search->work_left > 0;) {
        const int cell = safest_of(census, untried);
        const int32_t to_beat = best > floor ? best : floor;
        if (census->survivors[cell] <= to_beat)
            return census->survivors[cell] > best ? census->survivors[cell] : best;
        const int32_t wins = is_dominated(search, set, cell, census->alive & ~untried)
                                 ? 0
                                 : open_cell(search, set, cell, 0, to_beat);
        if (wins > to_beat)
            *best_cell = cell;
        best = wins > best ? wins : best;
        untried &= ~(UINT64_C(1) << cell);
    }
    return best;
}

/* Both of two layouts are won if a cell that is clear in both tells them apart. */
static int32_t play_pair(const struct search *search, const int32_t *pair)
{
    bytes telling = {0};
    for (int first = 0; first < search->row_size; first += LANES) {
        const bytes one = lanes_load(search->shows + pair[0] * search->row_size + first);
        const bytes other = lanes_load(search->shows + pair[1] * search->row_size + first);
        telling |= (bytes)((one != other) & ((one | other) != MINE));
    }
    return lanes_bits(telling) ? 2 : 1;
}

static int32_t play(struct search *search, struct set set, uint64_t safe, int32_t floor)
{
    if (set.size == 2)
        return play_pair(search, set.layouts);
    if (safe)
        return open_cell(search, set, __builtin_ctzll(safe), safe & (safe - 1), floor);

    uint64_t key = 0;
    for (int32_t index = 0; index < set.size; index++)
        key += search->keys[set.layouts[index]];
    struct memory *memory = &search->memories[key & search->memory_mask];
    if (memory->key == key && (memory->exact || memory->wins <= floor))
        return memory->wins;

    struct census census;
    int cell;
    search->work_left -= set.size + STEPS_A_SET;
    scratch_spend(search->scratch, set.size + STEPS_A_SET);
    take_census(search, set, &census);
    const int32_t wins = census.safe ? play(search, set, census.safe, floor)
                                     : guess(search, set, &census, floor, &cell);
    *memory = (struct memory){.key = key, .wins = wins, .exact = wins > floor};
    return wins;
}

/* What a mine in each cell adds to a row: 1 for its neighbours, and the top bit for itself. */
static void find_effects(const struct scene *scene, const struct layouts *layouts,
                         uint8_t around[][LAYOUT_CELLS])
{
    memset(around, 0, (size_t)layouts->cell_count * LAYOUT_CELLS);
    for (int cell = 0; cell < layouts->cell_count; cell++) {
        for (int other = 0; other < cell; other++)
            around[cell][other] = around[other][cell] =
                scene_are_neighbours(scene, layouts->spots[cell], layouts->spots[other]);
        around[cell][cell] = 0x80;
    }
}

static void fill_rows(struct search *search, const struct scene *scene)
{
    const struct layouts *layouts = search->layouts;
    uint8_t around[LAYOUT_CELLS][LAYOUT_CELLS];
    find_effects(scene, layouts, around);
    for (int32_t layout = 0; layout < layouts->count; layout++) {
        for (int first = 0; first < search->row_size; first += LANES) {
            bytes sum = {0};
            for (uint64_t mines = layouts->mines[layout]; mines; mines &= mines - 1)
                sum += lanes_load(around[__builtin_ctzll(mines)] + first);
            lanes_store(search->shows + layout * search->row_size + first,
                        sum | (bytes)(sum >= 0x80));
        }
    }
}

bool endgame_solve(const struct scene *scene, const struct layouts *layouts, int64_t work,
                   struct endgame_move *move)
{
    struct scratch *scratch = scene->scratch;
    const struct scratch_mark mark = scratch->top;
    const int32_t count = layouts->count;
    const int64_t memories = INT64_C(4) << (32 - __builtin_clz((uint32_t)count));
    struct search search = {
        .scratch = scratch,
        .layouts = layouts,
        .row_size = (layouts->cell_count + LANES - 1) / LANES * LANES,
        .memory_mask = (uint64_t)memories - 1,
        .work_left = work,
    };
    search.shows = scratch_take(scratch, count, (size_t)search.row_size);
    search.keys = scratch_take(scratch, count, sizeof *search.keys);
    search.memories = scratch_take_filled(scratch, memories, sizeof *search.memories, 0);
    fill_rows(&search, scene);

    const struct set all = {scratch_take(scratch, count, sizeof *all.layouts), count};
    gr_random random = {0};
    for (int32_t layout = 0; layout < count; layout++) {
        all.layouts[layout] = layout;
        search.keys[layout] = gr_random_next(&random);
    }
    struct census census;
    take_census(&search, all, &census);
    int cell = safest_of(&census, UINT64_MAX >> (LAYOUT_CELLS - layouts->cell_count));
    move->wins = guess(&search, all, &census, 0, &cell);
    move->spot = layouts->spots[cell];
    scratch->top = mark;
    return search.work_left > 0;
}
