/* Skyscrapers, kites, turbot fish and their longer kin: two to four strong links on one digit.
 *
 * A strong link splits a digit's places in a house into two ends, one of which must hold it. An end
 * is one cell, or a group within a box and a line. When links are joined end to end through shared
 * houses, one of the two outer ends holds the digit, and no cell that sees both can. When the outer
 * ends share a house too, the links form a ring, and the same is true at every joint. */
#include "technique.h"

enum {
    MOST_JOINED = 4,
    MOST_LINKS = 18 + 2 * 9, /* one for a line, and up to two for a box */
    FIRST_THIRD = 0007,      /* of a line's places; in a box, the first row */
    FIRST_BOX_COLUMN = 0111,
};

struct end {
    cell_set cells, peers;
    unsigned houses;
    uint64_t joins[2]; /* the links whose end 0, or 1, can be joined to this one */
};

struct link {
    struct end ends[2];
    cell_set cells;
    uint64_t overlaps; /* the links with which it shares a cell, itself included */
    int house;
    bool is_grouped;
};

/* A link with the direction in which a path goes through it. */
struct stride {
    const struct link *link;
    const struct end *entry, *exit;
};

struct path {
    struct stride strides[MOST_JOINED];
    int digit, extra_tenths, target_count;
    cell_set targets;
};

struct search {
    cell_set candidates;
    int length, link_count;
    struct link links[MOST_LINKS];
    struct path path, best;
    bool has_found; /* whether the present digit gave anything */
};

static struct end end_at(int house, unsigned places)
{
    struct end end = {.peers = ~(cell_set)0, .houses = ALL_HOUSES};
    while (places) {
        int cell = rate_cell_at[house][take_bit(&places)];
        end.cells |= cell_bit(cell);
        end.peers &= rate_peers[cell];
        end.houses &= rate_address[cell].houses;
    }
    return end;
}

static void add_link(struct search *search, int house, unsigned first, unsigned second)
{
    struct link *link = &search->links[search->link_count++];
    link->house = house;
    link->is_grouped = count_of(first | second) > 2;
    link->overlaps = 0;
    link->ends[0] = end_at(house, first);
    link->ends[1] = end_at(house, second);
    link->cells = link->ends[0].cells | link->ends[1].cells;
}

/* Adds a link if the places fall into exactly two of three parallel parts of the house. */
static void add_parallel_link(struct search *search, int house, unsigned places, unsigned part,
                              int shift)
{
    unsigned ends[3];
    int count = 0;
    for (int index = 0; index < 3; index++, part <<= shift)
        if (places & part)
            ends[count++] = places & part;
    if (count == 2)
        add_link(search, house, ends[0], ends[1]);
}

/* The empty rectangle: a box whose places lie on one row and one column. Where those cross, the
 * cell may be counted to either end, or both, so it is kept out of an end that is otherwise one
 * cell. */
static bool add_crossed_links(struct search *search, int box, unsigned places)
{
    for (int centre = 0; centre < 9; centre++) {
        unsigned row = places & (unsigned)FIRST_THIRD << (centre / 3 * 3);
        unsigned column = places & (unsigned)FIRST_BOX_COLUMN << (centre % 3);
        if ((row | column) != places)
            continue;
        unsigned row_arm = row & ~column;
        unsigned column_arm = column & ~row;
        if (!row_arm || !column_arm)
            return true;
        if (count_of(row_arm) == 1)
            add_link(search, box, row_arm, column);
        else if (count_of(column_arm) == 1)
            add_link(search, box, column_arm, row);
        else
            add_link(search, box, column, row);
        return true;
    }
    return false;
}

static void add_links_of_house(struct search *search, int house, unsigned places)
{
    bool is_box = house < FIRST_COLUMN;
    if (count_of(places) == 2) {
        /* Two places in both a box and a line are the line's link. */
        if (!is_box || common_houses(cells_at(house, places)) == 1U << house)
            add_link(search, house, places & -places, places & (places - 1));
    } else if (!is_box) {
        add_parallel_link(search, house, places, FIRST_THIRD, 3);
    } else if (!add_crossed_links(search, house, places) && count_of(places) > 3) {
        add_parallel_link(search, house, places, FIRST_THIRD, 3);
        add_parallel_link(search, house, places, FIRST_BOX_COLUMN, 1);
    }
}

static void find_joints(struct search *search)
{
    uint64_t ends_in_house[HOUSE_COUNT][2] = {{0}};
    for (int index = 0; index < search->link_count; index++)
        for (int side = 0; side < 2; side++)
            for (unsigned houses = search->links[index].ends[side].houses; houses;)
                ends_in_house[take_bit(&houses)][side] |= 1ULL << index;

    for (struct link *link = search->links; link < search->links + search->link_count; link++) {
        for (int other = 0; other < search->link_count; other++)
            link->overlaps |= (uint64_t)((link->cells & search->links[other].cells) != 0) << other;
        for (struct end *end = link->ends; end < link->ends + 2; end++)
            for (unsigned houses = end->houses; houses;) {
                int house = take_bit(&houses);
                end->joins[0] |= ends_in_house[house][0];
                end->joins[1] |= ends_in_house[house][1];
            }
    }
}

static bool is_ring(const struct path *path, int length)
{
    return (path->strides[0].entry->houses & path->strides[length - 1].exit->houses) != 0;
}

/* The house through which a path passes from one link to the next: a line, if there is a choice. */
static int joint_house(const struct path *path, int index)
{
    unsigned houses = path->strides[index].exit->houses & path->strides[index + 1].entry->houses;
    return first_bit(houses & ~BOX_HOUSES ? houses & ~BOX_HOUSES : houses);
}

static cell_set find_victims(const struct search *search)
{
    const struct path *path = &search->path;
    const struct stride *strides = path->strides;
    cell_set targets =
        search->candidates & strides[0].entry->peers & strides[search->length - 1].exit->peers;
    bool ring = is_ring(path, search->length);
    if (!targets && !ring)
        return 0;
    for (int index = 0; index + 1 < search->length; index++) {
        if (ring)
            targets |=
                search->candidates & strides[index].exit->peers & strides[index + 1].entry->peers;
        else
            targets &= ~rate_house_cells[joint_house(path, index)];
    }
    for (int index = 0; index < search->length; index++)
        targets &= ~rate_house_cells[strides[index].link->house];
    return targets;
}

static unsigned path_houses(const struct path *path, int length)
{
    unsigned houses = 0;
    for (int index = 0; index < length; index++)
        houses |= 1U << path->strides[index].link->house;
    return houses;
}

/* Parallel links are the easiest to see, and groups the hardest. */
static int extra_tenths(const struct path *path, int length)
{
    for (int index = 0; index < length; index++)
        if (path->strides[index].link->is_grouped)
            return 3;
    unsigned houses = path_houses(path, length);
    if (!(houses & ~ROW_HOUSES) || !(houses & ~COLUMN_HOUSES))
        return 0;
    return (houses & BOX_HOUSES) && (houses & ROW_HOUSES) && (houses & COLUMN_HOUSES) ? 2 : 1;
}

static void score_path(struct search *search)
{
    struct path *path = &search->path;
    path->targets = find_victims(search);
    if (!path->targets)
        return;
    search->has_found = true;
    path->extra_tenths = extra_tenths(path, search->length);
    path->target_count = count_cells(path->targets);
    const struct path *best = &search->best;
    if (!best->targets || path->extra_tenths < best->extra_tenths ||
        (path->extra_tenths == best->extra_tenths && path->target_count > best->target_count))
        search->best = *path;
}

/* Tries as the path's next link each of `entries[side]`, entered by that side. */
static void extend_path(struct search *search, int depth, const uint64_t entries[2], uint64_t used)
{
    bool is_last = depth + 1 == search->length || depth + 1 == MOST_JOINED;
    /* A path and its reverse are one, so the last link is later in the list than the first. */
    uint64_t allowed =
        is_last ? ~used & ~0ULL << (search->path.strides[0].link - search->links) : ~used;
    for (int side = 0; side < 2; side++)
        for (uint64_t rest = entries[side] & allowed; rest; rest &= rest - 1) {
            const struct link *link = &search->links[__builtin_ctzll(rest)];
            search->path.strides[depth] =
                (struct stride){link, &link->ends[side], &link->ends[!side]};
            if (is_last)
                score_path(search);
            else
                extend_path(search, depth + 1, link->ends[!side].joins, used | link->overlaps);
        }
}

static void find_links(struct search *search, const struct board *board, int digit)
{
    search->link_count = 0;
    for (int house = 0; house < HOUSE_COUNT; house++)
        if (count_of(board->places[house][digit]) >= 2)
            add_links_of_house(search, house, board->places[house][digit]);
}

static void search_digit(struct search *search, const struct board *board, int digit)
{
    search->candidates = board->cells_with[digit];
    search->path.digit = digit;
    search->has_found = false;
    find_links(search, board, digit);
    find_joints(search);
    uint64_t all = (1ULL << search->link_count) - 1;
    extend_path(search, 0, (uint64_t[]){all, all}, 0);
}

static const char *path_name(const struct path *path, int length)
{
    if (length > 2)
        return length == 3 ? "three strong links" : "four strong links";
    if (path->extra_tenths == 3)
        return "grouped turbot fish";
    if (path->extra_tenths == 0)
        return "skyscraper";
    return path_houses(path, length) & BOX_HOUSES ? "turbot fish" : "two-string kite";
}

static void say_path(struct words *words, const struct path *path, int length)
{
    const struct stride *strides = path->strides;
    for (int index = 0; index < length; index++)
        words->marked[path->digit] |= strides[index].link->cells;
    rate_say(words, "If %s is not in %s, then %s has it in %s", DIGIT(path->digit),
             ANY_CELL(strides[0].entry->cells), HOUSE(strides[0].link->house),
             ANY_CELL(strides[0].exit->cells & ~strides[0].entry->cells));
    for (const struct stride *stride = strides + 1; stride < strides + length; stride++)
        rate_say(words, ", so it is not in %s, so %s has it in %s", ANY_CELL(stride->entry->cells),
                 HOUSE(stride->link->house), ANY_CELL(stride->exit->cells & ~stride->entry->cells));
    rate_say(words, ". One of %s is therefore %s",
             CELLS(strides[0].entry->cells | strides[length - 1].exit->cells), DIGIT(path->digit));
    if (!is_ring(path, length))
        return;
    rate_say(words, ". The ends see each other and close a ring, so the same holds");
    for (int index = 0; index + 1 < length; index++)
        rate_say(words, "%s for %s", index ? ", and" : "",
                 CELLS(strides[index].exit->cells | strides[index + 1].entry->cells));
}

bool rate_find_strong_links(struct solver *solver, int length)
{
    static const int tenths[] = {40, 54, 58};
    cell_set *failed_on = solver->failed_on[SEARCH_TWO_LINKS + length - 2];
    struct search search;
    search.length = length;
    search.best.targets = 0;
    for (int digit = 0; digit < 9; digit++) {
        if (failed_on[digit] == solver->board.cells_with[digit])
            continue;
        search_digit(&search, &solver->board, digit);
        if (!search.has_found)
            failed_on[digit] = solver->board.cells_with[digit];
    }
    const struct path *best = &search.best;
    if (!best->targets)
        return false;

    /* The path points into its digit's links, which later digits have overwritten. */
    find_links(&search, &solver->board, best->digit);
    deduce_removal(solver, tenths[length - 2] + best->extra_tenths, path_name(best, length));
    also_remove(solver, best->targets, 1U << best->digit);
    if (solver->words)
        say_path(solver->words, best, length);
    return true;
}
