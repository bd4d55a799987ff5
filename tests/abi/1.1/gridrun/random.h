/* Seeded random numbers that are the same on every machine.
 *
 * The generator is Steele, Lea and Flood's SplitMix64. Give each case a stream of its own, made
 * from the run's seed and the case's number, and the output cannot depend on threads or shards.
 */
#ifndef GRIDRUN_RANDOM_H
#define GRIDRUN_RANDOM_H

#include <stdint.h>

typedef struct gr_random {
    uint64_t state;
} gr_random;

/* The next 64 random bits. */
static inline uint64_t gr_random_next(gr_random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* The stream numbered `stream` of `seed`. */
static inline gr_random gr_random_stream(uint64_t seed, uint64_t stream)
{
    gr_random random = {seed};
    random.state = gr_random_next(&random) ^ stream;
    random.state = gr_random_next(&random);
    return random;
}

/* A number from 0 to `bound` - 1. The bias is below `bound` / 2^64. */
static inline uint32_t gr_random_below(gr_random *random, uint32_t bound)
{
    const uint64_t bits = gr_random_next(random);
    const uint64_t low = (bits & UINT32_MAX) * bound;
    return (uint32_t)(((bits >> 32) * bound + (low >> 32)) >> 32);
}

#endif
