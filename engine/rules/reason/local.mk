# The solver, the rules that it is told, and what is worked out with them.
engine_sources += \
	engine/rules/model/clues.c engine/rules/model/connected.c engine/rules/model/count.c \
	engine/rules/model/filter.c engine/rules/model/island.c engine/rules/model/islands.c \
	engine/rules/model/loop.c engine/rules/model/model.c engine/rules/model/patch.c \
	engine/rules/model/regions.c engine/rules/model/runs.c engine/rules/model/sums.c \
	engine/rules/model/table.c engine/rules/reason/deduce.c engine/rules/reason/draft.c \
	engine/rules/reason/explain.c engine/rules/reason/generate.c engine/rules/reason/puzzle.c \
	engine/rules/reason/rate.c engine/rules/reason/reason.c engine/rules/reason/solve.c \
	engine/rules/reason/thin.c engine/rules/solver/build.c engine/rules/solver/learn.c \
	engine/rules/solver/order.c engine/rules/solver/propagate.c engine/rules/solver/search.c \
	engine/rules/solver/workspace.c
