why-ravine-slow:
  steep: |
    Steep + (Swing, Diverge, Overshoot) + (Stride, otherwise, or, limit, faster, speed)
    Steep + (limit, force, restrict, cap, bound, require, dictate, constrain, demand, must, need, have to, set, determine) + Rate
    unless Flat > (limit, restrict, force, cap, dictate) > Rate
    unless (Swing, Diverge) (in, along, on) Flat
    unless Steep > (allow, permit) > Big
    unless Flat > (make, cause, where) > (Swing, Diverge)
    unless (smaller, lower) Rate (Swing, Diverge)
    unless Steep > (force, require, demand) Big Rate
  flat: |
    Flat ~ (Slow, tiny, Stall, SmallStep, (little, small, hardly any, no) (progress, Step, bit), !Move)
    unless Step (along, in, on) Steep > (tiny, Slow)
    unless Flat > (Step (Big, Fast), Fast) - (not, Slow, Small, need, want)
    unless Step (along, in, on) Flat > (huge, large, big) - (tiny, small, Steep)
  minima: (full of, many, alot) > (local Minimum, minima)

why-momentum:
  accumulate: |
    Agree ~ (Accumulate, Fast, Grow)
    Agree >> (Accumulate, Fast)
    (Accumulate, Fast, Velocity) + Fast ~ Flat
    unless Agree > (Cancel, Slow) - (Accumulate, Fast)
    unless Flip (Accumulate, sign Accumulate, Grad Accumulate) - Nil
    unless Accumulate > (slow, slows) > (progress, us) - (Cancel, Flip)
  cancel: |
    Flip >> (Cancel, LessSwing)
    LessSwing + (Steep, Cancel, average, Flip, Grad)
    unless Flip > (Accumulate - Nil) - Cancel + MoreSwing
    unless Agree (Cancel, Grad Cancel)
    unless MoreSwing
  per-weight: PerWeight > own > Rate
  global: (guarantee, always, ensure) > global, (make, turn) > convex

why-smaller-rate-momentum:
  amplify: |
    (Stride, Grad, one) slash (one, one minus) - Shrink
    (ten, 100) (times, x, fold) + (Big, Grow, far, farther, further, more, Stride, Fast)
    (Accumulate, Velocity Grow) + (Stride, travel, go) ~ (Big, Grow, farther, further)
    Momentum > (multiply, amplify, enlarge, magnify, Grow) > Stride
    unless (Momentum, Velocity) (Shrink, make Step smaller) - (with, add, use)
    unless effective Stride > (smaller, Shrink) - (Grow, Big) - (so, to)
    unless times smaller - (Rate, so)
    unless Step > (tenth, shrink to) - (Rate, so)
    unless Velocity (die, Shrink, !Accumulate)
    unless (add up, sum) to one
  overshoot: |
    Swing + (Minimum, inertia, Big, otherwise, Velocity, ball)
    !(stop, brake) + (Minimum, ball, in time, inertia)
    unless (inertia, Momentum, Velocity) (Prevent, Shrink) > (Overshoot, Swing)
    unless (inertia, Momentum) > never Overshoot
    unless inertia > Prevent (any, all) Overshoot
    unless (halt, stop) (before, short of) Minimum - (not, never)
  sum-to-one: (add up, sum) to one

why-heavy-ball:
  inertia: |
    (Remember, Continue, preserve) > (Velocity, Old Step, Old Direction, rolling, moving, going)
    unless (no, without) inertia - Sgd
  force: |
    Grad > (act, like, as, role, work) > (force, gravity, acceleration, push)
    (Grad, gravity) > (change, accelerate, affect, modify, update, add, alter, speed, build) > (Velocity, it, ball)
    unless Grad > (change, set, move) position directly - not
    unless Velocity act as force
  never-overshoots: stop > (exactly, immediately) > Minimum

why-alpha-below-one:
  fade: |
    Old ~ Forget
    unless below one > (no friction, never Forget)
  swing: |
    !(Settle, stop) + (one, otherwise, without, no friction)
    Diverge + (one, otherwise, without)
    unless (equals one, above one) > (Settle - (not, never)) - below
    unless below one > Weight Swing forever - (not, otherwise)
  probability: alpha probability

why-slide-form-differs:
  one: |
    (Only, one, single) > (previous, last, Old, Recent) > Grad
    unless slide > (all, whole, entire) > (Old, history) - (Velocity, not)
    unless Velocity (form, version) (Remember, use) Only (one, last Grad, previous) - slide
  all: |
    (all, every, whole, entire, full, many) > (Old, history)
    Velocity + (Accumulate, ema, exponential) + (Old, Grad)
    unless slide > (all, whole, entire) > (Old, history) - (Velocity, not)
    unless Velocity never (hold, keep, remember)
  same: (form, formula, they, both) (same, equivalent, identical)
