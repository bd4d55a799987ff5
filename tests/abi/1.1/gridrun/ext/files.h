/* Binary input, further inputs and further outputs. The host offers this: gr_host_extension.
 *
 * The host owns every file and closes it after finish. A call that fails has reported why and set
 * the task's status. An error with no place in the text names the file that the task used last.
 */
#ifndef GRIDRUN_EXT_FILES_H
#define GRIDRUN_EXT_FILES_H

#include "../plugin.h"

#define GR_FILES_ID "gridrun.files/1"

enum {
    /* Since 1.1. The type of an option that names a file to `create`. Before any work, the host
     * refuses one that is also an input or another output. A host of 1.0 takes it for text. */
    GR_OPTION_OUTPUT = 8
};

typedef struct gr_file gr_file;

typedef struct gr_files {
    uint64_t size;

    /* The file that a GR_OPTION_FILE option names, or with NULL the run's input. Asking again gives
     * the same file. NULL on failure. In start, parse and recover. */
    gr_file *(*open)(gr_task *task, const char *option);
    /* Its name, for messages. */
    const char *(*name)(const gr_file *file);
    /* Its first bytes, undecoded and unconsumed, to tell its format by: some kilobytes, and from a
     * pipe at least a line or 16 bytes unless it ends first. In start, parse and recover. */
    gr_text (*head)(gr_task *task, gr_file *file);
    /* Points the text readers at `file` for the rest of this call of parse or recover. Each file
     * keeps its own position. */
    void (*select)(gr_task *task, gr_file *file);

    /* Its length in bytes, or -1. Call it in start or parse before the first read_at, and before
     * any of its text is read: a pipe is then copied to a temporary file, so that it can seek. */
    int64_t (*length)(gr_task *task, gr_file *file);
    /* Reads up to `length` bytes, fewer only at the end. Returns how many, or -1. On any thread. */
    int64_t (*read_at)(gr_task *task, gr_file *file, uint64_t offset, void *bytes, uint64_t length);

    /* A new, empty file that takes the place of the one that `option` names once the whole run has
     * succeeded; with NULL, a temporary one. NULL on failure. In start or in a slot that runs in
     * order; start may also be called merely to count cases, so merge is the better place. */
    gr_file *(*create)(gr_task *task, const char *option);
    /* Writes to a created file, which read_at can read back. On any thread. */
    gr_status (*write_at)(gr_task *task, gr_file *file, uint64_t offset, const void *bytes,
                          uint64_t length);

    /* Since 1.1: require GR_ABI_1_1_ID, or check GR_HAS first. */

    /* A path that opens the file, for a library that reads or writes by name. It is good until
     * finish; NULL on failure. For an input, call it as you would `length`. A named file gives its
     * own path, so that the files beside it are found; a pipe or memory is copied first. A created
     * file may be written through its path, but not removed or renamed. */
    const char *(*path)(gr_task *task, gr_file *file);
    /* As `create`, for the file beside the option's whose suffix is `suffix` instead: ".prj" beside
     * "map.asc". */
    gr_file *(*create_beside)(gr_task *task, const char *option, const char *suffix);
} gr_files;

#endif
