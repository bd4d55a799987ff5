/* Forcing chains and cycles: facts that are on and off by turns, each forced by the one before.
 *
 * A chain leads from a fact to its opposite, which must then be true. A cycle leads back to the
 * same fact, so its facts are all true or all false, and a digit leaves any cell that sees it both
 * ways. The rating grows with the length, so a breadth-first search is run from every candidate,
 * each only as deep as could still beat the best so far. */
#include <limits.h>
#include <string.h>

#include "graph.h"

struct chain {
    int cost; /* see cost_of; INT_MAX while there is none */
    int tenths;
    enum chain_links links;
    bool is_cycle;
    int count; /* of `facts`, the two ends included */
    struct fact facts[2 * NODE_COUNT + 2];
    cell_set removed[9]; /* by a cycle */
};

/* A candidate that is on, and the way to it. */
struct visit {
    struct hop hop;
    int16_t parent;  /* an index into the queue, or -1 */
    uint16_t length; /* the facts so far, this one included */
};

struct search {
    const struct work *work;
    const struct chain_graph *graph;
    enum chain_links links;
    struct fact start;
    cell_set closers[9]; /* by digit: includes all the candidates that are one hop from the start */
    int longest_chain, longest_cycle; /* that would beat the best */
    int queue_length;
    struct visit queue[NODE_COUNT + 1];
    uint16_t round, visited_in[NODE_COUNT];
    struct chain best;
};

static int tenths_of(enum chain_links links, bool is_cycle, int length)
{
    int base = is_cycle ? 65 : 66;
    return (links == LINKS_OF_BOTH_KINDS ? 70 : base) + rate_length_tenths(length);
}

/* Orders chains by rating, then length. */
static int cost_of(enum chain_links links, bool is_cycle, int length)
{
    return tenths_of(links, is_cycle, length) << 16 | length;
}

static int longest_better(const struct search *search, bool is_cycle)
{
    if (search->best.cost == INT_MAX)
        return INT_MAX;
    int length = 2;
    while (cost_of(search->links, is_cycle, length + 2) < search->best.cost)
        length += 2;
    return length;
}

static void set_limits(struct search *search)
{
    /* On this scale, a chain through cells alone counts as one of both kinds. */
    search->longest_chain = search->links == LINKS_IN_CELLS ? 0 : longest_better(search, false);
    search->longest_cycle = longest_better(search, true);
}

static struct fact fact_at(int node, bool is_on)
{
    return fact_of(node / 9, node % 9, is_on);
}

/* Makes the way to a visit the best chain, with the `extra` facts of `tail` after it. */
static void keep(struct search *search, int index, const struct fact *tail, int extra,
                 bool is_cycle)
{
    struct chain *best = &search->best;
    int length = search->queue[index].length;
    best->count = length + extra;
    for (int each = 0; each < extra; each++)
        best->facts[length + each] = tail[each];
    for (; index >= 0; index = search->queue[index].parent) {
        best->facts[--length] = fact_at(search->queue[index].hop.on, true);
        if (length)
            best->facts[--length] = fact_at(search->queue[index].hop.off, false);
    }
    best->links = search->links;
    best->is_cycle = is_cycle;
    best->tenths = tenths_of(search->links, is_cycle, best->count - is_cycle);
    best->cost = cost_of(search->links, is_cycle, best->count - is_cycle);
    set_limits(search);
}

static void try_cycle(struct search *search, int last, struct hop closing)
{
    cell_set members = 0;
    cell_set sees_on[9] = {0};
    cell_set sees_off[9] = {0};
    for (int index = last; index >= 0; index = search->queue[index].parent) {
        const struct visit *visit = &search->queue[index];
        struct hop hop = visit->parent < 0 ? closing : visit->hop;
        if (visit->parent >= 0 && hop.off == closing.off)
            return;
        members |= cell_bit(hop.on / 9) | cell_bit(hop.off / 9);
        sees_on[hop.on % 9] |= rate_peers[hop.on / 9];
        sees_off[hop.off % 9] |= rate_peers[hop.off / 9];
    }
    cell_set victims = 0;
    for (int digit = 0; digit < 9; digit++) {
        sees_on[digit] &= sees_off[digit] & search->work->board.cells_with[digit] & ~members;
        victims |= sees_on[digit];
    }
    if (!victims)
        return;
    keep(search, last, (struct fact[]){fact_at(closing.off, false), search->start}, 2, true);
    for (int digit = 0; digit < 9; digit++)
        search->best.removed[digit] = sees_on[digit];
}

static inline void enqueue(struct search *search, struct hop hop, int parent, int length)
{
    /* Written either way and kept only if new, which spares a branch that cannot be predicted. */
    search->queue[search->queue_length] = (struct visit){hop, (int16_t)parent, (uint16_t)length};
    search->queue_length += search->visited_in[hop.on] != search->round;
    search->visited_in[hop.on] = search->round;
}

static void begin(struct search *search, int start, bool is_on)
{
    const struct node *node = &search->graph->nodes[start];
    search->start = fact_at(start, is_on);
    search->queue_length = 0;
    search->round++;
    cell_set alternatives = 0;
    for (int each = 0; each < node->alternative_count; each++)
        alternatives |= cell_bit(node->alternatives[each] / 9);
    for (int digit = 0; digit < 9; digit++)
        search->closers[digit] = alternatives;
    for (int each = 0; each < node->alternative_count; each++)
        search->closers[node->alternatives[each] % 9] |= rate_peers[node->alternatives[each] / 9];
}

static bool may_hop_to_start(const struct search *search, unsigned node)
{
    return has_cell(search->closers[node % 9], (int)(node / 9));
}

static bool excludes_start(const struct search *search, int node)
{
    int cell = node / 9;
    if (node % 9 == search->start.digit)
        return has_cell(rate_peers[search->start.cell], cell);
    return cell == search->start.cell;
}

/* Supposes a candidate true. That may close a cycle or, if it is in fact false, refute it. */
static void search_from_on(struct search *search, int start, bool is_false)
{
    const struct chain_graph *graph = search->graph;
    bool may_close = graph->nodes[start].alternative_count > 0;
    begin(search, start, true);
    enqueue(search, (struct hop){.on = (uint16_t)start}, -1, 1);
    for (int index = 0; index < search->queue_length; index++) {
        struct visit visit = search->queue[index];
        int length = visit.length + 1;
        bool wants_cycle = may_close && length <= search->longest_cycle;
        bool wants_chain = is_false && length <= search->longest_chain;
        if (!wants_cycle && !wants_chain)
            return;
        if (wants_chain && excludes_start(search, visit.hop.on))
            keep(search, index, (struct fact[]){fact_at(start, false)}, 1, false);
        bool may_go_on = (may_close && length + 2 <= search->longest_cycle) ||
                         (is_false && length + 2 <= search->longest_chain);
        if (!may_go_on && !(wants_cycle && may_hop_to_start(search, visit.hop.on)))
            continue;
        const struct node *node = &graph->nodes[visit.hop.on];
        for (int each = node->first_hop; each < node->end_hop; each++) {
            struct hop hop = graph->hops[each];
            if (hop.on == start && length <= search->longest_cycle)
                try_cycle(search, index, hop);
            enqueue(search, hop, index, length + 1);
        }
    }
}

/* Supposes a true candidate false, in the hope of proving it. */
static void search_from_off(struct search *search, int start)
{
    const struct chain_graph *graph = search->graph;
    begin(search, start, false);
    for (int each = 0; each < graph->nodes[start].alternative_count; each++)
        enqueue(search, (struct hop){(uint16_t)start, graph->nodes[start].alternatives[each]}, -1,
                2);
    for (int index = 0; index < search->queue_length; index++) {
        struct visit visit = search->queue[index];
        if (visit.length + 2 > search->longest_chain)
            return;
        if (visit.length + 4 > search->longest_chain && !may_hop_to_start(search, visit.hop.on))
            continue;
        const struct node *node = &graph->nodes[visit.hop.on];
        for (int each = node->first_hop; each < node->end_hop; each++) {
            struct hop hop = graph->hops[each];
            if (hop.on == start) {
                keep(search, index, (struct fact[]){fact_at(hop.off, false), fact_at(start, true)},
                     2, false);
                return;
            }
            enqueue(search, hop, index, visit.length + 2);
        }
    }
}

static void search_graph(struct search *search)
{
    for (int index = 0; index < search->graph->candidate_count; index++) {
        int node = search->graph->candidates[index];
        bool is_true = has_cell(search->work->solution[node % 9], node / 9);
        search_from_on(search, node, !is_true);
        if (is_true)
            search_from_off(search, node);
    }
}

static int why_on(const struct board *board, struct fact off, struct fact on)
{
    if (off.cell == on.cell)
        return LAST_IN_CELL;
    unsigned houses = rate_address[off.cell].houses & rate_address[on.cell].houses;
    int house = take_bit(&houses);
    return count_of(board->places[house][on.digit]) == 2 ? house : first_bit(houses);
}

static void say_chain(const struct work *work, const struct chain *chain)
{
    rate_say_fact(work->words, "If ", chain->facts[0]);
    for (int index = 1; index < chain->count; index++) {
        struct fact fact = chain->facts[index];
        rate_say_fact(work->words, index == 1 ? ", then " : ", so ", fact);
        if (fact.is_on)
            rate_say_why_on(work->words, why_on(&work->board, chain->facts[index - 1], fact));
    }
    if (chain->is_cycle)
        rate_say(work->words, ". That closes a cycle, so these statements are all true or all "
                              "false, and a cell loses a digit that it sees either way");
    else
        rate_say(work->words, ", a contradiction");
}

static const char *chain_name(const struct chain *chain)
{
    if (chain->links == LINKS_OF_BOTH_KINDS)
        return chain->is_cycle ? "cycle" : "forcing chain";
    if (chain->links == LINKS_IN_CELLS)
        return "Y-cycle";
    return chain->is_cycle ? "X-cycle" : "X-chain";
}

bool rate_find_chain(struct work *work, int variant)
{
    (void)variant;
    struct search search;
    search.work = work;
    search.graph = work->graph;
    search.best.cost = INT_MAX;
    search.round = 0;
    memset(search.visited_in, 0, sizeof search.visited_in);
    for (int links = LINKS_IN_HOUSES; links <= LINKS_OF_BOTH_KINDS; links++) {
        search.links = (enum chain_links)links;
        set_limits(&search);
        if (search.longest_cycle < 4)
            continue;
        rate_build_graph(work->graph, &work->board, search.links);
        search_graph(&search);
    }
    const struct chain *best = &search.best;
    if (best->cost == INT_MAX)
        return false;

    if (best->is_cycle) {
        deduce_removal(work, best->tenths, chain_name(best));
        memcpy(work->found.removed, best->removed, sizeof best->removed);
    } else {
        rate_deduce_fact(work, best->facts[best->count - 1], best->tenths, chain_name(best));
    }
    if (work->words)
        say_chain(work, best);
    return true;
}
