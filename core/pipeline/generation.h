#pragma once

#include "engine/generator.h"
#include "pipeline/workplace.h"

namespace verbena {

SearchSettings search_settings_for(const DecodingSettings& decoding, const Tokenizer& tokenizer);

/// Of `job`, only the decoding and the languages count.
std::vector<GeneratedText> generate_texts(const Generator& generator, const Tokenizer& tokenizer,
                                          std::span<const Sample> inputs, const GenerationJob& job,
                                          const Monitor& monitor);

/// Writes a text for each of the run's inputs. A stopped job writes none.
Finished perform(const GenerationJob& job, const Workplace& workplace);

} // namespace verbena
