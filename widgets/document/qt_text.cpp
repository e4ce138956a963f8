#include "document/qt_text.h"

#include "base/catalogue.h"

#include <QRegularExpression>

namespace verbena {
namespace {

class InstalledTranslations final : public Catalogue {
public:
    std::optional<std::string> find(const std::string& pattern, std::optional<std::int64_t> count) const override {
        std::string found = qtTrId(pattern.c_str(), static_cast<int>(count.value_or(-1))).toStdString();
        return found == pattern ? std::nullopt : std::optional(std::move(found));
    }
};

} // namespace

QString to_qt(const Message& message) {
    static const QRegularExpression flag(QStringLiteral(R"( \(--[a-z][a-z-]+( \w+)?\))"));
    return to_qt(message.text_in(InstalledTranslations())).remove(flag);
}

} // namespace verbena
