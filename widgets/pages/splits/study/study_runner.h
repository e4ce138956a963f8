// Runs a study of splits in the background, and keeps it for as long as it is about what the user has chosen.
#pragma once

#include "actions/splitting/split_study.h"
#include "document/document.h"

#include <QPointer>

namespace verbena {

/// What a study is of.
struct StudyTopic {
    std::string model;
    /// All entries, if not set.
    std::optional<Subset> subset;
    std::string language;
    std::string prompt_name;

    bool operator==(const StudyTopic&) const = default;
};

/// The usual limits, and the document's.
std::vector<std::size_t> limits_to_study(const Document& document);

class StudyRunner : public QObject {
    Q_OBJECT

public:
    StudyRunner(Document& document, QObject* parent);
    ~StudyRunner() override;
    Q_DISABLE_COPY_MOVE(StudyRunner)

    /// The status bar shows it, with Cancel.
    void start(const StudyTopic& topic);
    bool is_running() const { return !task_.isNull(); }

    /// Null unless the last study was of that.
    std::shared_ptr<const SplitStudy> study_of(const StudyTopic& topic) const;
    /// Whether some of its entries have been edited since.
    bool is_behind() const;

Q_SIGNALS:
    void progressed(const QString& progress);
    /// It started or ended.
    void changed();

private:
    Document* document_;
    QPointer<Task> task_;
    StudyTopic topic_;
    std::shared_ptr<const SplitStudy> study_;
};

} // namespace verbena
