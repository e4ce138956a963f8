#include "walking/confinement.h"

#include "base/platform.h"

#include <QByteArray>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>
#include <vector>

namespace verbena {

void live_in(const fs::path& folder) {
    for (const char* variable : {"HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME",
                                 "XDG_STATE_HOME", "XDG_RUNTIME_DIR", "HF_HOME"}) {
        make_folder(folder / variable);
        fs::permissions(folder / variable, fs::perms::owner_all);
        qputenv(variable, (folder / variable).c_str());
    }
    for (const char* variable : {"HF_HUB_CACHE", "HF_TOKEN", "DBUS_SESSION_BUS_ADDRESS", "SLURM_JOB_ID"}) {
        qunsetenv(variable);
    }
    qputenv("HF_HUB_OFFLINE", "1");
    fs::current_path(folder / "HOME");
}

void forbid_programs_and_sockets() {
    std::vector<sock_filter> rules{{.code = BPF_LD | BPF_W | BPF_ABS, .k = offsetof(seccomp_data, nr)}};
    for (const int call : {SYS_execve, SYS_execveat, SYS_socket}) {
        rules.push_back({.code = BPF_JMP | BPF_JEQ | BPF_K, .jf = 1, .k = static_cast<std::uint32_t>(call)});
        rules.push_back({.code = BPF_RET | BPF_K, .k = SECCOMP_RET_ERRNO | EACCES});
    }
    rules.push_back({.code = BPF_RET | BPF_K, .k = SECCOMP_RET_ALLOW});
    const sock_fprog filter{.len = static_cast<std::uint16_t>(rules.size()), .filter = rules.data()};
    // A filter binds the threads that are started after it.
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) {
        throw std::runtime_error("The kernel does not confine this process: " + last_system_error());
    }
}

} // namespace verbena
