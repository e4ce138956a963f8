#include "actions/corpora/projects.h"
#include "actions/lessons/lesson_shelf.h"
#include "base/platform.h"
#include "class_window.h"
#include "controls/model_chooser.h"
#include "document/qt_text.h"
#include "editors/code_editor.h"
#include "teaching/staging.h"
#include "text/sentences.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTableView>

#include <iostream>

namespace verbena {
namespace {

class EveryLesson : public ClassWindow {
protected:
    template <typename Widget>
    Widget& shown(const QString& id) {
        auto& widget = child<Widget>(window, id);
        EXPECT_TRUE(wait_until([&widget] { return widget.isVisible(); })) << id.toStdString();
        return widget;
    }

    std::optional<LiveValue> quoted(QuoteKind kind, const LessonAuthor& author = {}) const {
        const auto found = std::ranges::find(step().quotes, LiveQuote{.kind = kind, .author = author});
        return found != step().quotes.end()
                   ? std::optional(values.at(static_cast<std::size_t>(found - step().quotes.begin())))
                   : std::nullopt;
    }

    static QString spelt(const LiveValue& value) {
        const auto* number = std::get_if<LiveNumber>(&value);
        return number != nullptr ? QLocale().toString(number->value, 'f', number->decimals)
                                 : to_qt(std::get<std::string>(value));
    }

    void check_document() {
        const LessonScene& scene = step().scene;
        const Document& document = *window.document();
        EXPECT_EQ(window.page(), page_of(scene.view));
        EXPECT_EQ(document.selected_position(), scene.position);
        EXPECT_EQ(document.language(), scene.language);
        EXPECT_EQ(document.split(), scene.split);
        EXPECT_EQ(document.prompt().prompt.text(),
                  scene.own_template.empty() ? built_in_prompt(scene.prompt)->text() : scene.own_template);
        EXPECT_EQ(document.project().systems().size(), 1 + scene.fakes.size() + scene.generated.size());
        EXPECT_EQ(document.selected_entry()->triples,
                  scene.triples.empty() ? sample.at(scene.position).triples : scene.triples);
        EXPECT_EQ(document.corpus() == sample, scene.damage.empty() && scene.triples.empty());
        const auto has_rejection = [](const Entry& entry) {
            return std::ranges::count(entry.texts, Rejection::filter, &Text::rejection) > 0;
        };
        EXPECT_EQ(std::ranges::any_of(document.corpus(), has_rejection), scene.rejects);
    }

    void check_prose() {
        EXPECT_EQ(child<QLabel>(window, "lesson_step_title").text(), to_qt(step().title));
        ASSERT_EQ(values.size(), step().quotes.size());
        for (const LiveValue& value : values) {
            EXPECT_TRUE(step_text().contains(spelt(value))) << spelt(value).toStdString();
        }
    }

    void check_prompts() {
        const Document& document = *window.document();
        const std::string prompt =
            document.prompt().prompt.render(*document.selected_entry(), document.language()).front();
        EXPECT_EQ(shown<QPlainTextEdit>("prompt_preview").toPlainText(), to_qt(prompt));
        if (const auto tokens = quoted(QuoteKind::tokens)) {
            EXPECT_EQ(shown<QLabel>("token_count").text(), spelt(*tokens) + " tokens");
        }
        if (const auto unknown = quoted(QuoteKind::unknown)) {
            EXPECT_TRUE(shown<QLabel>("token_count").text().contains(", " + spelt(*unknown) + " unreadable"));
        }
    }

    void check_filter() {
        const int dropped = shown<QTableView>("dropped_texts").model()->rowCount();
        const auto caught = quoted(QuoteKind::caught);
        if (const auto alarms = quoted(QuoteKind::false_alarms); alarms && caught) {
            EXPECT_EQ(dropped, spelt(*caught).toInt() + spelt(*alarms).toInt());
        }
    }

    void check_splits() {
        for (const SplitSettings& split : step().scene.generated) {
            if (const auto output = quoted(QuoteKind::output, split.strategy)) {
                const QTextEdit& text =
                    shown<QTextEdit>(split.strategy == SplitStrategy::whole ? "whole_text" : "split_text");
                // The page numbers the parts, so only their sentences are the same.
                for (const std::string_view sentence : split_sentences(std::get<std::string>(*output))) {
                    EXPECT_THAT(text.toPlainText().simplified().toStdString(),
                                testing::HasSubstr(std::string(sentence)));
                }
            }
        }
        shown<QWidget>("split_texts");
    }

    void check_scores() {
        QStringList cells;
        for (const QTableView* table : child<QWidget>(window, "page.compare").findChildren<QTableView*>()) {
            const QAbstractItemModel* model = table->isVisible() ? table->model() : nullptr;
            for (int cell = 0; model != nullptr && cell < model->rowCount() * model->columnCount(); ++cell) {
                cells.append(model->index(cell / model->columnCount(), cell % model->columnCount()).data().toString());
            }
        }
        EXPECT_TRUE(cells.contains("Rule-based"));
        for (const LiveValue& value : values) {
            EXPECT_FALSE(cells.filter(spelt(value)).isEmpty())
                << spelt(value).toStdString() << cells.join(" ").toStdString();
        }
    }

    void check_metrics() {
        EXPECT_EQ(shown<QPlainTextEdit>("explain.output").toPlainText(), to_qt(step().scene.output));
        for (std::size_t number = 0; number < values.size(); ++number) {
            const QString metric = to_qt(name_of(step().quotes[number].kind)).remove(u'+');
            EXPECT_TRUE(shown<QAbstractButton>("explain." + metric).text().endsWith(spelt(values[number])));
        }
    }

    void check_model_at_work(const QString& view) {
        shown<QWidget>(view);
        EXPECT_THAT(shown<ModelChooser>("learn_model").model(), testing::EndsWith("tiny-en"));
        EXPECT_EQ(shown<QSlider>("learn_beams").value(), step().scene.beams);
        EXPECT_THAT(shown<CodeEditor>("learn_triples").content(),
                    testing::HasSubstr(to_text(window.document()->selected_entry()->triples.front())));
    }

    void check_view() {
        switch (step().scene.view) {
        case LessonView::corpus:
            EXPECT_EQ(shown<QTableView>("triples").model()->index(0, 1).data().toString(),
                      to_qt(window.document()->selected_entry()->triples.front().predicate));
            return;
        case LessonView::prompts:
            check_prompts();
            return;
        case LessonView::token_lengths:
            EXPECT_FALSE(shown<QLabel>("lost_count").text().isEmpty());
            return;
        case LessonView::filter:
            check_filter();
            return;
        case LessonView::splits:
            check_splits();
            return;
        case LessonView::train:
            shown<QWidget>(step().scene.model ? "loss_chart" : "training_form");
            return;
        case LessonView::train_samples:
            EXPECT_GT(shown<QTableView>("sample_outputs").model()->rowCount(), 1);
            return;
        case LessonView::compare:
            check_scores();
            return;
        case LessonView::compare_facts:
            EXPECT_FALSE(shown<QLabel>("fact_summary").text().isEmpty());
            return;
        case LessonView::lessons:
            EXPECT_EQ(shown<QAbstractItemView>("lesson_list").model()->rowCount(), 7);
            return;
        case LessonView::metrics:
            check_metrics();
            return;
        case LessonView::playground:
            check_model_at_work("learn_text");
            return;
        case LessonView::beams:
            check_model_at_work("learn_tree");
            return;
        case LessonView::choices:
            check_model_at_work("learn_tokens");
            return;
        default:
            ADD_FAILURE() << "No built-in lesson used to show this view; say here what it must show.";
        }
    }

    void check_step(const std::string& name, const std::function<void()>& reach) {
        QElapsedTimer wait;
        wait.start();
        reach();
        const std::string place = name + "-" + std::to_string(runner().position() + 1);
        SCOPED_TRACE(place);
        ASSERT_THAT(std::exchange(errors, {}), testing::IsEmpty());
        check_document();
        check_prose();
        check_view();
        longest = std::max(longest, {wait.elapsed(), place});
        if (const auto pictures = environment("VERBENA_LESSON_PICTURES")) {
            window.grab().save(to_qt(*pictures + "/" + place + ".png"));
        }
    }

    void take(const std::string& name) {
        check_step(name, [&] { start(name); });
        ASSERT_TRUE(runner().is_running());
        const std::size_t steps = runner().lesson().steps.size();
        for (std::size_t position = 1; position < steps; ++position) {
            check_step(name, [this] { press(Qt::Key_PageDown); });
            ASSERT_EQ(runner().position(), position);
        }
        check_step(name, [this] { press(Qt::Key_PageUp); });
        EXPECT_EQ(runner().position(), steps - 2);
        check_step(name, [this] {
            runner().go_to(0);
            settle();
        });
    }

    Corpus sample = sample_corpus();
    std::pair<qint64, std::string> longest;
};

/// The first lesson trains the model that the others then find.
TEST_F(EveryLesson, RunsFromStartToEndOffline) {
    const ScopedVariable offline("HF_HUB_OFFLINE", "1");
    take("learning");
    for (const ShelvedLesson& shelved : list_lessons("en")) {
        if (shelved.name != "learning") {
            take(shelved.name);
        }
    }
    take(std::string(tour_name));
    EXPECT_EQ(window.document()->runs().all().size(), 1);
    std::cout << "The longest wait was " << longest.first << " ms, at " << longest.second << ".\n";
}

} // namespace
} // namespace verbena
