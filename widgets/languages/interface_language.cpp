#include "languages/interface_language.h"

#include "document/settings.h"
#include "languages/window_translator.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

#include <algorithm>
#include <memory>

namespace verbena {
namespace {

constexpr auto interface_language_key = "interface_language";
constexpr auto translations_folder = ":/translations";
constexpr auto own_prefix = "verbena_";

//: Do not translate this: write the name of your language, in that language. The View menu shows it.
constexpr auto own_name_text = QT_TRANSLATE_NOOP("About the translation", "Name of the language");
//: Do not translate this: say in a sentence who made the translation. The About box shows it.
constexpr auto credit_text = QT_TRANSLATE_NOOP("About the translation", "Credit for the translation");

QString about_translation(const QTranslator& translator, const char* text) {
    return translator.translate("About the translation", text);
}

QString tag_of_locale(const QString& name) {
    return QString(name).replace(u'_', u'-').section(u'-', 0, 0);
}

} // namespace

std::vector<InterfaceLanguage> interface_languages() {
    std::vector<InterfaceLanguage> languages{{.tag = "en", .name = QStringLiteral("English")}};
    for (const QFileInfo& file : QDir(translations_folder).entryInfoList({own_prefix + QString(u'*')})) {
        if (QTranslator translator; translator.load(file.filePath())) {
            languages.push_back({.tag = tag_of_locale(translator.language()),
                                 .name = about_translation(translator, own_name_text),
                                 .credit = about_translation(translator, credit_text)});
        }
    }
    std::erase_if(languages, [](const InterfaceLanguage& language) { return language.name.isEmpty(); });
    return languages;
}

QString best_interface_language(const QStringList& wanted) {
    const std::vector<InterfaceLanguage> known = interface_languages();
    const auto best = std::ranges::find_first_of(wanted, known, {}, tag_of_locale, &InterfaceLanguage::tag);
    return best != wanted.end() ? tag_of_locale(*best) : "en";
}

bool use_interface_language(const QString& choice) {
    const QString name = choice.isEmpty() ? best_interface_language(QLocale::system().uiLanguages()) : choice;
    auto own = std::make_unique<WindowTranslator>();
    if (name != "en" && !(name.endsWith(".qm") ? own->load(name) : own->load(own_prefix + name, translations_folder))) {
        return false;
    }
    // A translator that is destroyed removes itself.
    delete qApp->findChild<WindowTranslator*>(QString(), Qt::FindDirectChildrenOnly);
    if (auto* dialogs = new QTranslator(own.get()); dialogs->load("qtbase_" + own->language(), translations_folder)) {
        QCoreApplication::installTranslator(dialogs);
    }
    own->setParent(qApp);
    return QCoreApplication::installTranslator(own.release());
}

QString translation_credit() {
    const auto* own = qApp->findChild<WindowTranslator*>(QString(), Qt::FindDirectChildrenOnly);
    return own != nullptr ? about_translation(*own, credit_text) : QString();
}

QString chosen_interface_language() {
    return window_settings().value(interface_language_key).toString();
}

void choose_interface_language(const QString& choice) {
    window_settings().setValue(interface_language_key, choice);
}

} // namespace verbena
