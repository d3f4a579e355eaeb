why-decay:
  early: |
    (Early ~ BigStep) + (Fast, progress, cover, explore, Escape, far)
    (Early + BigStep) & (BigStep + (Fast, progress, cover, explore))
    (BigStep > (Fast, progress, cover ground)) + Early
    Early > (Fast, (alot, much) ground) & (BigStep, Rate)
    Early + Fast + (want, need, so, can, let, go, move) & (SmallStep, Late)
    Early + BigStep + (Minimum, region, area, close, near, roughly, neighbourhood, ballpark, distance, advance)
    unless Early ~ Small Stride - (Big, Late)
    unless Big Stride (at, in, near, towards) (end, Late)
  late: |
    (SmallStep, Shrink (it, them), it > (Shrink, Small), slow) + (Settle - (Fast, Big), LessSwing, LessNoise, LessOvershoot)
    Late + (Big, Constant) Rate + (Swing, Overshoot, Noisy)
    (otherwise, without, or else, if > not, Big Stride, Constant Rate) + (Swing, Overshoot) + (Minimum, !Settle, Late)
    Late + (Small, Shrink) + (precise, precision, accurate, exact, Settle, LessSwing, LessNoise)
    Small + (calm, LessSwing) + Settle
    unless Big Stride (at, in, near, towards) (end, Late) > (Prevent, Shrink, Settle)
    unless Small Stride > MoreSwing
    unless Small Stride > Grow (Swing, Noisy)
    unless Late > (Grow Rate, need Big Stride, use Big Stride, want Big Stride)
  weight-decay: (pull, push, shrink) weight > Nil, penalize > weight, "l2"

why-one-over-t:
  reach: |
    (Sum - Squared) > (Infinite - Squared)
    (Infinite - Squared) (sum, total, distance, travel, reach, path)
    (reach, travel, cover, go, walk, get, arrive, move) > (any (distance, point, where, place), anywhere, as far as, however far, no matter, arbitrarily far, Infinite)
    (reach, arrive, get, travel) + (however far, no matter how far, even if > far, from any)
    (Slow, gently, gradually) enough + (reach, arrive, get, travel, cover, !Stall, far)
    (never, not) > (run out, stop short, stop before, stop too early)
    harmonic + Infinite
    unless (Sum - Squared) > (Finite - (Squared, exponential, Noisy, variance)) - (exponential, Noisy)
    unless Sum of Stride (Finite, below infinity)
    unless (Step, Rate) > finite sum - Squared
  quiet: |
    Squared > Finite
    Finite > Sum > Squared
    (Noisy, Swing) > (Vanish, Shrink, Cancel, Finite, calm, quiet, settle, stop)
    (kill, Prevent, Shrink, Cancel, quiet, calm, average out, tame) > (Noisy, Swing) + (Fast, enough, Squared, end, eventually, Nil)
    unless Squared > (Infinite - Finite) - (Finite, not)
    unless Noisy > !(Vanish, Shrink) - Constant
  fastest: fastest > (decay, schedule)

why-warmup:
  wild: |
    (Early, Random, initialize) + (Big, Noisy, crazy, erratic) ~ (Grad, Step) & (Harm, Overshoot, throw, far)
    (Random, untrained, guess) ~ (Weight, Net, initialize) & (BigStep, Big Rate) + (Harm, Overshoot, throw)
    (Random ~ (Weight, initialize)) + (Big, Noisy) ~ Grad
    Early + (BigStep, Big Rate) + Harm
    (Early, Random, initialize) + (Big, Noisy, crazy, erratic) ~ Grad + (BigStep, Big Rate, SmallStep, Small Rate)
    (Random, untrained, guess, know nothing, clueless) + (Harm, Overshoot) + (Stride, Grad, speed)
    unless Grad (tiny, small)
    unless BigStep > (harmless, safe, fine) - (Late, after, once, when, until)
  statistics: |
    (Adaptive, optimizer) + (Memory, variance, information, Data, idea, feel, sense) + (!Reliable, Noisy, empty, few, little, poor, bad, not yet, not enough, immature, wrong, !good, !ready)
    (Adaptive, optimizer) + (need, time, wait) > (while, time, few, some, Step) + (Memory, learn, gather, collect, build, feel, know, calibrate, Size)
    (Adaptive, optimizer) + !(gather, collect, seen, have, has, build, know, learn, accumulate) + (Memory, Grad, enough, Size, yet)
    (ema, moment, statistic) + (!Reliable, unreliable, empty, few, not yet, not enough, inaccurate, noisy)
    (time, let, allow, until) > (Adaptive, optimizer, ema, moment, statistic) > (gather, collect, build, fill, stabilize, settle, calibrate, Reliable)
    (Adaptive, optimizer) > (need, time, wait, while) + (Memory, learn, gather, collect, build, feel, know, calibrate, see, watch)
    (Adaptive, optimizer) + (no idea, no clue, no history, blind, know nothing, too early, not yet, not still, still not)
    unless (Memory, Adaptive) > (most, already) Reliable
  restarts: (reset, restart) + (periodically, again, Rate)

why-schedule-with-adam:
  per-weight: |
    (Adam, it, adaptivity) >> PerWeight + (Divide, adapt, Stride, Grad, balance, even, evens, equalize, tune, Size)
    (Adam, it) >> (relative, versus) + (Weight, own Grad)
    Adam > Only > (normalize, rescale, scale, divide) + Grad
    unless Schedule > (Divide, adapt) > Stride > PerWeight - Adam
    unless Schedule what > (Divide, adapt) >> PerWeight
    unless Adam + treat > Weight > same
    unless Schedule what > PerWeight
    unless Schedule (give, scale, adapt, adjust, set) PerWeight
  global: |
    (Adam, it) >> !(Shrink, anneal, smaller, slow) + (Stride, global, overall, master, time)
    (Schedule, we, need) >> (Shrink, control, set, change, handle, adjust, decide, govern, manage, determine) ~ (global, overall, base, master, general, common, whole, shared)
    (global, overall, base, master, general) ~ Stride + (Constant, Same, Shrink, Schedule, time)
    Schedule >> (Shrink, smaller) + (Stride, it) + (Late, time, Settle, Swing, Noisy)
    Stride + (stay, remain, keep, always) > (Rate, Same, Big, Constant)
    Stride + !(smaller, Shrink) + (Automatic, own, Adam)
    Schedule >> (Shrink, turn > down) + (whole, everything, everyone, all, overall, as > go, as training)
    (Adam, it) >> !(slow down, Shrink, ease, know, notice) + (end, done, finish, Late, everyone, everything)
    (Adam, it) > never + slow down
    unless Adam (Shrink, already Shrink, automatically Shrink) > (global, overall, Stride)
    unless Schedule > !(affect, change, control, set) > (global, overall)
    unless Adam (take care, handle, already, automatically) > Shrink > (global, overall) - Schedule
  betas: Schedule > (Shrink, change, adjust) > (beta, betas)

why-not-small-rate:
  slow: |
    Slow, (many, more, million, alot, huge number) > (Iteration, epoch), too (long, much time), (little, tiny, no, hardly any) progress
    unless Small Stride > (Fast - (not, Big, than))
  stuck: |
    (Stall, stay, remain, settle, end up, fall, stop, sit) ~ Trap
    !Escape ~ Trap
    unless Small Stride > (help, let, allow) > Escape
  diverges: Small > Rate > (make, cause) > diverge

why-cosine:
  high: |
    Early ~ (Big, Slow ~ Shrink) + (Rate, it, Step)
    (stay, keep, remain, hold) > Big + (Early, while, long, progress)
    unless Early ~ (low, small) Rate
  smooth: |
    Smooth - insteadof
    !(choose, pick, tune, decide, set) > (when, drop, milestone)
    unless (Shrink, it) > (suddenly, abruptly) - (not, than, no, unlike, insteadof, without)
  zero: |
    Late + (Nil, tiny, Small) + (Rate, it, Step, reach, Settle, to)
    (Small, Nil) + Settle
    unless end > (Big, Grow) - (Early, Small, Nil)
  waves: up and down, periodically

why-loss-drops:
  floor: |
    (Swing, noise ball, Noisy) + (before, Big Rate, old, previous, around Minimum, floor, plateau, Stall, !Shrink, !Settle)
    unless before > (Settle, exactly) > Minimum - (not, never, Swing)
  shrink: |
    (SmallStep, drop, Shrink) + (LessSwing, LessNoise, (Shrink, smaller) ~ (ball, radius, cloud))
    (SmallStep, after drop) + (closer, nearer, deeper, Settle)
    unless Small Stride > (Grow, bigger, larger) > (ball, Noisy, Swing)
  new-minimum: (new, another, different) Minimum
