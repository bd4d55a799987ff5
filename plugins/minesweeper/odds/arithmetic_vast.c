/* Counting on vast numbers, which fit any frontier. */
#include "vast.h"

#include <stdbool.h>

#define ARITHMETIC arithmetic_vast
enum {
    STEPS = 2
};
typedef struct vast number;

static inline number of(double value)
{
    return vast_of(value);
}

static inline number plus(number a, number b)
{
    return vast_plus(a, b);
}

static inline number times(number a, number b)
{
    return vast_times(a, b);
}

static inline double ratio(number a, number b)
{
    return vast_ratio(a, b);
}

static inline bool is_zero(number a)
{
    return a.digits == 0;
}

static inline struct vast widened(number a)
{
    return a;
}

#include "arithmetic.inc"
