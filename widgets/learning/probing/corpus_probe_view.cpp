#include "learning/probing/corpus_probe_view.h"

#include "controls/buttons.h"
#include "controls/empty_state.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/table_export.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "learning/probing/probe_list.h"
#include "learning/sandbox/export_button.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedWidget>

#include <algorithm>

namespace verbena {
namespace {

struct NamedProbeRequest {
    std::string name;
    ProbeRequest request;
};

struct ProbedCorpus {
    std::shared_ptr<const Corpus> entries;
    std::vector<ProbeSurvey> surveys;
};

ProbedCorpus probe_each(std::vector<NamedProbeRequest> requests, const Corpus& corpus,
                        std::span<const std::size_t> positions, const Monitor& monitor) {
    Corpus entries;
    entries.reserve(positions.size());
    for (const std::size_t position : positions) {
        entries.push_back(corpus[position]);
    }
    std::vector<ProbeSurvey> surveys;
    surveys.reserve(requests.size());
    for (auto& [name, request] : requests) {
        request.generation.inputs = entries;
        surveys.emplace_back(probe_corpus(request, monitor)).model = name;
    }
    return {.entries = std::make_shared<const Corpus>(std::move(entries)), .surveys = std::move(surveys)};
}

} // namespace

CorpusProbeView::CorpusProbeView(Sandbox& sandbox)
    : ModelView(sandbox, sandbox.first()),
      start_(add_action(*this, {.id = "learn.probe_corpus", .text = tr("Probe the corpus"), .icon = "play"})),
      exports_(new QActionGroup(this)),
      stages_(new QStackedWidget),
      invitation_(new EmptyState("swap", {}, start_)),
      bars_(named(new IntervalPlot, "learn_probe_bars", tr("Probes followed by each model"))),
      table_(named(new FigureTable, "learn_probe_figures", tr("Probes by model, kind and outcome"))),
      scope_(new ElidedLabel({}, TextRole::muted)),
      caveat_(named(plain_paragraph({}, TextRole::warning), "learn_corpus_caveat", tr("A note on the model's size"))),
      list_(new ProbeList(sandbox.document())) {
    const auto add_export = [this](const QString& id, const QString& text) {
        return exports_->addAction(add_action(*this, {.id = id, .text = text, .icon = "export", .menu = MenuId::file}));
    };
    const QAction* export_table = add_export("learn.export_probes", tr("Export the probes' figures…"));
    const QAction* export_texts = add_export("learn.export_probe_texts", tr("Export the probes' texts…"));
    const QAction* export_bars = add_export("learn.export_probe_chart", tr("Export the probes' chart…"));
    figures_ = make_figures();
    stages_->addWidget(invitation_);
    stages_->addWidget(figures_);
    stages_->addWidget(list_);
    set_content(stages_);
    addActions(list_->actions());

    connect(start_, &QAction::triggered, this, &CorpusProbeView::start);
    connect(export_table, &QAction::triggered, this,
            [this, &sandbox] { ask_to_export(probe_table(surveys_), "probes.xlsx", sandbox.document(), *this); });
    connect(export_texts, &QAction::triggered, this, [this, &sandbox] {
        ask_to_export(probe_details_table(surveys_), "probe-texts.xlsx", sandbox.document(), *this);
    });
    connect(export_bars, &QAction::triggered, bars_, &Plot::export_picture);
    connect(bars_, &Plot::mark_opened, this, [this](std::size_t mark) { open({.survey = mark}); });
    connect(table_, &FigureTable::entries_requested, this, [this] {
        const QModelIndex cell = table_->currentIndex();
        open(pick_in_figures(surveys_, table_->row_of(cell), static_cast<std::size_t>(cell.column())));
    });
    connect(list_, &ProbeList::back_requested, this, [this] { stages_->setCurrentWidget(figures_); });
    connect(&sandbox.document(), &Document::visible_changed, this, &CorpusProbeView::show_state);
    connect(&sandbox.first(), &ModelSlot::changed, this, &CorpusProbeView::show_state);
    connect(&sandbox.second(), &ModelSlot::changed, this, &CorpusProbeView::outdate);
    connect(sandbox.compare_action(), &QAction::toggled, this, &CorpusProbeView::outdate);
    show_state();
}

QWidget* CorpusProbeView::make_figures() {
    table_->let_column_grow(0);
    auto* heading = new QHBoxLayout;
    heading->addWidget(scope_, 1);
    heading->addWidget(push_button(start_));
    heading->addWidget(export_button("learn_probe_exports", *exports_));
    auto* figures = new QWidget;
    auto* column = new QVBoxLayout(figures);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(split_panes("learn_figure_panes", Qt::Vertical,
                                  {{.widget = framed(bars_), .share = 34}, {.widget = table_, .share = 66}}),
                      1);
    column->addWidget(caveat_);
    return figures;
}

/// A whole corpus takes long, so it waits for its button.
void CorpusProbeView::ask(Question /*question*/) {
    ModelSlot& last = *sandbox().slots_in_use().back();
    last.load();
    if (last.news().isEmpty()) {
        show_content();
    } else {
        show_excuse(last.news());
    }
}

ProbeRequest CorpusProbeView::request_for(const ModelSlot& model) const {
    Question question = sandbox().question_for(model);
    return {.generation = {.model = model.model(),
                           .language = std::move(question.language),
                           .prompt = std::move(question.prompt),
                           .dictionaries = std::move(question.dictionaries),
                           .facts = sandbox().document().snapshot().facts,
                           .beams = question.beams,
                           .repetition_penalty = question.repetition_penalty}};
}

void CorpusProbeView::start() {
    Document& document = sandbox().document();
    document.finish_edits();
    std::vector<NamedProbeRequest> requests;
    try {
        for (const ModelSlot* model : sandbox().slots_in_use()) {
            if (model->state() == ModelSlot::State::ready) {
                requests.push_back({.name = model->title().toStdString(), .request = request_for(*model)});
            }
        }
    } catch (const std::exception& exception) {
        document.announce_error(to_qt(message_of(exception)));
        return;
    }
    const auto work = [requests, corpus = document.shared_corpus(), positions = document.visible()](
                          const Monitor& monitor) { return probe_each(requests, *corpus, positions, monitor); };
    probing_ = document.tasks().start(tr("Probing the corpus"), this, work, [this](ProbedCorpus probed) {
        take(std::move(probed.entries), std::move(probed.surveys));
    });
    connect(probing_, &Task::ended, this, [this] {
        probing_.clear();
        show_state();
    });
    show_state();
}

void CorpusProbeView::take(std::shared_ptr<const Corpus> entries, std::vector<ProbeSurvey> surveys) {
    stages_->setCurrentWidget(figures_);
    // Figures on other entries cannot be compared with these.
    if (entries_ == nullptr || !std::ranges::equal(*entries_, *entries, {}, &Entry::triples, &Entry::triples)) {
        surveys_.clear();
    }
    entries_ = std::move(entries);
    for (ProbeSurvey& survey : surveys) {
        const auto known = std::ranges::find(surveys_, survey.model, &ProbeSurvey::model);
        (known != surveys_.end() ? *known : surveys_.emplace_back()) = std::move(survey);
    }
    bars_->set_intervals(probe_bars(surveys_));
    table_->set_figures(probe_figures(surveys_));
    scope_->setText(tr("Entries: %1. Click a number to read its probes.").arg(count_text(entries_->size())));
    const auto small =
        std::ranges::find_if(surveys_, [](const ProbeSurvey& one) { return one.size_caveat.has_value(); });
    caveat_->setText(small != surveys_.end() ? to_qt(small->model) + ": " + to_qt(*small->size_caveat) : QString());
    caveat_->setVisible(small != surveys_.end());
}

void CorpusProbeView::show_state() {
    const std::size_t count = sandbox().document().visible().size();
    start_->setText(tr("Probe the entries (%1)").arg(count_text(count)));
    start_->setEnabled(probing_.isNull() && count > 0 && slot().state() == ModelSlot::State::ready);
    exports_->setEnabled(!surveys_.empty());
    invitation_->set_sentence(
        probing_.isNull() ? tr("How often does the text follow a change of its triples? Each entry that passes the "
                               "filter gets a probe of each kind, and each model gets a figure. The magnifier at the "
                               "left sets the filter.")
                          : tr("Probing. The status bar shows how far it has come, and can cancel it."));
}

void CorpusProbeView::open(const ProbePick& pick) {
    if (std::vector<ProbedEntry> probes = picked_probes(surveys_, pick); !probes.empty()) {
        stages_->setCurrentWidget(list_);
        list_->show_probes(pick_title(surveys_, pick), entries_, std::move(probes));
    }
}

} // namespace verbena
