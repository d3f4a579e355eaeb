why-adaptive:
  magnitudes: |
    Grad ~ Differ + (Weight, Layer, Size)
    Grad ~ (Vanish, Small) + (Layer, some Weight, near input)
    (some, Layer) + Big ~ Grad + (Small, !get, others)
    Grad + (Big, Small) + some + (others, other)
    vanishing Grad
    (early, first, front, bottom, lower, deep, near input) > Layer + (Small, Vanish)
    Grad Size + (Differ, Layer to Layer)
    some > Weight > (get, have, has, receive, see, feel) > Big + (Small, !get) + (others, other)
    unless Grad > (same, equal, similar) > (all, every, across, Layer) - not
    unless (early, first) Layer > (huge, larger, largest, bigger, biggest) Grad
    unless (last, late, later, output) Layer (get, have, has, receive) vanishing
  one-rate: |
    NoRateSuits
    unless OneRate (Suit, fine) > (all, every) - (no, not)
  symmetry: symmetry

why-not-rprop-minibatch:
  sign: |
    SignOnly
    unless SizeOnly
  no-cancel: |
    !Cancel
    (Weight, value, it) > (drift, wander, run away, walk away, creep, move away, stray, slide)
    (nine, 9, many, alot, several, majority) + (one, single, rare) + (outvote, outweigh, win, beat, dominate, overrule, override)
    (nine, 9) > Step + one > (back, Step, other way, down, up)
    (should, although, though, even) + (Nil, Cancel, stay) + (Weight, it, Rprop) > (move, go, Grow, keep)
    Prevent > (average, averaging)
    (produce, cause, give, get, net, systematic, go in, go) > drift, drift (away, off)
    (should, ought, supposed, although, though, even) + (Nil, Cancel, stay, where, balance) + (anyway, but, still, yet, instead) + (move, march, go, Grow, keep, climb, Step)
    (nine, 9) (times, Step, vote) + (one, once) + (Weight, it, Rprop)
    unless (Grad, noise, they) > (Cancel - (not, fail, should, never)) + !drift
    unless Cancel (too well, perfectly, fine, nicely)
  memory: store + (memory, table)

why-adagrad-stalls:
  sum: |
    (Sum, Denominator, g) ~ (Grow - Stride) + (Grad, Squared, Only, always, Continue, Divide, monotonic)
    Sum + (all, every, whole, entire, sofar, since, from Early, history) + (Squared, Grad) + (Divide, Denominator, Grow, never)
    Sum ~ SquaredGrad + (Divide, Denominator, Grow, !Forget, all)
    (Sum, Denominator) + !(Shrink, Forget, reset, smaller)
    Sum + Grad & (Denominator, Sum, it, this, that) > (Only, always, Continue) > Grow
    Denominator + (Grow, bigger and bigger, larger and larger) + (Grad, never, Only, Continue)
    never Forget + (Grow, Sum, Denominator)
    unless (Sum, Denominator) > (keep Shrink, Only Shrink, always Shrink) - (Stride, Grow)
    unless Denominator Shrink
    unless (it, Adagrad) (use, keep, divide by) ema
    unless (it, Adagrad) Forget Old
  vanish: |
    StepVanishes
    Stall - Sgd
    unless Stride (Grow, keep Grow, Diverge, become Big)
    unless Stride !(Shrink, Vanish)
  memory: (run out, list, fill) > (memory, ram), memory > list

why-rmsprop:
  forget: |
    Old ~ Forget
    (Only, mostly, mainly, focus, follow, track, reflect, depend, more weight, most, emphasize, base, favour, remember, care, count, look) > Recent
    (Denominator, Sum, v, s, ema, it, average) > (!Grow, stop Grow, Finite, can Shrink) - Stride
    (short, limited, finite) memory
    unless ema > (Remember > (all, every, forever), !Forget) - (Sum, Adagrad, not)
    unless (Sum, Adagrad) Forget
    unless Forget Recent
  keeps-learning: |
    Stride ~ !(Vanish, Shrink, Nil, Small)
    (Prevent > (Stride > (Vanish, Shrink), Stall, Vanish Stride))
    (Continue > (Learn, Move), (Learn, Move) (Continue, can Continue)) - Denominator
    !(stall, freeze, stuck, stop, halt, die, dying) - Grow + (Learn, Net, Stride, it)
    Stride > (stay, remain, keep) > (Big, Right, useful, alive, healthy, Same, meaningful, usable)
    Stride > can > (Grow, recover)
    unless (ema, Rmsprop) > (make, cause) > Stride > (Vanish, Shrink) - (not, never)
    unless (ema, Rmsprop) > (Remember > (all, forever)) - (not, Sum) & Stride > Vanish
  inertia: (add, give) > inertia, build up speed

why-adadelta:
  updates: |
    (Replace, use, take, numerator, top, set, come, base, from, look) + (Old, Recent, own) ~ (Step - Grad)
    (rms, ema, average) > (Step - (Grad, slash)) + (Replace, Rate, use, numerator)
    (Replace, use) + how (far, much, big) > (Move, Step)
    unless (rms, ema) of Grad > (insteadof, Replace) > Rate
    unless Divide by (rms, ema) of (Old Step, Step)
    unless Rate Replace by (rms, ema) of (Grad, Old Grad, SquaredGrad)
  ratio: |
    (Divide ~ Grad, ratio, Divide + steep, Denominator ~ Grad) & (Right, Same, own) ~ (unit, Size)
    (Divide ~ Grad, ratio, Divide + steep) & Automatic + (unit, Size, Step)
    (Step, it) + (Right, Same) > unit
    unit ~ (Cancel, match)
    (Divide, Denominator) > (rms, ema, Recent) > Grad & (Step, it) ~ (Right, adapt, Each)
    (Step, it) > (own, Same, Right) unit
    unless Divide by (rms, ema) of (Old Step, Step)
    unless Step > (!unit, wrong (unit, Size))
  line-search: line search, try > several

why-saddle:
  proportional: |
    Sgd + (Grad, surface, ground, it, there) ~ (Small, Nil, Vanish, Flat) + (Step, Slow, Stall, Proportional)
    (Sgd, Step) + (Proportional, times, depend, follow, scale with) > Grad & (Small, Nil, Vanish, Flat)
    Grad ~ (Small, Nil, Vanish, Flat) & Sgd >> (Slow, Stall, SmallStep, Proportional)
    (Small, Flat) ~ Grad + (SmallStep, Slow, Stall) + Sgd
    Sgd + Flat + (Slow, Stall)
    Sgd + Only > (as far as, as fast as, as much as, as big as)
    unless saddle > Grad (Big, steep)
    unless Grad (Big, steep) > saddle
    unless Sgd > Step > (!(depend, Proportional), independent)
    unless Sgd (divide, normalize, rescale)
    unless Adaptive Step Proportional
  rescale: |
    (Divide - (Sgd, Shrink)) + (Grad, Step, Size, sqrt, Small) & (Right, regular, full, usual, ordinary, Big, Same, order, unit, healthy, standard, sizeable, useful) ~ (Step, Size, speed)
    (Adaptive, they) >> (divide, normalize, rescale, slash) > (Grad, own, Size, rms, sqrt, Small)
    (Adaptive, they) >> (Grow, blow up) > (Small Grad, Stride) + (Small, Flat)
    Small (Divide, divide by) Small
    (Adaptive, they) >> Step + (independent, !depend, regardless) > Size
    (Adaptive, they) + (Small, Flat) + (Grow, make up, compensate) + (back, regular, normal, full, usual)
    unless (Adaptive, they) multiply > Grad > own
    unless Sgd (divide, normalize, rescale)
    unless Adaptive >> make Step smaller
    unless (Adaptive, they) > multiply > (it, Grad) > by > Size
  hessian: hessian, eigenvalue

why-rprop-ravine:
  sign: |
    SignOnly
    unless SizeOnly
  adapt: |
    Agree ~ (Grow, Fast, 1.2, bigger, larger, longer)
    Flip ~ (Shrink, 0.5, smaller, shorter)
    Stride + Grow ~ Flat + Shrink ~ Steep
    unless Flip ~ Grow - Agree & Agree ~ Shrink - Flip
  velocity: (build, has, keep, use) > velocity

why-rmsprop-minibatch:
  shared: |
    (ema, Denominator, rms, average) + (Same, Slow ~ change, !change, share, change little) + (Batch, Step, Divide, Denominator)
    Divide > (ema, rms) + (many, several, across, over, Recent) > Batch
    unless Rmsprop > Divide > (own size, current) - not
  cancel: |
    Cancel - (Rprop, Size)
    (Remember, preserve, still, respect) ~ (relative Size, Size) - Rprop
    Big Grad > (Big, More) ~ (Step, count)
    unless Rmsprop (Ignore, Only use) (Size, sign)
  sign-only: Rmsprop > Only > sign - Rprop
