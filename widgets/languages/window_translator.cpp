#include "languages/window_translator.h"

#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/window_catalogue.h"
#include "text/language_title.h"

#include <QLocale>
#include <QRegularExpression>

namespace verbena {
namespace {

QString english_form(QString source, int count) {
    static const QRegularExpression forms(R"(\((?|([^()|]*)\|([^()|]*)|()(e?s))\))");
    return source.replace(forms, count == 1 ? R"(\1)" : R"(\2)");
}

} // namespace

QString WindowTranslator::translate(const char* context, const char* source, const char* comment, int count) const {
    QString found = QTranslator::translate(context, source, comment, count);
    const std::string_view english = source;
    if (count >= 0 && english.find("%n") != std::string_view::npos) {
        QString form = found.isEmpty() ? english_form(source, count) : found;
        return form.replace("%n", count_text(static_cast<std::size_t>(count)));
    }
    if (!found.isEmpty() || qstrcmp(context, core_context) != 0) {
        return found;
    }
    if (english == decimal_pattern.text) {
        return "%1" + QLocale().decimalPoint() + "%2";
    }
    const auto name = language().isEmpty() ? std::nullopt : translate_language_name(english, language().toStdString());
    return name ? to_qt(*name) : QString();
}

} // namespace verbena
