why-unbiased:
  random: |
    Random ~ (Choose, Example, Batch, Data, them, they)
    unless !(random, randomly) ~ (Choose, Example)
    unless Choose > (fixed order, by hand, carefully, deliberately)
    unless (higher, greater, more) chance - (no, not, none)
    unless (deliberately, carefully, hand) > Choose - (not, no, insteadof, never, nobody)
    unless (hardest, hard, best, easiest) Example - (not, no, insteadof)
  expectation: |
    RightOnAverage - (unbiased, ?bias)
    unless Expected > (differ from, deviate from, not equal, not Same, !match, not FullGrad, off FullGrad) - (each, single)
    unless (has, with) systematic
    unless always > same side - (not, never)
  exact: |
    (every, each, any, always) > (exactly, identical, same) > Grad - (Expected, Random)
    (zero, no) variance
  bias-terms: (?bias ?term)

why-not-huge-batch:
  cost: |
    Cost ~ Proportional
    Cost ~ (Grow, More, double, twice, times, x, triple, quadruple) + (Batch, BatchSize, Example, Step)
    unless Cost > Only > sqrt - (Noisy, Loss)
    unless Cost > (Grow, scale, go) > sqrt - (Noisy, Loss, Reliable, but, while)
    unless Big Batch Cheap
    unless Cost (of Step, per Step, of one Step) (Constant, !Grow, !depend, Shrink, stay Same)
    unless Cost (Constant, !Grow, !depend, stay Same)
    unless Cost > Unaffected - (Noisy, Reliable, gain)
    unless Cost > (Grow, go) (exponentially, logarithmically)
    unless Big Batch > make > Step Cheap
  sqrt: |
    (Noisy, Loss, Reliable, estimate, gain, benefit, improve, quality) + (sqrt - Cost)
    (Noisy, Reliable, Grad, estimate, gain, benefit) + (!(improve, better, help, Shrink, gain) ~ (much, proportion, as fast, same), hardly improve, barely improve, much slower, much more slowly, sublinear)
    (Only, all > get, merely) > (twice, half, halve, ten, tenfold, little, bit, slightly, marginally, slowly, factor, two times, two x) + (Noisy, Reliable, good, better, Loss, improve, aim, sharper)
    (four, 4, quadruple, 100, hundred) + (halve, half, ten times less, ten x) ~ (Noisy, Loss)
    (Each, extra, additional, more) + (less than > (before, last, previous), less and less, ever less, smaller and smaller)
    unless Noisy (Grow, Proportional)
    unless Noisy Shrink > (linearly, proportion) - Only
    unless Big Batch > noisier
    unless noise > Shrink (as, like, with) "1/m" - sqrt
    unless (noise, Noisy) (go up, rise)
    unless noise > !Shrink at all
  explodes: explode ~ Grad
  linear: noise > Shrink > "1/m"

why-not-tiny-batch:
  variance: |
    (Big, More, too) (Noisy - (batchnorm, statistic))
    (Grad, Step, estimate, direction, Loss, training, path, it) ~ ((Noisy, Swing) - (Down, batchnorm, statistic, normalize, mean))
    (Each, one) (Step, Grad, Batch) + (point, go, send, pull, head) > (Differ, somewhere, random, anywhere, wrong)
    (one,single, few) > (weird, odd, unusual, strange, bad, outlier, unlucky, freak) + (Grad, Direction, Step, off)
    unless variance > (too low, too small, low, lower)
    unless (low, little, too little) variance - Big
    unless Grad (too precise, too accurate, too smooth)
    unless (variance, noise) > (Unaffected, Dismissed) - (batchnorm, statistic, mean)
  hardware: |
    Hardware + Idle
    unless overload > Hardware
    unless Hardware > (overload, fully used, saturated) - (not, never)
  batchnorm: |
    (batchnorm, normalize, standardize, normalization) + (Noisy, !Reliable, bad, poor, wrong, break, suffer, fail, !work, garbage, useless, off, meaningless, struggle, junk, too few)
    unless batchnorm > (too, more) Reliable
    unless batchnorm > (work, become) > (better, best)
    unless batchnorm > (accurate, precise, reliable, unaffected) - (Less, little, need, enough, for)
    unless statistic > Example (accurate, precise, reliable)
  biased: biased ~ Grad
  part-of-data: Only > see > (part, portion, fraction) > Data, see Only > (part, portion, fraction) > Data, Never > see most

why-noise-ball:
  nonzero: |
    (Batch, OneExample, Each Example, individual) + !(Nil, Vanish)
    (Batch, Example) > still > (Grad, point, want, say, give, disagree, ask)
    (Batch, Each Example, Single Example) + own > (way, Direction, Minimum, idea, opinion)
    (Nil, Vanish, Cancel) + (but, while, whereas, although, though, yet, Only) + (Batch, Example, individual) > (not, no)
    unless (FullGrad, Whole) (not Nil, nonzero, not equals Nil)
    unless (Each, all) (Batch, Example) Grad (Nil, equals Nil, Vanish)
    unless but FullGrad not
  size: |
    Stride ~ !(Shrink, smaller, Vanish, Small)
    (Swing, Noisy, ball, radius, cloud) + (Big, Grow, More, Proportional, depend) + (Big, Grow, with, Proportional, on) > Rate
    (Grad, kick, Swing, Noisy) > !(Shrink, smaller, Vanish, gentler) + (Constant, same, over time, Rate)
    unless (Big, More) > (for, with, when, if) (smaller, lower, small) Rate
    unless (smaller, lower) Rate > (give, make, mean, means, cause) > (Big, More)
    unless Step (Shrink, Vanish) - (if, unless, need, must, to)
    unless (smaller, less) > (for, with, when, if) (larger, bigger, higher) Rate
  rounding: rounding, floating point
  inertia: inertia

why-linear-scaling:
  ratio: |
    (Noisy, Swing, temperature, ball) + (ratio, Rate (slash, over, divide by, versus, per, to) BatchSize, Rate (slash, over, divide by, versus) Batch)
    (Noisy, Swing) + (both, together, two) + (Same, Constant, Cancel)
    unless (Noisy, Swing) + product
    unless Noisy > !ratio
    unless ratio > (change, Grow) - not
    unless ratio > nothingto
    unless (Noisy, Swing) > (set, determine, depend, govern) > sum
    unless ratio > Dismissed
  fewer: |
    (Less, smaller number) ~ (Step, iteration, iter, round) + (epoch, pass, trip, Data, k, times, Each, Batch, make up, compensate)
    (fewer, less) (Step, iteration)
    (!(as many), "1/k", third, half, quarter, tenth, fraction) > (Step, iteration) + (epoch, pass, trip, Data, Batch, Each)
    (number of (Step, iteration), (Step, iteration) per epoch) > (Shrink, divide, smaller)
    unless (times more, more) Iteration > (per, each, in) > epoch - (Small Batch)
    unless (Each, Step) > (less far, must smaller)
    unless Each > (must, should, can, need to, has to) (shorter, smaller)
    unless (twice, double) as many (Step, iteration)
    unless (get, have, take, make) k times as many (Step, iteration)
  smaller-gradient: Grad > (k times, times) smaller

why-noise-helps:
  escape: |
    Escape + Trap
    (Prevent, without, otherwise, less likely) + Stall ~ Trap
    !Stall ~ Trap
    unless (Noisy, it) (hold, trap, keep, lock, pin) > (inside, in) > Trap - (not, from)
    unless Noisy > !escape - without
    unless (Noisy, kick) > (push, drive, pull, move, knock, send) > into > Trap - (out, from)
    unless Dismissed > Escape
    unless (Noisy, it) not > Escape - without
    unless (Noisy, it) (make, cause) > (stuck, trapped) - (less, not, harder, unlikely, hard)
  regularize: |
    LessOverfit
    unless MoreOverfit
    unless (help, let, make, allow) > Net > (fit > exactly, memorize) - (not, harder, hard)
    unless (Prevent, Never) > (regularize, generalize) - (overfit, Overfit, fit, exactly, so, and)
  larger: (Noisy, it) make Grad (larger, bigger)
  global: (guarantee, always, ensure) > global

why-sqrt-noise:
  variance: |
    variance + ("sigma^2/m", "1/m", "1/n", "sigma^2/n", (slash, divide by, over) (BatchSize, n, 100, hundred))
    variance > (Shrink, smaller, less) ~ (100, hundred, Proportional, inversely, BatchSize)
    variance + inversely
    unless variance > (Grow, sqrt m) - (noise, std)
  root: |
    (noise, std, error, spread) + sqrt
    unless variance (equals sqrt, sqrt of) - of
    unless variance sqrt of std
    unless noise variance > sqrt - (of, std)
  bias: Shrink > bias

why-not-model-bias:
  gradient: |
    (gradient, grad) + (Batch, sampling, Random) + (estimate, Noisy, err, error, vary, change, Differ, average)
    unless Grad (bias, variance) > (overfit, underfit) - (Net, not)
    unless for Grad > bias (underfit, means underfit)
  model: |
    Net + (Prediction, generalization, generalize) + (bias, variance, error, they, it)
    unless bias (means, equals) overfit
    unless variance (means, equals) underfit
    unless bias overfit
  same: Noisy > Grad > (means, cause) > overfit
