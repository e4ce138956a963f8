#include "document/window_catalogue.h"

#include <QCoreApplication>

namespace verbena {
namespace {

class InstalledTranslations final : public Catalogue {
public:
    std::optional<std::string> find(const std::string& pattern, std::optional<std::int64_t> count) const override {
        const auto number = static_cast<int>(count.value_or(-1));
        std::string found = QCoreApplication::translate(core_context, pattern.c_str(), nullptr, number).toStdString();
        return found == pattern ? std::nullopt : std::optional(std::move(found));
    }
};

} // namespace

const Catalogue& window_catalogue() {
    static const InstalledTranslations translations;
    return translations;
}

} // namespace verbena
