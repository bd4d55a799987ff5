// A plugin in C++17: the greatest sum on a way down a triangle of numbers.
//
//     c++ -std=c++17 -shared -fPIC -fvisibility=hidden -o triangle.so triangle.cc
//
// Two things differ from C. No exception may leave a slot. And the host frees task->data without
// calling a destructor, so objects that own memory stay inside a slot.
#include "gridrun/plugin.h"

#include <algorithm>
#include <cinttypes>
#include <exception>
#include <vector>

namespace
{

struct Triangle {
    int64_t rows;
    const int64_t *numbers; // row by row
    int64_t best;
};

gr_status parse(gr_task *task)
{
    auto &triangle = *static_cast<Triangle *>(task->data);
    triangle.rows = gr_read_integer(task, "the number of rows", 1, 10000);
    const int64_t count = triangle.rows * (triangle.rows + 1) / 2;
    triangle.numbers = gr_read_numbers(task, 1, count, "a number", INT32_MIN, INT32_MAX);
    return task->status;
}

gr_status solve(gr_task *task)
try {
    auto &triangle = *static_cast<Triangle *>(task->data);
    std::vector<int64_t> below(triangle.rows + 1);
    for (int64_t row = triangle.rows - 1; row >= 0; row--) {
        const int64_t *numbers = triangle.numbers + row * (row + 1) / 2;
        for (int64_t i = 0; i <= row; i++)
            below[i] = numbers[i] + std::max(below[i], below[i + 1]);
    }
    triangle.best = below.front();
    return GR_OK;
} catch (const std::exception &exception) {
    return gr_report(task, GR_FAILURE, nullptr, "%s", exception.what());
}

void print(gr_task *task)
{
    gr_printf(task, "%" PRId64 "\n", static_cast<const Triangle *>(task->data)->best);
}

// C++17 has no designated initialisers. Being constexpr, this costs nothing at load time.
constexpr gr_plugin descriptor()
{
    gr_plugin plugin{};
    plugin.abi = GR_ABI;
    plugin.name = "triangle";
    plugin.version = "1.0";
    plugin.summary = "The greatest sum on a way down a triangle";
    plugin.help = "A case is the number of rows, then rows of one number, two numbers and so on.";
    plugin.sample_input = "3\n1\n9 2\n1 3 20\n1\n-5\n";
    plugin.sample_output = "23\n-5\n";
    plugin.flags = GR_PARALLEL;
    plugin.data_size = sizeof(Triangle);
    plugin.parse = parse;
    plugin.solve = solve;
    plugin.print = print;
    return plugin;
}

} // namespace

const gr_plugin gridrun_plugin = descriptor();
