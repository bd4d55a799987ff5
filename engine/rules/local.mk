# All that stands between the user and the solver: forms, modes, and what they show.
engine_sources += \
	engine/rules/check.c engine/rules/help.c engine/rules/options.c engine/rules/parse.c \
	engine/rules/plugin.c \
	engine/rules/forms/answer.c engine/rules/forms/clues.c engine/rules/forms/game.c \
	engine/rules/forms/json.c engine/rules/forms/lines.c engine/rules/forms/link.c \
	engine/rules/forms/link_codes.c engine/rules/forms/look.c engine/rules/forms/plain.c \
	engine/rules/modes/book.c engine/rules/modes/convert.c engine/rules/modes/count.c \
	engine/rules/modes/explain.c engine/rules/modes/generate.c engine/rules/modes/rate.c \
	engine/rules/modes/solve.c \
	engine/rules/show/board.c engine/rules/show/fields.c engine/rules/show/sentence.c \
	engine/rules/show/text.c
