/* Pointing and claiming: within one house, a digit is confined to where a second house crosses it,
 * so it leaves the rest of the second. The direct forms go on to the hidden single that results. */
#include "pattern.h"

/* Places within a house. A third of a line lies in one box, and a third of a box in one row. */
enum {
    FIRST_THIRD = 0007,
    FIRST_BOX_COLUMN = 0111,
};

/* The four ways for one house to cross another, pointing before claiming. */
static const struct crossing {
    int first_base;
    enum house_kind cover;
} crossings[] = {
    {FIRST_BOX, IN_COLUMN},
    {FIRST_BOX, IN_ROW},
    {FIRST_COLUMN, IN_BOX},
    {FIRST_ROW, IN_BOX},
};

static bool is_confined(unsigned places, enum house_kind cover)
{
    unsigned first = cover == IN_COLUMN ? FIRST_BOX_COLUMN : FIRST_THIRD;
    int shift = cover == IN_COLUMN ? 1 : 3;
    int parts = ((places & first) != 0) + ((places & first << shift) != 0) +
                ((places & first << 2 * shift) != 0);
    return (parts == 1) & (count_of(places) > 1);
}

static bool visit_intersection(const struct board *board, int base, enum house_kind cover_kind,
                               int digit, pattern_visitor *visit, void *context)
{
    cell_set cells = board->cells_with[digit] & rate_house_cells[base];
    int cover = rate_address[first_cell(cells)].house[cover_kind];
    cell_set victims = board->cells_with[digit] & rate_house_cells[cover] & ~cells;
    if (!victims)
        return false;
    struct pattern pattern = {
        .kind = PATTERN_COVER,
        .bases = 1U << base,
        .covers = 1U << cover,
        .subject = {cells, 1U << digit},
        .absent = {rate_house_cells[base] & ~rate_house_cells[cover], 1U << digit},
        .ruled_out = {victims, 1U << digit},
    };
    return visit(&pattern, context);
}

bool rate_list_intersections(const struct board *board, int size, pattern_visitor *visit,
                             void *context)
{
    (void)size;
    for (const struct crossing *way = crossings; way < crossings + 4; way++)
        for (int digit = 0; digit < 9; digit++) {
            if (!board->cells_with[digit])
                continue;
            for (int base = way->first_base; base < way->first_base + 9; base++)
                if (is_confined(board->places[base][digit], way->cover) &&
                    visit_intersection(board, base, way->cover, digit, visit, context))
                    return true;
        }
    return false;
}

static bool is_pointing(const struct pattern *pattern)
{
    return (pattern->bases & BOX_HOUSES) != 0;
}

bool rate_find_intersection(struct work *work, int variant)
{
    struct pattern pattern;
    if (!rate_first_pattern(&work->board, rate_list_intersections, variant, &pattern))
        return false;
    if (is_pointing(&pattern))
        rate_deduce_pattern(work, &pattern, 26, "pointing");
    else
        rate_deduce_pattern(work, &pattern, 28, "claiming");
    return true;
}

/* Looks for the single in the houses that run beside the base. */
static bool place_resulting_single(const struct pattern *pattern, void *context)
{
    struct work *work = context;
    int digit = first_bit(pattern->subject.digits);
    unsigned parallel = (unsigned)ALL_NINE << (first_bit(pattern->bases) / 9 * 9);
    for (cell_set victims = pattern->ruled_out.cells; victims;) {
        int house = first_bit(rate_address[take_cell(&victims)].houses & parallel);
        cell_set left =
            work->board.cells_with[digit] & rate_house_cells[house] & ~pattern->ruled_out.cells;
        if (!has_one_cell(left))
            continue;
        if (is_pointing(pattern))
            deduce_placement(work, 17, "direct pointing", first_cell(left), digit);
        else
            deduce_placement(work, 19, "direct claiming", first_cell(left), digit);
        if (work->words) {
            rate_say_pattern(work->words, pattern);
            rate_say(work->words, ", which leaves %s as the only place for %s in %s", CELLS(left),
                     DIGIT(digit), HOUSE(house));
        }
        return true;
    }
    return false;
}

bool rate_find_direct_intersection(struct work *work, int variant)
{
    return rate_list_intersections(&work->board, variant, place_resulting_single, work);
}
