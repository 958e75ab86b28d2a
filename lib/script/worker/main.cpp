// sheaf-worker: loads Python once, and forks a confined worker for each socket that it is passed.
#include <pybind11/embed.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "script/frames.h"
#include "system/confinement.h"
#include "system/log.h"
#include "system/places.h"
#include "world/limits.h"

namespace sheaf {
namespace {

namespace py = pybind11;

/// Waits for a socket from the owner. It is empty once the owner has gone.
Descriptor next_socket() {
  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr message{
      .msg_iov = &data, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
  if (recvmsg(STDIN_FILENO, &message, 0) != 1 || CMSG_FIRSTHDR(&message) == nullptr) return {};
  int number = -1;
  std::memcpy(&number, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof number);
  return Descriptor(number);
}

void serve(const Descriptor& socket, const py::object& answer, std::size_t memory) {
  const pid_t pid = getpid();
  confine(socket.get(), memory);
  write_all(socket, to_frame(std::to_string(pid)));
  std::string buffer;
  std::array<char, 65536> block;
  while (true) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(socket.get(), block.data(), block.size()));
    if (count <= 0) return;
    buffer.append(block.data(), count);
    if (const auto request = take_frame(buffer, memory)) {
      write_all(socket, to_frame(std::string_view(py::bytes(answer(py::bytes(*request))))));
    }
  }
}

void start_python() {
  PyPreConfig text;
  PyPreConfig_InitIsolatedConfig(&text);
  text.utf8_mode = 1;
  Py_PreInitialize(&text);
  PyConfig config;
  PyConfig_InitIsolatedConfig(&config);
  config.site_import = 0;
  config.write_bytecode = 0;
  // Sets then iterate in the same order every time, so a scene packs to the same bytes.
  config.use_hash_seed = 1;
  config.hash_seed = 0;
  PyConfig_SetBytesString(&config, &config.home, SHEAF_PYTHON_HOME);
  if (PyStatus_Exception(Py_InitializeFromConfig(&config)) != 0) fail("Python cannot start");
  py::module_::import("sys").attr("path").attr("insert")(0, (share_folder() / "python").string());
}

int run(std::string_view purpose) {
  const bool for_scenes = purpose == "scenes";
  start_python();
  const py::object answer = py::module_::import("sheaf._worker").attr("prepare")(for_scenes);
  // Nobody waits for the workers.
  std::ignore = std::signal(SIGCHLD, SIG_IGN);
  while (const Descriptor socket = next_socket()) {
    PyOS_BeforeFork();
    if (fork() == 0) {
      PyOS_AfterFork_Child();
      // The renderer goes first.
      if (purpose == "clients") setpriority(PRIO_PROCESS, 0, 10);
      _exit(run_program([&] {
        serve(socket, answer, for_scenes ? limits::scene_script_bytes : limits::worker_bytes);
        return 0;
      }));
    }
    PyOS_AfterFork_Parent();
  }
  return 0;
}

}  // namespace
}  // namespace sheaf

int main(int count, char** arguments) {
  return sheaf::run_program([&] { return sheaf::run(count > 1 ? arguments[1] : ""); });
}
