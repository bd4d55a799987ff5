cli_sources += \
	engine/cli/arguments.c engine/cli/choose.c engine/cli/commands.c engine/cli/contain.c \
	engine/cli/help.c engine/cli/main.c engine/cli/puzzle.c engine/cli/solve.c \
	engine/cli/supervise.c

dist_man_MANS += engine/cli/gridrun.1

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
bashcompletion_DATA = engine/cli/completion/gridrun.bash
zshcompletion_DATA = engine/cli/completion/_gridrun
fishcompletion_DATA = engine/cli/completion/gridrun.fish
