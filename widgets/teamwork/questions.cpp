#include "teamwork/questions.h"

#include "document/qt_text.h"

#include <QObject>

namespace verbena {
namespace {

ShownVersion titled_version(const Project& project, const SharedKey& key, const Version& version, const QString& name) {
    const Message verdict = describe_verdict(version);
    return {.title = verdict.empty() ? name : name + " · " + to_qt(verdict),
            .words = shared_words(project, key, version)};
}

ShownQuestion question_from(const Project& project, const SharedKey& key, const Version& before) {
    const ShownVersion first = before.words.empty() ? ShownVersion{.title = QObject::tr("Not there before")}
                                                    : titled_version(project, key, before, QObject::tr("Before"));
    return {.key = key, .title = to_qt(describe_shared(project, key)), .versions = {first}};
}

} // namespace

ShownQuestion shown_conflict(const Project& project, const Conflict& conflict) {
    ShownQuestion question = question_from(project, conflict.key, conflict.base);
    for (std::size_t side = 0; side < conflict.sides.size(); ++side) {
        const Commit& commit = conflict.sides[side];
        question.people.append(to_qt(commit.hand.author));
        ShownVersion& shown = question.versions.emplace_back(
            titled_version(project, conflict.key, commit.version, question.people.back()));
        shown.decision = choose_side(conflict, side);
        shown.verb = QObject::tr("Take side &%1").arg(side + 1);
    }
    return question;
}

ShownQuestion shown_edit(const Project& project, const IncomingEdit& edit) {
    ShownQuestion question = question_from(project, edit.key, edit.before);
    question.people.append(to_qt(edit.author));
    ShownVersion& before = question.versions.front();
    before.decision = reject_edit(edit);
    before.kind = DecisionKind::reject;
    before.verb = QObject::tr("&Reject the edit");
    ShownVersion& after =
        question.versions.emplace_back(titled_version(project, edit.key, edit.after, question.people[0]));
    after.decision = accept_edit(edit);
    after.kind = DecisionKind::accept;
    after.verb = QObject::tr("&Accept the edit");
    return question;
}

} // namespace verbena
