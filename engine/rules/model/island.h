/* One island: a region that holds a given cell, and may have a given size. */
#ifndef ENGINE_RULES_MODEL_ISLAND_H
#define ENGINE_RULES_MODEL_ISLAND_H

#include "model.h"

/* While the first literal holds, the cells whose literals hold form one region of `size` cells, or
 * of any number for 0. */
void island_add(Model *model, gr_list cells, const Literal *literals, int32_t size);

#endif
