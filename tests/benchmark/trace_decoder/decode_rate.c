// How fast one core decodes a thread trace through the SDK's interface. All 40 slots of a compute
// unit run a loop of mixed instructions, chosen at random by each SIMD in every tick, with stalls
// and late INST tokens. So nearly every byte is an instruction's, and branches cannot be foreseen.
//
// With `decode_rate MEGABYTES ITERATIONS TRACE CODE` it writes such a trace and its code instead.
#include "base/array.h"
#include "trace_decoder/tokens.h"

#include <rocprofiler-sdk/experimental/thread_trace.h>

#include <elf.h>
#include <err.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define LOAD_ADDRESS UINT64_C(0x7f0000000000)
#define MEGABYTE 1e6

enum {
    TARGET_MB_PER_S = 100,
    TRACE_MB = 48,
    ROUNDS = 3,
    BODY_LENGTH = 200,
    ENTRY = 0x100,
    STALLS_ONE_IN = 10,
    IMMEDIATE = INST_TYPE_COUNT,
    S_CBRANCH_SCC1 = 0xbf85,
    S_ENDPGM = 0xbf81,
};

// In about the shares that a kernel of matrix products has them.
static const struct operation {
    uint32_t words[2];
    unsigned word_count, type, share;
} operations[] = {
    {{0x02020301}, 1, INST_VALU_32, 9},             // v_add_f32
    {{0xd1cb0001, 0x04060301}, 2, INST_VALU_64, 3}, // v_fma_f32
    {{0x80000100}, 1, INST_SALU_32, 3},             // s_add_u32
    {{0xd86c0000, 0x01000001}, 2, INST_LDS, 2},     // ds_read_b32
    {{0xdc508000, 0x017f0002}, 2, INST_FLAT_RD, 1}, // global_load_dword
    {{0xbf8c0070}, 1, IMMEDIATE, 2},                // s_waitcnt
};

struct code_object {
    Elf64_Ehdr header;
    Elf64_Phdr segment;
    char gap[ENTRY - sizeof(Elf64_Ehdr) - sizeof(Elf64_Phdr)];
    uint32_t words[2 * BODY_LENGTH + 2];
};

struct slot {
    bool is_taken, has_stalled;
    unsigned position, iterations;
};

static struct code_object code;
static unsigned types[BODY_LENGTH];
static ARRAY_OF(uint8_t) trace;
static bool is_tick_new;
static uint64_t issued, decoded, placed;

static void make_code(void)
{
    unsigned shares = 0;
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        shares += operations[i].share;
    uint32_t *word = code.words;
    for (size_t i = 0; i < BODY_LENGTH; i++) {
        const struct operation *operation = operations;
        for (unsigned lot = random() % shares; lot >= operation->share; operation++)
            lot -= operation->share;
        types[i] = operation->type;
        word = mempcpy(word, operation->words, operation->word_count * sizeof *word);
    }
    word[0] = (uint32_t)S_CBRANCH_SCC1 << 16 | (uint16_t)(code.words - (word + 1));
    word[1] = (uint32_t)S_ENDPGM << 16;
    code.header = (Elf64_Ehdr){
        .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
        .e_type = ET_DYN,
        .e_machine = EM_AMDGPU,
        .e_phoff = offsetof(struct code_object, segment),
        .e_phnum = 1};
    code.segment = (Elf64_Phdr){.p_type = PT_LOAD,
                                .p_flags = PF_X,
                                .p_offset = ENTRY,
                                .p_vaddr = ENTRY,
                                .p_filesz = sizeof code.words,
                                .p_memsz = sizeof code.words};
}

static void put_bytes(const void *bytes, size_t size)
{
    if (!array_reserve(&trace, trace.count + size))
        errx(1, "out of memory");
    memcpy(trace.items + trace.count, bytes, size);
    trace.count += size;
}

static void put(enum token_type type, union token token)
{
    token.type = type;
    token.delta = is_tick_new;
    is_tick_new = false;
    put_bytes(&token, token_sizes[type]);
}

static void put_mark(unsigned simd, unsigned slot, enum issue_mark mark)
{
    put(TOKEN_ISSUE, (union token){.issue = {.simd = simd, .marks = mark << slot * MARK_BITS}});
}

// Returns the INST token that is to come in the next tick, with a type; or one of 0 bits.
static union token advance(struct slot *wave, unsigned simd, unsigned slot, unsigned iterations)
{
    union token place = {.wave = {.simd = simd, .slot = slot, .lanes = LANES_PER_WAVE}};
    if (!wave->is_taken || wave->position > BODY_LENGTH + 1) {
        put(wave->is_taken ? TOKEN_WAVE_END : TOKEN_WAVE_START, place);
        *wave = (struct slot){.is_taken = !wave->is_taken};
        return (union token){0};
    }
    unsigned type = wave->position < BODY_LENGTH        ? types[wave->position]
                    : wave->position > BODY_LENGTH      ? INST_OTHER_MSG
                    : wave->iterations + 1 < iterations ? INST_JUMP
                                                        : INST_NEXT;
    if ((wave->has_stalled =
             !wave->has_stalled && type != IMMEDIATE && !(random() % STALLS_ONE_IN))) {
        put_mark(simd, slot, MARK_STALL);
        return (union token){0};
    }
    issued++;
    wave->iterations += type == INST_JUMP;
    wave->position = type == INST_JUMP ? 0 : wave->position + 1;
    put_mark(simd, slot, type == IMMEDIATE ? MARK_IMMEDIATE : MARK_ISSUE);
    if (type == IMMEDIATE)
        return (union token){0};
    union token late = {.inst = {.simd = simd, .slot = slot, .type = type}};
    late.type = TOKEN_INST;
    return late;
}

static void make_trace(size_t size, unsigned iterations)
{
    struct slot waves[SIMDS_PER_CU][SLOTS_PER_SIMD] = {0};
    union token late[SIMDS_PER_CU] = {0};
    struct trace_header header = {.signature = HEADER_SIGNATURE, .version = HEADER_OLDEST_VERSION};
    uint64_t program = (LOAD_ADDRESS + ENTRY) >> PGM_ADDRESS_SHIFT;
    trace.count = issued = 0;
    put_bytes(&header, sizeof header);
    for (unsigned half = 0; half < 2; half++)
        put(TOKEN_REG_CS_PRIV, (union token){.reg_cs = {.engine = 1,
                                                        .address = REG_CS_COMPUTE_PGM_LO + half,
                                                        .value = program >> 32 * half}});
    for (bool goes_on = true; goes_on;) {
        goes_on = trace.count < size;
        is_tick_new = true;
        for (unsigned simd = 0; simd < SIMDS_PER_CU; simd++) {
            if (late[simd].bits)
                put(TOKEN_INST, late[simd]);
            unsigned slot = random() % SLOTS_PER_SIMD;
            if (goes_on)
                late[simd] = advance(&waves[simd][slot], simd, slot, iterations);
        }
    }
}

static void count(rocprofiler_thread_trace_decoder_record_type_t type, void *records, uint64_t size,
                  void *unused)
{
    (void)size, (void)unused;
    const rocprofiler_thread_trace_decoder_wave_t *wave = records;
    if (type != ROCPROFILER_THREAD_TRACE_DECODER_RECORD_WAVE)
        return;
    decoded += wave->instructions_size;
    for (size_t i = 0; i < wave->instructions_size; i++)
        placed += wave->instructions_array[i].pc.marker_id != 0;
}

static double processor_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double measure(rocprofiler_thread_trace_decoder_id_t decoder, unsigned iterations)
{
    make_trace(TRACE_MB * MEGABYTE, iterations);
    double best = 0;
    for (int round = 0; round < ROUNDS; round++) {
        decoded = placed = 0;
        double start = processor_seconds();
        if (rocprofiler_trace_decode(decoder, count, trace.items, trace.count, NULL) ||
            decoded != issued || placed != issued)
            errx(1, "of %zu instructions, %zu were decoded and %zu placed", issued, decoded,
                 placed);
        double rate = (double)trace.count / MEGABYTE / (processor_seconds() - start);
        best = rate > best ? rate : best;
    }
    printf("waves of %6u instructions: %4.0f MB/s, %4.1f million instructions a second\n",
           iterations * (BODY_LENGTH + 1) + 1, best, best * (double)issued / (double)trace.count);
    return best;
}

static void save(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file))
        err(1, "%s", path);
}

int main(int argc, char **argv)
{
    make_code();
    if (argc == 5) {
        make_trace(strtod(argv[1], NULL) * MEGABYTE, strtoul(argv[2], NULL, 10));
        save(argv[3], trace.items, trace.count);
        save(argv[4], &code, sizeof code);
        return 0;
    }
    rocprofiler_thread_trace_decoder_id_t decoder;
    if (rocprofiler_thread_trace_decoder_create(&decoder, "") ||
        rocprofiler_thread_trace_decoder_codeobj_load(decoder, 1, LOAD_ADDRESS, sizeof code, &code,
                                                      sizeof code))
        errx(1, "the decoder refuses the code");
    static const unsigned iterations[] = {1, 32, 800};
    bool is_met = true;
    for (size_t i = 0; i < COUNT_OF(iterations); i++)
        is_met &= measure(decoder, iterations[i]) >= TARGET_MB_PER_S;
    printf("target: %d MB/s, %s\n", TARGET_MB_PER_S, is_met ? "met" : "MISSED");
    return 0;
}
