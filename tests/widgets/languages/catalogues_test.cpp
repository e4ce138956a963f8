// What every .ts file must keep, whoever fills it in.
#include "ts_files.h"
#include "widget_support/widget_support.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <gmock/gmock.h>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

QStringList matches_in(const QString& text, const QRegularExpression& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found.append(match.captured());
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

/// The kinds of thing that `form` has lost or gained.
QStringList faults_of(const QString& source, const QString& form) {
    static const std::vector<std::pair<QString, QRegularExpression>> kept{
        {"placeholders", QRegularExpression(R"(%L?[1-9n])")},
        {"markup", QRegularExpression(R"(</?\w+>|\{\{[^}\s]*\}\})")},
        {"flags", QRegularExpression(R"( \(--[a-z-]+( \w+)?\)|--[a-z][a-z-]+)")},
        {"file patterns", QRegularExpression(R"(\([^()]*\*[^()]*\)|;;)")},
        {"accelerator", QRegularExpression(R"(&(?=[^\s#&]))")},
        {"outer spaces", QRegularExpression(R"(^\s|\s$)")}};
    QStringList faults;
    for (const auto& [kind, pattern] : kept) {
        if (matches_in(source, pattern) != matches_in(form, pattern)) {
            faults.append(kind);
        }
    }
    if (is_shortcut(source) && !is_shortcut(form)) {
        faults.append("keys");
    }
    return faults;
}

TEST(TranslationFaults, AreFound) {
    EXPECT_THAT(faults_of("%1 of %2", "%2: %1"), IsEmpty());
    EXPECT_THAT(faults_of("%1 of %2", "%1 o %1"), ElementsAre("placeholders"));
    EXPECT_THAT(faults_of("Add {{/%1}}", "Rhowch {%1}"), ElementsAre("markup"));
    EXPECT_THAT(faults_of("Use LoRA (--lora).", "LoRA --lora."), ElementsAre("flags"));
    EXPECT_THAT(faults_of("Tables (*.csv *.tsv)", "Tablau (*.csv)"), ElementsAre("file patterns"));
    EXPECT_THAT(faults_of("&File", "Ffeil "), ElementsAre("accelerator", "outer spaces"));
    EXPECT_THAT(faults_of("Ctrl+K", "Rheoli a K"), ElementsAre("keys"));
}

struct TsFile {
    const char* language;
    /// By Qt's rules, which are what Qt Linguist asks for.
    qsizetype plural_forms;
};

class Catalogues : public testing::TestWithParam<TsFile> {};

TEST_P(Catalogues, KeepWhatTheProgramReliesOn) {
    const std::vector<TsMessage> messages = read_ts(GetParam().language);
    ASSERT_GT(messages.size(), 3000U);
    for (const TsMessage& message : messages) {
        EXPECT_EQ(message.forms.size(), message.is_plural ? GetParam().plural_forms : 1) << qPrintable(message.source);
        for (const QString& form : message.forms) {
            const bool is_begun = message.is_finished || !form.isEmpty();
            EXPECT_THAT(is_begun ? faults_of(message.source, form) : QStringList(), IsEmpty()) << qPrintable(form);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, Catalogues,
                         testing::Values(TsFile{"ru", 3}, TsFile{"cy", 5}, TsFile{"ga", 3}, TsFile{"mt", 4},
                                         TsFile{"br", 2}),
                         [](const auto& test) { return test.param.language; });

TEST(Russian, IsComplete) {
    QStringList missing;
    for (const TsMessage& message : read_ts("ru")) {
        if (!message.is_finished || message.forms.contains(QString())) {
            missing.append(message.source);
        }
    }
    EXPECT_THAT(missing, IsEmpty()) << "translations/fill ru lists them";
}

TEST(English, HasNoBracketLeftInAPlural) {
    const QRegularExpression bracket(R"(\w\(\w+\)|\(\w*\|)");
    for (const TsMessage& message : read_ts("ru")) {
        for (const int count : {1, 2}) {
            const QString shown =
                QCoreApplication::translate(qUtf8Printable(message.context), qUtf8Printable(message.source), nullptr,
                                            message.is_plural ? count : -1);
            const bool is_about_counts = message.is_plural || shown.contains("(s)");
            EXPECT_FALSE(is_about_counts && shown.contains(bracket)) << qPrintable(shown);
        }
    }
}

} // namespace
} // namespace verbena
