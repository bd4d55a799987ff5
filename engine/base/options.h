/* The values that a user gave to a table of options: a plugin's, or the host's own. */
#ifndef ENGINE_BASE_OPTIONS_H
#define ENGINE_BASE_OPTIONS_H

#include "error.h"

#include <gridrun/plugin.h>

typedef struct Options Options;

/* The row of `table` with this name, or NULL. */
const gr_option *option_find(const gr_option *table, const char *name);
/* Is each row well formed, with a default that it accepts? */
bool option_check_table(const gr_option *table, GError **error);

/* Every option at its default. The table must be well formed and outlive the result. */
Options *options_new(const gr_option *table);
void options_free(Options *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Options, options_free)

/* `text` is NULL for a flag. */
bool options_set(Options *options, const char *name, const char *text, GError **error);
/* Zeros for a name that the table lacks. */
const gr_value *options_get(const Options *options, const char *name);
/* Sets in `to` those that the user set in `from`. Returns the first that it cannot take, or NULL.
 */
const gr_option *options_copy_given(Options *to, const Options *from);
/* The value of the GR_OPTION_TRIALS option that was given, or 0. */
uint64_t options_trials(const Options *options);

/* How many words the GR_OPTION_SERIES option lists; 1 if it has no value, or there is none. */
uint64_t options_series_length(const Options *options);

#endif
