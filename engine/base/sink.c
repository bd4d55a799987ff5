#include "sink.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>

static int append_to_buffer(void *context, const char *bytes, uint64_t length)
{
    Buffer *buffer = context;
    buffer_append(buffer, bytes, length);
    errno = ENOMEM;
    return buffer->failed;
}

Sink sink_to_buffer(Buffer *buffer)
{
    return (Sink){.descriptor = -1, .write = append_to_buffer, .context = buffer};
}

/* Returns how many bytes went out, which may be none. */
static size_t write_some(Sink *sink, const struct iovec *parts, size_t count)
{
    if (sink->write) {
        errno = 0;
        if (sink->write(sink->context, parts->iov_base, parts->iov_len) != 0)
            sink->failure = errno == ENOMEM ? ENOMEM : EIO;
        return parts->iov_len;
    }
    const ssize_t written = writev(sink->descriptor, parts, (int)MIN(count, IOV_MAX));
    if (written >= 0)
        return (size_t)written;
    if (errno == EAGAIN)
        poll(&(struct pollfd){.fd = sink->descriptor, .events = POLLOUT}, 1, -1);
    else if (errno != EINTR)
        sink->failure = errno;
    return 0;
}

bool sink_write_parts(Sink *sink, struct iovec *parts, size_t count)
{
    size_t written = 0;
    while (!sink->failure) {
        for (; count && written >= parts->iov_len; parts++, count--)
            written -= parts->iov_len;
        if (!count)
            return true;
        parts->iov_base = (char *)parts->iov_base + written;
        parts->iov_len -= written;
        written = write_some(sink, parts, count);
    }
    return false;
}

bool sink_write(Sink *sink, const void *bytes, size_t length)
{
    return sink_write_parts(sink, &(struct iovec){(void *)bytes, length}, 1);
}

gridrun_result sink_result(const Sink *sink, const Reporter *reporter)
{
    if (!sink->failure || sink->failure == EPIPE)
        return GRIDRUN_OK;
    report(reporter, SEVERITY_ERROR, NULL, "cannot write the output: %s",
           g_strerror(sink->failure));
    return GRIDRUN_OUTPUT_FAILED;
}
