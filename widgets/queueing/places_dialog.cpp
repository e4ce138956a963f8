#include "queueing/places_dialog.h"

#include "actions/jobs/test_place.h"
#include "document/qt_text.h"
#include "library/work_strip.h"
#include "queueing/place_form.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace verbena {

PlacesDialog::PlacesDialog(Tasks& tasks, QWidget* parent)
    : QDialog(parent),
      tasks_(&tasks),
      list_(named(new QListWidget, "places", tr("Places"))),
      form_(new PlaceForm),
      work_(new WorkStrip),
      test_(add_button("test", tr("Test"), tr("Finds out whether these settings work, without starting a job"),
                       &PlacesDialog::test)),
      remove_(add_button("remove", tr("Remove"), tr("Forgets the place. Its jobs go on"), &PlacesDialog::remove)) {
    setObjectName("places_dialog");
    setWindowTitle(tr("Servers and clusters"));
    setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* save = add_button("save", tr("Save"), tr("Offers the place on the Train page"), &PlacesDialog::save);
    save->setProperty("primary", true);

    list_->setFixedWidth(fontMetrics().averageCharWidth() * 24);
    auto* middle = new QHBoxLayout;
    middle->setSpacing(16);
    middle->addWidget(list_);
    middle->addWidget(form_, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(remove_);
    buttons->addStretch(1);
    buttons->addWidget(test_);
    buttons->addWidget(save);
    buttons->addWidget(add_button("close", tr("Close"), {}, &PlacesDialog::leave));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 16);
    column->setSpacing(10);
    column->addLayout(middle, 1);
    column->addWidget(work_);
    column->addLayout(buttons);
    resize(960, 470);
    form_->setFocus();

    connect(list_, &QListWidget::currentRowChanged, this, &PlacesDialog::show_selected);
    connect(work_, &WorkStrip::ended, test_, [this] { test_->setEnabled(true); });
    list({});
}

QPushButton* PlacesDialog::add_button(const QString& id, const QString& text, const QString& tip,
                                      void (PlacesDialog::*run)()) {
    auto* button = named(new QPushButton(text, this), id, text);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, run] {
        try {
            (this->*run)();
        } catch (const std::exception& exception) {
            work_->say(to_qt(message_of(exception)), TextRole::error);
        }
    });
    return button;
}

void PlacesDialog::list(const std::string& name) {
    list_->clear();
    try {
        places_ = list_places();
    } catch (const std::exception& exception) {
        work_->say(to_qt(message_of(exception)), TextRole::error);
    }
    for (const JobPlace& place : places_) {
        (new QListWidgetItem(themed_icon("jobs"), to_qt(place.name), list_))
            ->setToolTip(plain_tooltip(to_qt(describe(place))));
    }
    new QListWidgetItem(themed_icon("plus"), tr("New place"), list_);
    list_->setCurrentRow(static_cast<int>(std::ranges::find(places_, name, &JobPlace::name) - places_.begin()));
}

const JobPlace* PlacesDialog::selected() const {
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < places_.size() ? &places_[row] : nullptr;
}

void PlacesDialog::show_selected() {
    form_->show_place(selected() != nullptr ? *selected() : JobPlace{.server = Server()});
    remove_->setEnabled(selected() != nullptr);
}

void PlacesDialog::save() {
    const JobPlace place = form_->place();
    const std::string earlier_name = selected() != nullptr ? selected()->name : "";
    if (place.name != earlier_name && std::ranges::count(places_, place.name, &JobPlace::name) > 0) {
        throw Error(phrase("There is already a place “%1”; choose another name."), place.name);
    }
    save_place(place, Overwrite::replace);
    if (!earlier_name.empty() && earlier_name != place.name) {
        remove_place(earlier_name);
    }
    list(place.name);
    work_->say(tr("“%1” is saved.").arg(to_qt(place.name)));
    Q_EMIT saved(place.name);
}

void PlacesDialog::test() {
    const auto work = [place = form_->place()](const Monitor& monitor) { return test_place(place, monitor); };
    Task* task = tasks_->start({}, this, work, [this](const std::vector<Message>& findings) {
        QStringList sentences;
        for (const Message& finding : findings) {
            sentences.append(to_qt(finding));
        }
        work_->say(sentences.join(' '), TextRole::body);
    });
    connect(this, &QDialog::finished, task, &Task::cancel);
    test_->setEnabled(false);
    work_->follow(*task);
}

void PlacesDialog::remove() {
    const JobPlace place = *selected();
    remove_place(place.name);
    list({});
    form_->show_place(place);
    work_->say(tr("“%1” is removed. Save brings it back.").arg(to_qt(place.name)));
}

void PlacesDialog::leave() {
    close();
}

} // namespace verbena
