/* Numbers from 0 up with a double's precision and an exponent that neither overflows nor
 * underflows, so a count is 0 only if there is nothing to count. */
#ifndef MINESWEEPER_ODDS_VAST_H
#define MINESWEEPER_ODDS_VAST_H

#include <stdint.h>

#define VAST_BASE 0x1p256

/* digits * VAST_BASE^scale, where 1 <= digits < VAST_BASE, or digits is 0 and scale means nothing.
 * The base is so large that scales seldom differ, which keeps the branches predictable. */
struct vast {
    double digits;
    int64_t scale;
};

static inline struct vast vast_carry(double digits, int64_t scale)
{
    return digits >= VAST_BASE ? (struct vast){digits / VAST_BASE, scale + 1}
                               : (struct vast){digits, scale};
}

/* `value` must be finite, and not negative. */
static inline struct vast vast_of(double value)
{
    struct vast number = {value, 0};
    while (number.digits >= VAST_BASE)
        number = vast_carry(number.digits, number.scale);
    while (number.digits < 1 && number.digits > 0)
        number = (struct vast){number.digits * VAST_BASE, number.scale - 1};
    return number;
}

static inline struct vast vast_times(struct vast a, struct vast b)
{
    return vast_carry(a.digits * b.digits, a.scale + b.scale);
}

/* `b` must not be 0. */
static inline struct vast vast_over(struct vast a, struct vast b)
{
    struct vast quotient = vast_of(a.digits / b.digits);
    quotient.scale += a.scale - b.scale;
    return quotient;
}

static inline struct vast vast_plus(struct vast a, struct vast b)
{
    if (a.scale == b.scale)
        return vast_carry(a.digits + b.digits, a.scale);
    if (a.digits == 0 || b.digits == 0)
        return a.digits == 0 ? b : a;
    const struct vast large = a.scale > b.scale ? a : b;
    const struct vast small = a.scale > b.scale ? b : a;
    if (large.scale - small.scale > 1)
        return large;
    return vast_carry(large.digits + small.digits / VAST_BASE, large.scale);
}

/* The value, held within 2^-768 to 2^768 unless it is 0. */
static inline double vast_clamped(struct vast number)
{
    if (number.digits == 0)
        return 0;
    if (number.scale < -3 || number.scale > 2)
        return number.scale < 0 ? 0x1p-768 : 0x1p768;
    for (; number.scale > 0; number.scale--)
        number.digits *= VAST_BASE;
    for (; number.scale < 0; number.scale++)
        number.digits /= VAST_BASE;
    return number.digits;
}

static inline double vast_ratio(struct vast a, struct vast b)
{
    return vast_clamped(vast_over(a, b));
}

#endif
