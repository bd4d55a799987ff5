/* CaDiCaL behind a C table. This is the engine's only C++, because CaDiCaL says that memory ran out
 * by an exception, which must be caught before it reaches a frame of C. */
#include "solver.h"

#include <cadical.hpp>
#include <cstdlib>
#include <exception>

struct Solver final : CaDiCaL::Terminator {
    const gr_task *task = nullptr;
    CaDiCaL::Solver *cadical = nullptr;
    void *reserve = nullptr; /* freed when memory runs out, to leave room for the message */

    bool terminate() override
    {
        return gr_cancelled(task);
    }
};

namespace
{

constexpr int SATISFIABLE = 10, UNSATISFIABLE = 20;
constexpr size_t RESERVE_BYTES = 64 << 10;

/* An exception leaves CaDiCaL's tables half grown, and its destructor would then free what it does
 * not own. So the solver is abandoned, with its memory. */
template <typename Action> bool catch_failure(Solver *solver, Action action)
{
    try {
        action();
        return true;
    } catch (const std::exception &) {
        solver->cadical = nullptr;
        std::free(solver->reserve);
        solver->reserve = nullptr;
        return false;
    }
}

void free_solver(Solver *solver)
{
    delete solver->cadical;
    std::free(solver->reserve);
    delete solver;
}

Solver *create(const gr_task *task)
{
    /* A thread's first exception allocates its bookkeeping, and aborts if it cannot. Asking about
     * exceptions allocates it now. */
    const volatile int in_flight = std::uncaught_exceptions();
    (void)in_flight;

    Solver *solver = new (std::nothrow) Solver;
    if (!solver)
        return nullptr;
    solver->task = task;
    solver->reserve = std::malloc(RESERVE_BYTES);
    const auto start = [solver] {
        solver->cadical = new CaDiCaL::Solver;
        solver->cadical->set("quiet", 1); /* it would print among the answers */
        /* From version 3 it could make variables of its own, with numbers that ours take later. */
        solver->cadical->set("factor", 0);
        solver->cadical->connect_terminator(solver);
    };
    if (solver->reserve && catch_failure(solver, start))
        return solver;
    free_solver(solver);
    return nullptr;
}

bool add_clause(Solver *solver, const int32_t *literals, size_t count)
{
    return catch_failure(solver, [=] {
        for (size_t i = 0; i < count; i++)
            solver->cadical->add(literals[i]);
        solver->cadical->add(0);
    });
}

SolverResult solve(Solver *solver, Assumption *assumptions, size_t count, bool *values,
                   int32_t variables)
{
    int answer = 0;
    const auto search = [&] {
        /* This makes every variable known, also one that is in no clause. The call that is meant
         * for it has another name in each major version. */
        if (variables > solver->cadical->vars()) {
            solver->cadical->freeze(variables);
            solver->cadical->melt(variables);
        }
        for (size_t i = 0; i < count; i++)
            solver->cadical->assume(assumptions[i].literal);
        answer = solver->cadical->solve();
        for (size_t i = 0; answer == UNSATISFIABLE && i < count; i++)
            assumptions[i].in_core = solver->cadical->failed(assumptions[i].literal);
        for (int32_t variable = 1; answer == SATISFIABLE && variable <= variables; variable++)
            values[variable] = solver->cadical->val(variable) > 0;
    };
    if (!catch_failure(solver, search))
        return SOLVER_OUT_OF_MEMORY;
    return answer == SATISFIABLE     ? SOLVER_SATISFIED
           : answer == UNSATISFIABLE ? SOLVER_UNSATISFIABLE
                                     : SOLVER_CANCELLED;
}

} // namespace

const SolverTable gridrun_solver = {create, free_solver, add_clause, solve};
