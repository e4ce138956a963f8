#include "queueing/place_form.h"

#include "controls/labels.h"
#include "document/qt_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace verbena {
namespace {

QLineEdit* place_field(const QString& id, const QString& name, const QString& example, const QString& tip) {
    auto* field = named(new QLineEdit, id, name);
    field->setPlaceholderText(example);
    field->setToolTip(plain_tooltip(tip));
    return field;
}

/// Its 0 leaves the choice to ssh or the cluster.
QSpinBox* place_number(const QString& id, const QString& name, const QString& unit, const QString& tip) {
    auto* box = named(new QSpinBox, id, name);
    box->setRange(0, 1'000'000);
    box->setSpecialValueText(PlaceForm::tr("As usual"));
    box->setSuffix(unit);
    box->setToolTip(plain_tooltip(tip));
    return box;
}

QCheckBox* place_switch(const QString& id, const QString& text) {
    return named(new QCheckBox(text), id, text);
}

/// The fields, labelled with their accessible names, under the box that turns them on.
QLayout* switched_fields(QCheckBox* box, std::initializer_list<QWidget*> fields) {
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins({});
    for (QWidget* field : fields) {
        form->addRow(qobject_cast<QCheckBox*>(field) != nullptr ? QString() : field->accessibleName(), field);
    }
    content->setEnabled(false);
    QObject::connect(box, &QCheckBox::toggled, content, &QWidget::setEnabled);

    auto* column = new QVBoxLayout;
    column->addWidget(box);
    column->addWidget(content);
    column->addStretch(1);
    return column;
}

std::string typed_into(const QLineEdit* field) {
    return field->text().trimmed().toStdString();
}

} // namespace

PlaceForm::PlaceForm(QWidget* parent)
    : QWidget(parent),
      name_(place_field("place_name", tr("Name"), tr("Such as “Lab GPU”"), tr("What you choose it by when you train"))),
      has_server_(place_switch("place_has_server", tr("It is another machine, reached by ssh"))),
      host_(place_field("place_host", tr("Host"), "ana@gpu.example.org",
                        tr("Logging in to it must work without a password: with a key, or a connection that is open"))),
      port_(place_number("place_port", tr("Port"), {}, tr("Only if you were told one"))),
      program_(place_field("place_program", tr("Verbena"), "~/verbena/build-server/bin/verbena-cli",
                           tr("Where verbena-cli is on that machine. “./bootstrap server” builds it there"))),
      folder_(place_field("place_folder", tr("Folder"), "~/verbena-jobs",
                          tr("Where jobs and models may be kept there. On a cluster, all nodes must see it"))),
      ssh_config_(place_field("place_ssh_config", tr("ssh settings"), "~/.ssh/config",
                              tr("The full path of a file to use in place of your usual one"))),
      has_slurm_(place_switch("place_has_slurm", tr("Jobs there go through Slurm"))),
      partition_(place_field("place_partition", tr("Partition"), tr("As usual"), tr("The cluster's queue to join"))),
      account_(place_field("place_account", tr("Account"), tr("As usual"), tr("The project that is charged"))),
      minutes_(place_number("place_minutes", tr("Time limit"), tr(" min"),
                            tr("A job that reaches it saves, queues again, and goes on"))),
      nodes_(place_number("place_nodes", tr("Nodes"), {}, tr("The machines that a job's ranks are spread over"))),
      cpus_(place_number("place_cpus", tr("Processors"), {}, tr("For each rank"))),
      memory_(place_number("place_memory", tr("Memory"), tr(" GB"), tr("On each node"))),
      has_gpus_(place_switch("place_has_gpus", tr("Ask for a GPU for each rank"))),
      options_(place_field("place_options", tr("More options"), "--qos=long --constraint=a100",
                           tr("For sbatch, as your cluster's guide gives them"))) {
    setFocusProxy(name_);
    nodes_->setSpecialValueText({});
    nodes_->setMinimum(1);

    auto* heading = new QFormLayout;
    heading->addRow(name_->accessibleName(), name_);
    auto* sides = new QHBoxLayout;
    sides->setSpacing(24);
    sides->addLayout(switched_fields(has_server_, {host_, port_, program_, folder_, ssh_config_}), 1);
    sides->addLayout(
        switched_fields(has_slurm_, {partition_, account_, minutes_, nodes_, cpus_, memory_, options_, has_gpus_}), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addLayout(heading);
    column->addLayout(sides, 1);
}

JobPlace PlaceForm::place() const {
    JobPlace place{.name = typed_into(name_)};
    if (has_server_->isChecked()) {
        place.server = Server{.host = typed_into(host_),
                              .port = port_->value(),
                              .program = typed_into(program_),
                              .folder = typed_into(folder_),
                              .ssh_config = typed_into(ssh_config_)};
    }
    if (has_slurm_->isChecked()) {
        place.slurm = SlurmSettings{.partition = typed_into(partition_),
                                    .account = typed_into(account_),
                                    .minutes = minutes_->value(),
                                    .nodes = nodes_->value(),
                                    .cpus_per_rank = cpus_->value(),
                                    .memory_gb = memory_->value(),
                                    .has_gpus = has_gpus_->isChecked()};
        // Each starts with a dash, so a value may hold spaces.
        for (const QString& option :
             options_->text().trimmed().split(QRegularExpression("\\s+(?=-)"), Qt::SkipEmptyParts)) {
            place.slurm->options.push_back(option.toStdString());
        }
    }
    return place;
}

void PlaceForm::show_place(const JobPlace& place) {
    name_->setText(to_qt(place.name));

    const Server server = place.server.value_or(Server());
    has_server_->setChecked(place.server.has_value());
    host_->setText(to_qt(server.host));
    port_->setValue(static_cast<int>(server.port));
    program_->setText(to_qt(server.program));
    folder_->setText(to_qt(server.folder));
    ssh_config_->setText(to_qt(server.ssh_config));

    const SlurmSettings slurm = place.slurm.value_or(SlurmSettings());
    has_slurm_->setChecked(place.slurm.has_value());
    partition_->setText(to_qt(slurm.partition));
    account_->setText(to_qt(slurm.account));
    minutes_->setValue(static_cast<int>(slurm.minutes));
    nodes_->setValue(static_cast<int>(slurm.nodes));
    cpus_->setValue(static_cast<int>(slurm.cpus_per_rank));
    memory_->setValue(static_cast<int>(slurm.memory_gb));
    has_gpus_->setChecked(slurm.has_gpus);
    QStringList options;
    for (const std::string& option : slurm.options) {
        options.append(to_qt(option));
    }
    options_->setText(options.join(' '));
}

} // namespace verbena
