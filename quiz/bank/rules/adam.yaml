why-adam:
  first: |
    (smooth, Remember, Memory, track) > ((Grad, Direction) - (Squared, Size)) + (roll, heading, going, inertia, ball, Momentum)
    unless Momentum (part, side, half, bit, component) > SquaredGrad - Rmsprop
    unless SquaredGrad (as, like, from) Momentum
    unless first moment (ema, average) of SquaredGrad
    unless second moment (as, like, from) Momentum
    unless (ema, average, mean) of (loss, weight, parameter) + (Momentum, first moment)
    unless (ema, average) of SquaredGrad > (as, like) Momentum - Rmsprop
  second: |
    SquaredGrad + (Divide - slash, Rmsprop, Size)
    (Divide, Size) + (Remember, Memory, Recent) + (Size ~ Grad) + (Step, Rmsprop, PerWeight)
    (Remember, Memory, Recent, Average) > Size + (divide, normalize, Rmsprop, rescale)
    unless Momentum (part, side, half, bit, component) > SquaredGrad - Rmsprop
    unless SquaredGrad (as, like, from) Momentum
    unless first moment (as, like, from) Rmsprop
    unless multiply > Step > by > SquaredGrad
    unless (plain, raw) Grad > (as, like) Rmsprop - (Squared, Momentum)
    unless (ema, average) of SquaredGrad > (as, like) Momentum - Rmsprop
    unless like Momentum it (scale, divide)
  switches: (switch, alternate) ~ (Momentum, Rmsprop, Sgd, between), run both optimizer

why-bias-correction:
  zero: |
    (start, begin, initialize, init, initial, initially, set, born) (at, from, to, with, as, equals, out at, off at, out as, value) (Nil, empty, scratch, blank)
    (Nil, empty) (initialize, init, start, initial, at Early)
    (m, v) Nil equals > Nil
    (start, begin, initialize, init) > (empty, blank, zeros, from scratch, clean slate) - (Biased, pull, drag, close, to)
    unless (start, begin, initialize) (at, to, with) (one, Random, Big)
    unless weight (start, begin) at Nil
  underestimate: |
    underestimate, understate, underrate, under estimate
    (Biased, pull, drag, shrunk, Shrink, lean, stuck, close, near, tilt, drawn) > (to, towards, toward, near) Nil
    (Memory, they, value, them) > (too Small, too much Small, (smaller, lower, less, weaker) than, Biased (low, down, downward), below) - Step
    Early > (Memory, value) > Small
    (drag, pull, hold, weigh, bring) > (Memory, value, them, it) > down
    unless (Memory, value, they) > (too Big, overestimate) - (Step, without)
    unless Biased (away, upward, up, high)
    unless (without, otherwise) >> Step too (small, short)
    unless (value, Memory) not > too small
  rescale: |
    (divide, division, slash) > one > (beta, b)
    (scale, boost, inflate, bring, blow, pump, lift, stretch, bump, multiply) > (up, back) + (Memory, them, it, Size, Right)
    (Divide, correction, factor, it) > (restore, recover, undo, fix, compensate, remove, bring, get, give, make) > (Right Size, Size, Right value)
    (without, otherwise, else, if not, uncorrected, "if we didn't") + Early + (Step ~ (too Big, wrong Size, Big, wrong, off, three times, 3))
    (divide, correction, fix, factor, rescale) + (put, bring, get, lift, scale, push) > (back, up, where > (belong, should))
    unless multiply > by one (beta, b) - slash
    unless (correction, it) Shrink (them, Memory)
    unless (divide, correction) > make (them, Memory) smaller
    unless subtract
  bias-terms: bias (term, parameter, unit, weight) + (neuron, Layer), neuron bias
  too-short: (without, otherwise) >> Step > too (small, short)
  data-bias: bias > in (data, dataset, training data), class imbalance, majority class

why-adam-first-step:
  corrected: |
    (correct, correction, fix, hat, debias, adjusted, unbiased, rescale) + (Memory, one) + Grad + (Squared - sqrt)
    unless (after, with) > correction >> (0.1, 0.001) g + !(g, Squared)
    unless (m, first moment) (equals, hat equals, hat) g squared
    unless correction > (Memory, they) > Nil - (start, from)
    unless before > correction > (exactly, equals) g
    unless (estimate, Memory) (not g, nowhere, not exactly g)
    unless m g squared
  cancels: |
    (Only, left, leave, remain, equals, give, get, times, survive) ~ ((sign, sgn, plusminus, plus or minus, direction, which way) - Random)
    g (slash, over, divide by) (bar g, sqrt > g, abs)
    (divide, slash, over) > (own Size, itself)
    unless sign (Cancel, that Cancel)
    unless Only Size > (remain, left, stay)
    unless Size (!Cancel, stay, remain)
    unless (remove, cancel, drop) sign > (keep, leave) Size
  clipping: clip
  no-gradient: random direction, Never (have, has, got) Grad > yet, no Grad yet

why-epsilon:
  zero: |
    (Denominator, v, SquaredGrad, sqrt) > (Nil, Vanish, tiny) + (Prevent, otherwise, Diverge, infinity, safe, without, undefined)
    unless epsilon (cause, make) > (division, Denominator Nil)
  harmless: |
    (Small, it, epsilon) + (!(change, affect, matter, alter, disturb, influence, effect, difference, impact, notice), negligible, harmless, little (effect, difference, impact))
    unless epsilon > (strongly, greatly, alot) ~ (change, affect)
  noise: (add, inject) > (noise, randomness)

why-adam-default:
  adapts: |
    PerWeight + (Stride, adapt, Divide)
    unless (same, one, single) Rate > (all, every) Weight - (not, insteadof, Sgd)
    unless (identical, same) Rate > (all, every) Weight - (not, insteadof, Sgd)
  noise: |
    (smooth, average, handle, tolerate, robust, cope, deal, Shrink, filter, tolerant, resist, work, Cancel, calm) ~ Noisy
    unless (sensitive, Grow) > Noisy - (not, less)
    unless (roughen, amplify, worsen) > (Grad, noise)
  tuning: |
    (little, less, minimal, no, without, not, hardly, few, barely) > (tune, tweak, fiddle, search, adjustment)
    out of box
    unless (need, require) (alot, much, careful) tune
  always-best: (always, guarantee) > (global, best)

why-correction-fades:
  fills: |
    (Nil, initial, initialize, start) ~ (Forget, wash out, !matter, dilute)
    unless Memory > !fill - Early
    unless never Forget
    unless real Grad forgotten
  factor: |
    (beta, b) > Vanish - one
    unless one beta > (to, towards, arrow, approach) Nil - (beta > to)
    unless (divisor, denominator) > (Shrink, tend, go, arrow) > Nil - (one > one, hat k > hat k)
    unless beta hat k (tend, go, arrow) > one - (one, divisor)
  switched-off: (switch, turn) > off, disabled
