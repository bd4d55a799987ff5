/* The limit of memory holds for all threads together, and fails no computation that fits it alone.
 * The memory is never touched, so this costs little. */
#include "plugins/minesweeper/odds/arena.h"
#include "tests/lib/tap.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    THREADS = 6,
    ROUNDS = 5,
    PART = 1 << 27,
};

typedef struct Taker {
    Arena arena;
    int parts, finished, refused;
} Taker;

static _Atomic int parts_in_use, times_over_limit;

static OddsStatus take_parts(void *context)
{
    Taker *taker = context;
    for (int part = 0; part < taker->parts; part++) {
        arena_take(&taker->arena, PART, 1);
        usleep(200);
    }
    times_over_limit +=
        atomic_fetch_add(&parts_in_use, taker->parts) + taker->parts > ODDS_MEMORY_LIMIT / PART;
    usleep(3000);
    parts_in_use -= taker->parts;
    return ODDS_OK;
}

static void *take_repeatedly(void *context)
{
    Taker *taker = context;
    for (int round = 0; round < ROUNDS; round++) {
        const OddsStatus status = arena_call(&taker->arena, take_parts, taker);
        taker->finished += status == ODDS_OK;
        taker->refused += status == ODDS_TOO_LARGE;
        arena_release(&taker->arena);
    }
    return NULL;
}

static void test_threads(void)
{
    static Taker takers[THREADS] = {{.parts = 9}, {.parts = 8}, {.parts = 5},
                                    {.parts = 5}, {.parts = 3}, {.parts = 1}};
    pthread_t threads[THREADS];
    int finished = 0;
    for (int index = 0; index < THREADS; index++)
        if (pthread_create(&threads[index], NULL, take_repeatedly, &takers[index]) != 0)
            abort();
    for (int index = 0; index < THREADS; index++) {
        pthread_join(threads[index], NULL);
        finished += takers[index].finished;
    }
    for (int index = 0; index < THREADS; index++)
        arena_destroy(&takers[index].arena);
    tap_equal(times_over_limit, 0, "the threads together stay within the limit");
    tap_equal(finished, (THREADS - 1) * ROUNDS, "all that fits the limit alone is finished");
    tap_equal(takers[0].refused, ROUNDS, "and what does not is refused");
}

static bool cancel_at_once(void *context)
{
    (void)context;
    return true;
}

static void test_cancelled_wait(void)
{
    static Taker first = {.parts = 5};
    static Taker second = {.arena.cancel.requested = cancel_at_once, .parts = 5};
    arena_call(&first.arena, take_parts, &first);
    tap_equal(arena_call(&second.arena, take_parts, &second), ODDS_CANCELLED,
              "a wait for memory can be cancelled");
    arena_release(&first.arena);
    tap_equal(arena_call(&second.arena, take_parts, &second), ODDS_OK,
              "there is no wait once it has been released");
    arena_destroy(&first.arena);
    arena_destroy(&second.arena);
}

int main(void)
{
    test_threads();
    test_cancelled_wait();
    return tap_done();
}
