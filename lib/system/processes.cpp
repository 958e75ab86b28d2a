#include "system/processes.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "system/places.h"
#include "world/error.h"

namespace sheaf {
namespace {

Descriptor open_process(pid_t pid) {
  return Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid, 0)));
}

std::vector<std::string> environment_for(const Launch& launch) {
  std::vector<std::string> variables = launch.environment;
  for (char** each = environ; !launch.clean && *each != nullptr; ++each) {
    const std::string_view variable = *each;
    const std::string_view name = variable.substr(0, variable.find('=') + 1);
    const auto replaces = [&](const std::string& given) { return given.starts_with(name); };
    if (std::ranges::none_of(launch.environment, replaces)) variables.emplace_back(variable);
  }
  return variables;
}

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(),
                         [](auto& each) { return const_cast<char*>(each.c_str()); });
  return pointers;
}

/// Runs between fork and exec, where only system calls are safe.
[[noreturn]] void run_child(const Launch& launch, pid_t parent, char** arguments, char** variables) {
  prctl(PR_SET_PDEATHSIG, launch.orphan_signal);
  setpgid(0, 0);
  std::ignore = std::signal(SIGPIPE, SIG_DFL);
  // Copies come first, since one stream's source may be another's number.
  std::array streams{launch.input, launch.output, launch.errors};
  for (int& stream : streams) stream = fcntl(stream >= 0 ? stream : open("/dev/null", O_RDWR), F_DUPFD, 3);
  for (int number = 0; number < 3; ++number) dup2(streams[number], number);
  closefrom(3);
  if (getppid() == parent && (launch.folder.empty() || chdir(launch.folder.c_str()) == 0)) {
    execve(arguments[0], arguments, variables);
  }
  _exit(127);
}

}  // namespace

Process::Process(const Launch& launch) {
  if (access(launch.command[0].c_str(), X_OK) != 0) fail_with_errno(launch.command[0]);
  const std::vector<std::string> environment = environment_for(launch);
  std::vector<char*> arguments = pointers_to(launch.command);
  std::vector<char*> variables = pointers_to(environment);
  const pid_t parent = getpid();
  pid_ = fork();
  if (pid_ < 0) fail_with_errno("cannot start " + launch.command[0]);
  if (pid_ == 0) run_child(launch, parent, arguments.data(), variables.data());
  handle_ = open_process(pid_);
  if (!handle_) fail_with_errno("cannot watch " + launch.command[0]);
}

std::optional<Process> Process::find(pid_t pid) {
  Descriptor handle = open_process(pid);
  if (!handle) return std::nullopt;
  return Process(pid, std::move(handle));
}

void Process::signal(int number) const {
  syscall(SYS_pidfd_send_signal, handle_.get(), number, nullptr, 0);
}

bool Process::wait(Seconds patience) {
  pollfd ended{handle_.get(), POLLIN};
  if (TEMP_FAILURE_RETRY(poll(&ended, 1, static_cast<int>(patience.count() * 1000))) <= 0) return false;
  siginfo_t how{};
  if (waitid(P_PIDFD, handle_.get(), &how, WEXITED) == 0)
    status_ = how.si_status + (how.si_code == CLD_EXITED ? 0 : 128);
  return true;
}

void Process::stop(Seconds patience) {
  signal(SIGTERM);
  if (wait(patience)) return;
  signal(SIGKILL);
  wait(Seconds(10));
}

void become(const Launch& launch) {
  execve(launch.command[0].c_str(), pointers_to(launch.command).data(),
         pointers_to(environment_for(launch)).data());
  fail_with_errno(launch.command[0]);
}

Finished run_to_end(Launch launch, std::string_view input) {
  const Descriptor in(memfd_create("input", MFD_CLOEXEC));
  const Descriptor out(memfd_create("output", MFD_CLOEXEC));
  write_all(in, input);
  lseek(in.get(), 0, SEEK_SET);
  launch.input = in.get();
  launch.output = launch.errors = out.get();
  Process process(launch);
  if (!process.wait(Seconds(900))) process.stop(Seconds(5));
  lseek(out.get(), 0, SEEK_SET);
  return {process.status(), read_all(out)};
}

Path find_program(const std::string& name, std::string_view package) {
  std::istringstream folders(environment("PATH") + ":/usr/sbin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const Path program = Path(folder) / name;
    if (program.is_absolute() && access(program.c_str(), X_OK) == 0) return program;
  }
  fail("{} is not installed: install the Debian package {}", name, package);
}

std::optional<Lock> Lock::take(const Path& file) {
  Descriptor opened = open_file(file, O_RDWR | O_CREAT);
  const flock whole{.l_type = F_WRLCK};
  if (fcntl(opened.get(), F_SETLK, &whole) != 0) return std::nullopt;
  return Lock(std::move(opened));
}

std::optional<pid_t> Lock::holder(const Path& file) {
  const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  flock whole{.l_type = F_WRLCK};
  if (!opened || fcntl(opened.get(), F_GETLK, &whole) != 0 || whole.l_type == F_UNLCK) return std::nullopt;
  return whole.l_pid;
}

}  // namespace sheaf
