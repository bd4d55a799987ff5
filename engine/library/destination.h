/* Where a run's output goes: a descriptor, a callback, or a file that is replaced afterwards. */
#ifndef ENGINE_LIBRARY_DESTINATION_H
#define ENGINE_LIBRARY_DESTINATION_H

#include "handle.h"

#include "engine/base/draft.h"

typedef struct Destination {
    Sink sink;
    const char *path;   /* NULL unless a file was named */
    const char *format; /* the setting, or else what the path's suffix stands for */
    Draft *draft;       /* NULL unless the file is to be replaced */
    bool owns_descriptor;
    Options *users_options; /* set aside while the suffix adds one of the plugin's options */
} Destination;

/* On failure, which has been reported, there is nothing to close. */
gridrun_result destination_open(Destination *destination, gridrun *handle,
                                const gridrun_output *output);
/* The same for a command, whose report is never in a format of the plugin's. */
gridrun_result destination_open_for_command(Destination *destination, gridrun *handle,
                                            const gridrun_output *output);
/* Puts the file in its place if the run's `result` is success. Returns the result of it all. */
gridrun_result destination_close(Destination *destination, gridrun *handle, gridrun_result result);

#endif
