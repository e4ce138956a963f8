#include "cli/inside/reply_json.h"

namespace verbena {
namespace {

JsonResult counted_from_one(std::optional<std::size_t> place) {
    return place ? JsonResult(*place + 1) : JsonResult();
}

JsonResult json_of_each(const auto& values, const auto& convert) {
    JsonResult list = JsonResult::array();
    for (const auto& value : values) {
        list.push_back(convert(value));
    }
    return list;
}

JsonResult json_of_source_token(const SourceToken& token) {
    return {{"token", token.piece.text}, {"id", token.piece.id}, {"triple", counted_from_one(token.triple)}};
}

JsonResult json_of_alternative(const Alternative& other) {
    return {{"token", other.piece.text}, {"id", other.piece.id}, {"probability", other.probability}};
}

JsonResult json_of_written_token(const WrittenToken& token) {
    JsonResult json = json_of_alternative({.piece = token.piece, .probability = token.probability});
    json["forced"] = token.is_forced;
    json["alternatives"] = json_of_each(token.alternatives, json_of_alternative);
    json["attention"] = token.attention;
    return json;
}

JsonResult json_of_search_node(const SearchNode& node) {
    return {{"parent", counted_from_one(node.parent)}, {"token", node.piece.text}, {"id", node.piece.id},
            {"log_probability", node.log_probability}, {"score", node.score},      {"fate", name_of(node.fate)},
            {"leads_to_winner", node.leads_to_winner}};
}

JsonResult json_of_attending_word(const AttendingWord& word) {
    return {{"word", word.text},
            {"probability", word.probability},
            {"to_source", word.to_source},
            {"to_triples", word.to_triples},
            {"to_template", word.to_template}};
}

} // namespace

JsonResult json_of_reply(const Reply& reply, std::optional<std::size_t> layer) {
    JsonResult json{{"text", reply.text},
                    {"reached_limit", reply.reached_limit},
                    {"prompt", reply.prompt},
                    {"language", reply.language},
                    {"beams", reply.decoding.beams},
                    {"repetition_penalty", reply.decoding.repetition_penalty},
                    {"seconds", reply.seconds}};
    if (const std::optional<Insight>& insight = reply.insight) {
        json["source"] = json_of_each(insight->source, json_of_source_token);
        json["tokens"] = json_of_each(insight->tokens, json_of_written_token);
        json["words"] = json_of_each(attention_by_word(*insight, layer), json_of_attending_word);
        json["steps"] = json_of_each(insight->steps,
                                     [](const SearchStep& step) { return json_of_each(step, json_of_search_node); });
    }
    return json;
}

} // namespace verbena
