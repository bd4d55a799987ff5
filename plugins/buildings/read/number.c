/* Numbers are converted here because strtod takes ten times as long. */
#include <endian.h>
#include <math.h>

#include "../kernel/text.h"
#include "text.h"

enum {
    EXACT_POWERS = 23,      /* of ten, in a double */
    EXPONENT_LIMIT = 100000 /* far beyond where every number is zero or infinite */
};

typedef struct Decimal {
    uint64_t digits;
    int64_t exponent;
} Decimal;

static bool is_digit_at(const char *at, const char *end)
{
    return at < end && gr_is_digit(*at);
}

/* The digits among the eight bytes at `at`, up to the first that is none, with no branch on how
 * many they are. Returns that count. */
static inline unsigned take_eight_digits(const char *at, uint64_t *value)
{
    const uint64_t each_byte = UINT64_C(0x0101010101010101);
    uint64_t digits;
    memcpy(&digits, at, sizeof digits);
    digits = le64toh(digits) ^ '0' * each_byte;
    const uint64_t above_nine = (digits | (digits + (0x7f - 9) * each_byte)) & 0x80 * each_byte;
    const unsigned count = above_nine ? (unsigned)__builtin_ctzll(above_nine) / 8 : 8;

    /* Put zeros in front, and join neighbours into pairs, fours and one eight. */
    digits = count ? digits << (64 - 8 * count) : 0;
    digits = (digits * 10 + (digits >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
    digits = (digits * 100 + (digits >> 16)) & UINT64_C(0x0000ffff0000ffff);
    *value = (digits * 10000 + (digits >> 32)) & UINT32_MAX;
    return count;
}

/* Digits past the nineteenth are too small to matter, and count only for their place. */
static inline const char *scan_digits(const char *at, const char *end, bool is_fraction,
                                      Decimal *number)
{
    static const uint32_t shifts[] = {1,      10,      100,      1000,     10000,
                                      100000, 1000000, 10000000, 100000000};
    while (end - at >= 8 && number->digits < UINT64_C(100000000000)) {
        uint64_t value;
        const unsigned count = take_eight_digits(at, &value);
        number->digits = number->digits * shifts[count] + value;
        number->exponent -= is_fraction ? count : 0;
        at += count;
        if (count < 8)
            return at;
    }
    for (; is_digit_at(at, end); at++) {
        const bool fits = number->digits < UINT64_C(1000000000000000000);
        if (fits)
            number->digits = number->digits * 10 + (uint64_t)(*at - '0');
        number->exponent += !fits - is_fraction;
    }
    return at;
}

/* Fortran writes its exponents with a D. */
static inline const char *scan_exponent(const char *start, const char *end, Decimal *number)
{
    if (start == end || ((*start | ' ') != 'e' && (*start | ' ') != 'd'))
        return start;
    const char *at = start + 1;
    const bool is_negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+');
    if (!is_digit_at(at, end))
        return start;
    int64_t exponent = 0;
    for (; is_digit_at(at, end); at++)
        if (exponent < EXPONENT_LIMIT)
            exponent = exponent * 10 + (*at - '0');
    number->exponent += is_negative ? -exponent : exponent;
    return at;
}

static inline double value_of(Decimal number)
{
    static const double powers[EXACT_POWERS] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (number.digits == 0)
        return 0;
    if (number.exponent > 0 || number.exponent <= -EXACT_POWERS)
        return (double)(number.digits * powl(10, number.exponent));
    if (number.digits >> 53)
        return (double)((long double)number.digits / powers[-number.exponent]);
    return (double)(int64_t)number.digits / powers[-number.exponent];
}

/* NaN and infinity, also as Windows writes them: `nan(ind)`, `1.#QNAN0`, `1.#INF00e+000`. */
static bool take_special(gr_text *rest, double *value)
{
    static const char *const names[] = {"inf",       "1.#inf",  "1,#inf", "nan(ind)",
                                        "nan(snan)", "nan",     "1.#ind", "1,#ind",
                                        "1.#qnan",   "1,#qnan", "1.#snan"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        const size_t length = strlen(names[index]);
        if (rest->length >= length &&
            gr_text_is_word((gr_text){rest->bytes, length}, names[index])) {
            if (*gr_take_bytes(rest, length).bytes == '1')
                gr_take_any(rest, "0eE+");
            *value = strstr(names[index], "inf") ? INFINITY : NAN;
            return true;
        }
    }
    return false;
}

const char *number_scan(const char *text, const char *end, char comma, double *value,
                        bool *is_plain)
{
    const bool is_negative = text < end && *text == '-';
    const char *const start = text + (text < end && (*text == '-' || *text == '+'));
    Decimal number = {0};
    const char *const whole_end = scan_digits(start, end, false, &number);
    const char *at = whole_end;
    const bool has_mark = at < end && (*at == '.' || (*at == ',' && comma != ','));
    if (has_mark)
        at = scan_digits(at + 1, end, true, &number);

    gr_text rest = gr_text_between(start, end);
    if (at - start > has_mark && (at == end || *at != '#')) {
        at = scan_exponent(at, end, &number);
        *value = value_of(number) * (is_negative && number.digits ? -1 : 1);
    } else if (take_special(&rest, value)) {
        at = rest.bytes;
        *value = is_negative ? -*value : *value;
    } else {
        return text;
    }
    *is_plain &= at == whole_end;
    return at;
}

bool number_parse(gr_text word, double *value)
{
    bool is_plain = true;
    return word.length > 0 &&
           number_scan(word.bytes, gr_text_end(word), ' ', value, &is_plain) == gr_text_end(word);
}

gr_text next_word(gr_text *text, char comma)
{
    const char *start = text->bytes, *const end = gr_text_end(*text);
    while (start < end && is_separator(*start, comma))
        start++;
    const char *at = start;
    while (at < end && !is_separator(*at, comma))
        at++;
    *text = gr_text_from(*text, at);
    return (gr_text){start, (uint64_t)(at - start)};
}

uint64_t count_words(gr_text text, char comma)
{
    uint64_t left = UINT64_MAX;
    text_kernel_portable.pass_words(text.bytes, text.length, comma, &left);
    return UINT64_MAX - left;
}
