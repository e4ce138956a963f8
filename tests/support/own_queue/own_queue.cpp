// Linked into every test program that starts jobs. Each test has a queue and places of its own, so it neither waits for
// the user's jobs or another test's, nor tells the user's desktop of its own.
#include "support/support.h"

#include <memory>

namespace verbena {
namespace {

class OwnQueue : public testing::EmptyTestEventListener {
public:
    void OnTestStart(const testing::TestInfo& /*test*/) override { home_ = std::make_unique<Home>(); }
    void OnTestEnd(const testing::TestInfo& /*test*/) override { home_.reset(); }

private:
    struct Home {
        TemporaryFolder folder;
        ScopedVariable state{"XDG_STATE_HOME", folder / "state"};
        ScopedVariable config{"XDG_CONFIG_HOME", folder / "config"};
        ScopedVariable desktop{"DBUS_SESSION_BUS_ADDRESS", std::nullopt};
        ScopedVariable scheduler{"SLURM_JOB_ID", std::nullopt};
    };

    std::unique_ptr<Home> home_;
};

[[maybe_unused]] const bool is_listening = [] {
    testing::UnitTest::GetInstance()->listeners().Append(new OwnQueue);
    return true;
}();

} // namespace
} // namespace verbena
