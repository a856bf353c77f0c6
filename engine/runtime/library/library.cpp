#include "runtime/library/library.hpp"

#include "runtime/evaluate.hpp"

namespace gpss {
namespace {

double callMath(Library procedure, double x) {
  using enum Library;
  if ((procedure == Log && x <= 0) || (procedure == Sqr && x < 0)) fail("math-domain"_code, {nameOf(procedure), x});
  switch (procedure) {
    case Abs:
      return std::abs(x);
    case Atn:
      return std::atan(x);
    case Cos:
      return std::cos(x);
    case Exp:
      return finite(std::exp(x));
    case Int:
      return std::trunc(x);
    case Log:
      return std::log(x);
    case Sin:
      return std::sin(x);
    case Sqr:
      return std::sqrt(x);
    default:
      return std::tan(x);
  }
}

Value query(Runtime& rt, Node& call) {
  const double wanted = std::trunc(number(rt, *call.args[0]));
  const Transaction* x = rt.find(wanted);
  if (call.library == Library::QueryXNExist) return static_cast<double>(x != nullptr);
  if (x == nullptr) fail("no-such-transaction"_code, {wanted});
  switch (call.library) {
    case Library::QueryXNAssemblySet:
      return x->assembly;
    case Library::QueryXNPriority:
      return x->priority;
    case Library::QueryXNM1:
      return x->markTime;
    default:
      return readParameter(rt, *x,
                           static_cast<ParameterSlot&>(entityNumbered(rt, number(rt, *call.args[1]), Role::Parameter)));
  }
}

bool isAmong(Library procedure, Library first, Library last) { return procedure >= first && procedure <= last; }

}  // namespace

double Arguments::number(std::size_t index) const { return index < values.size() ? toNumber(rt, values[index]) : 0; }

std::string Arguments::text(std::size_t index) const { return index < values.size() ? toText(rt, values[index]) : ""; }

Value callLibrary(Runtime& rt, Node& call) {
  using enum Library;
  const Library procedure = call.library;
  rt.labour(2);
  if (isAmong(procedure, Abs, Tan)) return callMath(procedure, number(rt, *call.args[0]));
  if (isAmong(procedure, QueryXNAssemblySet, QueryXNPriority)) return query(rt, call);
  if (isAmong(procedure, Call, CallString)) fail("native-call"_code, {nameOf(procedure)});
  if (procedure == DoCommand) fail("docommand-outside-experiment"_code);

  std::vector<gpss::Value> values;
  for (Node* argument : call.args) {
    // Datatype is the one way to ask about a name that has no value.
    const bool asIs = procedure == Datatype && argument->kind == Node::Kind::Cell;
    values.push_back(asIs ? *argument->cell : evaluate(rt, *argument));
  }
  const Arguments args{rt, values};
  rt.labour(20);
  if (isAmong(procedure, Align, Word)) return callStringProcedure(procedure, args);
  if (rt.inspecting) failHasEffects();
  rt.terms.personal = true;
  if (procedure == Exit) throw ExitRequest{};
  if (isAmong(procedure, Anova, RsmFitSurfaceToData)) return callExperimentProcedure(procedure, args);
  return callFileProcedure(procedure, args);
}

}  // namespace gpss
