#include "queue/wishes.h"

#include <fstream>

namespace verbena {
namespace {

fs::path wish_file(const RunFolder& run) {
    return run.path() / "stop";
}

fs::path hold_file(const RunFolder& run) {
    return run.path() / "paused";
}

} // namespace

Wish wish_for(const RunFolder& run) {
    std::ifstream stream(wish_file(run));
    if (!stream) {
        return Wish::none;
    }
    std::string word;
    stream >> word;
    return enum_named<Wish>(word).value_or(Wish::stop);
}

void make_wish(const RunFolder& run, Wish wish) {
    if (wish == Wish::pause) {
        if (wish_for(run) == Wish::stop || wish_for(run) == Wish::cancel) {
            return;
        }
        write_file(hold_file(run), "");
    }
    write_file(wish_file(run), name_of(wish));
}

bool is_held(const RunFolder& run) {
    std::error_code missing;
    return fs::exists(hold_file(run), missing);
}

void release(const RunFolder& run) {
    std::error_code missing;
    fs::remove(hold_file(run), missing);
}

} // namespace verbena
