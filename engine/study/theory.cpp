#include "study/theory.hpp"

#include <algorithm>
#include <cmath>

namespace gpss::study {
namespace {

using ast::operandAt;
using Kind = ast::Expression::Kind;

/// Thrown at the first doubt.
struct Mismatch {};

void require(bool condition) {
  if (!condition) throw Mismatch{};
}

/// How far a customer has come. Time passes only from one stage to the next.
enum class Stage : std::uint8_t { Arrived, Serving, Served };

/// A queue's stretch of the route, or a table's if it records the time since arrival.
struct Stretch {
  Subject subject;
  std::string name;
  Stage from;
  std::optional<Stage> to;
};

class Matcher {
 public:
  Matcher(const ast::Model& model, const Overrides& overrides) : model_(model), constants_(model, overrides) {}

  Theory match() {
    require(!profile(model_.dialect).integers && model_.procedures.empty());
    checkScript();
    for (std::size_t at = 0; at < model_.blocks.size(); ++at) {
      const ast::Block& block = model_.blocks[at];
      if (block.kind != BlockKind::Generate) continue;
      // Any other GENERATE must be a timer, which touches nothing.
      if (leavesAtOnce(at + 1)) continue;
      const Duration gap = durationOf(block);
      require(gap.exponential && block.operands.size() == 1 && station_.arrivalRate == 0);
      station_.arrivalRate = 1 / gap.mean;
      follow(at + 1);
    }
    require(released_);
    if (gate_) station_.room = roomBehind(*gate_);
    const std::optional<SteadyState> state = solve(station_);
    require(state && std::isfinite(state->meanWait));
    return {*state, state->stable ? figuresOf(*state) : std::vector<Exact>{}};
  }

 private:
  /// Each definition must be the only one of its name, and hold for the whole run.
  void checkScript() const {
    using enum CommandKind;
    bool started = false;
    for (const ast::Statement& statement : model_.script) {
      const ast::Command& command = statement.command;
      require(statement.kind == ast::Statement::Kind::Command);
      require(command.kind != Integrate && command.kind != Conduct);
      started |= command.kind == Start;
      if (command.label.kind == Kind::Empty) continue;
      require(!started && &command == definitionOf(plainName(command.label)));
    }
  }

  [[nodiscard]] const ast::Command* definitionOf(const std::string& name) const {
    for (const ast::Statement& statement : model_.script) {
      if (plainName(statement.command.label) == name) return &statement.command;
    }
    return nullptr;
  }

  /// Refuses whatever could be a second way to write an entity that has another.
  [[nodiscard]] std::string entity(const ast::Expression& expression) const {
    const std::string name = plainName(expression);
    if (expression.kind == Kind::Number) {
      require(model_.dialect == Dialect::World && expression.number < 10000);
    } else {
      require(!name.empty() && !constants_.find(name, false));
    }
    return name;
  }

  [[nodiscard]] std::size_t destination(const ast::Expression& label) const {
    const auto block = std::ranges::find(model_.blocks, label.text, [](auto& each) { return each.label.text; });
    require(label.kind == Kind::Name && block != model_.blocks.end());
    return block - model_.blocks.begin();
  }

  /// Moves `at` past jumps and blocks that only keep records, and gives the block that it then points to.
  const ast::Block& significantBlock(std::size_t& at) {
    for (;; ++at) {
      require(at < model_.blocks.size() && ++steps_ < 1000);
      const ast::Block& block = model_.blocks[at];
      if (block.kind == BlockKind::Transfer) {
        require(operandAt(block.operands, 0).kind == Kind::Empty);
        at = destination(operandAt(block.operands, 1)) - 1;
      } else if (block.kind != BlockKind::Savevalue && block.kind != BlockKind::Msavevalue &&
                 block.kind != BlockKind::Assign && !(block.kind == BlockKind::Mark && !block.operands.empty())) {
        return block;
      }
    }
  }

  bool leavesAtOnce(std::size_t at) { return significantBlock(at).kind == BlockKind::Terminate; }

  [[nodiscard]] Duration durationOf(const ast::Block& block) const {
    const ast::Expression* formula = constants_.formulaOf(operandAt(block.operands, 0));
    const ast::Expression& a = formula ? *formula : operandAt(block.operands, 0);
    const ast::Expression& b = operandAt(block.operands, 1);
    Duration duration;
    if (a.kind == Kind::LibraryCall) {
      require(b.kind == Kind::Empty && constants_.valueOf(a.args[0]) >= 1);
      duration = durationOf(a);
    } else {
      const double mean = constants_.valueOf(a);
      const double spread = b.kind == Kind::Empty ? 0 : constants_.valueOf(b);
      require(spread >= 0 && spread <= mean);
      duration = {mean, spread * spread / 3};
    }
    require(duration.mean > 0 && std::isfinite(duration.mean + duration.variance));
    return duration;
  }

  /// Of a distribution that is never negative.
  [[nodiscard]] Duration durationOf(const ast::Expression& call) const {
    const auto argument = [&](std::size_t i) { return i < call.args.size() ? constants_.valueOf(call.args[i]) : 0; };
    const double a = argument(1);
    const double b = argument(2);
    const double c = argument(3);
    require(a >= 0);
    switch (call.library) {
      case Library::Rvexpo:
        return {a, a * a, true};
      case Library::Exponential:
        return {a + b, b * b, a == 0};
      case Library::Gamma:
        return {a + b * c, b * b * c, a == 0 && c == 1};
      case Library::Uniform:
        return {(a + b) / 2, (b - a) * (b - a) / 12};
      case Library::Triangular:
      case Library::Rvtri:
        return {(a + b + c) / 3, (a * a + b * b + c * c - a * b - a * c - b * c) / 18};
      case Library::LogNormal:
        return {a + std::exp(b + c * c / 2), std::expm1(c * c) * std::exp(2 * b + c * c)};
      default:
        throw Mismatch{};
    }
  }

  /// Follows a customer from arrival to departure.
  void follow(std::size_t at) {
    Stage stage = Stage::Arrived;
    for (const std::size_t first = at;; ++at) {
      const ast::Block& block = significantBlock(at);
      const ast::Expression& a = operandAt(block.operands, 0);
      const bool single = block.operands.size() == 1 || constants_.valueOf(operandAt(block.operands, 1)) == 1;
      switch (block.kind) {
        case BlockKind::Test:
        case BlockKind::Gate:
          require(stage == Stage::Arrived && stretches_.empty() && !gate_);
          at = admit(block, at) - 1;
          break;
        case BlockKind::Queue:
          require(single && !stretchOf(Subject::Queue, entity(a)));
          stretches_.push_back({Subject::Queue, entity(a), stage});
          break;
        case BlockKind::Depart: {
          Stretch* stretch = stretchOf(Subject::Queue, entity(a));
          require(single && stretch && !stretch->to);
          stretch->to = stage;
          break;
        }
        case BlockKind::Tabulate:
          require(single && !stretchOf(Subject::Table, entity(a)));
          stretches_.push_back({Subject::Table, entity(a), Stage::Arrived, stage});
          break;
        case BlockKind::Seize:
        case BlockKind::Enter:
          // Where a blocked GENERATE waits, the arrivals are no longer Poisson.
          require(single && stage == Stage::Arrived && (at != first || !profile(model_.dialect).scansCurrentChain));
          capture(block);
          stage = Stage::Serving;
          break;
        case BlockKind::Advance:
          require(stage == Stage::Serving);
          station_.service = durationOf(block);
          stage = Stage::Served;
          break;
        case BlockKind::Release:
        case BlockKind::Leave:
          require(single && stage == Stage::Served && !released_ && entity(a) == server_);
          require(storage_ == (block.kind == BlockKind::Leave));
          released_ = true;
          break;
        default:
          require(block.kind == BlockKind::Terminate && released_);
          for (const Stretch& stretch : stretches_) require(stretch.to.has_value());
          return;
      }
    }
  }

  void capture(const ast::Block& block) {
    server_ = entity(block.operands[0].expression);
    storage_ = block.kind == BlockKind::Enter;
    if (!storage_) return;
    const Constant* capacity = constants_.find(server_, true);
    require(capacity && capacity->value >= 1);
    station_.servers = std::trunc(*capacity->value);
  }

  /// Notes a block that turns some arrivals away, and gives the place where the others go.
  std::size_t admit(const ast::Block& block, std::size_t at) {
    const std::size_t exit = destination(operandAt(block.operands, block.kind == BlockKind::Test ? 2 : 1));
    gate_ = &block;
    admitsIfTrue_ = leavesAtOnce(exit);
    require(admitsIfTrue_ || leavesAtOnce(at + 1));
    return admitsIfTrue_ ? at + 1 : exit;
  }

  [[nodiscard]] double roomBehind(const ast::Block& gate) {
    using enum Auxiliary;
    const auto is = [&](Auxiliary admitting, Auxiliary refusing) {
      return gate.auxiliary == (admitsIfTrue_ ? admitting : refusing);
    };
    const ast::Expression& a = operandAt(gate.operands, 0);
    if (gate.kind == BlockKind::Gate) {
      require(entity(a) == server_ && (storage_ ? is(SNF, SF) : is(NU, U)));
      return station_.servers;
    }
    require(a.kind == Kind::Sna && a.sna == Sna::Q && a.args.size() == 1 && (is(L, GE) || is(LE, G)));
    const Stretch* counted = stretchOf(Subject::Queue, entity(a.args[0]));
    const double limit = constants_.valueOf(operandAt(gate.operands, 1));
    const double places = is(L, GE) ? std::ceil(limit) : std::floor(limit) + 1;
    require(counted && counted->from == Stage::Arrived && counted->to != Stage::Arrived && places >= 1);
    return counted->to == Stage::Serving ? places + station_.servers : places;
  }

  Stretch* stretchOf(Subject subject, const std::string& name) {
    for (Stretch& stretch : stretches_) {
      if (stretch.subject == subject && stretch.name == name) return &stretch;
    }
    return nullptr;
  }

  /// All by Little's law, from the mean wait.
  [[nodiscard]] std::vector<Exact> figuresOf(const SteadyState& state) const {
    std::vector<Exact> figures;
    const auto add = [&](Subject subject, const std::string& name, Field field, double value) {
      figures.push_back({quantityOf(subject, name, field), value});
    };
    const double rate = station_.arrivalRate * (1 - state.loss);
    const double service = station_.service.mean;
    const double timeAt[] = {0, state.meanWait, state.meanWait + service};
    const Subject server = storage_ ? Subject::Storage : Subject::Facility;
    add(server, server_, Field::Utilisation, rate * service / station_.servers);
    add(server, server_, Field::MeanTime, service);
    if (storage_) add(server, server_, Field::MeanContent, rate * service);
    for (const Stretch& stretch : stretches_) {
      const double time = timeAt[static_cast<int>(*stretch.to)] - timeAt[static_cast<int>(stretch.from)];
      const bool queue = stretch.subject == Subject::Queue;
      if (queue) add(Subject::Queue, stretch.name, Field::MeanTime, time);
      if (queue) add(Subject::Queue, stretch.name, Field::MeanContent, rate * time);
      for (const ast::Statement& statement : model_.script) {
        const ast::Command& table = statement.command;
        const ast::Expression& a = operandAt(table.operands, 0);
        const std::string name = plainName(table.label);
        const bool ofTransit = table.kind == CommandKind::Table && a.kind == Kind::Sna && a.sna == Sna::M1;
        const bool records = queue ? table.kind == CommandKind::Qtable && plainName(a) == stretch.name
                                   : ofTransit && !table.differences && name == stretch.name;
        if (records) add(Subject::Table, name, Field::Mean, time);
      }
    }
    return figures;
  }

  const ast::Model& model_;
  Constants constants_;
  Station station_;
  std::string server_;
  bool storage_ = false;
  bool released_ = false;
  std::vector<Stretch> stretches_;
  const ast::Block* gate_ = nullptr;
  bool admitsIfTrue_ = true;
  /// Jumps may go round in a circle.
  int steps_ = 0;
};

}  // namespace

std::optional<Theory> theoryOf(const ast::Model& model, const Overrides& overrides) {
  // A single station is a short model, and the matcher's searches are made for that.
  if (model.blocks.size() + model.script.size() > 200) return std::nullopt;
  try {
    return Matcher(model, overrides).match();
  } catch (const Mismatch&) {
    return std::nullopt;
  }
}

}  // namespace gpss::study
