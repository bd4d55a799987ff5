# make            builds the plugin
# make check      tests it
# make install    puts it where gridrun finds it, for this user; PLUGINDIR=... for another place

NAME = my-plugin
CFLAGS ?= -O2 -g -Wall -Wextra

# The gridrun that wrote this folder, or else the one on the PATH.
ORIGIN = @ORIGIN@
GRIDRUN ?= $(shell command -v "$(ORIGIN)" || echo gridrun)
PLUGINDIR ?= $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/gridrun/plugins

# gridrun/ holds a copy of the headers. Without it, the installed ones are used.
INCLUDES = $(shell pkg-config --cflags gridrun 2>/dev/null)

$(NAME).so: $(NAME).c
	$(CC) -shared -fPIC -fvisibility=hidden $(INCLUDES) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) \
		-o $@ $^ $(LDLIBS)

check: $(NAME).so
	"$(GRIDRUN)" --plugin ./$(NAME).so sample.in | diff -u sample.out -
	"$(GRIDRUN)" --test-plugin ./$(NAME).so

install: $(NAME).so
	mkdir -p "$(DESTDIR)$(PLUGINDIR)"
	install -m 644 $(NAME).so "$(DESTDIR)$(PLUGINDIR)/$(NAME).so"

uninstall:
	rm -f "$(DESTDIR)$(PLUGINDIR)/$(NAME).so"

clean:
	rm -f $(NAME).so

.PHONY: check install uninstall clean
