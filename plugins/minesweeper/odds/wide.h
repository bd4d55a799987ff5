/* Numbers from 0 up with a double's precision and an exponent that neither overflows nor
 * underflows, so a count is 0 only if there is nothing to count. */
#ifndef MINESWEEPER_ODDS_WIDE_H
#define MINESWEEPER_ODDS_WIDE_H

#include <stdint.h>

#define WIDE_BASE 0x1p256

/* digits * WIDE_BASE^scale, where 1 <= digits < WIDE_BASE, or digits is 0 and scale means nothing.
 * The base is so large that scales seldom differ, which keeps the branches predictable. */
typedef struct Wide {
    double digits;
    int64_t scale;
} Wide;

static inline Wide wide_carry(double digits, int64_t scale)
{
    return digits >= WIDE_BASE ? (Wide){digits / WIDE_BASE, scale + 1} : (Wide){digits, scale};
}

/* `value` must be finite, and not negative. */
static inline Wide wide_of(double value)
{
    Wide number = {value, 0};
    while (number.digits >= WIDE_BASE)
        number = wide_carry(number.digits, number.scale);
    while (number.digits < 1 && number.digits > 0)
        number = (Wide){number.digits * WIDE_BASE, number.scale - 1};
    return number;
}

static inline Wide wide_times(Wide a, Wide b)
{
    return wide_carry(a.digits * b.digits, a.scale + b.scale);
}

/* `b` must not be 0. */
static inline Wide wide_over(Wide a, Wide b)
{
    Wide quotient = wide_of(a.digits / b.digits);
    quotient.scale += a.scale - b.scale;
    return quotient;
}

static inline Wide wide_plus(Wide a, Wide b)
{
    if (a.scale == b.scale)
        return wide_carry(a.digits + b.digits, a.scale);
    if (a.digits == 0 || b.digits == 0)
        return a.digits == 0 ? b : a;
    const Wide large = a.scale > b.scale ? a : b;
    const Wide small = a.scale > b.scale ? b : a;
    if (large.scale - small.scale > 1)
        return large;
    return wide_carry(large.digits + small.digits / WIDE_BASE, large.scale);
}

/* The value, held within 2^-768 to 2^768 unless it is 0. */
static inline double wide_clamped(Wide number)
{
    if (number.digits == 0)
        return 0;
    if (number.scale < -3 || number.scale > 2)
        return number.scale < 0 ? 0x1p-768 : 0x1p768;
    for (; number.scale > 0; number.scale--)
        number.digits *= WIDE_BASE;
    for (; number.scale < 0; number.scale++)
        number.digits /= WIDE_BASE;
    return number.digits;
}

static inline double wide_ratio(Wide a, Wide b)
{
    return wide_clamped(wide_over(a, b));
}

#endif
