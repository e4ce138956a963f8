#include "nn/parameters.h"

#include <ATen/ops/cat.h>

namespace verbena {

Linear Parameters::as_linear(const Tensor& matrix) const {
    return purpose_ == Purpose::inference && backend_.is_cpu() ? Linear::packed(matrix) : Linear(matrix);
}

Tensor Parameters::take(const std::vector<std::string>& names, at::ScalarType type) {
    std::vector<Tensor> pieces;
    for (const std::string& name : names) {
        pieces.push_back(untaken_.at(name).to(device_of(backend_)));
        untaken_.erase(name);
    }
    const Tensor master = pieces.size() == 1 ? pieces.front() : at::cat(pieces);
    Tensor value = master.to(type).detach();
    if (purpose_ == Purpose::training) {
        value.set_requires_grad(true);
        trained_.push_back({.names = names, .value = value, .master = master});
    }
    return value;
}

Weights unstack(const std::vector<Parameter>& parameters, const std::function<Tensor(const Parameter&)>& tensor_of) {
    Weights weights;
    for (const Parameter& parameter : parameters) {
        const std::vector<Tensor> pieces = tensor_of(parameter).chunk(std::ssize(parameter.names));
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            weights[parameter.names[index]] = pieces[index];
        }
    }
    return weights;
}

} // namespace verbena
