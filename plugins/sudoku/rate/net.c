#include "net.h"

#include <string.h>

struct fact_queue {
    int head, tail;
    struct fact facts[MOST_FACTS];
};

struct growth {
    struct net *net;
    const struct board *real;
    const struct board *board; /* the real one, or `supposed` when the rules are dynamic */
    struct board supposed;
    bool uses_cells;              /* whether it may reason within a cell, and so change digit */
    struct fact_queue pending[2]; /* by is_on */
};

static inline void add_fact(struct growth *growth, struct fact fact, int reason, int depth)
{
    struct net *net = growth->net;
    struct fact_queue *queue = &growth->pending[fact.is_on];
    net->facts[fact.is_on][fact.digit] |= cell_bit(fact.cell);
    net->reason[fact.is_on][fact.digit][fact.cell] = (uint8_t)reason;
    net->depth[fact.digit][fact.cell] = (uint8_t)(depth < UINT8_MAX ? depth : UINT8_MAX);
    queue->facts[queue->tail++] = fact;
}

/* Returns false on a contradiction. */
static inline bool derive(struct growth *growth, struct fact fact, int reason, int depth)
{
    struct net *net = growth->net;
    if (has_cell(net->facts[!fact.is_on][fact.digit], fact.cell)) {
        net->has_clash = true;
        net->clash = fact;
        net->reason[fact.is_on][fact.digit][fact.cell] = (uint8_t)reason;
        return false;
    }
    if (!has_cell(net->facts[fact.is_on][fact.digit], fact.cell))
        add_fact(growth, fact, reason, depth);
    return true;
}

static bool follow_on(struct growth *growth, int cell, int digit, int depth)
{
    const struct board *board = growth->board;
    if (growth->uses_cells)
        for (unsigned others = board->digits[cell] & ~(1U << digit); others;)
            if (!derive(growth, fact_of(cell, take_bit(&others), false), REASON_CELL_TAKEN + digit,
                        depth))
                return false;
    cell_set peers =
        board->cells_with[digit] & rate_peers[cell] & ~growth->net->facts[false][digit];
    for (int kind = 0; kind < HOUSE_KINDS && peers; kind++) {
        cell_set in_house = peers & rate_house_cells[rate_address[cell].house[kind]];
        for (peers &= ~in_house; in_house;)
            if (!derive(growth, fact_of(take_cell(&in_house), digit, false), REASON_PEER + cell,
                        depth))
                return false;
    }
    return true;
}

static bool follow_off(struct growth *growth, int cell, int digit, int depth)
{
    const struct board *board = growth->board;
    const struct cell_address *address = &rate_address[cell];
    if (board == &growth->supposed)
        board_erase(&growth->supposed, cell, digit);
    unsigned digits = board->digits[cell] & ~(1U << digit);
    if (growth->uses_cells && count_of(digits) == 1 &&
        !derive(growth, fact_of(cell, first_bit(digits), true), LAST_IN_CELL, depth))
        return false;
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        int house = address->house[kind];
        unsigned places = board->places[house][digit] & ~address->place_bit[kind];
        if (count_of(places) == 1 &&
            !derive(growth, fact_of(rate_cell_at[house][first_bit(places)], digit, true), house,
                    depth))
            return false;
    }
    return true;
}

/* Follows the pending facts, those that are on first. Returns whether they ran out. */
static bool follow_pending(struct growth *growth, int depth_limit)
{
    for (;;) {
        struct fact_queue *queue = &growth->pending[true];
        if (queue->head == queue->tail)
            queue = &growth->pending[false];
        if (queue->head == queue->tail)
            return true;
        struct fact fact = queue->facts[queue->head++];
        int depth = growth->net->depth[fact.digit][fact.cell] + 1;
        if (depth > depth_limit + 1)
            return false;
        if (fact.is_on ? !follow_on(growth, fact.cell, fact.digit, depth)
                       : !follow_off(growth, fact.cell, fact.digit, depth))
            return false;
    }
}

static bool apply_pattern(const struct pattern *pattern, void *context)
{
    struct growth *growth = context;
    struct net *net = growth->net;
    /* A pattern that is on the real board owes nothing to the assumption. */
    if (!(pattern->absent.cells & board_cells_with_any(growth->real, pattern->absent.digits)))
        return false;
    int pending_before = growth->pending[false].tail;
    for (unsigned digits = pattern->ruled_out.digits; digits;) {
        int digit = take_bit(&digits);
        cell_set cells =
            pattern->ruled_out.cells & growth->board->cells_with[digit] & ~net->facts[false][digit];
        while (cells)
            add_fact(growth, fact_of(take_cell(&cells), digit, false),
                     REASON_PATTERN + net->pattern_count, 2);
    }
    if (growth->pending[false].tail > pending_before)
        net->patterns[net->pattern_count++] = *pattern;
    return net->pattern_count == MOST_NET_PATTERNS;
}

/* Applies all the patterns of the easiest kind that has any. Returns whether there were some. */
static bool apply_patterns(struct growth *growth)
{
    static const struct {
        pattern_lister *list;
        int size;
    } kinds[] = {
        {rate_list_intersections, 1},
        {rate_list_hidden_sets, 2},
        {rate_list_naked_sets, 2},
        {rate_list_fish, 2},
    };
    int before = growth->net->pattern_count;
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds && before < MOST_NET_PATTERNS;
         kind++) {
        kinds[kind].list(growth->board, kinds[kind].size, apply_pattern, growth);
        if (growth->net->pattern_count > before)
            return true;
    }
    return false;
}

void rate_grow_net(struct net *net, const struct board *board, enum net_rules rules,
                   struct fact assumption, int depth_limit)
{
    memset(net->facts, 0, sizeof net->facts);
    net->assumption = assumption;
    net->has_clash = false;
    net->pattern_count = 0;

    struct growth growth;
    growth.net = net;
    growth.real = growth.board = board;
    growth.uses_cells = rules != NET_NISHIO;
    for (int is_on = 0; is_on < 2; is_on++)
        growth.pending[is_on].head = growth.pending[is_on].tail = 0;
    if (rules != NET_STATIC) {
        growth.supposed = *board;
        growth.board = &growth.supposed;
    }

    add_fact(&growth, assumption, REASON_ASSUMED, 1);
    if (rules != NET_DYNAMIC_PLUS) {
        follow_pending(&growth, depth_limit);
        return;
    }
    /* Patterns come last, however short their proofs, so depth is no reason to stop. */
    while (follow_pending(&growth, NO_DEPTH_LIMIT) && apply_patterns(&growth))
        continue;
}
