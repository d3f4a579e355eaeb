why-ravine-slow:
  steep: |
    Steep + (Swing, Diverge, Overshoot) + (Stride, otherwise, or, limit, faster, speed)
    Steep + (limit, force, restrict, cap, bound, require, dictate, constrain, demand, must, need, have to, set, determine) + Rate
    Steep + (force, require, demand, must, need, have to) > SmallStep
    (Big, Grow) ~ Stride + (Swing, Diverge, Overshoot)
    (must, need, have to, force) > SmallStep + (Swing, Diverge, Overshoot)
    Rate > below two slash
    (Small Rate, SmallStep) + (otherwise, or, else, avoid) > (Swing, Diverge, Overshoot)
    unless Flat > (limit, restrict, force, cap, dictate) > Rate
    unless (Swing, Diverge) (in, along, on) Flat
    unless Steep > (allow, permit) > Big
    unless Flat > (make, cause, where) > (Swing, Diverge)
  flat: |
    Flat ~ (Slow, tiny, Stall, SmallStep, (little, small, hardly any, no) (progress, Step, bit), !Move)
    Flat >> (Slow, tiny, Stall, (little, small, hardly any, no) (progress, Step, bit), !Move)
    (Slow, Stall, tiny, too small) >> (along, in, on, for, down) > Flat
    unless Step (along, in, on) Steep > (tiny, Slow)
    unless Flat > (Step (Big, Fast), Fast) - (not, Slow, Small, need, want)
  minima: (full of, many, alot) > (local Minimum, minima)

why-momentum:
  accumulate: |
    Agree ~ (Accumulate, Fast, Grow)
    Agree >> (Accumulate, Fast)
    (Accumulate, Fast, Velocity) + Fast ~ Flat
    Accumulate ~ (Old Grad, Velocity, Grad) + Fast
    (Old ~ (Grad, Step, Direction)) + Fast + (Flat, Direction, downhill)
    unless Agree > (Cancel, Slow) - (Accumulate, Fast)
    unless Flip (Accumulate, sign Accumulate, Grad Accumulate) - Nil
  cancel: |
    Flip ~ Cancel
    Flip >> (Cancel, LessSwing)
    LessSwing + (Steep, Cancel, average, Flip, Grad)
    Swing ~ Cancel
    Flip + (straighter, straighten, smoother, LessSwing)
    unless Flip > (Accumulate - Nil) - Cancel + MoreSwing
    unless Agree (Cancel, Grad Cancel)
    unless MoreSwing
  per-weight: PerWeight > own > Rate

why-smaller-rate-momentum:
  amplify: |
    (effective, real, actual, true, total, final) > Stride + (Big, Grow, times, x, multiply, tenfold)
    (Stride, Grad, one) slash (one, one minus) - Shrink
    (ten, 100) (times, x, fold) + (Big, Grow, far, farther, further, more, Stride, Fast)
    tenfold, factor (of ten, ten)
    (Accumulate, Velocity Grow) + (Stride, travel, go) ~ (Big, Grow, farther, further)
    Momentum > (multiply, amplify, enlarge, magnify, Grow) > Stride
    unless (Momentum, Velocity) (Shrink, make Step smaller) - (with, add, use)
    unless effective Stride > (smaller, Shrink) - (Grow, Big) - (so, to)
    unless times smaller - (Rate, so)
  overshoot: |
    Overshoot
    Swing + (Minimum, inertia, Big, otherwise, Velocity, ball)
    !(stop, brake) + (Minimum, ball, in time, inertia)
    unless (inertia, Momentum, Velocity) (Prevent, Shrink) > (Overshoot, Swing)
    unless (inertia, Momentum) > never Overshoot
  sum-to-one: (add up, sum) to one

why-heavy-ball:
  inertia: |
    (Remember, Continue, preserve) > (Velocity, Old Step, Old Direction, rolling, moving, going)
    inertia + (Continue, Remember, roll, Velocity, has, Direction, Step)
    !(stop, turn) > (immediately, instantly, atonce, suddenly, quickly)
    unless (no, without) inertia - Sgd
  force: |
    Grad > (act, like, as, role, work) > (force, gravity, acceleration, push)
    (gradient, slope, grad) (force, gravity)
    (Grad, gravity) > (change, accelerate, affect, modify, update, add, alter, speed, build) > (Velocity, it, ball)
    unless Grad > (change, set, move) position directly - not
  never-overshoots: stop > (exactly, immediately) > Minimum

why-alpha-below-one:
  fade: |
    Old ~ Forget
    friction, drag, (lose, leak, dissipate, bleed) > (energy, Velocity)
    Velocity > (Finite, Shrink, Vanish)
    unless below one > (no friction, never Forget)
  swing: |
    (Swing, roll, Grow, Accumulate) + (forever, endless, without (bound, limit, end), indefinitely, infinity)
    !(Settle, stop) + (one, otherwise, without, no friction)
    Diverge + (one, otherwise, without)
    unless (equals one, above one) > (Settle - (not, never)) - below
  probability: alpha probability

why-slide-form-differs:
  one: |
    (Only, one, single) > (previous, last, Old, Recent) > Grad
    (previous, last) Grad + Only
    slide > (previous, last) Grad
    (Only, just) (one, two) > (Grad, Step back)
    unless Velocity (form, version) > Only > (previous, last, one) - slide
    unless slide > (all, whole, entire) > (Old, history) - (Velocity, not)
  all: |
    (all, every, whole, entire, full, many) > (Old, history)
    Velocity + (Accumulate, ema, exponential) + (Old, Grad)
    unless slide > (all, whole, entire) > (Old, history) - (Velocity, not)
  same: (form, formula, they, both) (same, equivalent, identical)
