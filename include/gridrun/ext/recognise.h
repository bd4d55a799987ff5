/* Choosing a plugin from the content. A plugin offers this, and `gridrun FILE` can then pick it. */
#ifndef GRIDRUN_EXT_RECOGNISE_H
#define GRIDRUN_EXT_RECOGNISE_H

#include "json.h"

#define GR_RECOGNISE_ID "gridrun.recognise/1"

typedef struct gr_recognise {
    uint64_t size;
    /* Is this the plugin's kind of input? `bytes` is the start of the file as it is, and `text` the
     * same as parse would see it, in whole lines from the first that is no title (empty for a
     * binary file). Either may stop anywhere in a case. It is called alone, outside any run. */
    int32_t (*recognise)(gr_text bytes, gr_text text);

    /* Since 1.1, and both optional. With the name that it gives ext/tatham.h, the host answers for
     * the plugin where a link or a save file names a game. */
    const char *tatham_name;
    /* With this, the host says yes to JSON in whose start it finds a case. The last value may be
     * cut short. The host itself tells whose a record of gridrun's is. */
    gr_json_test is_json_case;
} gr_recognise;

#endif
