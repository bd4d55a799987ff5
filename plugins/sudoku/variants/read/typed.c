#include "typed.h"

#include <stdlib.h>

#define SPACES " \t,"

struct rule_line {
    gr_text word;
    struct clue clue; /* its kind is NULL if the word is not known */
    int32_t places[CLUE_MOST_CELLS];
};

static bool is_in_word(char character)
{
    return gr_is_letter(character) || character == '-' || character == '+' || character == '_';
}

static bool is_at_end(gr_text rest)
{
    return !rest.length || gr_text_starts_with(rest, "#") || gr_text_starts_with(rest, "//");
}

/* Reads a word, numbers and then places. False if the line has anything else. */
static bool split(gr_text rest, struct rule_line *line)
{
    struct clue *clue = &line->clue;
    line->word = gr_take_while(&rest, is_in_word);
    *clue = (struct clue){.kind = kind_find(line->word), .cells = {line->places, 0}};
    while (gr_take_any(&rest, SPACES).length && !is_at_end(rest)) {
        int64_t number = 0;
        const int place = gr_next_character(rest) == 'r' ? draft_take_place(&rest) : -1;
        if (place >= 0 && clue->cells.count < CLUE_MOST_CELLS)
            gr_add(&clue->cells, place);
        else if (!clue->cells.count && clue->number_count < CLUE_MOST_NUMBERS &&
                 gr_take_number(&rest, DRAFT_MOST_NUMBER, &number))
            clue->numbers[clue->number_count++] = (int)number;
        else
            return false;
    }
    return is_at_end(rest);
}

static bool is_well_formed(const struct clue *clue)
{
    static const int fewest_cells[] = {
        [SHAPE_CELL] = 1,   [SHAPE_GROUP] = 1, [SHAPE_LINE] = 2, [SHAPE_PAIR] = 2,
        [SHAPE_CORNER] = 4, [SHAPE_TWINS] = 2, [SHAPE_RIM] = 1,  [SHAPE_DIAGONAL] = 1};
    static const int most_numbers[] = {
        [NUMBERS_OPTIONAL] = 1, [NUMBERS_ONE] = 1, [NUMBERS_DIGITS] = CLUE_MOST_NUMBERS};
    const struct kind *kind = clue->kind;
    const int cells = clue->cells.count;
    return cells >= fewest_cells[kind->shape] && (kind->shape != SHAPE_GRID || !cells) &&
           (kind->shape != SHAPE_TWINS || cells % 2 == 0) &&
           clue->number_count <= most_numbers[kind->numbers] &&
           (clue->number_count || kind->numbers <= NUMBERS_OPTIONAL);
}

bool typed_is_rule(gr_text text)
{
    struct rule_line line;
    if (!gr_is_lower(gr_next_character(text)) || !split(text, &line))
        return false;
    for (uint64_t i = 0; i < line.word.length; i++)
        if (gr_is_upper(line.word.bytes[i]))
            return false;
    /* The key `xv` leaves open which of the two it is. */
    if (line.clue.kind)
        return is_well_formed(&line.clue) && !(clue_is(&line.clue, KIND_X) && line.word.length > 1);
    return kind_is_missing(line.word) && (line.clue.cells.count || !line.clue.number_count);
}

/* Two cells make a near miss, and so does a variant's name of one or two words. An everyday word
 * needs a cell beside it, or else no other word but `sudoku`. */
bool typed_is_near_miss(gr_text rest)
{
    int cells = 0;
    bool has_everyday_name = false;
    bool has_other_word = false;
    for (const char *previous = NULL; rest.length;) {
        if (!gr_is_letter(*rest.bytes)) {
            gr_take_bytes(&rest, 1);
        } else if (draft_take_place(&rest) >= 0) {
            cells++;
        } else {
            const gr_text word = gr_take_while(&rest, gr_is_letter);
            const bool is_name = kind_is_suggested(word);
            if ((is_name && !kind_is_everyday_word(word)) ||
                (previous && kind_is_suggested(gr_text_between(previous, rest.bytes))))
                return true;
            has_everyday_name |= is_name;
            has_other_word |= !is_name && word.length > 1 && !gr_text_is_word(word, "sudoku");
            previous = word.bytes;
        }
    }
    return cells > 1 || (has_everyday_name && (cells || !has_other_word));
}

void typed_read(struct draft *draft, gr_text text, const char *at)
{
    struct rule_line line;
    split(text, &line);
    line.clue.at = at;
    if (!line.clue.kind) {
        draft_fail(draft, at, "the rule '%.*s' is not implemented", gr_text_shown(line.word),
                   line.word.bytes);
        return;
    }
    draft_add(draft, &line.clue);
    /* A pill's shaft may leave from any of its cells. */
    const int first = clue_is(&line.clue, KIND_PILL) ? line.clue.numbers[0] + 1 : 1;
    for (int i = first; line.clue.kind->shape == SHAPE_LINE && i < line.clue.cells.count; i++)
        if (abs(line.places[i] / DRAFT_ROW - line.places[i - 1] / DRAFT_ROW) > 1 ||
            abs(line.places[i] % DRAFT_ROW - line.places[i - 1] % DRAFT_ROW) > 1) {
            gr_warn(draft->task, at, "this %s jumps; the cells in between are not part of it",
                    line.clue.kind->name);
            return;
        }
}
