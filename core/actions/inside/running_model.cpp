#include "actions/inside/running_model.h"

#include "actions/inside/size_caveat.h"
#include "actions/inside/source_tokens.h"
#include "actions/inside/spelling_out.h"
#include "text/unicode.h"

namespace verbena {
namespace {

LoadOrder load_order(const FoundModel& found, const Hardware& hardware) {
    return {.model_folder = found.folder,
            .adapter_folder = found.adapter,
            .device = hardware.device,
            .precision = hardware.precision};
}

Tokens tokens_of_opening(const Question& question, const Tokenizer& tokenizer) {
    if (const auto* tokens = std::get_if<Tokens>(&question.opening)) {
        return *tokens;
    }
    std::vector<Piece> pieces = tokenizer.pieces(trim(std::get<std::string>(question.opening)));
    pieces.pop_back();
    Tokens tokens;
    for (const Piece& piece : pieces) {
        if (piece.is_unknown) {
            throw Error(phrase("The model cannot write “%1”; begin the text with other words."), piece.text);
        }
        tokens.push_back(piece.id);
    }
    return tokens;
}

} // namespace

RunningModel::RunningModel(const std::string& name, const Hardware& hardware, const Monitor& monitor)
    : model_(name, monitor), worker_(load_order(find_model(name, ModelFiles::all, monitor), hardware)) {
    // While the worker is busy, so that the first question need not wait for it.
    model_.tokenizer();
}

ModelHabits RunningModel::await_habits(const Monitor& monitor, const ServedModel::Check& check) {
    worker_.await_ready(monitor, check);
    const TrainingJob& remembered = model_.remembered();
    return {.language = remembered.language,
            .prompt_name = remembered.prompt_name,
            .decoding = remembered.decoding,
            .size_caveat = size_caveat(model_.config())};
}

Reply RunningModel::answer(const Question& question, const GenerateRequest& request, const Monitor& monitor,
                           const ServedModel::Check& check, const WordListener& on_words) {
    Reply reply{.language = model_.language_for(request, monitor), .decoding = model_.decoding_for(request)};
    const auto* entry = std::get_if<Entry>(&question.input);
    SpannedPrompt prompt;
    if (entry != nullptr) {
        const NamedPrompt named = model_.prompt_for(request, reply.language, monitor);
        reply.prompt_name = named.name;
        prompt = question.part.empty()
                     ? render_with_spans(named.prompt, *entry, reply.language)
                     : SpannedPrompt{.text = named.prompt.render_part(*entry, reply.language, question.part)};
    } else {
        prompt.text = std::get<std::string>(question.input);
    }
    const Tokenizer& tokenizer = *model_.tokenizer();
    const WriteOrder order{.source = prompt.text,
                           .decoding = reply.decoding,
                           .opening = tokens_of_opening(question, tokenizer),
                           .looks_inside = question.looks_inside};
    worker_.await_ready(monitor, check);
    Written written = worker_.write(order, check, on_words);

    reply.text = std::move(written.text);
    reply.reached_limit = written.reached_limit;
    reply.runners_up = std::move(written.runners_up);
    reply.prompt = prompt.text;
    reply.seconds = written.seconds;
    if (question.looks_inside) {
        Insight insight{.source = locate_tokens(prompt, tokenizer),
                        .triple_count = entry != nullptr ? entry->triples.size() : 0,
                        .tokens = spell_tokens(std::move(written.tokens), order.opening.size(), tokenizer),
                        .tokenizer = model_.tokenizer()};
        insight.steps = spell_search(written.steps, insight.tokens, tokenizer);
        reply.insight = std::move(insight);
    }
    return reply;
}

} // namespace verbena
