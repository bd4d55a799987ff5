/* Counting by the forward-backward algorithm, on polynomials in the number of mines.
 *
 * Forward, each state gets the number of paths that reach it with k mines, for each k. Regions
 * depend on each other only through the total, so their polynomials are multiplied, up a balanced
 * tree, and the root is weighted by the ways to put the other mines into the interior. Backward,
 * those weights are handed down the tree and back through each region. An edge's forward count
 * times its backward weight is then the weight of all layouts that use it.
 *
 * Nothing is ever subtracted, and nothing underflows. So rounding errors stay tiny, and a weight is
 * 0 exactly if no layout has it.
 *
 * The including file defines ARITHMETIC, STEPS (the price of an operation), the type `number`,
 * whose 0 is all zero bytes, and of(), plus(), times(), ratio(), is_zero() and widened().
 */
#include "arithmetic.h"

#include <float.h>

static const double choose[NEIGHBOURS + 1][NEIGHBOURS + 1] = {
    {1},
    {1, 1},
    {1, 2, 1},
    {1, 3, 3, 1},
    {1, 4, 6, 4, 1},
    {1, 5, 10, 10, 5, 1},
    {1, 6, 15, 20, 15, 6, 1},
    {1, 7, 21, 35, 35, 21, 7, 1},
    {1, 8, 28, 56, 70, 56, 28, 8, 1},
};

static number *zeros(struct tally *tally, int64_t count)
{
    return scratch_take_filled(tally->scratch, count, sizeof(number), 0);
}

static inline void add_multiple(number *sums, const number *terms, int32_t count, number factor)
{
    for (int32_t index = 0; index < count; index++)
        sums[index] = plus(sums[index], times(terms[index], factor));
}

static inline number dot(const number *left, const number *right, int32_t count)
{
    number sum = of(0);
    for (int32_t index = 0; index < count; index++)
        sum = plus(sum, times(left[index], right[index]));
    return sum;
}

/* Where the counts of an edge's first state land among those of its layer. */
static inline int32_t landing(const struct layer *layer, const struct edge *edge,
                              const struct state *from)
{
    const struct state *to = &layer->states[edge->to];
    return to->offset + from->fewest + edge->mines - to->fewest;
}

static void spend_on_layer(struct tally *tally, const struct layer *layer)
{
    scratch_spend(tally->scratch,
                  (int64_t)layer[-1].count_total * (layer->group_size + 1) * STEPS);
}

static void count_forward(struct tally *tally, const struct region *region)
{
    int64_t total = 0;
    for (int32_t depth = 0; depth <= region->last; depth++)
        total += region->layers[depth].count_total;
    number *counts = zeros(tally, total);
    counts[0] = of(1);
    region->layers[0].counts = counts;

    for (struct layer *layer = region->layers + 1; layer <= region->layers + region->last;
         layer++) {
        const number *before = counts;
        counts += layer[-1].count_total;
        layer->counts = counts;
        spend_on_layer(tally, layer);
        for (const struct edge *edge = layer->edges; edge < layer->edges + layer->edge_count;
             edge++) {
            const struct state *from = &layer[-1].states[edge->from];
            add_multiple(counts + landing(layer, edge, from), before + from->offset,
                         from->most - from->fewest + 1, of(choose[layer->group_size][edge->mines]));
        }
    }
}

/* The binomials of the interior, each as a multiple of the first. */
static void weigh_interior(struct tally *tally)
{
    const int32_t cells = tally->web.frontier->interior;
    number *weights = zeros(tally, tally->most - tally->fewest + 1);
    weights[0] = of(1);
    for (int32_t more = 0; more < tally->most - tally->fewest; more++) {
        const int32_t mines = tally->reference_mines - more;
        weights[more + 1] = times(weights[more], of((double)mines / (cells - mines + 1)));
    }
    tally->interior_weights = weights;
}

static int32_t product_count(const struct tally *tally)
{
    return tally->graph.region_count == 0 ? 1 : 2 * tally->graph.region_count - 1;
}

static void begin(struct tally *tally)
{
    for (int32_t region = 0; region < tally->graph.region_count; region++)
        count_forward(tally, &tally->graph.regions[region]);
    weigh_interior(tally);
    tally->products = scratch_take(tally->scratch, product_count(tally), sizeof(struct product));
}

static const struct state *ending_of(const struct tally *tally, int32_t index)
{
    const struct region *region = &tally->graph.regions[index];
    return &region->layers[region->last].states[index == 0 ? tally->ending : 0];
}

static struct product region_product(const struct tally *tally, int32_t index)
{
    const struct region *region = &tally->graph.regions[index];
    const struct state *ending = ending_of(tally, index);
    number *counts = region->layers[region->last].counts;
    return (struct product){.fewest = ending->fewest,
                            .length = ending->most - ending->fewest + 1,
                            .counts = counts + ending->offset};
}

static struct product multiply(struct tally *tally, const struct product *pair)
{
    const int32_t length = pair[0].length + pair[1].length - 1;
    const number *factors = pair[0].counts;
    number *counts = zeros(tally, length);
    for (int32_t index = 0; index < pair[0].length; index++) {
        scratch_spend(tally->scratch, (int64_t)pair[1].length * STEPS);
        add_multiple(counts + index, pair[1].counts, pair[1].length, factors[index]);
    }
    return (struct product){
        .fewest = pair[0].fewest + pair[1].fewest, .length = length, .counts = counts};
}

static void weigh(struct tally *tally)
{
    const int32_t regions = tally->graph.region_count;
    struct product *products = tally->products;
    if (regions == 0) {
        number *one = zeros(tally, 1);
        *one = of(1);
        products[0] = (struct product){.length = 1, .counts = one};
    }
    for (int32_t index = 0; index < regions; index++)
        products[index] = region_product(tally, index);
    for (ptrdiff_t joined = 0; joined < regions - 1; joined++)
        products[regions + joined] = multiply(tally, &products[2 * joined]);

    struct product *root = &products[product_count(tally) - 1];
    const number *interior = tally->interior_weights;
    number *weights = zeros(tally, root->length);
    for (int32_t index = 0; index < root->length; index++) {
        const int32_t mines = root->fewest + index;
        if (mines >= tally->fewest && mines <= tally->most)
            weights[index] = interior[mines - tally->fewest];
    }
    root->weights = weights;
    tally->weight = widened(dot(root->counts, weights, root->length));
}

/* From the weights of the layouts with and without a mine. Rounding must not make it certain. */
static inline double chance_of(number mine, number clear)
{
    const double chance = ratio(mine, plus(mine, clear));
    const double nearly_one = 1 - DBL_EPSILON / 2;
    return is_zero(clear) ? 1 : chance < nearly_one ? chance : nearly_one;
}

static double interior_chance(const struct tally *tally, const struct product *root)
{
    const struct frontier *frontier = tally->web.frontier;
    const number *counts = root->counts;
    const number *weights = root->weights;
    number mine = of(0);
    number clear = of(0);
    for (int32_t index = 0; index < root->length; index++) {
        const int32_t rest = frontier->mines - root->fewest - index;
        if (is_zero(weights[index]))
            continue;
        const number weight = times(counts[index], weights[index]);
        mine = plus(mine, times(weight, of(rest)));
        clear = plus(clear, times(weight, of(frontier->interior - rest)));
    }
    return frontier->interior > 0 ? chance_of(mine, clear) : 1;
}

static void hand_down(struct tally *tally, const struct product *parent, struct product *child,
                      const struct product *sibling)
{
    const number *above = parent->weights;
    number *weights = zeros(tally, child->length);
    for (int32_t index = 0; index < child->length; index++) {
        scratch_spend(tally->scratch, (int64_t)sibling->length * STEPS);
        weights[index] = dot(sibling->counts, above + index, sibling->length);
    }
    child->weights = weights;
}

/* Takes the weights `after` a layer back to those `before` it, and returns its group's chance. */
static double weigh_back(const struct layer *layer, const number *after, number *before)
{
    const number *counts = layer[-1].counts;
    number mine = of(0);
    number clear = of(0);
    memset(before, 0, (size_t)layer[-1].count_total * sizeof *before);
    for (const struct edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++) {
        const struct state *from = &layer[-1].states[edge->from];
        const number *onward = after + landing(layer, edge, from);
        const number ways = of(choose[layer->group_size][edge->mines]);
        number through = of(0);
        for (int32_t index = 0; index <= from->most - from->fewest; index++) {
            const number weight = times(onward[index], ways);
            before[from->offset + index] = plus(before[from->offset + index], weight);
            through = plus(through, times(counts[from->offset + index], weight));
        }
        mine = plus(mine, times(through, of(edge->mines)));
        clear = plus(clear, times(through, of(layer->group_size - edge->mines)));
    }
    return chance_of(mine, clear);
}

static void weigh_region_back(struct tally *tally, int32_t index, number *after, number *before)
{
    const struct region *region = &tally->graph.regions[index];
    const struct product *product = &tally->products[index];
    const struct layer *layer = &region->layers[region->last];
    memset(after, 0, (size_t)layer->count_total * sizeof *after);
    memcpy(after + ending_of(tally, index)->offset, product->weights,
           (size_t)product->length * sizeof *after);
    for (; layer > region->layers; layer--) {
        spend_on_layer(tally, layer);
        tally->group_chances[layer->group] = weigh_back(layer, after, before);
        number *spare = after;
        after = before;
        before = spare;
    }
}

static void chances(struct tally *tally)
{
    const struct scratch_mark mark = tally->scratch->top;
    const int32_t regions = tally->graph.region_count;
    struct product *products = tally->products;
    tally->interior_chance = interior_chance(tally, &products[product_count(tally) - 1]);
    for (ptrdiff_t joined = regions - 2; joined >= 0; joined--) {
        struct product *pair = &products[2 * joined];
        hand_down(tally, &products[regions + joined], &pair[0], &pair[1]);
        hand_down(tally, &products[regions + joined], &pair[1], &pair[0]);
    }
    number *after = scratch_take(tally->scratch, tally->graph.widest, sizeof(number));
    number *before = scratch_take(tally->scratch, tally->graph.widest, sizeof(number));
    for (int32_t index = 0; index < regions; index++)
        weigh_region_back(tally, index, after, before);
    tally->scratch->top = mark;
}

const struct arithmetic ARITHMETIC = {.begin = begin, .weigh = weigh, .chances = chances};
