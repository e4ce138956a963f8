// The language of the window's own words, which has nothing to do with that of the corpus.
#pragma once

#include <QStringList>

#include <vector>

namespace verbena {

struct InterfaceLanguage {
    QString tag;
    /// In the language itself.
    QString name;
    /// Who translated it, in a sentence. Empty for English.
    QString credit;
};

/// English, and each built-in translation that has been begun.
std::vector<InterfaceLanguage> interface_languages();

/// The first of the desktop's languages, such as `ru-RU`, that the window speaks; or else `en`.
QString best_interface_language(const QStringList& wanted);

/// Translates whatever is made from now on. `choice` is a tag, the path of a `.qm` file, or empty for the desktop's
/// language. False, and nothing changes, if there is no such translation.
bool use_interface_language(const QString& choice);

/// That of the translation in use.
QString translation_credit();

/// The `choice` that is remembered for the next start.
QString chosen_interface_language();
void choose_interface_language(const QString& choice);

} // namespace verbena
