#include "installing/runtime_dialog.h"

#include "controls/dialogs.h"
#include "document/qt_text.h"
#include "document/runtime_offer.h"
#include "document/settings.h"
#include "library/work_strip.h"

#include <QApplication>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace verbena {
namespace {

constexpr auto wheel_source_key = "wheel_source";

} // namespace

RuntimeDialog::RuntimeDialog(QWidget* parent, WheelsFor wheels_for)
    : QDialog(parent),
      wheels_for_(std::move(wheels_for)),
      explanation_(plain_paragraph()),
      for_gpu_(new QCheckBox(tr("Also for an NVIDIA graphics card"))),
      source_(named(new QLineEdit, "runtime_source", tr("Mirror or folder"))),
      work_(new WorkStrip) {
    explanation_->setObjectName("runtime_explanation");
    named(for_gpu_, "runtime_for_gpu", for_gpu_->text())->setChecked(runtime_for_this_machine() == RuntimeKind::gpu);
    source_->setText(window_settings().value(wheel_source_key).toString());
    source_->setPlaceholderText(tr("Optional"));
    source_->setToolTip(plain_tooltip(
        tr("The address of a mirror of PyPI, or a folder that holds the files. Leave it empty for the usual source.")));

    auto* form = new QFormLayout;
    form->addRow(explanation_);
    form->addRow(for_gpu_);
    form->addRow(source_->accessibleName(), source_);
    form->addRow(work_);
    fetch_ = lay_out_dialog(*this, {.id = "runtime_dialog", .title = tr("Runtime for models"), .verb = tr("Download")},
                            form);
    work_->leave_out_cancel();
    setMinimumWidth(560);
    fetch_->setFocus();

    connect(for_gpu_, &QCheckBox::toggled, this, &RuntimeDialog::show_state);
    connect(work_, &WorkStrip::ended, this, &RuntimeDialog::show_state);
    show_state();
}

RuntimeRequest RuntimeDialog::request() const {
    const RuntimeKind kind = for_gpu_->isChecked() ? RuntimeKind::gpu : RuntimeKind::cpu;
    const std::string source = source_->text().trimmed().toStdString();
    return {.kind = kind, .source = source.empty() ? usual_wheel_source() : source, .wheels = wheels_for_(kind)};
}

void RuntimeDialog::show_state() {
    const RuntimeRequest wanted = request();
    const bool is_here = wanted.kind == RuntimeKind::cpu ? find_runtime().has_value()
                                                         : holds_libtorch(fetched_runtime_folder(wanted.kind));
    const QString size =
        QLocale().formattedDataSize(static_cast<qint64>(download_size(wanted.wheels)), 1, QLocale::DataSizeSIFormat);
    explanation_->setText(is_here ? tr("The runtime is on this computer, so models are ready to use.")
                                  : tr("Training and running models needs LibTorch %1, a download of %2. It is "
                                       "fetched once, checked, and kept for you alone. Everything else in Verbena "
                                       "works without it.")
                                        .arg(to_qt(runtime_version()), size));
    fetch_->setEnabled(!work_->is_busy() && !is_here);
    for_gpu_->setEnabled(!work_->is_busy());
    source_->setEnabled(!work_->is_busy());
}

void RuntimeDialog::accept() {
    window_settings().setValue(wheel_source_key, source_->text().trimmed());
    const auto fetch = [wanted = request()](const Monitor& monitor) { return fetch_runtime(wanted, monitor); };
    work_->follow(
        *tasks_.start(tr("Connecting…"), this, fetch, [this](const fs::path& /*folder*/) { done(Accepted); }));
    show_state();
}

void RuntimeDialog::reject() {
    if (tasks_.running().empty()) {
        QDialog::reject();
        return;
    }
    Task* download = tasks_.running().front();
    connect(download, &Task::ended, this, &RuntimeDialog::reject);
    download->cancel();
}

void offer_runtime_when_needed(Tasks& tasks, QWidget& window, const RuntimeDialog::WheelsFor& wheels_for) {
    auto* offer = new RuntimeOffer(tasks);
    QObject::connect(offer, &RuntimeOffer::needed, &window, [offer, &window, wheels_for] {
        QWidget* above = QApplication::activeModalWidget();
        auto* dialog = new RuntimeDialog(above != nullptr ? above : &window, wheels_for);
        // Not `finished`, which does not come if the dialog below it is closed first.
        const auto has_come = std::make_shared<bool>(false);
        QObject::connect(dialog, &QDialog::accepted, offer, [has_come] { *has_come = true; });
        QObject::connect(dialog, &QObject::destroyed, offer, [offer, has_come] { offer->answer(*has_come); });
        dialog->open();
    });
}

void with_runtime(QWidget& parent, const std::function<void()>& then) {
    if (find_runtime()) {
        then();
        return;
    }
    auto* dialog = new RuntimeDialog(&parent);
    QObject::connect(dialog, &QDialog::accepted, &parent, then);
    dialog->open();
}

} // namespace verbena
