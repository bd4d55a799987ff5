cli_sources += \
	engine/judge/check.c engine/judge/compare.c engine/judge/document.c engine/judge/folder.c \
	engine/judge/kattis.c engine/judge/layout.c engine/judge/named_files.c engine/judge/package.c \
	engine/judge/slots.c engine/judge/spacing.c engine/judge/stress.c \
	engine/judge/stress_report.c engine/judge/submission.c engine/judge/tokens.c \
	engine/judge/validate.c engine/judge/verdict.c
