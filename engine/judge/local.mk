cli_sources += \
	engine/judge/check.c engine/judge/compare.c engine/judge/document.c engine/judge/layout.c \
	engine/judge/solver.c engine/judge/spacing.c engine/judge/stress.c engine/judge/tests.c \
	engine/judge/tool.c engine/judge/validate.c
