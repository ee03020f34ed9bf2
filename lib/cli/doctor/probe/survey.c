// The survey's part about ROCm. Starting the runtime comes last, since it may crash or hang.
#include "survey.h"

#include "base/library.h"
#include "rocm.h"
#include "sdk/aqlprofile/search/search.h"
#include "tell.h"

#include <stdio.h>
#include <string.h>

#define INSTALL_ROCM \
    "Install ROCm's HSA runtime, or set ROCM_PATH to the folder that holds its lib."
#define SHOW_GPUS                                                                                \
    "The driver has a GPU that this runtime does not use. Look at ROCR_VISIBLE_DEVICES, and at " \
    "whether this ROCm knows the GPU; `rocminfo` should list it."

// Returns the first number of the version in the file's name.
static unsigned long describe(const char *label, void *library)
{
    char *path = rocm_library_path(library);
    const char *suffix = strstr(basename(path), ".so.");
    const char *version = suffix ? suffix + strlen(".so.") : "of unknown version";
    unsigned long major = strtoul(version, NULL, 10);
    tell_line(label, "%s, in %.*s", version, (int)(basename(path) - path - 1), path);
    free(path);
    return major;
}

static bool registers(void *library)
{
    const char *enabled = getenv("ROCPROFILER_REGISTER_ENABLED");
    return library_symbol(library, "rocprofiler_register_library_api_table") &&
           !(enabled && !strcmp(enabled, "0"));
}

static void survey_hsa(void *hsa)
{
    describe("HSA", hsa);
    bool is_rocm_6 = library_symbol(hsa, "hsa_amd_vmem_map");
    tell_line("", "way in: %s",
              registers(hsa) ? "rocprofiler-register"
              : is_rocm_6    ? "OnLoad"
                             : "OnLoad, by HSA_TOOLS_LIB");
}

static void survey_hip(void)
{
    tell(FACT_STEP, "loading HIP");
    void *hip = rocm_open_hip();
    if (!hip) {
        tell_line("HIP", "%s", rocm_problem());
        return;
    }
    bool has_tables = describe("HIP", hip) != 5;
    tell_line("", "way in: %s",
              registers(hip) ? "rocprofiler-register"
              : has_tables   ? "its dispatch tables, found in memory"
                             : "the preloaded shim");
}

static void survey_comgr(void)
{
    tell(FACT_STEP, "loading comgr");
    void *comgr = rocm_open_comgr();
    if (comgr)
        describe("comgr", comgr);
    else
        tell_line("comgr", "%s", rocm_problem());
}

static void survey_aqlprofile(void)
{
    char failure[AQLPROFILE_FAILURE_MAX] = "";
    tell(FACT_STEP, "loading aqlprofile");
    void *library = aqlprofile_search(failure);
    if (library) {
        describe("aqlprofile", library);
        tell(FACT_AQLPROFILE, "yes");
    } else {
        tell_line("aqlprofile", "%s", failure);
    }
}

static size_t list_gpus(void)
{
    tell(FACT_STEP, "starting HSA");
    hsa_status_t status = rocr.hsa_init();
    if (status) {
        tell_line("Runtime", "hsa_init returned %s", rocm_status_text(status));
        return 0;
    }
    const struct agents *agents = rocm_agents();
    for (size_t i = 0; i < agents->gpus.count; i++) {
        const struct gpu *gpu = &agents->gpus.items[i];
        char address[PCI_ADDRESS_MAX];
        tell(FACT_GPU, "%s at %s, %s", gpu->name,
             pci_address_text(address, gpu->domain, gpu->location), gpu->product_name);
    }
    tell(FACT_STEP, "stopping HSA");
    HSA(hsa_shut_down);
    return agents->gpus.count;
}

void survey(void)
{
    tell(FACT_STEP, "asking the driver");
    const char *remedy = survey_driver();
    tell(FACT_STEP, "loading HSA");
    void *hsa = rocm_open_hsa();
    if (hsa)
        survey_hsa(hsa);
    else
        tell_line("HSA", "%s", rocm_problem());
    survey_hip();
    survey_comgr();
    survey_aqlprofile();
    if (hsa && list_gpus())
        return;
    if (remedy)
        tell(FACT_REMEDY, "%s", remedy);
    if (!hsa || !remedy)
        tell(FACT_REMEDY, "%s", hsa ? SHOW_GPUS : INSTALL_ROCM);
}
