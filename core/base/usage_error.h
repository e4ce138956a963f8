#pragma once

#include "base/error.h"

namespace verbena {

/// The request is wrong in itself, whatever the files hold.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace verbena
