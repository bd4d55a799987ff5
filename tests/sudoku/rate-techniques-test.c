/* Holds each technique to HoDoKu's regression library: a position, and what the technique must find
 * there. */
#include <stdlib.h>

#include "plugins/sudoku/rate/net.h"
#include "rate-support.h"
#include "tests/lib/tap.h"

enum {
    CODE,
    DIGITS_USED,
    GIVENS,
    DELETED,
    ELIMINATIONS,
    PLACEMENTS,
    FIELD_COUNT
};

/* A position may have other uses of the technique, so it is applied again and again. That does not
 * always suffice: one use can collapse another into something easier, HoDoKu joins overlapping uses
 * into one step, and a large set is sought here as its small complement. So `aided` cases may also
 * take steps that rate no higher than `tenths`; all the rest must fall to the technique alone. */
static const struct pattern_group {
    const char *codes, *name;
    technique_finder *find;
    int variant, tenths, aided;
} pattern_groups[] = {
    {"0000 0002", "hidden singles", rate_find_hidden_single, 1, 15, 0},
    {"0003", "naked singles", rate_find_naked_single, 1, 23, 0},
    {"0100 0101", "pointing and claiming", rate_find_intersection, 1, 28, 0},
    {"0110-1 0200", "naked pairs", rate_find_naked_set, 2, 30, 2},
    {"0111-1 0201", "naked triples", rate_find_naked_set, 3, 36, 18},
    {"0202", "naked quads", rate_find_naked_set, 4, 50, 0},
    {"0210", "hidden pairs", rate_find_hidden_set, 2, 34, 1},
    {"0211", "hidden triples", rate_find_hidden_set, 3, 40, 14},
    {"0212", "hidden quads", rate_find_hidden_set, 4, 54, 8},
    {"0300", "X-wings", rate_find_fish, 2, 32, 0},
    {"0301", "swordfish", rate_find_fish, 3, 38, 0},
    {"0302", "jellyfish", rate_find_fish, 4, 52, 0},
    {"0310 0320", "finned X-wings", rate_find_strong_links, 2, 40, 1},
    {"0400 0401 0403 0404", "skyscrapers, kites and turbot fish", rate_find_strong_links, 2, 40, 0},
    {"0402 0402-1 0405", "empty rectangles", rate_find_strong_links, 2, 40, 6},
    {"0600-1 0601-1 0603-1 0604-1", "unique rectangles", rate_find_unique_loop, 0, 45, 0},
    {"0602-1", "unique rectangles with a set", rate_find_unique_loop, 0, 45, 5},
    {"0610 0610-x", "BUG+1", rate_find_bug, 0, 56, 0},
    {"0800", "XY-wings", rate_find_small_wing, 2, 42, 0},
    {"0801", "XYZ-wings", rate_find_small_wing, 3, 44, 3},
};

/* What HoDoKu finds by these, a net must prove by refuting the opposite. */
static const struct net_group {
    const char *codes, *name;
    enum net_rules rules;
} net_groups[] = {
    {"0311 03111 0312 03121 0321 03211 0322 03221", "finned fish, with patterns", NET_DYNAMIC_PLUS},
    {"0500 0501 0502 0503 0701", "colouring and X-chains, by Nishio", NET_NISHIO},
    {"0702 0703 0803", "XY-chains and W-wings, by chains", NET_STATIC},
    {"0706 0707-1 0707-2 0708-1 0708-2", "nice loops and AICs, by chains", NET_STATIC},
    {"0709-1 0710-1 0710-2 0711-1 0711-2", "grouped chains, with patterns", NET_DYNAMIC_PLUS},
};

enum {
    PATTERN_GROUPS = sizeof pattern_groups / sizeof *pattern_groups,
    NET_GROUPS = sizeof net_groups / sizeof *net_groups,
};

struct counts {
    int cases, aided, missed;
};

struct tallies {
    struct counts patterns[PATTERN_GROUPS], nets[NET_GROUPS];
    int positions, deductions, unsound;
};

/* A list's items are three digits and a space: the digit, the row and the column. */
static bool next_candidate(const char **list, int *cell, int *digit)
{
    const char *item = *list + strspn(*list, " ");
    if (strspn(item, "123456789") < 3)
        return false;
    *digit = item[0] - '1';
    *cell = (item[1] - '1') * 9 + item[2] - '1';
    *list = item + 3;
    return true;
}

static void set_up(struct solver *solver, const struct puzzle *puzzle, const char *deleted)
{
    int cell;
    int digit;
    rate_solver_start(solver, puzzle->givens, NULL, puzzle->solution);
    while (next_candidate(&deleted, &cell, &digit))
        if (has_cell(solver->board.cells_with[digit], cell))
            rate_board_remove(&solver->board, cell, digit);
}

static bool is_sound(const struct solver *solver)
{
    const struct deduction *found = &solver->found;
    if (found->is_placement)
        return has_cell(solver->solution[found->digit], found->cell);
    cell_set removed = 0;
    for (int digit = 0; digit < 9; digit++) {
        if (found->removed[digit] & solver->solution[digit])
            return false;
        removed |= found->removed[digit];
    }
    return removed != 0;
}

static bool has_reached(const struct solver *solver, char *const fields[])
{
    int cell;
    int digit;
    for (const char *list = fields[ELIMINATIONS]; next_candidate(&list, &cell, &digit);)
        if (has_cell(solver->board.cells_with[digit], cell))
            return false;
    for (const char *list = fields[PLACEMENTS]; next_candidate(&list, &cell, &digit);)
        if (solver->board.digits[cell] || !has_cell(solver->solution[digit], cell))
            return false;
    return true;
}

/* Other techniques up to `ceiling` may help when the group's own finds nothing. */
static bool reaches(struct solver solver, const struct pattern_group *group, int ceiling,
                    char *const fields[])
{
    if (has_reached(&solver, fields))
        return false; /* the case was misread, and would prove nothing */
    while (!has_reached(&solver, fields)) {
        if (!group->find(&solver, group->variant) && !rate_find_step(&solver, ceiling))
            return false;
        rate_take_step(&solver);
    }
    return true;
}

static bool nets_prove(struct solver *solver, enum net_rules rules, char *const fields[])
{
    static struct net net;
    bool is_elimination = fields[ELIMINATIONS][0] != '\0';
    int proved = 0;
    int cell;
    int digit;
    for (const char *list = fields[is_elimination ? ELIMINATIONS : PLACEMENTS];
         next_candidate(&list, &cell, &digit); proved++) {
        rate_grow_net(&net, &solver->board, rules, fact_of(cell, digit, is_elimination),
                      NO_DEPTH_LIMIT);
        if (!net.has_clash)
            return false;
    }
    /* What a static net proves, a chain proves too. */
    return proved > 0 && (rules != NET_STATIC || rate_find_chain(solver, 0));
}

/* The rater tries a technique only when the easier ones fail. Here each meets every position. */
static void try_every_technique(struct solver *solver, struct tallies *tallies)
{
    static const struct {
        technique_finder *find;
        int least, most;
    } families[] = {
        {rate_find_direct_intersection, 1, 1},
        {rate_find_intersection, 1, 1},
        {rate_find_direct_hidden_set, 2, 3},
        {rate_find_hidden_set, 2, 4},
        {rate_find_naked_set, 2, 4},
        {rate_find_fish, 2, 4},
        {rate_find_strong_links, 2, 4},
        {rate_find_small_wing, 2, 3},
        {rate_find_large_wing, 4, 7},
        {rate_find_unique_loop, 0, 0},
        {rate_find_bug, 0, 0},
        {rate_find_aligned_exclusion, 2, 3},
        {rate_find_chain, 0, 0},
        {rate_find_forcing_net, NET_NISHIO, NET_DYNAMIC},
    };
    for (size_t index = 0; index < sizeof families / sizeof *families; index++)
        for (int variant = families[index].least; variant <= families[index].most; variant++)
            if (families[index].find(solver, variant)) {
                tallies->deductions++;
                tallies->unsound += !is_sound(solver);
            }
}

static bool is_listed(const char *codes, const char *code)
{
    char list[128];
    char word[32];
    snprintf(list, sizeof list, " %s ", codes);
    snprintf(word, sizeof word, " %.20s ", code);
    return strstr(list, word) != NULL;
}

static void try_pattern_case(const struct solver *solver, const struct pattern_group *group,
                             char *const fields[], struct counts *counts)
{
    bool must_fail = strstr(fields[CODE], "-x") != NULL;
    counts->cases++;
    if (reaches(*solver, group, 0, fields) != must_fail)
        return;
    if (!must_fail && reaches(*solver, group, group->tenths, fields))
        counts->aided++;
    else
        counts->missed++;
}

static void try_case(struct solver *solver, char *const fields[], struct tallies *tallies)
{
    for (int index = 0; index < PATTERN_GROUPS; index++)
        if (is_listed(pattern_groups[index].codes, fields[CODE]))
            try_pattern_case(solver, &pattern_groups[index], fields, &tallies->patterns[index]);
    for (int index = 0; index < NET_GROUPS; index++)
        if (is_listed(net_groups[index].codes, fields[CODE])) {
            tallies->nets[index].cases++;
            tallies->nets[index].missed += !nets_prove(solver, net_groups[index].rules, fields);
        }
}

static bool split_case(char *line, char *fields[FIELD_COUNT])
{
    char *rest = line[0] == ':' ? line + 1 : NULL;
    for (int index = 0; index < FIELD_COUNT; index++)
        fields[index] = strsep(&rest, ":");
    return fields[PLACEMENTS] != NULL;
}

static void report(const char *name, const struct counts *counts, int most_aided)
{
    tap_check(counts->cases > 0 && !counts->missed && counts->aided <= most_aided,
              "%s: %d cases, %d aided, %d missed", name, counts->cases, counts->aided,
              counts->missed);
}

static void test_library(struct solver *solver, FILE *library)
{
    struct tallies tallies = {0};
    char line[1024];
    while (fgets(line, sizeof line, library)) {
        char *fields[FIELD_COUNT];
        struct puzzle puzzle;
        if (!split_case(line, fields) || !puzzle_from_text(&puzzle, fields[GIVENS]))
            continue;
        tallies.positions++;
        set_up(solver, &puzzle, fields[DELETED]);
        try_every_technique(solver, &tallies);
        try_case(solver, fields, &tallies);
    }
    for (int index = 0; index < PATTERN_GROUPS; index++)
        report(pattern_groups[index].name, &tallies.patterns[index], pattern_groups[index].aided);
    for (int index = 0; index < NET_GROUPS; index++)
        report(net_groups[index].name, &tallies.nets[index], 0);
    tap_check(tallies.positions > 1000 && !tallies.unsound,
              "%d deductions in %d positions, %d unsound", tallies.deductions, tallies.positions,
              tallies.unsound);
}

int main(void)
{
    FILE *library = open_under("SHARED", "data/sudoku/hodoku_techniques.txt");
    if (!library) {
        tap_skip("HoDoKu's cases", "hodoku_techniques.txt is absent");
        return tap_done();
    }
    struct solver solver = {.graph = rate_chain_graph_new(), .nets = rate_net_store_new()};
    if (tap_check(solver.graph && solver.nets, "there is scratch memory"))
        test_library(&solver, library);
    free(solver.graph);
    free(solver.nets);
    fclose(library);
    return tap_done();
}
