why-decay:
  early: |
    (BigStep > (Fast, progress, cover ground)) + Early
    unless Early ~ Small Stride - (Big, Late)
    unless Big Stride (at, in, near, towards) (end, Late)
    unless (need, use, want) Big Stride (late, later, at end)
    unless Big Stride > Early > slow progress
  late: |
    (SmallStep, Shrink (it, them), it > (Shrink, Small), slow) + (Settle - (Fast, Big), LessSwing, LessNoise, LessOvershoot)
    (otherwise, without, or else, if > not, Big Stride, Constant Rate) + (Swing, Overshoot) + (Minimum, !Settle, Late)
    Late + (Small, Shrink) + (precise, precision, accurate, exact, Settle, LessSwing, LessNoise)
    Small + (calm, LessSwing) + Settle
    unless Big Stride (at, in, near, towards) (end, Late) > (Prevent, Shrink, Settle)
    unless Small Stride > MoreSwing
    unless Small Stride > Grow (Swing, Noisy)
    unless Late > (Grow Rate, need Big Stride, use Big Stride, want Big Stride)
    unless Big Stride (late, later)
    unless Small Stride > (keep, prevent, stop) > from > Settle
  weight-decay: (pull, push, shrink) weight > Nil, penalize > weight, "l2"

why-one-over-t:
  reach: |
    (Sum - Squared) > (Infinite - Squared)
    (reach, travel, cover, go, walk, get, arrive, move) > (any (distance, point, where, place), anywhere, as far as, however far, no matter, arbitrarily far, Infinite)
    (never, not) > (run out, stop short, stop before, stop too early)
    unless (Sum - Squared) > (Finite - (Squared, exponential, Noisy, variance)) - (exponential, Noisy)
    unless Sum of Stride (Finite, below infinity)
    unless (Step, Rate) > finite sum - Squared
    unless Stride Grow
  quiet: |
    Squared > Finite
    (Noisy, Swing) > (Vanish, Shrink, Cancel, Finite, calm, quiet, settle, stop)
    (kill, Prevent, Shrink, Cancel, quiet, calm, average out, tame) > (Noisy, Swing) + (Fast, enough, Squared, end, eventually, Nil)
    unless Squared > (Infinite - Finite) - (Finite, not)
    unless Noisy > !(Vanish, Shrink) - Constant
  fastest: fastest > (decay, schedule)

why-warmup:
  wild: |
    (Early, Random, initialize) + (Big, Noisy, crazy, erratic) ~ (Grad, Step) & (Harm, Overshoot, throw, far)
    (Random, untrained, guess, know nothing, clueless) + (Harm, Overshoot) + (Stride, Grad, speed)
    unless Grad (tiny, small)
    unless BigStep > (harmless, safe, fine) - (Late, after, once, when, until)
    unless Grad (largest, Big) > end
    unless Weight not random
  statistics: |
    (Adaptive, optimizer) + (Memory, variance, information, Data, idea, feel, sense) + (!Reliable, Noisy, empty, few, little, poor, bad, not yet, not enough, immature, wrong, !good, !ready)
    (Adaptive, optimizer) + !(gather, collect, seen, have, has, build, know, learn, accumulate) + (Memory, Grad, enough, Size, yet)
    (Adaptive, optimizer) > (need, time, wait, while) + (Memory, learn, gather, collect, build, feel, know, calibrate, see, watch)
    unless (Memory, Adaptive) > (most, already) Reliable
    unless (Adaptive, optimizer) (need no, not need, already)
  restarts: (reset, restart) + (periodically, again, Rate)
  starts-high: warmup (start, means start) (at, with, from) (high, large) Rate

why-schedule-with-adam:
  per-weight: |
    (Adam, it, adaptivity) >> PerWeight + (Divide, adapt, Stride, Grad, balance, even, evens, equalize, tune, Size)
    unless Schedule > (Divide, adapt) > Stride > PerWeight - Adam
    unless Schedule what > (Divide, adapt) >> PerWeight
    unless Adam + treat > Weight > (same, identically, alike, equally)
    unless Schedule what > PerWeight
    unless Schedule (give, scale, adapt, adjust, set) PerWeight
    unless Schedule (that, which, who) > (Divide, give, adapt, set) > PerWeight
    unless Adam not (scale, adapt, adjust, normalize)
  global: |
    (Adam, it) >> !(Shrink, anneal, smaller, slow) + (Stride, global, overall, master, time)
    Stride + (stay, remain, keep, always) > (Rate, Same, Big, Constant)
    Stride + !(smaller, Shrink) + (Automatic, own, Adam)
    Schedule >> (Shrink, turn > down) + (whole, everything, everyone, all, overall, as > go, as training)
    (Adam, it) > never + slow down
    unless Adam (Shrink, already Shrink, automatically Shrink) > (global, overall, Stride)
    unless Schedule > !(affect, change, control, set) > (global, overall)
    unless Adam (take care, handle, already, automatically) > Shrink > (global, overall) - Schedule
    unless Schedule (Grow, not > change) > (global, overall)
    unless Adam Only > (set, Shrink, control) > (global, overall) - !set
    unless (Adam, it) > (drive, bring, lower, reduce, Shrink) > (global, overall) > (unaided, by itself, on own) - (not, never)
    unless Schedule Dismissed
    unless (global, overall) Stride already Shrink
  betas: Schedule > (Shrink, change, adjust) > (beta, betas)

why-not-small-rate:
  slow: |
    Slow, (many, more, million, alot, huge number) > (Iteration, epoch), too (long, much time), (little, tiny, no, hardly any) progress
    unless Small Stride > (Fast - (not, Big, than))
    unless Big Step that > Slow
  stuck: |
    (Stall, stay, remain, settle, end up, fall, stop, sit) ~ Trap
    !Escape ~ Trap
    unless Small Stride > (help, let, allow) > Escape
  diverges: Small > Rate > (make, cause) > diverge

why-cosine:
  high: |
    Early ~ (Big, Slow ~ Shrink) + (Rate, it, Step)
    unless Early ~ (low, small) Rate
  smooth: |
    Smooth - insteadof
    unless (Shrink, it) > (suddenly, abruptly) - (not, than, no, unlike, insteadof, without, Prevent)
  zero: |
    (Small, Nil) + Settle
    unless end > (Big, Grow) - (Early, Small, Nil)
    unless Weight never Settle
  waves: up and down, periodically

why-loss-drops:
  floor: |
    (Swing, noise ball, Noisy) + (before, Big Rate, old, previous, around Minimum, floor, plateau, Stall, !Shrink, !Settle)
    unless before > (Settle, exactly) > Minimum - (not, never, Swing)
    unless after drop > start Swing
  shrink: |
    (SmallStep, drop, Shrink) + (LessSwing, LessNoise, (Shrink, smaller) ~ (ball, radius, cloud))
    (SmallStep, after drop) + (closer, nearer, deeper, Settle)
    unless Small Stride > (Grow, bigger, larger) > (ball, Noisy, Swing)
  new-minimum: (new, another, different) Minimum
  multiplied: Loss multiply by Rate
