/* The checks of --test-plugin. Each runs in a child process, and passes by returning. */
#ifndef ENGINE_AUTHOR_CHECKS_CHECKS_H
#define ENGINE_AUTHOR_CHECKS_CHECKS_H

#include "engine/author/exam.h"

/* descriptor.c and exports.c */
void check_descriptor(const Exam *exam);
void check_option_names(const Exam *exam);
void check_exports(const Exam *exam);

/* answers.c */
void check_sample(const Exam *exam);
void check_trickle(const Exam *exam);
void check_silence(const Exam *exam);
void check_threads(const Exam *exam);
void check_vector_levels(const Exam *exam);

/* damage.c */
void check_empty(const Exam *exam);
void check_cut_off(const Exam *exam);
void check_mutated(const Exam *exam);

/* extensions.c and contest.c */
void check_describe(const Exam *exam);
void check_draw(const Exam *exam);
void check_generate(const Exam *exam);
void check_recognise(const Exam *exam);
void check_contest(const Exam *exam);

#endif
