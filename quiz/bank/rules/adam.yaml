why-adam:
  first: |
    (ema, average, mean, Remember, history, smooth, Accumulate) > ((Grad, Direction) - Squared) + (Momentum, first moment, m, Velocity, Direction)
    (ema, average, mean) of (Grad, Old Grad, Recent Grad, raw Grad, plain Grad) - Squared + (Adam, it, keep, use)
    first moment + (Momentum, ema, Grad, average)
    m equals > (beta, b) > m
    m + (ema, average) + Momentum
    (smooth, Remember, Memory, track) > ((Grad, Direction) - (Squared, Size)) + (roll, heading, going, inertia, ball, Momentum)
    unless Momentum (part, side, half, bit, component) > SquaredGrad - Rmsprop
    unless SquaredGrad (as, like, from) Momentum
    unless first moment (ema, average) of SquaredGrad
    unless second moment (as, like, from) Momentum
  second: |
    SquaredGrad + (Divide - slash, Rmsprop, Size)
    SquaredGrad & (divide, scale, normalize) > (sqrt, Step, it)
    (Divide, Size) + (Remember, Memory, Recent) + (Size ~ Grad) + (Step, Rmsprop, PerWeight)
    Divide > sqrt v
    (Remember, Memory, Recent, Average) > Size + (divide, normalize, Rmsprop, rescale)
    unless Momentum (part, side, half, bit, component) > SquaredGrad - Rmsprop
    unless SquaredGrad (as, like, from) Momentum
    unless first moment (as, like, from) Rmsprop
    unless multiply > Step > by > SquaredGrad
  switches: switch ~ (Momentum, Rmsprop, Sgd)

why-bias-correction:
  zero: |
    (start, begin, initialize, init, initial, initially, set, born) (at, from, to, with, as, equals, out at, off at, out as, value) (Nil, empty, scratch, blank)
    (start, begin, initialize, init, initial, initially) (Nil, empty, blank, out empty, off empty, out blank)
    (start, begin, initialize, init) Memory > (at, from, to, with, as) Nil
    (Nil, empty) (initialize, init, start, initial, at Early)
    (m, v) Nil equals > Nil
    Memory (Nil, equals Nil, empty) ~ Early
    (start, begin, initialize) > (at, to, with, from) Nil - (Biased, pull, drag, close)
    (start, begin, initialize, init) > (empty, blank, zeros, from scratch, clean slate) - (Biased, pull, drag, close, to)
    unless (start, begin, initialize) (at, to, with) (one, Random, Big)
  underestimate: |
    underestimate, understate, underrate, under estimate
    (Biased, pull, drag, shrunk, Shrink, lean, stuck, close, near, tilt, drawn) > (to, towards, toward, near) Nil
    (Memory, they, value, them) > (too Small, too much Small, (smaller, lower, less, weaker) than, Biased (low, down, downward), below) - Step
    (Memory, they, value) (Small, near Nil, close to Nil) + Early
    Early > (Memory, value) > Small
    (drag, pull, hold, weigh, bring) > (Memory, value, them, it) > down
    (Memory, they, value, them) + too much Small
    (come out, read, look, seem) > (Small, too Small) + (Early, first)
    unless (Memory, value, they) > (too Big, overestimate) - (Step, without)
    unless Biased (away, upward, up, high)
  rescale: |
    (divide, division, slash) > one > (beta, b)
    (scale, boost, inflate, bring, blow, pump, lift, stretch, bump, multiply) > (up, back) + (Memory, them, it, Size, Right)
    (Divide, correction, factor, it) > (restore, recover, undo, fix, compensate, remove, bring, get, give, make) > (Right Size, Size, Right value)
    (without, otherwise, else, if not, uncorrected, "if we didn't") + Early + (Step ~ (too Big, wrong Size, Big, wrong, off, three times, 3))
    one > (beta, b) + (restore, undo, fix, compensate, remove, rescale, correct)
    (divide, correction, fix, factor, rescale) + (put, bring, get, lift, scale, push) > (back, up, where > (belong, should))
    unless multiply > by one (beta, b) - slash
    unless (correction, it) Shrink (them, Memory)
  bias-terms: bias (term, parameter, unit, weight) + (neuron, Layer), neuron bias
  too-short: (without, otherwise) >> Step > too (small, short)

why-adam-first-step:
  corrected: |
    (m, first moment) > (equals, Only, exactly, become) g + (v, second) > Squared
    (correct, correction, fix, hat, debias, adjusted, unbiased, rescale) + (Memory, one) + Grad + (Squared - sqrt)
    (correct, correction, fix, hat, debias) + (exactly, equals, Only, become, give) > Grad > Squared
    m hat (equals g, g) & v hat > Squared
    unless (after, with) > correction >> (0.1, 0.001) g + !(g, Squared)
    unless (m, first moment) (equals, hat equals, hat) g squared
    unless correction > (Memory, they) > Nil - (start, from)
  cancels: |
    (Size, Grad, it, they) + (Cancel, disappear, go away) - sign
    (Only, left, leave, remain, equals, give, get, times, survive) ~ ((sign, sgn, plusminus, plus or minus, direction, which way) - Random)
    g (slash, over, divide by) (bar g, sqrt > g, abs)
    (divide, slash, over) > (own Size, itself)
    unless sign (Cancel, that Cancel)
    unless Only Size > (remain, left, stay)
    unless Size (!Cancel, stay, remain)
  clipping: clip

why-epsilon:
  zero: |
    (divide, division, slash) (by, for, with, through) (Nil, almost Nil, near Nil, nearly Nil, Small)
    (Denominator, v, SquaredGrad, sqrt) > (Nil, Vanish, tiny) + (Prevent, otherwise, Diverge, infinity, safe, without, undefined)
    Denominator > (never, not, away) > Nil
    unless epsilon (cause, make) > (division, Denominator Nil)
  harmless: |
    (Small, it, epsilon) + (!(change, affect, matter, alter, disturb, influence, effect, difference, impact, notice), negligible, harmless, little (effect, difference, impact))
    unless epsilon > (strongly, greatly, alot) ~ (change, affect)
  noise: (add, inject) > (noise, randomness)

why-adam-default:
  adapts: |
    PerWeight + (Stride, adapt, Divide)
    (adapt, adaptive) ~ Stride
    unless (same, one, single) Rate > (all, every) Weight - (not, insteadof, Sgd)
  noise: |
    (smooth, average, handle, tolerate, robust, cope, deal, Shrink, filter, tolerant, resist, work, Cancel, calm) ~ Noisy
    (Momentum, ema) + smooth
    unless (sensitive, Grow) > Noisy - (not, less)
  tuning: |
    (little, less, minimal, no, without, not, hardly, few, barely) > (tune, tweak, fiddle, search, adjustment)
    out of box
    default ~ (setting, value, hyperparameter, parameter, Rate) + (work, good, fine, well)
    (robust, insensitive, !sensitive, forgiving) ~ (hyperparameter, Rate, setting)
    unless (need, require) (alot, much, careful) tune
  always-best: (always, guarantee) > (global, best)

why-correction-fades:
  fills: |
    (Nil, initial, initialize, start) ~ (Forget, wash out, !matter, dilute)
    Memory + (fill, enough, many, alot, warm, catch up, caught up) + (Grad, Data, Step, history, value)
    unless Memory > !fill - Early
  factor: |
    (beta, b, factor, Denominator, correction, term) > (to, towards, arrow, approach, become, near, almost, equals, about, nearly) one - (divide by, Early)
    (beta, b) > Vanish - one
    unless one beta > (to, towards, arrow, approach) Nil - (beta > to)
  switched-off: (switch, turn) > off, disabled
