// Lineages and the cards of batches as JSON, alike in a project and in a batch's file.
#pragma once

#include "teams/batch.h"

#include <nlohmann/json_fwd.hpp>

namespace verbena {

/// 16 hexadecimal digits, since many readers of JSON would round such a number.
std::string to_hex(std::uint64_t number);
std::uint64_t hex_in(const nlohmann::json& json);

nlohmann::json lineage_as_json(const Lineage& lineage);
nlohmann::json card_as_json(const BatchCard& card);

/// For a damaged record, these and `hex_in` throw a `std::exception`.
Lineage lineage_in(const nlohmann::json& json);
BatchCard card_in(const nlohmann::json& json);

} // namespace verbena
