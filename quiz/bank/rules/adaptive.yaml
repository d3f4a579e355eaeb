why-adaptive:
  magnitudes: |
    Grad ~ Differ + (Weight, Layer, Size)
    (some, Layer) + Big ~ Grad + (Small, !get, others)
    Grad + (Big, Small) + some + (others, other)
    unless Grad > (same, equal, similar) > (all, every, across, Layer) - not
    unless (early, first) Layer > (huge, larger, largest, bigger, biggest) Grad
    unless (last, late, later, output) Layer (get, have, has, receive) vanishing
    unless (every, all, each) Layer > Grad of (equal, same, similar) Size - (not, if)
  one-rate: |
    NoRateSuits
    unless OneRate (Suit, fine) > (all, every) - (no, not, size fit)
    unless OneRate never too
    unless too Big for (every, all)
  symmetry: symmetry

why-not-rprop-minibatch:
  sign: |
    SignOnly
    unless SizeOnly
  no-cancel: |
    !Cancel
    (Weight, value, it) > (drift, wander, run away, walk away, creep, move away, stray, slide)
    (produce, cause, give, get, net, systematic, go in, go) > drift, drift (away, off)
    (should, ought, supposed, although, though, even) + (Nil, Cancel, stay, where, balance) + (anyway, but, still, yet, instead) + (move, march, go, Grow, keep, climb, Step)
    unless (Grad, noise, they) > (Cancel - (not, fail, should, never)) + !drift
    unless Cancel (too well, perfectly, fine, nicely)
    unless Weight (not, never) drift - (sgd, should)
    unless one Big > outweigh > Small
  memory: store + (memory, table)

why-adagrad-stalls:
  sum: |
    Sum + (all, every, whole, entire, sofar, since, from Early, history) + (Squared, Grad) + (Divide, Denominator, Grow, never)
    (Sum, Denominator) + !(Shrink, Forget, reset, smaller)
    Denominator + (Grow, bigger and bigger, larger and larger) + (Grad, never, Only, Continue)
    unless (Sum, Denominator) > (keep Shrink, Only Shrink, always Shrink) - (Stride, Grow)
    unless Denominator Shrink
    unless (it, Adagrad) (use, keep, divide by) ema
    unless (it, Adagrad) Forget Old
    unless (Sum, Denominator) > (reset - (never, not), not Grow)
    unless multiply by > (sqrt, Sum) - (one, slash)
  vanish: |
    StepVanishes
    Stall - Sgd
    unless Stride (Grow, keep Grow, Diverge, become Big)
    unless Stride !(Shrink, Vanish)
  memory: (run out, list, fill, use up, exhaust) > (memory, ram), memory > list, memory leak

why-rmsprop:
  forget: |
    Old ~ Forget
    (Only, mostly, mainly, focus, follow, track, reflect, depend, more weight, most, emphasize, base, favour, remember, care, count, look) > Recent
    (Denominator, Sum, v, s, ema, it, average) > (!Grow, stop Grow, Finite, can Shrink) - Stride
    unless ema > (Remember > (all, every, forever), !Forget) - (Sum, Adagrad, not)
    unless (Sum, Adagrad) Forget
    unless Forget Recent
    unless Recent > Grad forgotten - Old
    unless Old > (never, not) forgotten - (Sum, Adagrad)
  keeps-learning: |
    Stride ~ !(Vanish, Shrink, Nil, Small)
    (Prevent > (Stride > (Vanish, Shrink), Stall, Vanish Stride))
    (Continue > (Learn, Move), (Learn, Move) (Continue, can Continue)) - Denominator
    !(stall, freeze, stuck, stop, halt, die, dying) - Grow + (Learn, Net, Stride, it)
    unless (ema, Rmsprop) > (make, cause) > Stride > (Vanish, Shrink) - (not, never)
    unless (ema, Rmsprop) > (Remember > (all, forever)) - (not, Sum) & Stride > Vanish
    unless Rmsprop (that stall, stall)
  inertia: (add, give) > inertia, build up speed
  memory: (save, less) (memory, ram, space)

why-adadelta:
  updates: |
    (Replace, use, take, numerator, top, set, come, base, from, look) + (Old, Recent, own) ~ (Step - Grad)
    (rms, ema, average) > (Step - (Grad, slash)) + (Replace, Rate, use, numerator)
    unless (rms, ema) of Grad > (insteadof, Replace) > Rate
    unless Divide by (rms, ema) of (Old Step, Step)
    unless Rate Replace by (rms, ema) of (Grad, Old Grad, SquaredGrad)
    unless Replace by > (ema, average, rms) of (Old, Recent) (SquaredGrad, Grad, loss)
    unless Replace by > (ema, average, rms) of (SquaredGrad, loss)
    unless Rate not replace
  ratio: |
    (Divide ~ Grad, ratio, Divide + steep, Denominator ~ Grad) & (Right, Same, own) ~ (unit, Size)
    (Divide ~ Grad, ratio, Divide + steep) & Automatic + (unit, Size, Step)
    (Divide, Denominator) > (rms, ema, Recent) > Grad & (Step, it) ~ (Right, adapt, Each)
    unless Divide by (rms, ema) of (Old Step, Step)
    unless Step > (!unit, wrong (unit, Size))
    unless multiply by > (rms, Grad) - (ratio, slash, divide)
  line-search: line search, try > (several, many, ten) > (Rate, Step)

why-saddle:
  proportional: |
    Sgd + (Grad, surface, ground, it, there) ~ (Small, Nil, Vanish, Flat) + (Step, Slow, Stall, Proportional)
    (Sgd, Step) + (Proportional, times, depend, follow, scale with) > Grad & (Small, Nil, Vanish, Flat)
    unless saddle > Grad (Big, steep)
    unless Grad (Big, steep) > saddle
    unless Sgd > Step > (!(depend, Proportional), independent)
    unless Sgd (divide, normalize, rescale)
    unless Adaptive Step Proportional
    unless Sgd > (inversely, independent) - Adaptive
    unless Grad > which (Big, steep) > saddle
    unless Adaptive > Step Proportional - (not, Sgd)
    unless Step > too (huge, large, big)
  rescale: |
    (Divide - (Sgd, Shrink)) + (Grad, Step, Size, sqrt, Small) & (Right, regular, full, usual, ordinary, Big, Same, order, unit, healthy, standard, sizeable, useful) ~ (Step, Size, speed)
    (Adaptive, they) + (Small, Flat) + (Grow, make up, compensate) + (back, regular, normal, full, usual)
    unless (Adaptive, they) multiply > Grad > own
    unless Sgd (divide, normalize, rescale)
    unless Adaptive >> make Step smaller
    unless (Adaptive, they) > multiply > (it, Grad) > by > Size
    unless divide > by Big > Small Step
  hessian: hessian, eigenvalue

why-rprop-ravine:
  sign: |
    SignOnly
    unless SizeOnly
  adapt: |
    Flip ~ (Shrink, 0.5, smaller, shorter)
    unless Flip ~ Grow - Agree & Agree ~ Shrink - Flip
    unless Shrink when > (sign Agree, sign same)
    unless Grow when sign Flip
    unless Shrink while sign (repeat, same, stay)
  velocity: (build, has, keep, use) > velocity

why-rmsprop-minibatch:
  shared: |
    (ema, Denominator, rms, average) + (Same, Slow ~ change, !change, share, change little) + (Batch, Step, Divide, Denominator)
    unless Rmsprop > Divide > (own size, current) - not
    unless Rprop divide by ema
  cancel: |
    Cancel - (Rprop, Size)
    unless Rmsprop (Ignore, Only use) (Size, sign)
    unless Grad lose > Size - Rprop
    unless (keep, stop, prevent) noise from > Cancel
  sign-only: Rmsprop > Only > sign - Rprop
