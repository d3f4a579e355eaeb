why-minibatch:
  cost: |
    AllData + (Costly, long) - Batch
    (AllData, million) + (Single, once, Each, only) ~ Step
    (Batch, Step) ~ (Cheap - LessNoise)
    (More ~ (Step, Iteration)) + (Batch, epoch, same Cost, pass, AllData)
    unless (minibatch, small Batch) > (more expensive, more costly, slower, cost more) - (than, AllData)
    unless (AllData, FullGrad) (Cheap, cost less)
    unless minibatch > (fewer, less) Step
    unless (FullGrad, AllData) > (need, require, use) Only one Example
    unless AllData > Step > cost (almost nothing, nothing, little) - Batch
    unless minibatch (need, require) > pass > AllData - not
  unbiased: |
    RightOnAverage
    unless Grad > (biased - (zero, free, Sorted, without))
    unless biased estimate - (zero, free)
    unless !unbiased
    unless (Expected, Grad) > (differ, point away, deviate) > FullGrad - (not, each, single, may, can)
    unless Grad (systematically, always) (off, wrong, lean)
    unless give (exact, exactly) > Grad > (without, no) (any noise, noise, error, any error)
  variance: |
    LessNoise + OneExample
    (Batch, average, averaging, several, m) + (LessNoise - AllData)
    Noisy + "sigma^2/m"
    variance ("1/m", equals "1/m", divide by m)
    unless MoreNoise > than > OneExample
    unless (higher, more, larger) Noisy > than > OneExample
    unless OneExample (has, give) LessNoise
    unless LessNoise > than > (AllData, FullGrad, minibatch)
    unless average > Example > Grow > Noisy
    unless (more, many) Example + average + noisier - (Less, not)
    unless tradeoff > (Noisy, variance) > (bias, overfit)
    unless average > !(Shrink, lower) > Noisy
    unless average > (Grow, raise) Noisy
    unless Noisy same > OneExample
  biased: (Grad, estimate) > (biased - (Sorted, if, otherwise, zero, free, without))
  exact: give (exact, exactly) > Grad > (without, no) (any noise, noise, error, any error)
  one-class: Batch > (one, single) Class

why-shuffle:
  order: |
    Sorted + (Class, Biased, similar, alike, same, time, date)
    Batch > (Only, nothing but, full of, all same, all alike, all one, all similar) + (otherwise, if, without, so, Class, Sorted)
    unless Sorted > already > (balanced, random, fair, mixed)
    unless (shuffle, shuffling) (to, make, so) > (Batch, them, Data) > (one sided, sorted, one Class, same Class, correlated) - !(one, sorted, same, correlated)
    unless Dismissed ~ (sorted, order) - (shuffle, so)
    unless shuffle (sort, group, order)
    unless (Sorted, Data) > never (sorted, correlated)
  representative: |
    RightOnAverage
    (Batch, sample) + (represent, representative, resemble, reflect, mirror, look like, taste like, typical, miniature, mini version, cross section, snapshot)
    Batch ~ (fair, random, good, balanced, even, proper) (sample, mix, mixture, selection, draw, picture, blend, subset)
    unless Batch > !(represent, representative) + (shuffle - (without, not, no, if)) + (to make, become)
    unless shuffle (make, cause) > Biased
    unless (unshuffled, sorted Data, sorted Batch) > (give, make) > (unbiased, representative) - not
    unless random (Batch, ones) (one sided, biased, not represent)
  augments: (create, generate, make, produce) new > (Example, Data), augmentation

why-empirical-risk:
  unknown: |
    Unknown ~ (distribution, d, "p(x", population, probability, process)
    Unknown + (all, every) > (possible, input, future, world, could)
    unless distribution (known, available)
    unless we know > distribution - (if, not)
    unless empirical (risk, one) (that Unknown, Unknown)
    unless true risk (easy, can Compute)
    unless distribution given
    unless empirical risk (not, impossible) > Compute
    unless Training Example (unknown, that we not know, we not know)
    unless we could Compute (true, real) risk - (if, not)
    unless distribution not unknown
  average: |
    (Average, sum, empirical) + (Loss, Training, Example) + (Estimate - (true risk (equals, mean)))
    unless (Average, empirical) > Loss > !(estimate, approximate)
    unless true risk (estimate, approximate, approximation) - (to, we)
    unless (true, real) risk > (use, used) to estimate
    unless (expectation, true risk) > estimate of > (Training, average, empirical) - Average
    unless estimate it with (expectation, true risk)
    unless (maximum, worst, largest) Loss
    unless Dismissed > (true, expected, real) Loss
  prevents-overfitting: Prevent > overfit
  convex: empirical > convex

why-minus-gradient:
  uphill: |
    Grad > (point, show, give, direction, indicate, tell, way) > (Grow, uphill, ascent, up, upward, higher, worse)
    (follow, along) > Grad > (Grow, uphill, worse)
    unless (Grad - (minus, negative, opposite, against)) point > (downhill, descent, Minimum, down, Shrink)
  downhill: |
    (opposite, against, minus, negative, other way, reverse, contrary, subtract, backwards, other direction) + (Shrink ~ Loss, downhill, descend, down, smaller Loss, less Loss)
    unless (opposite, against, other way) > (Grow ~ Loss, uphill) - (Grad, which)
  at-minimum: point > (straight, directly, exactly) > Minimum

why-rate-limit:
  overshoot: |
    Overshoot + (further, farther, higher, more far, more distant, worse, bigger distance, larger distance, more than)
    (land, end, arrive) > (further, farther, higher, more far)
    unless (land, end) > (closer, nearer)
    unless (Loss, distance) (become, get) (smaller, lower, less) - (not, insteadof)
  grows: |
    (Grad, Step) > (even Big, bigger, larger, longer, stronger, Grow) + (next, each, every, there, again, keep, so)
    (Loss, distance, Swing) > Grow + (keep, each, every, exponentially, again, forever, more and more)
    unless (Grad, Step) (smaller, shorter, get smaller, get shorter, shrink)
  noise: (cause, because, from) > (noise, randomness)

why-count-examples:
  cost: |
    Step + (Differ, !Same) ~ (Cost, expensive)
    (AllData, Big Batch) + OneExample + (Step, Cost)
    unless Step > (cost same, same Cost) - (not, if)
    unless (stochastic, sgd) Step (use, need, take) (n, all)
  fair: |
    Example + (measure, reflect, proportional, represent, show, count, equals, track, tell, correspond) > (Cost, budget)
    unless Example > (unfair, !fair) - Step
    unless number of Step that measure
  same-thing: epoch (same, equals) > (iteration, Step)

why-1563-updates:
  divide: |
    (50000, n) > (slash, divide, over, by, split, into) > (32, m, Batch)
    1562 > Batch
    unless Each Example 32 times
    unless 32 (divide by, slash) 50000
  remainder: |
    (remainder, leftover, left over, remaining, rest, last, final, extra) + (Small, partial, incomplete, own, extra, one more, additional, count, still) ~ (Batch, Step)
    unless (remainder, leftover, left over, remaining, last, 16) > (thrown, dropped, discard, ignore, skip)
    unless round down
  dropped: (remainder, leftover, left over, remaining, last, 16) > (thrown, dropped, discard, ignore, skip)
