#include "jobs/posting.h"

#include "base/json.h"
#include "platform/machine.h"

#include <fstream>

namespace verbena {

// NOLINTNEXTLINE(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Posting, place, state, note, ticket, events_size, machine, boot)

bool Posting::predates_restart() const {
    return machine == machine_name() && boot != boot_id();
}

std::optional<Posting> read_posting(const RunFolder& run) {
    std::ifstream stream(run.path() / posting_file);
    try {
        return stream ? std::optional(Json::parse(stream).get<Posting>()) : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void write_posting(const RunFolder& run, Posting posting) {
    posting.events_size = size_or_zero(run.events());
    posting.machine = machine_name();
    posting.boot = boot_id();
    // The note may quote a program that did not speak UTF-8.
    write_file(run.path() / posting_file, Json(posting).dump(2, ' ', false, Json::error_handler_t::replace));
}

std::string machine_name() {
    return host_name();
}

std::uintmax_t size_or_zero(const fs::path& file) {
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(file, missing);
    return missing ? 0 : size;
}

} // namespace verbena
