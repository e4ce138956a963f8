#include "models/pickle.h"

#include "base/error.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace verbena {
namespace {

/// Bounds time and memory. A tensor takes about 35, and the largest models have a few thousand tensors.
constexpr std::size_t most_pickle_operations = 1'000'000;

/// Those of protocols 2 to 5 that plain data needs, named as in Python's `pickletools`.
enum class Opcode : std::uint8_t {
    mark = '(',
    empty_tuple = ')',
    stop = '.',
    binfloat = 'G',
    binint = 'J',
    binint1 = 'K',
    binint2 = 'M',
    none = 'N',
    binpersid = 'Q',
    reduce = 'R',
    short_binstring = 'U',
    binunicode = 'X',
    empty_list = ']',
    append = 'a',
    build = 'b',
    global = 'c',
    appends = 'e',
    binget = 'h',
    long_binget = 'j',
    binput = 'q',
    long_binput = 'r',
    setitem = 's',
    tuple = 't',
    setitems = 'u',
    empty_dict = '}',
    proto = 0x80,
    tuple1 = 0x85,
    tuple2 = 0x86,
    tuple3 = 0x87,
    newtrue = 0x88,
    newfalse = 0x89,
    long1 = 0x8a,
    short_binunicode = 0x8c,
    stack_global = 0x93,
    memoize = 0x94,
    frame = 0x95,
};

/// A number in two's complement. One that is too large is kept as its bytes.
PickleValue long_number(std::string_view bytes) {
    std::int64_t number = !bytes.empty() && static_cast<signed char>(bytes.back()) < 0 ? -1 : 0;
    if (bytes.size() > sizeof number) {
        return {.text = bytes};
    }
    std::memcpy(&number, bytes.data(), bytes.size());
    return {.kind = PickleValue::Kind::number, .number = number};
}

/// Short and harmless enough for a message.
std::string printable_name(std::string_view name) {
    std::string printable(name.substr(0, 200));
    std::ranges::replace_if(printable, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return printable;
}

/// The stack machine that a pickle is written for.
class Unpickler {
public:
    Unpickler(std::deque<PickleValue>& values, std::span<const std::string_view> allowed_names, fs::path file)
        : values_(&values), allowed_names_(allowed_names), file_(std::move(file)) {}

    const PickleValue* run(ByteReader& bytes) {
        for (std::size_t done = 0; done < most_pickle_operations; ++done) {
            const auto opcode = static_cast<Opcode>(bytes.number<std::uint8_t>());
            if (opcode == Opcode::stop) {
                return pop();
            }
            perform(opcode, bytes);
        }
        throw MalformedBytes();
    }

private:
    using Kind = PickleValue::Kind;
    using Items = std::vector<const PickleValue*>;

    void perform(Opcode opcode, ByteReader& bytes) {
        switch (opcode) {
            using enum Opcode;
        case proto:
            bytes.take(1);
            break;
        case frame:
            bytes.take(8);
            break;
        case mark:
            marks_.push_back(stack_.size());
            break;

        case none:
        case newtrue:
        case newfalse:
            push({});
            break;
        case binfloat:
            push({.text = bytes.take(8)});
            break;
        case binint:
            push_number(bytes.number<std::int32_t>());
            break;
        case binint1:
            push_number(bytes.number<std::uint8_t>());
            break;
        case binint2:
            push_number(bytes.number<std::uint16_t>());
            break;
        case long1:
            push(long_number(bytes.counted<std::uint8_t>()));
            break;
        case binunicode:
            push({.kind = Kind::text, .text = bytes.counted<std::uint32_t>()});
            break;
        case short_binstring:
        case short_binunicode:
            push({.kind = Kind::text, .text = bytes.counted<std::uint8_t>()});
            break;

        case empty_dict:
        case empty_list:
        case empty_tuple:
            push_sequence({});
            break;
        case tuple1:
            push_sequence(pop(1));
            break;
        case tuple2:
            push_sequence(pop(2));
            break;
        case tuple3:
            push_sequence(pop(3));
            break;
        case tuple:
            push_sequence(pop_to_mark());
            break;
        case append:
            extend_top(pop(1));
            break;
        case setitem:
            extend_top(pop(2));
            break;
        case appends:
        case setitems:
            extend_top(pop_to_mark());
            break;

        case binput:
            memo_[bytes.number<std::uint8_t>()] = top();
            break;
        case long_binput:
            memo_[bytes.number<std::uint32_t>()] = top();
            break;
        case memoize:
            memo_.emplace(memo_.size(), top());
            break;
        case binget:
            recall(bytes.number<std::uint8_t>());
            break;
        case long_binget:
            recall(bytes.number<std::uint32_t>());
            break;

        case global:
            push_name_in(bytes);
            break;
        case stack_global:
            push_name_on_stack();
            break;
        case reduce:
            push_call();
            break;
        case binpersid:
            push({.kind = Kind::reference, .operand = pop()});
            break;
        // An object's attributes, such as a state dict's `_metadata`.
        case build:
            pop();
            break;
        default:
            throw MalformedBytes();
        }
    }

    PickleValue* top() const {
        require_well_formed(!stack_.empty());
        return stack_.back();
    }

    const PickleValue* pop() { return pop(1).front(); }

    Items pop(std::size_t count) {
        require_well_formed(count <= stack_.size());
        Items items(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        stack_.resize(stack_.size() - count);
        return items;
    }

    Items pop_to_mark() {
        require_well_formed(!marks_.empty() && marks_.back() <= stack_.size());
        const std::size_t count = stack_.size() - marks_.back();
        marks_.pop_back();
        return pop(count);
    }

    void push(PickleValue value) { stack_.push_back(&values_->emplace_back(std::move(value))); }
    void push_number(std::int64_t number) { push({.kind = Kind::number, .number = number}); }
    void push_sequence(Items items) { push({.kind = Kind::sequence, .items = std::move(items)}); }
    void extend_top(const Items& items) { std::ranges::copy(items, std::back_inserter(top()->items)); }

    void recall(std::size_t key) {
        const auto found = memo_.find(key);
        require_well_formed(found != memo_.end());
        stack_.push_back(found->second);
    }

    void push_name_in(ByteReader& bytes) {
        const std::string_view module = bytes.line();
        push_name(module, bytes.line());
    }

    void push_name_on_stack() {
        const Items parts = pop(2);
        push_name(parts.front()->as_text(), parts.back()->as_text());
    }

    void push_name(std::string_view module, std::string_view member) {
        const std::string name = printable_name(module) + '.' + printable_name(member);
        const auto allowed = std::ranges::find(allowed_names_, name);
        if (allowed == allowed_names_.end()) {
            throw Error(phrase("%1 calls for %2, which plain F32, BF16 or F16 weights never need; Verbena runs "
                               "nothing from a file, so get this model as safetensors."),
                        file_, name);
        }
        push({.kind = Kind::name, .text = *allowed});
    }

    void push_call() {
        const Items parts = pop(2);
        require_well_formed(parts.front()->kind == Kind::name);
        push({.kind = Kind::call, .text = parts.front()->text, .operand = parts.back()});
    }

    std::deque<PickleValue>* values_;
    std::span<const std::string_view> allowed_names_;
    fs::path file_;
    std::vector<PickleValue*> stack_;
    std::vector<std::size_t> marks_;
    std::map<std::size_t, PickleValue*> memo_;
};

} // namespace

const PickleValue& PickleValue::item(std::size_t index) const {
    require_well_formed(index < items.size());
    return *items[index];
}

std::int64_t PickleValue::as_number() const {
    require_well_formed(kind == Kind::number);
    return number;
}

std::string_view PickleValue::as_text() const {
    require_well_formed(kind == Kind::text);
    return text;
}

Pickle::Pickle(ByteReader& bytes, std::span<const std::string_view> allowed_names, const fs::path& file)
    : root_(Unpickler(values_, allowed_names, file).run(bytes)) {}

} // namespace verbena
