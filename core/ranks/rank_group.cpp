#include "ranks/rank_group.h"

#include "base/platform.h"
#include "kernels/cuda_module.h"
#include "platform/processes.h"

#include <torch/csrc/distributed/c10d/FileStore.hpp>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>

#include <chrono>
#include <cstdlib>
#include <map>

namespace verbena {
namespace {

/// All ranks are known to be there by then.
constexpr std::chrono::minutes patience_to_connect(2);
/// The others wait while the first rank measures the dev set. A rank that dies is noticed at once all the same.
constexpr std::chrono::hours patience_to_sum(6);

c10::intrusive_ptr<c10d::Backend> connect_gloo(const c10::intrusive_ptr<c10d::Store>& store, Rank rank,
                                               bool spans_machines) {
    using Gloo = c10d::ProcessGroupGloo;
    const auto options = spans_machines ? Gloo::Options::create_default(patience_to_connect)
                                        : Gloo::Options::create(patience_to_connect);
    if (!spans_machines) {
        options->devices.push_back(Gloo::createDeviceForHostname("127.0.0.1"));
    }
    return c10::make_intrusive<Gloo>(store, rank.number, rank.count, options);
}

/// Each call has its cost, and Gloo copies a call's tensors into one. So they go by type, in bundles of bounded size.
std::vector<std::vector<at::Tensor>> in_bundles(std::span<const at::Tensor> tensors) {
    constexpr std::size_t full_bundle = std::size_t{32} << 20U;
    std::vector<std::vector<at::Tensor>> bundles;
    std::map<at::ScalarType, std::pair<std::vector<at::Tensor>, std::size_t>> open;
    for (const at::Tensor& tensor : tensors) {
        auto& [bundle, bytes] = open[tensor.scalar_type()];
        bundle.push_back(tensor);
        bytes += tensor.nbytes();
        if (bytes >= full_bundle) {
            bundles.push_back(std::move(bundle));
            open.erase(tensor.scalar_type());
        }
    }
    for (auto& [type, rest] : open) {
        bundles.push_back(std::move(rest.first));
    }
    return bundles;
}

auto while_connected(const auto& work) {
    try {
        return work();
    } catch (const std::exception& exception) {
        throw RanksDisconnected(exception.what());
    }
}

} // namespace

struct RankGroup::Backends {
    c10::intrusive_ptr<c10d::Store> store;
    c10::intrusive_ptr<c10d::Backend> gloo;
    /// Connected when a GPU first needs it.
    c10::intrusive_ptr<c10d::Backend> nccl;
};

RankGroup::RankGroup(Rank rank, const fs::path& store, bool spans_machines)
    : rank_(rank), backends_(std::make_unique<Backends>()) {
    if (constexpr const char* interface = "NCCL_SOCKET_IFNAME"; !spans_machines && !environment(interface)) {
        set_environment(interface, "lo");
    }
    // A TCPStore would listen on every interface.
    backends_->store = c10::make_intrusive<c10d::FileStore>(store, rank.count);
    backends_->store->setTimeout(patience_to_connect);
    backends_->gloo = while_connected([&] { return connect_gloo(backends_->store, rank, spans_machines); });
}

RankGroup::~RankGroup() {
    // After a failure, NCCL would wait for ranks that never answer.
    if (backends_->nccl) {
        std::uncaught_exceptions() > 0 ? backends_->nccl->abort() : backends_->nccl->shutdown();
    }
}

void RankGroup::sum(std::span<double> values) const {
    const at::Tensor tensor = at::from_blob(values.data(), {std::ssize(values)}, at::kDouble);
    sum(std::span(&tensor, 1));
}

void RankGroup::sum(std::span<const at::Tensor> tensors) const {
    const bool is_on_cpu = tensors.front().is_cpu();
    if (!is_on_cpu && !backends_->nccl) {
        const auto store = c10::make_intrusive<c10d::PrefixStore>("nccl", backends_->store);
        backends_->nccl = cuda_module().connect_nccl(store, rank_.number, rank_.count);
    }
    c10d::Backend& backend = is_on_cpu ? *backends_->gloo : *backends_->nccl;
    c10d::AllreduceCoalescedOptions options;
    options.timeout = patience_to_sum;
    while_connected([&] {
        for (std::vector<at::Tensor>& bundle : in_bundles(tensors)) {
            // For NCCL, this only makes the GPU's stream wait.
            backend.allreduce_coalesced(bundle, options)->wait();
        }
    });
}

} // namespace verbena
