// The settings of one place.
#pragma once

#include "queue/places.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace verbena {

class PlaceForm : public QWidget {
    Q_OBJECT

public:
    explicit PlaceForm(QWidget* parent = nullptr);

    /// It has not been checked.
    JobPlace place() const;
    void show_place(const JobPlace& place);

private:
    QLineEdit* name_;

    QCheckBox* has_server_;
    QLineEdit* host_;
    QSpinBox* port_;
    QLineEdit* program_;
    QLineEdit* folder_;
    QLineEdit* ssh_config_;

    QCheckBox* has_slurm_;
    QLineEdit* partition_;
    QLineEdit* account_;
    QSpinBox* minutes_;
    QSpinBox* nodes_;
    QSpinBox* cpus_;
    QSpinBox* memory_;
    QCheckBox* has_gpus_;
    QLineEdit* options_;
};

} // namespace verbena
