// searching CODE_OBJECT: has each of our libraries look for the libraries and files that it needs,
// as a setuid program with a tool of its own might. It prints the paths that it can learn.
#include <rocprofiler/ext/codeobj.h>
#include <rocprofiler/ext/counters.h>
#include <rocprofiler/registration.h>
#include <rocprofiler/rocpd/sql.h>

#include <stdio.h>
#include <stdlib.h>

static rocprofiler_tool_configure_result_t *configure(uint32_t version, const char *runtime_version,
                                                      uint32_t priority,
                                                      rocprofiler_client_id_t *client_id)
{
    (void)version, (void)runtime_version, (void)priority, (void)client_id;
    static rocprofiler_tool_configure_result_t result = {.size = sizeof result};
    return &result;
}

static void print_schema_path(rocpd_sql_engine_t engine, rocpd_sql_schema_kind_t kind,
                              rocpd_sql_options_t options,
                              const rocpd_sql_schema_jinja_variables_t *variables, const char *path,
                              const char *content, void *unused)
{
    (void)engine, (void)kind, (void)options, (void)variables, (void)content, (void)unused;
    puts(path);
}

// The SDK sets these for the runtimes, which will load what they name.
static void print_variable(const char *name)
{
    const char *value = getenv(name);
    puts(value ? value : "");
}

static void disassemble(const char *uri)
{
    rocprofiler_ext_codeobj_t *object;
    const rocprofiler_ext_codeobj_function_t *function;
    const rocprofiler_ext_codeobj_instruction_t *instruction;
    if (rocprofiler_ext_codeobj_open_uri(uri, &object) ||
        rocprofiler_ext_codeobj_get_function(object, 0, &function))
        abort();
    rocprofiler_ext_codeobj_find_instruction(object, function->address, &instruction);
    rocprofiler_ext_codeobj_release(object);
}

int main(int count, char **words)
{
    if (count != 2 || rocprofiler_force_configure(configure))
        abort();
    print_variable("HSA_TOOLS_LIB");
    print_variable("ROCPROFILER_REGISTER_LIBRARY");
    rocprofiler_counter_id_t counter;
    rocprofiler_ext_find_counter((rocprofiler_agent_id_t){0}, "SQ_WAVES", &counter);
    rocpd_sql_load_schema(ROCPD_SQL_ENGINE_SQLITE3, ROCPD_SQL_SCHEMA_ROCPD_TABLES,
                          ROCPD_SQL_OPTIONS_NONE, NULL, print_schema_path, NULL, 0, NULL);
    disassemble(words[1]);
    puts("done");
    fflush(stdout);
}
