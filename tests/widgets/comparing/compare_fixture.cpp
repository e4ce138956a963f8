#include "compare_fixture.h"

#include "corpus/selection.h"
#include "document/new_systems.h"

namespace verbena {

void ComparePageTest::SetUp() {
    test_set = entries_in(document.corpus(), Subset::test);
    for (const char* view : {"scores", "listed_entries", "breakdown_table", "tag_counts"}) {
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
    ASSERT_THAT(names(), ElementsAre("perfect", "clipped"));
}

void ComparePageTest::add_system(const std::string& name,
                                 const std::function<std::string(const Entry&, std::string)>& write) {
    System system{.name = name, .language = "en"};
    for (const Entry& entry : test_set) {
        system.outputs[entry.id].text = write(entry, references_of(entry, "en").front());
    }
    add_systems(document, Message(phrase("Import outputs")), {system});
    settle();
}

void ComparePageTest::add_patchy_and_steady() {
    add_system("patchy", [](const Entry& entry, const std::string& text) {
        return is_astronaut(entry) ? "It flew to the stars." : text;
    });
    add_system("steady",
               [](const Entry& /*entry*/, const std::string& text) { return text.substr(0, text.rfind(' ')); });
    pick("examined", "patchy");
}

void ComparePageTest::settle() const {
    ASSERT_TRUE(wait_until([this] { return page.is_ready() && tasks.running().empty(); }));
}

void ComparePageTest::show_tab(const QString& id) const {
    trigger(page, "compare.show_" + id);
    settle();
}

void ComparePageTest::pick(const QString& chooser, const QString& item) const {
    choose(child<QComboBox>(page, chooser), item);
    settle();
}

void ComparePageTest::press(const QString& button) const {
    child<QAbstractButton>(page, button).click();
    settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void ComparePageTest::click_cell(const QString& view, int row, int column) const {
    const auto& figures = child<QTableView>(page, view);
    QTest::qWait(0);
    QTest::mouseClick(figures.viewport(), Qt::LeftButton, {},
                      figures.visualRect(figures.model()->index(row, column)).center());
    settle();
}

void ComparePageTest::click_mark(Plot& plot, std::size_t mark) const {
    QTest::qWait(0);
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.place_of(mark).toPoint());
    settle();
}

std::vector<EntryId> ComparePageTest::listed() const {
    EXPECT_TRUE(child<QTableView>(page, "listed_entries").isVisible());
    std::vector<EntryId> ids;
    for (const QString& number : cells("listed_entries", 0)) {
        ids.push_back(document.corpus().at(number.toULong() - 1).id);
    }
    return ids;
}

std::vector<EntryId> ComparePageTest::entries_where(const std::function<bool(const Entry&)>& condition) const {
    std::vector<EntryId> ids;
    for (const Entry& entry : test_set) {
        if (condition(entry)) {
            ids.push_back(entry.id);
        }
    }
    return ids;
}

bool is_astronaut(const Entry& entry) {
    return entry.category == "Astronaut";
}

std::vector<double> as_numbers(QStringList cells) {
    std::vector<double> numbers;
    for (QString& cell : cells) {
        numbers.push_back(cell.replace(u'−', u'-').toDouble());
    }
    return numbers;
}

} // namespace verbena
