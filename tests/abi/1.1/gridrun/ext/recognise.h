/* Choosing a plugin from the content. A plugin offers this, and `gridrun FILE` can then pick it. */
#ifndef GRIDRUN_EXT_RECOGNISE_H
#define GRIDRUN_EXT_RECOGNISE_H

#include "json.h"

#define GR_RECOGNISE_ID "gridrun.recognise/1"

/* Since 1.1. A file suffix that stands for a format other than plain text. It has no size, and
 * cannot grow. */
typedef struct gr_suffix {
    const char *suffix; /* with its dot and in lower case: ".mbf"; NULL ends the table */
    /* If the plugin can write the format: its option that makes print do so, and the value. */
    const char *option, *value;
} gr_suffix;

typedef struct gr_recognise {
    uint64_t size;
    /* Is this the plugin's kind of input? `bytes` is the start of the file as it is, and `text` the
     * same as parse would see it, in whole lines from the first that is no title (empty for a
     * binary file). Either may stop anywhere in a case. It is called alone, outside any run. */
    int32_t (*recognise)(gr_text bytes, gr_text text);

    /* Since 1.1, and all optional. With the name that it gives ext/tatham.h, the host answers for
     * the plugin where a link or a save file names a game. */
    const char *tatham_name;
    /* With this, the host says yes to JSON in whose start it finds a case. The last value may be
     * cut short. The host itself tells whose a record of gridrun's is. */
    gr_json_test is_json_case;
    /* The formats that it reads. An --output with such a suffix sets the option. If there is none,
     * or another plugin runs, the host refuses it rather than write plain text under that name. */
    const gr_suffix *suffixes;
} gr_recognise;

#endif
