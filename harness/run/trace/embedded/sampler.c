/* Preloaded into a C or C++ program. It reports the stack on standard error, often or else only as
 * the program crashes: a line "0", and then each address in the executable, innermost first, as
 * addr2line takes them. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 24 };

static int report;
static uintptr_t base, code_end;

static int find_executable(struct dl_phdr_info *object, size_t size, void *unused)
{
    (void)size, (void)unused;
    base = object->dlpi_addr;
    for (const ElfW(Phdr) *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum;
         part++)
        if (part->p_type == PT_LOAD && (part->p_flags & PF_X))
            code_end = part->p_vaddr + part->p_memsz;
    return 1; /* it comes first */
}

/* Written at once, since a damaged stack may end the walk with a crash. */
static void write_address(uintptr_t address)
{
    char text[20], *end = text + sizeof text, *at = end;
    *--at = '\n';
    do
        *--at = "0123456789abcdef"[address % 16];
    while (address /= 16);
    if (write(report, at, (size_t)(end - at)) < 0)
        _exit(1);
}

static _Unwind_Reason_Code write_frame(struct _Unwind_Context *frame, void *frames_left)
{
    int is_exact = 0; /* or else it is a return address, just past the call */
    uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact) - base;
    if (address < code_end)
        write_address(address - !is_exact);
    return --*(int *)frames_left > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static _Unwind_Reason_Code stop_at_once(struct _Unwind_Context *frame, void *unused)
{
    (void)frame, (void)unused;
    return _URC_END_OF_STACK;
}

static void sample(int number)
{
    int frames_left = MOST_FRAMES;
    write_address(0);
    _Unwind_Backtrace(write_frame, &frames_left);
    if (number != SIGPROF && number != SIGALRM)
        _exit(1);
}

static void sample_on(int number)
{
    struct sigaction action = {.sa_handler = sample, .sa_flags = SA_ONSTACK | SA_RESTART};
    sigaddset(&action.sa_mask, SIGPROF);
    sigaddset(&action.sa_mask, SIGALRM);
    sigaction(number, &action, NULL);
}

static void sample_every(int microseconds, int timer, int number)
{
    sample_on(number);
    setitimer((unsigned)timer, &(struct itimerval){{0, microseconds}, {0, microseconds}}, NULL);
}

static void sample_time(void)
{
    sample_every(2000, ITIMER_PROF, SIGPROF);
    sample_every(100000, ITIMER_REAL, SIGALRM); /* for one that sleeps or waits */
    /* A flood may be over before any timer. It must meet this limit before it is killed. */
    struct rlimit output;
    getrlimit(RLIMIT_FSIZE, &output);
    output.rlim_cur /= 2;
    setrlimit(RLIMIT_FSIZE, &output);
    sample_on(SIGXFSZ);
}

__attribute__((constructor)) static void begin(void)
{
    static char spare_stack[1 << 16]; /* the program's own may be full */
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};
    const char *wanted = getenv("MAZEBENCH_SAMPLE");
    unsetenv("LD_PRELOAD");
    report = dup(STDERR_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    dl_iterate_phdr(find_executable, NULL);
    _Unwind_Backtrace(stop_at_once, NULL); /* its first call is not safe in a handler */
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    if (wanted && strcmp(wanted, "crash") == 0)
        for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
            sample_on(fatal[i]);
    else
        sample_time();
}
