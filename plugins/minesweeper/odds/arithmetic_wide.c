/* Counting on wide numbers, which fit any frontier. */
#include "wide.h"

#include <stdbool.h>

#define ARITHMETIC arithmetic_wide
enum {
    STEPS = 2,
    MANY_REGIONS = 256
};
typedef Wide number;

static inline number of(double value)
{
    return wide_of(value);
}

static inline number plus(number a, number b)
{
    return wide_plus(a, b);
}

static inline number times(number a, number b)
{
    return wide_times(a, b);
}

static inline double ratio(number a, number b)
{
    return wide_ratio(a, b);
}

static inline bool is_zero(number a)
{
    return a.digits == 0;
}

static inline Wide widened(number a)
{
    return a;
}

#include "arithmetic.inc"
