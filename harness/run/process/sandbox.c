#include "run/process/process.h"

#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/close_range.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

/* These are newer than the headers of some systems that run a kernel with them. */
enum { ACCESS_REFER = 1 << 13, ACCESS_TRUNCATE = 1 << 14, SCOPE_SOCKETS_AND_SIGNALS = 3 };
enum { CALL_FCHMODAT2 = 452, CALL_SETXATTRAT = 463, CALL_REMOVEXATTRAT = 466 };
struct ruleset {
    uint64_t files, network, scopes;
};

#define READ_FILE (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE)
#define USE_FILE (READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | ACCESS_TRUNCATE)

#if defined __x86_64__
#define OWN_ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined __aarch64__
#define OWN_ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#define OWN_ARCHITECTURE 0 /* its calls have other numbers, so there is no sandbox */
#endif

static long landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool sandbox_is_available(void)
{
    return OWN_ARCHITECTURE != 0 && landlock_version() >= 1;
}

/* All that this kernel can forbid. */
static uint64_t every_access(void)
{
    long version = landlock_version();
    return (ACCESS_REFER - 1) | (version >= 2 ? ACCESS_REFER : 0) |
           (version >= 3 ? ACCESS_TRUNCATE : 0);
}

/* A path that is not there needs no rule. */
static bool allow(int rules, const char *path, uint64_t access)
{
    struct landlock_path_beneath_attr rule = {is_folder(path) ? access : access & USE_FILE,
                                              open(path, O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0)
        return errno != EMFILE && errno != ENFILE && errno != ENOMEM;
    bool is_added =
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
    return is_added;
}

int sandbox_rules(const struct sandbox *sandbox)
{
    struct ruleset wanted = {every_access(), 0,
                             landlock_version() >= 6 ? SCOPE_SOCKETS_AND_SIGNALS : 0};
    int rules = (int)syscall(SYS_landlock_create_ruleset, &wanted, sizeof wanted, 0);
    if (rules < 0 || !allow(rules, "/dev/null", USE_FILE & wanted.files))
        die("cannot make the sandbox: %s", strerror(errno));
    for (size_t i = 0; i < sandbox->readable.count; i++)
        if (!allow(rules, sandbox->readable.name[i], READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR))
            die("cannot open %s to the sandbox: %s", sandbox->readable.name[i], strerror(errno));
    return rules;
}

/* Root keeps only its right to files of other owners, and Landlock bounds that. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct held[2] = {{0}}, kept[2] = {{0}};
    if (syscall(SYS_capget, &header, held) != 0)
        return false;
    kept->effective = kept->permitted = held->permitted & 1U << CAP_DAC_OVERRIDE;
    return syscall(SYS_capset, &header, kept) == 0;
}

/* Calls that reach a network or a keyring, or that change a file without opening it. */
static const unsigned refused_calls[] = {
    SYS_socket,      SYS_io_uring_setup, SYS_keyctl,       SYS_add_key,
    SYS_request_key, SYS_truncate,       SYS_fchown,       SYS_fchownat,
    SYS_setxattr,    SYS_lsetxattr,      SYS_fsetxattr,    CALL_SETXATTRAT,
    SYS_removexattr, SYS_lremovexattr,   SYS_fremovexattr, CALL_REMOVEXATTRAT,
#ifdef __x86_64__
    SYS_chown,       SYS_lchown,
#endif
};
static const unsigned calls_of_compilers[] = {
    SYS_fchmod, SYS_fchmodat, CALL_FCHMODAT2, SYS_utimensat,
#ifdef __x86_64__
    SYS_chmod,  SYS_utime,    SYS_utimes,     SYS_futimesat,
#endif
};

struct filter {
    struct sock_filter step[16 + 2 * (COUNT_OF(refused_calls) + COUNT_OF(calls_of_compilers))];
    unsigned short count;
};

static void load(struct filter *filter, uint32_t offset)
{
    filter->step[filter->count++] = (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset);
}

/* Refuses the call if comparing what was loaded with `value` gives `outcome`. */
static void refuse_if(struct filter *filter, uint16_t comparison, uint32_t value, bool outcome)
{
    filter->step[filter->count++] =
        (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_K | comparison, value, !outcome, outcome);
    filter->step[filter->count++] =
        (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM);
}

static bool filter_calls(bool is_compiler)
{
    enum { FIRST_X32_CALL = 0x40000000 };
    struct filter filter = {.count = 0};
    load(&filter, offsetof(struct seccomp_data, arch));
    refuse_if(&filter, BPF_JEQ, OWN_ARCHITECTURE, false);
    load(&filter, offsetof(struct seccomp_data, nr));
    refuse_if(&filter, BPF_JGE, FIRST_X32_CALL, true);
    for (size_t i = 0; i < COUNT_OF(refused_calls); i++)
        refuse_if(&filter, BPF_JEQ, refused_calls[i], true);
    for (size_t i = 0; i < COUNT_OF(calls_of_compilers) && !is_compiler; i++)
        refuse_if(&filter, BPF_JEQ, calls_of_compilers[i], true);
    filter.step[filter.count++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    /* Without the flag, some kernels turn off a processor's optimisation, and times grow. */
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &(struct sock_fprog){filter.count, filter.step}) == 0;
}

bool sandbox_enter(int rules, const char *scratch, bool is_compiler)
{
    const char *cache = is_compiler ? getenv("XDG_CACHE_HOME") : NULL;
    return allow(rules, scratch, every_access()) &&
           (!cache || allow(rules, cache, every_access())) &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
           syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0 &&
           syscall(SYS_landlock_restrict_self, rules, 0) == 0 && filter_calls(is_compiler);
}
