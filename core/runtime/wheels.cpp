#include "runtime/wheels.h"

#include "base/resources.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <sstream>

namespace verbena {

std::string Wheel::project() const {
    std::string name = file.substr(0, file.find('-'));
    std::ranges::replace(name, '_', '-');
    return name;
}

std::vector<Wheel> pinned_wheels(RuntimeKind kind) {
    std::vector<Wheel> wheels;
    std::istringstream lines(std::string(find_resource("system/wheels.txt").value()));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line);
        std::string needed_by;
        Wheel wheel;
        fields >> needed_by >> wheel.file >> wheel.bytes >> wheel.sha256;
        if (kind == RuntimeKind::cpu) {
            wheel.libraries.assign(std::istream_iterator<std::string>(fields), {});
        }
        if (needed_by == name_of(RuntimeKind::cpu) || needed_by == name_of(kind)) {
            wheels.push_back(std::move(wheel));
        }
    }
    return wheels;
}

std::uint64_t download_size(const std::vector<Wheel>& wheels) {
    return std::accumulate(wheels.begin(), wheels.end(), std::uint64_t{0},
                           [](std::uint64_t sum, const Wheel& wheel) { return sum + wheel.bytes; });
}

std::string runtime_version() {
    const std::string file = pinned_wheels(RuntimeKind::cpu).at(0).file;
    const std::size_t start = file.find('-') + 1;
    return file.substr(start, file.find('-', start) - start);
}

} // namespace verbena
