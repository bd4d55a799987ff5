cli_sources += \
	engine/judge/check.c engine/judge/compare.c engine/judge/document.c engine/judge/layout.c \
	engine/judge/slots.c engine/judge/spacing.c engine/judge/stress.c engine/judge/submission.c \
	engine/judge/validate.c engine/judge/verdict.c
