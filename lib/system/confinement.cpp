#include "system/confinement.h"

#include <seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <memory>

#include "system/files.h"
#include "world/error.h"

namespace sheaf {

void confine(int socket, std::size_t memory, OpenFiles files) {
  const rlimit address_space{memory, memory};
  const rlimit none{0, 0};
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || setrlimit(RLIMIT_AS, &address_space) != 0 ||
      setrlimit(RLIMIT_CORE, &none) != 0) {
    fail_with_errno("cannot limit a worker");
  }

  // A refused call fails, and does not kill, so that the writer gets a traceback.
  const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ERRNO(EPERM)),
                                                                 &seccomp_release);
  bool sound = filter != nullptr;
  for (const int call :
       {SCMP_SYS(brk), SCMP_SYS(mmap), SCMP_SYS(mremap), SCMP_SYS(munmap), SCMP_SYS(setitimer),
        SCMP_SYS(rt_sigreturn), SCMP_SYS(rt_sigprocmask), SCMP_SYS(getrandom), SCMP_SYS(clock_gettime),
        SCMP_SYS(futex), SCMP_SYS(exit_group)}) {
    sound = sound && seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, 0, nullptr) == 0;
  }
  const scmp_arg_cmp on_socket{0, SCMP_CMP_EQ, static_cast<scmp_datum_t>(socket)};
  const bool reads_files = files == OpenFiles::stay_readable;
  for (const int call : {SCMP_SYS(read), SCMP_SYS(lseek), SCMP_SYS(write)}) {
    const unsigned tests = reads_files && call != SCMP_SYS(write) ? 0 : 1;
    sound = sound && seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, call, tests, &on_socket) == 0;
  }
  if (!sound) fail("cannot make a seccomp filter");

  if (!reads_files) {
    close_range(0, socket - 1, 0);
    closefrom(socket + 1);
  }
  if (seccomp_load(filter.get()) != 0) fail("this kernel refuses a seccomp filter");
}

}  // namespace sheaf
