// What every kind of job is given to work with.
#pragma once

#include "jobs/run_writer.h"

#include <chrono>
#include <stop_token>

namespace verbena {

struct Workplace {
    RunFolder run;
    const RunWriter* writer = nullptr;
    std::stop_token stop;

    void report(const Event& event) const { writer->emit_event(event); }
};

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace verbena
