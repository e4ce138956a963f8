#include "learning/sandbox/sandbox_panel.h"

#include "controls/buttons.h"
#include "controls/entry_list.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/neighbours.h"
#include "document/qt_text.h"
#include "editing/triple_rows.h"
#include "learning/sandbox/scratch_editor.h"
#include "learning/sandbox/slot_form.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLocale>
#include <QSlider>

#include <algorithm>

namespace verbena {
namespace {

constexpr int most_beams_on_slider = 8;
/// The slider counts the penalty in tenths.
constexpr int penalty_notches = 10;

} // namespace

SandboxPanel::SandboxPanel(Sandbox& sandbox, QWidget& page)
    : sandbox_(&sandbox),
      editor_(named(new ScratchEditor, "learn_triples", tr("Triples to write about"))),
      origin_(named(new ElidedLabel({}, TextRole::muted), "learn_origin", tr("Where the triples come from"))),
      beams_(named(new QSlider(Qt::Horizontal), "learn_beams", tr("Beams"))),
      penalty_(named(new QSlider(Qt::Horizontal), "learn_penalty", tr("Repetition penalty"))),
      beams_value_(plain_label()),
      penalty_value_(plain_label()) {
    setObjectName("learn_sandbox");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(make_triples_section(page), 1);
    column->addWidget(origin_);
    column->addWidget(make_models_section());
    column->addSpacing(4);
    column->addLayout(make_sliders());

    const auto show_triples = [this] { editor_->set_content(to_rows(sandbox_->entry().triples)); };
    // The editor marks the lines that are no triples yet, and the others go on to the model.
    connect(editor_, &CodeEditor::edited, this,
            [this] { sandbox_->set_triples_to(parse_triple_rows(editor_->content()).triples); });
    connect(sandbox_, &Sandbox::started_over, this, show_triples);
    connect(sandbox_, &Sandbox::entry_changed, this, &SandboxPanel::show_origin);
    connect(sandbox_, &Sandbox::search_changed, this, &SandboxPanel::show_search);
    connect(sandbox_->compare_action(), &QAction::triggered, this, &SandboxPanel::wants_to_be_seen);
    connect(sandbox_->train_action(), &QAction::triggered, this, &SandboxPanel::wants_to_be_seen);
    show_triples();
    show_origin();
    show_search();
}

QWidget* SandboxPanel::make_triples_section(QWidget& page) {
    const auto add = [&](ActionSpec spec, const std::function<void()>& effect) {
        spec.menu = MenuId::view;
        QAction* action = add_action(page, spec);
        connect(action, &QAction::triggered, this, &SandboxPanel::wants_to_be_seen);
        connect(action, &QAction::triggered, this, effect);
        return action;
    };
    reset_ = add({.id = "learn.reset_triples", .text = tr("Go back to the entry's triples"), .icon = "undo"},
                 [this] { sandbox_->start_over(); });
    QAction* previous =
        add({.id = "learn.previous_entry", .text = tr("Previous entry"), .icon = "up", .shortcut = tr("Alt+Up")},
            [this] { select_neighbour(sandbox_->document(), Neighbour::previous); });
    QAction* next =
        add({.id = "learn.next_entry", .text = tr("Next entry"), .icon = "down", .shortcut = tr("Alt+Down")},
            [this] { select_neighbour(sandbox_->document(), Neighbour::next); });
    QAction* find = add({.id = "learn.find_entry", .text = tr("Find or filter entries…"), .icon = "search"},
                        [this] { pop_up_entries(); });
    editor_->setToolTip(tr("A triple on each line: subject | predicate | object"));
    return titled_section(tr("Triples"), editor_,
                          {tool_button(reset_), tool_button(previous), tool_button(next), tool_button(find)});
}

QWidget* SandboxPanel::make_models_section() {
    Document& document = sandbox_->document();
    auto* second = new SlotForm(document, sandbox_->second(), SlotForm::Place::second);
    auto* forms = new QWidget;
    auto* column = new QVBoxLayout(forms);
    column->setContentsMargins({});
    column->addWidget(new SlotForm(document, sandbox_->first(), SlotForm::Place::first));
    column->addWidget(second);
    second->hide();
    connect(sandbox_->compare_action(), &QAction::toggled, this, [this, second](bool compares) {
        second->setVisible(compares);
        if (!compares) {
            // Its worker ends, and gives back its memory.
            sandbox_->second().set_model(sandbox_->second().model());
        }
    });
    return titled_section(tr("Model"), forms, {tool_button(sandbox_->compare_action(), Qt::ToolButtonTextBesideIcon)});
}

QLayout* SandboxPanel::make_sliders() {
    beams_->setRange(1, most_beams_on_slider);
    beams_->setPageStep(1);
    penalty_->setRange(penalty_notches, 5 * penalty_notches);
    penalty_->setPageStep(penalty_notches / 2);

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(6);
    int row = 0;
    const auto add_row = [&](QSlider* slider, QLabel* value, const QString& meaning) {
        QLabel* title = plain_label(slider->accessibleName());
        title->setToolTip(plain_tooltip(meaning));
        slider->setToolTip(title->toolTip());
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(title, row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(value, row++, 2);
    };
    add_row(beams_, beams_value_,
            tr("How many wordings the model keeps in mind at once. With one, it always takes the likeliest token."));
    add_row(penalty_, penalty_value_, tr("Above 1, the model avoids tokens that it has already written."));
    connect(beams_, &QSlider::valueChanged, this,
            [this](int beams) { sandbox_->set_search(beams, sandbox_->repetition_penalty()); });
    connect(penalty_, &QSlider::valueChanged, this, [this](int notches) {
        sandbox_->set_search(sandbox_->beams(), static_cast<double>(notches) / penalty_notches);
    });
    return grid;
}

QVariantMap SandboxPanel::scratch() const {
    return {{"triples", editor_->text()},
            {"compares", sandbox_->compare_action()->isChecked()},
            {"beams", beams_->value()},
            {"penalty", penalty_->value()}};
}

void SandboxPanel::take_scratch(const QVariantMap& kept) {
    editor_->setText(kept["triples"].toString());
    sandbox_->compare_action()->setChecked(kept["compares"].toBool());
    beams_->setValue(kept["beams"].toInt());
    penalty_->setValue(kept["penalty"].toInt());
}

void SandboxPanel::pop_up_entries() {
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setObjectName("filter_popup");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* entries = new EntryList(sandbox_->document());
    (new QVBoxLayout(popup))->addWidget(entries);
    connect(entries->findChild<QAbstractItemView*>("entries"), &QAbstractItemView::activated, popup, &QWidget::close);
    // Beside the triples, which show each entry as it is selected.
    popup->setGeometry(QRect(mapToGlobal(rect().topRight()) + QPoint(8, 0), size()));
    popup->show();
    entries->findChild<QWidget*>("search")->setFocus();
}

void SandboxPanel::show_origin() {
    const std::optional<std::size_t> position = sandbox_->document().selected_position();
    reset_->setEnabled(sandbox_->is_edited());
    if (!position || sandbox_->is_edited()) {
        origin_->setText(tr("Your own triples. The corpus stays as it is."));
    } else {
        origin_->setText(tr("Entry %1: %2").arg(count_text(*position + 1), entry_title(sandbox_->entry())));
    }
}

void SandboxPanel::show_search() {
    const auto show_value = [](QSlider& slider, int value) {
        const QSignalBlocker silence(slider);
        slider.setRange(std::min(slider.minimum(), value), std::max(slider.maximum(), value));
        slider.setValue(value);
    };
    show_value(*beams_, static_cast<int>(sandbox_->beams()));
    show_value(*penalty_, qRound(sandbox_->repetition_penalty() * penalty_notches));
    beams_value_->setText(QLocale().toString(beams_->value()));
    penalty_value_->setText(QLocale().toString(sandbox_->repetition_penalty(), 'f', 1));
}

} // namespace verbena
