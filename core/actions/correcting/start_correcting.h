// Puts a system's outputs before an annotator: as a layer of texts, each tied to the English that it translates.
#pragma once

#include "base/monitor.h"
#include "correcting/desk_text.h"

namespace verbena {

struct CorrectionStart {
    /// Each is the name of one of the project's systems, or a file of one text a line.
    std::string outputs;
    /// Without it, each text's source is guessed among its entry's English references.
    std::optional<std::string> english;
    /// By default the system's, or what the file's name and texts tell.
    std::optional<std::string> language;
    /// By default, named after the outputs.
    std::string layer;
};

struct StartedCorrection {
    DeskScope scope;
    std::size_t texts = 0;
    ChangeSet change_set;
};

/// The English outputs go into the same layer, so that they never count as references, and an export of the layer has
/// both. Refuses a layer that has texts in the language already.
StartedCorrection start_correcting(const Project& project, const CorrectionStart& start, const Monitor& monitor);

} // namespace verbena
