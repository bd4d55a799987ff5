/* Choosing a plugin from the content. A plugin offers this, and `gridrun FILE` can then pick it. */
#ifndef GRIDRUN_EXT_RECOGNISE_H
#define GRIDRUN_EXT_RECOGNISE_H

#include "../plugin.h"

#define GR_RECOGNISE_ID "gridrun.recognise/1"

typedef struct gr_recognise {
    uint64_t size;
    /* Is this the plugin's kind of input? `bytes` is the start of the file as it is, and `text` the
     * same as parse would see it, in whole lines from the first that is no title (empty for a
     * binary file). Either may stop anywhere in a case. It is called alone, outside any run. */
    int32_t (*recognise)(gr_text bytes, gr_text text);
} gr_recognise;

#endif
