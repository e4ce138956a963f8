// The queue as it is stored: one file for each user and machine. What a job's keeper may run is written only here, so a
// run folder that came from somebody else cannot name a command or a server.
#pragma once

#include "jobs/run_folder.h"
#include "queue/places.h"

#include <functional>

namespace verbena {

struct BoardEntry {
    std::int64_t id = 0;
    /// Canonical.
    fs::path folder;
    std::string title;

    /// As it was when the job was submitted. Nothing for this machine.
    std::optional<JobPlace> place;
    bool skips_queue = false;
    /// An errand's command, and the folder that it starts in.
    std::vector<std::string> words;
    fs::path working_folder;

    /// It is in line for a device.
    bool waits = false;
    /// Those that would do. Empty until its keeper has looked, and then none behind it may start.
    std::vector<std::string> candidates;
    /// These count for as long as the run is locked, so a job that dies needs no cleaning up after.
    std::vector<std::string> devices;

    bool is_errand() const { return !words.empty(); }
    bool takes_turns() const { return !is_errand() && !skips_queue && !(place && (place->server || place->slurm)); }
    /// Its keeper or its worker is.
    bool is_alive() const;

    bool operator==(const BoardEntry&) const = default;
};

struct Board {
    std::int64_t last_id = 0;
    /// In the order of the queue.
    std::vector<BoardEntry> entries;

    /// Null if it is not on the board.
    BoardEntry* find(const RunFolder& run);
    /// Puts the entry last, in place of an earlier one for its folder. Forgets the oldest jobs that have ended.
    void add(BoardEntry entry);

    bool operator==(const Board&) const = default;
};

fs::path board_folder();

Board read_board();
/// Nobody else changes the board meanwhile.
void change_board(const std::function<void(Board&)>& change);

/// Gives a waiting job `count` of its candidates, or all if it has fewer, unless they are taken or a job ahead of it
/// waits for one of them. Returns the job that it has to wait for.
const BoardEntry* take_turn(Board& board, BoardEntry& job, std::size_t count);

} // namespace verbena
