#include "kattis.h"

#include "document.h"

#include "engine/render/data/escape.h"

#include <inttypes.h>

/* The plugin's options that the user set, each as an argument for the program. */
static GStrv given_options(const Request *request)
{
    GPtrArray *arguments = g_ptr_array_new();
    for (const gr_option *option = request->plugin->table.options; option->name; option++) {
        const gr_value *value = options_get(request->options, option->name);
        const bool is_flag = option->type == GR_OPTION_FLAG;
        if (value->given && (!is_flag || value->integer))
            g_ptr_array_add(arguments, g_strconcat("-O", option->name, is_flag ? NULL : "=",
                                                   value->text, NULL));
    }
    g_ptr_array_add(arguments, NULL);
    return (GStrv)g_ptr_array_free(arguments, FALSE);
}

/* A judge knows a problem again by its UUID, so the same command must give the same one. */
static char *make_uuid(const Request *request, GStrv options)
{
    g_autofree char *joined = g_strjoinv(" ", options);
    g_autofree char *key =
        g_strdup_printf("%s %" PRIu64 " %s", request->plugin->table.name, request->seed, joined);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    return g_strdup_printf("%.8s-%.4s-8%.3s-8%.3s-%.12s", hash, hash + 8, hash + 12, hash + 15,
                           hash + 18);
}

static void add_metadata(Folder *folder, const Request *request, GStrv options, bool needs_checker)
{
    g_autofree char *uuid = make_uuid(request, options);
    g_autofree char *yaml = g_strdup_printf(
        "# Written by gridrun --package, with --seed %" PRIu64 ".\n"
        "name: '%s'\nuuid: %s\nvalidation: %s\n%s",
        request->seed, request->plugin->table.name, uuid, needs_checker ? "custom" : "default",
        needs_checker ? "" : "validator_flags: case_sensitive\n");
    folder_add(folder, "problem.yaml", gr_text_of(yaml));
}

/* The plugin's own words, for the teacher to rewrite. */
static void add_statement(Folder *folder, const gr_plugin *table)
{
    g_autoptr(GString) name = g_string_new(table->name);
    g_string_replace(name, "_", "\\_", 0);
    g_autoptr(GString) words = g_string_new(NULL);
    g_string_printf(words, "%s\n\n%s", table->summary ? table->summary : table->name,
                    table->help ? table->help : "");
    g_string_replace(words, "\\end{verbatim}", "\\end {verbatim}", 0);
    g_autofree char *tex = g_strdup_printf("\\problemname{%s}\n%%%% plainproblemname: %s\n\n"
                                           "\\begin{verbatim}\n%s\n\\end{verbatim}\n",
                                           name->str, table->name, g_strchomp(words->str));
    folder_add(folder, "problem_statement/problem.en.tex", gr_text_of(tex));
}

/* A JSON string is a string in Python too. */
static void append_literal(Buffer *script, const char *string, const char *after)
{
    json_append_string(script, string, strlen(string));
    buffer_append_string(script, after);
}

/* A program that calls gridrun. It is in Python, because a solution cannot be a shell script. In
 * `body`, the list `command` holds gridrun, the plugin and its options. */
static void add_script(Folder *folder, const char *name, const Plugin *plugin, GStrv options,
                       const char *body)
{
    g_autofree char *program = folder_program_path();
    g_autofree char *path = g_canonicalize_filename(plugin->path, NULL);
    g_auto(Buffer) script = {0};
    buffer_append_string(&script,
                         "#!/usr/bin/env python3\n"
                         "# This needs gridrun: the one that wrote it, or one on the PATH.\n"
                         "import os\nimport subprocess\nimport sys\n\nprogram, plugin = ");
    append_literal(&script, program, ", ");
    append_literal(&script, path,
                   "\nif not (os.path.exists(program) and os.path.exists(plugin)):\n"
                   "    program, plugin = \"gridrun\", ");
    append_literal(&script, plugin->table.name, "\ncommand = [program, \"--plugin\", plugin, ");
    for (GStrv option = options; *option; option++)
        append_literal(&script, *option, ", ");
    buffer_append_string(&script, "\"--jobs=1\"]\n");
    buffer_append_string(&script, body);
    folder_add(folder, name, text_of_buffer(&script));
}

void kattis_add_files(Folder *folder, const Request *request, bool needs_checker)
{
    static const char solution[] = "sys.exit(subprocess.call(command))\n";
    static const char validator[] =
        "sys.exit(subprocess.call(command + [\"--protocol=kattis\", \"--validate\"]))\n";
    /* The format requires a validator. If the plugin has none, it must at least read the file. */
    static const char reader[] = "sys.exit(43 if subprocess.call(command) else 42)\n";
    static const char checker[] =
        "command += [\"--protocol=kattis\", \"--ignore-space\", \"--check\", \"-\", sys.argv[1]]\n"
        "with open(os.path.join(sys.argv[3], \"judgemessage.txt\"), \"w\") as feedback:\n"
        "    sys.exit(subprocess.call(command, stdout=feedback, stderr=feedback))\n";

    const Plugin *plugin = request->plugin;
    g_auto(GStrv) options = given_options(request);
    add_metadata(folder, request, options, needs_checker);
    add_statement(folder, &plugin->table);
    add_script(folder, "submissions/accepted/solution.py", plugin, options, solution);
    add_script(folder, "input_validators/validator.py", plugin, options,
               plugin->contest.validate ? validator : reader);
    if (needs_checker)
        add_script(folder, "output_validators/checker.py", plugin, options, checker);
}

bool kattis_allows_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return !name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS)];
}
