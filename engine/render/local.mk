engine_sources += \
	engine/render/data/data.c engine/render/data/escape.c engine/render/data/number.c \
	engine/render/data/record.c engine/render/data/values.c \
	engine/render/draw/board.c engine/render/draw/canvas.c engine/render/draw/drawing.c \
	engine/render/draw/shelf.c \
	engine/render/picture/book.c engine/render/picture/easel.c engine/render/picture/sheet.c \
	engine/render/pretty/map.c engine/render/pretty/pen.c engine/render/pretty/pretty.c \
	engine/render/pretty/table.c \
	engine/render/formats.c engine/render/spool.c
cli_sources += engine/cli/progress.c

if HAVE_CAIRO
module_LTLIBRARIES += engine/picture.la
engine_picture_la_SOURCES = \
	engine/render/cairo/brush.c engine/render/cairo/cells.c engine/render/cairo/face.c \
	engine/render/cairo/figure.c engine/render/cairo/lines.c engine/render/cairo/paper.c
engine_picture_la_CFLAGS = $(MODULE_CFLAGS) $(GLIB_CFLAGS) $(CAIRO_CFLAGS)
engine_picture_la_LDFLAGS = $(MODULE_LDFLAGS)
engine_picture_la_LIBADD = $(CAIRO_LIBS) $(GLIB_LIBS) $(LIBM)
endif
