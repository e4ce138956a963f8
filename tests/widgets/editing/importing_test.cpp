#include "window_fixture.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QWheelEvent>

namespace verbena {
namespace {

class Importing : public WindowFixture {
protected:
    using Destination = Workspace::Destination;

    fs::path saved(const std::string& name, std::string_view content) const {
        write_file(folder() / name, content);
        return folder() / name;
    }

    void take(const Workspace::Paths& paths, Destination destination) const {
        window().workspace().take(paths, destination);
        settle();
    }

    QComboBox& box(const QString& name) const { return child<QComboBox>(window(), name); }

    void press(const QString& name) const {
        child<QAbstractButton>(window(), name).click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle();
    }

    bool asks() const { return window().findChild<QDialog*>("import_dialog") != nullptr; }
};

TEST_F(Importing, OpensAPlainCorpusAtOnce) {
    take({saved("aber.xml", file_about("Aber"))}, Destination::new_project);
    EXPECT_FALSE(asks());
    EXPECT_EQ(document().corpus().size(), 1);
}

TEST_F(Importing, SetsUpAProjectAfterOneConfirmation) {
    take({saved("aber.xml", file_about("Aber")), saved("cy/reference0", "Mae Aber yn Alba.\n"),
          saved("mine.cy.txt", "Mae Aber yn yr Alban.\n")},
         Destination::new_project);
    EXPECT_EQ(document().corpus().size(), 3);
    EXPECT_EQ(box("file_role_1").currentText(), "Corpus");
    EXPECT_EQ(box("file_role_2").currentText(), "References");
    EXPECT_EQ(box("file_language_2").currentText(), "Welsh");
    EXPECT_EQ(box("file_role_3").currentText(), "Outputs");

    choose(box("file_subset_1"), "Test");
    box("file_language_3").lineEdit()->clear();
    EXPECT_FALSE(child<QAbstractButton>(window(), "import_accept").isEnabled());
    type_text(*box("file_language_3").lineEdit(), "gd");
    press("import_accept");
    EXPECT_FALSE(asks());
    ASSERT_EQ(document().corpus().size(), 1);
    EXPECT_EQ(entry(0).subset, Subset::test);
    EXPECT_THAT(references_of(entry(0), "cy"), testing::ElementsAre("Mae Aber yn Alba."));
    ASSERT_EQ(document().project().systems().size(), 1);
    EXPECT_EQ(document().project().systems().front()->language, "gd");
    EXPECT_EQ(document().language(), "gd");
}

TEST_F(Importing, ExtendsTheProjectAsOneUndoStepWithAChangedRole) {
    take({saved("mine.ga.txt", "A haon.\nA dó.\nA trí.\n")}, Destination::this_project);
    choose(box("file_role_1"), "References");
    press("import_accept");
    EXPECT_THAT(references_of(entry(1), "ga"), testing::ElementsAre("A dó."));
    trigger(window(), "edit.undo");
    EXPECT_FALSE(has_references(entry(1), "ga"));
}

TEST_F(Importing, ScrollingChangesNoChoice) {
    take({saved("mine.ga.txt", "A haon.\nA dó.\nA trí.\n")}, Destination::this_project);
    QWheelEvent turn({}, {}, {}, {0, 120}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&box("file_role_1"), &turn);
    EXPECT_EQ(box("file_role_1").currentText(), "Outputs");
}

TEST_F(Importing, AsksAgainWithTheReasonWhenTheChoicesFail) {
    take({saved("mine.en.txt", "One.\nTwo.\nThree.\nFour.\nFive.\n")}, Destination::this_project);
    EXPECT_EQ(box("file_role_1").currentText(), "Nothing: ignore");
    choose(box("file_role_1"), "Outputs");
    press("import_accept");
    EXPECT_EQ(box("file_role_1").currentText(), "Outputs");
    EXPECT_THAT(child<QLabel>(window(), "import_notes").text().toStdString(), testing::HasSubstr("mine.en.txt"));
    EXPECT_THAT(document().project().systems(), testing::IsEmpty());
}

TEST_F(Importing, MapsATablesColumnsWithAPreview) {
    take({saved("table.csv", "triples;nodyn\nAber | country | Alba;Mae Aber yn Alba.\n")}, Destination::new_project);
    EXPECT_EQ(box("column_role_1").currentText(), "Triples");
    choose(box("column_role_1"), "Ignore");
    settle();
    EXPECT_FALSE(child<QAbstractButton>(window(), "table_accept").isEnabled());

    choose(box("column_role_1"), "Triples");
    choose(box("column_role_2"), "Text");
    choose(box("column_language_2"), "Welsh");
    settle();
    EXPECT_EQ(child<QLabel>(window(), "table_outcome").text(), "1 entry · texts in Welsh: 1");
    press("table_accept");
    ASSERT_EQ(document().corpus().size(), 1);
    EXPECT_THAT(references_of(entry(0), "cy"), testing::ElementsAre("Mae Aber yn Alba."));
}

} // namespace
} // namespace verbena
