#include "queue/board.h"

#include "base/user_folders.h"
#include "jobs/file_lock.h"
#include "jobs/posting.h"
#include "queue/place_json.h"

#include <algorithm>
#include <thread>

namespace verbena {

// NOLINTBEGIN(misc-const-correctness): the variable is inside the library's macro.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BoardEntry, id, folder, title, place, skips_queue, words,
                                                working_folder, waits, candidates, devices)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Board, last_id, entries)
// NOLINTEND(misc-const-correctness)

namespace {

/// CBOR, because a path need not be the UTF-8 that JSON demands.
fs::path board_file() {
    return board_folder() / "queue.cbor";
}

Descriptor lock_board() {
    make_folder(board_folder());
    for (;;) {
        if (std::optional<Descriptor> lock = open_locked(board_folder() / "queue.lock")) {
            return std::move(*lock);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

bool is_history(const BoardEntry& entry) {
    const std::optional<Posting> posting = read_posting(RunFolder(entry.folder));
    return !entry.is_alive() && !(posting && posting->can_be_revived());
}

bool share_any(std::span<const std::string> some, std::span<const std::string> others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

} // namespace

bool BoardEntry::is_alive() const {
    return is_locked(RunFolder(folder).log());
}

BoardEntry* Board::find(const RunFolder& run) {
    std::error_code missing;
    const auto found = std::ranges::find(entries, fs::canonical(run.path(), missing), &BoardEntry::folder);
    return found != entries.end() ? &*found : nullptr;
}

void Board::add(BoardEntry entry) {
    constexpr std::ptrdiff_t most_entries = 100;
    std::erase_if(entries, [&entry](const BoardEntry& other) { return other.folder == entry.folder; });
    std::ptrdiff_t surplus = std::ssize(entries) + 1 - most_entries;
    std::erase_if(entries, [&surplus](const BoardEntry& other) {
        const bool is_dropped = surplus > 0 && is_history(other);
        surplus -= is_dropped ? 1 : 0;
        return is_dropped;
    });
    entry.id = entry.id != 0 ? entry.id : ++last_id;
    entries.push_back(std::move(entry));
}

fs::path board_folder() {
    // The machines of a cluster share a home, and not their devices.
    return state_folder() / "jobs" / machine_name();
}

Board read_board() {
    std::error_code missing;
    if (!fs::exists(board_file(), missing)) {
        return {};
    }
    try {
        return Json::from_cbor(read_file(board_file()));
    } catch (const Json::exception&) {
        throw Error(phrase("The list of jobs in %1 is damaged; delete it, and resume the runs that were waiting."),
                    board_file());
    }
}

void change_board(const std::function<void(Board&)>& change) {
    const Descriptor lock = lock_board();
    const Board before = read_board();
    Board board = before;
    change(board);
    if (board != before) {
        std::string bytes;
        Json::to_cbor(board, bytes);
        write_file(board_file(), bytes);
    }
}

const BoardEntry* take_turn(Board& board, BoardEntry& job, std::size_t count) {
    count = std::min(count, job.candidates.size());
    std::vector<std::string> vacant = job.candidates;
    const BoardEntry* holder = nullptr;
    const BoardEntry* just_ahead = nullptr;
    for (const BoardEntry& other : board.entries) {
        if (&other < &job && other.waits && (other.candidates.empty() || share_any(other.candidates, job.candidates)) &&
            other.is_alive()) {
            just_ahead = &other;
        } else if (&other != &job && share_any(other.devices, vacant) && other.is_alive()) {
            holder = &other;
            std::erase_if(vacant,
                          [&other](const std::string& device) { return share_any(other.devices, {&device, 1}); });
        }
    }
    if (just_ahead != nullptr || vacant.size() < count) {
        return just_ahead != nullptr ? just_ahead : holder;
    }
    vacant.resize(count);
    job.devices = std::move(vacant);
    job.waits = false;
    return nullptr;
}

} // namespace verbena
