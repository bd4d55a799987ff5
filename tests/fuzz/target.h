/* The fuzz target, under libFuzzer's names. FUZZ_PLUGIN in the environment names the plugin. */
#ifndef TESTS_FUZZ_TARGET_H
#define TESTS_FUZZ_TARGET_H

#include <stddef.h>
#include <stdint.h>

/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerInitialize(int *argc, char ***argv);
/* Aborts if the input breaks a promise. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
/* NOLINTEND(readability-identifier-naming) */

#endif
