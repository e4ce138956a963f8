// The window in Russian and under a Russian locale.
#include "actions/library/model_facts.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "editing/stale_texts.h"
#include "languages/interface_language.h"
#include "text/language_title.h"
#include "ts_files.h"
#include "widget_support/page_support.h"
#include "widget_support/widget_support.h"
#include "window_tour.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>

#include <map>

namespace verbena {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(InterfaceLanguage, FollowsTheDesktop) {
    EXPECT_EQ(best_interface_language({"ru-RU", "en-US"}), "ru");
    EXPECT_EQ(best_interface_language({"de-DE", "en-GB", "ru"}), "en");
    EXPECT_EQ(best_interface_language({"tlh", "ru-KZ"}), "ru");
    EXPECT_EQ(best_interface_language({"C"}), "en");
}

TEST(InterfaceLanguage, IsChosenInAMenuThatNamesTheModel) {
    window_settings().clear();
    const MainWindow window(MainWindow::Memory::forget);
    EXPECT_TRUE(child<QAction>(window, "view.interface.system").isChecked());
    trigger(window, "view.interface.ru");
    EXPECT_EQ(chosen_interface_language(), "ru");
    EXPECT_EQ(child<QAction>(window, "view.interface.ru").text(), "Русский (перевод модели)");
    EXPECT_FALSE(child<QAction>(window, "view.interface.system").isChecked());

    with_file_dialog({source_path("README.md")}, [&window] { trigger(window, "view.interface.file"); });
    EXPECT_FALSE(use_interface_language(chosen_interface_language()));
    EXPECT_EQ(entries_text(1), "1 entry");
}

TEST(InterfaceLanguage, HasEnglishPlurals) {
    EXPECT_EQ(entries_text(0), "0 entries");
    EXPECT_EQ(entries_text(1779), "1,779 entries");
    EXPECT_EQ(triples_text(1), "1 triple");
    EXPECT_EQ(QObject::tr("%n match(es) (is|are) left (of all)", nullptr, 2), "2 matches are left (of all)");
    EXPECT_EQ(translation_credit(), "");
}

TEST(InterfaceLanguage, TakesAHalfDoneFileFromATranslator) {
    const TemporaryFolder folder;
    release_ts({{.context = "QObject",
                 .source = "%n triple(s)",
                 .is_plural = true,
                 .forms = {"%n sero", "%n un", "%n dau", "%n chwech", "%n arall"}}},
               "cy", folder / "cy.qm");
    const ScopedLanguage welsh(path_text(folder / "cy.qm"), QLocale(QLocale::Welsh));
    EXPECT_EQ(triples_text(6), "6 chwech");
    EXPECT_EQ(entries_text(1), "1 entry");
    EXPECT_EQ(language_text("ga"), "Gwyddeleg");
}

TEST(Russian, HasItsPluralsNamesAndNumbers) {
    const ScopedLanguage russian("ru", QLocale(QLocale::Russian));
    EXPECT_EQ(entries_text(21), "21 запись");
    EXPECT_EQ(entries_text(3), "3 записи");
    EXPECT_EQ(entries_text(11'012), "11\u00a0012 записей");
    EXPECT_THAT(to_qt(stale_texts_notice(22)).toStdString(), StartsWith("22 устаревших текста"));
    EXPECT_EQ(to_qt(Message(phrase("Rate %1"), language_title("cy"))), "Оценка: Валлийский");
    EXPECT_EQ(to_qt(Message(phrase("Rate %1"), "Welsh")), "Оценка: Welsh");
    EXPECT_EQ(to_qt(spell_bytes(1'500'000'000)), "1,5 ГБ");
    EXPECT_EQ(spell_bytes(1'500'000'000).text(), "1.5 GB");
    EXPECT_EQ(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text(), "Отмена");
    EXPECT_THAT(translation_credit().toStdString(), HasSubstr("моделью"));
}

TEST(Russian, LeavesNumbersToTheLocale) {
    const ScopedLanguage english("en", QLocale(QLocale::Russian));
    EXPECT_EQ(to_qt(spell_bytes(1'500'000'000)), "1,5 GB");
}

/// The buttons and the titles of columns that have less room than their words need.
QStringList clipped_in(const QWidget& shown) {
    QStringList clipped;
    for (const QAbstractButton* button : shown.findChildren<QAbstractButton*>()) {
        const auto* tool = qobject_cast<const QToolButton*>(button);
        const bool has_words = tool == nullptr || tool->toolButtonStyle() != Qt::ToolButtonIconOnly;
        if (button->isVisible() && has_words && button->text().size() > 1 &&
            button->width() < button->sizeHint().width()) {
            clipped.append(button->text());
        }
    }
    for (const QHeaderView* header : shown.findChildren<QHeaderView*>()) {
        for (int section = 0;
             header->isVisible() && header->orientation() == Qt::Horizontal && section < header->count(); ++section) {
            const QString title = header->model()->headerData(section, Qt::Horizontal).toString();
            if (!header->isSectionHidden(section) &&
                header->sectionSize(section) < header->fontMetrics().size(0, title).width()) {
                clipped.append(title);
            }
        }
    }
    return clipped;
}

TEST(Russian, FitsTheSmallestScreen) {
    const ScopedLanguage russian("ru", QLocale(QLocale::Russian));
    TouredWindow toured;
    const auto look = [](QWidget& shown, const QString& place) {
        EXPECT_LE(shown.minimumSizeHint().width(), 1280) << qPrintable(place);
        EXPECT_LE(shown.minimumSizeHint().height(), 720) << qPrintable(place);
        EXPECT_THAT(clipped_in(shown), testing::IsEmpty()) << qPrintable(place);
    };
    toured.tour(look);
}

void type_number(QWidget& field, double number) {
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    type_text(field, QLocale().toString(number, 'f', 4));
    QTest::keyClick(&field, Qt::Key_Return);
}

/// All that some work in the window leaves for other programs, by name.
std::map<std::string, std::string> what_is_written(const QString& language, const QLocale& locale) {
    const ScopedLanguage scope(language, locale);

    TouredWindow toured;
    MainWindow& window = toured.window();
    std::map<std::string, std::string> written;

    window.show_page(PageId::train);
    child<QTabWidget>(window, "train_tabs").setCurrentIndex(2);
    toured.settle();
    type_number(child<QLineEdit>(window, "recipe.train.label_smoothing"), 0.0625);
    type_number(child<QDoubleSpinBox>(window, "learning_rate"), 0.0025);
    toured.settle();
    trigger(window, "train.copy_command");
    const QString command = QGuiApplication::clipboard()->text();
    written["command"] = QString(command).remove(path_text(window.document()->project().folder())).toStdString();
    with_file_dialog({toured.folder() / "own.toml"}, [&window] { trigger(window, "train.export_recipe"); });
    toured.settle();

    window.show_page(PageId::compare);
    toured.settle();
    for (const char* format : {"CSV", "LaTeX", "JSON", "Markdown"}) {
        trigger(window, "compare.export_table");
        choose(child<QComboBox>(window, "export_format"), format);
        toured.settle();
        child<QPushButton>(window, "export_copy").click();
        written[format] = QGuiApplication::clipboard()->text().toStdString();
        delete &child<QWidget>(window, "table_dialog");
    }
    for (const char* name : {"corpus.xml", "corpus.csv", "corpus.json"}) {
        window.workspace().export_entries(toured.folder() / name, Workspace::Entries::all);
        toured.settle();
    }
    for (const char* name : {"own.toml", "corpus.xml", "corpus.csv", "corpus.json"}) {
        written[name] = read_file(toured.folder() / name);
    }
    written["last edit"] = window.document()->project().undo_title().value_or(Message()).text();
    return written;
}

TEST(Russian, ChangesNothingInFilesOrCommands) {
    const std::map<std::string, std::string> russian = what_is_written("ru", QLocale(QLocale::Russian));
    EXPECT_THAT(russian.at("command"), HasSubstr("0.0025"));
    EXPECT_THAT(russian.at("own.toml"), HasSubstr("label_smoothing = 0.0625"));
    EXPECT_THAT(russian.at("CSV"), testing::ContainsRegex(R"(System.*первая,[0-9]+\.[0-9])"));
    for (const auto& [name, text] : what_is_written("en", QLocale(QLocale::English))) {
        EXPECT_EQ(russian.at(name), text) << name;
    }
}

} // namespace
} // namespace verbena
