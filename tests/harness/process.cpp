#include "harness/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <thread>

#include "base/text.hpp"
#include "platform/system.hpp"

namespace minowell::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (std::size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
  return pointers;
}

std::string read_to_end(int descriptor) {
  std::string all;
  for (std::string more; !(more = read_some(descriptor, std::chrono::seconds{15})).empty();) all += more;
  return all;
}

}  // namespace

bool eventually(const std::function<bool()>& condition, std::chrono::milliseconds limit) {
  const auto end = std::chrono::steady_clock::now() + limit;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

Process::Process(const Arguments& command, const Environment& environment,
                 const std::function<void()>& prepare)
    : id_(fork()) {
  if (id_ < 0) throw std::runtime_error("cannot fork");
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Whatever started the tests may have been ignoring some signals.
  for (int number = 1; number < SIGRTMIN; ++number) std::signal(number, SIG_DFL);
  prepare();
  Arguments arguments = command;
  std::vector<std::string> variables{"PATH=" + platform::environment("PATH")};
  for (const auto& [name, value] : environment)
    variables.push_back(std::string(name).append("=").append(value));
  execvpe(arguments.front().c_str(), pointers_to(arguments).data(), pointers_to(variables).data());
  _exit(127);
}

Process::~Process() {
  if (!running()) return;
  // SIGTERM comes first, so that an X server can remove its lock file.
  signal(SIGTERM);
  if (eventually([this] { return !running(); }, std::chrono::seconds{1})) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
  kill(id_, number);
}

bool Process::running() {
  int status = 0;
  if (!result_ && waitpid(id_, &status, WNOHANG) == id_) {
    result_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  }
  return !result_;
}

std::optional<int> Process::finish() {
  eventually([this] { return !running(); });
  return result_;
}

std::string Process::status(const std::string& name) const {
  std::ifstream file("/proc/" + std::to_string(id_) + "/status");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(name + ':')) return std::string(words_of(line).at(1));
  }
  throw std::runtime_error("the process has no " + name);
}

std::chrono::nanoseconds Process::processor_time() const {
  std::chrono::nanoseconds total{};
  for (const auto& task : std::filesystem::directory_iterator("/proc/" + std::to_string(id_) + "/task")) {
    std::int64_t nanoseconds = 0;
    std::ifstream(task.path() / "schedstat") >> nanoseconds;
    total += std::chrono::nanoseconds{nanoseconds};
  }
  return total;
}

void silence_output() {
  const platform::Descriptor nowhere(open("/dev/null", O_WRONLY));
  if (!nowhere) return;
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere.get(), stream);
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  reader = platform::Descriptor(ends[0]);
  writer = platform::Descriptor(ends[1]);
}

std::string read_some(int descriptor, std::chrono::milliseconds timeout) {
  pollfd wanted{descriptor, POLLIN, 0};
  if (poll(&wanted, 1, static_cast<int>(timeout.count())) <= 0) return "";
  std::string bytes(4096, '\0');
  bytes.resize(std::max<ssize_t>(0, read(descriptor, bytes.data(), bytes.size())));
  return bytes;
}

void write_all(int descriptor, std::string_view bytes) {
  if (write(descriptor, bytes.data(), bytes.size()) != std::ssize(bytes))
    throw std::runtime_error("short write");
}

Finished run(const Arguments& command, const Environment& environment, const std::string& input) {
  Pipe in;
  Pipe out;
  Pipe err;
  write_all(in.writer.get(), input);
  Process process(command, environment, [&] {
    dup2(in.reader.get(), STDIN_FILENO);
    dup2(out.writer.get(), STDOUT_FILENO);
    dup2(err.writer.get(), STDERR_FILENO);
  });
  for (Pipe* pipe : {&in, &out, &err}) pipe->writer = platform::Descriptor();
  Finished finished{{}, read_to_end(out.reader.get()), read_to_end(err.reader.get())};
  finished.status = process.finish();
  return finished;
}

}  // namespace minowell::test
