#include "jobs/events.h"

#include <gmock/gmock.h>

#include <cmath>
#include <limits>

namespace verbena {
namespace {

TEST(Events, KeepTheirStoredForm) {
    const std::vector<std::string> lines{
        R"({"device":"CPU","event":"started","parameters":7,"precision":"bf16","resumed_from_step":2,"trained_parameters":3})",
        R"({"event":"notice","message":{"arguments":["ŵ\n"],"pattern":"Lost %1"}})",
        R"({"event":"trained","learning_rate":0.001,"loss":2.5,"peak_memory":9,"seconds":3.0,"seconds_left":4.0,"step":5,"tokens_per_second":6.0,"total_steps":7})",
        R"({"dev_loss":null,"dev_score":41.5,"event":"checkpointed","is_interim":true,"is_saved":true,"sample_outputs":["Ie"],"step":5})",
        R"({"done":1,"event":"generated","seconds_left":0.5,"total":2})",
        R"({"event":"finished","last_loss":0.25,"samples":80,"seconds":2.0,"steps":5,"tokens_per_second":9.0,"was_stopped":true})",
        R"({"event":"failed","message":{"arguments":[],"pattern":"No."}})"};
    for (std::size_t kind = 0; kind < lines.size(); ++kind) {
        const Event event = parse_event(lines[kind]).value();
        EXPECT_EQ(event.index(), kind);
        EXPECT_EQ(to_line(event), lines[kind]);
    }
}

TEST(Events, OpenWithoutTheFieldsThatCameLater) {
    const auto read = std::get<Checkpointed>(
        parse_event(R"({"dev_loss":null,"dev_score":41.5,"event":"checkpointed","is_saved":true,"step":5})").value());
    EXPECT_EQ(read.dev_score, 41.5);
    EXPECT_FALSE(read.is_interim);
    EXPECT_THAT(read.sample_outputs, testing::IsEmpty());
}

TEST(Events, SurviveNumbersThatAreNotFinite) {
    const Trained written{.step = 3, .loss = std::nan(""), .seconds_left = std::numeric_limits<double>::infinity()};
    const auto read = std::get<Trained>(parse_event(to_line(written)).value());
    EXPECT_EQ(read.step, 3);
    EXPECT_TRUE(std::isnan(read.loss));
    EXPECT_TRUE(std::isnan(read.seconds_left));
}

TEST(Events, SurviveBytesThatAreNotText) {
    const Event event = parse_event(to_line(Failed{Message(phrase("Cannot read %1."), "caf\xE9")})).value();
    EXPECT_EQ(std::get<Failed>(event).message.text(), "Cannot read caf\uFFFD.");
}

TEST(Events, PassOverWhatTheyDoNotKnow) {
    EXPECT_FALSE(parse_event(R"({"event":"scored","bleu":40})"));
    EXPECT_FALSE(parse_event(R"({"event":"trained","st)"));
    EXPECT_FALSE(parse_event("[]"));
    EXPECT_EQ(std::get<Trained>(parse_event(R"({"event":"trained","step":4,"rank":1})").value()).step, 4);
}

} // namespace
} // namespace verbena
