/* Where output goes: a descriptor or a callback. */
#ifndef ENGINE_BASE_SINK_H
#define ENGINE_BASE_SINK_H

#include "buffer.h"
#include "diagnostic.h"

#include <sys/uio.h>

typedef struct Sink {
    int descriptor;
    gridrun_write_fn write; /* used instead, if set */
    void *context;
    int failure; /* the errno of the first write that failed; later ones do nothing */
} Sink;

Sink sink_to_buffer(Buffer *buffer);

/* Each writes all of it at once, unbuffered, or returns false. `parts` is used up. */
bool sink_write(Sink *sink, const void *bytes, size_t length);
bool sink_write_parts(Sink *sink, struct iovec *parts, size_t count);

/* Reports a failed write, if any. A reader that closed its pipe wants no more: that is no error. */
gridrun_result sink_result(const Sink *sink, const Reporter *reporter);

#endif
