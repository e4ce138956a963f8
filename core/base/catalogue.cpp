#include "base/catalogue.h"

namespace verbena {
namespace {

class English final : public Catalogue {
public:
    std::optional<std::string> find(const std::string& /*pattern*/,
                                    std::optional<std::int64_t> /*count*/) const override {
        return std::nullopt;
    }
};

} // namespace

const Catalogue& english_catalogue() {
    static const English english;
    return english;
}

} // namespace verbena
