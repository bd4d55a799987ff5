/* Text is read in the first of four ways that fits:
 *
 *     fields       4,8,,2   or   | 4 | 8 |   | 2 |     a cell a field, which may be blank
 *     columns      | 4 8   | 2   3 | 6 9 7 |           a 9x9's row, with a space for empty
 *     numbers      12 . 3 16 ...                       a cell a word, from nine words on
 *     characters   48. 2.3 | 697                       a cell a character
 */
#include "cells.h"

enum {
    FEWEST_FIELDS = RULES_MIN_SIDE,
    FEWEST_NUMBERS = CLASSIC_SIDE
};

uint8_t cells_code(char character)
{
    if (gr_is_digit(character))
        return (uint8_t)(character - '0');
    if (character >= 'A' && character <= 'P')
        return (uint8_t)(character - 'A' + 10);
    if (character >= 'a' && character <= 'p')
        return (uint8_t)(character - 'a' + 10);
    return character == '.' || gr_is_one_of(character, "-_*?xX") ? CELL_MARK : CELL_FOREIGN;
}

bool cells_are_parted_by(char character)
{
    return character == ' ' ||
           (!is_digit_or_dot(character) && !gr_is_letter(character) &&
            (gr_is_separator(character) || gr_is_one_of(character, "!/'[]{}()")));
}

static bool is_in_word(char character)
{
    return !cells_are_parted_by(character);
}

/* Takes the next run of characters between separators off the front of `rest`. */
static gr_text next_word(gr_text *rest)
{
    gr_take_while(rest, cells_are_parted_by);
    return gr_take_while(rest, is_in_word);
}

static void add(struct cells *cells, uint8_t code, const char *at)
{
    struct summary *summary = &cells->summary;
    if (summary->count < RULES_MAX_CELLS) {
        cells->code[summary->count] = code;
        cells->at[summary->count] = at;
    }
    summary->count++;
    if (code == CELL_BLANK) {
        summary->blanks_before += summary->filled == 0;
        summary->blanks_after++;
        return;
    }
    summary->filled++;
    summary->blanks_after = 0;
    if (code == CELL_FOREIGN)
        summary->foreign++;
    else if (code == CELL_MARK)
        summary->marks++;
    else if (gr_is_digit(*at))
        summary->digits++;
    else
        summary->letters++;
    if (code < CELL_MARK && code > summary->greatest)
        summary->greatest = code;
    if ((code == CELL_MARK || code == 0) && !summary->mark)
        summary->mark = *at;
}

/* Adds a word that is one cell: `7`, `B`, `12`, `..` or `-1`. False if it is none of these. */
static bool add_word(struct cells *cells, gr_text word)
{
    const char *at = word.bytes;
    const uint8_t first = cells_code(at[0]);
    if (word.length == 1 || (word.length == 2 && first == CELL_MARK && at[1] == at[0])) {
        add(cells, first, at);
        return true;
    }
    if (gr_text_equals(word, "-1")) {
        add(cells, CELL_MARK, at);
        cells->summary.digits++; /* so that a row of them is not taken for a drawn line */
        cells->summary.has_minus_one = true;
        return true;
    }
    if (word.length != 2 || !gr_is_digit(at[0]) || !gr_is_digit(at[1]))
        return false;
    add(cells, (uint8_t)(10 * first + cells_code(at[1])), at);
    cells->summary.has_numbers = true;
    return true;
}

static bool add_field(struct cells *cells, gr_text field)
{
    const char *start = field.bytes;
    gr_text word = next_word(&field);
    if (word.length == 0) {
        add(cells, CELL_BLANK, start);
        return true;
    }
    /* Tools that keep a column with gaps as floating point write 7 as `7.0`. */
    if (word.length >= 3 && gr_is_digit(gr_text_end(word)[-3]) &&
        memcmp(gr_text_end(word) - 2, ".0", 2) == 0)
        word.length -= 2;
    return add_word(cells, word) && next_word(&field).length == 0;
}

void cells_add_field(struct cells *cells, gr_text field)
{
    const struct summary before = cells->summary;
    if (add_field(cells, field))
        return;
    cells->summary = before;
    add(cells, CELL_FOREIGN, field.bytes);
}

static bool split_fields(gr_text text, char delimiter, struct cells *cells)
{
    const char *end = gr_text_end(text);
    cells->summary = (struct summary){.delimiter = delimiter};
    for (const char *start = text.bytes;;) {
        const char *stop = memchr(start, delimiter, (size_t)(end - start));
        const gr_text field = gr_text_between(start, stop ? stop : end);
        /* Bars also frame a table, and are doubled between its boxes. */
        gr_text rest = field;
        const bool is_frame = delimiter == '|' && next_word(&rest).length == 0 &&
                              (start == text.bytes || !stop || field.length == 0);
        if (!is_frame && !add_field(cells, field))
            return false;
        if (!stop)
            break;
        start = stop + 1;
    }
    return cells->summary.count >= (cells->summary.has_numbers ? FEWEST_NUMBERS : FEWEST_FIELDS);
}

/* The bars around the middle box: the only two, or the inner two of four. */
static bool find_middle_box(gr_text text, ptrdiff_t *left, ptrdiff_t *right)
{
    ptrdiff_t bars[4];
    int count = 0;
    for (ptrdiff_t column = 0; column < (ptrdiff_t)text.length; column++) {
        if (text.bytes[column] != '|' && text.bytes[column] != '!')
            continue;
        if (count == 4)
            return false;
        bars[count++] = column;
    }
    if (count != 2 && count != 4)
        return false;
    *left = bars[count / 2 - 1];
    *right = bars[count / 2];
    return count == 2 || (*left - bars[0] == *right - *left && bars[3] - *right == *right - *left);
}

/* A box and one bar are four columns, of any width. Each digit must stand in a cell's column. */
static bool split_columns(gr_text text, struct cells *cells)
{
    ptrdiff_t left;
    ptrdiff_t right;
    if (!find_middle_box(text, &left, &right) || (right - left) % 4 != 0)
        return false;
    const ptrdiff_t pitch = (right - left) / 4;
    if (left < 3 * pitch)
        return false;
    int digits = 0;
    for (const char *at = text.bytes; at < gr_text_end(text); at++) {
        if (*at >= '1' && *at <= '9')
            digits++;
        else if (!gr_is_one_of(*at, " |!"))
            return false;
    }
    cells->summary = (struct summary){.delimiter = '|'};
    for (int cell = 0; cell < CLASSIC_SIDE; cell++) {
        const ptrdiff_t column = left + pitch * (cell + cell / 3 - 3);
        if (column < (ptrdiff_t)text.length && gr_is_digit(text.bytes[column]))
            add(cells, cells_code(text.bytes[column]), text.bytes + column);
        else
            add(cells, CELL_BLANK, text.bytes);
    }
    return cells->summary.filled == digits && digits < CLASSIC_SIDE;
}

static bool split_numbers(gr_text text, struct cells *cells)
{
    cells->summary = (struct summary){0};
    for (gr_text word = next_word(&text); word.length; word = next_word(&text))
        if (!add_word(cells, word))
            return false;
    const struct summary *summary = &cells->summary;
    return summary->count >=
           (summary->has_minus_one && !summary->has_numbers ? FEWEST_FIELDS : FEWEST_NUMBERS);
}

static void split_characters(gr_text text, struct cells *cells)
{
    cells->summary = (struct summary){0};
    uint64_t group_length = 0;
    for (gr_text word = next_word(&text); word.length; word = next_word(&text)) {
        cells->summary.is_ragged |= group_length && word.length != group_length;
        group_length = word.length;
        for (const char *at = word.bytes; at < gr_text_end(word); at++)
            if ((*at & 0xc0) != 0x80) /* one cell for all the bytes of a UTF-8 character */
                add(cells, cells_code(*at), at);
    }
}

void cells_split(gr_text text, struct cells *cells)
{
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++)
        if (memchr(text.bytes, *delimiter, text.length) && split_fields(text, *delimiter, cells))
            return;
    if (!split_columns(text, cells) && !split_numbers(text, cells))
        split_characters(text, cells);
}
