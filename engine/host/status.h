/* What the process that runs a plugin shows to the one that waits for it (engine/cli/supervise.h),
 * in memory that they share. It is readable however the first of them ends. */
#ifndef ENGINE_HOST_STATUS_H
#define ENGINE_HOST_STATUS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    STATUS_MOST_THREADS = 1024,
    STATUS_TEXT_BYTES = 1024
};

/* What one thread is doing in the plugin. */
typedef struct CallStatus {
    /* NULL outside the plugin. It is a literal of the program, so both processes have it. */
    _Atomic(const char *) stage;
    volatile uint64_t first_case, last_case; /* 0 in a slot that has no case */
    char padding[40];                        /* gives each thread a cache line of its own */
} CallStatus;

typedef struct StatusPage {
    char plugin[STATUS_TEXT_BYTES / 8];    /* the name of the one that ran last */
    char loading[STATUS_TEXT_BYTES];       /* the file that is being loaded, or "" */
    char fault_message[STATUS_TEXT_BYTES]; /* the message for the first fault, or "" */
    atomic_bool faulted; /* a fault has been caught, so the process is to end soon */
    atomic_uint writes;  /* counts the starts and ends of writing answers */
    atomic_bool has_chosen_exit;
    atomic_int exit_status;
    _Alignas(64) CallStatus calls[STATUS_MOST_THREADS];
} StatusPage;

/* NULL in the library. The program has one even where nobody shares it, for its signal handlers. */
extern StatusPage *status_page;

#endif
