#include "words.h"

#include <stdarg.h>
#include <stdio.h>

void rate_say(struct words *words, const char *format, ...)
{
    const size_t room = sizeof words->text - words->length;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(words->text + words->length, room, format, arguments);
    va_end(arguments);
    words->length += (size_t)length < room ? (size_t)length : room - 1;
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
