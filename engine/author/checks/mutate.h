/* Input that is nearly right. The same seed gives the same changes on every machine. */
#ifndef ENGINE_AUTHOR_CHECKS_MUTATE_H
#define ENGINE_AUTHOR_CHECKS_MUTATE_H

#include "attempt.h"

/* `text` with one to three small changes. */
GString *mutate(gr_text text, uint64_t seed);

/* The plugin must survive `attempt` on `count` mutations of its input. */
void mutate_and_run(const Harness *harness, Attempt attempt, unsigned count);

#endif
