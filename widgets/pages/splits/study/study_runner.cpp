#include "pages/splits/study/study_runner.h"

#include "controls/wording.h"
#include "document/bulk.h"
#include "document/new_systems.h"
#include "document/qt_text.h"

#include <algorithm>

namespace verbena {
namespace {

/// BERTScore would take minutes for each of twenty splits.
ScoreRequest scoring_for_study(const ScoringRules& rules) {
    ScoreRequest scoring{.profile = rules.profile, .metrics = rules.metrics};
    std::erase_if(scoring.metrics, is_bertscore);
    if (!rules.meteor_data.isEmpty()) {
        scoring.meteor_data = to_path(rules.meteor_data);
    }
    return scoring;
}

bool is_as_studied(const Entry& studied, const Project& project) {
    const std::optional<std::size_t> position = project.position_of(studied.id);
    if (!position) {
        return false;
    }
    const Entry& entry = project.corpus()[*position];
    return entry.triples == studied.triples && entry.own_parts == studied.own_parts && entry.texts == studied.texts;
}

} // namespace

std::vector<std::size_t> limits_to_study(const Document& document) {
    std::vector<std::size_t> limits = usual_limits();
    if (document.split().max_triples) {
        limits.push_back(*document.split().max_triples);
    }
    return limits;
}

StudyRunner::StudyRunner(Document& document, QObject* parent) : QObject(parent), document_(&document) {}

StudyRunner::~StudyRunner() {
    if (is_running()) {
        task_->cancel();
    }
}

void StudyRunner::start(const StudyTopic& topic) {
    document_->finish_edits();
    const auto work = [topic, setting = generation_setting_of(*document_), limits = limits_to_study(*document_),
                       scoring = scoring_for_study(document_->scoring().rules)](const Monitor& monitor) {
        SplitStudyRequest request{.generation = request_for({.model = topic.model, .subset = topic.subset}, setting),
                                  .scoring = scoring};
        request.splits = splits_to_study(std::get<Corpus>(request.generation.inputs), limits);
        return share_lightly(study_splits(request, monitor));
    };
    const auto keep = [this, topic](std::shared_ptr<const SplitStudy> study) {
        topic_ = topic;
        study_ = std::move(study);
    };
    task_ = document_->tasks().start(tr("Trying the splits"), this, work, keep);
    connect(task_, &Task::progressed, this, [this] { Q_EMIT progressed(progress_text(task_->progress())); });
    connect(task_, &Task::ended, this, [this] {
        task_.clear();
        Q_EMIT changed();
    });
    Q_EMIT changed();
}

std::shared_ptr<const SplitStudy> StudyRunner::study_of(const StudyTopic& topic) const {
    return topic == topic_ ? study_ : nullptr;
}

bool StudyRunner::is_behind() const {
    return study_ != nullptr && !std::ranges::all_of(study_->board->entries, [this](const Entry& entry) {
               return is_as_studied(entry, document_->project());
           });
}

} // namespace verbena
