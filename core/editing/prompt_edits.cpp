#include "editing/prompt_edits.h"

namespace verbena {

ChangeSet put_prompt(std::string name, std::string text, Phrase title) {
    return {.title = Message(title),
            .changes = {PutWriting{.kind = ItemKind::prompt, .name = std::move(name), .text = std::move(text)}}};
}

ChangeSet rename_prompt(std::string old_name, std::string name, std::string text) {
    ChangeSet renaming = put_prompt(std::move(name), std::move(text), phrase("Rename prompt"));
    renaming.changes.emplace_back(PutWriting{.kind = ItemKind::prompt, .name = std::move(old_name)});
    return renaming;
}

ChangeSet remove_prompt(std::string name) {
    return {.title = Message(phrase("Delete prompt")),
            .changes = {PutWriting{.kind = ItemKind::prompt, .name = std::move(name)}}};
}

} // namespace verbena
