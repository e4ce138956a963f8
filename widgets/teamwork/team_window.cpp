#include "teamwork/team_window.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/bulk.h"
#include "document/qt_text.h"
#include "teamwork/batches_view.h"
#include "teamwork/questions_view.h"

#include <QBoxLayout>
#include <QShortcut>
#include <QTabWidget>

#include <chrono>

namespace verbena {
namespace {

struct ShownSurvey {
    std::shared_ptr<const TeamSurvey> survey;
    std::vector<ShownQuestion> conflicts;
    std::vector<ShownQuestion> edits;
};

ShownSurvey survey_for_window(const fs::path& folder, const Monitor& monitor) {
    const Project project = Project::open(folder);
    monitor.throw_if_stopped();
    ShownSurvey shown{.survey = share_lightly(survey_team(project, monitor))};
    for (const Conflict& conflict : shown.survey->questions.conflicts) {
        shown.conflicts.push_back(shown_conflict(project, conflict));
    }
    for (const IncomingEdit& edit : shown.survey->questions.edits) {
        shown.edits.push_back(shown_edit(project, edit));
    }
    return shown;
}

} // namespace

TeamWindow::TeamWindow(Document& document, const TeamButtons& buttons, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      tabs_(named(new QTabWidget, "team_tabs", tr("Views of the team"))),
      batches_(new BatchesView(document, buttons.deal)),
      conflicts_(new QuestionsView(document, QuestionsView::Kind::conflicts)),
      edits_(new QuestionsView(document, QuestionsView::Kind::edits)),
      news_(named(plain_paragraph(tr("Reading the project…"), TextRole::muted), "team_news", tr("Latest news"))) {
    setObjectName("team_window");
    setWindowTitle(tr("Team"));
    setAttribute(Qt::WA_DeleteOnClose);

    const std::optional<BatchCard> held = held_batch(document.project());
    auto* heading = new PageHeading(
        tr("Team"),
        held ? tr("Batch %1 of “%2”, from %3.").arg(count_text(held->number), to_qt(held->project), to_qt(held->lead))
             : tr("Deal batches as files, and merge what comes back."));
    heading->add_control(push_button(buttons.merge));
    heading->add_control(push_button(held ? buttons.send : buttons.deal, Emphasis::primary));
    tabs_->addTab(batches_, tr("Batches"));
    tabs_->addTab(conflicts_, {});
    tabs_->addTab(edits_, {});
    tabs_->hide();
    count_questions();
    QVBoxLayout* column = page_layout(*this);
    column->addWidget(heading);
    column->addWidget(tabs_, 1);
    column->addWidget(news_);
    // Enter belongs to the tables and the editor.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(1120, 640);

    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &document, &Document::undo);
    connect(new QShortcut(QKeySequence::Redo, this), &QShortcut::activated, &document, &Document::redo);
    connect(batches_, &BatchesView::sending_requested, this, &TeamWindow::sending_requested);
    connect(conflicts_, &QuestionsView::count_changed, this, &TeamWindow::count_questions);
    connect(edits_, &QuestionsView::count_changed, this, &TeamWindow::count_questions);
    // A survey reads the whole project again, so it waits for a pause in the edits.
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(300));
    connect(&pause_, &QTimer::timeout, this, &TeamWindow::start_survey);
    connect(&document, &Document::changed, this, [this] {
        cancel_survey();
        pause_.start();
    });
    start_survey();
}

TeamWindow::~TeamWindow() {
    cancel_survey();
}

void TeamWindow::show_tab(Tab tab) {
    tabs_->setCurrentIndex(static_cast<int>(tab));
}

void TeamWindow::announce(const QString& text, Severity severity) {
    constexpr std::array roles{TextRole::muted, TextRole::warning, TextRole::error};
    set_text_role(*news_, roles.at(static_cast<std::size_t>(severity)));
    news_->setText(text);
    news_->setVisible(!text.isEmpty());
}

void TeamWindow::cancel_survey() {
    if (!survey_.isNull()) {
        survey_->cancel();
    }
}

void TeamWindow::start_survey() {
    const auto work = [folder = document_->project().folder()](const Monitor& monitor) {
        return survey_for_window(folder, monitor);
    };
    survey_ = document_->tasks().start({}, this, work, [this](ShownSurvey shown) {
        if (tabs_->isHidden()) {
            announce({}, Severity::news);
            tabs_->show();
            tabs_->setFocus();
        }
        batches_->show_survey(std::move(shown.survey));
        conflicts_->set_questions(std::move(shown.conflicts));
        edits_->set_questions(std::move(shown.edits));
    });
    connect(survey_, &Task::failed, this, [this](const QString& reason) { announce(reason, Severity::error); });
}

void TeamWindow::count_questions() {
    const auto name_tab = [this](QuestionsView* view, const QString& title) {
        const QString counted = QStringLiteral("%1 (%2)").arg(title, count_text(view->count()));
        tabs_->setTabText(tabs_->indexOf(view), view->count() > 0 ? counted : title);
    };
    name_tab(conflicts_, tr("Conflicts"));
    name_tab(edits_, tr("Edits to review"));
}

} // namespace verbena
