// Kernels whose counters follow from their text. Workgroups have at most COUNTED_GROUP work-items.
#pragma once

DEVICE uint32_t counted_id()
{
    return __builtin_amdgcn_workgroup_id_x() * COUNTED_GROUP + __builtin_amdgcn_workitem_id_x();
}

// The compiler adds only the s_endpgm. It needs 4 bytes of LDS, and uses the first dword of `out`.
KERNEL every_class(kernel_arguments)
{
    asm volatile(R"(
        .macro REPEAT count, instruction:vararg
        .rept \count
        \instruction
        .endr
        .endm
        s_load_dwordx2 s[20:21], %0, 8
        s_load_dword s24, %0, 16
        s_load_dword s24, %0, 16
        s_waitcnt lgkmcnt(0)
        s_mov_b32 s22, 4
        s_mov_b32 s23, 0x20000
        s_mov_b64 s[26:27], src_shared_base
        v_mov_b32 v2, 0
        v_mov_b32 v3, s27
        REPEAT 1,  v_add_f16 v4, v2, v2
        REPEAT 2,  v_sub_f32 v4, v2, v2
        REPEAT 3,  v_add_f64 v[4:5], 1.0, 1.0
        REPEAT 4,  v_pk_mul_f16 v4, v2, v2
        REPEAT 5,  v_mul_f32_e64 v4, v2, v2
        REPEAT 6,  v_mul_f64 v[4:5], 1.0, 1.0
        REPEAT 7,  v_fma_f16 v4, v2, v2, v2
        REPEAT 8,  v_fmac_f32 v4, v2, v2
        REPEAT 9,  v_fma_f64 v[4:5], 1.0, 1.0, 1.0
        REPEAT 10, v_sqrt_f16 v4, v2
        REPEAT 11, v_exp_f32 v4, v2
        REPEAT 12, v_rcp_f64 v[4:5], 1.0
        REPEAT 13, v_add_u32 v4, v2, v2
        REPEAT 14, v_mad_u64_u32 v[4:5], vcc, v2, v2, 0
        REPEAT 15, v_cvt_f32_i32 v4, v2
        REPEAT 16, v_max_f32 v4, v2, v2
        REPEAT 1,  global_load_dword v4, v2, s[20:21]
        REPEAT 2,  global_store_dword v2, v2, s[20:21]
        REPEAT 3,  global_atomic_add v4, v2, v2, s[20:21] glc
        REPEAT 4,  buffer_load_dword v4, off, s[20:23], 0
        REPEAT 5,  buffer_store_dword v2, off, s[20:23], 0
        REPEAT 6,  buffer_atomic_add v2, off, s[20:23], 0
        REPEAT 7,  flat_load_dword v4, v[2:3]
        REPEAT 8,  ds_write_b32 v2, v2
        buffer_wbinvl1_vol
        s_mov_b64 s[26:27], exec
        s_sendmsg sendmsg(MSG_GET_DOORBELL)
        s_mov_b64 exec, s[26:27]
    again:
        s_sub_u32 s24, s24, 1
        s_cmp_lg_u32 s24, 0
        s_cbranch_scc1 again
        )" ::"s"(__builtin_amdgcn_kernarg_segment_ptr())
                 : "s20", "s21", "s22", "s23", "s24", "s26", "s27", "v2", "v3", "v4", "v5", "vcc",
                   "memory");
}

KERNEL strided_copy(kernel_arguments arguments)
{
    uint32_t index = counted_id() * arguments.value;
    arguments.out[index] = arguments.flag[index];
}

KERNEL wide_copy(kernel_arguments arguments)
{
    typedef uint32_t four __attribute__((ext_vector_type(4)));
    ((four *)arguments.out)[counted_id()] = ((four *)arguments.flag)[counted_id()];
}

// Every workgroup reads the same dwords.
KERNEL shared_table(kernel_arguments arguments)
{
    asm volatile("" ::"v"(arguments.flag[__builtin_amdgcn_workitem_id_x()]));
}

KERNEL uniform_load(kernel_arguments arguments)
{
    uint32_t value;
    asm volatile("s_load_dword %0, %1, %2\n s_waitcnt lgkmcnt(0)"
                 : "=&s"(value)
                 : "s"(arguments.flag), "s"(__builtin_amdgcn_workgroup_id_x() * 4));
}

// Neighbouring work-items are `value` bytes apart in LDS.
#define LDS_KERNEL(name, instruction)                                                      \
    KERNEL name(kernel_arguments arguments)                                                \
    {                                                                                      \
        asm volatile(instruction ::"v"(__builtin_amdgcn_workitem_id_x() * arguments.value) \
                     : "v4", "v5", "v6", "v7", "memory");                                  \
    }
LDS_KERNEL(lds_read_4, "ds_read_b32 v4, %0")
LDS_KERNEL(lds_read_8, "ds_read_b64 v[4:5], %0")
LDS_KERNEL(lds_write_16, "ds_write_b128 %0, v[4:7]")
LDS_KERNEL(lds_read_pair, "ds_read2_b32 v[4:5], %0 offset1:1")
LDS_KERNEL(lds_add, "ds_add_rtn_u32 v4, %0, v5")

KERNEL arithmetic(kernel_arguments)
{
    asm volatile(".rept 1000\n v_fmac_f32 v4, v4, v4\n .endr" ::: "v4");
}

KERNEL matrices(kernel_arguments)
{
    asm volatile(R"(
        v_mfma_i32_32x32x8i8 a[0:15], v2, v4, 0
        .rept 2
        v_mfma_f32_16x16x4f16 a[0:15], v[2:3], v[4:5], 0
        .endr
        .rept 3
        v_mfma_f32_4x4x2bf16 a[0:3], v2, v4, 0
        .endr
        .rept 4
        v_mfma_f32_32x32x2f32 a[0:15], v2, v4, 0
        .endr
        .rept 5
        v_mfma_f64_4x4x4f64 a[0:1], v[2:3], v[4:5], 0
        .endr
        )" ::
                     : "v5", "a15");
}

KERNEL sleeper(kernel_arguments arguments)
{
    sleep_until_set(arguments.flag);
}
