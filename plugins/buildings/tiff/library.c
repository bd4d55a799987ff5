#include "library.h"

#include <dlfcn.h>

static void *open_library(void)
{
    /* Some systems keep the older name for versions that are new enough. */
    static const char *const names[] = {"libtiff.so.6", "libtiff.so.5", "libtiff.so"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        void *const library = dlopen(names[index], RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
        if (library)
            return library;
    }
    return NULL;
}

static bool load(Libtiff *lib)
{
    void *const library = open_library();
    if (!library)
        return false;
    bool is_complete = true;
#define FIND(name)                                                                                 \
    is_complete &= (lib->name = (__typeof__(lib->name))dlsym(library, #name)) != NULL;
    LIBTIFF_FUNCTIONS(FIND)
#undef FIND
    dlclose(library);
    return is_complete;
}

static int64_t read_file(TiffStream *stream, void *bytes, uint64_t length)
{
    if (!stream->task || stream->position >= stream->length)
        return 0;
    return stream->files->read_at(stream->task, stream->file, stream->position, bytes, length);
}

/* A strip is often one row, and a system call for each would cost as much as decoding it. */
static int64_t read_through_window(TiffStream *stream, void *bytes, uint64_t length)
{
    const uint64_t offset = stream->position - stream->window_start;
    if (offset <= stream->window_length && length <= stream->window_length - offset) {
        memcpy(bytes, stream->window + offset, length);
        return (int64_t)length;
    }
    const int64_t count = read_file(stream, stream->window, sizeof stream->window);
    stream->window_start = stream->position;
    stream->window_length = count > 0 ? (uint64_t)count : 0;
    length = length < stream->window_length ? length : stream->window_length;
    memcpy(bytes, stream->window, length);
    return (int64_t)length;
}

static tmsize_t read_bytes(thandle_t handle, void *bytes, tmsize_t length)
{
    TiffStream *const stream = handle;
    const int64_t count = stream->is_decoding && (size_t)length <= sizeof stream->window / 4
                              ? read_through_window(stream, bytes, (uint64_t)length)
                              : read_file(stream, bytes, (uint64_t)length);
    stream->is_cut_off |= count < length;
    stream->position += count > 0 ? (uint64_t)count : 0;
    return (tmsize_t)count;
}

static tmsize_t write_bytes(thandle_t handle, void *bytes, tmsize_t length)
{
    TiffStream *const stream = handle;
    if (!stream->task || stream->files->write_at(stream->task, stream->file, stream->position,
                                                 bytes, (uint64_t)length) != GR_OK)
        return -1;
    stream->position += (uint64_t)length;
    if (stream->position > stream->length)
        stream->length = stream->position;
    return length;
}

static toff_t seek(thandle_t handle, toff_t offset, int whence)
{
    TiffStream *const stream = handle;
    if (whence != SEEK_SET)
        offset += whence == SEEK_CUR ? stream->position : stream->length;
    return stream->position = offset;
}

static toff_t length_of(thandle_t handle)
{
    return ((const TiffStream *)handle)->length;
}

static int leave_open(thandle_t handle)
{
    (void)handle;
    return 0;
}

GR_PRINTF(4, 0)
static int note_error(TIFF *tiff, void *context, const char *module, const char *format,
                      va_list arguments)
{
    TiffStream *const stream = context;
    (void)tiff, (void)module;
    if (!stream->trouble[0])
        vsnprintf(stream->trouble, sizeof stream->trouble, format, arguments);
    return true;
}

/* libtiff warns of every GeoTIFF tag. But some codecs also merely warn of data that they cannot
 * decode, and make up cells in its place. */
GR_PRINTF(4, 0)
static int note_warning(TIFF *tiff, void *context, const char *module, const char *format,
                        va_list arguments)
{
    const TiffStream *const stream = context;
    if (stream->is_decoding && !strstr(format, "Old-style"))
        note_error(tiff, context, module, format, arguments);
    return true;
}

gr_status tiff_stream_open(TiffStream *stream, gr_task *task, gr_file *file, uint64_t length,
                           const char *mode)
{
    *stream = (TiffStream){
        .task = task,
        .files = gr_host_extension(task, GR_FILES_ID),
        .file = file,
        .length = length,
    };
    const Libtiff *const lib = &stream->lib;
    if (!load(&stream->lib))
        return gr_report(task, GR_FAILURE, NULL,
                         "GeoTIFF needs libtiff 4.5 or later: install the package libtiff6");
    TIFFOpenOptions *const options = lib->TIFFOpenOptionsAlloc();
    if (!options)
        return gr_out_of_memory(task);
    lib->TIFFOpenOptionsSetErrorHandlerExtR(options, note_error, stream);
    lib->TIFFOpenOptionsSetWarningHandlerExtR(options, note_warning, stream);
    stream->tiff = lib->TIFFClientOpenExt("TIFF", mode, stream, read_bytes, write_bytes, seek,
                                          leave_open, length_of, NULL, NULL, options);
    lib->TIFFOpenOptionsFree(options);

    /* A bad value in a tag that does not matter is an error to libtiff, but it carries on. */
    if (stream->tiff)
        stream->trouble[0] = '\0';
    return tiff_stream_check(stream, stream->tiff);
}

void tiff_stream_close(TiffStream *stream)
{
    stream->task = NULL;
    if (stream->tiff)
        stream->lib.TIFFCleanup(stream->tiff);
    stream->tiff = NULL;
}

gr_status tiff_stream_check(TiffStream *stream, bool succeeded)
{
    gr_task *const task = stream->task;
    if (task->status == GR_ERROR)
        return GR_ERROR;
    if (succeeded && !stream->is_cut_off && !stream->trouble[0])
        return GR_OK;
    /* The host names the file that was read last. */
    stream->files->read_at(task, stream->file, 0, stream->window, 0);
    if (stream->is_cut_off)
        return gr_error(task, NULL, "the TIFF file is cut off: part of it lies beyond its end");
    if (stream->trouble[0])
        return gr_error(task, NULL, "the TIFF file is corrupt: %s", stream->trouble);
    return gr_error(task, NULL, "the TIFF file is corrupt");
}

/* How libtiff hands a tag over depends on whether, and how, some other library in the process has
 * told it about the tag. */
const void *tiff_stream_tag(TiffStream *stream, uint32_t tag, TIFFDataType type, uint32_t *count)
{
    const Libtiff *const lib = &stream->lib;
    const TIFFField *const field = lib->TIFFFindField(stream->tiff, tag, TIFF_ANY);
    const void *values = NULL;
    uint16_t short_count = 0;
    *count = 0;
    if (!field || lib->TIFFFieldDataType(field) != type)
        return NULL;
    if (!lib->TIFFFieldPassCount(field)) {
        if (type == TIFF_ASCII && lib->TIFFGetField(stream->tiff, tag, &values) && values)
            *count = (uint32_t)strlen(values);
    } else if (lib->TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
        lib->TIFFGetField(stream->tiff, tag, count, &values);
    } else if (lib->TIFFGetField(stream->tiff, tag, &short_count, &values)) {
        *count = short_count;
    }
    return *count > 0 ? values : NULL;
}
