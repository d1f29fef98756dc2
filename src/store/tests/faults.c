// Loaded with LD_PRELOAD, this counts the calls that change files under FAULT_FOLDER, sled's among
// them, and strikes the one numbered FAULT_AT. FAULT_KIND says how:
//
//   kill   the process is killed, halfway through if the call is a write
//   error  that one call fails with EIO, late enough for others to be waiting on it
//   full   that call writes half, and every later one that needs room fails with ENOSPC
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

enum verdict { PASS, FAIL, TEAR };
enum need { NO_ROOM, ROOM, BYTES };

static atomic_long calls;

static int is_kind(const char *kind) { return !strcmp(getenv("FAULT_KIND"), kind); }

static enum verdict judge(const char *call, const char *path, enum need need) {
    const char *folder = getenv("FAULT_FOLDER");
    if (strncmp(path, folder, strlen(folder))) return PASS;
    long number = ++calls, at = atol(getenv("FAULT_AT"));
    if (number < at) return PASS;
    if (number == at) {
        dprintf(2, "struck %s %s\n", call, path);
        if (is_kind("error")) usleep(10000);
        else if (need == BYTES) return TEAR;
    }
    if (is_kind("kill")) {
        if (number == at) raise(SIGKILL);
        // Other threads get no further than the one that is being killed.
        for (;;) pause();
    }
    errno = is_kind("full") ? ENOSPC : EIO;
    return (is_kind("full") ? need != NO_ROOM : number == at) ? FAIL : PASS;
}

static enum verdict judge_file(const char *call, int file, enum need need) {
    char link[32], path[PATH_MAX] = {0};
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return readlink(link, path, sizeof path - 1) < 0 ? PASS : judge(call, path, need);
}

static ssize_t torn(ssize_t written) {
    if (is_kind("kill")) raise(SIGKILL);
    errno = ENOSPC;
    return written > 0 ? written : -1;
}

ssize_t write(int file, const void *bytes, size_t length) {
    switch (judge_file("write", file, BYTES)) {
    case FAIL: return -1;
    case TEAR: return torn(REAL(write)(file, bytes, length / 2));
    default: return REAL(write)(file, bytes, length);
    }
}

ssize_t pwrite64(int file, const void *bytes, size_t length, off64_t at) {
    switch (judge_file("pwrite", file, BYTES)) {
    case FAIL: return -1;
    case TEAR: return torn(REAL(pwrite64)(file, bytes, length / 2, at));
    default: return REAL(pwrite64)(file, bytes, length, at);
    }
}

int open64(const char *path, int flags, ...) {
    if (!(flags & O_CREAT) && (flags & O_TMPFILE) != O_TMPFILE) return REAL(open64)(path, flags);
    va_list rest;
    va_start(rest, flags);
    mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    enum need need = access(path, F_OK) ? ROOM : NO_ROOM;
    return judge("create", path, need) ? -1 : REAL(open64)(path, flags, mode);
}

#define STRIKE(name, parameters, arguments, judge, subject, need) \
    int name parameters { return judge(#name, subject, need) ? -1 : REAL(name) arguments; }

STRIKE(mkdir, (const char *path, mode_t mode), (path, mode), judge, path, ROOM)
STRIKE(rename, (const char *from, const char *to), (from, to), judge, to, ROOM)
STRIKE(unlink, (const char *path), (path), judge, path, NO_ROOM)
STRIKE(unlinkat, (int folder, const char *name, int flags), (folder, name, flags), judge_file, folder, NO_ROOM)
STRIKE(ftruncate64, (int file, off64_t length), (file, length), judge_file, file, NO_ROOM)
STRIKE(fsync, (int file), (file), judge_file, file, ROOM)
STRIKE(fdatasync, (int file), (file), judge_file, file, ROOM)
STRIKE(sync_file_range, (int file, off64_t at, off64_t length, unsigned flags), (file, at, length, flags), judge_file, file, ROOM)
