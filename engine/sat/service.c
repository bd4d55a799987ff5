#include "service.h"

#include "counting.h"
#include "formula.h"

const gr_sat host_sat = {
    .size = sizeof host_sat,
    .create = formula_create,
    .destroy = formula_destroy,
    .variables = formula_variables,
    .clause = formula_clause,
    .exactly_one = counting_exactly_one,
    .at_most = counting_at_most,
    .solve = formula_solve,
    .value = formula_value,
    .another = formula_another,
};
