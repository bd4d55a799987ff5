#include "plan.h"

#include <math.h>

/* Crofton's formula gets the length of a curve from how often straight lines cross it, over all
 * directions. Here the lines run through cell centres in eight directions: along the axes, along
 * the diagonals and by knight's moves. These weights make a long wall exact when it lies in one of
 * the eight, and at most 2.7% too long between them, so all are lowered a little to share out the
 * error. A line can also cut a corner unseen; half of what that costs an upright box is given back,
 * and only half because a rounded outline loses nothing. */
static RiseWeights crofton_weights(double width, double height)
{
    const double shrink = 0.993;
    const double wide = atan2(height, 2 * width);
    const double diagonal = atan2(height, width);
    const double tall = atan2(2 * height, width);
    const double gaps[] = {tan(wide / 2), tan((diagonal - wide) / 2), tan((tall - diagonal) / 2),
                           tan((M_PI_2 - tall) / 2)};
    const double area = shrink * width * height;
    RiseWeights weights = {
        .left = 2 * gaps[0] * area / width,
        .wide_knight = (gaps[0] + gaps[1]) * area / hypot(2 * width, height),
        .diagonal = (gaps[1] + gaps[2]) * area / hypot(width, height),
        .tall_knight = (gaps[2] + gaps[3]) * area / hypot(width, 2 * height),
        .up = 2 * gaps[3] * area / height,
    };
    weights.corner = weights.diagonal + 2 * (weights.wide_knight + weights.tall_knight);
    return weights;
}

void plan_complete(Plan *plan, int level)
{
    const double width = plan->cell_width, height = plan->cell_height;
    const double side = width > height ? width : height;
    plan->kernel = GR_SIMD_CHOOSE(level, run_kernel);
    plan->context_rows = plan->details ? 2 : 1;
    plan->wall_unit = 2 * side;
    plan->raster_wall = (RiseWeights){.left = height / side, .up = width / side};
    if (plan->details)
        plan->straight_wall = crofton_weights(width, height);

    /* Real files have cells of 0.9999999999997 m, and ten of those are not less than 10 m². */
    const double cells = plan->min_area / (width * height) * (1 - 1e-9);
    plan->min_cells = cells < 0x1p63 ? (uint64_t)ceil(cells) : UINT64_MAX;
}
