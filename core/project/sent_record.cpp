#include "project/sent_record.h"

#include "base/json.h"

namespace verbena {

fs::path sent_file(const fs::path& folder) {
    return folder / "sent.json";
}

fs::path sent_file_beside(const fs::path& backup) {
    return fs::path(backup).replace_extension(".sent.json");
}

void recover_sent_file(const fs::path& folder, const fs::path& backup) {
    const fs::path file = sent_file(folder);
    if (fs::exists(sent_file_beside(backup))) {
        write_file(file, read_file(sent_file_beside(backup)));
        return;
    }
    // The team's id stays, by which the project knows the batches that it has dealt since.
    if (Json sent = fs::exists(file) ? Json::parse(read_file(file), nullptr, false) : Json(); sent.is_object()) {
        sent["lineages"] = Json::array();
        write_file(file, sent.dump());
    }
}

} // namespace verbena
