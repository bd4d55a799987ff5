/* Runs and their walls.
 *
 * A row becomes one bit a cell. Runs start and end where a bit differs from the one before, and two
 * rows touch where both have a bit; counting the starts up to such a place tells which two runs
 * touch there, with no search.
 *
 * Walk across a block in a straight line and you climb as much as you descend. So its walls that
 * face right equal those that face left, those that face down equal those that face up, and half of
 * its wall is the sum of each cell's rises over its left and upper neighbours. The row below is
 * never needed, and ground is never visited.
 *
 * At every level a run is summed in groups of four cells, into four totals that are then added in
 * one order. So the rounding, and with it the output, is the same on every CPU.
 */
#include "runs.h"

#include "vectors.h"

enum {
    GROUP = 4,
    PARTS = GROUP / REAL_LANES, /* vectors in a group */
    SPARSE_CELLS_PER_RUN = 16,
};

static void find(const double *heights, size_t columns, RunRow *row)
{
    /* Starts and ends alternate, just as they do in an array of runs. */
    uint32_t *const edges = &row->runs->start;
    size_t count = 0;
    uint64_t before = 0;
    for (uint32_t column = 0; column <= columns; column += 64) {
        const uint64_t built = positive_bits(heights + column);
        uint64_t changes = built ^ (built << 1 | before >> 63);
        row->built[column / 64] = before = built;

        /* Eight at a time, whether there are so many or not, is quicker than a branch for each. */
        uint32_t *edge = edges + count;
        count += count_bits(changes);
        do {
            UNROLLED
            for (int repeat = 0; repeat < 8; repeat++, changes &= changes - 1)
                *edge++ = column + lowest_bit(changes);
        } while (changes);
    }
    row->count = count / 2;
    row->runs[row->count] = (CellRun){UINT32_MAX, UINT32_MAX};
}

static inline uint64_t start_bits(uint64_t bits, uint64_t word_before)
{
    return bits & ~(bits << 1 | word_before >> 63);
}

static size_t link_by_bits(RunRow *row, const RunRow *above, size_t columns,
                           const uint32_t *parents, LabelPair *merges)
{
    uint32_t *const labels = row->labels;
    const uint32_t *const labels_above = above->labels;
    size_t merge_count = 0, runs_passed = 0, runs_passed_above = 0;
    size_t last_run = SIZE_MAX;
    uint32_t last_label = NO_LABEL;
    uint64_t before = 0, before_above = 0;

    memset(labels, 0xff, row->count * sizeof *labels);
    for (size_t word = 0; word <= columns / 64; word++) {
        const uint64_t built = row->built[word], built_above = above->built[word];
        const uint64_t starts = start_bits(built, before);
        const uint64_t starts_above = start_bits(built_above, before_above);
        uint64_t contacts = start_bits(built & built_above, before & before_above);
        for (; contacts; contacts &= contacts - 1) {
            const uint64_t so_far = contacts ^ (contacts - 1);
            const size_t this_run = runs_passed + count_bits(starts & so_far) - 1;
            const size_t run_above = runs_passed_above + count_bits(starts_above & so_far) - 1;
            const uint32_t label = parents[labels_above[run_above]];
            labels[this_run] = label;
            merges[merge_count] = (LabelPair){last_label, label};
            merge_count += (this_run == last_run) & (label != last_label);
            last_run = this_run;
            last_label = label;
        }
        runs_passed += count_bits(starts);
        runs_passed_above += count_bits(starts_above);
        before = built;
        before_above = built_above;
    }
    return merge_count;
}

static size_t link_by_walking(RunRow *row, const RunRow *above, const uint32_t *parents,
                              LabelPair *merges)
{
    const CellRun *const runs = row->runs, *const runs_above = above->runs;
    const uint32_t *const labels_above = above->labels;
    uint32_t *const labels = row->labels;
    size_t merge_count = 0, next = 0;
    for (size_t index = 0, count = row->count; index < count; index++) {
        const CellRun cells = runs[index];
        while (runs_above[next].end <= cells.start)
            next++;
        uint32_t label = NO_LABEL;
        if (runs_above[next].start < cells.end) {
            label = parents[labels_above[next]];
            while (runs_above[next + 1].start < cells.end)
                merges[merge_count++] = (LabelPair){label, labels_above[++next]};
        }
        labels[index] = label;
    }
    return merge_count;
}

/* Where runs are few, nearly each has just one above it, and a plain walk is well predicted. */
static size_t link_runs(RunRow *row, const RunRow *above, size_t columns, const uint32_t *parents,
                        LabelPair *merges)
{
    return above->count > 0 && row->count < columns / SPARSE_CELLS_PER_RUN
               ? link_by_walking(row, above, parents, merges)
               : link_by_bits(row, above, columns, parents, merges);
}

/* One part of the group at `column`, with zeros from `end` on. Those cells then add nothing. */
static inline reals heights_before(const double *heights, size_t column, int part, size_t end)
{
    static const int64_t fading[2 * GROUP] = {-1, -1, -1, -1, 0, 0, 0, 0};
    const size_t inside = end - column < GROUP ? end - column : GROUP;
    const size_t lane = (size_t)part * REAL_LANES;
    real_mask mask;
    memcpy(&mask, fading + GROUP - inside + lane, sizeof mask);
    return reals_where(mask, load_reals(heights + column + lane));
}

static inline reals rise(reals height, reals neighbour)
{
    return height - reals_min(height, neighbour);
}

static inline double total(const reals group[PARTS])
{
#if GR_SIMD_LEVEL == 0
    const reals pair = group[0] + group[1];
#else
    const __m128d pair = _mm256_castpd256_pd128(*group) + _mm256_extractf128_pd(*group, 1);
#endif
    return pair[0] + pair[1];
}

static void sum_rises(const HeightRows *rows, const RunRow *row, const RiseWeights *weights,
                      double *sums)
{
    const double *const current = rows->current, *const above = rows->above;
    const double left_weight = weights->left, up_weight = weights->up;
    for (size_t index = 0; index < row->count; index++) {
        const size_t end = row->runs[index].end;
        size_t column = row->runs[index].start;
        reals left[PARTS] = {{0}}, up[PARTS] = {{0}};
        for (; column + GROUP < end; column += GROUP) {
            UNROLLED
            for (int part = 0; part < PARTS; part++) {
                const size_t at = column + (size_t)part * REAL_LANES;
                const reals height = load_reals(current + at);
                left[part] += rise(height, load_reals(current + at - 1));
                up[part] += rise(height, load_reals(above + at));
            }
        }
        reals sum[PARTS];
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            const size_t at = column + (size_t)part * REAL_LANES;
            const reals height = heights_before(current, column, part, end);
            sum[part] = (left[part] + rise(height, load_reals(current + at - 1))) * left_weight +
                        (up[part] + rise(height, load_reals(above + at))) * up_weight;
        }
        sums[index] = total(sum);
    }
}

/* The weighted rises over the diagonal and the two knight's neighbours on one `side`, -1 or 1. A
 * neighbour counts only as high as a path to it, through cells that share sides, stays. So another
 * block, however near, is ground. */
static INLINED reals slanting_rises(const HeightRows *rows, ptrdiff_t at, ptrdiff_t side,
                                    reals height, const RiseWeights *weights)
{
    const reals beside = load_reals(rows->current + at + side);
    const reals up = load_reals(rows->above + at);
    const reals two_beside = reals_min(beside, load_reals(rows->current + at + 2 * side));
    const reals two_up = reals_min(up, load_reals(rows->two_above + at));
    const reals diagonal = reals_min(reals_max(beside, up), load_reals(rows->above + at + side));
    const reals wide =
        reals_min(reals_max(diagonal, two_beside), load_reals(rows->above + at + 2 * side));
    const reals tall =
        reals_min(reals_max(diagonal, two_up), load_reals(rows->two_above + at + side));
    return rise(height, diagonal) * weights->diagonal + rise(height, wide) * weights->wide_knight +
           rise(height, tall) * weights->tall_knight;
}

static INLINED reals weighted_rises(const HeightRows *rows, ptrdiff_t at, reals height,
                                    const RiseWeights *weights)
{
    const reals left = load_reals(rows->current + at - 1), up = load_reals(rows->above + at);
    const reals square = reals_min(reals_min(left, up), load_reals(rows->above + at - 1));
    const reals corner = rise(height, left) + rise(height, up) - rise(height, square);
    return rise(height, left) * weights->left + rise(height, up) * weights->up +
           corner * weights->corner + slanting_rises(rows, at, -1, height, weights) +
           slanting_rises(rows, at, 1, height, weights);
}

static inline reals step(reals height, reals neighbour)
{
    return reals_where(reals_min(height, neighbour) > 0, reals_magnitude(height - neighbour));
}

static double sum_cells(const HeightRows *rows, CellRun cells, const RiseWeights *weights,
                        CellSums *sums)
{
    reals heights[PARTS] = {{0}}, squares[PARTS] = {{0}}, straight[PARTS] = {{0}};
    reals left_rises[PARTS] = {{0}}, left_steps[PARTS] = {{0}};
    reals up_rises[PARTS] = {{0}}, up_steps[PARTS] = {{0}}, up_sides[PARTS] = {{0}};
    reals greatest = {0};
    for (size_t column = cells.start; column < cells.end; column += GROUP) {
        UNROLLED
        for (int part = 0; part < PARTS; part++) {
            const ptrdiff_t at = (ptrdiff_t)column + (ptrdiff_t)part * REAL_LANES;
            const reals height = heights_before(rows->current, column, part, cells.end);
            const reals left = load_reals(rows->current + at - 1);
            const reals up = load_reals(rows->above + at);
            heights[part] += height;
            squares[part] += height * height;
            left_rises[part] += rise(height, left);
            left_steps[part] += step(height, left);
            up_rises[part] += rise(height, up);
            up_steps[part] += step(height, up);
            up_sides[part] += reals_where((height > 0) & (up == 0), (reals){0} + 1);
            straight[part] += weighted_rises(rows, at, height, weights);
            greatest = reals_max(greatest, height);
        }
    }
    sums->heights += total(heights);
    sums->squared_heights += total(squares);
    sums->left_rises += total(left_rises);
    sums->left_steps += total(left_steps);
    sums->up_rises += total(up_rises);
    sums->up_steps += total(up_steps);
    sums->up_sides += total(up_sides);
    sums->straight_wall += total(straight);
    double most = greatest[0];
    for (int lane = 1; lane < REAL_LANES; lane++)
        most = greatest[lane] > most ? greatest[lane] : most;
    return most;
}

const RunKernel GR_SIMD_NAME(run_kernel) = {
    .find = find,
    .link = link_runs,
    .sum_rises = sum_rises,
    .sum_cells = sum_cells,
};
