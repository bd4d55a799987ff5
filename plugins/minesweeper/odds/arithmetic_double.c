/* Counting on doubles, for a frontier whose counts are sure to fit them. */
#include "wide.h"

#include <stdbool.h>

#define ARITHMETIC arithmetic_double
enum {
    STEPS = 1,
    MANY_REGIONS = INT32_MAX
};
typedef double number;

static inline number of(double value)
{
    return value;
}

static inline number plus(number a, number b)
{
    return a + b;
}

static inline number times(number a, number b)
{
    return a * b;
}

static inline double ratio(number a, number b)
{
    return a / b;
}

static inline bool is_zero(number a)
{
    return a == 0;
}

static inline Wide widened(number a)
{
    return wide_of(a);
}

#include "arithmetic.inc"
