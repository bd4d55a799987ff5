cli_sources += engine/author/harness.c engine/author/new_plugin.c engine/author/test_plugin.c \
	engine/author/checks/answers.c engine/author/checks/attempt.c engine/author/checks/contest.c \
	engine/author/checks/mutate.c engine/author/checks/descriptor.c \
	engine/author/checks/exports.c engine/author/checks/extensions.c engine/author/checks/genre.c \
	engine/author/checks/services.c

# What --new-plugin writes is compiled into the program.
template_files = Makefile $(foreach kind,rules slots,$(kind)/my-plugin.c $(kind)/sample.in $(kind)/sample.out)
template_headers = $(filter-out %/gridrun.h,$(gridruninclude_HEADERS) $(gridrunext_HEADERS))

engine/author/files.inc: engine/author/embed $(template_files:%=engine/author/template/%) \
		$(template_headers)
	@$(MKDIR_P) engine/author
	$(AM_V_GEN){ $(top_srcdir)/engine/author/embed $(top_srcdir)/engine/author/template $(template_files) && \
		$(top_srcdir)/engine/author/embed $(top_srcdir)/include $(template_headers:include/%=%); \
	} >$@.new && mv $@.new $@

BUILT_SOURCES += engine/author/files.inc
CLEANFILES += engine/author/files.inc
$(engine_libcli_la_OBJECTS): | engine/author/files.inc
