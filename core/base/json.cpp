#include "base/json.h"

namespace verbena {

Json read_json(const fs::path& file) {
    try {
        return Json::parse(read_file(file));
    } catch (const Json::exception& exception) {
        throw Error(phrase("%1 is not valid JSON: %2."), file, reason_of(exception));
    }
}

void write_json(const fs::path& file, const Json& json) {
    write_file(file, json.dump(2) + '\n');
}

std::string reason_of(const Json::exception& exception) {
    const std::string_view what = exception.what();
    return std::string(what.substr(what.find("] ") + 2));
}

} // namespace verbena
