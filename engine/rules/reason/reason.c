#include "reason.h"

const gr_reason reason_service = {
    .size = sizeof reason_service,
    .new_puzzle = reason_new_puzzle,
    .solve = reason_solve,
    .forced = reason_forced,
    .rate = reason_rate,
    .explain = reason_explain,
};
