# Everything that needs no Qt. Each line is a folder, and USES gives the arrows between them.

set(json nlohmann_json::nlohmann_json)
set(toml tomlplusplus::tomlplusplus)

verbena_module(base EXPOSES fmt::fmt ${json} Threads::Threads LINKS PkgConfig::Nettle verbena_resources)
verbena_module(text USES base EXPOSES ICU::uc ICU::i18n)
verbena_module(corpus USES text LINKS pugixml::pugixml PkgConfig::Zstd)
verbena_module(inputs USES text LINKS pugixml::pugixml PkgConfig::Zip ${CSV_LIBRARY})
verbena_module(readers USES corpus inputs)
verbena_module(writers USES corpus LINKS pugixml::pugixml PkgConfig::XlsxWriter)
verbena_module(prompts USES corpus LINKS ${toml})
verbena_module(facts/language USES text LINKS ${toml})
verbena_module(facts USES facts/language prompts)
verbena_module(quality USES corpus)
verbena_module(checks USES facts quality LINKS ${CMAKE_DL_LIBS})
verbena_module(project USES corpus LINKS SQLiteCpp)
verbena_module(notes USES project)
verbena_module(ratings USES project)
verbena_module(editing USES notes ratings)
verbena_module(review USES editing)
verbena_module(checking USES editing facts)
verbena_module(browse USES checking quality LINKS PkgConfig::PCRE2)
verbena_module(glossary USES browse)
verbena_module(metrics/meteor USES inputs LINKS ${STEMMER_LIBRARY} ZLIB::ZLIB)
verbena_module(metrics USES metrics/meteor)
verbena_module(analysis USES metrics prompts LINKS ${toml})
verbena_module(reports USES analysis inputs writers)
verbena_module(jobs USES metrics)
verbena_module(recipes USES jobs prompts quality LINKS ${toml})
verbena_module(tokenizers USES text LINKS PkgConfig::SentencePiece PkgConfig::Nettle)
verbena_module(models USES text LINKS ${CMAKE_DL_LIBS})
verbena_module(queue USES jobs)
verbena_module(queue/keeping USES queue models)

verbena_module(actions/corpora USES readers writers browse jobs)
verbena_module(actions/prompting USES actions/corpora prompts tokenizers)
verbena_module(actions/modelling USES actions/prompting queue models recipes)
verbena_module(actions/scoring USES actions/modelling metrics)
verbena_module(actions/translating USES actions/modelling quality)
verbena_module(actions/rating USES actions/corpora reports review)
verbena_module(actions/comparing USES actions/scoring actions/rating)
verbena_module(actions/recipes USES actions/translating actions/scoring reports)
verbena_module(actions/library USES actions/modelling)
verbena_module(actions/jobs USES queue/keeping)
verbena_module(actions USES actions/jobs actions/library actions/recipes actions/comparing actions/translating)

# What the worker shares with the estimates of its work.
verbena_module(search USES tokenizers)
verbena_module(starting USES jobs models tokenizers)

# Only the worker links these.
verbena_module(kernels USES models EXPOSES LibTorch::cpu LINKS mimalloc -fopenmp ${CMAKE_DL_LIBS})
verbena_module(nn USES kernels)
verbena_module(ranks USES kernels LINKS LibTorch::c10d)
verbena_module(engine USES nn ranks search)
verbena_module(pipeline USES engine starting jobs metrics)

target_compile_definitions(verbena_base PRIVATE VERBENA_VERSION="${PROJECT_VERSION}")
target_compile_definitions(verbena_browse PRIVATE PCRE2_CODE_UNIT_WIDTH=8)
# Only their headers: these libraries are loaded when they are needed.
target_include_directories(verbena_checks SYSTEM PRIVATE ${ENCHANT_INCLUDE_DIR})
target_include_directories(verbena_models SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
# LibTorch holds Gloo, but not its headers, which come from the system. Their library is not needed.
target_compile_definitions(verbena_ranks PRIVATE USE_C10D_GLOO)
target_include_directories(verbena_ranks SYSTEM PRIVATE ${GLOO_INCLUDE_DIR})
# LibTorch's parallel loops are OpenMP pragmas in its headers. Loops with a comparison or a root vectorise only if those
# need not trap or set errno. Wide vectors are only passed to functions that are inlined, so their ABI does not matter.
target_compile_options(verbena_kernels PRIVATE -fopenmp -fno-trapping-math -fno-math-errno -Wno-psabi)
