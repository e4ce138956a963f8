#include "teaching/staging.h"

#include "actions/modelling/models.h"
#include "controls/entry_list.h"
#include "controls/model_chooser.h"
#include "controls/page.h"
#include "document/qt_text.h"

#include <QAbstractButton>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace verbena {
namespace {

struct ViewPlace {
    PageId page;
    /// The id of the action that shows its tab; empty if there is none.
    QString visit;
};

ViewPlace place_of(LessonView view) {
    using enum LessonView;
    static const std::map<LessonView, ViewPlace> places{
        {corpus, {.page = PageId::corpus}},
        {statistics, {.page = PageId::corpus, .visit = "corpus.statistics"}},
        {filter, {.page = PageId::corpus, .visit = "corpus.filter"}},
        {prompts, {.page = PageId::prompts, .visit = "prompts.template_tab"}},
        {token_lengths, {.page = PageId::prompts, .visit = "prompts.corpus_tab"}},
        {splits, {.page = PageId::splits, .visit = "splits.show_texts"}},
        {split_figures, {.page = PageId::splits, .visit = "splits.show_corpus"}},
        {train, {.page = PageId::train}},
        {train_samples, {.page = PageId::train}},
        {compare, {.page = PageId::compare, .visit = "compare.show_scores"}},
        {compare_facts, {.page = PageId::compare, .visit = "compare.show_facts"}},
        {compare_texts, {.page = PageId::compare, .visit = "compare.show_outputs"}},
        {correct, {.page = PageId::correct}},
        {rate, {.page = PageId::rate}},
        {lessons, {.page = PageId::learn, .visit = "learn.show_lessons"}},
        {metrics, {.page = PageId::learn, .visit = "learn.show_metrics"}},
        {playground, {.page = PageId::learn, .visit = "learn.show_playground"}},
        {beams, {.page = PageId::learn, .visit = "learn.show_search"}},
        {choices, {.page = PageId::learn, .visit = "learn.show_tokens"}},
        {attention, {.page = PageId::learn, .visit = "learn.show_attention"}},
        {probes, {.page = PageId::learn, .visit = "learn.show_entry_probes"}}};
    return places.at(view);
}

template <typename Control>
Control& control_of(const QWidget& page, const QString& id) {
    auto* control = page.findChild<Control*>(id);
    if (control == nullptr) {
        throw Error(phrase("The window lacks the control %1, which this step needs."), id.toStdString());
    }
    return *control;
}

void stage_document(const LessonStage& stage, Document& document) {
    document.finish_edits();
    document.refresh();
    if (!document.apply(changes_for_stage(document.project(), stage))) {
        throw Error(phrase("The lesson's copy of the sample could not be prepared for this step."));
    }
    document.runs().refresh();
    document.set_language(stage.scene.language);
    document.set_filter({});
    document.select(stage.entry().id);
    document.set_prompt_name(stage.prompt().name);
    document.set_split(stage.scene.split);
    document.set_scoring({.metric = stage.scene.metric});
}

void stage_filter(const FilterSettings& settings, const QWidget& page) {
    control_of<QDoubleSpinBox>(page, "entry_threshold").setValue(settings.threshold);
    control_of<QDoubleSpinBox>(page, "lone_threshold").setValue(settings.lone_threshold);
    control_of<QSpinBox>(page, "filter_min_words").setValue(0);
    control_of<QCheckBox>(page, "filter_facts").setChecked(settings.min_coverage > 0);
    if (settings.min_coverage > 0) {
        control_of<QDoubleSpinBox>(page, "coverage_threshold").setValue(settings.min_coverage);
    }
}

void stage_vocabulary(const RunFolder& run, const QWidget& page) {
    auto& models = control_of<QComboBox>(page, "token_model");
    const int index = models.findData(path_text(run.path()));
    if (index >= 0 && index != models.currentIndex()) {
        models.setCurrentIndex(index);
        Q_EMIT models.activated(index);
    }
}

void stage_splits(const LessonStage& stage, const QWidget& page) {
    control_of<ModelChooser>(page, "splits_model")
        .choose(stage.training ? path_text(stage.run->path()) : to_qt(rules_model));
}

void stage_training(const LessonStage& stage, const QWidget& page) {
    // The lesson has started the run, and its charts need the form's room.
    control_of<QWidget>(page, "training_form").parentWidget()->setVisible(!stage.run);
    control_of<QTabBar>(page, "train_views").setCurrentIndex(0);
    control_of<QTabWidget>(page, "train_tabs").setCurrentIndex(0);
    control_of<QAbstractButton>(page, stage.scene.view == LessonView::train_samples ? "run_tab.4" : "run_tab.0")
        .click();
    auto& runs = control_of<QTableView>(page, "runs");
    for (int row = 0; stage.run && row < runs.model()->rowCount(); ++row) {
        if (runs.model()->index(row, 0).data().toString() == to_qt(stage.run->name())) {
            runs.selectRow(row);
        }
    }
}

void stage_metrics(const LessonScene& scene, const QWidget& page) {
    control_of<QAction>(page, "explain.reset").trigger();
    control_of<QComboBox>(page, "explain.profile").setCurrentIndex(static_cast<int>(Profile::webnlg_2023));
    if (!scene.output.empty()) {
        control_of<QPlainTextEdit>(page, "explain.output").setPlainText(to_qt(scene.output));
    }
    if (counts_words(scene.metric)) {
        control_of<QAbstractButton>(page, "explain." + to_qt(name_of(scene.metric)).remove(u'+')).click();
    }
}

/// Some of its actions turn to the tab that they act on, so this comes before the visit.
void stage_sandbox(const LessonStage& stage, const QWidget& page) {
    control_of<QAction>(page, "learn.reset_triples").trigger();
    control_of<QAction>(page, "learn.release").trigger();
    control_of<QAction>(page, "learn.compare").setChecked(false);
    control_of<ModelChooser>(page, "learn_model").choose(path_text(stage.run.value().path()));
    auto& prompts = control_of<QComboBox>(page, "learn_prompt");
    const std::string prompt = stage.prompt().name;
    prompts.setCurrentIndex(prompt == default_prompt_name ? 0 : prompts.findData(to_qt(prompt)));
    control_of<QSlider>(page, "learn_beams").setValue(static_cast<int>(stage.scene.beams));
    control_of<QSlider>(page, "learn_penalty").setValue(qRound(stage.scene.repetition_penalty * 10));
}

} // namespace

PageId page_of(LessonView view) {
    return place_of(view).page;
}

void show_stage(const LessonStage& stage, Document& classroom, const QWidget& window) {
    stage_document(stage, classroom);
    const LessonView view = stage.scene.view;
    const auto [id, visit] = place_of(view);
    Q_EMIT classroom.page_requested(id);
    const Page& page = control_of<Page>(window, "page." + to_qt(name_of(id)));
    if (shows_model_at_work(view)) {
        stage_sandbox(stage, page);
    }
    if (!visit.isEmpty()) {
        control_of<QAction>(page, visit).trigger();
    }

    for (EntryList* list : page.findChildren<EntryList*>()) {
        if (qobject_cast<QSplitter*>(list->parentWidget()) != nullptr) {
            list->setVisible(stage.scene.lists_entries);
        }
    }
    if (view == LessonView::filter) {
        stage_filter(stage.scene.filter, page);
    } else if (id == PageId::prompts && stage.run) {
        stage_vocabulary(*stage.run, page);
    } else if (id == PageId::splits) {
        stage_splits(stage, page);
    } else if (id == PageId::train) {
        stage_training(stage, page);
    } else if (view == LessonView::metrics) {
        stage_metrics(stage.scene, page);
    }
}

} // namespace verbena
