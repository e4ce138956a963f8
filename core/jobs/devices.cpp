#include "jobs/devices.h"

#include "base/json.h"
#include "jobs/launcher.h"
#include "text/unicode.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace verbena {

// NOLINTBEGIN(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CpuDevice, name, cores, has_bf16, memory, free_memory)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GpuDevice, name, memory, has_bf16, obstacle)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Devices, cpu, gpus, gpu_obstacle)
// NOLINTEND(misc-const-correctness)

std::string to_json_text(const Devices& devices) {
    return Json(devices).dump(2, ' ', false, Json::error_handler_t::replace);
}

Devices parse_devices(std::string_view json_text) {
    try {
        return Json::parse(json_text).get<Devices>();
    } catch (const Json::exception& exception) {
        throw Error(phrase("The worker's list of devices cannot be read: %1."), reason_of(exception));
    }
}

Devices find_devices() {
    const TemporaryFolder folder;
    const fs::path answer = folder / "answer";
    const fs::path complaint = folder / "complaint";
    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, answer.c_str(), O_WRONLY | O_CREAT, 0600);
    ::posix_spawn_file_actions_addopen(&files, STDERR_FILENO, complaint.c_str(), O_WRONLY | O_CREAT, 0600);
    std::string program = worker_program();
    std::string flag = "--devices";
    const std::array<char*, 3> words{program.data(), flag.data(), nullptr};
    pid_t child = 0;
    const int failure = ::posix_spawn(&child, program.c_str(), &files, nullptr, words.data(), environ);
    ::posix_spawn_file_actions_destroy(&files);
    if (failure != 0) {
        throw Error(phrase("Cannot start %1: %2; it must lie beside Verbena's other programs."), program,
                    std::generic_category().message(failure));
    }
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (status != 0) {
        throw Error(phrase("The worker could not list the devices; it said: %1"), trim(read_file(complaint)));
    }
    return parse_devices(read_file(answer));
}

} // namespace verbena
