// What the tests of a model's inside share.
#pragma once

#include "actions/inside/model_session.h"
#include "support/support.h"

#include <sys/types.h>

#include <fstream>

namespace verbena {

inline Entry entry_of(std::initializer_list<std::string_view> rows) {
    Entry entry;
    for (const std::string_view row : rows) {
        entry.triples.push_back(parse_triple(row).value_or(Triple()));
    }
    return entry;
}

/// A real T5 with random weights.
inline std::string random_model() {
    return test_data("models/fred");
}

inline Question short_question() {
    return {.input = entry_of({"Alba | capital | Vela", "Vela | mayor | Ana"}), .language = "en", .max_new_tokens = 12};
}

/// Its search would outlast any test.
inline Question endless_question() {
    Question question = short_question();
    question.max_new_tokens = 60'000;
    question.opening = Tokens(60'000, 100);
    return question;
}

/// The living processes of a program that one parent, or any, has started.
inline std::vector<pid_t> children_named(const std::string& program, std::optional<pid_t> parent) {
    std::vector<pid_t> children;
    for (const fs::directory_entry& process : fs::directory_iterator("/proc")) {
        pid_t id = 0;
        std::string name;
        char state = 0;
        pid_t own_parent = 0;
        std::ifstream(process.path() / "stat") >> id >> name >> state >> own_parent;
        if (name == '(' + program + ')' && state != 'Z' && own_parent == parent.value_or(own_parent)) {
            children.push_back(id);
        }
    }
    return children;
}

inline std::vector<pid_t> workers_of(std::optional<pid_t> parent) {
    return children_named("verbena-worker", parent);
}

} // namespace verbena
