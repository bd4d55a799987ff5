/* Tables and automata. Both become a graph in layers, with a layer of arcs for each variable, in
 * which a path from the start to the end spells values that the rule allows. */
#include "rules.h"

typedef struct Arc {
    int32_t from, to; /* nodes; the start is 0 */
    int32_t place;
    uint64_t values;
} Arc;

typedef VECTOR(Arc) Arcs;

/* A filter's numbers. The arcs are in the order of their places, and the last node is the end. */
typedef struct Graph {
    int32_t node_count, arc_count;
    Arc arcs[]; /* and then a byte for each node, to work in */
} Graph;

enum {
    MOST_STATES = 65536
};

enum {
    FROM_START = 1,
    ON_PATH = 3
};

static int32_t narrow(uint64_t *values, int32_t count, const int32_t *numbers)
{
    const Graph *graph = (const Graph *)(const void *)numbers;
    const Arc *first = graph->arcs, *end = first + graph->arc_count;
    uint8_t *nodes = memset((void *)end, 0, (size_t)graph->node_count);
    nodes[0] = FROM_START;
    for (const Arc *arc = first; arc < end; arc++)
        nodes[arc->to] |= nodes[arc->from] & ((values[arc->place] & arc->values) != 0);
    if (!nodes[graph->node_count - 1])
        return false;
    nodes[graph->node_count - 1] = ON_PATH;
    const Arc *arc = end;
    for (int32_t place = count - 1; place >= 0; place--) {
        uint64_t used = 0;
        for (; arc > first && arc[-1].place == place; arc--) {
            const uint64_t joins = nodes[arc[-1].from] & nodes[arc[-1].to] >> 1;
            const uint64_t spelled = values[place] & arc[-1].values & -joins;
            nodes[arc[-1].from] |= spelled ? ON_PATH : 0;
            used |= spelled;
        }
        values[place] = used;
    }
    return true;
}

static void add_arc(Model *model, Arcs *arcs, int32_t from, int32_t to, int32_t place,
                    int32_t value)
{
    Arc *last = arcs->count ? &arcs->items[arcs->count - 1] : NULL;
    if (last && last->from == from && last->to == to)
        last->values |= UINT64_C(1) << value;
    else
        VECTOR_PUSH(model->workspace, *arcs, ((Arc){from, to, place, UINT64_C(1) << value}));
}

/* Adds the rule, without the arcs from which the end cannot be reached. */
static void add_graph(Model *model, gr_list variables, const Arcs *arcs, int32_t end)
{
    bool *leads_on = ALLOCATE_ZEROS(model->workspace, bool, end + 1);
    leads_on[end] = true;
    for (int32_t i = arcs->count - 1; i >= 0; i--)
        leads_on[arcs->items[i].from] |= leads_on[arcs->items[i].to];
    Graph *graph = workspace_allocate(
        model->workspace, sizeof *graph + (size_t)arcs->count * sizeof(Arc) + (size_t)end + 1);
    *graph = (Graph){.node_count = end + 1};
    for (int32_t i = 0; i < arcs->count; i++) {
        if (leads_on[arcs->items[i].to])
            graph->arcs[graph->arc_count++] = arcs->items[i];
    }
    filter_add(model, variables, narrow, &graph->node_count, true);
}

void rule_table(gr_model *shared, gr_list variables, gr_list rows)
{
    Model *model = model_for_rule(shared);
    model_check_variables(model, variables);
    const int32_t width = variables.count;
    REQUIRE(model, width > 0 && rows.count >= 0 && rows.count % width == 0,
            "have a table that is not made of whole rows");
    const int32_t height = rows.count / width, end = 1 + height * (width - 1);
    Arcs arcs = {0};
    for (int32_t place = 0; place < width; place++) {
        for (int32_t row = 0; row < height; row++) {
            const int32_t value = rows.items[row * width + place], node = 1 + place * height + row;
            if (model_is(model, variables.items[place], value) != NEVER)
                add_arc(model, &arcs, place ? node - height : 0, place < width - 1 ? node : end,
                        place, value);
        }
    }
    add_graph(model, variables, &arcs, end);
}

/* The node for a state in the layer that is being made, which starts at node `layer`. */
static int32_t find_node(Model *model, Numbers *states, Numbers *nodes, int32_t layer,
                         int32_t state)
{
    REQUIRE(model, state < MOST_STATES, "have an automaton with a state above 65535");
    while (nodes->count <= state)
        VECTOR_PUSH(model->workspace, *nodes, 0);
    if (nodes->items[state] < layer) {
        nodes->items[state] = states->count;
        VECTOR_PUSH(model->workspace, *states, state);
    }
    return nodes->items[state];
}

void rule_automaton(gr_model *shared, gr_list variables, gr_automaton_fn next, gr_list numbers)
{
    Model *model = model_for_rule(shared);
    model_check_variables(model, variables);
    if (variables.count == 0 && next(0, GR_EMPTY, numbers.items) < 0)
        gr_clause(shared, variables);
    Numbers states = {0}; /* by node */
    Numbers nodes = {0};  /* by state: its latest node */
    Arcs arcs = {0};
    VECTOR_PUSH(model->workspace, states, 0);
    for (int32_t place = 0, node = 0; place < variables.count; place++) {
        const Variable variable = model->variables.items[variables.items[place]];
        const bool last = place == variables.count - 1;
        for (const int32_t layer = states.count; node < layer; node++) {
            for (int32_t value = variable.lowest; value <= variable.highest; value++) {
                const int32_t state = next(states.items[node], value, numbers.items);
                if (state < 0 || (last && next(state, GR_EMPTY, numbers.items) < 0))
                    continue;
                const int32_t to = last ? layer : find_node(model, &states, &nodes, layer, state);
                add_arc(model, &arcs, node, to, place, value);
            }
        }
    }
    if (variables.count > 0)
        add_graph(model, variables, &arcs, states.count);
}
