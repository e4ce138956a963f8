#include "base/catalogue.h"
#include "base/json.h"
#include "base/message.h"
#include "support/support.h"

namespace verbena {
namespace {

class Welsh final : public Catalogue {
public:
    std::optional<std::string> find(const std::string& pattern, std::optional<std::int64_t> count) const override {
        if (pattern == "%1 dogs") {
            return count == 2 ? "%1 gi" : "%1 ci";
        }
        return pattern == "%2 has %1." ? std::optional("%1 sydd gan %2.") : std::nullopt;
    }
};

Message dogs(int count) {
    return Message(plural("%1 dogs").or_one("%1 dog"), count);
}

} // namespace

TEST(Message, FillsItsArgumentsInAnyOrder) {
    const Message message(phrase("%2 has %1 lines."), 3, fs::path("a b.txt"));
    EXPECT_EQ(message.text(), "a b.txt has 3 lines.");
}

TEST(Message, FollowsItsCount) {
    EXPECT_EQ(dogs(0).text(), "0 dogs");
    EXPECT_EQ(dogs(1).text(), "1 dog");
}

TEST(Message, TranslatesTheMessagesInsideItButNoUsersText) {
    EXPECT_EQ(Message(phrase("%2 has %1."), dogs(2), "%1 dogs").text_in(Welsh()), "2 gi sydd gan %1 dogs.");
    EXPECT_EQ(Message(phrase("No %1."), dogs(3)).text_in(Welsh()), "No 3 ci.");
}

TEST(Message, LeavesPlaceholdersInUsersTextAlone) {
    EXPECT_EQ(Message(phrase("%1 and %2: 100%"), "%2", "%1").text(), "%2 and %1: 100%");
}

TEST(Message, SurvivesJson) {
    const Message message(phrase("No %1, and %2."), "dŵr", dogs(1));
    EXPECT_EQ(Json(message).get<Message>(), message);
}

} // namespace verbena
