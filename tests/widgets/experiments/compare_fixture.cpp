#include "compare_fixture.h"

#include "corpus/selection.h"

#include <QAbstractItemView>
#include <QLabel>

namespace verbena {

void ComparePageTest::SetUp() {
    test_set = entries_in(document.corpus(), Subset::test);
    for (const char* view : {"scores", "ranked_entries", "texts"}) {
        check_models_of(child<QAbstractItemView>(page, view));
    }
    const auto note = [this](const QString& text) { complaints.push_back(text.toStdString()); };
    QObject::connect(&tasks, &Tasks::started, &page, [this, note](const Task* task) {
        QObject::connect(task, &Task::warned, &page, note);
        QObject::connect(task, &Task::failed, &page, note);
    });
    QObject::connect(&document, &Document::announced, &page, [note](const QString& text, Severity severity) {
        if (severity != Severity::news) {
            note(text);
        }
    });
    show_page(page);
}

fs::path ComparePageTest::write_outputs(const std::string& name, qsizetype letters) const {
    QString lines;
    for (const Entry& entry : test_set) {
        lines += QString::fromStdString(references_of(entry, "en").front()).left(letters) + u'\n';
    }
    write_file(folder / name, lines.toStdString());
    return folder / name;
}

void ComparePageTest::import_files(const std::vector<fs::path>& files) {
    with_file_dialog(files, [this] { trigger(page, "compare.import"); });
    settle();
}

void ComparePageTest::import_two_systems() {
    import_files({write_outputs("clipped.txt", 40), write_outputs("perfect.txt")});
    ASSERT_THAT(names(), testing::ElementsAre("clipped", "perfect"));
}

void ComparePageTest::settle() const {
    ASSERT_TRUE(wait_until([this] { return page.is_ready() && tasks.running().empty(); }));
}

QString ComparePageTest::summary() const {
    return child<QLabel>(page, "explanation").text();
}

} // namespace verbena
