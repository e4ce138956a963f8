#pragma once

#include "base/error.h"

namespace verbena {

/// A file is in the way. The sentence is the command line's, so the window words its own from `file`.
class FileExists : public Error {
public:
    explicit FileExists(std::filesystem::path file)
        : Error(phrase("%1 already exists; choose another name, or replace it with --force."), file),
          file_(std::move(file)) {}

    const std::filesystem::path& file() const { return file_; }

private:
    std::filesystem::path file_;
};

} // namespace verbena
