/* Input that is nearly right. The same seed gives the same damage on every machine. */
#ifndef ENGINE_AUTHOR_CHECKS_DAMAGE_H
#define ENGINE_AUTHOR_CHECKS_DAMAGE_H

#include "attempt.h"

/* `text` with one to three slips in it. */
GString *damage_mutate(gr_text text, uint64_t seed);

/* The plugin must survive `attempt` on `count` mutations of its input. */
void damage_try_mutations(const Exam *exam, Attempt attempt, unsigned count);

#endif
