/** @file
 * The arguments of the OpenMP events.
 */
#pragma once

#include "../defines.h"
#include "omp-tools.h"

ROCPROFILER_EXTERN_C_INIT

/** The OpenMP runtime's inquiry functions. One that it lacks is null. */
typedef struct rocprofiler_ompt_callback_functions_t {
    ompt_enumerate_states_t ompt_enumerate_states;
    ompt_enumerate_mutex_impls_t ompt_enumerate_mutex_impls;
    ompt_get_thread_data_t ompt_get_thread_data;
    ompt_get_num_places_t ompt_get_num_places;
    ompt_get_place_proc_ids_t ompt_get_place_proc_ids;
    ompt_get_place_num_t ompt_get_place_num;
    ompt_get_partition_place_nums_t ompt_get_partition_place_nums;
    ompt_get_proc_id_t ompt_get_proc_id;
    ompt_get_state_t ompt_get_state;
    ompt_get_parallel_info_t ompt_get_parallel_info;
    ompt_get_task_info_t ompt_get_task_info;
    ompt_get_task_memory_t ompt_get_task_memory;
    ompt_get_num_devices_t ompt_get_num_devices;
    ompt_get_num_procs_t ompt_get_num_procs;
    ompt_get_target_info_t ompt_get_target_info;
    ompt_get_unique_id_t ompt_get_unique_id;
} rocprofiler_ompt_callback_functions_t;

/** Stands for the arguments of an event that has none. */
typedef struct rocprofiler_ompt_no_args {
    char empty;
} rocprofiler_ompt_no_args;

/** One struct for each event, named like it, with a member for each parameter of its callback in
 * the OpenMP specification. What an `ompt_data_t` holds is left to tools. */
typedef union rocprofiler_ompt_args_t {
#include "api_args.inc"
} rocprofiler_ompt_args_t;

ROCPROFILER_EXTERN_C_FINI
