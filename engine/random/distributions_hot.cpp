// Law and Kelton's methods, which are GPSS World's wherever a real report shows them. Every draw counts: one more
// or fewer changes all later figures.
#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "random/distributions.hpp"
#include "random/logarithm.hpp"

namespace gpss {
namespace {

constexpr double largest = std::numeric_limits<double>::max();
/// Up to these sizes a count is drawn one trial at a time. Past them, exact methods of logarithmic cost take over.
constexpr double mostTrials = 1000;
constexpr double largestPoissonMean = 700;

double logistic(double u) { return logarithm(u / (1 - u)); }

/// The polar method, which makes two values at a time.
double normal(Stream& stream) {
  if (stream.spareNormal) {
    const double spare = *stream.spareNormal;
    stream.spareNormal.reset();
    return spare;
  }
  for (;;) {
    const double first = 2 * stream.uniform() - 1;
    const double second = 2 * stream.uniform() - 1;
    const double w = first * first + second * second;
    if (w > 1 || w == 0) continue;
    const double y = std::sqrt(-2 * logarithm(w) / w);
    stream.spareNormal = second * y;
    return first * y;
  }
}

/// Ahrens and Dieter's method GS.
double gammaBelowOne(Stream& stream, double shape) {
  const double b = 1 + shape / std::numbers::e;
  for (;;) {
    const double p = b * stream.positiveUniform();
    const double u = stream.uniform();
    if (p <= 1) {
      const double y = std::pow(p, 1 / shape);
      if (u <= std::exp(-y)) return y;
    } else if (p < b) {
      const double y = -logarithm((b - p) / shape);
      if (u <= std::pow(y, shape - 1)) return y;
    }
  }
}

/// Cheng's method GB, with W arranged so that a large shape does not cancel itself.
double gammaAboveOne(Stream& stream, double shape) {
  constexpr double theta = 4.5;
  constexpr double onePlusLogTheta = 2.504077396776274;
  const double root = std::sqrt(2 * shape - 1);
  for (;;) {
    const double first = stream.positiveUniform();
    const double z = first * first * stream.positiveUniform();
    const double logit = logistic(first);
    const double v = logit / root;
    const double growth = std::expm1(v);
    const double excess = std::abs(v) < 1e-6 ? v * v / 2 : growth - v;
    const double w = logit - 2 * std::numbers::ln2 - shape * excess;
    if (w + onePlusLogTheta - theta * z >= 0 || w >= logarithm(z)) return shape * (1 + growth);
  }
}

double gamma(Stream& stream, double shape) {
  if (shape == 1) return stream.exponential();
  return shape < 1 ? gammaBelowOne(stream, shape) : gammaAboveOne(stream, shape);
}

/// One gamma variate over another. It may be 0 or infinite, but is never NaN.
double gammaRatio(Stream& stream, double upperShape, double lowerShape) {
  const double upper = gamma(stream, upperShape);
  const double lower = gamma(stream, lowerShape);
  if (upper > 0 || lower > 0) return upper / lower;
  // Tiny shapes made both underflow. Then one dwarfs the other, with odds in the ratio of the shapes.
  return stream.uniform() * (upperShape + lowerShape) < upperShape ? largest : 0;
}

double beta(Stream& stream, double firstShape, double secondShape) {
  const double ratio = std::min(gammaRatio(stream, firstShape, secondShape), largest);
  return ratio / (1 + ratio);
}

double binomial(Stream& stream, double trials, double probability) {
  double successes = 0;
  // The median of the trials' fractions is a beta variate, and it settles half of them at once (Knuth, 3.4.1).
  while (trials > mostTrials) {
    if (probability <= 0 || probability >= 1) return probability <= 0 ? successes : successes + trials;
    const double rank = std::floor(trials / 2) + 1;
    const double median = beta(stream, rank, trials + 1 - rank);
    if (median >= probability) {
      trials = rank - 1;
      probability /= median;
    } else {
      successes += rank;
      trials -= rank;
      probability = (probability - median) / (1 - median);
    }
  }
  for (int trial = 0; trial < trials; ++trial) successes += stream.uniform() <= probability && probability > 0 ? 1 : 0;
  return successes;
}

double poisson(Stream& stream, double mean) {
  double count = 0;
  // The time of a late arrival is a gamma variate, and it settles all the arrivals before it (Knuth, 3.4.1).
  while (mean > largestPoissonMean) {
    const double arrivals = std::floor(mean * 0.875);
    const double time = gamma(stream, arrivals);
    if (time >= mean) return count + binomial(stream, arrivals - 1, mean / time);
    count += arrivals;
    mean -= time;
  }
  const double limit = std::exp(-mean);
  double product = stream.uniform();
  while (product >= limit) {
    product *= stream.uniform();
    ++count;
  }
  return count;
}

double geometric(Stream& stream, double probability) {
  const double time = stream.exponential();
  if (probability == 1) return 0;
  const double rate = probability < 1e-6 ? probability * (1 + probability / 2) : -logarithm(1 - probability);
  return std::floor(time / rate);
}

double negativeBinomial(Stream& stream, double successes, double probability) {
  if (successes > mostTrials) {
    return poisson(stream, std::min(gamma(stream, successes) * (1 - probability) / probability, 1e300));
  }
  double failures = 0;
  for (int success = 0; success < successes; ++success) failures += geometric(stream, probability);
  return failures;
}

double discreteUniform(Stream& stream, double min, double max) {
  const double values = max - min + 1;
  // A fraction of six digits would favour some values of a wide range, and skip others.
  const bool wide = values > 1e4 && values < 0x1p31;
  return min + (wide ? stream.below(static_cast<std::uint32_t>(values)) : std::floor(values * stream.uniform()));
}

double triangular(Stream& stream, double min, double mode, double max) {
  const double u = stream.uniform();
  if (min == max) return min;
  const double peak = (mode - min) / (max - min);
  return min + (max - min) * (u <= peak ? std::sqrt(peak * u) : 1 - std::sqrt((1 - peak) * (1 - u)));
}

double laplace(Stream& stream) {
  const double u = stream.positiveUniform();
  return u <= 0.5 ? logarithm(2 * u) : -logarithm(2 * (1 - u));
}

/// Michael, Schucany and Haas's method: one of the two roots that give the same chi-square variate.
double inverseGaussian(Stream& stream, double mean, double shape) {
  const double z = normal(stream);
  const double r = mean * z * z / (2 * shape);
  const double factor = 1 + r + std::sqrt(r * (r + 2));
  return stream.uniform() * (1 + 1 / factor) <= 1 ? mean / factor : mean * factor;
}

double root(double value, double shape) { return std::pow(value, 1 / shape); }

double unbounded(Library distribution, Stream& stream, const double* a) {
  switch (distribution) {
    case Library::Beta:
      return a[0] + (a[1] - a[0]) * beta(stream, a[2], a[3]);
    case Library::Binomial:
      return binomial(stream, std::trunc(a[0]), a[1]);
    case Library::DUniform:
      return discreteUniform(stream, std::trunc(a[0]), std::trunc(a[1]));
    case Library::Exponential:
      return a[0] + a[1] * stream.exponential();
    case Library::ExtValA:
      return a[0] + a[1] * logarithm(stream.exponential());
    case Library::ExtValB:
      return a[0] - a[1] * logarithm(stream.exponential());
    case Library::Gamma:
      return a[0] + a[1] * gamma(stream, a[2]);
    case Library::Geometric:
      return geometric(stream, a[0]);
    case Library::InvGauss:
      return a[0] + inverseGaussian(stream, a[1], a[2]);
    case Library::InvWeibull:
      return a[0] + a[1] / root(stream.exponential(), a[2]);
    case Library::Laplace:
      return a[0] + a[1] * laplace(stream);
    case Library::Logistic:
      return a[0] + a[1] * logistic(stream.positiveUniform());
    case Library::LogLaplace:
      return a[0] + a[1] * std::exp(laplace(stream) / a[2]);
    case Library::LogLogis:
      return a[0] + a[1] * std::exp(logistic(stream.positiveUniform()) / a[2]);
    case Library::LogNormal:
      return a[0] + std::exp(a[1] + a[2] * normal(stream));
    case Library::NegBinom:
      return negativeBinomial(stream, std::trunc(a[0]), a[1]);
    case Library::Normal:
    case Library::Rvnorm:
      return a[0] + a[1] * normal(stream);
    case Library::Pareto:
      return a[0] * std::exp(stream.exponential() / a[1]);
    case Library::Pearson5:
      return a[0] + a[1] / gamma(stream, a[2]);
    case Library::Pearson6:
      return a[0] + a[1] * gammaRatio(stream, a[2], a[3]);
    case Library::Poisson:
      return poisson(stream, a[0]);
    case Library::Triangular:
      return triangular(stream, a[0], a[2], a[1]);
    case Library::Uniform:
      return a[0] + (a[1] - a[0]) * stream.uniform();
    case Library::Weibull:
      return a[0] + a[1] * root(stream.exponential(), a[2]);
    case Library::Rvexpo:
      return a[0] * stream.exponential();
    case Library::Rvtri:
      return triangular(stream, a[0], a[1], a[2]);
    default:
      return 0;
  }
}

}  // namespace

double draw(Library distribution, Stream& stream, const double* arguments) {
  const double value = unbounded(distribution, stream, arguments);
  return std::abs(value) <= largest ? value : std::clamp(value, -largest, largest);
}

}  // namespace gpss
