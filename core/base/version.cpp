#include "base/version.h"

namespace verbena {

std::string_view version() {
    return VERBENA_VERSION;
}

} // namespace verbena
