// The real window, and a walk through it that has each place audited.
#pragma once

#include "walking/walk.h"

#include <map>

namespace verbena {

class AuditedWalk : public Walk {
public:
    using Audit = std::function<QStringList(QWidget& window)>;

    /// Shows the window on `project`.
    AuditedWalk(MainWindow& window, const fs::path& project, std::vector<Audit> audits);

    /// Those that the menus open, and those for importing.
    void through_dialogs();

    const QStringList& places() const { return places_; }
    /// A line for each, with the first place where it was found.
    std::string faults() const;

protected:
    void look_at(const QString& place, QWidget& shown) override;

private:
    std::vector<Audit> audits_;
    QStringList places_;
    std::map<QString, QString> faults_;
};

} // namespace verbena
