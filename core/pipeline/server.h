// Keeps a model loaded and writes one text after another, as `serving/protocol.h` describes.
#pragma once

namespace verbena {

/// Takes orders from standard input and answers on standard output. It ends the process when the input closes, as it
/// does when the caller dies, and when the model cannot be loaded.
[[noreturn]] void serve_model();

} // namespace verbena
