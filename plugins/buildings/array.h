/* Arrays that grow, and that report running out of memory where GLib's would abort. */
#ifndef BUILDINGS_ARRAY_H
#define BUILDINGS_ARRAY_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define ARRAY_OF(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `wanted` items in all, and is false if memory ran out. Items are not cleared. */
#define ARRAY_RESERVE(array, wanted)                                                               \
    ((array).items =                                                                               \
         array_grown((array).items, &(array).capacity, (wanted), sizeof *(array).items),           \
     (array).capacity >= (wanted))

/* Copies `added` items to the end, and is false if memory ran out. */
#define ARRAY_APPEND(array, from, added)                                                           \
    ((added) == 0 ||                                                                               \
     (ARRAY_RESERVE(array, (array).count + (added)) &&                                             \
      memcpy((array).items + (array).count, from, (added) * sizeof *(array).items) &&              \
      ((array).count += (added))))

static inline void *array_grown(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    if (wanted <= *capacity)
        return items;
    const size_t ample = *capacity + *capacity / 2;
    const size_t count = wanted > ample ? wanted : ample;
    void *grown = count <= SIZE_MAX / item_size ? realloc(items, count * item_size) : NULL;
    if (!grown)
        return items;
    *capacity = count;
    return grown;
}

#endif
