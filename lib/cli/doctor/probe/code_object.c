// The file is one struct, with the segments and sections that a linker would make. Addresses equal
// offsets.
#include "code_object.h"

#include "../protocol.h"
#include "base/array.h"

#include <assert.h>
#include <elf.h>
#include <stdio.h>
#include <string.h>

#define DESCRIPTOR_NAME KERNEL_NAME ".kd"
#define NOTE_OWNER "AMDGPU"

enum {
    ELFOSABI_AMDGPU_HSA = 64,
    ELFABIVERSION_AMDGPU_HSA_V4 = 2,
    NT_AMDGPU_METADATA = 32,
    NOTE_ALIGNMENT = 4,
    SEGMENT_ALIGNMENT = 4096,
    CODE_ALIGNMENT = 256,
};

// MessagePack's type bytes. The first three hold a small length.
enum {
    FIXMAP = 0x80,
    FIXARRAY = 0x90,
    FIXSTR = 0xa0,
    FIXSTR_MAX = 31,
    STR_8 = 0xd9,
    UINT_16 = 0xcd,
};

enum {
    NOTE = 1,
    DYNSYM,
    HASH,
    DYNSTR,
    DYNAMIC,
    RODATA,
    TEXT,
    SYMTAB,
    SHSTRTAB,
    STRTAB,
    SECTION_COUNT,
};

struct strings {
    char text[96];
};

static struct file {
    Elf64_Ehdr header;
    Elf64_Phdr segments[4];
    struct {
        Elf64_Nhdr header;
        char owner[8];
        uint8_t metadata[512];
    } note;
    Elf64_Sym dynamic_symbols[3];
    struct hash {
        Elf64_Word bucket_count, symbol_count, bucket, chain[3];
    } hash;
    struct strings dynamic_names;
    Elf64_Dyn dynamic[6];
    _Alignas(sizeof(struct kernel_descriptor)) struct kernel_descriptor descriptor;
    _Alignas(SEGMENT_ALIGNMENT) uint32_t code[KERNEL_WORDS];
    Elf64_Sym symbols[3];
    struct strings section_names, symbol_names;
    Elf64_Shdr sections[SECTION_COUNT];
} file;

#define PLACE_OF(member) offsetof(struct file, member)
static_assert(PLACE_OF(code) == KERNEL_ADDRESS, "the checks know where the kernel is");

static uint8_t *pack_text(uint8_t *at, const char *text)
{
    size_t length = strlen(text);
    if (length > FIXSTR_MAX)
        *at++ = STR_8;
    *at++ = length > FIXSTR_MAX ? length : FIXSTR | length;
    return mempcpy(at, text, length);
}

static uint8_t *pack_number(uint8_t *at, uint16_t number)
{
    return mempcpy(at, (uint8_t[]){UINT_16, number >> 8, number & 0xff}, 3);
}

static uint8_t *pack_kernel(uint8_t *at, const struct kernel *kernel)
{
    const char *const texts[][2] = {{".name", KERNEL_NAME}, {".symbol", DESCRIPTOR_NAME}};
    const struct {
        const char *key;
        uint16_t value;
    } numbers[] = {
        {".kernarg_segment_size", 0},
        {".kernarg_segment_align", 4},
        {".group_segment_fixed_size", 0},
        {".private_segment_fixed_size", 0},
        {".wavefront_size", kernel->wave_size},
        {".sgpr_count", 1},
        {".vgpr_count", 1},
        {".max_flat_workgroup_size", WORKGROUP_SIZE},
    };
    *at++ = FIXMAP | (COUNT_OF(texts) + COUNT_OF(numbers) + 1);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        at = pack_text(pack_text(at, texts[i][0]), texts[i][1]);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        at = pack_number(pack_text(at, numbers[i].key), numbers[i].value);
    at = pack_text(at, ".args");
    *at++ = FIXARRAY;
    return at;
}

// HIP needs the metadata; HSA does not. Returns the size of the note.
static size_t write_note(const struct kernel *kernel)
{
    char target[64];
    snprintf(target, sizeof target, "amdgcn-amd-amdhsa--%s", kernel->gpu_name);
    uint8_t *at = file.note.metadata;
    *at++ = FIXMAP | 3;
    at = pack_text(at, "amdhsa.kernels");
    *at++ = FIXARRAY | 1;
    at = pack_kernel(at, kernel);
    at = pack_text(pack_text(at, "amdhsa.target"), target);
    at = pack_text(at, "amdhsa.version");
    *at++ = FIXARRAY | 2;
    at = pack_number(pack_number(at, 1), 1);
    file.note.header = (Elf64_Nhdr){sizeof NOTE_OWNER, at - file.note.metadata, NT_AMDGPU_METADATA};
    strcpy(file.note.owner, NOTE_OWNER);
    return (at - (uint8_t *)&file.note + NOTE_ALIGNMENT - 1) / NOTE_ALIGNMENT * NOTE_ALIGNMENT;
}

static Elf64_Word add_string(struct strings *strings, const char *text)
{
    char *at = strings->text + 1;
    while (*at)
        at += strlen(at) + 1;
    memcpy(at, text, strlen(text) + 1);
    return at - strings->text;
}

static void write_symbols(void)
{
    file.symbols[1] = (Elf64_Sym){add_string(&file.symbol_names, KERNEL_NAME),
                                  ELF64_ST_INFO(STB_GLOBAL, STT_FUNC),
                                  STV_PROTECTED,
                                  TEXT,
                                  KERNEL_ADDRESS,
                                  END_ADDRESS + sizeof *file.code - KERNEL_ADDRESS};
    file.symbols[2] = (Elf64_Sym){add_string(&file.symbol_names, DESCRIPTOR_NAME),
                                  ELF64_ST_INFO(STB_GLOBAL, STT_OBJECT),
                                  STV_PROTECTED,
                                  RODATA,
                                  PLACE_OF(descriptor),
                                  sizeof file.descriptor};
    memcpy(file.dynamic_symbols, file.symbols, sizeof file.symbols);
    file.dynamic_names = file.symbol_names;
    file.hash = (struct hash){1, COUNT_OF(file.symbols), .bucket = 1, .chain = {0, 2, 0}};
    const Elf64_Dyn dynamic[COUNT_OF(file.dynamic)] = {
        {DT_SYMTAB, {PLACE_OF(dynamic_symbols)}},
        {DT_SYMENT, {sizeof(Elf64_Sym)}},
        {DT_STRTAB, {PLACE_OF(dynamic_names)}},
        {DT_STRSZ, {sizeof file.dynamic_names}},
        {DT_HASH, {PLACE_OF(hash)}},
    };
    memcpy(file.dynamic, dynamic, sizeof dynamic);
}

static void write_section(int index, const char *name, Elf64_Word type, Elf64_Xword flags,
                          size_t place, size_t size, size_t alignment)
{
    file.sections[index] = (Elf64_Shdr){.sh_name = add_string(&file.section_names, name),
                                        .sh_type = type,
                                        .sh_flags = flags,
                                        .sh_addr = flags & SHF_ALLOC ? place : 0,
                                        .sh_offset = place,
                                        .sh_size = size,
                                        .sh_addralign = alignment};
}

static void link_table(int index, int linked, size_t entry_size)
{
    Elf64_Shdr *table = &file.sections[index];
    table->sh_link = linked;
    table->sh_entsize = entry_size;
    table->sh_info = index == DYNSYM || index == SYMTAB; // the first symbol that is global
}

static void write_sections(size_t note_size)
{
    write_section(NOTE, ".note", SHT_NOTE, SHF_ALLOC, PLACE_OF(note), note_size, NOTE_ALIGNMENT);
    write_section(DYNSYM, ".dynsym", SHT_DYNSYM, SHF_ALLOC, PLACE_OF(dynamic_symbols),
                  sizeof file.dynamic_symbols, _Alignof(Elf64_Sym));
    write_section(HASH, ".hash", SHT_HASH, SHF_ALLOC, PLACE_OF(hash), sizeof file.hash,
                  _Alignof(Elf64_Word));
    write_section(DYNSTR, ".dynstr", SHT_STRTAB, SHF_ALLOC, PLACE_OF(dynamic_names),
                  sizeof file.dynamic_names, 1);
    write_section(DYNAMIC, ".dynamic", SHT_DYNAMIC, SHF_ALLOC, PLACE_OF(dynamic),
                  sizeof file.dynamic, _Alignof(Elf64_Dyn));
    write_section(RODATA, ".rodata", SHT_PROGBITS, SHF_ALLOC, PLACE_OF(descriptor),
                  sizeof file.descriptor, sizeof file.descriptor);
    write_section(TEXT, ".text", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, PLACE_OF(code),
                  sizeof file.code, CODE_ALIGNMENT);
    write_section(SYMTAB, ".symtab", SHT_SYMTAB, 0, PLACE_OF(symbols), sizeof file.symbols,
                  _Alignof(Elf64_Sym));
    write_section(SHSTRTAB, ".shstrtab", SHT_STRTAB, 0, PLACE_OF(section_names),
                  sizeof file.section_names, 1);
    write_section(STRTAB, ".strtab", SHT_STRTAB, 0, PLACE_OF(symbol_names),
                  sizeof file.symbol_names, 1);
    link_table(DYNSYM, DYNSTR, sizeof(Elf64_Sym));
    link_table(HASH, DYNSYM, sizeof(Elf64_Word));
    link_table(DYNAMIC, DYNSTR, sizeof(Elf64_Dyn));
    link_table(SYMTAB, STRTAB, sizeof(Elf64_Sym));
}

static Elf64_Phdr segment(Elf64_Word type, Elf64_Word flags, size_t place, size_t size)
{
    size_t alignment = type == PT_LOAD ? SEGMENT_ALIGNMENT : NOTE_ALIGNMENT;
    return (Elf64_Phdr){type, flags, place, place, place, size, size, alignment};
}

const void *code_object_of(const struct kernel *kernel, size_t *size)
{
    memset(&file, 0, sizeof file);
    file.header =
        (Elf64_Ehdr){.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB,
                                 EV_CURRENT, ELFOSABI_AMDGPU_HSA, ELFABIVERSION_AMDGPU_HSA_V4},
                     .e_type = ET_DYN,
                     .e_machine = EM_AMDGPU,
                     .e_version = EV_CURRENT,
                     .e_phoff = PLACE_OF(segments),
                     .e_shoff = PLACE_OF(sections),
                     .e_flags = kernel->elf_flags,
                     .e_ehsize = sizeof(Elf64_Ehdr),
                     .e_phentsize = sizeof(Elf64_Phdr),
                     .e_phnum = COUNT_OF(file.segments),
                     .e_shentsize = sizeof(Elf64_Shdr),
                     .e_shnum = SECTION_COUNT,
                     .e_shstrndx = SHSTRTAB};
    file.descriptor = kernel->descriptor;
    file.descriptor.kernel_code_entry_byte_offset = PLACE_OF(code) - PLACE_OF(descriptor);
    memcpy(file.code, kernel->words, sizeof file.code);
    size_t note_size = write_note(kernel);
    write_symbols();
    write_sections(note_size);
    file.segments[0] = segment(PT_LOAD, PF_R, 0, PLACE_OF(descriptor) + sizeof file.descriptor);
    file.segments[1] = segment(PT_LOAD, PF_R | PF_X, PLACE_OF(code), sizeof file.code);
    file.segments[2] = segment(PT_DYNAMIC, PF_R, PLACE_OF(dynamic), sizeof file.dynamic);
    file.segments[3] = segment(PT_NOTE, PF_R, PLACE_OF(note), note_size);
    *size = PLACE_OF(sections) + sizeof file.sections;
    return &file;
}
