/* The checks of --test-plugin. Each runs in a child process, and passes by returning. */
#ifndef ENGINE_AUTHOR_CHECKS_CHECKS_H
#define ENGINE_AUTHOR_CHECKS_CHECKS_H

#include "engine/author/harness.h"

/* descriptor.c and exports.c */
void check_descriptor(const Harness *harness);
void check_option_names(const Harness *harness);
void check_exports(const Harness *harness);

/* services.c */
void check_services(const Harness *harness);

/* answers.c */
void check_sample(const Harness *harness);
void check_line_by_line(const Harness *harness);
void check_silence(const Harness *harness);
void check_threads(const Harness *harness);
void check_vector_levels(const Harness *harness);

/* mutate.c */
void check_empty(const Harness *harness);
void check_cut_off(const Harness *harness);
void check_mutated(const Harness *harness);

/* extensions.c, contest.c and genre.c */
void check_describe(const Harness *harness);
void check_draw(const Harness *harness);
void check_book(const Harness *harness);
void check_generate(const Harness *harness);
void check_recognise(const Harness *harness);
void check_contest(const Harness *harness);
void check_genre(const Harness *harness);

#endif
