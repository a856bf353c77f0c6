// The things that a model's blocks act on.
#pragma once

#include <cmath>
#include <list>

#include "compile/program.hpp"
#include "random/stream.hpp"
#include "runtime/level.hpp"
#include "runtime/number_map.hpp"
#include "runtime/transaction.hpp"

namespace gpss {

/// An entity that RESET and CLEAR act on.
struct Resettable : Entity {
  virtual void reset(double /*now*/) {}
  /// `values` is false for CLEAR OFF.
  virtual void clear(bool /*values*/) {}
};

struct Occupied : Resettable {
  Level level;

  void reset(double now) override { level.reset(now); }
  void clear(bool /*values*/) override { level = {}; }
};

struct Facility : Occupied {
  struct Claim {
    Transaction* transaction;
    Hold hold;
    /// FUNAVAIL let it use the facility while that is unavailable.
    bool carriesOn = false;
  };

  Transaction* owner = nullptr;
  Hold hold = Hold::Seized;
  bool available = true;
  /// Those in line before this turn may use it while it is unavailable.
  std::int64_t lineCarriesOnBefore = 0;
  Chain delayed, pending;
  /// Highest priority last.
  std::vector<Claim> interrupted;

  void clear(bool values) override;
};

struct Storage : Occupied {
  /// The delay chain is kept as one line for each size of request, so that finding the first that fits walks past
  /// none that do not.
  struct Line {
    double demand = 0;
    Chain chain;
  };

  double capacity = 0;
  bool available = true;
  /// Nearly all ask for one unit.
  Line singles{.demand = 1};
  /// Smallest demand first, with `singles` among them.
  std::vector<Line*> lines{&singles};
  std::list<Line> otherLines;

  [[nodiscard]] double free() const { return capacity - level.content; }
  Chain& lineFor(double demand);
  void clear(bool values) override;
};

struct Table : Resettable {
  /// Sums are taken about the first value, which keeps the variance exact when values are large and close together.
  struct Moments {
    double count = 0, origin = 0, sum = 0, squares = 0;

    void add(double value, double weight) {
      if (count == 0) origin = value;
      const double offset = value - origin;
      count += weight;
      sum += weight * offset;
      squares += weight * offset * offset;
    }
    [[nodiscard]] double mean() const { return count == 0 ? 0 : origin + sum / count; }
    [[nodiscard]] double deviation() const {
      return count < 2 ? 0 : std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1));
    }
  };

  const Command* definition = nullptr;
  /// Of a QTABLE.
  Queue* queue = nullptr;
  double firstLimit = 0, width = 1;
  std::vector<double> frequencies;
  Moments plain, weighted;
  /// The last value of the argument, in the modes that record differences.
  std::optional<double> previous;
  /// In the RT mode: the length of a period, when the present one ends, and the arrivals in it so far.
  double period = 0, periodEnd = 0, arrivals = 0;

  [[nodiscard]] double upperLimit(std::size_t index) const { return firstLimit + width * static_cast<double>(index); }
  void record(double value, double weight);
  /// Records the periods that have ended by `now`.
  void closePeriods(double now);
  void reset(double now) override;
  void clear(bool values) override;
};

struct Queue : Occupied {
  double zeroEntries = 0;
  std::vector<Table*> tables;

  [[nodiscard]] double meanNonZeroStay(double now) const {
    return ratio(level.areaAt(now), level.entries - zeroEntries);
  }
  void reset(double now) override;
  void clear(bool values) override;
};

struct UserChain : Occupied {
  Chain members;
  /// The link indicator.
  bool inUse = false;
  /// The `condition` of the LINK blocks whose key sorts the members, or 0 if none does.
  int sortedBy = 0;

  void clear(bool values) override;
};

/// A savevalue, or a logic switch that holds 1 or 0.
struct Savevalue : Resettable {
  Value value = 0.0;

  void clear(bool values) override;
};

struct Matrix : Resettable {
  std::vector<int> dimensions;
  /// The last index changes fastest.
  std::vector<Value> cells;
  /// CLEAR leaves an ampervariable alone.
  bool isAmpervariable = false;
  /// Of a matrix with one or two dimensions. Any other has no rows.
  std::uint64_t rows = 0, columns = 0;

  /// Null unless the indices are numbers within `rows` and `columns`.
  [[gnu::always_inline]] Value* find(double row, double column) {
    const std::uint64_t down = indexFromZero(row);
    if (down >= rows) return nullptr;
    const std::uint64_t across = indexFromZero(column);
    return across < columns ? &cells[static_cast<std::size_t>(down * columns + across)] : nullptr;
  }
  void clear(bool values) override;
};

struct TransactionGroup : Resettable {
  std::list<Transaction*> members;

  void clear(bool values) override;
};

struct NumericGroup : Resettable {
  NumberSet members;
  /// How many have been counted against the memory limit.
  std::size_t mostMembers = 0;

  void clear(bool values) override;
};

struct Variable : Resettable {
  Node* formula = nullptr;
};

struct Function : Resettable {
  /// One point's share of Walker's alias table.
  struct Column {
    double threshold;
    std::uint32_t alias;
    /// Of a continuous function: what a millionth of the way to the next point adds. A NaN unless both are constants.
    double step = Value().number();
  };

  char form = 'D';
  Node* argument = nullptr;
  std::vector<double> x;
  std::vector<Node*> y;
  /// Empty unless the argument is a random number.
  std::vector<Column> columns;
  Stream::Range columnRange = 1;
  /// It reads no variable, function or procedure, so it cannot lead back to itself.
  bool isSelfContained = false;
};

struct RandomStream : Resettable {
  Stream stream;
  /// The log has yet to say that it left its first generator.
  bool isOld = false;
};

/// Where every transaction keeps the parameter with this number.
struct ParameterSlot : Resettable {
  static constexpr unsigned none = 0xffff;
  unsigned slot = none;
};

/// The entities of one kind, by number. Numbers come in clusters (from 1, from 10000), so they are kept in pages.
class EntityTable {
 public:
  [[nodiscard]] Resettable* find(std::uint32_t number) const {
    const std::uint32_t page = number / pageSize;
    return page < pages_.size() && pages_[page] ? (*pages_[page])[number % pageSize] : nullptr;
  }

  Resettable& add(std::unique_ptr<Resettable> entity);

  /// In the order they were made.
  [[nodiscard]] const std::vector<std::unique_ptr<Resettable>>& all() const { return owned_; }
  [[nodiscard]] std::vector<Resettable*> byNumber() const;

  static constexpr std::uint32_t pageSize = 64;

 private:
  std::vector<std::unique_ptr<std::array<Resettable*, pageSize>>> pages_;
  std::vector<std::unique_ptr<Resettable>> owned_;
};

}  // namespace gpss
