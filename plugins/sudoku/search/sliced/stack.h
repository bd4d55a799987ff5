/* The nodes that wait to be branched on, from any number of puzzles.
 *
 * The stack is an array for each word of a node. So the top LANES words of one array are the ROWS
 * vectors that transpose to 32 planes, and no node is ever copied by itself.
 */
#ifndef SUDOKU_SEARCH_SLICED_STACK_H
#define SUDOKU_SEARCH_SLICED_STACK_H

#include "planes.h"

#include <stdlib.h>

/* After its candidates a node has the index of its puzzle, and its rank.
 *
 * Ranks number a puzzle's tree from the last leaf to the first, with each node between its
 * children. The lowest set bit shows the depth; at 1 the bits are spent, and children keep their
 * parent's rank. */
enum {
    PUZZLE_WORD = NODE_WORDS,
    RANK_WORD,
    STACK_WORDS
};

#define ROOT_RANK UINT32_C(0x80000000)

typedef struct node_stack {
    uint32_t *words;
    size_t capacity;
    size_t count;
} node_stack;

/* The two last words, for the nodes in the lanes. */
typedef struct lane_tags {
    _Alignas(vector) uint32_t puzzles[LANES];
    uint32_t ranks[LANES];
} lane_tags;

INLINE uint32_t *stack_array(const node_stack *stack, int word)
{
    return stack->words + (size_t)word * stack->capacity;
}

/* Makes room for a step's pushes, and for whole vectors past them. False when out of memory. */
static bool stack_reserve(node_stack *stack)
{
    if (stack->count + 2 * LANES <= stack->capacity)
        return true;
    /* The odd sixteen words keep the arrays from sharing cache sets. */
    node_stack grown = {.capacity = (stack->count / LANES + 2) * 2 * LANES + 16,
                        .count = stack->count};
    grown.words = calloc(grown.capacity * STACK_WORDS, sizeof *grown.words);
    if (!grown.words)
        return false;
    for (int word = 0; word < STACK_WORDS && stack->count > 0; word++)
        memcpy(stack_array(&grown, word), stack_array(stack, word),
               stack->count * sizeof *grown.words);
    free(stack->words);
    *stack = grown;
    return true;
}

/* Pushes the nodes of some lanes, in the lanes' order. */
static void stack_push(node_stack *stack, const candidates *nodes, const lane_tags *tags,
                       vector lanes)
{
    packing plans[ROWS];
    size_t places[ROWS];
    for (int row = 0; row < ROWS; row++) {
        const unsigned columns = row_of(lanes, row);
        plans[row] = plan_packing(columns);
        places[row] = stack->count;
        stack->count += (size_t)__builtin_popcount(columns);
        store_packed(stack_array(stack, PUZZLE_WORD) + places[row],
                     load(tags->puzzles + row * COLUMNS), &plans[row]);
        store_packed(stack_array(stack, RANK_WORD) + places[row], load(tags->ranks + row * COLUMNS),
                     &plans[row]);
    }
    for (int word = NODE_WORDS - 1; word >= 0; word--) {
        uint32_t *array = stack_array(stack, word);
        vector halfway[ROWS];
        begin_transposing((const uint32_t *)nodes->words[word], ROWS, halfway);
        PIECEWISE
        for (int first = 0; first < ROWS; first += 8) {
            vector rows[8];
            finish_transposing(halfway + first, rows);
            UNROLLED
            for (int i = 0; i < 8; i++)
                store_packed(array + places[first + i], rows[i], &plans[first + i]);
        }
    }
}

/* Pops `count` nodes into the first `period` rows of lanes, and repeats those in the other rows. */
static void stack_pop(node_stack *stack, size_t count, int period, candidates *nodes,
                      lane_tags *tags)
{
    stack->count -= count;
    for (int row = 0; row < ROWS; row++) {
        const size_t place = stack->count + (size_t)(row & (period - 1)) * COLUMNS;
        store(tags->puzzles + row * COLUMNS, load(stack_array(stack, PUZZLE_WORD) + place));
        store(tags->ranks + row * COLUMNS, load(stack_array(stack, RANK_WORD) + place));
    }
    for (int word = 0; word < NODE_WORDS; word++) {
        const uint32_t *array = stack_array(stack, word) + stack->count;
        if (period == ROWS)
            transpose(array, ROWS, nodes->words[word]);
        else
            transpose(array, period, nodes->words[word]);
    }
}

/* Closes up the stack from `from` to the top, which is `groups` groups of COLUMNS nodes. `kept` has
 * an entry for each group, the top one first, with a bit for each node that stays. */
static void stack_filter(node_stack *stack, size_t from, const unsigned *kept, size_t groups)
{
    size_t to = from;
    for (; groups-- > 0; from += COLUMNS) {
        const packing plan = plan_packing(kept[groups]);
        for (int word = 0; word < STACK_WORDS; word++) {
            uint32_t *array = stack_array(stack, word);
            store_packed(array + to, load(array + from), &plan);
        }
        to += (size_t)__builtin_popcount(kept[groups]);
    }
    stack->count = to;
}

#endif
