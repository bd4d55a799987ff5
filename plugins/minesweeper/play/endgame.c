/* A stage of the game is the set of layouts that still fit, and its value is how many of them the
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

typedef struct Memo {
    uint64_t key;
    int32_t wins;
    bool exact; /* or else an upper bound */
} Memo;

typedef struct Search {
    Arena *arena;
    const Layouts *layouts;
    int row_size;   /* a multiple of LANES */
    uint8_t *shows; /* for each layout a row: each cell's unknown mines around it, or MINE */
    uint64_t *keys; /* for each layout */
    Memo *memos;
    uint64_t memo_mask;
    int64_t steps_left;
} Search;

typedef struct Set {
    int32_t *layouts, size;
} Set;

typedef struct CellCounts {
    int32_t survivors[LAYOUT_CELLS];
    uint64_t alive, safe;
} CellCounts;

static void count_survivors(const Search *search, Set set, CellCounts *counts)
{
    counts->alive = counts->safe = 0;
    for (int first = 0; first < search->row_size; first += LANES) {
        bytes some = {0}; /* bits of the numbers shown */
        bytes every = ~some;
        int32_t *survivors = counts->survivors + first;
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
        counts->alive |= (uint64_t)lanes_bits((bytes)((some & ~every) != 0)) << first;
    }
    for (uint64_t cells = counts->alive; cells; cells &= cells - 1)
        counts->safe |= counts->survivors[__builtin_ctzll(cells)] == set.size ? cells & -cells : 0;
}

/* The functions below return the wins if those exceed `floor`, and else some upper bound that does
 * not. */
static int32_t play(Search *search, Set set, uint64_t safe, int32_t floor);

/* Opens a cell, and then the `safe` ones. */
static int32_t open_cell(Search *search, Set set, int cell, uint64_t safe, int32_t floor)
{
    const uint8_t *shows = search->shows + cell;
    int32_t sizes[LANES] = {0}; /* by the low bits of what is shown, so mines come last */
    const ptrdiff_t row_size = search->row_size;
    search->steps_left -= set.size;
    for (int32_t index = 0; index < set.size; index++)
        sizes[shows[set.layouts[index] * row_size] % LANES]++;

    const ArenaMark mark = search->arena->top;
    int32_t *ends[LANES];
    int32_t *next = arena_take(search->arena, set.size, sizeof *next);
    for (int number = 0; number < NUMBERS; next += sizes[number++])
        ends[number] = next;
    ends[MINE % LANES] = next;
    for (int32_t index = 0; index < set.size; index++)
        *ends[shows[set.layouts[index] * row_size] % LANES]++ = set.layouts[index];

    int32_t bound = set.size - sizes[MINE % LANES];
    for (int number = 0; number < NUMBERS && bound > floor; number++) {
        if (sizes[number] < 2)
            continue;
        const Set part = {ends[number] - sizes[number], sizes[number]};
        bound -= part.size;
        bound += play(search, part, safe, floor - bound);
    }
    search->arena->top = mark;
    return bound;
}

static int safest_of(const CellCounts *counts, uint64_t cells)
{
    int safest = __builtin_ctzll(cells);
    for (; cells; cells &= cells - 1) {
        const int cell = __builtin_ctzll(cells);
        safest = counts->survivors[cell] > counts->survivors[safest] ? cell : safest;
    }
    return safest;
}

/* Whether one of the `rivals` is clear whenever `cell` is. Opening that first can be no worse. */
static bool is_dominated(const Search *search, Set set, int cell, uint64_t rivals)
{
    for (int32_t index = 0; index < set.size && rivals; index++) {
        const uint64_t mines = search->layouts->mines[set.layouts[index]];
        rivals &= ~mines | -(mines >> cell & 1);
    }
    return rivals != 0;
}

/* Tries the cells that are alive, and sets `best_cell` if one wins more than 1 and `floor`. */
static int32_t guess(Search *search, Set set, const CellCounts *counts, int32_t floor,
                     int *best_cell)
{
    int32_t best = 1;
    for (uint64_t untried = counts->alive; untried && search->steps_left > 0;) {
        const int cell = safest_of(counts, untried);
        const int32_t to_beat = best > floor ? best : floor;
        if (counts->survivors[cell] <= to_beat)
            return counts->survivors[cell] > best ? counts->survivors[cell] : best;
        const int32_t wins = is_dominated(search, set, cell, counts->alive & ~untried)
                                 ? 0
                                 : open_cell(search, set, cell, 0, to_beat);
        if (wins > to_beat)
            *best_cell = cell;
        best = wins > best ? wins : best;
        untried &= ~(UINT64_C(1) << cell);
    }
    return best;
}

/* Of two layouts, one can always be won. Both can if a cell that is clear in both tells them apart.
 */
static int32_t play_pair(const Search *search, const int32_t *pair)
{
    bytes telling = {0};
    for (int first = 0; first < search->row_size; first += LANES) {
        const bytes one = lanes_load(search->shows + pair[0] * search->row_size + first);
        const bytes other = lanes_load(search->shows + pair[1] * search->row_size + first);
        telling |= (bytes)((one != other) & ((one | other) != MINE));
    }
    return lanes_bits(telling) ? 2 : 1;
}

static int32_t play(Search *search, Set set, uint64_t safe, int32_t floor)
{
    if (set.size == 2)
        return play_pair(search, set.layouts);
    if (safe)
        return open_cell(search, set, __builtin_ctzll(safe), safe & (safe - 1), floor);

    uint64_t key = 0;
    for (int32_t index = 0; index < set.size; index++)
        key += search->keys[set.layouts[index]];
    Memo *memo = &search->memos[key & search->memo_mask];
    if (memo->key == key && (memo->exact || memo->wins <= floor))
        return memo->wins;

    CellCounts counts;
    int cell;
    search->steps_left -= set.size + STEPS_A_SET;
    arena_spend(search->arena, set.size + STEPS_A_SET);
    count_survivors(search, set, &counts);
    const int32_t wins = counts.safe ? play(search, set, counts.safe, floor)
                                     : guess(search, set, &counts, floor, &cell);
    *memo = (Memo){.key = key, .wins = wins, .exact = wins > floor};
    return wins;
}

/* What a mine in each cell adds to a row: 1 for its neighbours, and the top bit for itself. */
static void find_effects(const Analysis *analysis, const Layouts *layouts,
                         uint8_t around[][LAYOUT_CELLS])
{
    memset(around, 0, (size_t)layouts->cell_count * LAYOUT_CELLS);
    for (int cell = 0; cell < layouts->cell_count; cell++) {
        for (int other = 0; other < cell; other++)
            around[cell][other] = around[other][cell] =
                analysis_are_neighbours(analysis, layouts->spots[cell], layouts->spots[other]);
        around[cell][cell] = 0x80;
    }
}

static void fill_rows(Search *search, const Analysis *analysis)
{
    const Layouts *layouts = search->layouts;
    uint8_t around[LAYOUT_CELLS][LAYOUT_CELLS];
    find_effects(analysis, layouts, around);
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

bool endgame_solve(const Analysis *analysis, const Layouts *layouts, int64_t steps,
                   EndgameMove *move)
{
    Arena *arena = analysis->arena;
    const ArenaMark mark = arena->top;
    const int32_t count = layouts->count;
    const int64_t memos = INT64_C(4) << (32 - __builtin_clz((uint32_t)count));
    Search search = {
        .arena = arena,
        .layouts = layouts,
        .row_size = (layouts->cell_count + LANES - 1) / LANES * LANES,
        .memo_mask = (uint64_t)memos - 1,
        .steps_left = steps,
    };
    search.shows = arena_take(arena, count, (size_t)search.row_size);
    search.keys = arena_take(arena, count, sizeof *search.keys);
    search.memos = arena_take_filled(arena, memos, sizeof *search.memos, 0);
    fill_rows(&search, analysis);

    const Set all = {arena_take(arena, count, sizeof *all.layouts), count};
    gr_random random = {0};
    for (int32_t layout = 0; layout < count; layout++) {
        all.layouts[layout] = layout;
        search.keys[layout] = gr_random_next(&random);
    }
    CellCounts counts;
    count_survivors(&search, all, &counts);
    int cell = safest_of(&counts, UINT64_MAX >> (LAYOUT_CELLS - layouts->cell_count));
    move->wins = guess(&search, all, &counts, 0, &cell);
    move->spot = layouts->spots[cell];
    arena->top = mark;
    return search.steps_left > 0;
}
