// bench-playground PROJECT MODEL: types into the playground of the real window, and prints as JSON the milliseconds
// from the last keystroke to the first painted words of the new text, and to all of it. The project stays as it is.

#include "controls/model_chooser.h"
#include "learning/sandbox/scratch_editor.h"
#include "learning/sandbox/text_card.h"
#include "timing.h"
#include "window/view_actions.h"

#include <QAction>
#include <QTest>

namespace verbena {
namespace {

constexpr std::size_t entries_to_edit = 20;
/// A quick typist's, so that each key but the last cuts off a text that is being written.
constexpr int milliseconds_between_keys = 90;

void wait_until_ready(const MainWindow& window) {
    while (!window.is_ready()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void measure(const fs::path& project, const QString& model) {
    apply_theme(chosen_theme());
    MainWindow window(MainWindow::Memory::forget);
    open_and_wait(window, project);
    window.show_page(PageId::learn);
    window.findChild<QAction*>("learn.show_playground")->trigger();
    window.findChild<ModelChooser*>("learn_model")->choose(model);
    wait_until_ready(window);
    auto* editor = window.findChild<ScratchEditor*>("learn_triples");
    auto* card = window.findChild<TextCard*>("learn_text");
    if (!card->isVisible()) {
        throw Error(phrase("%1 wrote no text."), model.toStdString());
    }

    std::optional<double> first_words_at;
    QObject::connect(card, &QTextEdit::textChanged, card, [&] {
        if (!first_words_at && !card->sentence().isEmpty()) {
            card->viewport()->repaint();
            first_words_at = now_in_milliseconds();
        }
    });
    std::vector<double> first_words;
    std::vector<double> whole_texts;
    const Corpus& corpus = window.document()->corpus();
    for (std::size_t edit = 0; edit < entries_to_edit; ++edit) {
        window.document()->reveal(corpus.at(edit * corpus.size() / entries_to_edit).id);
        wait_until_ready(window);
        editor->setCursorPosition(0, 0);
        QTest::keyClicks(editor, "Old", {}, milliseconds_between_keys);
        QTest::qWait(milliseconds_between_keys);
        first_words_at.reset();
        const double last_key_at = now_in_milliseconds();
        QTest::keyClick(editor, '_');
        wait_until_ready(window);
        first_words.push_back(first_words_at.value() - last_key_at);
        whole_texts.push_back(now_in_milliseconds() - last_key_at);
    }
    std::cout << fmt::format(R"({{"first_words": {}, "whole_text": {}}})", mean_and_worst(first_words),
                             mean_and_worst(whole_texts))
              << '\n';
}

} // namespace
} // namespace verbena

int main(int argc, char** argv) {
    return verbena::run_benchmark(argc, argv, "PROJECT MODEL",
                                  [argv] { verbena::measure(argv[1], QString::fromLocal8Bit(argv[2])); });
}
