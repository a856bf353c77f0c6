#include "results/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace gpss {
namespace {

std::string fixed(double value, int places) {
  // GPSS World's C library rounds an exact half away from zero, and ours to even.
  std::array<char, 400> text{};
  const double scaled = std::ldexp(value, places + 1);
  const bool isHalf = places > 0 && std::abs(std::fmod(scaled, 2)) == 1;
  std::snprintf(text.data(), text.size(), "%.*f", places, isHalf ? std::nextafter(value, 2 * value) : value + 0.0);
  return text.data();
}

bool isZero(const Datum& value) {
  const auto* number = std::get_if<double>(&value);
  return number != nullptr && *number == 0;
}

/// Each field ends at its `column` or, if that is negative, starts just after `-column`. As with printf, text too long
/// for its field pushes the rest of the line to the right.
class Page {
 public:
  /// Starts a section, unless it has no rows.
  template <class Rows>
  void section(const Rows& rows, const char* heading) {
    if (!rows.empty()) head(heading);
  }

  void head(const char* heading) {
    text_.append("\n\n").append(heading);
    endLine();
  }

  /// `width` is that of a field that starts at its column.
  Page& text(int column, std::string_view content, int width = 16) {
    if (content.empty()) return *this;
    const auto size = static_cast<int>(content.size());
    const auto used = static_cast<int>(text_.size() - lineStart_);
    const int room = (column <= 0 ? -column : column - size) - used;
    const int blanks = std::max(room, used == 0 ? 0 : 1);
    text_.append(blanks, ' ').append(content);
    lineStart_ += blanks - room + (column <= 0 ? std::max(size - width, 0) : 0);
    return *this;
  }

  Page& name(const std::string& entity) { return text(-1, entity); }
  Page& whole(int column, double number) { return text(column, fixed(number, 0)); }
  Page& real(int column, double number) { return text(column, fixed(number, 3)); }

  Page& datum(int column, const Datum& value) {
    if (const auto* number = std::get_if<double>(&value)) return real(column, *number);
    const auto* string = std::get_if<std::string>(&value);
    return string != nullptr ? text(column, *string) : text(column, "UNSPECIFIED");
  }

  /// Zero has no decimals, and a string starts where a short number would.
  Page& value(int column, const Datum& value) {
    if (isZero(value)) return whole(column, 0);
    return datum(std::holds_alternative<double>(value) ? column : 9 - column, value);
  }

  void endLine() {
    text_.push_back('\n');
    lineStart_ = text_.size();
  }

  std::string take() { return std::move(text_); }

 private:
  std::string text_;
  /// Moves on with whatever pushes the line to the right.
  std::size_t lineStart_ = 0;
};

void writeModel(Page& page, const Results& results) {
  page.section(results.names, "              NAME                       VALUE  ");
  for (const NamedValue& name : results.names) page.text(-10, name.name, 24).value(47, name.value).endLine();
  page.section(results.blocks, " LABEL              LOC  BLOCK TYPE     ENTRY COUNT CURRENT COUNT RETRY");
  for (const BlockRow& row : results.blocks) {
    page.text(0, row.label)
        .whole(21, row.location)
        .text(-25, row.verb)
        .whole(47, row.entries)
        .whole(61, row.current)
        .whole(69, row.retry)
        .endLine();
  }
}

void writeEquipment(Page& page, const Results& results) {
  page.section(results.facilities, "FACILITY         ENTRIES  UTIL.   AVE. TIME AVAIL. OWNER PEND INTER RETRY DELAY");
  for (const FacilityRow& row : results.facilities) {
    page.name(row.name)
        .whole(23, row.entries)
        .real(32, row.utilisation)
        .real(44, row.meanTime)
        .whole(47, row.available ? 1 : 0)
        .whole(56, row.owner)
        .whole(61, row.pending)
        .whole(66, row.interrupted)
        .whole(72, row.retry)
        .whole(79, row.delayed)
        .endLine();
  }
  page.section(results.queues, "QUEUE              MAX CONT. ENTRY ENTRY(0) AVE.CONT. AVE.TIME   AVE.(-0) RETRY");
  for (const QueueRow& row : results.queues) {
    page.name(row.name)
        .whole(22, row.max)
        .whole(27, row.content)
        .whole(34, row.entries)
        .whole(41, row.zeroEntries)
        .real(51, row.meanContent)
        .real(62, row.meanTime)
        .real(73, row.meanNonZeroTime)
        .whole(77, row.retry)
        .endLine();
  }
  page.section(results.storages, "STORAGE            CAP. REM. MIN. MAX.  ENTRIES AVL.  AVE.C. UTIL. RETRY DELAY");
  for (const StorageRow& row : results.storages) {
    page.name(row.name)
        .whole(22, row.capacity)
        .whole(27, row.free)
        .whole(31, row.min)
        .whole(37, row.max)
        .whole(46, row.entries)
        .whole(50, row.available ? 1 : 0)
        .real(59, row.meanContent)
        .real(66, row.utilisation)
        .whole(71, row.retry)
        .whole(76, row.delayed)
        .endLine();
  }
}

void writeTables(Page& page, const Results& results) {
  page.section(results.tables, "TABLE              MEAN    STD.DEV.       RANGE           RETRY FREQUENCY CUM.%");
  for (const TableRow& row : results.tables) {
    page.name(row.name).real(24, row.mean).real(33, row.deviation).whole(61, row.retry).endLine();
    for (const TableClass& range : row.classes) {
      range.lower ? page.real(40, *range.lower) : page.text(40, "_");
      page.text(43, "-");
      range.upper ? page.real(56, *range.upper) : page.text(46, "_");
      page.whole(70, range.frequency).text(79, fixed(range.cumulativePercent, 2)).endLine();
    }
  }
}

void writeGroups(Page& page, const std::vector<GroupRow>& rows, const char* heading) {
  page.section(rows, heading);
  for (const GroupRow& row : rows) page.name(row.name).whole(27, row.size).whole(38, row.retry).endLine();
}

void writeSets(Page& page, const Results& results) {
  page.section(results.userChains, "USER CHAIN         SIZE RETRY  AVE.CONT   ENTRIES  MAX     AVE.TIME");
  for (const UserChainRow& row : results.userChains) {
    page.name(row.name)
        .whole(23, row.size)
        .whole(28, row.retry)
        .real(39, row.meanContent)
        .whole(48, row.entries)
        .whole(54, row.max)
        .real(67, row.meanTime)
        .endLine();
  }
  writeGroups(page, results.transactionGroups, "XACT GROUP           GROUP SIZE    RETRY");
  writeGroups(page, results.numericGroups, "NUMERIC GROUP        GROUP SIZE    RETRY");
}

void writeMatrix(Page& page, const MatrixRow& row) {
  page.name(row.name).whole(27, row.retry).endLine();
  std::vector<int> indices(row.dimensions.size(), 1);
  for (const Datum& cell : row.cells) {
    std::string position;
    for (const int index : indices) position += (position.empty() ? "" : " ") + fixed(index, 0);
    page.text(-36, position).value(58, cell).endLine();
    for (std::size_t axis = indices.size(); axis-- > 0;) {
      if (++indices[axis] <= row.dimensions[axis]) break;
      indices[axis] = 1;
    }
  }
}

void writeData(Page& page, const Results& results) {
  page.section(results.switches, "LOGICSWITCH             VALUE      RETRY");
  for (const ValueRow& row : results.switches) {
    page.name(row.name).whole(27, isZero(row.value) ? 0 : 1).whole(38, row.retry).endLine();
  }
  page.section(results.savevalues, "SAVEVALUE               RETRY       VALUE");
  for (const ValueRow& row : results.savevalues)
    page.name(row.name).whole(27, row.retry).value(42, row.value).endLine();
  page.section(results.matrices, "MATRIX                  RETRY     INDICES            VALUE");
  for (const MatrixRow& row : results.matrices) writeMatrix(page, row);
}

bool isNumbered(const NamedValue& parameter) { return parameter.name[0] >= '0' && parameter.name[0] <= '9'; }

void writeChain(Page& page, const std::vector<TransactionRow>& rows, double count, const char* heading) {
  page.section(rows, heading);
  for (const TransactionRow& row : rows) {
    page.whole(6, row.number)
        .whole(11, row.priority)
        .real(27, row.due.value_or(row.markTime))
        .text(34, "  " + fixed(row.assembly, 0))
        .whole(41, row.current)
        .whole(48, row.next);
    // Only a numbered parameter shares the transaction's line.
    if (row.parameters.empty() || !isNumbered(row.parameters[0])) page.endLine();
    for (const NamedValue& parameter : row.parameters) {
      const bool numbered = isNumbered(parameter);
      page.text(numbered ? 56 : -52, parameter.name).datum(numbered ? 71 : 72, parameter.value).endLine();
    }
  }
  const double missing = count - static_cast<double>(rows.size());
  if (missing > 0) page.text(6, "...").text(0, fixed(missing, 0) + " more").endLine();
}

}  // namespace

std::string formatReport(const Results& results) {
  Page page;
  page.text(-14, "gpss-web Simulation Report - " + std::string(results.dialect) + " dialect").endLine();
  page.head("           START TIME           END TIME  BLOCKS  FACILITIES  STORAGES");
  const auto size = [](const auto& rows) { return static_cast<double>(rows.size()); };
  page.real(21, results.startTime)
      .real(40, results.endTime)
      .whole(46, size(results.blocks))
      .whole(55, size(results.facilities))
      .whole(66, size(results.storages))
      .endLine();
  writeModel(page, results);
  writeEquipment(page, results);
  writeTables(page, results);
  writeSets(page, results);
  writeData(page, results);
  writeChain(page, results.currentEvents, results.currentEventCount,
             "CEC XN   PRI          M1      ASSEM  CURRENT  NEXT  PARAMETER    VALUE");
  writeChain(page, results.futureEvents, results.futureEventCount,
             "FEC XN   PRI         BDT      ASSEM  CURRENT  NEXT  PARAMETER    VALUE");
  return page.take();
}

}  // namespace gpss
