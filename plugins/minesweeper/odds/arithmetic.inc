/* Counting by the forward-backward algorithm, on polynomials in the number of mines.
 *
 * Forward, each node gets the number of paths that reach it with k mines, for each k. Regions
 * depend on each other only through the total, so their polynomials are multiplied, up a balanced
 * tree, and the root is weighted by the ways to put the other mines into the interior. Backward,
 * those weights are handed down the tree and back through each region. An edge's forward count
 * times its backward weight is then the weight of all layouts that use it.
 *
 * Nothing is ever subtracted, and nothing underflows. So rounding errors stay tiny, and a weight is
 * 0 exactly if no layout has it.
 *
 * The including file defines ARITHMETIC, STEPS (what one operation counts towards the limit),
 * MANY_REGIONS (from which many_regions.c is tried), the type `number`, whose 0 is all zero bytes,
 * and of(), plus(), times(), ratio(), is_zero() and widened().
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

static number *zeros(Counting *counting, int64_t count)
{
    return arena_take_filled(counting->arena, count, sizeof(number), 0);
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

/* Where the counts of an edge's first node land among those of its layer. */
static inline int32_t landing(const Layer *layer, const Edge *edge, const Node *from)
{
    const Node *to = &layer->nodes[edge->to];
    return to->offset + from->fewest + edge->mines - to->fewest;
}

static void spend_on_layer(Counting *counting, const Layer *layer)
{
    arena_spend(counting->arena, (int64_t)layer[-1].count_total * (layer->group_size + 1) * STEPS);
}

static void count_forward(Counting *counting, const Region *region)
{
    int64_t total = 0;
    for (int32_t depth = 0; depth <= region->last; depth++)
        total += region->layers[depth].count_total;
    number *counts = zeros(counting, total);
    counts[0] = of(1);
    region->layers[0].counts = counts;

    for (Layer *layer = region->layers + 1; layer <= region->layers + region->last; layer++) {
        const number *before = counts;
        counts += layer[-1].count_total;
        layer->counts = counts;
        spend_on_layer(counting, layer);
        for (const Edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++) {
            const Node *from = &layer[-1].nodes[edge->from];
            add_multiple(counts + landing(layer, edge, from), before + from->offset,
                         from->most - from->fewest + 1, of(choose[layer->group_size][edge->mines]));
        }
    }
}

/* The binomials of the interior, each as a multiple of the first. */
static void weigh_interior(Counting *counting)
{
    const int32_t cells = counting->grouping.frontier->interior;
    number *weights = zeros(counting, counting->most - counting->fewest + 1);
    weights[0] = of(1);
    for (int32_t more = 0; more < counting->most - counting->fewest; more++) {
        const int32_t mines = counting->reference_mines - more;
        weights[more + 1] = times(weights[more], of((double)mines / (cells - mines + 1)));
    }
    counting->interior_weights = weights;
}

static int32_t product_count(const Counting *counting)
{
    return counting->graph.region_count == 0 ? 1 : 2 * counting->graph.region_count - 1;
}

static void begin(Counting *counting)
{
    for (int32_t region = 0; region < counting->graph.region_count; region++)
        count_forward(counting, &counting->graph.regions[region]);
    weigh_interior(counting);
    counting->products = arena_take(counting->arena, product_count(counting), sizeof(Product));
}

static const Node *ending_of(const Counting *counting, int32_t index)
{
    const Region *region = &counting->graph.regions[index];
    return &region->layers[region->last].nodes[index == 0 ? counting->ending : 0];
}

static Product region_product(const Counting *counting, int32_t index)
{
    const Region *region = &counting->graph.regions[index];
    const Node *ending = ending_of(counting, index);
    number *counts = region->layers[region->last].counts;
    return (Product){.fewest = ending->fewest,
                     .length = ending->most - ending->fewest + 1,
                     .counts = counts + ending->offset};
}

static Product multiply(Counting *counting, const Product *pair)
{
    const int32_t length = pair[0].length + pair[1].length - 1;
    const number *factors = pair[0].counts;
    number *counts = zeros(counting, length);
    for (int32_t index = 0; index < pair[0].length; index++) {
        arena_spend(counting->arena, (int64_t)pair[1].length * STEPS);
        add_multiple(counts + index, pair[1].counts, pair[1].length, factors[index]);
    }
    return (Product){.fewest = pair[0].fewest + pair[1].fewest, .length = length, .counts = counts};
}

static bool took_short_cut(Counting *counting)
{
    const ArenaMark mark = counting->arena->top;
    counting->regions_are_weighed =
        counting->graph.region_count >= MANY_REGIONS && weigh_many_regions(counting);
    if (!counting->regions_are_weighed)
        counting->arena->top = mark;
    return counting->regions_are_weighed;
}

static void weigh(Counting *counting)
{
    const int32_t regions = counting->graph.region_count;
    Product *products = counting->products;
    if (regions == 0) {
        number *one = zeros(counting, 1);
        *one = of(1);
        products[0] = (Product){.length = 1, .counts = one};
    }
    for (int32_t index = 0; index < regions; index++)
        products[index] = region_product(counting, index);
    if (took_short_cut(counting))
        return;
    for (ptrdiff_t joined = 0; joined < regions - 1; joined++)
        products[regions + joined] = multiply(counting, &products[2 * joined]);

    Product *root = &products[product_count(counting) - 1];
    const number *interior = counting->interior_weights;
    number *weights = zeros(counting, root->length);
    for (int32_t index = 0; index < root->length; index++) {
        const int32_t mines = root->fewest + index;
        if (mines >= counting->fewest && mines <= counting->most)
            weights[index] = interior[mines - counting->fewest];
    }
    root->weights = weights;
    counting->weight = widened(dot(root->counts, weights, root->length));
}

/* A cell's chance, from the weights of the layouts with and without a mine there. Rounding must
 * not turn it into a certainty. */
static inline double chance_of(number mine, number clear)
{
    const double chance = ratio(mine, plus(mine, clear));
    const double nearly_one = 1 - DBL_EPSILON / 2;
    return is_zero(clear) ? 1 : chance < nearly_one ? chance : nearly_one;
}

static double interior_chance(const Counting *counting, const Product *root)
{
    const Frontier *frontier = counting->grouping.frontier;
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

static void weigh_child(Counting *counting, const Product *parent, Product *child,
                        const Product *sibling)
{
    const number *above = parent->weights;
    number *weights = zeros(counting, child->length);
    for (int32_t index = 0; index < child->length; index++) {
        arena_spend(counting->arena, (int64_t)sibling->length * STEPS);
        weights[index] = dot(sibling->counts, above + index, sibling->length);
    }
    child->weights = weights;
}

/* Takes the weights `after` a layer back to those `before` it, and returns its group's chance. */
static double weigh_back(const Layer *layer, const number *after, number *before)
{
    const number *counts = layer[-1].counts;
    number mine = of(0);
    number clear = of(0);
    memset(before, 0, (size_t)layer[-1].count_total * sizeof *before);
    for (const Edge *edge = layer->edges; edge < layer->edges + layer->edge_count; edge++) {
        const Node *from = &layer[-1].nodes[edge->from];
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

static void weigh_region_back(Counting *counting, int32_t index, number *after, number *before)
{
    const Region *region = &counting->graph.regions[index];
    const Product *product = &counting->products[index];
    const Layer *layer = &region->layers[region->last];
    memset(after, 0, (size_t)layer->count_total * sizeof *after);
    memcpy(after + ending_of(counting, index)->offset, product->weights,
           (size_t)product->length * sizeof *after);
    for (; layer > region->layers; layer--) {
        spend_on_layer(counting, layer);
        counting->group_chances[layer->group] = weigh_back(layer, after, before);
        number *spare = after;
        after = before;
        before = spare;
    }
}

static void weigh_regions(Counting *counting)
{
    const int32_t regions = counting->graph.region_count;
    Product *products = counting->products;
    counting->interior_chance = interior_chance(counting, &products[product_count(counting) - 1]);
    for (ptrdiff_t joined = regions - 2; joined >= 0; joined--) {
        Product *pair = &products[2 * joined];
        weigh_child(counting, &products[regions + joined], &pair[0], &pair[1]);
        weigh_child(counting, &products[regions + joined], &pair[1], &pair[0]);
    }
}

static void chances(Counting *counting)
{
    const ArenaMark mark = counting->arena->top;
    const int32_t regions = counting->graph.region_count;
    if (!counting->regions_are_weighed)
        weigh_regions(counting);
    number *after = arena_take(counting->arena, counting->graph.widest, sizeof(number));
    number *before = arena_take(counting->arena, counting->graph.widest, sizeof(number));
    for (int32_t index = 0; index < regions; index++)
        weigh_region_back(counting, index, after, before);
    counting->arena->top = mark;
}

const Arithmetic ARITHMETIC = {.begin = begin, .weigh = weigh, .chances = chances};
