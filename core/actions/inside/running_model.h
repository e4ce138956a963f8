// A model with its worker: turns a question into the worker's order, and what it writes into a reply.
#pragma once

#include "actions/inside/model_session.h"
#include "actions/modelling/writing_model.h"
#include "serving/served_model.h"

namespace verbena {

/// For one thread at a time.
class RunningModel {
public:
    /// Does not wait for the worker to load it.
    RunningModel(const std::string& name, const Hardware& hardware, const Monitor& monitor);

    bool is_lost() const { return worker_.is_lost(); }

    ModelHabits await_habits(const Monitor& monitor, const ServedModel::Check& check);
    /// `request` is the question as `generate` would take it.
    Reply answer(const Question& question, const GenerateRequest& request, const Monitor& monitor,
                 const ServedModel::Check& check, const WordListener& on_words);

private:
    WritingModel model_;
    ServedModel worker_;
};

} // namespace verbena
