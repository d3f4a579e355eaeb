why-unbiased:
  random: |
    Random ~ (Choose, Example, Batch, Data, them, they)
    (Each, all) Example + (same, equal) (chance, probability, odds, shot)
    !(favour, prefer, cherry pick, hand pick, preference) + (Example, Choose)
    (any, Each) (Example, one) + (as likely, equally)
    unless !(random, randomly) ~ (Choose, Example)
    unless Choose > (fixed order, by hand, carefully, deliberately)
  expectation: |
    RightOnAverage - (unbiased, ?bias)
    Expected + (Same, exactly) + (FullGrad, AllData)
    (error, miss, mistake, noise, deviation, wrong, off) + Cancel
    !(systematic, lean, consistently, always) ~ (error, wrong, off, Direction, err, miss, bias, shift, deviation)
    (as often, as likely, sometimes) > (Big, above, left, over, too) + (Small, below, right, under)
    unless Expected > (differ, not equal, not Same, !match)
    unless (has, with) systematic
  exact: |
    (every, each, any, always) > (exactly, identical, same) > Grad - (Expected, Random)
    (zero, no) variance

why-not-huge-batch:
  cost: |
    Cost ~ Proportional
    Cost ~ (Grow, More, double, twice, times, x, triple, quadruple) + (Batch, BatchSize, Example, Step)
    (times, x, twice) > (Costly, longer, Cost)
    (Step, Batch) > (Costly - slowly, take longer, last longer) + (Big, Grow, More, double, times)
    Each > (Example, extra, additional) + (add, same, Grow) > Cost
    (pay, cost) > (for Each, per) Example
    unless Cost > Only > sqrt - (Noisy, Loss)
    unless Cost > (Grow, scale, go) > sqrt - (Noisy, Loss, Reliable, but, while)
    unless Big Batch Cheap
    unless Cost (of Step, per Step, of one Step) (Constant, !Grow, !depend, Shrink, stay Same)
    unless Cost (Constant, !Grow, !depend, stay Same)
  sqrt: |
    (Noisy, Loss, Reliable, estimate, gain, benefit, improve, quality) + (sqrt - Cost)
    (Noisy, Loss, Reliable) > sqrt
    diminishing (return, gain, benefit)
    (Noisy, Reliable, Grad, estimate, gain, benefit) + (!(improve, better, help, Shrink, gain) ~ (much, proportion, as fast, same), hardly improve, barely improve, much slower, much more slowly, sublinear)
    (Only, all > get, merely) > (twice, half, halve, ten, tenfold, little, bit, slightly, marginally, slowly, factor, two times, two x) + (Noisy, Reliable, good, better, Loss, improve, aim, sharper)
    (Noisy, Reliable, Loss) > (Only, just) > (halve, half, twice, ten, tenfold, slowly, slightly, little)
    (four, 4, quadruple, 100, hundred) + (halve, half, ten times less, ten x) ~ (Noisy, Loss)
    (Each, extra, additional, more) + (less than > (before, last, previous), less and less, ever less, smaller and smaller)
    (gain, benefit, improvement, payoff, return) ~ (Vanish, Shrink, flatten, level off, saturate, marginal, tiny)
    Noisy + (Shrink, improve) > (slower, more slowly, slowly, much less)
    unless Noisy (Grow, Proportional)
    unless Noisy Shrink > (linearly, proportion) - Only
    unless Big Batch > noisier
  explodes: explode ~ Grad
  linear: noise > Shrink > "1/m"

why-not-tiny-batch:
  variance: |
    (Big, More, too) (Noisy - (batchnorm, statistic))
    (poor, bad, rough, crude) > estimate > Grad
    (noisy, noisier) - (batchnorm, statistic, mean, normalize)
    (Grad, Step, estimate, direction, Loss, training, path, it) ~ ((Noisy, Swing) - (Down, batchnorm, statistic, normalize, mean))
    (Grad, direction, Step, estimate) ~ (!Reliable, vary alot, vary wildly, too random, almost random, jump around)
    (Each, one) (Step, Grad, Batch) + (point, go, send, pull, head) > (Differ, somewhere, random, anywhere, wrong)
    (one,single, few) > (weird, odd, unusual, strange, bad, outlier, unlucky, freak) + (Grad, Direction, Step, off)
    unless variance > (too low, too small, low, lower)
    unless (low, little, too little) variance - Big
    unless Grad (too precise, too accurate, too smooth)
  hardware: |
    (Hardware, parallel, parallelism, vectorization, vectorize) ~ Idle
    Hardware + Idle
    (lose, lost, no, poor, little, less, bad, miss) > (parallel, parallelism, parallelization, vectorization, throughput)
    Hardware + (could, can, built, designed, made, like, want, prefer) > (more, many, alot, Big) + (atonce, parallel, together)
    unless overload > Hardware
    unless Hardware > (overload, fully used, saturated) - (not, never)
  batchnorm: |
    (batchnorm, normalize, standardize, normalization) + (Noisy, !Reliable, bad, poor, wrong, break, suffer, fail, !work, garbage, useless, off, meaningless, struggle, junk, too few)
    (batchnorm, normalize) + (need, require) > (enough, more, many, Big)
    unless batchnorm > (too, more) Reliable
    unless batchnorm > (work, become) > (better, best)
  biased: biased ~ Grad

why-noise-ball:
  nonzero: |
    (Batch, OneExample, Each Example, individual) + !(Nil, Vanish)
    (Batch, OneExample, Each Example, individual) + (nonzero, not equals Nil)
    (Batch, Example) > still > (Grad, point, want, say, give, disagree, ask)
    (Batch, Each Example, Single Example) + own > (way, Direction, Minimum, idea, opinion)
    Minimum + (Batch, Example) > (disagree, different Direction)
    (Nil, Vanish, Cancel) + (but, while, whereas, although, though, yet, Only) + (Batch, Example, individual) > (not, no)
    (Nil, Vanish, Cancel) + (Batch, Example, individual) > Grad > (not, no)
    (Minimum, best) + !(Minimum, best, optimal) + (Batch, Example)
    Only > (average, sum, total, together, overall, FullGrad) > (Nil, Vanish, Cancel) + (Batch, Example, individual)
    (Nil, Vanish, Cancel) > Only > (onaverage, average, sum, total, together, overall)
    Minimum + (Batch, Each Example) > (keep, continue) > Grad
    unless (FullGrad, Whole) (not Nil, nonzero, not equals Nil)
    unless (Each, all) (Batch, Example) Grad (Nil, equals Nil, Vanish)
    unless but FullGrad not
  size: |
    Stride ~ !(Shrink, smaller, Vanish, Small)
    Stride > (stay, remain, keep, always) > (same, Constant, Big)
    (Swing, Noisy, ball, radius, cloud) + (Big, Grow, More, Proportional, depend) + (Big, Grow, with, Proportional, on) > Rate
    (Swing, Noisy, ball, radius) + lr slash BatchSize
    Big Rate + (Big, More) > (Swing, Noisy, ball)
    (Constant, same) ~ Rate + (keep, continue, always, forever, never) > (Grad, kick, move, Step)
    (Grad, kick, Swing, Noisy) > !(Shrink, smaller, Vanish, gentler) + (Constant, same, over time, Rate)
    Big > Rate + (Big, More) > (Swing, Noisy)
    (Swing, Noisy) + (more, bigger, larger, worse, wider) + (Rate Big, Batch Small, BatchSize Small, Small Batch)
    unless (Big, More) > (for, with, when, if) (smaller, lower, small) Rate
    unless (smaller, lower) Rate > (give, make, mean, means, cause) > (Big, More)
    unless Step (Shrink, Vanish) - (if, unless, need, must, to)
  rounding: rounding, floating point

why-linear-scaling:
  ratio: |
    (Noisy, Swing, temperature, ball) + (ratio, Rate (slash, over, divide by, versus, per, to) BatchSize, Rate (slash, over, divide by, versus) Batch)
    (Noisy, Swing, temperature) ~ (Same, Constant, !change, where it) + (both, k, Rate, together)
    (ratio, Rate slash BatchSize) ~ (Same, Constant) & (Noisy, Swing)
    LessNoise & Big Rate > (restore, bring back, back)
    (Noisy, Swing) + (both, together, two) + (Same, Constant, Cancel)
    (Noisy, Swing) + (Cancel, compensate) + (Batch, BatchSize) + Stride
    (Noisy, Swing) ~ (Same, Constant) & (one > over > other, ratio, proportion)
    unless (Noisy, Swing) + product
    unless Noisy > !ratio
    unless ratio > (change, Grow) - not
    unless ratio > nothingto
  fewer: |
    (Less, smaller number) ~ (Step, iteration, iter, round) + (epoch, pass, trip, Data, k, times, Each, Batch, make up, compensate)
    (fewer, less) (Step, iteration)
    (!(as many), "1/k", third, half, quarter, tenth, fraction) > (Step, iteration) + (epoch, pass, trip, Data, Batch, Each)
    Step > less (often, frequently)
    (number of (Step, iteration), (Step, iteration) per epoch) > (Shrink, divide, smaller)
    unless (times more, more) Iteration > (per, each, in) > epoch - (Small Batch)
    unless (Each, Step) > (less far, must smaller)
  smaller-gradient: Grad > (k times, times) smaller

why-noise-helps:
  escape: |
    Escape ~ Trap
    Escape + Trap
    (Prevent, without, otherwise, less likely) + Stall ~ Trap
    !Stall ~ Trap
    (Prevent, !fall, !settle, !stay, !end) > Trap
    Stall ~ Trap & Escape
    Prevent > Stall
    Trap + (Noisy, Random) + (going, moving, again, push, kick, nudge, shake)
    unless (Noisy, it) (hold, trap, keep, lock, pin) > (inside, in) > Trap - (not, from)
    unless Noisy > !escape - without
    unless Noisy (push, drive, pull) > into > Trap
  regularize: |
    LessOverfit
    (flat, flatter, wide, wider, broad) Minimum + generalize
    unless MoreOverfit
    unless (help, let, make, allow) > Net > (fit > exactly, memorize) - (not, harder, hard)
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
    sqrt (100, hundred, of 100, of variance)
    unless variance (equals sqrt, sqrt of) - of
  bias: Shrink > bias

why-not-model-bias:
  gradient: |
    (gradient, grad) + (Batch, sampling, Random) + (estimate, Noisy, err, error, vary, change, Differ, average)
    Grad ~ estimate + (Noisy, err, error, systematic)
    unless Grad (bias, variance) > (overfit, underfit) - (Net, not)
  model: |
    Net + (underfit, too simple) + (overfit, too complex, too flexible, variance, Training)
    Net + (Prediction, generalization, generalize) + (bias, variance, error, they, it)
    unless bias (means, equals) overfit
    unless variance (means, equals) underfit
  same: Noisy > Grad > (means, cause) > overfit
