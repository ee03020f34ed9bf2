// Reads any bytes as a file of counter definitions. It gives whole definitions, or says why not.
#include "sdk/counter_model/definition.h"
#include "sdk/counter_model/error.h"

#include <rocprofiler/ext/counters.h>

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct definition_file file = {0};
    counter_error_clear();
    bool is_refused = definition_file_read((const char *)data, size, &file);
    assert(!is_refused || *rocprofiler_ext_get_counter_error());
    for (size_t i = 0; !is_refused && i < file.definitions.count; i++) {
        const struct definition *definition = &file.definitions.items[i];
        assert(is_counter_name(definition->name) && definition->line);
        assert(definition->architecture && definition->description);
        assert(*(definition->kind == COUNTER_DERIVED ? definition->expression : definition->block));
    }
    definition_file_free(&file);
    return 0;
}
