/* libtiff, loaded when first needed, on files that the host owns.
 *
 * It brings a dozen other libraries with it, and loading them takes longer than all the rest of a
 * small run.
 */
#ifndef BUILDINGS_TIFF_LIBRARY_H
#define BUILDINGS_TIFF_LIBRARY_H

#include <gridrun/ext/files.h>
#include <stdbool.h>
#include <tiffio.h>

#define LIBTIFF_FUNCTIONS(F)                                                                       \
    F(TIFFCleanup)                                                                                 \
    F(TIFFClientOpenExt)                                                                           \
    F(TIFFFieldDataType)                                                                           \
    F(TIFFFieldPassCount)                                                                          \
    F(TIFFFieldReadCount)                                                                          \
    F(TIFFFindField)                                                                               \
    F(TIFFFlush)                                                                                   \
    F(TIFFGetField)                                                                                \
    F(TIFFGetFieldDefaulted)                                                                       \
    F(TIFFGetStrileByteCount)                                                                      \
    F(TIFFGetStrileOffset)                                                                         \
    F(TIFFIsCODECConfigured)                                                                       \
    F(TIFFIsTiled)                                                                                 \
    F(TIFFMergeFieldInfo)                                                                          \
    F(TIFFOpenOptionsAlloc)                                                                        \
    F(TIFFOpenOptionsFree)                                                                         \
    F(TIFFOpenOptionsSetErrorHandlerExtR)                                                          \
    F(TIFFOpenOptionsSetWarningHandlerExtR)                                                        \
    F(TIFFReadDirectory)                                                                           \
    F(TIFFReadEncodedStrip)                                                                        \
    F(TIFFReadEncodedTile)                                                                         \
    F(TIFFReadScanline)                                                                            \
    F(TIFFSetField)                                                                                \
    F(TIFFWriteScanline)

typedef struct Libtiff {
#define DECLARE(name) __typeof__(name) *(name);
    LIBTIFF_FUNCTIONS(DECLARE)
#undef DECLARE
} Libtiff;

/* An open TIFF file. It must stay where it is until it is closed. */
typedef struct TiffStream {
    Libtiff lib;
    TIFF *tiff;
    gr_task *task; /* set this before each use from another task */
    const gr_files *files;
    gr_file *file;
    uint64_t position, length;
    bool is_decoding;  /* a warning then means damaged cells */
    bool is_cut_off;   /* something was sought past the end of the file */
    char trouble[200]; /* libtiff's first error, or empty */

    uint64_t window_start, window_length;
    char window[16 << 10]; /* what was read ahead while decoding */
} TiffStream;

/* Opens `file`, of `length` bytes, in one of libtiff's modes. Close it even if this fails. */
gr_status tiff_stream_open(TiffStream *stream, gr_task *task, gr_file *file, uint64_t length,
                           const char *mode);

/* Writes nothing more, and may be called outside any task. */
void tiff_stream_close(TiffStream *stream);

/* Reports trouble, if libtiff met any or `succeeded` is false. */
gr_status tiff_stream_check(TiffStream *stream, bool succeeded);

/* The values of a tag that libtiff need not know, if it is there with this type; else NULL. */
const void *tiff_stream_tag(TiffStream *stream, uint32_t tag, TIFFDataType type, uint32_t *count);

#endif
