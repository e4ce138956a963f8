// bench-correct DATA: builds a project of 35,000 Irish texts from the public WebNLG data in that folder, approves half
// of them, works on the rest in the real window, and prints the times in milliseconds as JSON.
//
// The silver training files are not public. In their place, the entries of the English test set come again and again,
// each with a machine translation of another English output in the original layer, where silver texts are.

#include "actions/corpora/projects.h"
#include "actions/correcting/glossary_edits.h"
#include "corpus/entry_ids.h"
#include "correcting/suggestions.h"
#include "inputs/line_file.h"
#include "pages/correct/marked_text.h"
#include "review/review_edits.h"
#include "timing.h"
#include "window/view_actions.h"

#include <QTest>

namespace verbena {
namespace {

constexpr std::size_t text_count = 35000;
constexpr std::size_t texts_in_entry = 3;
constexpr std::size_t steps = 100;

Corpus silver_corpus(const fs::path& data) {
    const Corpus test_set = load_corpus(std::array{data / "webnlg-3.0/en/test"}, BadFiles::fail, {});
    const LineFile english = read_line_file(data / "outputs/en/Amazon_AI.txt");
    const LineFile irish = read_line_file(data / "outputs/ga/Baseline-Amazon-Zero.txt");
    Corpus corpus;
    EntryIds ids;
    for (std::size_t number = 0; number < text_count; ++number) {
        const std::size_t line = number / texts_in_entry % test_set.size();
        if (number % texts_in_entry == 0) {
            corpus.push_back({.id = ids.claim(test_set[line].id),
                              .eid = std::to_string(corpus.size() + 1),
                              .category = test_set[line].category,
                              .subset = Subset::train,
                              .triples = test_set[line].triples});
        }
        // No two are alike, so that nothing is quick for having been seen. As in the silver files, no lid pairs them.
        const std::string padding(
            number / (texts_in_entry * test_set.size()) * texts_in_entry + number % texts_in_entry, ' ');
        for (const auto& [language, file] : {std::pair("en", &english), std::pair("ga", &irish)}) {
            std::string words = file->lines.at(line);
            words.insert(std::min(words.find(' '), words.size()), padding);
            corpus.back().texts.push_back({.language = language, .content = words, .lid = unused_lid(corpus.back())});
        }
    }
    return corpus;
}

void approve_half(Project& project) {
    std::vector<TextEdit> edits;
    for (std::size_t position = 0; position < project.corpus().size(); position += 2) {
        const Entry& entry = project.corpus()[position];
        for (const std::size_t index : texts_to_review(entry, "ga")) {
            edits.push_back({.text = text_key(entry, index),
                             .words = "Anois " + entry.texts[index].content,
                             .verdict = ReviewVerdict::approved,
                             .seconds = 30});
        }
    }
    project.apply(review_texts(project, edits));
    project.wait_for_backup();
}

void wait_until_idle(const MainWindow& window) {
    while (!window.is_ready()) {
        QTest::qWait(10);
    }
}

/// From each key to the end of the repainting that it causes. Before each, `typed` is typed.
std::string time_key(const MainWindow& window, QWidget& editor, const QKeySequence& key, const QString& typed) {
    std::vector<double> times;
    for (std::size_t step = 0; step < steps; ++step) {
        QTest::keyClicks(&editor, typed);
        QApplication::processEvents();
        const double start = now_in_milliseconds();
        QTest::keySequence(&editor, key);
        QApplication::processEvents();
        times.push_back(now_in_milliseconds() - start);
        QTest::qWait(150);
        wait_until_idle(window);
    }
    return mean_and_worst(times);
}

/// The page does this as it opens a text, so it is part of the other times too.
std::string time_suggestions(const Project& project) {
    const TranslationMemory memory(project.corpus(), "ga", Reviews(project.writings(ItemKind::review)));
    const Glossary glossary = glossary_of(project, "ga");
    std::vector<double> times;
    for (std::size_t position = 1; position < project.corpus().size(); position += 22) {
        const double start = now_in_milliseconds();
        suggestions_for(desk_text(project, text_key(project.corpus()[position], 1)).value(), project, memory, glossary);
        times.push_back(now_in_milliseconds() - start);
    }
    return mean_and_worst(times);
}

void measure(const fs::path& data) {
    const TemporaryFolder folder;
    Project project = Project::create(folder / "project", silver_corpus(data));
    approve_half(project);
    const std::string suggesting = time_suggestions(project);

    apply_theme(chosen_theme());
    MainWindow window(MainWindow::Memory::forget);
    open_and_wait(window, project.folder());
    window.activateWindow();
    wait_until_idle(window);
    const double start = now_in_milliseconds();
    window.show_page(PageId::correct);
    auto* editor = window.findChild<MarkedText*>("correction");
    while (!editor->isVisible()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    const double ranking = now_in_milliseconds() - start;
    wait_until_idle(window);

    const QKeySequence approve("Ctrl+Return");
    const std::string approving = time_key(window, *editor, approve, {});
    const std::string correcting = time_key(window, *editor, approve, "Is ");
    const std::string typing = time_key(window, *editor, Qt::Key_Space, "a");
    if (window.document()->project().writings(ItemKind::review).size() <
        project.writings(ItemKind::review).size() + (2 * steps)) {
        throw Error(phrase("The keys did not reach the page."));
    }
    std::cout << fmt::format(R"({{"texts": {}, "ranking": {}, "approve_and_next": {}, "correct_approve_and_next": {}, )"
                             R"("typing": {}, "suggestions": {}}})",
                             text_count, ranking, approving, correcting, typing, suggesting)
              << '\n';
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    return verbena::run_benchmark(argc, argv, verbena::measure);
}
