#include "raster.h"

#include <dlfcn.h>
#include <gridrun/scan.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifndef HAVE_GDAL
#define HAVE_GDAL 0
#endif

static bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* The module lies where libtool built it, or among the host's once both are installed. */
static gr_status load(gr_task *task, Gdal *gdal)
{
    static const char *const folders[] = {"../buildings/.libs", "../modules"};
    if (!HAVE_GDAL)
        return gr_report(task, GR_FAILURE, NULL,
                         "this build has no GDAL: install libgdal-dev and build gridrun again");
    Dl_info self;
    char own[PATH_MAX], path[PATH_MAX + 64] = "";
    if (!dladdr(folders, &self) || !realpath(self.dli_fname, own))
        return gr_report(task, GR_FAILURE, NULL, "cannot find the plugin's own file");
    for (size_t index = 0; index < 2 && !is_file(path); index++)
        snprintf(path, sizeof path, "%.*s/%s/buildings-gdal.so", (int)(strrchr(own, '/') - own),
                 own, folders[index]);

    void *const library = dlopen(path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    gdal->module = library ? dlsym(library, "gridrun_gdal") : NULL;
    if (!gdal->module)
        gr_report(task, GR_FAILURE, NULL, "GDAL is damaged, or memory is short: %s", dlerror());
    if (library)
        dlclose(library);
    return gdal->module && (gdal->session = gdal->module->start()) ? GR_OK : gr_out_of_memory(task);
}

static const char *introduction(const Messages *messages, bool is_writing)
{
    const char *const text = messages->error;
    if (!messages->is_from_gdal)
        return "";
    if (is_writing)
        return "cannot write the result: ";
    if (strstr(text, "://") || strstr(text, "socket") || strstr(text, "onnect") ||
        (strstr(text, "/vsi") && !strstr(text, "zip/")))
        return "the file needs the network, and gridrun reads only local files: ";
    return "the file is corrupt or incomplete: ";
}

gr_status gdal_run(gr_task *task, Gdal *gdal, gr_file *file, Request *request)
{
    if (!gdal->session && (load(task, gdal) != GR_OK || !gdal->module))
        return GR_ERROR;
    request->task = task;
    const Messages *const messages = gdal->module->run(gdal->session, request);
    /* The host names the file that was used last. */
    const gr_files *const files = gr_host_extension(task, GR_FILES_ID);
    if (file && (messages->error[0] || messages->warning_count > 0))
        files->read_at(task, file, 0, &(char){0}, 0);
    for (size_t index = 0; index < messages->warning_count; index++)
        gr_warn(task, NULL, "%s", messages->warnings[index]);
    if (!messages->error[0])
        return task->status == GR_ERROR ? GR_ERROR : GR_OK;
    const bool is_writing = request->operation >= WRITE_ROWS;
    return gr_report(task, is_writing || messages->is_failure ? GR_FAILURE : GR_BAD_INPUT, NULL,
                     "%s%s", introduction(messages, is_writing), messages->error);
}

gr_status gdal_write(gr_task *task, Gdal *gdal, gr_file *file, Request *request)
{
    const gr_files *const files = gr_host_extension(task, GR_FILES_ID);
    request->path = file ? files->path(task, file) : NULL;
    return request->path ? gdal_run(task, gdal, NULL, request) : GR_ERROR;
}

void gdal_free(Gdal *gdal)
{
    if (gdal->session)
        gdal->module->stop(gdal->session);
    free(gdal->samples);
}

bool raster_recognise(gr_text head)
{
    static const gr_text marks[] = {{"II*\0", 4},   {"MM\0*", 4}, {"II+\0", 4},
                                    {"MM\0+", 4},   {"CDF\1", 4}, {"CDF\2", 4},
                                    {"\x89HDF", 4}, {"EHFA_", 5}, {"<VRTDataset", 11}};
    bool is_marked = head.length > 72 && memcmp(head.bytes + 68, "GPKG", 4) == 0;
    for (const gr_text *mark = marks; mark < marks + sizeof marks / sizeof *marks; mark++)
        is_marked |= head.length >= mark->length && !memcmp(head.bytes, mark->bytes, mark->length);
    return is_marked;
}

/* Text in UTF-16 has zeros too, but not two together, and with a mark it may have any byte. */
static bool is_binary(gr_text head)
{
    if (gr_text_starts_with(head, "\xff\xfe") || gr_text_starts_with(head, "\xfe\xff"))
        return false;
    for (uint64_t at = 1; at < head.length && at < 1024; at++)
        if (head.bytes[at] ? head.bytes[at] > 0 && head.bytes[at] < '\t' : !head.bytes[at - 1])
            return true;
    return false;
}

bool raster_is_likely(gr_text head, const char *name)
{
    static const char text_formats[] = ".vrt .xml .xyz .dem .grd .gxf .ers .zmap ";
    char suffix[8] = "?";
    if (strrchr(name, '.'))
        snprintf(suffix, sizeof suffix, "%s ", strrchr(name, '.'));
    return raster_recognise(head) ||
           (HAVE_GDAL && (is_binary(head) || gr_text_starts_with(head, "north:") ||
                          (suffix[1] && strcasestr(text_formats, suffix))));
}

static int stem_length(const char *name)
{
    const char *const dot = strrchr(name, '.');
    return (int)(dot && !strchr(dot, '/') ? (size_t)(dot - name) : strlen(name));
}

gr_status raster_inspect(gr_task *task, Gdal *gdal, gr_file *file, Raster *raster)
{
    const gr_files *const files = gr_host_extension(task, GR_FILES_ID);
    const gr_text head = files->head(task, file);
    const bool is_gzip = gr_text_starts_with(head, "\x1f\x8b");
    const bool is_zip = gr_text_starts_with(head, "PK\3\4");
    const char *const own_path = files->path(task, file);
    char path[PATH_MAX + 16];
    if (!own_path)
        return GR_ERROR;
    snprintf(path, sizeof path, is_gzip ? "/vsigzip/%s" : is_zip ? "/vsizip/{%s}" : "%s", own_path);
    raster->path = path;
    if (gdal_run(task, gdal, file, &(Request){INSPECT_RASTER, .raster = raster}) != GR_OK)
        return GR_ERROR;
    if (raster->is_polygons)
        return GR_OK;
    if (raster->sample_size == 0)
        return is_gzip || is_zip || raster_recognise(head)
                   ? gr_error(task, NULL,
                              "GDAL finds no raster: the file is corrupt, or must be unpacked")
                   : GR_END;

    /* GDAL does not look beside an archive. */
    snprintf(path, sizeof path, "%.*s", stem_length(own_path), own_path);
    if (is_gzip && raster_inspect_sidecars(task, gdal, path, raster) != GR_OK)
        return GR_ERROR;
    return frame_check(task, NULL, &raster->frame);
}

gr_status raster_inspect_sidecars(gr_task *task, Gdal *gdal, const char *name, Raster *raster)
{
    const int stem = stem_length(name);
    char projection[PATH_MAX], metadata[PATH_MAX];
    snprintf(projection, sizeof projection, "%.*s.prj", stem, name);
    if (!is_file(projection))
        snprintf(projection, sizeof projection, "%.*s.PRJ", stem, name);
    snprintf(metadata, sizeof metadata, "%s.aux.xml", name);
    char *all[] = {projection, is_file(metadata) ? metadata : NULL, NULL};
    char **const found = is_file(projection) ? all : all + 1;
    if (!*found)
        return GR_OK;
    if (!HAVE_GDAL)
        return gr_warn(task, NULL, "this build has no GDAL to read %s, so metres are assumed",
                       *found);
    return gdal_run(task, gdal, NULL, &(Request){INSPECT_SIDECARS, raster, .sidecars = found});
}

bool raster_reads(const Raster *raster, const char *path)
{
    struct stat wanted, own;
    for (char **file = stat(path, &wanted) == 0 ? raster->files : NULL; file && *file; file++)
        if (stat(*file, &own) == 0 && own.st_dev == wanted.st_dev && own.st_ino == wanted.st_ino)
            return true;
    return false;
}

const char *raster_read_row(gr_task *task, Gdal *gdal, gr_file *file, const Raster *raster,
                            uint32_t row)
{
    const size_t row_size = raster->frame.columns * raster->sample_size;
    if (!gdal->samples && !(gdal->samples = malloc(raster->rows_at_once * row_size))) {
        gr_out_of_memory(task);
        return NULL;
    }
    if (row < gdal->first_row || row - gdal->first_row >= gdal->rows) {
        Raster copy = *raster;
        const uint32_t step_left = raster->rows_at_once - row % raster->rows_at_once;
        const uint32_t rows_left = (uint32_t)raster->frame.rows - row;
        Request request = {READ_ROWS, &copy, .first_row = row, .samples = gdal->samples,
                           .rows = step_left < rows_left ? step_left : rows_left};
        gdal->rows = 0;
        if (gdal_run(task, gdal, file, &request) != GR_OK)
            return NULL;
        gdal->first_row = row;
        gdal->rows = request.rows;
    }
    return gdal->samples + (row - gdal->first_row) * row_size;
}

gr_status raster_write(gr_task *task, Gdal *gdal, gr_file *file, Raster *raster, RowSource *source,
                       void *context)
{
    const uint64_t rows = raster->frame.rows;
    const uint64_t row_size = raster->frame.columns * raster->sample_size;
    const uint64_t step = (256 << 10) / row_size + 1; /* the rows of a strip */
    char *const samples = gr_alloc_raw(task, step, row_size);
    for (uint64_t first = 0; samples && first < rows; first += step) {
        Request request = {WRITE_ROWS, raster, .first_row = (uint32_t)first, .samples = samples};
        for (; request.rows < step && first + request.rows < rows; request.rows++)
            if (source(task, context, samples + request.rows * row_size) != GR_OK)
                return GR_ERROR;
        if (gdal_write(task, gdal, file, &request) != GR_OK)
            return GR_ERROR;
    }
    return samples ? GR_OK : GR_ERROR;
}
