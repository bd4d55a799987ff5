#include "graph.h"

#include <stdlib.h>

struct chain_graph *rate_chain_graph_new(void)
{
    return malloc(sizeof(struct chain_graph));
}

static void add_alternative(struct node *node, int alternative)
{
    /* Two cells can share both a box and a line; the box comes first, and then the line. */
    for (int index = 0; index < node->alternative_count; index++)
        if (node->alternatives[index] == alternative)
            return;
    node->alternatives[node->alternative_count++] = (uint16_t)alternative;
}

static void find_alternatives(struct node *node, const struct board *board, enum chain_links links,
                              int cell, int digit)
{
    node->alternative_count = 0;
    if ((links & LINKS_IN_CELLS) && count_of(board->digits[cell]) == 2)
        add_alternative(node, node_of(cell, first_bit(board->digits[cell] & ~(1U << digit))));
    if (!(links & LINKS_IN_HOUSES))
        return;
    const struct cell_address *address = &rate_address[cell];
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        int house = address->house[kind];
        unsigned others = board->places[house][digit] & ~address->place_bit[kind];
        if (count_of(others) == 1)
            add_alternative(node, node_of(rate_cell_at[house][first_bit(others)], digit));
    }
}

static inline int add_hops_through(struct chain_graph *graph, int count, int from, int off)
{
    const struct node *node = &graph->nodes[off];
    for (int index = 0; index < node->alternative_count; index++) {
        graph->hops[count] = (struct hop){(uint16_t)off, node->alternatives[index]};
        count += node->alternatives[index] != from;
    }
    return count;
}

void rate_build_graph(struct chain_graph *graph, const struct board *board, enum chain_links links)
{
    /* The candidates that have an alternative, by digit and by cell. */
    cell_set linked_cells[9] = {0};
    unsigned linked_digits[CELL_COUNT] = {0};
    cell_set cells = links == LINKS_IN_CELLS ? rate_board_cells_of_size(board, 2)
                                             : board_cells_with_any(board, ALL_NINE);
    graph->candidate_count = 0;
    while (cells) {
        int cell = take_cell(&cells);
        for (unsigned digits = board->digits[cell]; digits;) {
            int digit = take_bit(&digits);
            struct node *node = &graph->nodes[node_of(cell, digit)];
            graph->candidates[graph->candidate_count++] = (uint16_t)node_of(cell, digit);
            find_alternatives(node, board, links, cell, digit);
            if (node->alternative_count) {
                linked_cells[digit] |= cell_bit(cell);
                linked_digits[cell] |= 1U << digit;
            }
        }
    }

    int count = 0;
    for (int index = 0; index < graph->candidate_count; index++) {
        int from = graph->candidates[index];
        int cell = from / 9;
        int digit = from % 9;
        graph->nodes[from].hops = graph->hops + count;
        if (links & LINKS_IN_CELLS)
            for (unsigned others = linked_digits[cell] & ~(1U << digit); others;)
                count = add_hops_through(graph, count, from, node_of(cell, take_bit(&others)));
        cell_set peers = linked_cells[digit] & rate_peers[cell];
        for (int kind = 0; kind < HOUSE_KINDS; kind++) {
            cell_set in_house = peers & rate_house_cells[rate_address[cell].house[kind]];
            for (peers &= ~in_house; in_house;)
                count = add_hops_through(graph, count, from, node_of(take_cell(&in_house), digit));
        }
        graph->nodes[from].end_hop = graph->hops + count;
    }
}
