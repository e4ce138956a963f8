// What the Correct page knows of a whole layer: its queue, memory, glossary and checks, kept up with the project.
#pragma once

#include "correcting/inspector.h"
#include "correcting/memory.h"
#include "correcting/worklist.h"
#include "document/document.h"

#include <QPointer>

namespace verbena {

class Desk : public QObject {
    Q_OBJECT

public:
    Desk(Document& document, QObject* parent);
    ~Desk() override;
    Q_DISABLE_COPY_MOVE(Desk)

    Document& document() const { return *document_; }

    /// Work in the background waits until the page is showing.
    void set_showing(bool is_showing);
    bool is_ranking() const { return !ranking_.isNull(); }

    /// Those of the document's language that can be corrected. Empty if there is none; then `scope` means nothing.
    const std::vector<std::string>& layers() const { return layers_; }
    const DeskScope& scope() const { return scope_; }
    /// Also turns the document to its language.
    void set_scope(const DeskScope& scope);

    const Worklist& worklist() const { return worklist_; }
    const TranslationMemory& memory() const { return memory_; }
    const Glossary& glossary() const { return glossary_; }
    /// Nothing until the checks are ready.
    const std::optional<Inspector>& inspector() const { return inspector_; }
    const std::optional<SpellChecker>& spelling() const { return spelling_; }

Q_SIGNALS:
    /// The scope, the layers or the worklist are others.
    void ranked();
    void states_changed(const std::vector<std::size_t>& places);
    /// The memory has been built, or the glossary edited.
    void aids_changed();
    void checks_changed();

private:
    struct Ranked {
        Reviews reviews;
        Worklist worklist;
    };

    void follow_language();
    void follow_project(const Difference& difference);
    /// False if the texts must be ranked again.
    bool follow_texts(const Difference& difference);
    void follow_checker();
    void list_layers();
    void rank();
    void take_ranking(Ranked ranking);
    void build_memory();
    void teach_memory(EntryId id);
    void load_spelling();

    Document* document_;
    bool is_showing_ = false;
    bool was_shown_ = false;
    bool is_outdated_ = true;
    std::vector<std::string> layers_;
    DeskScope scope_;
    Reviews reviews_;
    Worklist worklist_;
    TranslationMemory memory_;
    Glossary glossary_;
    std::optional<Inspector> inspector_;
    std::optional<SpellChecker> spelling_;
    std::string spelling_language_;
    /// Each with the changes that it has not seen.
    QPointer<Task> ranking_;
    std::vector<Difference> unranked_;
    QPointer<Task> memorising_;
    std::vector<EntryId> unmemorised_;
};

} // namespace verbena
