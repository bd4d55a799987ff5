#include "words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static bool make_room(struct words *words, size_t extra)
{
    if (words->length + extra <= words->capacity)
        return true;
    size_t capacity = 2 * (words->length + extra);
    char *text = realloc(words->text, capacity);
    if (!text)
        return false;
    words->text = text;
    words->capacity = capacity;
    return true;
}

void rate_say(struct words *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    if (words->is_out_of_memory || length < 0 || !make_room(words, (size_t)length + 1)) {
        words->is_out_of_memory = true;
        return;
    }
    va_start(arguments, format);
    (void)vsnprintf(words->text + words->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    words->length += (size_t)length;
}

static char *put(char *end, const char *text)
{
    while (*text)
        *end++ = *text++;
    *end = '\0';
    return end;
}

static char *put_number(char *end, int from_zero)
{
    return put(end, (char[]){(char)('1' + from_zero), '\0'});
}

/* What follows an item of a list, given the items that are still to come. */
static char *put_separator(char *end, cell_set rest, const char *conjunction)
{
    if (!rest)
        return end;
    if (has_several_cells(rest))
        return put(end, ", ");
    return put(put(put(end, " "), conjunction), " ");
}

static void put_numbers(char *end, unsigned numbers, const char *conjunction)
{
    *end = '\0';
    while (numbers) {
        end = put_number(end, take_bit(&numbers));
        end = put_separator(end, numbers, conjunction);
    }
}

struct phrase rate_name_cells(cell_set cells, const char *conjunction)
{
    struct phrase phrase = {{0}};
    for (char *end = phrase.text; cells;) {
        int cell = take_cell(&cells);
        end = put_number(put(end, "r"), cell / 9);
        end = put_number(put(end, "c"), cell % 9);
        end = put_separator(end, cells, conjunction);
    }
    return phrase;
}

struct phrase rate_name_digits(unsigned digits, const char *conjunction)
{
    struct phrase phrase;
    put_numbers(phrase.text, digits, conjunction);
    return phrase;
}

/* The houses are all of one kind, and only lines come several at a time. */
struct phrase rate_name_houses(unsigned houses)
{
    static const char nouns[3][7] = {"box", "column", "row"};
    int kind = first_bit(houses) / 9;
    unsigned numbers = houses >> (9 * kind);
    struct phrase phrase;
    char *end = put(put(phrase.text, nouns[kind]), count_of(numbers) > 1 ? "s " : " ");
    put_numbers(end, numbers, "and");
    return phrase;
}
