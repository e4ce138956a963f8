// Fetches the runtime for models, which is LibTorch, without root and without Python.
#pragma once

#include "base/monitor.h"
#include "runtime/runtime.h"

namespace verbena {

/// The one for a GPU where there is one.
RuntimeKind runtime_for_this_machine();

/// `PIP_INDEX_URL`, or PyPI.
std::string usual_wheel_source();

struct RuntimeRequest {
    RuntimeKind kind = runtime_for_this_machine();
    /// The address of a package index, or a folder that holds the wheels.
    std::string source = usual_wheel_source();
    std::vector<Wheel> wheels = pinned_wheels(kind);
};

/// Returns its folder, which appears only once every wheel has had the right checksum. A download that breaks off or
/// is cancelled goes on at the next call.
fs::path fetch_runtime(const RuntimeRequest& request, const Monitor& monitor);

} // namespace verbena
