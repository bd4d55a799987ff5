/* Pointing and claiming: within one house, a digit is confined to where a second house crosses it,
 * so it leaves the rest of the second. The direct forms go on to the hidden single that results. */
#include "pattern.h"

/* A segment is the three cells that a box shares with a line, and is known by its first cell. All
 * the segments of a digit are examined at once, by shifting its set of cells. */
struct segments {
    cell_set pointing; /* the digit is nowhere else in the box, but elsewhere in the line */
    cell_set claiming; /* the reverse */
};

/* Of the threes that start at `firsts` and lie `stride` apart, those that hold several `marks`. */
static inline cell_set crowded_threes(cell_set marks, cell_set firsts, int stride)
{
    cell_set second = marks >> stride;
    cell_set third = marks >> 2 * stride;
    cell_set crowded = firsts & ((marks & (second | third)) | (second & third));
    return crowded | crowded << stride | crowded << 2 * stride;
}

/* `along` leads to the next cell of a line, and `across` to the next line. */
static inline struct segments find_segments(cell_set cells, cell_set line_starts, int along,
                                            int across)
{
    const cell_set band_corners = 1 | (cell_set)1 << 3 * across | (cell_set)1 << 6 * across;
    cell_set box_corners = band_corners | band_corners << 3 * along | band_corners << 6 * along;
    cell_set starts = line_starts | line_starts << 3 * along | line_starts << 6 * along;
    cell_set occupied = starts & (cells | cells >> along | cells >> 2 * along);
    cell_set shares_line = crowded_threes(occupied, line_starts, 3 * along);
    cell_set shares_box = crowded_threes(occupied, box_corners, across);
    return (struct segments){occupied & shares_line & ~shares_box,
                             occupied & shares_box & ~shares_line};
}

static bool visit_segments(const struct board *board, const cell_set segments[9],
                           enum house_kind base_kind, enum house_kind cover_kind,
                           pattern_visitor *visit, void *context)
{
    for (int digit = 0; digit < 9; digit++)
        for (cell_set rest = segments[digit]; rest;) {
            const uint8_t *houses = rate_address[take_cell(&rest)].house;
            cell_set base = rate_house_cells[houses[base_kind]];
            cell_set cover = rate_house_cells[houses[cover_kind]];
            struct pattern pattern = {
                .kind = PATTERN_COVER,
                .bases = 1U << houses[base_kind],
                .covers = 1U << houses[cover_kind],
                .subject = {board->cells_with[digit] & base, 1U << digit},
                .absent = {base & ~cover, 1U << digit},
                .ruled_out = {board->cells_with[digit] & cover & ~base, 1U << digit},
            };
            if (visit(&pattern, context))
                return true;
        }
    return false;
}

bool rate_list_intersections(const struct board *board, int size, pattern_visitor *visit,
                             void *context)
{
    (void)size;
    cell_set pointing[2][9];
    cell_set claiming[2][9];
    for (int digit = 0; digit < 9; digit++) {
        struct segments in_columns = find_segments(board->cells_with[digit], TOP_ROW, 9, 1);
        struct segments in_rows = find_segments(board->cells_with[digit], LEFT_COLUMN, 1, 9);
        pointing[0][digit] = in_columns.pointing;
        pointing[1][digit] = in_rows.pointing;
        claiming[0][digit] = in_columns.claiming;
        claiming[1][digit] = in_rows.claiming;
    }
    return visit_segments(board, pointing[0], IN_BOX, IN_COLUMN, visit, context) ||
           visit_segments(board, pointing[1], IN_BOX, IN_ROW, visit, context) ||
           visit_segments(board, claiming[0], IN_COLUMN, IN_BOX, visit, context) ||
           visit_segments(board, claiming[1], IN_ROW, IN_BOX, visit, context);
}

static bool is_pointing(const struct pattern *pattern)
{
    return (pattern->bases & BOX_HOUSES) != 0;
}

bool rate_find_intersection(struct solver *solver, int variant)
{
    struct pattern pattern;
    if (!rate_first_pattern(&solver->board, rate_list_intersections, variant, &pattern))
        return false;
    if (is_pointing(&pattern))
        rate_deduce_pattern(solver, &pattern, 26, "pointing");
    else
        rate_deduce_pattern(solver, &pattern, 28, "claiming");
    return true;
}

/* Looks for the single in the houses that run beside the base. */
static bool place_resulting_single(const struct pattern *pattern, void *context)
{
    struct solver *solver = context;
    int digit = first_bit(pattern->subject.digits);
    unsigned parallel = (unsigned)ALL_NINE << (first_bit(pattern->bases) / 9 * 9);
    for (cell_set targets = pattern->ruled_out.cells; targets;) {
        int house = first_bit(rate_address[take_cell(&targets)].houses & parallel);
        cell_set left =
            solver->board.cells_with[digit] & rate_house_cells[house] & ~pattern->ruled_out.cells;
        if (!has_one_cell(left))
            continue;
        if (is_pointing(pattern))
            deduce_placement(solver, 17, "direct pointing", first_cell(left), digit);
        else
            deduce_placement(solver, 19, "direct claiming", first_cell(left), digit);
        if (solver->words) {
            solver->words->houses = 1U << house;
            rate_say_pattern(solver->words, pattern);
            rate_say(solver->words, ", which leaves %s as the only place for %s in %s", CELLS(left),
                     DIGIT(digit), HOUSE(house));
        }
        return true;
    }
    return false;
}

bool rate_find_direct_intersection(struct solver *solver, int variant)
{
    return rate_list_intersections(&solver->board, variant, place_resulting_single, solver);
}
