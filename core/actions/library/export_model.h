// Writes a model as a folder of plain files, which Transformers loads, or for an adapter PEFT.
#pragma once

#include "base/files.h"
#include "base/monitor.h"

namespace verbena {

struct ModelExport {
    std::string model;
    /// Must be new or empty. It appears whole or not at all.
    fs::path folder;
    /// An adapter is added into its base, which gives a whole model.
    bool merge = false;
};

/// Downloads what it lacks.
void export_model(const ModelExport& request, const Monitor& monitor);

} // namespace verbena
