/* Unique rectangles and loops. Take a loop of cells that meets each house twice or not at all. If
 * it held just two digits, they could be swapped to give a second solution. So one of its roofs,
 * the cells with further candidates, must take one of those extra digits. The usual four types are
 * four ways to use that. */
#include "choose.h"
#include "technique.h"

struct loop {
    cell_set cells, roofs;
    unsigned pair, extras; /* the two digits, and the roofs' others */
    int length;
};

enum loop_use {
    ONE_ROOF,        /* type 1 */
    ONE_EXTRA,       /* type 2 */
    WITH_NAKED_SET,  /* type 3 */
    WITH_HIDDEN_SET, /* type 3 */
    PAIR_DIGIT_HELD, /* type 4 */
};

struct finding {
    struct loop loop;
    enum loop_use use;
    int tenths;
    int house;          /* types 3 and 4: the one that holds both roofs */
    cell_set set_cells; /* type 3: the set's other cells */
    unsigned set_digits;
    cell_set targets;
    unsigned target_digits;
};

struct search {
    const struct board *board;
    int start;
    cell_set eligible;
    struct finding best;
};

static int loop_tenths(int length)
{
    return length >= 10 ? 50 : 45 + (length > 4 ? (length - 3) / 2 : 0);
}

static void offer(struct search *search, struct finding finding)
{
    finding.tenths += loop_tenths(finding.loop.length);
    const struct finding *best = &search->best;
    if (!(finding.targets & board_cells_with_any(search->board, finding.target_digits)))
        return;
    if (finding.tenths < best->tenths ||
        (finding.tenths == best->tenths && finding.use < best->use))
        search->best = finding;
}

/* The two roofs act as one cell that holds the extras, and that cell is part of a naked set. */
static void try_naked_sets(struct search *search, const struct loop *loop, int house, int size)
{
    const struct board *board = search->board;
    uint16_t digits[9];
    rate_board_house_digits(board, house, digits);
    struct choice_request request = {
        .masks = digits,
        .eligible = masks_of_two_to(digits, size) & ~places_of(house, loop->roofs),
        .seed = loop->extras,
        .size = size - 1,
        .spread_size = size,
    };
    struct choices sets;
    rate_choose(&request, &sets);
    for (const struct choice *set = sets.list; set < sets.list + sets.count; set++) {
        cell_set cells = cells_at(house, set->members);
        offer(search, (struct finding){.loop = *loop,
                                       .use = WITH_NAKED_SET,
                                       .tenths = size - 1,
                                       .house = house,
                                       .set_cells = cells,
                                       .set_digits = set->spread,
                                       .targets = rate_house_cells[house] & ~cells & ~loop->roofs,
                                       .target_digits = set->spread});
    }
}

/* The two roofs act as one place for the pair, and that place is part of a hidden set. */
static void try_hidden_sets(struct search *search, const struct loop *loop, int house, int size)
{
    const struct board *board = search->board;
    const uint16_t *places = board->places[house];
    unsigned roofs = places_of(house, loop->roofs);
    unsigned pair = loop->pair;
    struct choice_request request = {
        .masks = places,
        .eligible = masks_of_two_to(places, size) & ~loop->pair & ~loop->extras,
        .seed = (places[first_bit(pair)] | places[first_bit(pair & (pair - 1))]) & ~roofs,
        .size = size - 2,
        .spread_size = size - 1,
    };
    struct choices sets;
    rate_choose(&request, &sets);
    for (const struct choice *set = sets.list; set < sets.list + sets.count; set++) {
        cell_set cells = cells_at(house, set->spread);
        unsigned digits = set->members | pair;
        offer(search, (struct finding){.loop = *loop,
                                       .use = WITH_HIDDEN_SET,
                                       .tenths = size - 2,
                                       .house = house,
                                       .set_cells = cells,
                                       .set_digits = digits,
                                       .targets = cells,
                                       .target_digits = ALL_NINE & ~digits});
    }
}

static void try_roofs_in_house(struct search *search, const struct loop *loop, int house)
{
    const struct board *board = search->board;
    for (unsigned pair = loop->pair; pair;) {
        int digit = take_bit(&pair);
        if (count_of(board->places[house][digit]) == 2)
            offer(search, (struct finding){.loop = *loop,
                                           .use = PAIR_DIGIT_HELD,
                                           .house = house,
                                           .targets = loop->roofs,
                                           .target_digits = loop->pair & ~(1U << digit)});
    }
    int empty_count = count_of(board->empty[house]);
    for (int size = 2; count_of(loop->extras) > 1 && 2 * size <= empty_count; size++) {
        try_naked_sets(search, loop, house, size);
        if (2 * size < empty_count)
            try_hidden_sets(search, loop, house, size);
    }
}

static void try_loop(struct search *search, const struct loop *loop)
{
    if (has_one_cell(loop->roofs)) {
        offer(search, (struct finding){.loop = *loop,
                                       .use = ONE_ROOF,
                                       .targets = loop->roofs,
                                       .target_digits = loop->pair});
        return;
    }
    if (count_of(loop->extras) == 1)
        offer(search, (struct finding){.loop = *loop,
                                       .use = ONE_EXTRA,
                                       .targets = common_peers(loop->roofs),
                                       .target_digits = loop->extras});
    if (count_cells(loop->roofs) == 2)
        for (unsigned houses = common_houses(loop->roofs); houses;)
            try_roofs_in_house(search, loop, take_bit(&houses));
}

/* Walks on from `cell`, the loop's newest. The two digits would alternate along the loop, so a
 * house may hold one cell of each turn: `same` has the houses of this cell's turn, `other` the
 * rest. */
static void walk(struct search *search, const struct loop *loop, int cell, unsigned same,
                 unsigned other)
{
    if (same == other && has_cell(rate_peers[cell], search->start)) {
        try_loop(search, loop);
        return;
    }
    if (loop_tenths(loop->length + 1) > search->best.tenths)
        return;
    for (cell_set nexts = search->eligible & rate_peers[cell] & ~loop->cells; nexts;) {
        int next = take_cell(&nexts);
        if (rate_address[next].houses & other)
            continue;
        struct loop longer = *loop;
        unsigned extras = search->board->digits[next] & ~loop->pair;
        longer.cells |= cell_bit(next);
        longer.length++;
        if (extras) {
            longer.extras |= extras;
            longer.roofs |= cell_bit(next);
            /* No type can use a third roof, unless all have one and the same extra. */
            if (has_several_cells(loop->roofs) && count_of(longer.extras) > 1)
                continue;
        }
        walk(search, &longer, next, other | rate_address[next].houses, same);
    }
}

static void say_finding(struct words *words, const struct finding *finding)
{
    const struct loop *loop = &finding->loop;
    rate_say(words,
             "If %s held only %s, the two digits could be swapped to give a second solution. ",
             CELLS(loop->cells), DIGITS(loop->pair));
    rate_say(words, "%s%s must therefore be %s", has_one_cell(loop->roofs) ? "" : "One of ",
             CELLS(loop->roofs), ANY_DIGIT(loop->extras));
    if (finding->use == WITH_NAKED_SET)
        rate_say(words, ". With %s, that cell uses up %s in %s", CELLS(finding->set_cells),
                 DIGITS(finding->set_digits), HOUSE(finding->house));
    else if (finding->use == WITH_HIDDEN_SET)
        rate_say(words, ". That leaves just the other one and %s to hold %s in %s",
                 CELLS(finding->set_cells), DIGITS(finding->set_digits), HOUSE(finding->house));
    else if (finding->use == PAIR_DIGIT_HELD)
        rate_say(words, ", and the other must be %s, which has no other place in %s",
                 DIGITS(loop->pair & ~finding->target_digits), HOUSE(finding->house));
}

bool rate_find_unique_loop(struct solver *solver, int variant)
{
    (void)variant;
    const struct board *board = &solver->board;
    struct search search = {.board = board, .best.tenths = 100};
    cell_set tried = 0;
    for (cell_set starts = rate_board_cells_of_size(board, 2); starts;) {
        int start = take_cell(&starts);
        unsigned pair = board->digits[start];
        tried |= cell_bit(start);
        search.start = start;
        search.eligible = board->cells_with[first_bit(pair)] &
                          board->cells_with[first_bit(pair & (pair - 1))] & ~tried;
        struct loop loop = {.cells = cell_bit(start), .pair = pair, .length = 1};
        walk(&search, &loop, start, rate_address[start].houses, 0);
    }
    const struct finding *best = &search.best;
    if (!best->targets)
        return false;

    deduce_removal(solver, best->tenths,
                   best->loop.length == 4 ? "unique rectangle" : "unique loop");
    also_remove(solver, best->targets, best->target_digits);
    if (solver->words)
        say_finding(solver->words, best);
    return true;
}
