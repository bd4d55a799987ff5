/* Every kind of clue: what it demands, and then its row of the table. Where setters differ, a rule
 * means what it does in David Clamage's SudokuSolver, the solver behind f-puzzles. */
#include "terms.h"

#include <stdlib.h>

/* ---- Relations between two digits ---- */

static bool rises_by(int first, int second, int least)
{
    return second - first >= least;
}

static bool are_apart(int first, int second, int least)
{
    return abs(first - second) >= least;
}

static bool differ_by(int first, int second, int difference)
{
    return abs(first - second) == difference;
}

static bool have_ratio(int first, int second, int ratio)
{
    return first * ratio == second || second * ratio == first;
}

static bool have_sum(int first, int second, int sum)
{
    return first + second == sum;
}

/* These three take a set of numbers, as bits. */
static bool avoid_differences(int first, int second, int set)
{
    return !(set >> abs(first - second) & 1);
}

static bool avoid_ratios(int first, int second, int set)
{
    return !(first % second == 0 && set >> (first / second) & 1) &&
           !(second % first == 0 && set >> (second / first) & 1);
}

static bool avoid_sums(int first, int second, int set)
{
    return first + second > RULES_MAX_SIDE || !(set >> (first + second) & 1);
}

/* Low, middle or high. If the digits do not divide by three, the middle has the odd share. */
static int third_of(int digit, int side)
{
    const int outer = (side + 1) / 3;
    return (digit > outer) + (digit > side - outer);
}

/* These two take the grid's side, negated to ask for the opposite. */
static bool share_third(int first, int second, int side)
{
    return (third_of(first, abs(side)) == third_of(second, abs(side))) == (side > 0);
}

static bool share_remainder(int first, int second, int side)
{
    return (first % 3 == second % 3) == (side > 0);
}

/* Relates each cell of a line to the one so many steps further on. */
static void relate_along(gr_model *model, gr_list line, int steps, relation *allows, int number)
{
    for (int i = 0; i + steps < line.count; i++)
        relate(model, line.items[i], line.items[i + steps], allows, number);
}

static int number_or(const struct clue *clue, int usual)
{
    return clue->numbers[0] ? clue->numbers[0] : usual;
}

/* ---- The whole grid ---- */

static void one_diagonal(gr_model *model, bool rises)
{
    const int side = side_of(model);
    gr_list cells = gr_new_list(model, side);
    for (int row = 0; row < side; row++)
        gr_add(&cells, row * side + (rises ? side - 1 - row : row));
    gr_begin_clue(model, "diagonal", cells);
    gr_all_different(model, cells);
}

static void diagonals(gr_model *model, const struct clue *clue)
{
    if (!clue_is(clue, KIND_FALLING_DIAGONAL))
        one_diagonal(model, true);
    if (!clue_is(clue, KIND_RISING_DIAGONAL))
        one_diagonal(model, false);
}

/* Cells differ that are so many rows apart, and so many columns to either side. */
static void differ_at(gr_model *model, int rows, int columns)
{
    const struct rules *rules = rules_of(model);
    for (int cell = 0; cell < model->puzzle->cells; cell++)
        for (int right = -columns; right <= columns; right += 2 * columns) {
            const int other = gr_offset(model->puzzle, cell, rows, right);
            if (other == GR_NOWHERE || rules_region(rules, cell) == rules_region(rules, other))
                continue;
            for (int digit = 1; digit <= rules->side; digit++)
                gr_clause(model, GR_LIST(-gr_is(model, cell, digit), -gr_is(model, other, digit)));
        }
}

static void anti_knight(gr_model *model, const struct clue *clue)
{
    (void)clue;
    differ_at(model, 1, 2);
    differ_at(model, 2, 1);
}

static void anti_king(gr_model *model, const struct clue *clue)
{
    (void)clue;
    differ_at(model, 1, 1);
}

static void disjoint_groups(gr_model *model, const struct clue *clue)
{
    gr_list regions[RULES_MAX_SIDE];
    const int side = side_of(model);
    for (int region = 0; region < side; region++)
        regions[region] = region_cells(model, region);
    for (int place = 0; place < side; place++) {
        gr_list group = gr_new_list(model, side);
        for (int region = 0; region < side; region++)
            gr_add(&group, regions[region].items[place]);
        gr_begin_clue(model, clue->kind->name, group);
        gr_all_different(model, group);
    }
}

/* Relates all neighbours but those with a mark of either kind between them. */
static void relate_unmarked(gr_model *model, const int marks[2], relation *allows, int number)
{
    bool is_marked[RULES_MAX_CELLS][2] = {{false}}; /* to the right of a cell, and below it */
    for (const struct clue *clue = rules_of(model)->clues; clue; clue = clue->next)
        if (clue_is(clue, marks[0]) || clue_is(clue, marks[1])) {
            const int32_t *pair = clue->cells.items;
            is_marked[pair[pair[1] < pair[0]]][abs(pair[0] - pair[1]) > 1] = true;
        }
    for (int cell = 0; cell < model->puzzle->cells; cell++)
        for (int down = 0; down < 2; down++) {
            const int other = gr_offset(model->puzzle, cell, down, !down);
            if (other != GR_NOWHERE && !is_marked[cell][down])
                relate(model, cell, other, allows, number);
        }
}

static const int dots[] = {KIND_DIFFERENCE, KIND_RATIO};

static void non_consecutive(gr_model *model, const struct clue *clue)
{
    (void)clue;
    relate_unmarked(model, dots, avoid_differences, 1 << 1);
}

/* It bars the ratios that the puzzle's black dots have, or 2 if it has none. */
static void negative_ratio(gr_model *model, const struct clue *clue)
{
    int ratios = 0;
    for (clue = rules_of(model)->clues; clue; clue = clue->next)
        if (clue_is(clue, KIND_RATIO))
            ratios |= number_or(clue, 2) <= RULES_MAX_SIDE ? 1 << number_or(clue, 2) : 1;
    relate_unmarked(model, dots, avoid_ratios, ratios ? ratios : 1 << 2);
}

static void negative_xv(gr_model *model, const struct clue *clue)
{
    (void)clue;
    relate_unmarked(model, (const int[]){KIND_X, KIND_V}, avoid_sums, 1 << 5 | 1 << 10);
}

/* ---- Cells ---- */

static void bar_every_other(gr_model *model, int cell, int first)
{
    for (int digit = first; digit <= side_of(model); digit += 2)
        gr_clause(model, GR_LIST(-gr_is(model, cell, digit)));
}

static void odd(gr_model *model, const struct clue *clue)
{
    bar_every_other(model, clue->cells.items[0], 2);
}

static void even(gr_model *model, const struct clue *clue)
{
    bar_every_other(model, clue->cells.items[0], 1);
}

/* A neighbour with the same mark is not compared. */
static void extreme(gr_model *model, const struct clue *clue)
{
    const int cell = clue->cells.items[0];
    const bool is_least = clue->kind->look == LOOK_INWARD;
    const gr_list neighbours = gr_neighbours(model, cell);
    for (int i = 0; i < neighbours.count; i++) {
        const int other = neighbours.items[i];
        const struct clue *same = rules_of(model)->clues;
        while (same && (same->kind != clue->kind || same->cells.items[0] != other))
            same = same->next;
        if (!same)
            relate(model, is_least ? cell : other, is_least ? other : cell, rises_by, 1);
    }
}

/* The cell's digit says where in the house the number of the cell's own place stands. */
static void point_into(gr_model *model, int cell, gr_list house)
{
    int place = 1;
    while (house.items[place - 1] != cell)
        place++;
    for (int digit = 1; digit <= house.count; digit++) {
        const int32_t points = gr_is(model, cell, digit);
        const int32_t stands = gr_is(model, house.items[digit - 1], place);
        gr_clause(model, GR_LIST(-points, stands));
        gr_clause(model, GR_LIST(points, -stands));
    }
}

static void row_indexer(gr_model *model, const struct clue *clue)
{
    const int cell = clue->cells.items[0];
    point_into(model, cell, gr_line(model, side_of(model) + cell % side_of(model)));
}

static void column_indexer(gr_model *model, const struct clue *clue)
{
    point_into(model, clue->cells.items[0], gr_line(model, clue->cells.items[0] / side_of(model)));
}

/* ---- Pairs and groups ---- */

static void white_dot(gr_model *model, const struct clue *clue)
{
    relate_along(model, clue->cells, 1, differ_by, number_or(clue, 1));
}

static void black_dot(gr_model *model, const struct clue *clue)
{
    relate_along(model, clue->cells, 1, have_ratio, number_or(clue, 2));
}

static void x_or_v(gr_model *model, const struct clue *clue)
{
    relate_along(model, clue->cells, 1, have_sum, clue_is(clue, KIND_X) ? 10 : 5);
}

static void cage(gr_model *model, const struct clue *clue)
{
    gr_all_different(model, clue->cells);
    if (clue->numbers[0])
        add_up_different(model, clue->cells, clue->numbers[0]);
}

static void clones(gr_model *model, const struct clue *clue)
{
    relate_along(model, clue->cells, clue->cells.count / 2, differ_by, 0);
}

static void quadruple(gr_model *model, const struct clue *clue)
{
    gr_list listed = gr_new_list(model, clue->cells.count * clue->number_count);
    for (int digit = 1; digit <= side_of(model); digit++) {
        int times = 0;
        for (int i = 0; i < clue->number_count; i++)
            times += clue->numbers[i] == digit;
        if (!times)
            continue;
        const gr_list places = gr_are(model, clue->cells, digit);
        gr_count(model, places, times, places.count);
        for (int i = 0; i < places.count; i++)
            gr_add(&listed, places.items[i]);
    }
    /* With four digits listed, the cells have room for no other. */
    for (int i = 0; clue->number_count == clue->cells.count && i < clue->cells.count; i++) {
        gr_list any = gr_new_list(model, clue->number_count);
        for (int at = i; at < listed.count; at += clue->cells.count)
            gr_add(&any, listed.items[at]);
        gr_clause(model, any);
    }
}

/* ---- Lines ---- */

static void thermometer(gr_model *model, const struct clue *clue)
{
    relate_along(model, clue->cells, 1, rises_by, 1);
}

static void slow_thermometer(gr_model *model, const struct clue *clue)
{
    relate_along(model, clue->cells, 1, rises_by, 0);
}

static void whispers(gr_model *model, const struct clue *clue)
{
    relate_along(model, clue->cells, 1, are_apart, number_or(clue, (side_of(model) + 1) / 2));
}

static void palindrome(gr_model *model, const struct clue *clue)
{
    const gr_list line = clue->cells;
    for (int i = 0; i < line.count / 2; i++)
        relate(model, line.items[i], line.items[line.count - 1 - i], differ_by, 0);
}

/* Any three cells in a row are of three classes, so the classes repeat. */
static void take_turns(gr_model *model, gr_list line, relation *share_class)
{
    for (int steps = 1; steps <= 3; steps++)
        relate_along(model, line, steps, share_class,
                     steps == 3 ? side_of(model) : -side_of(model));
}

static void entropic_line(gr_model *model, const struct clue *clue)
{
    take_turns(model, clue->cells, share_third);
}

static void modular_line(gr_model *model, const struct clue *clue)
{
    take_turns(model, clue->cells, share_remainder);
}

/* A line's cells, each once. */
static gr_list cells_once(gr_model *model, const struct clue *clue)
{
    struct clue once = {.cells = gr_new_list(model, clue->cells.count)};
    for (int i = 0; i < clue->cells.count; i++)
        if (!clue_has_cell(&once, clue->cells.items[i]))
            gr_add(&once.cells, clue->cells.items[i]);
    return once.cells;
}

static bool is_in_run(int lowest, int digit, int length)
{
    return digit >= lowest && digit < lowest + length;
}

static void renban(gr_model *model, const struct clue *clue)
{
    const gr_list cells = cells_once(model, clue);
    const int side = side_of(model);
    gr_all_different(model, cells);
    if (cells.count >= side)
        return;
    const int lowest = gr_variable(model, 1, side - cells.count + 1);
    for (int i = 0; i < cells.count; i++)
        relate(model, lowest, cells.items[i], is_in_run, cells.count);
    /* A digit that lies in every run that is still possible must have a cell. */
    for (int digit = 1; digit <= side; digit++) {
        gr_list clause = gr_new_list(model, cells.count + side);
        for (int i = 0; i < cells.count; i++)
            gr_add(&clause, gr_is(model, cells.items[i], digit));
        for (int start = 1; start + cells.count - 1 <= side; start++)
            if (!is_in_run(start, digit, cells.count))
                gr_add(&clause, gr_is(model, lowest, start));
        gr_clause(model, clause);
    }
}

static void nabner(gr_model *model, const struct clue *clue)
{
    const gr_list cells = cells_once(model, clue);
    gr_all_different(model, cells);
    for (int steps = 1; steps < cells.count && cells.count <= side_of(model); steps++)
        relate_along(model, cells, steps, are_apart, 2);
}

static void between_line(gr_model *model, const struct clue *clue)
{
    const gr_list line = clue->cells;
    const int ends[] = {line.items[0], line.items[line.count - 1]};
    const int32_t falls = gr_boolean(model);
    for (int low = 0; low < 2; low++) {
        gr_when(model, low ? falls : -falls);
        for (int i = 1; i < line.count - 1; i++) {
            relate(model, ends[low], line.items[i], rises_by, 1);
            relate(model, line.items[i], ends[!low], rises_by, 1);
        }
    }
}

/* A pill is a number of several digits, so its first cell counts ten or a hundred times. */
static void arrow(gr_model *model, const struct clue *clue)
{
    const int digits = number_or(clue, 1);
    int32_t *weights = gr_new_list(model, clue->cells.count).items;
    for (int i = clue->cells.count - 1; i >= 0; i--)
        weights[i] = i >= digits ? -1 : i == digits - 1 ? 1 : 10 * weights[i + 1];
    add_up(model, clue->cells, weights, 0);
}

static void double_arrow(gr_model *model, const struct clue *clue)
{
    const gr_list line = clue->cells;
    equal_sums(model, GR_LIST(line.items[0], line.items[line.count - 1]),
               part_of(line, 1, line.count - 2));
}

static void zipper_line(gr_model *model, const struct clue *clue)
{
    const gr_list line = clue->cells;
    const gr_list middle = part_of(line, (line.count - 1) / 2, 2 - line.count % 2);
    for (int i = 0; i < (line.count - 1) / 2; i++)
        equal_sums(model, middle, GR_LIST(line.items[i], line.items[line.count - 1 - i]));
}

/* A loop lists its first cell again at its end. This cuts it at a border of the regions instead. */
static gr_list open_loop(gr_model *model, gr_list line)
{
    const struct rules *rules = rules_of(model);
    const int count = line.count - 1;
    if (line.items[0] != line.items[count])
        return line;
    int start = 1;
    while (start < count &&
           rules_region(rules, line.items[start]) == rules_region(rules, line.items[0]))
        start++;
    gr_list opened = gr_new_list(model, count);
    for (int i = 0; i < count; i++)
        gr_add(&opened, line.items[(start + i) % count]);
    return opened;
}

/* A line that comes back to a region starts a new sum there. */
static void region_sum_line(gr_model *model, const struct clue *clue)
{
    const struct rules *rules = rules_of(model);
    const gr_list line = open_loop(model, clue->cells);
    gr_list starts = gr_new_list(model, line.count + 1);
    for (int i = 0; i <= line.count; i++)
        if (i == 0 || i == line.count ||
            rules_region(rules, line.items[i]) != rules_region(rules, line.items[i - 1]))
            gr_add(&starts, i);
    /* Comparing each part with several others finds more than a chain of equations would. */
    const int32_t *at = starts.items;
    for (int i = 1; i < starts.count - 1; i++)
        for (int k = i - 1; k >= 0 && k >= i - CLASSIC_SIDE; k--)
            equal_sums(model, part_of(line, at[k], at[k + 1] - at[k]),
                       part_of(line, at[i], at[i + 1] - at[i]));
}

/* ---- Clues outside the grid ---- */

static void little_killer(gr_model *model, const struct clue *clue)
{
    add_up(model, clue->cells, NULL, clue->numbers[0]);
}

/* Has a flag for each two places at which the 1 and the highest digit may stand. */
static void sandwich(gr_model *model, const struct clue *clue)
{
    const gr_list line = clue->cells;
    const int side = line.count;
    const int sum = clue->numbers[0];
    const int32_t *ones = gr_are(model, line, 1).items;
    const int32_t *tops = gr_are(model, line, side).items;
    gr_list flags_at[RULES_MAX_SIDE];
    for (int i = 0; i < side; i++)
        flags_at[i] = gr_new_list(model, side + 1);
    for (int inside = 0; inside <= side - 2; inside++) {
        if (sum < inside * (inside + 3) / 2 || sum > inside * (2 * side - 1 - inside) / 2)
            continue;
        for (int first = 0, last = inside + 1; last < side; first++, last++) {
            const int32_t flag = gr_boolean(model);
            gr_add(&flags_at[first], flag);
            gr_add(&flags_at[last], flag);
            gr_when(model, flag);
            gr_clause(model, GR_LIST(ones[first], tops[first]));
            gr_clause(model, GR_LIST(ones[last], tops[last]));
            gr_clause(model, GR_LIST(ones[first], ones[last]));
            gr_clause(model, GR_LIST(tops[first], tops[last]));
            gr_different_sum(model, part_of(line, first, inside + 2), sum + 1 + side);
        }
    }
    for (int i = 0; i < side; i++) {
        gr_when(model, ones[i]);
        gr_clause(model, flags_at[i]);
        gr_when(model, tops[i]);
        gr_clause(model, flags_at[i]);
    }
}

static void x_sum(gr_model *model, const struct clue *clue)
{
    for (int digit = 1; digit <= clue->cells.count; digit++) {
        gr_when(model, gr_is(model, clue->cells.items[0], digit));
        if (digit == 1)
            gr_clause(model, GR_LIST(clue->numbers[0] == 1 ? GR_TRUE : GR_FALSE));
        else
            gr_different_sum(model, part_of(clue->cells, 0, digit), clue->numbers[0]);
    }
}

/* A state is how many were seen, and the tallest so far. The numbers are the clue and the side. */
static int32_t look_further(int32_t state, int32_t digit, const int32_t *numbers)
{
    const int base = RULES_MAX_SIDE + 1;
    const int seen = state / base;
    const int tallest = state % base;
    if (digit == GR_EMPTY)
        return seen == numbers[0] && tallest == numbers[1] ? state : -1;
    if (digit <= tallest)
        return digit < tallest ? state : -1;
    return seen < numbers[0] ? (seen + 1) * base + digit : -1;
}

static void skyscraper(gr_model *model, const struct clue *clue)
{
    gr_automaton(model, clue->cells, look_further, GR_LIST(clue->numbers[0], side_of(model)));
}

/* ---- The table ---- */

enum {
    GREY = 0xcfd3da,
    DARK_GREY = 0x8a909b,
    BLACK = 0x1b1f27,
    WHITE = 0xffffff
};

/* clang-format off */
const struct kind kinds[] = {
    [KIND_REGION] =
    {"region", NULL, "region", SHAPE_GROUP, NUMBERS_NONE, NULL, LOOK_NONE, 0, NULL},
    [KIND_DIAGONALS] =
    {"diagonal", NULL, "diagonals", SHAPE_GRID, NUMBERS_NONE, diagonals, LOOK_NONE, 0, NULL},
    [KIND_RISING_DIAGONAL] =
    {"diagonal+", "diagonal+", "diagonal", SHAPE_GRID, NUMBERS_NONE, diagonals, LOOK_DIAGONAL, 0x7fb8e6,
     "No digit repeats on the rising diagonal."},
    [KIND_FALLING_DIAGONAL] =
    {"diagonal-", "diagonal-", "diagonal", SHAPE_GRID, NUMBERS_NONE, diagonals, LOOK_DIAGONAL, 0x7fb8e6,
     "No digit repeats on the falling diagonal."},
    [KIND_CAGE] =
    {"cage", "killercage", "cage", SHAPE_GROUP, NUMBERS_OPTIONAL, cage, LOOK_CAGE, 0,
     "The digits in a dashed cage all differ, and add up to the total in its corner."},
    [KIND_ARROW] =
    {"arrow", "arrow", "arrow", SHAPE_LINE, NUMBERS_NONE, arrow, LOOK_ARROW, DARK_GREY,
     "The digits along an arrow add up to the digit in its circle."},
    [KIND_PILL] =
    {"pill", NULL, "arrow", SHAPE_LINE, NUMBERS_ONE, arrow, LOOK_ARROW, DARK_GREY,
     "The digits along an arrow add up to the number that its pill spells."},
    [KIND_DIFFERENCE] =
    {"difference", "difference", "white dot", SHAPE_PAIR, NUMBERS_OPTIONAL, white_dot, LOOK_DOT, WHITE,
     "Digits beside a white dot differ by 1, or by the number in it."},
    [KIND_RATIO] =
    {"ratio", "ratio", "black dot", SHAPE_PAIR, NUMBERS_OPTIONAL, black_dot, LOOK_DOT, BLACK,
     "Beside a black dot, one digit is the other times 2, or times the number in it."},
    [KIND_X] =
    {"x", "xv", "X", SHAPE_PAIR, NUMBERS_NONE, x_or_v, LOOK_LETTER, BLACK,
     "Digits beside an X add up to 10."},
    [KIND_V] =
    {"v", NULL, "V", SHAPE_PAIR, NUMBERS_NONE, x_or_v, LOOK_LETTER, BLACK,
     "Digits beside a V add up to 5."},
    [KIND_NEGATIVE_RATIO] =
    {"negative-ratio", NULL, "missing black dots", SHAPE_GRID, NUMBERS_NONE, negative_ratio, LOOK_NONE, 0,
     "Neighbours with no dot between them are not in a black dot's ratio."},
    [KIND_NEGATIVE_XV] =
    {"negative-xv", NULL, "missing Xs and Vs", SHAPE_GRID, NUMBERS_NONE, negative_xv, LOOK_NONE, 0,
     "Neighbours with no X or V between them add up to neither 10 nor 5."},
    {"antiknight", "antiknight", "anti-knight rule", SHAPE_GRID, NUMBERS_NONE, anti_knight, LOOK_NONE, 0,
     "Cells a knight's move apart differ."},
    {"antiking", "antiking", "anti-king rule", SHAPE_GRID, NUMBERS_NONE, anti_king, LOOK_NONE, 0,
     "Cells a king's move apart differ."},
    {"disjoint", "disjointgroups", "disjoint group", SHAPE_GRID, NUMBERS_NONE, disjoint_groups, LOOK_NONE, 0,
     "Cells in the same place of their boxes differ."},
    {"nonconsecutive", "nonconsecutive", "non-consecutive rule", SHAPE_GRID, NUMBERS_NONE, non_consecutive, LOOK_NONE, 0,
     "Neighbours with no dot between them are not consecutive."},
    {"odd", "odd", "odd cell", SHAPE_CELL, NUMBERS_NONE, odd, LOOK_DISC, GREY,
     "A digit on a grey disc is odd."},
    {"even", "even", "even cell", SHAPE_CELL, NUMBERS_NONE, even, LOOK_SQUARE, GREY,
     "A digit on a grey square is even."},
    {"minimum", "minimum", "minimum", SHAPE_CELL, NUMBERS_NONE, extreme, LOOK_INWARD, 0xe2e5ea,
     "A cell whose wedges point inwards is less than its neighbours that have none such."},
    {"maximum", "maximum", "maximum", SHAPE_CELL, NUMBERS_NONE, extreme, LOOK_OUTWARD, 0xe2e5ea,
     "A cell whose wedges point outwards is greater than its neighbours that have none such."},
    {"rowindexer", "rowindexer", "row indexer", SHAPE_CELL, NUMBERS_NONE, row_indexer, LOOK_SHADE, 0xd7eed7,
     "A [green ]shaded cell in row R names the row in which its column has the digit R."},
    {"columnindexer", "columnindexer", "column indexer", SHAPE_CELL, NUMBERS_NONE, column_indexer, LOOK_SHADE, 0xf3dede,
     "A [red ]shaded cell in column C names the column in which its row has the digit C."},
    {"extraregion", "extraregion", "extra region", SHAPE_GROUP, NUMBERS_NONE, cage, LOOK_SHADE, 0xdbe6f6,
     "No digit repeats in a [blue ]shaded region."},
    {"clone", "clone", "clone", SHAPE_TWINS, NUMBERS_NONE, clones, LOOK_SHADE, 0xf7ecc6,
     "Shaded areas with the same letter hold the same digits in the same places."},
    {"quadruple", "quadruple", "quadruple", SHAPE_CORNER, NUMBERS_DIGITS, quadruple, LOOK_RING, WHITE,
     "The digits in a circle on a corner stand in the four cells around it."},
    {"thermo", "thermometer", "thermometer", SHAPE_LINE, NUMBERS_NONE, thermometer, LOOK_BULB, GREY,
     "Digits rise along a [grey ]thermometer from its bulb."},
    {"slowthermo", "slowthermometer", "slow thermometer", SHAPE_LINE, NUMBERS_NONE, slow_thermometer, LOOK_BULB, 0xb9d0f7,
     "Digits never fall along a [blue ]thermometer from its bulb."},
    {"palindrome", "palindrome", "palindrome", SHAPE_LINE, NUMBERS_NONE, palindrome, LOOK_LINE, GREY,
     "A [grey ]line reads the same from either end."},
    {"between", "betweenline", "between line", SHAPE_LINE, NUMBERS_NONE, between_line, LOOK_ENDS, DARK_GREY,
     "The digits on a line between two [grey ]circles lie strictly between those in the circles."},
    {"doublearrow", "doublearrow", "double arrow", SHAPE_LINE, NUMBERS_NONE, double_arrow, LOOK_ENDS, 0xd9739f,
     "The digits on a line between two [pink ]circles have the same sum as those in the circles."},
    {"renban", "renban", "renban line", SHAPE_LINE, NUMBERS_NONE, renban, LOOK_LINE, 0xf0a8f0,
     "A [pink ]line holds consecutive digits, in any order."},
    {"nabner", "nabner", "nabner line", SHAPE_LINE, NUMBERS_NONE, nabner, LOOK_LINE, 0xe3dc7a,
     "No two digits on a [yellow ]line are equal or consecutive."},
    {"whispers", "whispers", "whispers line", SHAPE_LINE, NUMBERS_OPTIONAL, whispers, LOOK_LINE, 0x93e493,
     "Neighbours on a [green ]line differ by at least half the highest digit, or by at least the number on it."},
    {"regionsum", "regionsumline", "region-sum line", SHAPE_LINE, NUMBERS_NONE, region_sum_line, LOOK_LINE, 0x8fd8f7,
     "The borders of the boxes cut a [blue ]line into parts with equal sums."},
    {"entropic", "entropicline", "entropic line", SHAPE_LINE, NUMBERS_NONE, entropic_line, LOOK_LINE, 0xffc69e,
     "Any three cells in a row on a [peach ]line hold a low, a middle and a high digit."},
    {"modular", "modularline", "modular line", SHAPE_LINE, NUMBERS_NONE, modular_line, LOOK_LINE, 0x6fcfc4,
     "Any three cells in a row on a [teal ]line leave three different remainders by 3."},
    {"zipper", "zipperline", "zipper line", SHAPE_LINE, NUMBERS_NONE, zipper_line, LOOK_LINE, 0xcdb8ef,
     "Digits equally far from the middle of a [violet ]line have one sum, which a middle cell holds."},
    {"littlekiller", "littlekillersum", "little killer", SHAPE_DIAGONAL, NUMBERS_ONE, little_killer, LOOK_NUMBER, BLACK,
     "A number with an arrow is the sum of that diagonal."},
    {"sandwich", "sandwichsum", "sandwich sum", SHAPE_RIM, NUMBERS_ONE, sandwich, LOOK_NUMBER, BLACK,
     "A plain number outside is the sum of the digits between the lowest and the highest of its line."},
    {"xsum", "xsum", "X-sum", SHAPE_RIM, NUMBERS_ONE, x_sum, LOOK_NUMBER_IN_RING, BLACK,
     "A circled number outside is the sum of the first X digits of its line, where X is the first."},
    {"skyscraper", "skyscraper", "skyscraper clue", SHAPE_RIM, NUMBERS_ONE, skyscraper, LOOK_NUMBER_IN_SQUARE, BLACK,
     "A boxed number outside counts the digits of its line that exceed all before them."},
    {0},
};
/* clang-format on */
