engine_sources += \
	engine/cli/progress.c \
	engine/render/data/data.c \
	engine/render/data/escape.c \
	engine/render/data/number.c \
	engine/render/data/record.c \
	engine/render/data/values.c \
	engine/render/formats.c \
	engine/render/spool.c
