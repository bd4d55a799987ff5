#include "number.h"

#include <float.h>
#include <stdlib.h>

enum {
    MOST_INTEGER_DIGITS = 20,
    MOST_DECIMALS = 40
};

/* Each is exact in a double, as is every integer below the last. */
static const double powers_of_ten[DBL_DIG + 1] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                  1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

/* Writes `digits` with a point before the last `decimals` of them. */
static inline void append_digits(Buffer *out, bool negative, uint64_t digits, int decimals)
{
    enum {
        ROOM = MOST_INTEGER_DIGITS + sizeof "-0."
    };
    char text[2 * ROOM];
    char *start = text + ROOM;
    negative &= digits != 0;
    for (int place = 0; place < decimals; place++, digits /= 10)
        *--start = (char)('0' + digits % 10);
    if (decimals)
        *--start = '.';
    do {
        *--start = (char)('0' + digits % 10);
    } while (digits /= 10);
    if (negative)
        *--start = '-';

    /* The compiler inlines a copy of a fixed length, so the whole room is copied. */
    char *room = buffer_reserve(out, ROOM);
    if (room) {
        memcpy(room, start, ROOM);
        out->length += (size_t)(text + ROOM - start);
    }
}

void number_append_integer(Buffer *out, int64_t value)
{
    append_digits(out, value < 0, value < 0 ? -(uint64_t)value : (uint64_t)value, 0);
}

static void append_printed(Buffer *out, double value, int decimals)
{
    char text[DBL_MAX_10_EXP + MOST_DECIMALS + sizeof "-1."];
    g_snprintf(text, sizeof text, "%.*f", decimals, value);
    const bool is_zero = strspn(text, "-0.") == strlen(text);
    buffer_append_string(out, text + (is_zero && *text == '-'));
}

/* Scaling errs by half a unit in the last place at most, so it rounds as the exact value does
 * unless it comes that close to a tie. */
static void append_rounded(Buffer *out, double value, int decimals)
{
    const double scaled = decimals <= DBL_DIG ? ABS(value) * powers_of_ten[decimals] : DBL_MAX;
    if (scaled < powers_of_ten[DBL_DIG]) {
        const uint64_t whole = (uint64_t)scaled;
        const double past_tie = scaled - (double)whole - 0.5;
        if (ABS(past_tie) > scaled * DBL_EPSILON) {
            append_digits(out, value < 0, whole + (past_tie > 0), decimals);
            return;
        }
    }
    append_printed(out, value, MIN(decimals, MOST_DECIMALS));
}

/* Writes the value if 15 digits read back as it. Dividing two exact doubles rounds as strtod does,
 * so the division is the test. */
static bool append_short(Buffer *out, double value)
{
    const double size = ABS(value);
    int decimals = DBL_DIG;
    while (decimals >= 0 && size * powers_of_ten[decimals] >= powers_of_ten[DBL_DIG])
        decimals--;
    if (decimals < 0)
        return false;
    uint64_t digits = (uint64_t)(size * powers_of_ten[decimals] + 0.5);
    if ((double)digits / powers_of_ten[decimals] != size)
        return false;
    for (; decimals && digits % 10 == 0; decimals--)
        digits /= 10;
    append_digits(out, value < 0, digits, decimals);
    return true;
}

static void append_exact(Buffer *out, double value)
{
    char text[sizeof "-1.7976931348623157e+308"];
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        g_snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    buffer_append_string(out, text);
}

void number_append_real(Buffer *out, double value, int decimals)
{
    if (decimals >= 0)
        append_rounded(out, value, decimals);
    else if (!append_short(out, value))
        append_exact(out, value);
}
