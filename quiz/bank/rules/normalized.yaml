why-normalize-online:
  scale: |
    (ScaleGap + (Feature, training, Learn, Sgd)) &(Slow, Harm, Swing, bad, badly, poorly, struggle, dominate, suffer, trouble, problem, !Suit, Stall, fail, sensitive, hard)
    (sensitive, sensible, depend, care, affected, !invariant, matter, suffer) ~ (Size, unit) + (Sgd, Feature, Learn)
    Big Feature + (dominate, Diverge, Harm, Swing)
    unless Sgd (insensitive, !sensitive, !care, invariant, scale invariant, robust, unaffected)
    unless (Size, scale) !matter
    unless Feature > Differ > (speed Sgd up, hasten, speed up, make Sgd faster, help Sgd)
    unless (break, fail) > when > Feature > same Size
    unless Sgd not sensitive
  stream: |
    !(have, see, seen, know, available, look, compute, access, get, scan, measure, calculate) + (beforehand, before, first, future, yet, AllData, atonce, Early) + (Data, Size, them, statistic, mean, max)
    (stream, online, arrive, come, trickle, flow) + (onebyone, on fly, as > (go, arrive, come), along way, running, incrementally, continuously, over time) + (Size, statistic, max, maximum, mean, track, estimate)
    (Data, Example) > !(shown up, arrive, come, here, exist, turn up) > yet
    unless (AllData, Data) (available, known) beforehand - (not, if, when, need, require, no)
    unless no need > track
    unless preprocess that track
  batch-norm: covariate shift, hidden Layer

why-units-break-sgd:
  curvature: |
    (curvature, steep, steeper, Grad, Step, hessian, ravine, valley) + (multiply, Squared, Grow, bigger, larger, huge, scale, change, Proportional, times) + (Feature, Weight, c, Direction, unit)
    unless curvature > (Same, !change, unaffected)
    unless (up, multiply) > (flatten, divide) curvature
  one-rate: |
    NoRateSuits
    unless OneRate (Suit, still Suit) > (all, every) - (no, not)
  information: (lose, lost) > information

why-shrink-weight:
  old-scale: |
    Weight + (Learn, tune, fit, set, calibrate, Choose, grew, made) + (Small, Old, wrong, underestimate) ~ (Size, Feature, value, max, maximum, unit)
    unless Weight > too Small
    unless (Feature seem larger, too Small for new)
  prediction: |
    Prediction ~ (Big, Diverge, Overshoot, jump, spike, crazy, absurd)
    unless Prediction > too Small
  regularizes: regularize, Prevent > overfit
