/* Arguments made of nets. Either one assumption contradicts itself, or several, of which one must
 * be true, all lead to the same fact. The argument with the fewest facts is taken. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "net.h"

/* Nets that suppose a candidate true serve many arguments, so each is grown once and kept. */
struct net_store {
    struct net spare;
    struct net kept[CELL_COUNT * 9];
};

/* In order of preference, at equal size. */
enum argument_kind {
    EITHER_WAY, /* a candidate is true, or it is not */
    EACH_DIGIT, /* of a cell */
    EACH_PLACE, /* of a digit in a house */
    CONTRADICTION,
};

struct argument {
    enum argument_kind kind;
    int house; /* for EACH_PLACE */
    int case_count;
    struct fact cases[9];
    struct fact conclusion;
    int size;
};

struct search {
    struct solver *solver;
    enum net_rules rules;
    int kept_count;
    uint16_t slot[CELL_COUNT][9]; /* a kept net's index plus 1, or 0 */
    struct argument best;
};

struct net_store *rate_net_store_new(void)
{
    return malloc(sizeof(struct net_store));
}

/* A net for "is not" lasts only until the next such net is asked for. */
static const struct net *net_for(struct search *search, struct fact assumption)
{
    struct net_store *store = search->solver->nets;
    struct net *net = &store->spare;
    if (assumption.is_on) {
        uint16_t *slot = &search->slot[assumption.cell][assumption.digit];
        if (*slot)
            return &store->kept[*slot - 1];
        net = &store->kept[search->kept_count++];
        *slot = (uint16_t)search->kept_count;
    }
    int depth_limit = search->best.size < NO_DEPTH_LIMIT ? search->best.size : NO_DEPTH_LIMIT;
    rate_grow_net(net, &search->solver->board, search->rules, assumption, depth_limit);
    return net;
}

static int proof_size(const struct search *search, const struct net *net, struct fact fact)
{
    struct proof proof;
    rate_proof_start(&proof);
    rate_proof_add(&proof, net, &search->solver->board, fact);
    return proof.count;
}

static bool would_win(const struct search *search, enum argument_kind kind, int size)
{
    return size < search->best.size || (size == search->best.size && kind < search->best.kind);
}

static struct fact opposite(struct fact fact)
{
    return fact_of(fact.cell, fact.digit, !fact.is_on);
}

static void try_contradiction(struct search *search, const struct net *net)
{
    if (!net->has_clash)
        return;
    int size = proof_size(search, net, net->clash) + proof_size(search, net, opposite(net->clash));
    if (would_win(search, CONTRADICTION, size))
        search->best = (struct argument){.kind = CONTRADICTION,
                                         .case_count = 1,
                                         .cases = {net->assumption},
                                         .conclusion = opposite(net->assumption),
                                         .size = size};
}

static void try_conclusion(struct search *search, struct argument *argument,
                           const struct net *const nets[], struct fact fact)
{
    /* Start from the depths, which cost nothing, and trace proofs only while it could still win. */
    int size = 0;
    for (int index = 0; index < argument->case_count; index++)
        size += nets[index]->depth[fact.digit][fact.cell];
    for (int index = 0; index < argument->case_count && would_win(search, argument->kind, size);
         index++)
        size += proof_size(search, nets[index], fact) - nets[index]->depth[fact.digit][fact.cell];
    if (would_win(search, argument->kind, size)) {
        argument->conclusion = fact;
        argument->size = size;
        search->best = *argument;
    }
}

static void try_cases(struct search *search, struct argument *argument)
{
    const struct net *nets[9];
    for (int index = 0; index < argument->case_count; index++)
        nets[index] = net_for(search, argument->cases[index]);
    for (int is_on = 1; is_on >= 0; is_on--)
        for (int digit = 0; digit < 9; digit++) {
            cell_set agreed = search->solver->board.cells_with[digit];
            for (int index = 0; index < argument->case_count; index++)
                agreed &= nets[index]->facts[is_on][digit];
            while (agreed)
                try_conclusion(search, argument, nets, fact_of(take_cell(&agreed), digit, is_on));
        }
}

/* Tries the houses in which this is the digit's first place, so that each is tried once. */
static void try_each_place(struct search *search, int cell, int digit)
{
    for (int kind = 0; kind < HOUSE_KINDS; kind++) {
        int house = rate_address[cell].house[kind];
        unsigned places = search->solver->board.places[house][digit];
        if (rate_cell_at[house][first_bit(places)] != cell)
            continue;
        struct argument argument = {.kind = EACH_PLACE, .house = house};
        while (places)
            argument.cases[argument.case_count++] =
                fact_of(rate_cell_at[house][take_bit(&places)], digit, true);
        try_cases(search, &argument);
    }
}

/* Supposes what the solution denies, since nothing else can lead to a contradiction. */
static const struct net *refuting_net(struct search *search, int cell, int digit)
{
    return net_for(search, fact_of(cell, digit, !has_cell(search->solver->solution[digit], cell)));
}

static void try_cell(struct search *search, int cell)
{
    unsigned digits = search->solver->board.digits[cell];
    bool is_dynamic = search->rules != NET_STATIC;
    /* Two static cases make a plain chain. The scale passes over the houses that start here too. */
    if (!is_dynamic && count_of(digits) == 2)
        return;
    struct argument each_digit = {.kind = EACH_DIGIT};
    for (unsigned rest = digits; rest;) {
        int digit = take_bit(&rest);
        struct fact fact = fact_of(cell, digit, true);
        each_digit.cases[each_digit.case_count++] = fact;
        if (is_dynamic)
            try_contradiction(search, refuting_net(search, cell, digit));
        if (is_dynamic && count_of(digits) > 2)
            try_cases(search, &(struct argument){.kind = EITHER_WAY,
                                                 .case_count = 2,
                                                 .cases = {fact, opposite(fact)}});
        try_each_place(search, cell, digit);
    }
    try_cases(search, &each_digit);
}

static void try_nishio(struct search *search)
{
    const struct board *board = &search->solver->board;
    cell_set *failed_on = search->solver->failed_on[SEARCH_NISHIO];
    for (int cell = 0; cell < CELL_COUNT; cell++)
        for (unsigned digits = board->digits[cell]; digits;) {
            int digit = take_bit(&digits);
            if (failed_on[digit] != board->cells_with[digit])
                try_contradiction(search, refuting_net(search, cell, digit));
        }
    /* Once an argument is found, later nets are cut short, so their failure proves nothing. */
    if (search->best.size == INT_MAX)
        memcpy(failed_on, board->cells_with, sizeof board->cells_with);
}

static void say_case(struct search *search, struct fact assumption)
{
    const struct argument *best = &search->best;
    struct solver *solver = search->solver;
    const struct net *net = net_for(search, assumption);
    struct proof proof;
    rate_proof_start(&proof);
    if (best->kind == CONTRADICTION) {
        rate_proof_add(&proof, net, &solver->board, opposite(net->clash));
        rate_proof_add(&proof, net, &solver->board, net->clash);
    } else {
        rate_proof_add(&proof, net, &solver->board, best->conclusion);
    }
    rate_say_proof(solver->words, &proof, net);
    if (best->kind == CONTRADICTION)
        rate_say_fact(solver->words, ", which contradicts the earlier statement that ",
                      opposite(net->clash));
}

static void say_argument(struct search *search)
{
    const struct argument *best = &search->best;
    const struct board *board = &search->solver->board;
    struct words *words = search->solver->words;
    struct fact first = best->cases[0];
    if (best->kind == EACH_DIGIT)
        rate_say(words, "%s is %s. ", CELL(first.cell), ANY_DIGIT(board->digits[first.cell]));
    else if (best->kind == EACH_PLACE)
        rate_say(words, "The %s of %s is in %s. ", DIGIT(first.digit), HOUSE(best->house),
                 ANY_CELL(board->cells_with[first.digit] & rate_house_cells[best->house]));
    for (int index = 0; index < best->case_count; index++) {
        rate_say(words, "%s", index ? ". " : "");
        say_case(search, best->cases[index]);
    }
    if (best->kind != CONTRADICTION)
        rate_say_fact(words, ". In every case ", best->conclusion);
}

bool rate_find_forcing_net(struct solver *solver, int rules)
{
    static const struct {
        int tenths;
        const char *names[CONTRADICTION + 1];
    } scale[] = {
        [NET_NISHIO] = {75, {[CONTRADICTION] = "Nishio"}},
        [NET_STATIC] =
            {80, {[EACH_DIGIT] = "cell forcing chains", [EACH_PLACE] = "region forcing chains"}},
        [NET_DYNAMIC] = {85,
                         {"dynamic double chains", "dynamic cell chains", "dynamic region chains",
                          "dynamic contradiction chains"}},
        [NET_DYNAMIC_PLUS] = {90,
                              {"dynamic double chains with patterns",
                               "dynamic cell chains with patterns",
                               "dynamic region chains with patterns",
                               "dynamic contradiction chains with patterns"}},
    };
    struct search search = {.solver = solver, .rules = (enum net_rules)rules, .best.size = INT_MAX};
    if (rules == NET_NISHIO)
        try_nishio(&search);
    else
        for (int cell = 0; cell < CELL_COUNT && !is_cancelled(solver); cell++)
            if (solver->board.digits[cell])
                try_cell(&search, cell);
    const struct argument *best = &search.best;
    if (best->size == INT_MAX)
        return false;

    rate_deduce_fact(solver, best->conclusion, scale[rules].tenths + rate_length_tenths(best->size),
                     scale[rules].names[best->kind]);
    if (solver->words)
        say_argument(&search);
    return true;
}
