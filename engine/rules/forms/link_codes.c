#include "link_codes.h"

enum {
    NOT_SPELT = -1
};

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";

/* Takes a number of exactly `length` digits, or returns NOT_SPELT. */
static int32_t take_digits(gr_text *rest, int length, int32_t base)
{
    int32_t number = 0;
    for (int i = 0; i < length; i++) {
        const char *digit = memchr(digits, gr_next_character(*rest), (size_t)base);
        if (!digit)
            return NOT_SPELT;
        number = number * base + (int32_t)(digit - digits);
        gr_take_bytes(rest, 1);
    }
    return number;
}

static void put_digits(GString *out, int32_t number, int length, int32_t base)
{
    if (length > 1)
        put_digits(out, number / base, length - 1, base);
    g_string_append_c(out, digits[number % base]);
}

/* ---- One value. `take` returns it or NOT_SPELT, and may add the empty cells that follow it. ----
 */

/* A large hexadecimal number has a sign in front that tells its length and where it starts. */
static const struct {
    char sign;
    int length;
    int32_t offset, end;
} large[] = {{'-', 2, 0, 256},        {'+', 3, 0, 4096},     {'=', 3, 4096, 8192},
             {'@', 3, 8192, 12240},   {'%', 3, 8192, 12240}, {'*', 4, 12240, 77776},
             {'$', 5, 77776, 1126352}};

static int32_t take_hexadecimal(gr_text *rest, G_GNUC_UNUSED int32_t *empties)
{
    for (size_t i = 0; i < G_N_ELEMENTS(large); i++) {
        if (gr_take(rest, large[i].sign)) {
            const int32_t number = take_digits(rest, large[i].length, 16);
            return number < 0 ? NOT_SPELT : number + large[i].offset;
        }
    }
    return gr_take(rest, '.') ? GR_OPEN : take_digits(rest, 1, 16);
}

/* `put` returns how many of the `empties` that follow it has spelt too, or NOT_SPELT. */
static int32_t put_hexadecimal(GString *out, int32_t value, G_GNUC_UNUSED int32_t empties)
{
    if (value < 16) {
        g_string_append_c(out, value < 0 ? '.' : digits[value]);
        return 0;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(large); i++) {
        if (value < large[i].end) {
            g_string_append_c(out, large[i].sign);
            put_digits(out, value - large[i].offset, large[i].length, 16);
            return 0;
        }
    }
    return NOT_SPELT;
}

/* A digit is a number up to 4, plus 5 for each of up to two empty cells after it. */
static int32_t take_small(gr_text *rest, int32_t *empties)
{
    if (gr_take(rest, '.'))
        return GR_OPEN;
    const int32_t digit = take_digits(rest, 1, 15);
    *empties = digit / 5;
    return digit % 5;
}

static int32_t put_small(GString *out, int32_t value, int32_t empties)
{
    empties = value < 0 ? 0 : MIN(empties, 2);
    if (value > 4)
        return NOT_SPELT;
    g_string_append_c(out, value < 0 ? '.' : digits[value + 5 * empties]);
    return empties;
}

static int32_t take_decimal(gr_text *rest, G_GNUC_UNUSED int32_t *empties)
{
    return gr_take(rest, '.') ? GR_OPEN : take_digits(rest, 1, 10);
}

static int32_t put_decimal(GString *out, int32_t value, int32_t empties)
{
    return value > 9 ? NOT_SPELT : put_hexadecimal(out, value, empties);
}

static int32_t take_full(gr_text *rest, G_GNUC_UNUSED int32_t *empties)
{
    if (gr_take(rest, '.'))
        return GR_EMPTY;
    if (gr_take(rest, '@') || gr_take(rest, '%'))
        return GR_OPEN;
    return take_digits(rest, gr_take(rest, '-') ? 2 : 1, 36);
}

static int32_t put_full(GString *out, int32_t value, G_GNUC_UNUSED int32_t empties)
{
    if (value < 0 || value >= 36)
        g_string_append_c(out, value == GR_EMPTY ? '.' : value < 0 ? '@' : '-');
    if (value >= 0)
        put_digits(out, value, value < 36 ? 1 : 2, 36);
    return value < 36 * 36 ? 0 : NOT_SPELT;
}

/* A digit below 18 is a symbol and the empty cells after it. Any other is empty cells alone. */
static int32_t take_gap(gr_text *rest, int32_t *empties)
{
    const int32_t digit = take_digits(rest, 1, 36);
    *empties = digit % 18;
    return digit < 0 ? NOT_SPELT : digit < 18 ? 0 : GR_EMPTY;
}

static int32_t put_gap(GString *out, int32_t value, int32_t empties)
{
    empties = MIN(empties, 17);
    g_string_append_c(out, digits[empties + (value == GR_EMPTY ? 18 : 0)]);
    return value > 0 ? NOT_SPELT : empties;
}

/* The way comes first: 0 for none, then up, down, left and right; plus 5 before two digits. */
static int32_t take_arrow(gr_text *rest, G_GNUC_UNUSED int32_t *empties)
{
    if (gr_take(rest, '+'))
        return 0;
    const bool is_long = gr_take(rest, '-');
    const int32_t way = take_digits(rest, 1, is_long ? 5 : 10);
    if (way < 0)
        return NOT_SPELT;
    if (way < 5 && !is_long && gr_take(rest, '.'))
        return way * LINK_PAIR + 1;
    const int32_t number = take_digits(rest, is_long ? 3 : 1 + way / 5, 16);
    return number < 0 ? NOT_SPELT : way % 5 * LINK_PAIR + number + 2;
}

static int32_t put_arrow(GString *out, int32_t value, G_GNUC_UNUSED int32_t empties)
{
    const int32_t way = value / LINK_PAIR, number = value % LINK_PAIR - 2;
    if (number < -1)
        g_string_append_c(out, '+');
    else if (number < 0)
        g_string_append_printf(out, "%d.", way);
    else
        g_string_append_printf(out, "%s%d%x", number > 255 ? "-" : "",
                               number > 15 && number <= 255 ? way + 5 : way, (unsigned)number);
    return number < 4096 ? 0 : NOT_SPELT;
}

/* A sum's place in this is its value plus 1. */
static const char sum_digits[] = "-0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

static int32_t take_sum(gr_text *rest, G_GNUC_UNUSED int32_t *empties)
{
    const char *digit = memchr(sum_digits, gr_next_character(*rest), sizeof sum_digits - 1);
    gr_take_bytes(rest, digit != NULL);
    return digit ? (int32_t)(digit - sum_digits) : NOT_SPELT;
}

static int32_t put_sum(GString *out, int32_t value, G_GNUC_UNUSED int32_t empties)
{
    if (value >= (int32_t)sizeof sum_digits - 1)
        return NOT_SPELT;
    g_string_append_c(out, sum_digits[value]);
    return 0;
}

static int32_t take_sums(gr_text *rest, int32_t *empties)
{
    if (gr_take(rest, '.'))
        return 0;
    const int32_t down = take_sum(rest, empties);
    const int32_t across = down < 0 ? NOT_SPELT : take_sum(rest, empties);
    return across < 0 ? NOT_SPELT : across * LINK_PAIR + down;
}

static int32_t put_sums(GString *out, int32_t value, int32_t empties)
{
    if (!value) {
        g_string_append_c(out, '.');
        return 0;
    }
    const int32_t down = put_sum(out, value % LINK_PAIR, empties);
    return down == NOT_SPELT ? NOT_SPELT : put_sum(out, value / LINK_PAIR, empties);
}

/* ---- Rows of values ---- */

typedef struct Code {
    int32_t (*take)(gr_text *rest, int32_t *empties);
    int32_t (*put)(GString *out, int32_t value, int32_t empties);
    char one_empty;     /* the letters from this one to `z` count empty cells; 0 if none do */
    int32_t base, pack; /* in place of all that: `pack` values below `base` share one digit */
} Code;

static const Code codes[] = {
    [GR_CODE_NUMBERS] = {.take = take_hexadecimal, .put = put_hexadecimal, .one_empty = 'g'},
    [GR_CODE_SMALL] = {.take = take_small, .put = put_small, .one_empty = 'g'},
    [GR_CODE_DIGITS] = {.take = take_decimal, .put = put_decimal, .one_empty = 'a'},
    [GR_CODE_FULL] = {.take = take_full, .put = put_full},
    [GR_CODE_SYMBOLS] = {.base = 3, .pack = 3},
    [GR_CODE_GAPS] = {.take = take_gap, .put = put_gap},
    [LINK_CODE_BITS] = {.base = 2, .pack = 5},
    [LINK_CODE_ARROWS] = {.take = take_arrow, .put = put_arrow, .one_empty = 'a'},
    [LINK_CODE_SUMS] = {.take = take_sums, .put = put_sums, .one_empty = 'k'},
    [LINK_CODE_SUM] = {.take = take_sum, .put = put_sum},
};

/* What the first value of a packed digit counts for. */
static int32_t first_weight(const Code *code)
{
    int32_t weight = 1;
    for (int32_t i = 1; i < code->pack; i++)
        weight *= code->base;
    return weight;
}

static bool unpack(const Code *code, gr_text *rest, int32_t *values, const char **places,
                   int32_t count)
{
    for (int32_t i = 0; i < count;) {
        const int32_t digit = take_digits(rest, 1, first_weight(code) * code->base);
        if (digit < 0)
            return false;
        for (int32_t weight = first_weight(code); weight && i < count; weight /= code->base, i++) {
            values[i] = digit / weight % code->base ? digit / weight % code->base - 1 : GR_EMPTY;
            places[i] = rest->bytes - 1;
        }
    }
    return true;
}

static bool pack(const Code *code, GString *out, const int32_t *values, int32_t count)
{
    for (int32_t i = 0; i < count;) {
        int32_t digit = 0;
        for (int32_t weight = first_weight(code); weight && i < count; weight /= code->base, i++) {
            if (values[i] + 1 >= code->base)
                return false;
            digit += values[i] == GR_EMPTY ? 0 : (values[i] + 1) * weight;
        }
        g_string_append_c(out, digits[digit]);
    }
    return true;
}

bool link_decode(int32_t code, gr_text *rest, int32_t *values, const char **places, int32_t count)
{
    const Code *spelling = &codes[code];
    if (spelling->pack)
        return unpack(spelling, rest, values, places, count);
    for (int32_t i = 0; i < count;) {
        const char *place = rest->bytes;
        const char next = gr_next_character(*rest);
        int32_t value = GR_EMPTY, empties = 0;
        if (spelling->one_empty && next >= spelling->one_empty && next <= 'z')
            empties = *gr_take_bytes(rest, 1).bytes - spelling->one_empty;
        else if ((value = spelling->take(rest, &empties)) == NOT_SPELT)
            return false;
        for (; empties-- >= 0 && i < count; i++, value = GR_EMPTY) {
            values[i] = value;
            places[i] = place;
        }
    }
    return true;
}

bool link_encode(int32_t code, GString *out, const int32_t *values, int32_t count)
{
    enum {
        LONGEST_RUN = 26
    };
    const Code *spelling = &codes[code];
    if (spelling->pack)
        return pack(spelling, out, values, count);
    for (int32_t i = 0; i < count; i++) {
        int32_t empties = 0;
        while (empties < LONGEST_RUN && i + empties + 1 < count &&
               values[i + empties + 1] == GR_EMPTY)
            empties++;
        if (values[i] == GR_EMPTY && spelling->one_empty) {
            empties = MIN(empties, 'z' - spelling->one_empty);
            g_string_append_c(out, (char)(spelling->one_empty + empties));
        } else {
            /* pzprjs takes the cells past the last for empty ones when it spells a small number. */
            const bool is_last = code == GR_CODE_SMALL && i + empties + 1 == count;
            empties = spelling->put(out, values[i], is_last ? LONGEST_RUN : empties);
        }
        if (empties == NOT_SPELT)
            return false;
        i += empties;
    }
    return true;
}
