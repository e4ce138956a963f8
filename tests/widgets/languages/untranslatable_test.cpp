// Finds words that no translator could reach, in the running window and in its sources.
#include "actions/modelling/models.h"
#include "base/platform.h"
#include "document/qt_text.h"
#include "recipes/keys.h"
#include "ts_files.h"
#include "widget_support/widget_support.h"
#include "window_tour.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QLabel>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocument>

#include <set>

namespace verbena {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// With Cyrillic letters for Latin ones, but for what the program reads.
QString pseudo_translation(QString text) {
    // What these say of the hardware differs from machine to machine.
    static const QRegularExpression about_hardware("^%1, (in %2|%2 .*of memory)|be used, because");
    if (text.contains(about_hardware)) {
        text.remove(u'%');
    }
    static const QRegularExpression letter(R"((?:%L?n?|\([^()]*\*[^()]*\)| \(--[^()]*\))(*SKIP)(*FAIL)|[A-Za-z])");
    for (const QRegularExpressionMatch& match : letter.globalMatch(is_shortcut(text) ? QString() : QString(text))) {
        QChar& character = text[match.capturedStart()];
        character = QChar(u'а' + character.toLower().unicode() - u'a');
    }
    return text;
}

void add_model_texts(const QAbstractItemModel& model, QStringList& texts) {
    constexpr int most_rows = 50;
    for (const int role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole}) {
        for (int column = 0; model.hasIndex(0, column); ++column) {
            texts.append(model.headerData(column, Qt::Horizontal, role).toString());
            for (int row = 0; row < std::min(model.rowCount(), most_rows); ++row) {
                texts.append(model.index(row, column).data(role).toString());
            }
        }
    }
}

QStringList texts_of(const QObject& object) {
    QStringList texts;
    for (const char* property : {"text", "title", "windowTitle", "toolTip", "statusTip", "accessibleName",
                                 "accessibleDescription", "placeholderText", "format", "iconText"}) {
        texts.append(object.property(property).toString());
    }
    if (const auto* bar = qobject_cast<const QTabBar*>(&object)) {
        for (int index = 0; index < bar->count(); ++index) {
            texts.append({bar->tabText(index), bar->tabToolTip(index)});
        }
    } else if (const auto* box = qobject_cast<const QComboBox*>(&object)) {
        add_model_texts(*box->model(), texts);
    } else if (const auto* view = qobject_cast<const QAbstractItemView*>(&object);
               view != nullptr && view->model() != nullptr) {
        add_model_texts(*view->model(), texts);
    } else if (const auto* drawing = qobject_cast<const QGraphicsView*>(&object)) {
        for (const QGraphicsItem* item : drawing->items()) {
            const auto* label = dynamic_cast<const QGraphicsTextItem*>(item);
            texts.append({item->toolTip(), label != nullptr ? label->toPlainText() : QString()});
        }
    }
    return texts;
}

/// What is typed in files and commands, and so is the same in every language.
QString identifiers() {
    QStringList words{to_qt(user_name()), to_qt(scratch_model), to_qt(automatic_value), "original"};
    for (const RecipeKey& key : recipe_keys()) {
        for (const std::string& choice : key.field.choices) {
            words.append(QRegularExpression::escape(to_qt(choice)));
        }
    }
    return words.join(u'|');
}

bool has_english(QString text) {
    static const QRegularExpression untranslated(
        // Markup, commands, the built-in prompt, and keys.
        R"(<[^>]*>|&lt;\w+&gt;|&\w+;|\{\{.*?\}\}|\(\*.*?\)|verbena-cli .*|RDF-to-text in Russian)"
        R"(|\b(((Ctrl|Alt|Shift)\+)+\w*|Del|PgUp|PgDown))"
        // Paths, flags, settings, and the names of models and prompts.
        R"(|[^\s<>]*\w[-/=@|]\w[^\s<>]*)"
        R"(|\b(WebNLG|(sacre)?BLEU|chrF|TER|METEOR|BERTScore|Coverage|LaTeX|Markdown|CSV|XLSX|JSON|HTML|English|Cyrillic)\b)"
        R"(|\b()" +
        identifiers() + R"()(?!\w))");
    static const QRegularExpression word("[A-Za-z]{3}");
    return text.remove(untranslated).contains(word);
}

/// Such as `export_format: Plain text`.
void add_english(const QObject& object, std::set<std::string>& found) {
    for (const QString& text : texts_of(object)) {
        if (has_english(text)) {
            found.insert((object.objectName() + ": " + text).toStdString());
        }
    }
    // Qt's own dialog lists the files of this machine.
    if (qobject_cast<const QFileDialog*>(&object) == nullptr) {
        for (const QObject* inner : object.children()) {
            add_english(*inner, found);
        }
    }
}

TEST(Untranslatable, IsNothingInTheWindow) {
    const TemporaryFolder folder;
    std::vector<TsMessage> messages = read_ts("ru");
    for (TsMessage& message : messages) {
        message.forms.fill(pseudo_translation(message.source));
    }
    release_ts(messages, "ru", folder / "pseudo.qm");
    const ScopedLanguage pseudo(path_text(folder / "pseudo.qm"), QLocale(QLocale::Russian));

    TouredWindow toured;
    new QLabel("Planted here", &toured.window());
    std::set<std::string> found;
    std::set<QString> windows;
    const auto look = [&](const QWidget& shown, const QString& /*place*/) {
        add_english(shown, found);
        windows.insert(shown.objectName());
    };
    toured.tour(look);

    EXPECT_EQ(found.erase(": Planted here"), 1U);
    for (const std::string& text : found) {
        ADD_FAILURE() << text;
    }
    EXPECT_THAT(windows, testing::IsSupersetOf({QString("main_window"), QString("table_dialog")}));
}

/// The literals that read as words for users, and are not marked. It also sees what is painted, or rarely shown.
QStringList bare_words_in(const QString& code) {
    static const QRegularExpression literal(
        R"-((?://.*|'(?:\\.|[^'\\])'|R"(\w*)\((?s:.*?)\)\1"|(?:\b(?:tr|phrase|plural|or_one|QT_\w+|logic_error))-"
        R"-()\(\s*(?:"(?:\\.|[^"\\])*"[\s,]*)+)(*SKIP)(*FAIL)|"((?:\\.|[^"\\\n])*)")-");
    static const QRegularExpression words(R"(^[A-Z][a-z]+\b(?![:+])|(^| )[a-z]{2,} [a-z]{2,}( |$))");
    static const QRegularExpression name("^(verbena-cli .*|Fusion|Markdown|English|About the translation)$");
    QStringList found;
    for (const QRegularExpressionMatch& match : literal.globalMatch(code)) {
        if (const QString text = match.captured(2); text.contains(words) && !text.contains(name)) {
            found.append(text);
        }
    }
    return found;
}

TEST(Untranslatable, IsNothingInTheSources) {
    ASSERT_THAT(bare_words_in(R"(f(tr("Save it", "a verb"), "id", '"', "Save"); // "Not this" )"), ElementsAre("Save"));
    ASSERT_THAT(bare_words_in(R"(text += " and so on";)"), ElementsAre(" and so on"));

    for (const fs::directory_entry& file : fs::recursive_directory_iterator(source_path("widgets"))) {
        if (file.path().extension() == ".cpp" || file.path().extension() == ".h") {
            EXPECT_THAT(bare_words_in(to_qt(read_file(file))), IsEmpty()) << file.path();
        }
    }
}

} // namespace
} // namespace verbena
