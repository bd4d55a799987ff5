/* The inputs of a run over files, and the plugin for each. */
#ifndef ENGINE_LIBRARY_INPUTS_H
#define ENGINE_LIBRARY_INPUTS_H

#include "handle.h"

typedef struct Inputs {
    GPtrArray *sources;
    /* NULL if all go to the chosen plugin. Else a CatalogueEntry for each, with NULL for that one.
     */
    GPtrArray *entries;
} Inputs;

/* With no input, the source is standard input. Errors have been reported. */
gridrun_result inputs_init(Inputs *inputs, gridrun *handle, const gridrun_input *given,
                           size_t count);
void inputs_clear(Inputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inputs, inputs_clear)

/* After bad input: adds a note if the input that was refused looks like another plugin's. */
void inputs_suggest_plugin(const Inputs *inputs, gridrun *handle);

#endif
