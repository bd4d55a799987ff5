# Targets for contributors: format, lint and dist, and one that CI builds.

.PHONY: format lint all-plugins compile_commands.json

all-plugins: config.h $(BUILT_SOURCES)
	@$(MAKE) $(AM_MAKEFLAGS) $(plugin_LTLIBRARIES)

format:
	@$(top_srcdir)/scripts/lint format $(FILES)

lint: config.h $(BUILT_SOURCES) compile_commands.json
	@LIBRARY_CFLAGS='$(GLIB_CFLAGS) $(CAIRO_CFLAGS) $(GDAL_CFLAGS) $(JSON_CFLAGS) $(CADICAL_CFLAGS)' \
		$(top_srcdir)/scripts/lint check $(FILES)

# One entry for each source of each target, so clang-tidy (and an editor) sees a kernel once for
# every vector path, with that path's flags. A stem is a target's name as Automake's variables
# spell it.
compiled_targets = $(PROGRAMS) $(LTLIBRARIES) $(check_PROGRAMS) $(check_LTLIBRARIES) $(EXTRA_PROGRAMS)
compiled_stems = $(sort $(subst /,_,$(subst -,_,$(subst .,_,$(compiled_targets)))))
flags_of_stem = $(DEFS) $(DEFAULT_INCLUDES) $(or $($1_CPPFLAGS),$(AM_CPPFLAGS)) $(CPPFLAGS) \
	$(or $($1_CFLAGS),$(AM_CFLAGS))
json_string = "$(subst ",\",$(subst \,\\,$(strip $1)))"
compile_command = {"directory": $(call json_string,$(abs_top_builddir)), \
	"file": $(call json_string,$(abs_top_srcdir)/$2), \
	"command": $(call json_string,cc $(call flags_of_stem,$1) $3 -c $(abs_top_srcdir)/$2)}
kernels_of_stem = $(patsubst _kernels/%.portable.lo,%.c,$(filter %.portable.lo,$($1_LIBADD)))

compile_commands.json:
	$(file >$@.lines)$(foreach stem,$(compiled_stems), \
		$(foreach source,$(filter %.c,$($(stem)_SOURCES)), \
			$(file >>$@.lines,$(call compile_command,$(stem),$(source)))) \
		$(foreach source,$(call kernels_of_stem,$(stem)),$(foreach path,$(vector_paths), \
			$(file >>$@.lines,$(call compile_command,$(stem),$(source),$($(path)_flags))))))
	$(AM_V_GEN){ echo [; sort -u $@.lines | $(SED) '$$!s/$$/,/'; echo ]; } >$@ && rm $@.lines

DISTCLEANFILES += compile_commands.json

# A tarball holds every file of the repository, so no header or fixture can be left off a list.
dist-hook:
	$(top_srcdir)/scripts/source-files >$(distdir)/.manifest
	chmod -R u+w $(distdir)
	tar -cf - -C $(top_srcdir) -T $(abs_top_builddir)/$(distdir)/.manifest | tar -xf - -C $(distdir)
