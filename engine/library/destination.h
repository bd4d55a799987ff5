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

    GPtrArray *paths; /* of all the files that the run uses, to NULL */
    char descriptor_path[32];
    bool replaces_input;
} Destination;

/* What a run reads, besides the plugin and the files of its options. */
typedef struct FileUse {
    const gridrun_input *inputs;
    size_t count;
    bool reads_standard_input; /* though no input names it */
    bool is_command;           /* it writes a report, rather than the answers to its inputs */
    const char *const *others; /* further paths, to NULL; or NULL */
} FileUse;

/* It refuses an output that would destroy another of the run's files. On failure, which has been
 * reported, there is nothing to close. */
gridrun_result destination_open(Destination *destination, gridrun *handle,
                                const gridrun_output *output, const FileUse *use);
/* Puts the file in its place if `result` is success, or if the output `is_whole` all the same and
 * replaces no input. Returns the result of it all. */
gridrun_result destination_close(Destination *destination, gridrun *handle, gridrun_result result,
                                 bool is_whole);

/* suffix.c: sets `format`. It may change the handle's options, until they are restored. */
bool suffix_choose_format(Destination *destination, gridrun *handle, bool is_command,
                          GError **error);
/* Refuses several inputs if the options ask for a format that has a suffix of its own. */
bool suffix_check_inputs(const gridrun *handle, size_t count, GError **error);
void suffix_restore_options(Destination *destination, gridrun *handle);

#endif
