#include "learn_fixture.h"

#include "actions/modelling/train.h"
#include "charts/plot.h"
#include "controls/model_chooser.h"
#include "editing/triple_rows.h"
#include "learning/sandbox/text_card.h"

#include <QLabel>
#include <QTest>

namespace verbena {

void LearnFixture::SetUp() {
    show_page(page);
    act("learn.show_playground");
}

Corpus LearnFixture::three_entries() {
    Corpus corpus;
    const auto add = [&corpus](std::string_view rows, const std::string& text) {
        corpus.push_back({.id = EntryId{corpus.size() + 1},
                          .subset = Subset::train,
                          .triples = parse_triple_rows(rows).triples,
                          .texts = {{.language = "en", .content = text, .lid = "Id1"}}});
    };
    add("Alba | capital | Vela\nVela | population | 5200", "Vela, the capital of Alba, has a population of 5200.");
    add("Orsk | river | Ural", "Orsk lies on the river Ural.");
    add("Lind | mayor | Ana_Berg", "The mayor of Lind is Ana Berg.");
    return corpus;
}

std::string LearnFixture::train_model() {
    const RunFolder run = start_training({.model = "tiny",
                                          .data = divide_for_training(document.corpus(), "en", document.prompt()),
                                          .out = document.project().runs_folder() / "pupil",
                                          .length = {.steps = 80},
                                          .hardware = {.placement = {.skips_queue = true}}},
                                         {});
    wait_for_run(run, {});
    document.runs().refresh();
    settle();
    return run.path();
}

void LearnFixture::choose_model(const QString& model, const QString& chooser) {
    child<ModelChooser>(page, chooser).choose(model);
    settle();
}

void LearnFixture::settle() {
    ASSERT_TRUE(wait_until([this] { return tasks.running().empty(); }, std::chrono::minutes(3)));
    QCoreApplication::processEvents();
}

void LearnFixture::act(const QString& id) {
    trigger(page, id);
    settle();
}

void LearnFixture::click(Plot& plot, std::size_t mark) {
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.place_of(mark).toPoint());
    settle();
}

QString LearnFixture::sentence(const QString& card) const {
    const auto& shown = child<TextCard>(page, card);
    return shown.isVisible() ? shown.sentence() : QString();
}

QString LearnFixture::label(const QString& name) const {
    const auto& shown = child<QLabel>(page, name);
    return shown.isVisible() ? shown.text() : QString();
}

QString LearnFixture::excuse() const {
    for (const QLabel* shown : page.findChildren<QLabel*>("sentence")) {
        if (shown->isVisible()) {
            return shown->text();
        }
    }
    return {};
}

} // namespace verbena
