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
    const struct solver *solver;
    const struct chain_graph *graph;
    enum chain_links links;
    struct fact start;
    cell_set closing_cells;           /* no other cell has a hop to the start */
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
    cell_set targets = 0;
    for (int digit = 0; digit < 9; digit++) {
        sees_on[digit] &= sees_off[digit] & search->solver->board.cells_with[digit] & ~members;
        targets |= sees_on[digit];
    }
    if (!targets)
        return;
    keep(search, last, (struct fact[]){fact_at(closing.off, false), search->start}, 2, true);
    for (int digit = 0; digit < 9; digit++)
        search->best.removed[digit] = sees_on[digit];
}

static void enqueue_root(struct search *search, struct hop hop, int length)
{
    search->queue[search->queue_length++] = (struct visit){hop, -1, (uint16_t)length};
    search->visited_in[hop.on] = search->round;
}

/* Enqueues the new candidates that are one hop on from a visit. Each is written either way and kept
 * only if new, which spares a branch that cannot be predicted. */
static void enqueue_hops(struct search *search, int index)
{
    const struct node *node = &search->graph->nodes[search->queue[index].hop.on];
    struct visit next = {.parent = (int16_t)index,
                         .length = (uint16_t)(search->queue[index].length + 2)};
    struct visit *end = search->queue + search->queue_length;
    uint16_t round = search->round;
    for (const struct hop *hop = node->hops, *end_hop = node->end_hop; hop < end_hop; hop++) {
        next.hop = *hop;
        *end = next;
        end += search->visited_in[next.hop.on] != round;
        search->visited_in[next.hop.on] = round;
    }
    search->queue_length = (int)(end - search->queue);
}

static void begin(struct search *search, int start, bool is_on)
{
    const struct node *node = &search->graph->nodes[start];
    search->start = fact_at(start, is_on);
    search->queue_length = 0;
    search->round++;
    search->closing_cells = 0;
    for (int each = 0; each < node->alternative_count; each++) {
        int cell = node->alternatives[each] / 9;
        search->closing_cells |= cell_bit(cell) | rate_peers[cell];
    }
}

/* The first hop from a visit to the start, at `from` or after it (NULL for any), or NULL. */
static const struct hop *hop_to_start(const struct search *search, int index,
                                      const struct hop *from)
{
    unsigned on = search->queue[index].hop.on;
    if (!has_cell(search->closing_cells, (int)(on / 9)))
        return NULL;
    const struct node *node = &search->graph->nodes[on];
    int start = node_of(search->start.cell, search->start.digit);
    for (const struct hop *hop = from ? from : node->hops; hop < node->end_hop; hop++)
        if (hop->on == start)
            return hop;
    return NULL;
}

static bool excludes_start(const struct search *search, unsigned node)
{
    int cell = (int)(node / 9);
    if (node % 9 == search->start.digit)
        return has_cell(rate_peers[search->start.cell], cell);
    return cell == search->start.cell;
}

/* Supposes a candidate true. That may close a cycle or, if it is in fact false, refute it. */
static void search_from_on(struct search *search, int start, bool is_false)
{
    bool may_close = search->graph->nodes[start].alternative_count > 0;
    begin(search, start, true);
    enqueue_root(search, (struct hop){.on = (uint16_t)start}, 1);
    for (int index = 0; index < search->queue_length; index++) {
        int length = search->queue[index].length + 1;
        if (is_false && length <= search->longest_chain &&
            excludes_start(search, search->queue[index].hop.on))
            keep(search, index, (struct fact[]){fact_at(start, false)}, 1, false);
        for (const struct hop *hop = hop_to_start(search, index, NULL);
             hop && length <= search->longest_cycle; hop = hop_to_start(search, index, hop + 1))
            try_cycle(search, index, *hop);
        if ((may_close && length + 2 <= search->longest_cycle) ||
            (is_false && length + 2 <= search->longest_chain))
            enqueue_hops(search, index);
    }
}

/* Supposes a true candidate false, in the hope of proving it. */
static void search_from_off(struct search *search, int start)
{
    const struct node *node = &search->graph->nodes[start];
    begin(search, start, false);
    for (int each = 0; each < node->alternative_count; each++)
        enqueue_root(search, (struct hop){(uint16_t)start, node->alternatives[each]}, 2);
    for (int index = 0; index < search->queue_length; index++) {
        int length = search->queue[index].length + 2;
        const struct hop *hop = hop_to_start(search, index, NULL);
        if (hop && length <= search->longest_chain)
            keep(search, index, (struct fact[]){fact_at(hop->off, false), fact_at(start, true)}, 2,
                 false);
        if (length + 2 <= search->longest_chain)
            enqueue_hops(search, index);
    }
}

static void search_graph(struct search *search)
{
    for (int index = 0; index < search->graph->candidate_count; index++) {
        int node = search->graph->candidates[index];
        bool is_true = has_cell(search->solver->solution[node % 9], node / 9);
        const struct node *links = &search->graph->nodes[node];
        if (links->hops < links->end_hop)
            search_from_on(search, node, !is_true);
        if (is_true && links->alternative_count)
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

/* A cycle removes a candidate that sees two of its facts on that digit, one on and one off, since
 * one of those two cells has the digit. This names such a pair for every removal. */
static void say_cycle_result(struct words *words, const struct chain *cycle)
{
    const char *lead =
        ". That closes a cycle, so these statements are all true or all false. Either way ";
    cell_set unexplained[9];
    memcpy(unexplained, cycle->removed, sizeof unexplained);
    for (const struct fact *on = cycle->facts; on < cycle->facts + cycle->count; on += 2)
        for (const struct fact *off = cycle->facts + 1; off < cycle->facts + cycle->count;
             off += 2) {
            cell_set seen = unexplained[on->digit] & rate_peers[on->cell] & rate_peers[off->cell];
            if (on->digit != off->digit || !seen)
                continue;
            unexplained[on->digit] &= ~seen;
            rate_say(words, "%s%s is %s, and %s %s both", lead,
                     ANY_CELL(cell_bit(on->cell) | cell_bit(off->cell)), DIGIT(on->digit),
                     CELLS(seen), has_one_cell(seen) ? "sees" : "see");
            lead = "; ";
        }
}

static void say_chain(const struct solver *solver, const struct chain *chain)
{
    rate_say_fact(solver->words, "If ", chain->facts[0]);
    for (int index = 1; index < chain->count; index++) {
        struct fact fact = chain->facts[index];
        rate_say_fact(solver->words, index == 1 ? ", then " : ", so ", fact);
        if (fact.is_on)
            rate_say_why_on(solver->words, why_on(&solver->board, chain->facts[index - 1], fact));
    }
    if (chain->is_cycle)
        say_cycle_result(solver->words, chain);
    else
        rate_say(solver->words, ", a contradiction");
}

static const char *chain_name(const struct chain *chain)
{
    if (chain->links == LINKS_OF_BOTH_KINDS)
        return chain->is_cycle ? "cycle" : "forcing chain";
    if (chain->links == LINKS_IN_CELLS)
        return "Y-cycle";
    return chain->is_cycle ? "X-cycle" : "X-chain";
}

bool rate_find_chain(struct solver *solver, int variant)
{
    (void)variant;
    struct search search;
    search.solver = solver;
    search.graph = solver->graph;
    search.best.cost = INT_MAX;
    search.round = 0;
    memset(search.visited_in, 0, sizeof search.visited_in);
    for (int links = LINKS_IN_HOUSES; links <= LINKS_OF_BOTH_KINDS; links++) {
        search.links = (enum chain_links)links;
        set_limits(&search);
        if (search.longest_cycle < 4)
            continue;
        rate_build_graph(solver->graph, &solver->board, search.links);
        search_graph(&search);
    }
    const struct chain *best = &search.best;
    if (best->cost == INT_MAX)
        return false;

    if (best->is_cycle) {
        deduce_removal(solver, best->tenths, chain_name(best));
        memcpy(solver->found.removed, best->removed, sizeof best->removed);
    } else {
        rate_deduce_fact(solver, best->facts[best->count - 1], best->tenths, chain_name(best));
    }
    if (solver->words)
        say_chain(solver, best);
    return true;
}
