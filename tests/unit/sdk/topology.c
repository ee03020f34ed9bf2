// Reading a topology that is odd or damaged, and the visibility variables.
#include "cmocka_all.h"

#include "sdk/agent/topology.h"
#include "sdk/agent/visibility.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static char root[] = "topology-XXXXXX";
static struct agents agents;

static void write_file(const char *name, const char *text)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", root, name);
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static int read_sample(void **state)
{
    (void)state;
    assert_non_null(mkdtemp(root));
    write_file("0/properties", "cpu_cores_count 64\nsimd_count 0\nio_links_count 2\n");
    write_file("0/io_links/0/properties", ""); // as a container leaves a link to a hidden GPU
    write_file("0/io_links/1/properties", "type 2\nnode_to 2\nweight 20\n");
    write_file("1/properties", "");
    write_file("2/properties", "simd_count 1216\nsimd_per_cu 4\narray_count 32\nnum_xcc 8\n"
                               "simd_arrays_per_engine 1\nmax_waves_per_simd 8\nunheard_of 5\n"
                               "unique_id 43981\ncaches_count 1\nmem_banks_count 4294967295\n");
    write_file("2/caches/0/properties", "level 2\nsize 4096\nsibling_map 1,0,0\ntype 9");
    write_file("2/mem_banks/0/properties", "heap_type 1\nsize_in_bytes 206158430208\n");
    write_file("2/gpu_id", "51234\n");
    write_file("2/name", "ip discovery\n");
    write_file("3/properties", "simd_count 8\nsimd_per_cu 0\nunique_id 43982\nno_value\n\n");
    write_file("4/properties", "simd_count 8\nunique_id 1311768467463790320\n");
    agents = topology_read(root);
    return nftw(root, remove_entry, 8, FTW_DEPTH);
}

static void an_unreadable_node_is_left_out_and_the_rest_close_up(void **state)
{
    (void)state;
    assert_int_equal(agents.list.count, 4);
    const rocprofiler_agent_t *cpu = &agents.list.items[0].public,
                              *gpu = &agents.list.items[1].public;
    assert_int_equal(cpu->type, ROCPROFILER_AGENT_TYPE_CPU);
    assert_int_equal(cpu->io_links_count, 1);
    assert_int_equal(cpu->io_links[0].node_to, 2);
    assert_int_equal(gpu->node_id, 2);
    assert_int_equal(gpu->logical_node_id, 1);
    assert_int_equal(gpu->logical_node_type_id, 0);
}

static void a_gpu_has_what_its_files_state_and_what_follows_from_them(void **state)
{
    (void)state;
    const rocprofiler_agent_t *gpu = &agents.list.items[1].public;
    assert_int_equal(gpu->gpu_id, 51234);
    assert_string_equal(gpu->model_name, "ip discovery");
    assert_int_equal(gpu->cu_count, 1216 / 4);
    assert_int_equal(gpu->max_waves_per_cu, 4 * 8);
    assert_int_equal(gpu->mem_banks_count, 1);
    assert_int_equal(gpu->mem_banks[0].size_in_bytes, UINT64_C(192) << 30);
    assert_int_equal(gpu->caches[0].size, 4096);
    assert_int_equal(gpu->caches[0].type.Value, 9);
    assert_int_equal(agents.list.items[2].public.cu_count, 0);
}

static void a_missing_topology_has_no_agents(void **state)
{
    (void)state;
    struct agents none = topology_read(root);
    assert_int_equal(none.list.count, 0);
    assert_true(none.is_complete);
}

// A letter for each GPU: - is hidden, s is seen by HSA alone, and H by HIP too.
static void assert_visibility(const char *rocr, const char *hip, const char *expected)
{
    rocr ? setenv("ROCR_VISIBLE_DEVICES", rocr, 1) : unsetenv("ROCR_VISIBLE_DEVICES");
    hip ? setenv("HIP_VISIBLE_DEVICES", hip, 1) : unsetenv("HIP_VISIBLE_DEVICES");
    unsetenv("CUDA_VISIBLE_DEVICES");
    unsetenv("GPU_DEVICE_ORDINAL");
    for (size_t i = 0; i < agents.list.count; i++)
        agents.list.items[i].public.runtime_visibility = (rocprofiler_agent_runtime_visiblity_t){0};
    visibility_apply(&agents);
    char found[4] = "";
    for (int i = 0; i < 3; i++) {
        rocprofiler_agent_runtime_visiblity_t seen =
            agents.list.items[i + 1].public.runtime_visibility;
        found[i] = seen.hip ? 'H' : seen.hsa ? 's' : '-';
    }
    assert_string_equal(found, expected);
}

static void hip_picks_from_the_list_that_rocr_has_picked(void **state)
{
    (void)state;
    assert_visibility(NULL, NULL, "HHH");
    assert_visibility("", NULL, "---");
    assert_visibility("2, 0", "0", "s-H");
    assert_visibility("1,7,0", NULL, "-H-");
    assert_visibility(NULL, "1,1,2", "sHH");
    assert_visibility(NULL, "-1", "sss");
    assert_visibility("GPU-000000000000abce,GPU-1234", NULL, "-HH");
    assert_visibility("GPU-000000000000abc", NULL, "---"); // it could be either of two
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unreadable_node_is_left_out_and_the_rest_close_up),
        cmocka_unit_test(a_gpu_has_what_its_files_state_and_what_follows_from_them),
        cmocka_unit_test(a_missing_topology_has_no_agents),
        cmocka_unit_test(hip_picks_from_the_list_that_rocr_has_picked),
    };
    return cmocka_run_group_tests(tests, read_sample, NULL);
}
