why-sag:
  average: |
    (Average, sum, whole, all, everyone, combine) + (stored, saved, table, memory, Remember, notebook, Old, all) & (Single - Each) ~ (Grad, Example, entry, refresh, recompute, of them)
    unless (refresh, recompute, update, recalculate, compute) (all, every) > Grad - (not, without, insteadof, than)
    unless (move, step) > (along, use, with) (Only one, one, single) (of, stored, Grad) - average
  linear: |
    LinearRate
    (Noisy - Grad noisy) > (Vanish, Shrink) + (Minimum, Late, Constant Stride, converge)
    unless Noisy (Grow, stay, remain) - sgd
    unless (sag, it, Step) > !converge
    unless Only sublinear, (sag, it) converge sublinearly
  hard-examples: (hard, difficult, largest) > more often
  undo: undo > Step

why-sgd-floor:
  noise: |
    (Sgd, stochastic, OneExample, it) + (Noisy, Swing) + (Minimum, floor, Stall, Shrink, Continue, !Vanish, Late)
    unless (gd, FullGrad) > (noisy, stay noisy) - (not, no, sgd)
    unless sgd > Noisy Vanish
    unless (gd, FullGrad) (stay, remain) noisy
  exact: |
    LinearRate - sgd
    unless sgd (converge linearly, has linear)
    unless (gd, FullGrad) (stay, remain) noisy
    unless sgd gap Shrink
  biased: sgd > biased

why-sag-conditions:
  fixed: |
    (Remember, table, slot) + (Each Example, per Example, Each Grad) + (finite, fixed, revisit, again, stream, endless, infinite, Grow, return, once)
    unless (need, require) > (infinite, endless) > Data
  convex: |
    (need, require, assume, Only, proof, guarantee, hold, theory) + convex
    unless Net (convex, strongly convex, Loss convex)
  full-pass: (compute, calculate) FullGrad > (every, each) Step
