/* One island: a region that holds a given cell, and may have a given size. */
#ifndef ENGINE_RULES_MODEL_ISLAND_H
#define ENGINE_RULES_MODEL_ISLAND_H

#include "model.h"

/* Those of the cells whose literals hold form one region, which has `size` cells while `sized`
 * holds. The first literal must be ALWAYS. */
void island_add(Model *model, gr_list cells, const Literal *literals, int32_t size, Literal sized);

#endif
