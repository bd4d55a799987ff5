/* Takes inputs through a plugin: parse in order, solve on many threads, write in order. */
#ifndef ENGINE_PIPELINE_PIPELINE_H
#define ENGINE_PIPELINE_PIPELINE_H

#include "renderer.h"

#include "engine/base/options.h"
#include "engine/input/source.h"

#include <stdatomic.h>

/* How far a request has come. Any thread may read it meanwhile. */
typedef struct Progress {
    _Atomic uint64_t cases;   /* answered, or trials made */
    _Atomic uint64_t done;    /* out of `total`: bytes of input, or cases where there is none */
    _Atomic uint64_t total;   /* 0 if unknown */
    _Atomic unsigned threads; /* the most that were used */
    atomic_bool is_finished;  /* the output is complete: no error ended the run early */
} Progress;

/* What to do with the inputs. All fields but the first three may be zero. */
typedef struct Request {
    const Plugin *plugin;
    const Options *options;
    const RulesGenres *genres; /* NULL if the user has named the plugin */
    Reporter reporter;

    int32_t simd;
    unsigned jobs;
    bool obeys_quota; /* it uses fewer threads than `jobs` under a control group's CPU quota */
    bool keep_going;
    double timeout;          /* in seconds, for one case */
    uint64_t shard, shards;  /* K, from 1, of N */
    uint64_t generate, seed; /* the N of --generate */
    bool strict;             /* the readers hold the input to a statement: see ext/contest.h */
    Progress *progress;
    const char *const
        *paths_in_use; /* to NULL; the plugin may create no file that is one of them */

    /* Set by a program whose signal handlers call guard_escape. It is called, and must not return,
     * once a fault or a closed pipe has ended the run and all that came before is written: other
     * threads may be stuck in the plugin. */
    void (*abandon)(gridrun_result result);
} Request;

/* Answers the inputs in turn, or none if the request generates. All errors have been reported. */
gridrun_result pipeline_run(const Request *request, Source *const *sources, size_t count,
                            Renderer *renderer, Sink *sink);

/* The same with a request of its own for each of the inputs, so that the answers of several plugins
 * share one output. There is at least one input, and no request generates or has shards. */
gridrun_result pipeline_run_mixed(const Request *const *requests, Source *const *sources,
                                  size_t count, Renderer *renderer, Sink *sink);

/* Calls `slot` once, between the plugin's start and finish, with a task that reads `source` (or
 * nothing, if NULL) and writes to `sink`. `stage` names it if it crashes. GR_END is no failure. */
typedef gr_status (*SlotCall)(gr_task *task, void *context);
gridrun_result pipeline_call(const Request *request, Source *source, Sink *sink, const char *stage,
                             SlotCall slot, void *context);

#endif
