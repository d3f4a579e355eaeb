why-sag:
  average: |
    (Average, sum, whole, all, everyone, combine) + (stored, saved, table, memory, Remember, notebook, Old, all) & (Single - Each) ~ (Grad, Example, entry, refresh, recompute, of them)
    (Average, FullGrad) & (Cheap, Cost) > (as, like, of, same) > (sgd, OneExample)
    unless (refresh, recompute, update, recalculate, compute) (all, every) > Grad - (not, without, insteadof, than)
    unless (move, step) > (along, use, with) (Only one, one, single) - average
  linear: |
    LinearRate
    (Noisy - Grad noisy) > (Vanish, Shrink) + (Minimum, Late, Constant Stride, converge)
    (variance reduction, Shrink variance) & (Constant Stride, Fast, !Shrink)
    unless Noisy (Grow, stay, remain) - sgd
    unless (sag, it, Step) > !converge
    unless Only sublinear, (sag, it) converge sublinearly
  hard-examples: (hard, difficult, largest) > more often

why-sgd-floor:
  noise: |
    (Sgd, stochastic, OneExample, it) + (Noisy, Swing) + (Minimum, floor, Stall, Shrink, Continue, !Vanish, Late)
    noise (floor, ball)
    unless (gd, FullGrad) > (noisy, stay noisy) - (not, no, sgd)
    unless sgd > Noisy Vanish
  exact: |
    LinearRate - sgd
    (gd, fullbatch, full) + (exact, true, !Noisy, noise free, noiseless) + (Continue, Constant, converge, Minimum, Shrink, all way, Settle, Vanish)
    unless sgd (converge linearly, has linear)
  biased: sgd > biased

why-sag-conditions:
  fixed: |
    (Remember, table, slot) + (Each Example, per Example, Each Grad) + (finite, fixed, revisit, again, stream, endless, infinite, Grow, return, once)
    (need, require, assume, Only) > (finite, fixed) > Data
    (never, not) > (revisit, again, come back, return, twice) + (Example, Grad)
    unless (need, require) > (infinite, endless) > Data
  convex: |
    (need, require, assume, Only, proof, guarantee, hold, theory) + convex
    (Net, Loss) ~ (!convex, nonconvex)
    unless Net (convex, strongly convex, Loss convex)
  full-pass: (compute, calculate) FullGrad > (every, each) Step
