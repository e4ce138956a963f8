#include "pages/rate/rating_setup.h"

#include "actions/teams/team_work.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/segmented.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "review/review_edits.h"
#include "teamwork/name_dialog.h"

#include <QDialog>
#include <QMenu>

namespace verbena {
namespace {

constexpr auto rating_mode_key = "rating_mode";

} // namespace

RatingSetup::RatingSetup(Document& document, QWidget& page, PageHeading& heading)
    : QObject(&page),
      document_(&document),
      page_(&page),
      mode_(new Segmented("rate.mode", {tr("Five criteria"), tr("A or B")})),
      systems_(named(new QMenu(&page), "rate.systems_menu", tr("The systems to rate"))) {
    const std::string remembered_mode = window_settings().value(rating_mode_key).toString().toStdString();
    mode_->choose(static_cast<int>(enum_named<RatingMode>(remembered_mode).value_or(RatingMode::scores)));
    connect(mode_, &Segmented::changed, this, [this] { set_mode(choice().mode); });
    connect(add_action(page, {.id = "rate.by_criteria", .text = tr("Rate on five criteria"), .menu = MenuId::view}),
            &QAction::triggered, this, [this] { set_mode(RatingMode::scores); });
    connect(add_action(page, {.id = "rate.by_preference", .text = tr("Choose between A and B"), .menu = MenuId::view}),
            &QAction::triggered, this, [this] { set_mode(RatingMode::preference); });

    QAction* systems = add_action(page, {.id = "rate.systems", .text = tr("Systems to rate…"), .menu = MenuId::view});
    QAction* name = add_action(page, {.id = "rate.name", .text = tr("Your name…"), .menu = MenuId::edit});
    QAction* results = add_action(
        page, {.id = "rate.results", .text = tr("Results of the ratings"), .icon = "compare", .menu = MenuId::view});
    systems->setIconText(tr("Systems…"));
    name->setIconText(name->text());
    results->setIconText(tr("Results"));
    QToolButton* systems_button = tool_button(systems, Qt::ToolButtonTextOnly);
    heading.add_control(mode_);
    heading.add_control(systems_button);
    heading.add_control(tool_button(name, Qt::ToolButtonTextOnly));
    heading.add_control(tool_button(results, Qt::ToolButtonTextBesideIcon));

    connect(systems, &QAction::triggered, this, [this, systems_button] {
        list_systems();
        systems_->popup(systems_button->mapToGlobal(systems_button->rect().bottomLeft()));
    });
    connect(name, &QAction::triggered, this, &RatingSetup::ask_for_name);
    connect(results, &QAction::triggered, this, [&document] {
        Q_EMIT document.page_requested(PageId::compare);
        Q_EMIT document.writing_requested(ItemKind::ratings);
    });
}

std::vector<std::string> RatingSetup::system_names() const {
    std::vector<std::string> names;
    for (const auto& system : document_->project().systems()) {
        if (system->language == document_->language()) {
            names.push_back(system->name);
        }
    }
    return names;
}

RatingChoice RatingSetup::choice() const {
    std::vector<std::string> names = system_names();
    std::erase_if(names, [this](const std::string& name) { return left_out_.contains(name); });
    return {.language = document_->language(),
            .systems = std::move(names),
            .mode = static_cast<RatingMode>(mode_->chosen()),
            .rater = annotator_of(document_->project())};
}

void RatingSetup::set_mode(RatingMode mode) {
    mode_->choose(static_cast<int>(mode));
    window_settings().setValue(rating_mode_key, to_qt(name_of(mode)));
    Q_EMIT changed();
}

void RatingSetup::list_systems() {
    systems_->clear();
    const std::vector<std::string> chosen = choice().systems;
    for (const std::string& name : system_names()) {
        QAction* tick = systems_->addAction(to_qt(name).replace("&", "&&"));
        tick->setCheckable(true);
        tick->setChecked(chosen.empty() || !left_out_.contains(name));
        tick->setEnabled(chosen != std::vector{name});
        connect(tick, &QAction::triggered, this, [this, name](bool is_ticked) {
            if (is_ticked) {
                left_out_.erase(name);
            } else {
                left_out_.insert(name);
            }
            Q_EMIT changed();
        });
    }
}

void RatingSetup::ask_for_name() {
    document_->finish_edits();
    QDialog* dialog = name_dialog(annotator_of(document_->project()), nullptr, page_, [this](const std::string& name) {
        apply_edit(*document_, [&name](const Project& /*project*/) { return name_annotator(name); });
    });
    dialog->open();
}

} // namespace verbena
