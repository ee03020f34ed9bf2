// Reading memory that may not be there, with and without process_vm_readv.
#include "cmocka_all.h"

#include "base/peek.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static void only_what_is_mapped_is_read(void **state)
{
    (void)state;
    size_t page = getpagesize(), size = 3 * page;
    char *start =
        mmap(NULL, size + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *end = start + size, *copy = malloc(size);
    assert_int_equal(mprotect(end, page, PROT_NONE), 0);
    memset(start, 'x', size);

    errno = EDOM;
    assert_true(peek(copy, start, size));
    assert_memory_equal(copy, start, size);
    assert_false(peek(copy, end - 4, 5));
    assert_false(peek(copy, NULL, 1));
    assert_null(peek_text(start, 2 * size));
    assert_int_equal(errno, EDOM);

    char *cut = peek_text(start, 3);
    assert_string_equal(cut, "xxx");
    end[-1] = 0;
    char *whole = peek_text(start + 1, 2 * size);
    assert_int_equal(strlen(whole), size - 2);
    free(cut);
    free(whole);
    free(copy);
}

static void a_sandbox_that_forbids_the_system_call_changes_nothing(void **state)
{
    (void)state;
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_process_vm_readv, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
        skip();
    only_what_is_mapped_is_read(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_is_mapped_is_read),
        cmocka_unit_test(a_sandbox_that_forbids_the_system_call_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
