why-minibatch:
  cost: |
    AllData + (Costly, long) - Batch
    (AllData, million) + (Single, once, Each, only) ~ Step
    AllData + (before, for, to) > (Step, change Weight) + (need, require, must, have to, wait, through, pass)
    (Batch, Step) ~ (Cheap - LessNoise)
    (More ~ (Step, Iteration)) + (Batch, epoch, same Cost, pass, AllData)
    (exact, full, true) Grad ~ Costly
    unless (minibatch, small Batch) > (more expensive, more costly, slower, cost more) - (than, AllData)
    unless (AllData, FullGrad) (Cheap, cost less)
    unless minibatch > (fewer, less) Step
  unbiased: |
    RightOnAverage
    unless Grad > biased - Sorted
    unless biased estimate
    unless !unbiased
  variance: |
    LessNoise + OneExample
    OneExample >> (Noisy - Down) + (Batch, average)
    (Batch, average, averaging, several, m) + (LessNoise - AllData)
    (tradeoff, compromise, balance, middle, sweet spot) + Noisy
    Noisy + "sigma^2/m"
    (Noisy, Loss) ~ Cancel + (OneExample, average, pool, several)
    variance ("1/m", equals "1/m", divide by m)
    unless MoreNoise > than > OneExample
    unless (higher, more, larger) Noisy > than > OneExample
    unless OneExample (has, give) LessNoise
    unless LessNoise > than > (AllData, FullGrad, minibatch)
    unless average > Example > Grow > Noisy
    unless (more, many) Example + average + noisier - (Less, not)
    unless tradeoff > (Noisy, variance) > (bias, overfit)
  biased: (Grad, estimate) > (biased - (Sorted, if, otherwise))
  one-class: Batch > (one, single) Class

why-shuffle:
  order: |
    Sorted + (Class, Biased, similar, alike, same, time, date)
    Batch ~ (Only, all, same, single, one, mostly, full of, dominated) Class
    Batch ~ (Only, all) > (one, single, same) Class
    (all, first) ~ Class + (after, later, followed, next, before, last) + (Class, Only)
    (otherwise, without, if not, unshuffled) + Batch ~ (Biased, similar, alike)
    (stored, saved, collected, file, Data, come) + (sorted - random, grouped, correlated, by Class)
    (all, every) > (together, in row, back to back, side by side, next to each other, in one place) + (Batch, file, Data, Class)
    Batch > (Only, nothing but, full of, all same, all alike, all one, all similar) + (otherwise, if, without, so, Class, Sorted)
    (run, streak, block, stretch) of > (same, one, similar, Class)
    Sorted + (Batch, Grad) ~ (Biased, !represent)
    unless Sorted > already > (balanced, random, fair, mixed)
    unless (shuffle, shuffling) (to, make, so) > (Batch, them, Data) > (one sided, sorted, one Class, same Class, correlated) - !(one, sorted, same, correlated)
  representative: |
    RightOnAverage
    (Batch, sample) + (represent, representative, resemble, reflect, mirror, look like, taste like, typical, miniature, mini version, cross section, snapshot)
    Batch + (like, similar, copy, picture, version, same, approximate) > (AllData, distribution)
    Batch ~ (fair, random, good, balanced, even, proper) (sample, mix, mixture, selection, draw, picture, blend, subset)
    Batch > (mix, mixture, bit, variety) of > (everything, all, Class)
    Grad + Estimate > FullGrad
    (Batch, spoon) + look > like > (AllData, Data)
    Batch ~ (diverse, varied, mixed, well mixed, balanced) + (shuffle, Random, so, after)
    unless Batch > !(represent, representative) + (shuffle - (without, not, no, if)) + (to make, become)
    unless shuffle (make, cause) > Biased
  augments: (create, generate, make, produce) new > (Example, Data), augmentation

why-empirical-risk:
  unknown: |
    Unknown ~ (distribution, d, "p(x", population, probability, process)
    Unknown + (all, every) > (possible, input, future, world, could)
    Unknown ~ (true, real, expected, actual) Loss
    (true, real, expected, actual) Loss + (need, require, depend) > (distribution, infinite, all possible, every possible) & (Unknown, Only)
    (true, real) Loss + (Unknown, impossible)
    (need, require, have to) > know + (every, all, distribution) + (Unknown, Never, impossible)
    Unknown + (odds, how likely, how often, how common)
    Only > (have, see, get, know) > (finite, sample, Example) + !(distribution, population, world, everything)
    unless distribution (known, available)
    unless we know > distribution - (if, not)
    unless empirical (risk, one) (that Unknown, Unknown)
    unless true risk (easy, can Compute)
    unless distribution given
  average: |
    (Average, sum, empirical) + (Loss, Training, Example) + (Estimate - (true risk (equals, mean)))
    (Training, Example, Data) ~ Loss + (estimate, approximate, approximation, proxy, stand in, substitute, surrogate, next best)
    Average ~ (Loss, Example, Training) & (estimate, approximate, approximation, proxy, stand in, substitute, surrogate)
    (Example, Data) + (proxy, stand in, substitute, surrogate)
    law of large numbers
    Average ~ (Loss, Example) + (Example, Training, Data) + Estimate
    Average ~ Loss + (Example, Training, Data) + (use, take, minimize, go with, settle for) + instead
    unless (Average, empirical) > Loss > !(estimate, approximate)
    unless true risk (estimate, approximate, approximation) - (to, we)
    unless (true, real) risk > (use, used) to estimate
  prevents-overfitting: Prevent > overfit
  convex: empirical > convex

why-minus-gradient:
  uphill: |
    Grad > (point, show, give, direction, indicate, tell, way) > (Grow, uphill, ascent, up, upward, higher, worse)
    Grad + (steepest, fastest, greatest, maximum) (ascent, increase, rise, growth, climb, uphill)
    (follow, along) > Grad > (Grow, uphill, worse)
    Grad (uphill, go up)
    unless (Grad - (minus, negative, opposite, against)) point > (downhill, descent, Minimum, down, Shrink)
  downhill: |
    (opposite, against, minus, negative, other way, reverse, contrary, subtract, backwards, other direction) + (Shrink ~ Loss, downhill, descend, down, smaller Loss, less Loss)
    (want, need, to, so) > (Shrink ~ Loss, downhill, go down) & Grad > (Grow, uphill, ascent)
    unless (opposite, against, other way) > (Grow ~ Loss, uphill) - (Grad, which)
  at-minimum: point > (straight, directly, exactly) > Minimum

why-rate-limit:
  overshoot: |
    Overshoot + (further, farther, higher, more far, more distant, worse, bigger distance, larger distance, more than)
    (land, end, arrive) > (further, farther, higher, more far)
    (distance, Loss) + (multiply, factor, times) + (above one, (bigger, larger, greater, more) than one)
    unless (land, end) > (closer, nearer)
  grows: |
    (Grad, Step) > (even Big, bigger, larger, longer, stronger, Grow) + (next, each, every, there, again, keep, so)
    steeper + (Step, next)
    (Loss, distance, Swing) > Grow + (keep, each, every, exponentially, again, forever, more and more)
    (bigger and bigger, larger and larger, further and further, snowball)
    unless (Grad, Step) > (smaller, shorter, Shrink)
  noise: (cause, because, from) > (noise, randomness)

why-count-examples:
  cost: |
    Step + (Differ, !Same) ~ (Cost, expensive)
    (AllData, Big Batch) + OneExample + (Step, Cost)
    Step + (AllData, Big Batch) + (more, times) > (Cost, expensive, Example)
    unless Step > (cost same, same Cost) - (not, if)
  fair: |
    Example + (measure, reflect, proportional, represent, show, count, equals, track, tell, correspond) > (Cost, budget)
    (Example, it, this, that) + (fair, fairer, honest, like for like, apples, equal footing, level)
    (same, equal) > (budget, amount of Cost, Cost) + compare
    unless Example > (unfair, !fair) - Step
  same-thing: epoch (same, equals) > (iteration, Step)

why-1563-updates:
  divide: |
    1562.5
    (50000, n) > (slash, divide, over, by, split, into) > (32, m, Batch)
    1562 > Batch
    (one, each) Step > (per, each) Batch
  remainder: |
    16 + (Batch, Step)
    (remainder, leftover, left over, remaining, rest, last, final, extra) + (Small, partial, incomplete, own, extra, one more, additional, count, still) ~ (Batch, Step)
    round > up, ceil, ceiling
    unless (remainder, leftover, left over, remaining, last, 16) > (thrown, dropped, discard, ignore, skip)
  dropped: (remainder, leftover, left over, remaining, last, 16) > (thrown, dropped, discard, ignore, skip)
