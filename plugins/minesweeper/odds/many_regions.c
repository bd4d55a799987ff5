/* Joins very many regions in nearly linear time, where their full product takes quadratic time.
 *
 * Multiplying each count for k mines by factor^k changes no chance, if the interior's weights are
 * divided likewise. With the right factor, each region becomes a distribution whose mean is what it
 * holds in a typical layout. A product of n such is then negligible outside a window whose length
 * grows only as the square root of n, and within it plain doubles suffice.
 *
 * What is dropped outside the windows is added up. The result is used only if that sum is below
 * the rounding error, and if no weight is 0 merely because of it. So the chances are as accurate as
 * those of the full product, and the certainties are the same.
 */
#include "arithmetic.h"

#include <float.h>
#include <math.h>

enum {
    BISECTIONS = 20
};

static const double negligible = 0x1p-85;

typedef double Pair __attribute__((vector_size(2 * sizeof(double))));

static void add_multiple(double *sums, const double *terms, int32_t count, double factor)
{
    for (int32_t index = 0; index + 1 < count; index += 2) {
        Pair sum;
        Pair term;
        memcpy(&sum, sums + index, sizeof sum);
        memcpy(&term, terms + index, sizeof term);
        sum += term * factor;
        memcpy(sums + index, &sum, sizeof sum);
    }
    if (count > 0 && count % 2)
        sums[count - 1] += terms[count - 1] * factor;
}

static double *zeros(Counting *counting, int32_t count)
{
    return arena_take_filled(counting->arena, count, sizeof(double), 0);
}

/* The sum of a region's counts under a factor. `mean` gets the mean of its mines. */
static Wide tilted_sum(const Product *region, Wide factor, double *mean)
{
    const Wide *counts = region->counts;
    Wide sum = wide_of(0);
    Wide moment = wide_of(0);
    for (int32_t index = region->length - 1; index >= 0; index--) { /* Horner's rule */
        moment = wide_times(wide_plus(moment, sum), factor);
        sum = wide_plus(wide_times(sum, factor), counts[index]);
    }
    *mean = region->fewest + wide_ratio(moment, sum);
    return sum;
}

/* Finds the factor under which the regions and the interior hold the right total on average. */
static double find_factor(Counting *counting)
{
    const Frontier *frontier = counting->grouping.frontier;
    double low = 0x1p-32;
    double high = 0x1p32;
    for (int step = 0; step < BISECTIONS; step++) {
        const double factor = sqrt(low * high);
        double mines = frontier->interior * factor / (1 + factor);
        for (int32_t index = 0; index < counting->graph.region_count; index++) {
            double mean = 0;
            arena_spend(counting->arena, 8 * (int64_t)counting->products[index].length);
            tilted_sum(&counting->products[index], wide_of(factor), &mean);
            mines += mean;
        }
        *(mines < frontier->mines ? &low : &high) = factor;
    }
    return low;
}

/* A region as a distribution. Multiplies `scale` by what its counts were divided by. */
static Product distribution_of(Counting *counting, const Product *region, Wide factor, Wide *scale)
{
    const Wide *counts = region->counts;
    double *shares = zeros(counting, region->length);
    double mean = 0;
    const Wide sum = tilted_sum(region, factor, &mean);
    Wide power = wide_over(wide_of(1), sum);
    for (int32_t index = 0; index < region->length; index++, power = wide_times(power, factor))
        shares[index] = wide_clamped(wide_times(counts[index], power));
    *scale = wide_times(*scale, sum);
    return (Product){region->fewest, region->length, shares, NULL};
}

static Product multiply(Counting *counting, const Product *pair, double *dropped)
{
    const double *factors = pair[0].counts;
    int32_t fewest = pair[0].fewest + pair[1].fewest;
    int32_t length = pair[0].length + pair[1].length - 1;
    double *shares = zeros(counting, length);
    for (int32_t index = 0; index < pair[0].length; index++) {
        arena_spend(counting->arena, pair[1].length);
        add_multiple(shares + index, pair[1].counts, pair[1].length, factors[index]);
    }
    for (; *shares < negligible; fewest++, length--)
        *dropped += *shares++;
    while (shares[length - 1] < negligible)
        *dropped += shares[--length];
    return (Product){fewest, length, shares, NULL};
}

/* Gives the root the interior's weights under the factor, of which the greatest becomes 1.
 * The powers of the factor start at `least` mines, the fewest that the regions can hold. */
static void weigh_root(Counting *counting, Product *root, double factor, int32_t least, Wide *scale)
{
    const Wide *interior = counting->interior_weights;
    const int32_t count = counting->most - counting->fewest + 1;
    Wide *tilted = arena_take(counting->arena, count, sizeof *tilted);
    double *weights = zeros(counting, root->length);
    Wide power = wide_of(1);
    Wide greatest = wide_of(0);
    for (int32_t mines = least; mines <= counting->most; mines++) {
        const int32_t index = mines - counting->fewest;
        if (index >= 0) {
            tilted[index] = wide_over(interior[index], power);
            greatest = wide_ratio(greatest, tilted[index]) < 1 ? tilted[index] : greatest;
        }
        power = wide_times(power, wide_of(factor));
    }
    for (int32_t index = 0; index < root->length; index++) {
        const int32_t place = root->fewest + index - counting->fewest;
        if (place >= 0 && place < count)
            weights[index] = wide_ratio(tilted[place], greatest);
    }
    root->weights = weights;
    *scale = wide_times(*scale, greatest);
}

static void weigh_child(Counting *counting, const Product *parent, Product *child,
                        const Product *sibling)
{
    const double *above = parent->weights;
    const double *factors = sibling->counts;
    double *weights = zeros(counting, child->length);
    for (int32_t index = 0; index < sibling->length; index++) {
        const int32_t shift = child->fewest + sibling->fewest + index - parent->fewest;
        const int32_t first = shift < 0 ? -shift : 0;
        const int32_t room = parent->length - shift;
        const int32_t end = room < child->length ? room : child->length;
        arena_spend(counting->arena, child->length);
        if (first < end)
            add_multiple(weights + first, above + shift + first, end - first, factors[index]);
    }
    child->weights = weights;
}

/* Takes a region's weights back from under the factor. A weight of 0 for a number of mines that the
 * region can hold may be true or may be due to a window: false unless `all_fit` settles that. */
static bool give_weights(Counting *counting, Product *region, const double *tilted, Wide factor,
                         bool all_fit)
{
    const Wide *counts = region->counts;
    Wide *weights = arena_take(counting->arena, region->length, sizeof *weights);
    Wide power = wide_of(1);
    for (int32_t index = 0; index < region->length; index++, power = wide_times(power, factor)) {
        if (tilted[index] == 0 && counts[index].digits != 0 && !all_fit)
            return false;
        weights[index] = wide_times(wide_of(fmax(tilted[index], DBL_MIN)), power);
    }
    region->weights = weights;
    return true;
}

/* Sets the weight and the interior's chance. False if the windows may have changed them. */
static bool sum_root(Counting *counting, const Product *root, double dropped, Wide scale)
{
    const Frontier *frontier = counting->grouping.frontier;
    const double *shares = root->counts;
    const double *weights = root->weights;
    double total = 0;
    double mine = 0;
    for (int32_t index = 0; index < root->length; index++) {
        total += shares[index] * weights[index];
        mine += shares[index] * weights[index] * (frontier->mines - root->fewest - index);
    }
    if (dropped >= total * DBL_EPSILON)
        return false;
    counting->weight = wide_times(scale, wide_of(total));
    counting->interior_chance = frontier->interior > 0 ? mine / total / frontier->interior : 1;
    return frontier->interior == 0 || (mine > 0 && counting->interior_chance < 1 - 1e-9);
}

bool weigh_many_regions(Counting *counting)
{
    const int32_t regions = counting->graph.region_count;
    const double factor = find_factor(counting);
    Product *tree = arena_take(counting->arena, 2 * regions - 1, sizeof *tree);
    Product *root = &tree[2 * regions - 2];
    Wide scale = wide_of(1);
    double dropped = 0;
    int32_t fewest = 0;
    int32_t most = 0;
    for (int32_t index = 0; index < regions; index++) {
        tree[index] =
            distribution_of(counting, &counting->products[index], wide_of(factor), &scale);
        fewest += tree[index].fewest;
        most += tree[index].fewest + tree[index].length - 1;
    }
    for (ptrdiff_t joined = 0; joined < regions - 1; joined++)
        tree[regions + joined] = multiply(counting, &tree[2 * joined], &dropped);
    weigh_root(counting, root, factor, fewest, &scale);
    if (!sum_root(counting, root, dropped, scale))
        return false;

    for (ptrdiff_t joined = regions - 2; joined >= 0; joined--) {
        Product *pair = &tree[2 * joined];
        weigh_child(counting, &tree[regions + joined], &pair[0], &pair[1]);
        weigh_child(counting, &tree[regions + joined], &pair[1], &pair[0]);
    }
    const bool all_fit = counting->fewest <= fewest && most <= counting->most;
    for (int32_t index = 0; index < regions; index++)
        if (!give_weights(counting, &counting->products[index], tree[index].weights,
                          wide_of(factor), all_fit))
            return false;
    return true;
}
