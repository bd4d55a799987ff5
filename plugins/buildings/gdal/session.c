/* The threads on which GDAL runs.
 *
 * A file can send GDAL to the network in many ways: a VRT may name a URL, a database or an OPeNDAP
 * server, and each driver has its own client. No list of them would stay complete. So GDAL runs
 * only on threads to which the kernel gives no socket. That cannot be undone, which is why they are
 * not the host's threads: one of those may belong to a program that embeds gridrun.
 *
 * GDAL's options and error handler are set for the thread alone. The caller's thread only reads on
 * in a GeoTIFF of strips that is open, since they decode faster than they can be handed over.
 */
#include "session.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#define CACHE_BYTES (8 << 20) /* each block is read once, so a larger cache would be wasted */

static bool owns_cache;

static void register_drivers(void)
{
    owns_cache = GDALGetDriverCount() == 0 && !CPLGetConfigOption("GDAL_CACHEMAX", NULL);
    if (GDALGetDriverCount() == 0)
        GDALAllRegister();
    if (owns_cache)
        GDALSetCacheMax64(CACHE_BYTES);
}

void reserve_cache(GIntBig bytes)
{
    if (owns_cache && GDALGetCacheMax64() < CACHE_BYTES + bytes)
        GDALSetCacheMax64(CACHE_BYTES + bytes);
}

/* It also binds the threads that this one starts. */
static bool forbid_sockets(void)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
           prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &filter) == 0;
}

static void set_options(void)
{
    const char *const options[][2] = {
        {"CPL_VSIL_CURL_ALLOWED_FILENAME", "none"}, /* so that a URL fails at once, by its name */
        {"CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO"},   /* nothing is written beside an input */
        {"CPL_VSIL_GZIP_SAVE_INFO", "NO"},          /* a later pipe may get the same path */
        {"CPL_TMPDIR", CPLGetConfigOption("TMPDIR", "/tmp")},
        {"CHECK_DISK_FREE_SPACE", "NO"}, /* it would look at /proc */
        {"GDAL_NUM_THREADS", "1"},
        {"VRT_SHARED_SOURCE", "0"},       /* or two threads would share a tile's dataset */
        {"GTIFF_REPORT_COMPD_CS", "YES"}, /* the vertical system holds the unit of height */
    };
    for (size_t index = 0; index < sizeof options / sizeof *options; index++)
        CPLSetThreadLocalConfigOption(options[index][0], options[index][1]);
}

/* libtiff only warns when a tag lies beyond the file's end, or when a codec makes up the cells that
 * it cannot decode. */
static bool tells_of_damage(const char *text)
{
    return !strstr(text, "Old-style") && (strstr(text, "IO error") || strstr(text, "Decode") ||
                                          strstr(text, "JPEG data") || strstr(text, "Premature"));
}

static void collect_message(CPLErr kind, CPLErrorNum number, const char *text)
{
    Session *const session = CPLGetErrorHandlerUserData();
    Messages *const messages = &session->messages;
    const size_t room = sizeof messages->warnings / sizeof *messages->warnings;
    if (kind < CE_Warning || messages->error[0])
        return;
    if ((kind > CE_Warning && !session->is_opening) || tells_of_damage(text)) {
        refuse(session, "%.*s", (int)strcspn(text, "\n"), text);
        messages->is_failure = number == CPLE_OutOfMemory || strstr(text, "Too many open") ||
                               strstr(text, "No space left");
        messages->is_from_gdal = !messages->is_failure;
    } else if (messages->warning_count < room) {
        CPLStrlcpy(messages->warnings[messages->warning_count++], text, sizeof *messages->warnings);
    }
}

bool refuse(Session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!session->messages.error[0])
        CPLvsnprintf(session->messages.error, sizeof session->messages.error, format, arguments);
    va_end(arguments);
    return false;
}

bool check(Session *session, bool succeeded)
{
    if (!succeeded)
        CPLError(CE_Failure, CPLE_AppDefined, errno == EMFILE ? "Too many open files" : "no cause");
    return !session->messages.error[0];
}

bool has_driver(GDALDatasetH dataset, const char *name)
{
    return EQUAL(GDALGetDescription(GDALGetDatasetDriver(dataset)), name);
}

const char *keep_string(Session *session, const char *string)
{
    session->strings = CSLInsertString(session->strings, 0, string);
    return session->strings[0];
}

int go_on(double done, const char *message, void *session)
{
    (void)done, (void)message;
    return !gr_cancelled(((Session *)session)->request->task);
}

static void wait_for(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0)
        continue;
}

static void *serve(void *context)
{
    static Handler *const operations[] = {
        [INSPECT_RASTER] = inspect_raster,
        [INSPECT_SIDECARS] = inspect_sidecars,
        [READ_ROWS] = read_rows,
        [COMPARE_PLACE] = compare_place,
        [RESAMPLE] = resample,
        [WRITE_PROJECTION] = write_projection,
        [WRITE_ROWS] = write_rows,
        [WRITE_OUTLINES] = write_outlines,
    };
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    Session *const session = context;
    session->has_sockets = !forbid_sockets();
    CPLPushErrorHandlerEx(collect_message, session);
    pthread_once(&once, register_drivers);
    set_options();

    for (wait_for(&session->asked); session->request; wait_for(&session->asked)) {
        operations[session->request->operation](session);
        sem_post(&session->answered);
    }
    close_dataset(session);
    CSLDestroy(session->strings);
    CSLDestroy(session->files);
    CPLPopErrorHandler();
    return NULL;
}

static Session *start(void)
{
    Session *const session = calloc(1, sizeof *session);
    if (session && sem_init(&session->asked, 0, 0) == 0 &&
        sem_init(&session->answered, 0, 0) == 0 &&
        pthread_create(&session->thread, NULL, serve, session) == 0)
        return session;
    free(session);
    return NULL;
}

static const Messages *run(Session *session, Request *request)
{
    session->request = request;
    session->messages = (Messages){0};
    if (request->operation == READ_ROWS && session->is_local) {
        CPLPushErrorHandlerEx(collect_message, session);
        read_rows(session);
        CPLPopErrorHandler();
    } else {
        sem_post(&session->asked);
        wait_for(&session->answered);
    }
    return &session->messages;
}

static void stop(Session *session)
{
    session->request = NULL;
    sem_post(&session->asked);
    pthread_join(session->thread, NULL);
    free(session);
}

const GdalModule gridrun_gdal = {.start = start, .run = run, .stop = stop};
