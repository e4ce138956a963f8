#include "actions/corpora/projects.h"
#include "corpus_editing.h"
#include "document/qt_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QGraphicsView>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace verbena {
namespace {

class ProjectDialogs : public CorpusEditing {
protected:
    QPushButton& accept_button() const { return child<QPushButton>(window(), "accept"); }

    void accept() const {
        accept_button().click();
        settle();
    }

    QAbstractItemModel& preview(const QString& find, const QString& replacement) const {
        child<QLineEdit>(window(), "replace_with").setText(replacement);
        child<QLineEdit>(window(), "replace_find").setText(find);
        settle();
        return *child<QTableView>(window(), "replacements").model();
    }

    void export_as(const ExportChoice& choice, const fs::path& destination) const {
        trigger(window(), "file.export");
        choose(child<QComboBox>(window(), "export_format"), to_qt(choice.title.text));
        accept();
        auto& dialog = child<QDialog>(window(), "export_destination");
        child<QLineEdit>(dialog, "fileNameEdit").setText(path_text(destination));
        dialog.accept();
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
};

TEST_F(ProjectDialogs, ReplaceTheTickedRowsAsOneStep) {
    const Corpus before = document().corpus();
    trigger(window(), "edit.replace");
    EXPECT_EQ(preview("THE", "a").rowCount(), 0);
    QAbstractItemModel& rows = preview("o", "0");
    ASSERT_EQ(rows.rowCount(), 3);
    rows.setData(rows.index(1, 0), Qt::Unchecked, Qt::CheckStateRole);
    accept();
    EXPECT_EQ(entry(0).texts[0].content, "Vela lies 5\u00a0km fr0m the sea.");
    EXPECT_EQ(entry(1), before[1]);
    EXPECT_EQ(entry(2).texts[0].content, "Orsk is 0n the Ural.");
    trigger(window(), "edit.undo");
    EXPECT_EQ(document().corpus(), before);
}

TEST_F(ProjectDialogs, ForFilesKeepTheirPageUntilTheyAreAnswered) {
    const fs::path own = document().project().folder();
    window().show_page(PageId::compare);
    settle();
    window().workspace().open_with("Opening", [&](const Monitor& /*monitor*/) { return Project::open(own); });
    const QPointer<Document> first = &document();
    QTimer::singleShot(std::chrono::milliseconds(500), [&] {
        EXPECT_FALSE(first.isNull());
        QApplication::activeModalWidget()->close();
        // Timers that are due may still fire between the answer and the dialog's return.
        QTest::qWait(200);
        EXPECT_FALSE(first.isNull());
    });
    trigger(window(), "compare.import");
    EXPECT_TRUE(wait_until([&] { return first.isNull(); }));
}

TEST_F(ProjectDialogs, ReplaceNothingForABadPatternOrABrokenTriple) {
    trigger(window(), "edit.replace");
    child<QCheckBox>(window(), "replace_triples").click();
    EXPECT_THAT(preview("river", "").index(0, 3).data().toString().toStdString(), testing::HasSubstr("needs a"));
    EXPECT_FALSE(accept_button().isEnabled());
    child<QCheckBox>(window(), "replace_regex").click();
    preview("(", "");
    EXPECT_THAT(child<QLabel>(window(), "replace_status").text().toStdString(), testing::HasSubstr("expression"));
    EXPECT_FALSE(accept_button().isEnabled());
}

TEST_F(ProjectDialogs, ExportEveryFormat) {
    for (const ExportChoice& choice : export_choices()) {
        const fs::path place = folder() / std::string(name_of(choice.format));
        fs::create_directory(place);
        export_as(choice, choice.format == ExportFormat::folder ? place : place / "out");
        EXPECT_THAT(banner().toStdString(), testing::HasSubstr("Wrote 3 entries to"));
        EXPECT_FALSE(fs::is_empty(place)) << place;
    }
    EXPECT_EQ(load_corpus(std::array{folder() / "json/out.json"}, BadFiles::fail, {}).at(2).triples, entry(2).triples);
}

TEST_F(ProjectDialogs, ExportWithTheFormatsWarnings) {
    set_cell(0, 2, "Nova");
    QStringList warnings;
    const QObject listener;
    QObject::connect(&window().workspace(), &Workspace::announced, &listener,
                     [&](const QString& text, Severity severity) {
                         if (severity == Severity::warning) {
                             warnings.append(text);
                         }
                     });
    export_as(*std::ranges::find(export_choices(), ExportFormat::references, &ExportChoice::format), folder() / "refs");
    EXPECT_THAT(warnings.join(u' ').toStdString(), testing::HasSubstr("stale"));
}

TEST_F(ProjectDialogs, RestoreABackupAsAnEditThatCanBeUndone) {
    set_cell(0, 2, "Nova");
    document().project().wait_for_backup();
    fs::remove_all(document().project().folder() / "backups");
    trigger(window(), "file.back_up");
    settle();
    trigger(window(), "corpus.delete_entry");
    trigger(window(), "file.restore_backup");
    accept();
    EXPECT_EQ(entry(0).triples[0].object, "Nova");
    trigger(window(), "edit.undo");
    EXPECT_EQ(document().corpus().size(), 2);
}

TEST_F(ProjectDialogs, AProjectMayCloseUnderAGraphsMenu) {
    auto* graph = child<QWidget>(window(), "page.corpus").findChild<QGraphicsView*>();
    QContextMenuEvent request(QContextMenuEvent::Mouse, {5, 5}, graph->mapToGlobal(QPoint(5, 5)));
    QPointer<QWidget> menu;
    QTimer::singleShot(0, &window(), [this, &menu] {
        menu = QApplication::activePopupWidget();
        ASSERT_FALSE(menu.isNull());
        EXPECT_FALSE(menu->actions().isEmpty());
        window().workspace().close();
    });
    QApplication::sendEvent(graph->viewport(), &request);

    EXPECT_TRUE(wait_until([this] { return window().document() == nullptr; }));
    EXPECT_TRUE(menu.isNull());
}

} // namespace
} // namespace verbena
